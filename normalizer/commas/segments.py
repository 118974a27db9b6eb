"""Finds the commas of a text and the segments on either side of each."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from normalizer.document import Morpheme

COMMA = re.compile(r",(?!(?<=\d,)(?<!\d{4},)\d{3}(?!\d))")  # any but a thousands separator
_SENTENCE_END = re.compile(r"(?:[?!]|(?<![A-Za-z\d])\.)(?=\s)|\n|\Z")
_PUNCTUATION = frozenset(("SF", "SP", "SS", "SE", "SO", "PUNCT"))
_NOTHING = Morpheme(0, 0, "", "")


class Segment(NamedTuple):
    """The stretch up to a comma or an end of the sentence. `morphemes` lacks punctuation and is never empty."""

    text: str
    words: list[str]
    morphemes: list[Morpheme]


class Comma(NamedTuple):
    """A comma at `offset`, which stands after `segments[order]` of its sentence."""

    offset: int
    order: int
    segments: Sequence[Segment]


def find_commas(text: str, morphemes: Sequence[Morpheme]) -> Iterator[Comma]:
    if "," not in text:
        return
    content = [morpheme for morpheme in morphemes if morpheme.pos not in _PUNCTUATION]
    starts, ends = [morpheme.start for morpheme in content], [morpheme.end for morpheme in content]

    def segment(start: int, end: int) -> Segment:
        written = text[start:end]
        return Segment(
            written, written.split(), content[bisect_right(ends, start) : bisect_left(starts, end)] or [_NOTHING]
        )

    start = 0
    for end in (match.end() for match in _SENTENCE_END.finditer(text)):
        if offsets := [match.start() for match in COMMA.finditer(text, start, end)]:
            segments = [segment(left + 1, right) for left, right in pairwise([start - 1, *offsets, end])]
            yield from (Comma(offset, order, segments) for order, offset in enumerate(offsets))
        start = end
