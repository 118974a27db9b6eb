"""Finds the words whose sound can depend on the tagger. The dictionary's analysis serves for all the others."""

from collections.abc import Sequence

from normalizer.hangul import final_of, initial_of, split
from normalizer.pronunciation import analysis, compounds, numbers
from normalizer.pronunciation.consonants import TENSE
from normalizer.pronunciation.dictionary import NOUN, ROOT, STEM, Dictionary, sino_tenses
from normalizer.pronunciation.inner_doubts import doubtful_joints
from normalizer.pronunciation.words import Word, exists

_NO_COMMON_NOUNS = ("여러분", "여기", "만큼", "여섯", "여덟", "일곱")  # the tables list them as nouns
_SURE_ADNOMINALS = ("할", "될", "하는", "되는", "대한")  # the nouns that are spelled like them are rare
_FORMS_OF_WORK = ("일이", "일인", "일임", "일일", "일과")  # 일 and a particle or 이다, or another word
_AUXILIARIES = (*"주보지내가오놓두", "드리", "버리")
_INFINITIVE_VOWELS = "ㅏㅓㅕㅘㅝㅐㅙ"


def doubtful(text: str, words: Sequence[Word], link: bool, dictionary: Dictionary) -> list[int]:
    """The indices of the words to tag, in order."""
    found = set()
    for at, word in enumerate(words):
        if word.setting == "alone":  # the tagger has no context to go by
            continue
        if not word.settled and (_inside(word, dictionary) or _hides_a_homograph(word, text, dictionary)):
            found.add(at)
        linked = link and final_of(word.text[-1]) and at + 1 < len(words)
        if linked and text[word.end : words[at + 1].start] == " " and _across_space(word, words[at + 1], dictionary):
            framed = at > 0 and word.text in analysis.LIKELY_ADNOMINALS  # the word before it has a say too
            found.update(range(at - framed, at + 2))
    return sorted(found)


def doubtful_particles(words: Sequence[Word], dictionary: Dictionary) -> list[int]:
    """The indices of the words in which 의 may or may not be the particle: 회의, 민주의."""
    return [
        at
        for at, word in enumerate(words)
        if "의" in word.text[1:]
        and word.setting != "alone"
        and not (word.is_particle(word.start + word.text.index("의", 1)) and exists(word.pieces[0], dictionary))
    ]


def _inside(word: Word, dictionary: Dictionary) -> bool:
    joints = doubtful_joints(word.text, word.setting, dictionary)
    return any(not all(word.kinds[at : at + 2]) for at in joints) if word.kinds else bool(joints)


def _hides_a_homograph(word: Word, text: str, dictionary: Dictionary) -> bool:
    """Whether an unknown word holds a homograph that has a cue near. The cue counts only if it is a morpheme."""
    found = dictionary.homograph.search(word.text)
    if not found or exists(word.pieces[0], dictionary):
        return False
    return bool(dictionary.other_reading(found[0], text, word.start, word.end))


def _across_space(left: Word, right: Word, dictionary: Dictionary) -> bool:
    """Three rules ask what kind of word stands beside a space: tensing after ㄹ, inserted ㄴ, and ㄹ said as ㄴ."""
    final, initial = final_of(left.text[-1]), initial_of(right.text[0])
    if final == "ㄹ" and initial in TENSE:
        return _may_tense(left, right, dictionary)
    if initial == "ㅇ":
        return compounds.may_take_n(right.text) and _may_insert(left, right, dictionary)
    return initial == "ㄹ" and final not in "ㄴㄹ" and not left.given and not _is_clear(left, dictionary)


def _may_tense(left: Word, right: Word, dictionary: Dictionary) -> bool:
    if left.is_spelled:  # 이십칠 도로 is a counter and a particle, and no road
        counter = not right.kinds and sino_tenses(left.text[-1], right.text[0]) and numbers.is_counter(right.text[0])
        return counter and not numbers.is_counter(right.pieces[0].form)
    if left.given:
        return False
    last = left.pieces[-1]
    if left.setting == "before bound noun":
        return last.pos != "ETM" and (last.pos != "JX" or _modifies_or_not(left, dictionary))
    if last.pos == "ETM":  # 이길 바라는
        return (left.text[-1] == "길" and right.pieces[0].pos == "VV") or _modifies_or_not(left, dictionary)
    return _modifies_or_not(left, dictionary) and not (right.pieces[0].pos == "VV" and _is_clear(right, dictionary))


def _may_insert(left: Word, right: Word, dictionary: Dictionary) -> bool:
    if left.text.endswith(("라는", "란")):  # a particle, or the end of a verb
        return True
    if left.is_spelled or left.given or (right.kinds and right.text[0] in "일이영"):
        return False
    if not _is_clear(left, dictionary):
        return True
    if left.pieces[-1].pos in ("JX", "EC") or right.given:
        return False
    from_noun = right.pieces[0].key.endswith("하" + STEM)  # 무슨 얘기하지
    return from_noun or right.text.startswith(_FORMS_OF_WORK) or not _is_clear(right, dictionary)


def _is_clear(word: Word, dictionary: Dictionary) -> bool:
    """Whether a word is of one class only, which the dictionary's analysis has found."""
    first, last = word.pieces[0], word.pieces[-1]
    if _modifies_or_not(word, dictionary):
        return False
    if first.pos == "VV":
        return last.pos == "ETM" or not (last.form == "음" or any(analysis.nouns(word.text, dictionary)))
    if first.form in _NO_COMMON_NOUNS:
        return False
    if last.pos == "JX":
        return True
    if len(first.form) == 1 or first.form[-1] in "은을":  # 것 is bound, and 측은 is mostly 측 and 은
        return False
    classes = dictionary.classes(first.form).replace(ROOT, "")
    return len(classes) == 1 if classes else _ends_in_a_noun(first.form, dictionary)


def _modifies_or_not(word: Word, dictionary: Dictionary) -> bool:
    """Whether a word can be read both as a verb that modifies a noun and as something else: 살, 먹을, 알려줄."""
    text, first = word.text, word.pieces[0]
    if final_of(text[-1]) not in ("ㄴ", "ㄹ") or text in _SURE_ADNOMINALS:
        return False
    if word.pieces[-1].pos == "ETM":
        return len(text) == 1 or any(analysis.nouns(text, dictionary))
    known = exists(first, dictionary)
    if text[-1] == "를" and not (known and len(text) < 4):  # 나를, 모를
        return False
    stems = [stem for stem, _, ending in analysis.conjugations(text) if ending.pos == "ETM"]
    if any(map(_has_auxiliary, stems)) or (stems and "ㅆ" in map(final_of, text)):
        return True
    if known:
        return any(analysis.knows_stem(stem, dictionary) for stem in stems)
    ends_in_verb = any(dictionary.classes(stem[-size:] + STEM) for stem in stems for size in (1, 2))
    return ends_in_verb and not _ends_in_a_noun(first.form, dictionary)


def _has_auxiliary(stem: str) -> bool:
    """Whether a stem looks like a verb in -어 with another one attached: 알려주-, 약해지-."""
    for auxiliary in _AUXILIARIES:
        if stem.endswith(auxiliary, 1):
            _, vowel, final = split(stem[-len(auxiliary) - 1])
            return not final and vowel in _INFINITIVE_VOWELS
    return False


def _ends_in_a_noun(word: str, dictionary: Dictionary) -> bool:
    return any(NOUN in dictionary.classes(word[-size:]) for size in (2, 3))
