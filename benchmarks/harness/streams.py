"""Counts the characters that `stream` holds back."""

import statistics
from collections.abc import Iterator, Sequence

from harness.page import table
from harness.texts import Texts
from normalizer import Normalizer, hangul

CHARACTERS = 20_000


def chunks(text: str) -> Iterator[str]:
    """Two and three characters in turn, about as a language model writes."""
    for at in range(0, len(text), 5):
        yield from filter(None, (text[at : at + 2], text[at + 2 : at + 5]))


def held_back(reader: Normalizer, text: str) -> Iterator[tuple[int, int]]:
    """The characters taken in and not yet spoken, just before each release and just after it."""
    # Each spoken syllable has one vowel, whose offsets say how far into the text it reaches.
    reach = [0, *(phoneme.end for phoneme in reader.phonemes(text) if "\u1161" <= phoneme.symbol <= "\u1175")]
    taken = syllables = 0

    def source() -> Iterator[str]:
        nonlocal taken
        for chunk in chunks(text):
            taken += len(chunk)
            yield chunk

    for piece in reader.stream(source()):
        before = taken - reach[syllables]
        syllables += sum(map(hangul.is_syllable, piece))
        yield before, taken - reach[syllables]


def streams(texts: Texts) -> str:
    reader, rows = Normalizer(), []
    for name, lines in texts.kinds(CHARACTERS, CHARACTERS).items():
        before, after = zip(*held_back(reader, " ".join(lines)), strict=True)
        rows.append([name, f"{len(before):,}", *_median_and_worst(before), *_median_and_worst(after)])
    return table(
        ["Characters held", "Releases", "Before, median", "Before, worst", "After, median", "After, worst"], rows
    )


def _median_and_worst(counts: Sequence[int]) -> tuple[str, str]:
    return f"{statistics.median_high(counts):,}", f"{max(counts):,}"
