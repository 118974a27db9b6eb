"""The units that entities are made of, and what the network is told about each."""

import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from normalizer.document import Morpheme
from normalizer.entities.notation import LABELS, POS_INDEX
from normalizer.ngrams import Table, ngram_keys, shifted
from normalizer.syllables import JAMO, Array, jamo_ids, letters, symbol_ids

LONGEST = 12  # of the gazetteer's entries
GRADES = 3  # of how sure the gazetteer is of an entry's label
LISTS = len(LABELS) + 1  # the last one holds the words of people's names
_LENGTHS = 7
# Tag, spaces, length, place in its morpheme, the morpheme's length; jamo at each end; a match in each list.
_SIZES = (len(POS_INDEX), 4, _LENGTHS, 4, _LENGTHS, JAMO, 0, 0, JAMO, 0, 0, *[1 + 4 * GRADES] * LISTS)
_FIRST_ROWS = np.cumsum(_SIZES) - np.array([size or JAMO for size in _SIZES])
TRAITS = sum(_SIZES)
_LONGEST_SPLIT = 16


def word_key(form: str, pos: str) -> int:
    """A morpheme's hash. Nouns of every kind share one, since taggers disagree on them; a long number is its size."""
    if pos == "SN" and len(form) > 2:
        form = f"{form[:2] if len(form) == 4 else ''}#{len(form)}"
    group = pos[0] if pos[0] in "VJEM" else "N"
    return zlib.crc32(f"{group}{form.lower()}".encode(errors="surrogatepass"))


class Unit(NamedTuple):
    """A morpheme, or one syllable of an unknown noun: a name may end inside what the tagger took for one word."""

    span: Morpheme
    vector: int  # its row among the pretrained vectors, or 0
    place: int = 0  # 1, 2 or 3 at the start, middle or end of a noun that was split
    whole: int = 0  # the length of that noun


class Vocabulary:
    """The morphemes that have a pretrained vector, by `word_key`, in the order of their rows from 1."""

    def __init__(self, keys: Array) -> None:
        self._rows = dict(zip(keys.tolist(), range(1, len(keys) + 1), strict=True))

    def units(self, text: str, morphemes: Iterable[Morpheme]) -> list[Unit]:
        """Units in order, without overlap: a syllable that morphemes share goes to the first of them."""
        units: list[Unit] = []
        done = 0
        for morpheme in morphemes:
            start, end = max(morpheme.start, done), morpheme.end
            if start >= end:
                continue
            done, row = end, self._row(morpheme.form, morpheme.pos)
            if not row and morpheme.pos in ("NNG", "NNP") and 1 < end - start <= _LONGEST_SPLIT:
                units += self._split(text[start:end], start, morpheme.pos)
            else:
                span = morpheme if start == morpheme.start else Morpheme(start, end, morpheme.form, morpheme.pos)
                units.append(Unit(span, row))
        return units

    def _row(self, form: str, pos: str) -> int:
        return self._rows.get(word_key(form, pos), 0)

    def _split(self, noun: str, start: int, pos: str) -> list[Unit]:
        """Each syllable takes the vector of the longest known end of the noun, or else beginning, that it lies in."""
        size = len(noun)
        rows = [self._row(char, pos) for char in noun]
        for part in [*(slice(n) for n in range(2, size)), *(slice(size - n, size) for n in range(2, size))]:
            if row := self._row(noun[part], pos):
                rows[part] = [row] * len(noun[part])
        return [
            Unit(Morpheme(start + at, start + at + 1, char, pos), row, 1 + (at > 0) + (at == size - 1), size)
            for at, (char, row) in enumerate(zip(noun, rows, strict=True))
        ]


def features(text: str, units: Sequence[Unit], gazetteer: Table) -> dict[str, Array]:
    """Row numbers for each of `units`, which are not empty."""
    origin = units[0].span.start
    codes, offsets, spaced = letters(text[origin : units[-1].span.end])
    spans, vectors, places, wholes = zip(*units, strict=True)
    ends = offsets.searchsorted([[span.start - origin for span in spans], [span.end - origin for span in spans]])
    ends[1] -= 1
    first, last = ends
    keys = ngram_keys(codes, LONGEST)
    shape = [
        [POS_INDEX[span.pos] for span in spans],
        spaced[first] + 2 * shifted(spaced, 1)[last],
        np.minimum(last - first, _LENGTHS - 1),
        places,
        np.minimum(wholes, _LENGTHS - 1),
    ]
    starting = keys.take(first, 1)[1:]
    matches = _matches(gazetteer[starting], first.tolist(), last.tolist())
    traits = np.concatenate([_columns(shape), *jamo_ids(codes[ends]), matches], -1) + _FIRST_ROWS
    inner = [first, np.minimum(first + 1, last), np.maximum(last - 1, first), last]
    words = [word_key(span.form, span.pos) for span in spans]
    return {
        "vectors": np.array(vectors, np.int64),
        "words": _columns([words, starting[0], shifted(keys[1], -1)[last]]),
        "symbols": symbol_ids(codes[_columns(inner)]),
        "traits": traits,
    }


def _columns(columns: Sequence[ArrayLike]) -> Array:
    return np.array(columns, np.int64).T.copy()


def _matches(found: Array, first: Sequence[int], last: Sequence[int]) -> Array:
    """For each unit and list, the unit's place in the longest entry that covers it with whole units, and its grade."""
    matches = np.zeros((len(first), LISTS), np.int64)
    ending = {end: unit for unit, end in enumerate(last)}
    extras, units = found.nonzero()
    for extra, unit in zip(extras.tolist(), units.tolist(), strict=True):
        if (final := ending.get(first[unit] + extra + 1)) is not None:
            kind, grade = divmod(found.item(extra, unit) - 1, GRADES)
            places = [0] if final == unit else [1, *[2] * (final - unit - 1), 3]
            matches[unit : final + 1, kind] = [1 + 4 * grade + place for place in places]
    return matches
