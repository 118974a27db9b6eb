"""Pronounces a line in which the lexicon says how some words sound."""

from collections.abc import Callable, Mapping

from normalizer.hangul import is_syllable, join, split
from normalizer.pronunciation import Pronounced, pronounce_speech
from normalizer.speech import Speech


def respelled(text: str, given: Mapping[int, str]) -> str:
    """`text` with each given pronunciation at its offset.

    A last consonant stays as written if it only sounds different in isolation, so that 꽃잎[꼰닙] still gives 꼰니피.
    """
    chars = list(text)
    for start, sounds in given.items():
        last = start + len(sounds) - 1
        chars[start : last + 1] = sounds
        if is_syllable(text[last]):
            initial, vowel, final = split(sounds[-1])
            if split(pronounce_speech(Speech(text[last])).text)[2] == final:
                chars[last] = join(initial, vowel, split(text[last])[2])
    return "".join(chars)


def pronounce_given(speech: Speech, given: Mapping[int, str], pronounce: Callable[[Speech], Pronounced]) -> Pronounced:
    """The rules decide only how each given word meets its neighbours."""
    ruled = pronounce(Speech(respelled(speech.text, given), speech.spelled, speech.tag))
    if len(ruled.text) != len(speech.text):  # g2pk may add or drop a syllable
        return ruled
    chars, changes = list(ruled.text), ruled.changes
    for start, sounds in given.items():
        end = start + len(sounds)
        for at, sound in enumerate(sounds, start):
            if is_syllable(sound) and is_syllable(chars[at]):
                (initial, vowel, final), (first, _, last) = split(sound), split(chars[at])
                chars[at] = join(first if at == start else initial, vowel, final if at + 1 < end else last)
        changes = tuple(change for change in changes if change.start < start or end < change.end)
    return Pronounced("".join(chars), changes)
