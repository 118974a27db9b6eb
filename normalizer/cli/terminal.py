"""Shows users' text in a terminal."""

import unicodedata
from collections.abc import Sequence

from normalizer.formats import printable

__all__ = ["printable", "table"]


def table(rows: Sequence[Sequence[str]]) -> str:
    """Columns that line up although a Hangul syllable is two cells wide."""
    rows = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(c + " " * (w - _width(c)) for c, w in zip(row, widths, strict=True)) for row in rows)
    return "\n".join(line.rstrip() for line in lines)


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in unicodedata.normalize("NFC", text))
