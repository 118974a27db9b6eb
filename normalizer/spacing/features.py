"""What the spacer is told about the gap before each character. It is never told of the spaces as written."""

import re
from functools import cache
from typing import NamedTuple

import numpy as np

from normalizer.morphemes import Tagger
from normalizer.ngrams import Table, keys_of, mix, ngram_keys, shifted
from normalizer.syllables import Array, symbol_ids


class Context(NamedTuple):
    """So many characters on each side of a gap, counted in all the text or in the best-edited part alone."""

    left: int
    right: int
    standard: bool
    entries: int  # the most that the table keeps


CONTEXTS = (
    Context(1, 1, False, 130_000),
    Context(2, 1, False, 260_000),
    Context(1, 2, False, 260_000),
    Context(2, 2, False, 450_000),
    Context(3, 2, False, 220_000),
    Context(2, 3, False, 220_000),
    Context(3, 0, False, 130_000),
    Context(0, 3, False, 130_000),
    Context(1, 1, True, 80_000),
    Context(2, 1, True, 200_000),
    Context(1, 2, True, 200_000),
    Context(2, 2, True, 330_000),
    Context(3, 1, True, 130_000),
    Context(1, 3, True, 130_000),
)
REACH = 3
GRADES = 37  # what the table says of a context: nothing, or one of nine shares of spaces at one of four frequencies
_FIRST_ROWS = GRADES * np.arange(len(CONTEXTS), dtype=np.int64)
_LONGEST_MORPHEME = 5
_SINGLE_QUOTED, _DOUBLE_QUOTED = re.compile("(?<![A-Za-z])'([^']*)'"), re.compile('"([^"]*)"')


def curl(text: str) -> str:
    """Pairs of straight quotes made curly, which shows the side that takes the space. Offsets stay the same."""
    text = _SINGLE_QUOTED.sub(r"‘\1’", text) if "'" in text else text
    return _DOUBLE_QUOTED.sub(r"“\1”", text) if '"' in text else text


def context_keys(codes: Array, contexts: tuple[Context, ...]) -> Array:
    """The table's key for each of `contexts`, on a new first axis, at each gap."""
    keys = ngram_keys(codes, REACH)
    sides = np.zeros((2 * REACH + 1, *codes.shape), np.uint64)
    for n in range(1, REACH + 1):
        sides[n - 1, ..., n:] = keys[n - 1, ..., :-n]
    sides[REACH:-1], sides[-1] = keys, 1
    return keys_of(_mixing(contexts) @ sides.reshape(len(sides), codes.size)).reshape(len(contexts), *codes.shape)


@cache
def _mixing(contexts: tuple[Context, ...]) -> Array:
    """`mix(mix(left, standard), right)` as a matrix, over the n-grams left and right of a gap and a constant 1."""
    sides = np.eye(2 * REACH + 1, dtype=np.uint64)
    sides[-1, -1] = 0
    lefts, rights = sides[[-1, *range(REACH)]], sides[[-1, *range(REACH, 2 * REACH)]]
    rows = np.stack([mix(mix(lefts[c.left], c.standard << 32), rights[c.right]) for c in contexts])
    rows[:, :-1] -= rows[:, -1:]
    return rows


def grades_of(codes: Array, counts: Table) -> Array:
    """What the table says of each context of each gap, on a new last axis."""
    return counts[context_keys(codes, CONTEXTS)].transpose(*range(1, codes.ndim + 1), 0)


def grade_rows(grades: Array) -> Array:
    return grades + _FIRST_ROWS


class Featurizer:
    def __init__(self, tagger: Tagger) -> None:
        self._tagger = tagger
        self._begins = np.array([bool(pieces) and pieces[0].begins for pieces in tagger.labels])

    def __call__(self, codes: Array, grades: Array) -> dict[str, Array]:
        """The network's inputs for a batch of sentences of one length: three for each tower."""
        unspaced = np.zeros(codes.shape[1], bool)
        labels, states = map(np.stack, zip(*(self._tagger.read(row, unspaced) for row in codes), strict=True))
        keys = ngram_keys(codes, _LONGEST_MORPHEME)
        begins = self._begins[labels]
        begins[:, 0] = True
        starts = np.flatnonzero(begins)
        lengths = np.diff(starts, append=begins.size)
        morphemes = keys.reshape(len(keys), -1)[np.minimum(lengths, len(keys)) - 1, starts].repeat(lengths)
        return {
            "symbols": symbol_ids(codes),
            "bigrams": shifted(keys[1], -1).astype(np.int64),
            "grades": grade_rows(grades),
            "labels": labels.astype(np.int64),
            "morphemes": morphemes.reshape(codes.shape).astype(np.int64),
            "states": states,
        }
