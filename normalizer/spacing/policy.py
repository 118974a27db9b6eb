"""Decides which gaps may change, and which of the network's opinions are worth acting on.

Every array has an element for the gap before each character of `Letters`. Odds are the log-odds of a space.
"""

from collections.abc import Sequence

import numpy as np

from normalizer.morphemes.labels import Piece
from normalizer.ngrams import shifted
from normalizer.syllables import Array, Letters, is_hangul

_GATE_MISSING, _GATE_STRAY = 3.0, 5.0  # the table's odds against a gap as written that wake the network
_GATE_LONG = 9  # so many syllables without a space wake it too
_RUN_ON, _RUN_ON_UNSPACED = 6.0, 2.0  # the odds of missing spaces, summed over a word, that make it run-on
_STRAY, _SUSPECT, _STRAY_IF_BROKEN = 9.0, 5.0, 1.0
_NEARBY = 8

_NOUNS, _NUMBERS = {"NNG", "NNP", "SL", "SH"}, {"SN", "NR", "MMN"}


def changeable(found: Letters, length: int, protected: Sequence[tuple[int, int]]) -> Array:
    """Gaps beside a syllable and outside the protected ranges, so that no value or foreign word can change.

    A space may also be added after a mark that follows a syllable, as in `했다.3일`.
    """
    hangul = is_hangul(found.codes)
    mark = ~hangul & (found.codes != ord("0")) & (found.codes | 0x20 != ord("a"))
    free: Array = hangul | shifted(hangul, -1) | shifted(hangul, -2) & shifted(mark, -1) & ~found.spaced
    free[:1] = False
    if protected:
        edges = np.zeros(length + 2, int)
        for start, end in protected:
            if max(start, 0) + 1 < min(end, length):
                edges[max(start, 0) + 1] += 1
                edges[min(end, length)] -= 1
        inside = np.cumsum(np.cumsum(edges) > 0)[found.offsets]
        free[1:] &= inside[1:] == inside[:-1]
    return free


def suspicious(odds: Array, codes: Array, spaced: Array, free: Array) -> bool:
    """Whether the table's rough odds, or the length of a word, call for the network."""
    if (free & np.where(spaced, odds < -_GATE_STRAY, odds > _GATE_MISSING)).any():
        return True
    longest = np.bincount(np.cumsum(spaced), is_hangul(codes) & free).max()
    return bool(longest >= _GATE_LONG or (not spaced.any() and (free & (odds > -2)).any()))


def optional_pairs(labels: Sequence[Sequence[Piece]]) -> Array:
    """For each two labels of the tagger, whether a gap between them is right with a space and without.

    한글 맞춤법 leaves these open: counters (43), auxiliary verbs (47), and compound names and terms (49, 50).
    """
    ends = [pieces[-1].pos if pieces else "" for pieces in labels]
    begins = [pieces[0].pos if pieces and pieces[0].begins else "" for pieces in labels]
    optional = np.zeros((len(labels), len(labels)), bool)
    for before, after in (
        (_NOUNS | {"XSN", "XPN"}, _NOUNS | {"XPN"}),
        (_NUMBERS, _NOUNS | {"NNB", "NR"}),
        ({"EC"}, {"VX"}),
    ):
        optional |= np.outer([pos in before for pos in ends], [pos in after for pos in begins])
    return optional


def repair(odds: Array, optional: Array, found: Letters, free: Array) -> Array:
    """The spacing with run-on words and broken stretches put right, and all else as written."""
    spaced = found.spaced
    hangul = is_hangul(found.codes)
    firm = free & ~optional & hangul
    word = np.cumsum(spaced)
    missing = np.bincount(word, odds.clip(0) * (free & ~optional & ~spaced & (hangul | shifted(hangul, -1))))
    run_on = (missing > (_RUN_ON if spaced.any() else _RUN_ON_UNSPACED))[word]
    against = -odds * (firm & spaced & shifted(hangul, -1))
    suspects = np.convolve(against > _SUSPECT, np.ones(2 * _NEARBY + 1))[_NEARBY:-_NEARBY]
    stray = (against > _STRAY) | (suspects > 1) & firm & (odds < -_STRAY_IF_BROKEN)
    repaired: Array = np.where(spaced, ~stray, free & run_on & (odds > 0))
    return repaired
