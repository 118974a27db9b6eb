"""Finds the joints of a line."""

import re
from typing import NamedTuple

from normalizer.pronunciation.consonants import Joint
from normalizer.speech import Speech


class Word(NamedTuple):
    start: int
    joints: list[Joint]
    particles_from: int


def words_of(speech: Speech, link: bool) -> list[Word]:
    words = []
    for found in re.finditer("[가-힣]+(?=( [가-힣])?)", speech.text):
        last = Joint.WORD if link and found[1] else Joint.PAUSE
        words.append(Word(found.start(), [*[Joint.PLAIN] * (len(found[0]) - 1), last], len(found[0]) - 1))
    return words
