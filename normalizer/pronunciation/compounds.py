"""The joints inside a noun, adverb or stem: from the dictionary if it has the word, and otherwise from its parts."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise

from normalizer.hangul import final_of, initial_of, join, split
from normalizer.pronunciation.consonants import GLIDES, PLAIN, SEVEN_FINALS, WORD, Joint
from normalizer.pronunciation.dictionary import (
    LONGEST_WORD,
    NOUN,
    STEM,
    Dictionary,
    joints_behind,
    sino_tenses,
    tail_column,
    tensing_joint,
)
from normalizer.tables import mapping

GRAMMATICAL = "이인일임입의에엔은을음읍으아어여았었였애"
"""The syllables in ㅇ that can open a particle, an ending or a suffix."""
_FINALS_OF_VERBS = frozenset("ㅆㄵㄶㄾㄿㅀ")
_BEFORE_CONTRACTION = {"ㅕ": "ㅣ", "ㅝ": "ㅜ"}
_PLACE_SUFFIXES = "역로길"
# What each kind of part costs when an unknown word is taken apart. The cheapest split wins.
_KNOWN, _TAIL, _SYLLABLE, _EACH_UNKNOWN = 2.0, 1.4, 3.0, 1.5


def takes_n(word: str) -> bool:
    """Whether ㄴ is inserted before a word (article 29). Sino-Korean words in 이 refuse it, and so does 있다."""
    initial, vowel, _ = split(word[0])
    return initial == "ㅇ" and vowel in GLIDES and (vowel != "ㅣ" or word in mapping("sound_insertion"))


def may_take_n(text: str) -> bool:
    """Whether `text` can start with a word that takes ㄴ, in any of its forms."""
    return takes_n(text[0]) or _opening(text) in _openings()


def _opening(word: str) -> str:
    """The first syllable. 이 opens too many words, so it comes with the next one, as it is before -어: 이기, 이겨."""
    if word[0] != "이" or len(word) == 1:
        return word[0]
    initial, vowel, _ = split(word[1])
    return word[0] + join(initial, _BEFORE_CONTRACTION.get(vowel, vowel))


@cache
def _openings() -> frozenset[str]:
    return frozenset(map(_opening, mapping("sound_insertion")))


def opens_an_ending(left: str, right: str) -> bool:
    """Whether `right` is an ending, however the word was taken apart: 붉은색, 됐음. Only verbs have these finals."""
    final = final_of(left)
    return final in SEVEN_FINALS and (right in "으은을" or (right in GRAMMATICAL and final in _FINALS_OF_VERBS))


def spelled_joint(left: str, right: str) -> Joint:
    """What two syllables show by themselves: 옷 in 겉옷 cannot be a particle, so it is a word."""
    if final_of(left) not in SEVEN_FINALS or right in GRAMMATICAL or initial_of(right) != "ㅇ":
        return PLAIN
    return Joint.INSERTION if right == "잎" else WORD


def spelled_joints(word: str) -> list[Joint]:
    if SEVEN_FINALS.keys().isdisjoint(map(final_of, word)):
        return [PLAIN] * (len(word) - 1)
    return list(map(spelled_joint, word, word[1:]))


@lru_cache(maxsize=1 << 14)
def inside(key: str, dictionary: Dictionary, name: bool = False) -> tuple[Joint, ...]:
    """The joints inside one word, given as the tables write it. `name` marks a proper noun."""
    word = key.removesuffix(STEM)
    if entry := dictionary.find(key):
        return joints_behind(word, entry.pronounced)
    if head := _before_siot(word, dictionary):
        left, right = key[: len(head)], key[len(head) :]
        return (*inside(head, dictionary), between(left, right, dictionary), *inside(right, dictionary))
    split_up = parts(key, dictionary)
    if len(split_up) == 1 or (name and _is_personal(word, dictionary)):
        return tuple([_inside_a_root(word[:at], word[at:], stem=key != word) for at in range(1, len(word))])
    joints = inside(split_up[0], dictionary)
    for left, right in pairwise(split_up):
        joints += between(left, right, dictionary), *inside(right, dictionary)
    return joints


def _before_siot(word: str, dictionary: Dictionary) -> str:
    """The noun that a 사이시옷 is attached to, if there is one: 치마 in 치맛바람."""
    for at, syllable in enumerate(word[:-1][:LONGEST_WORD]):
        if final_of(syllable) == "ㅅ" and word[at + 1] not in "으은을어아이":
            head = word[:at] + join(*split(syllable)[:2])
            whole = word[: at + 1]
            if NOUN in dictionary.classes(head) and not (dictionary.classes(whole) or dictionary.classes(whole + STEM)):
                return head
    return ""


def _is_personal(name: str, dictionary: Dictionary) -> bool:
    """Whether a name looks like a person's, in which 김영재 only seems to hold the word 영재."""
    return len(name) == 3 and name[-1] not in _PLACE_SUFFIXES and not dictionary.classes(name[:2])


def _inside_a_root(left: str, right: str, stem: bool) -> Joint:
    return Joint.SINO if not stem and sino_tenses(left, right) else spelled_joint(left[-1], right[0])


def between(left: str, right: str, dictionary: Dictionary) -> Joint:
    """The joint between two parts of a compound that the dictionary lacks."""
    if opens_an_ending(left[-1], right[0]):
        return PLAIN
    if final_of(left[-1]) == "ㅅ" and len(_before_siot(left + right[0], dictionary)) == len(left):
        return Joint.INSERTION if takes_n(right) else Joint.SIOT
    if tail := dictionary.tails.get(right):
        if tail[tail_column(left[-1])] == right:
            return PLAIN if right == "이" else WORD
        return Joint.INSERTION if initial_of(right[0]) == "ㅇ" else tensing_joint(left, right)
    if len(right) > 1 and takes_n(right):
        return Joint.INSERTION
    return Joint.SINO if 1 in (len(left), len(right)) and sino_tenses(left, right) else WORD


@lru_cache(maxsize=64)  # a word is asked about twice in one line
def parts(key: str, dictionary: Dictionary) -> Sequence[str]:
    """The cheapest split into everyday words, tails and unknown stretches."""
    size = len(key.removesuffix(STEM))
    if size <= 2:
        return [key]
    costs, starts = [0.0] + [math.inf] * size, [0] * (size + 1)  # of each prefix, and of its last part
    for start in range(size):
        spent, may_be_tail = costs[start], start - starts[start] > 1
        family = dictionary.family(key[start : start + 2])
        for end in range(start + 1, min(size, start + LONGEST_WORD) + 1):
            if spent + _TAIL >= costs[end]:  # no part is cheaper
                continue
            part = key[start:] if end == size else key[start:end]
            if may_be_tail and part in dictionary.tails:
                cost = _TAIL
            elif len(part) == 1 and dictionary.classes(part):
                cost = _SYLLABLE
            elif part in family and family[part].classes:
                cost = _KNOWN
            else:
                cost = _KNOWN + _EACH_UNKNOWN * (end - start)
            if spent + cost < costs[end]:
                costs[end], starts[end] = spent + cost, start
    cuts = [len(key), starts[size]]
    while cuts[-1]:
        cuts.append(starts[cuts[-1]])
    return [key[start:end] for start, end in pairwise(reversed(cuts))]
