"""Decides which gaps may change, and which of the network's opinions are worth acting on.

Every array has an element for the gap before each character of `Letters`. Odds are the log-odds of a space.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

import numpy as np

from normalizer.morphemes.labels import Piece
from normalizer.ngrams import shifted
from normalizer.syllables import Array, Letters, is_hangul

_GATE_MISSING, _GATE_STRAY = 3.0, 5.0  # the table's odds against a word, or a space, that wake the network
_GATE_UNSPACED = -2.0
_LONE_WORD = 5
CONTEXT = 6
"""The characters that the network sees on each side of what it judges."""
_RUN_ON, _RUN_ON_UNSPACED = 4.5, 2.0  # the odds of missing spaces, summed over a word, that make it run-on
_STRAY = 7.5  # the odds against a space that remove it
_SUSPECT, _NEARBY = 3.0, 10  # the odds against two gaps within so many characters that mark the stretch as bad

_NOUNS, _NUMBERS = {"NNG", "NNP", "SL", "SH"}, {"SN", "NR", "MMN"}


def is_unspaced(text: str) -> bool:
    """Whether the writer used no spaces. A few syllables without one are as likely a single word: 그라놀라."""
    return " " not in text.strip() and len(text.strip(" .,?!…")) > _LONE_WORD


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


def doubts(odds: Array, found: Letters, unspaced: bool) -> Array:
    """The gaps at which the table's rough odds call for the network."""
    if unspaced:
        return odds > _GATE_UNSPACED
    word = found.spaced.cumsum()
    missing = np.bincount(word, np.maximum(odds, 0) * ~found.spaced) > _GATE_MISSING
    stray = (odds < -_GATE_STRAY) & found.spaced
    if stray.any():  # as in `repair`, only a space between two syllables can go
        stray &= (hangul := is_hangul(found.codes)) & shifted(hangul, -1)
    return np.where(found.spaced, stray, missing[word])


def stretches(doubtful: Array, spaced: Array) -> list[tuple[int, int]]:
    """The ranges of gaps for the network to judge: the words at each doubt, joined where they lie close."""
    starts = [0, *np.flatnonzero(spaced).tolist(), len(spaced)]
    found: list[tuple[int, int]] = []
    for at in np.flatnonzero(doubtful).tolist():
        start, end = starts[bisect_left(starts, at) - 1], starts[bisect_right(starts, at)] + 1
        found.append((found.pop()[0] if found and start - found[-1][1] < 4 * CONTEXT else start, end))
    return found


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


def after_counters(labels: Sequence[Sequence[Piece]]) -> list[int]:
    """The gaps between a counted amount and a verb or adverb, as in 2팩|사, given the label of each character.

    They always take a space, but the network doubts it: edited text seldom drops the particle there, as speech does.
    """
    begun = [(at, pieces[0].pos) for at, pieces in enumerate(labels) if pieces and pieces[0].begins]
    return [
        at
        for (_, number), (_, counter), (at, word) in zip(begun, begun[1:], begun[2:], strict=False)
        if number in _NUMBERS and counter in ("NNB", "NNG") and word in ("VV", "VA", "MAG")
    ]


def repair(odds: Array, optional: Array, found: Letters, free: Array, unspaced: bool) -> Array:
    """The spacing with run-on words and broken stretches put right, and all else as written."""
    spaced, hangul = found.spaced, is_hangul(found.codes)
    before, firm, word = shifted(hangul, -1), free & ~optional, np.cumsum(spaced)
    missing = odds.clip(0) * (firm & ~spaced & (hangul | before))
    run_on = (np.bincount(word, missing) > (_RUN_ON_UNSPACED if unspaced else _RUN_ON))[word]
    stray = -odds * (firm & spaced & hangul & before)
    # Among several errors the writer's spacing is worth little, and the network's word is enough.
    run_on |= _nearby(missing > _SUSPECT) > 1
    broken = (_nearby(stray > _SUSPECT) > 1) & hangul & before & (odds < 0)
    repaired: Array = spaced ^ (free & np.where(spaced, (stray > _STRAY) | broken, run_on & (odds > 0)))
    return repaired


def _nearby(flags: Array) -> Array:
    """How many are set within `_NEARBY` places of each."""
    return np.convolve(flags, np.ones(2 * _NEARBY + 1))[_NEARBY:-_NEARBY]
