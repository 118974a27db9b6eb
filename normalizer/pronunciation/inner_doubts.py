"""Where the tagger can change how a word sounds inside."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from normalizer.hangul import final_of, initial_of
from normalizer.patterns import lazy
from normalizer.pronunciation import analysis, compounds
from normalizer.pronunciation.consonants import NASAL_FINALS, PLAIN, TENSE, Joint, meet
from normalizer.pronunciation.dictionary import STEM, Dictionary, sino_tenses, tail_column
from normalizer.pronunciation.pieces import Pieces
from normalizer.pronunciation.words import Setting, exists, joints_of, structure

_TENSING_FINALS = NASAL_FINALS | {"ㄹ"}
# The bound nouns that -(으)ㄹ makes tense, as they stand in a word that lacks its space: 할것, 볼수있다.
_BOUND_NOUN = lazy("[것거겁곳듯]|[건걸게수줄데새적지](?:$|[가는도만은을를라야예요임데있없밖])|정[도돈]")
_OPENINGS_IN_I = "일입잎읽잊익잃잇"
_LONGEST_NAME = 3


@lru_cache(maxsize=1 << 14)
def doubtful_joints(word: str, setting: Setting, dictionary: Dictionary) -> Sequence[int]:
    """The syllables after which another likely analysis sounds different from the dictionary's."""
    pieces, joints = structure(word, (), setting, dictionary)
    if exists(pieces[0], dictionary) and not _is_far_fetched(pieces):
        return _between_readings(word, joints, dictionary)
    places = [at for at in range(len(word) - 1) if _is_open(word, at, joints[at], dictionary)]
    settled = _settled(pieces[0].key, dictionary) if places else 0
    return tuple([at for at in places if at >= settled or _ends_a_verb(word, at, dictionary)])


def _is_far_fetched(pieces: Pieces) -> bool:
    """Whether the analysis takes a form that fits many nouns too: -대다 in 경찰대는, -어지다 in 자진출국."""
    return pieces[0].key.endswith("대" + STEM) or pieces[-1].form.startswith(("어지", "어진", "어질"))


def _differ(word: str, at: int, one: Joint, other: Joint) -> bool:
    left, right = word[at], word[at + 1]
    return one is not other and meet(left, right, one)[:2] != meet(left, right, other)[:2]


def _between_readings(word: str, joints: Sequence[Joint], dictionary: Dictionary) -> Sequence[int]:
    """An everyday word is in doubt where it is two words that sound different: 신고, 줄게, 성과."""
    places = []
    for at in range(len(word) - 1):
        tensing = final_of(word[at]) in _TENSING_FINALS and initial_of(word[at + 1]) in TENSE
        if (tensing or joints[at] is Joint.COMPOUND) and at + 1 in analysis.stem_ends(word):
            if joints[at] is Joint.STEM and _may_be_no_stem(word, at, dictionary):
                return (at,)
            places.append(at)
    if not places:
        return ()
    readings = [*analysis.nouns(word, dictionary), *analysis.verbs(word, dictionary)]
    others = [joints_of(word, pieces, dictionary) for pieces in readings]
    return tuple([at for at in places if any(_differ(word, at, joints[at], other[at]) for other in others)])


def _may_be_no_stem(word: str, at: int, dictionary: Dictionary) -> bool:
    """Whether a seeming stem and ending can be something that the dictionary does not list: 안자고, 줄거라, 감시기."""
    in_a_noun = final_of(word[at]) != "ㄹ" and bool(dictionary.classes(word[at : at + 2]))
    return word[at] == "안" or in_a_noun or _is_adnominal_before_noun(word, at)


def _is_open(word: str, at: int, joint: Joint, dictionary: Dictionary) -> bool:
    """Whether a joint of an unknown word has changed a sound, or would if a morpheme ended there."""
    if joint is not PLAIN and _differ(word, at, joint, PLAIN):
        return True
    left, right = word[at], word[at + 1]
    final, initial = final_of(left), initial_of(right)
    if initial == "ㅇ":
        return bool(final) and _may_open_a_word(word, at + 1, dictionary)
    if initial not in TENSE:
        return (final, initial) == ("ㄴ", "ㄹ")
    if _is_adnominal_before_noun(word, at) or sino_tenses(left, right):
        return True
    if final in NASAL_FINALS and _ends_a_verb(word, at, dictionary):
        return True
    return _may_be_tense(word, at + 1, dictionary) and _differ(word, at, joint, Joint.COMPOUND)


def _may_be_tense(word: str, at: int, dictionary: Dictionary) -> bool:
    """Whether a syllable is tense in a word with the one before it, or as a tail that ends the noun: 사건, 법."""
    if word[at:] == "과":  # the particle
        return False
    pair = dictionary.find(word[at - 1 : at + 1])
    if pair and pair.classes and pair.pronounced:
        return True
    tail = dictionary.tails.get(word[at])
    return bool(tail and tail[tail_column(word[at - 1])] != word[at]) and analysis.are_particles(word, at + 1)


def _is_adnominal_before_noun(word: str, at: int) -> bool:
    return final_of(word[at]) == "ㄹ" and bool(_BOUND_NOUN.match(word, at + 1))


def _may_open_a_word(word: str, at: int, dictionary: Dictionary) -> bool:
    """Whether a word that takes ㄴ can start here. In a short word, which is mostly a name, it must be a known one."""
    if not compounds.may_take_n(word[at:]):
        return False
    if word[at] in _OPENINGS_IN_I or dictionary.classes(word[at : at + 2]):
        return True
    return len(word) > max(_LONGEST_NAME, at + 1) and not analysis.are_particles(word, at + 1)


def _ends_a_verb(word: str, at: int, dictionary: Dictionary) -> bool:
    """Whether a stem can end with this syllable, and the rest be its ending: 못참고, 검토해주길."""
    rest = word[at + 1 :]
    return bool((rest == "길" or analysis.ending_tag(rest)) and dictionary.classes(word[at] + STEM))


def _settled(key: str, dictionary: Dictionary) -> int:
    """How many joints of an unknown word lie among everyday words that cannot be cut otherwise: 공포+영화."""
    *parts, last = compounds.parts(key, dictionary)
    if "ㅅ" in map(final_of, key.removesuffix(STEM)):  # it may be a 사이시옷
        return 0
    if not all(len(part) > 1 and dictionary.classes(part) for part in parts):
        return 0
    if any(dictionary.classes(key[cut - 1 : cut + 1]) for cut in accumulate(map(len, parts))):  # 의료인+력
        return 0
    if len(last) > 1 and dictionary.classes(last):
        return len(key.removesuffix(STEM)) - 1
    return len(key) - len(last) - 1 if last in dictionary.tails else 0
