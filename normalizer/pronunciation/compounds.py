"""The joints inside a noun, adverb or stem: from the dictionary if it has the word, and otherwise from its parts."""

import math
from functools import lru_cache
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
_PLACE_SUFFIXES = "역로길"
# What each kind of part costs when an unknown word is taken apart. The cheapest split wins.
_KNOWN, _TAIL, _SYLLABLE, _EACH_UNKNOWN = 2.0, 1.4, 3.0, 1.5


def takes_n(word: str) -> bool:
    """Whether ㄴ is inserted before a word (article 29). Sino-Korean words in 이 refuse it, and so does 있다."""
    initial, vowel, _ = split(word[0])
    return initial == "ㅇ" and vowel in GLIDES and (vowel != "ㅣ" or word in mapping("sound_insertion"))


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
    parts = _parts(key, dictionary) if len(word) > 2 else [key]
    if len(parts) == 1 or (name and _is_personal(word, dictionary)):
        return tuple([_inside_a_root(word[:at], word[at:], stem=key != word) for at in range(1, len(word))])
    joints = inside(parts[0], dictionary)
    for left, right in pairwise(parts):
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


def _parts(key: str, dictionary: Dictionary) -> list[str]:
    """The cheapest split into everyday words, tails and unknown stretches."""
    size = len(key.removesuffix(STEM))
    best = [(0.0, 0)] + [(math.inf, 0)] * size  # for each prefix, its cost and where its last part starts
    for start in range(size):
        spent, previous = best[start]
        family = dictionary.family(key[start : start + 2])
        for end in range(start + 1, min(size, start + LONGEST_WORD) + 1):
            part = key[start:] if end == size else key[start:end]
            if start - previous > 1 and part in dictionary.tails:
                cost = _TAIL
            elif len(part) == 1 and dictionary.classes(part):
                cost = _SYLLABLE
            elif part in family and family[part].classes:
                cost = _KNOWN
            else:
                cost = _KNOWN + _EACH_UNKNOWN * (end - start)
            if spent + cost < best[end][0]:
                best[end] = spent + cost, start
    cuts = [len(key), best[size][1]]
    while cuts[-1]:
        cuts.append(best[cuts[-1]][1])
    return [key[start:end] for start, end in pairwise(reversed(cuts))]
