"""Aligns a word with its morphemes, to give each character a label."""

import math
from functools import cache

from normalizer import hangul
from normalizer.morphemes.labels import OPEN, POS, SAME, Piece, without_final
from normalizer.morphemes.treebanks import Analysis

_MOST_PIECES = 4
_MOST_CHANGED = 12
_TAGS = frozenset(POS)


def align(word: str, analysis: Analysis) -> list[str] | None:
    """One label for each character, or None if the analysis cannot be of this word."""
    restored = "".join([form for form, _ in analysis])
    if not restored or not _TAGS.issuperset([pos for _, pos in analysis]):
        return None
    pieces = [label for form, pos in analysis for label in _copied(len(form), pos)]
    if restored == word:
        return pieces
    # Only the stretch that differs is searched, with one equal character before it to take a lone consonant.
    shorter = min(len(word), len(restored))
    head = max(next((at for at in range(shorter) if word[at] != restored[at]), shorter) - 1, 0)
    tail = max(next((at for at in range(shorter - head) if word[~at] != restored[~at]), shorter - head) - 1, 0)
    changed = word[head : len(word) - tail]
    if len(changed) > _MOST_CHANGED:
        return None
    cost, middle = _search(changed, restored[head : len(restored) - tail])
    if cost == math.inf:
        return None
    rest = zip(pieces, restored, strict=True)
    sizes = (1,) * head + middle + (1,) * tail
    return [
        " ".join([_relative(*next(rest), char) for _ in range(size)]) for char, size in zip(word, sizes, strict=True)
    ]


@cache
def _copied(length: int, pos: str) -> list[str]:
    return [str(Piece(not at, SAME, pos)) for at in range(length)]


def _relative(copied: str, restored: str, char: str) -> str:
    if restored == char:
        return copied
    return copied.replace(SAME, OPEN if restored == without_final(char) else restored)


@cache
def _search(surface: str, restored: str) -> tuple[float, tuple[int, ...]]:
    """The cheapest way to deal the restored characters out to the surface's: its cost, and how many each gets."""
    if len(surface) == 1:
        return _cost(surface, restored), (len(restored),)
    best: tuple[float, tuple[int, ...]] = (math.inf, ())
    for size in range(min(_MOST_PIECES, len(restored)) + 1):
        cost = _cost(surface[0], restored[:size])
        if cost < best[0]:
            more, sizes = _search(surface[1:], restored[size:])
            if cost + more < best[0]:
                best = (cost + more, (size, *sizes))
    return best


@cache
def _cost(char: str, restored: str) -> float:
    """How many letters differ. Only Hangul may change, and a lone consonant goes with the syllable it closes."""
    if char == restored:
        return 0.0
    if not hangul.is_syllable(char) or not all(hangul.is_syllable(c) or "ㄱ" <= c <= "ㅎ" for c in restored):
        return math.inf
    if not restored:
        return 4.0
    ours, theirs = _letters(char), set().union(*map(_letters, restored))
    other_initial = hangul.split(char)[0] != (hangul.split(restored[0])[0] if restored[0] >= "가" else "")
    return 0.1 + len(ours - theirs) + 0.5 * len(theirs - ours) + other_initial


@cache
def _letters(char: str) -> set[tuple[int, str]]:
    jamo = hangul.split(char) if hangul.is_syllable(char) else ("", "", char)
    return {(place, letter) for place, letter in enumerate(jamo) if letter and (place, letter) != (0, "ㅇ")}
