"""Counts how often each short context has a space in it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from normalizer.ngrams import Table
from normalizer.spacing.features import CONTEXTS, REACH, Context, context_keys, curl
from normalizer.syllables import WINDOW, Array, letters

_SHARES = (0.01, 0.06, 0.2, 0.4, 0.6, 0.8, 0.94, 0.99)
_FREQUENCIES = (2, 4, 16)
_PRIOR = 0.3
_PAIR_SLOTS = 1 << 22
_STEP = 1 << 16


class Text(NamedTuple):
    """Sentences laid end to end, without their spaces."""

    codes: Array
    spaced: Array
    bounds: Array


def lay_out(lines: Sequence[str]) -> Text:
    """Lines with single spaces, cut up where they are longer than a window."""
    bounds = [0]
    for line in lines:
        end = bounds[-1] + len(line) - line.count(" ")
        bounds += [*range(bounds[-1] + WINDOW, end, WINDOW), end]
    parts = (letters(" ".join(map(curl, lines[at : at + _STEP]))) for at in range(0, len(lines), _STEP))
    codes, spaced = map(np.concatenate, zip(*((part.codes, part.spaced) for part in parts), strict=True))
    return Text(codes, spaced, np.array(bounds))


def count(text: Text, standard: Array, learned: int) -> tuple[Table, Array]:
    """The table, and the grades of the first `learned` gaps. `standard` marks the best-edited characters.

    Each gap is graded as if it had not been counted itself. Otherwise the network would learn that the table is never
    wrong and never silent.
    """
    # The rate for the two characters beside a gap. A wider context earns its place by saying something else.
    pairs = _keys(text.codes, CONTEXTS[0]) % _PAIR_SLOTS
    rates = (np.bincount(pairs[text.spaced], minlength=_PAIR_SLOTS) + _PRIOR) / (
        np.bincount(pairs, minlength=_PAIR_SLOTS) + 1
    )
    grades = np.zeros((len(CONTEXTS), learned), np.uint8)
    all_keys, all_values = [], []
    for context, row in zip(CONTEXTS, grades, strict=True):
        counted = standard if context.standard else np.ones_like(standard)
        keys, places, spaced, counted = _sorted_gaps(text, context, counted, learned)
        if not len(keys):
            continue
        starts = np.flatnonzero(np.append(True, keys[1:] != keys[:-1]))
        totals, spaces = (np.add.reduceat(flags, starts, dtype=np.int32) for flags in (counted, spaced & counted))
        wide = context.left and context.right and context.left + context.right > 2
        expected = (rates[pairs[places[starts]]] if wide else np.full(len(starts), _PRIOR)).astype(np.float32)
        gains = _gain(spaces, totals, expected)
        bar = np.partition(gains, -context.entries)[-context.entries] if len(gains) > context.entries else 0
        all_keys.append(keys[starts[gains > bar]])
        all_values.append(_grade(spaces[gains > bar], totals[gains > bar]))
        own = places < learned
        group = np.arange(len(starts), dtype=np.int32).repeat(np.add.reduceat(own, starts, dtype=np.int32))
        others = spaces[group] - (spaced & counted)[own], totals[group] - counted[own]
        row[places[own]] = _grade(*others) * (_gain(*others, expected[group]) > bar)
    keys, first = np.unique(np.concatenate([np.zeros(0, np.uint32), *all_keys]), return_index=True)
    return Table(keys, np.concatenate([np.zeros(0, np.uint8), *all_values])[first]), np.ascontiguousarray(grades.T)


def _keys(codes: Array, context: Context) -> Array:
    padded = np.pad(codes, REACH)
    parts = (context_keys(padded[at : at + _STEP + 2 * REACH], (context,)) for at in range(0, len(codes), _STEP))
    return np.concatenate([part[0, REACH:-REACH] for part in parts])


def _sorted_gaps(text: Text, context: Context, counted: Array, learned: int) -> tuple[Array, Array, Array, Array]:
    """Key, place, space and `counted` of each gap whose context lies within its sentence, in order of key."""
    wanted = counted.copy()
    wanted[:learned] = True
    for shift in range(1 - max(context.right, 1), max(context.left, 1)):
        edges = text.bounds + shift
        wanted[edges[(edges >= 0) & (edges < len(wanted))]] = False
    packed = np.empty((len(wanted), 2), "<u4")  # sorting one packed number is several times quicker than argsort
    packed[:, 1] = _keys(text.codes, context)
    packed[:, 0] = np.arange(0, 4 * len(wanted), 4, dtype=np.uint32) + (text.spaced * np.uint8(2) + counted)
    gaps = packed.view("<u8")[wanted, 0]
    gaps.sort()
    low, keys = gaps.view("<u4").reshape(-1, 2).T
    flags = low.astype(np.uint8)
    return keys, low >> 2, (flags & 2).astype(bool), (flags & 1).astype(bool)


def _gain(spaces: Array, totals: Array, expected: Array) -> Array:
    """The log-likelihood gained by knowing a context's own rate."""
    spaces, totals = spaces.astype(np.float32), totals.astype(np.float32)
    expected = expected.clip(0.002, 0.998)
    rate = (spaces + expected) / (totals + 1)
    gain: Array = spaces * np.log(rate / expected) + (totals - spaces) * np.log((1 - rate + 1e-7) / (1 - expected))
    return np.where(totals > 0, gain, 0)


def _grade(spaces: Array, totals: Array) -> Array:
    shares = spaces.astype(np.float32) / np.maximum(totals, 1).astype(np.float32)
    grades = np.ones(len(shares), np.uint8)
    for share in _SHARES:
        grades += shares > share
    for frequency in _FREQUENCIES:
        grades += (totals >= frequency) * np.uint8(len(_SHARES) + 1)
    return grades
