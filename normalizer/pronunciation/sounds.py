"""Applies the sound rules to a line."""

from dataclasses import dataclass
from typing import NamedTuple

from normalizer.hangul import initial_of, join, split
from normalizer.pronunciation import vowels
from normalizer.pronunciation.consonants import LOOSE, PAUSE, PLAIN, WORD, Joint, meet
from normalizer.pronunciation.dictionary import Dictionary, shipped
from normalizer.pronunciation.phrases import find_particles, words_of
from normalizer.speech import Speech

_CHANGING_VOWELS = "ㅕㅖㅢ"
_IDLE_AFTER_A_VOWEL = frozenset((PLAIN, WORD, LOOSE, PAUSE, Joint.STEM))


class Change(NamedTuple):
    """A rule that fired, its article of 표준 발음법, and the syllables that it concerns."""

    start: int
    end: int
    rule: str
    article: str


@dataclass(frozen=True, slots=True)
class Pronounced:
    """`text` matches the spoken text character for character, so offsets into either hold for both."""

    text: str
    changes: tuple[Change, ...]


def pronounce_speech(
    speech: Speech, link: bool = True, descriptive: bool = False, dictionary: Dictionary | None = None
) -> Pronounced:
    """The line spelled as it sounds.

    Args:
        link: whether sounds carry across spaces. They never carry across punctuation.
        descriptive: take the everyday vowels that article 5 permits: 시계 [시게], 우리의 [우리에].
        dictionary: tables to use in place of the shipped ones.
    """
    text = speech.text
    said = list(text)
    changes: list[Change] = []
    dictionary = dictionary or shipped()
    words = words_of(speech, link, dictionary)
    if descriptive:
        find_particles(speech, words, dictionary)
    for word in words:
        for at, joint in enumerate(word.joints, word.start):
            initial, vowel, final = split(said[at])  # the syllable before may have changed the initial
            if vowel in _CHANGING_VOWELS:
                written_initial = initial_of(text[at])
                change = vowels.standard(written_initial, initial, vowel)
                if descriptive and not change:
                    change = vowels.everyday(written_initial, vowel, at == word.start, word.is_particle(at))
                if change:
                    vowel = change[0]
                    said[at] = join(initial, vowel, final)
                    changes.append(Change(at, at + 1, *change[1]))
            if final or joint not in _IDLE_AFTER_A_VOWEL:
                last = at if joint is PAUSE else at + 1 + (said[at + 1] == " ")
                right = said[last] if last > at else ""
                final, carried, fired = meet(text[at], right, joint)
                if fired:
                    said[at] = join(initial, vowel, final)
                    if right:
                        _, next_vowel, next_final = split(right)
                        said[last] = join(carried, next_vowel, next_final)
                    for rule, article in fired:
                        changes.append(Change(at, last + 1, rule, article))
    return Pronounced("".join(said), tuple(changes))
