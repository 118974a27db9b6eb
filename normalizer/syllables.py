"""Text as the arrays that the morpheme, spacing and entity networks read. Spaces are a flag, not a position."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_FIRST, _SYLLABLES, _OTHERS = ord("가"), 11172, 1021
SYMBOLS = _SYLLABLES + _OTHERS
JAMO = 20 + 22 + 29
WINDOW, _MARGIN = 192, 24
_SPACE = np.array(ord(" "), np.uint16)
_FOLDS = (
    ("0", "9", "0"),
    ("０", "９", "0"),
    ("a", "z", "a"),
    ("ａ", "ｚ", "a"),
    ("A", "Z", "A"),
    ("Ａ", "Ｚ", "A"),
    ("À", "Ö", "a"),
    ("Ø", "ö", "a"),
    ("ø", "ɏ", "a"),
    ("ぁ", "ヺ", "a"),
    ("\u3400", "\u9fff", "漢"),
    ("\uf900", "\ufaff", "漢"),
    ("\u2600", "\u27bf", "♥"),
    ("\ud800", "\uf8ff", "♥"),
    ("\uffff", "\uffff", "♥"),  # stands for everything beyond the basic plane, which is mostly emoji
)


class Letters(NamedTuple):
    """The characters of a text that are not white space."""

    codes: Array  # code points, with one for all digits, one for all Hanja and so on
    offsets: Array  # where each is in the text
    spaced: Array  # whether white space comes before it


@cache
def _folded() -> Array:
    table = np.arange(0x10000, dtype=np.uint16)
    for first, last, to in _FOLDS:
        table[ord(first) : ord(last) + 1] = ord(to)
    table[np.char.isspace(np.arange(0x3001, dtype=np.uint32).view("U1")).nonzero()] = _SPACE
    return table


def code_points(text: str) -> Array:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def letters(text: str) -> Letters:
    codes = _folded().take(code_points(text), mode="clip")
    visible = codes != _SPACE
    offsets = visible.nonzero()[0]
    spaced = ~visible[offsets - 1]
    spaced[:1] = False
    return Letters(codes[offsets], offsets, spaced)


def is_hangul(codes: Array) -> Array:
    return (codes >= _FIRST) & (codes < _FIRST + _SYLLABLES)


@cache
def _symbols() -> Array:
    table = np.resize(np.arange(_SYLLABLES, SYMBOLS, dtype=np.int16), 0x10000)
    table[_FIRST : _FIRST + _SYLLABLES] = np.arange(_SYLLABLES)
    return table


@cache
def _jamo() -> Array:
    table = np.tile(np.array([0, 20, 42], np.int8), (0x10000, 1))
    table[_FIRST : _FIRST + _SYLLABLES] += np.indices((19, 21, 28), np.int8).reshape(3, -1).T + 1
    return table


def symbol_ids(codes: Array) -> Array:
    """A row number below `SYMBOLS` for each code. Every syllable and ASCII character has its own."""
    return np.asarray(_symbols().take(codes), np.int64)


def jamo_ids(codes: Array) -> Array:
    """Initial, vowel and final of each code on a new last axis, as row numbers below `JAMO`."""
    return np.asarray(_jamo().take(codes, 0), np.int64)


def windows(length: int) -> Iterator[tuple[slice, slice]]:
    """Overlapping stretches to run a network on, each with the part of its result to keep. The parts tile."""
    done = 0
    while done < length:
        start = max(done - _MARGIN, 0)
        end = min(start + WINDOW, length)
        keep = end if end == length else end - _MARGIN
        yield slice(start, end), slice(done - start, keep - start)
        done = keep
