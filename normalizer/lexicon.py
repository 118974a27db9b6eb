"""The user's own readings, which win over every rule and model."""

import csv
import io
import os
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from normalizer import hangul
from normalizer.aligned import Aligned
from normalizer.cleaning import clean
from normalizer.errors import InputError
from normalizer.files import read_text
from normalizer.patterns import lazy
from normalizer.spans import Site

Entries = Mapping[str, str | Sequence[str]]
SPEAKABLE = lazy("[가-힣 .,?!…]*")
# An entry does not match inside a longer Latin word or a longer number.
_INSIDE = lazy(r"(?<=[A-Za-z])[A-Za-z]|(?<=\d)[.,]?\d|(?<=\d[.,])\d")
_SYLLABLE = lazy("[가-힣]")
_HEADINGS = (
    ("written", "word", "text", "term", "표기", "단어", "원문"),
    ("reading", "spoken", "읽기", "읽는 법", "독음", "발음"),
    ("pronunciation", "pronounced", "pron", "sound", "발음", "표준 발음", "발음형", "소리"),
)
_TAIL = 6


class Entry(NamedTuple):
    """`pronounced` is empty, or matches `spoken` character for character."""

    spoken: str
    pronounced: str


class Lexicon:
    def __init__(self, source: Entries | str | os.PathLike[str]) -> None:
        """`source` maps written forms to a reading, or a reading and a pronunciation. Or it names a TSV file."""
        self.entries: dict[str, Entry] = {}
        self.given: dict[str, Entry] = {}
        """The entries under their written forms, from which the same lexicon can be made again."""
        for where, written, value in _rows(Path(source)) if isinstance(source, str | os.PathLike) else _items(source):
            key = clean(Aligned(written)).text.strip()
            if not key:
                raise InputError(f"{where}: there is nothing to match")
            entry = self.given[written] = _entry(where, key, value)
            if self.entries.setdefault(key, entry) != entry:
                raise InputError(f"{where}: an earlier entry reads {key!r} in another way")
        self._lengths: dict[str, list[int]] = {}
        for first, length in sorted({(key[0], len(key)) for key in self.entries}, reverse=True):
            self._lengths.setdefault(first, []).append(length)
        self._tails = {key[:at][-_TAIL:] for key in self.given for at, char in enumerate(key) if char == " "}

    def holds(self, sentence: str, at: int) -> bool:
        """Whether an entry of several words may go on past this offset."""
        return any(sentence[start:at] in self._tails for start in range(max(0, at - _TAIL), at))

    def sites(self, text: str) -> list[Site]:
        """The longest entry at each place. One that starts in Hangul matches only where a word starts."""
        sites: list[Site] = []
        for start, char in enumerate(text if self.entries else ""):
            if char not in self._lengths or (sites and start < sites[-1].end) or _INSIDE.match(text, start):
                continue
            if hangul.is_syllable(char) and hangul.is_syllable(text[start - 1 : start]):
                continue
            for end in (start + length for length in self._lengths[char] if start + length <= len(text)):
                if text[start:end] in self.entries and not _INSIDE.match(text, end):
                    sites.append(Site(start, end, "lexicon", {"word": self.entries[text[start:end]].spoken}))
                    break
        return sites


def _items(entries: Entries) -> Iterator[tuple[str, str, Sequence[str]]]:
    if not isinstance(entries, Mapping):
        raise InputError(f"lexicon must be a mapping or the path of a TSV file, not a {type(entries).__name__}")
    for written, value in entries.items():
        cells: Sequence[Any] = value if isinstance(value, list | tuple) else [value]
        if not 0 < len(cells) < 3 or not all(isinstance(cell, str) for cell in (written, *cells)):
            raise InputError(f"lexicon entry {written!r}: expected text, and a reading or (reading, pronunciation)")
        yield f"lexicon entry {written!r}", written, cells


def _rows(path: Path) -> Iterator[tuple[str, str, Sequence[str]]]:
    rows = [
        (number, [*map(_unquoted, line.split("\t"))])
        for number, line in enumerate(read_text(path).split("\n"), 1)
        if line.strip() and not (line.startswith("# ") and "\t" not in line.rstrip())
    ]
    columns = _named_columns(rows[0][1]) if rows else []
    for number, row in rows[1:] if columns else rows:
        written, *cells = [row[at] if at < len(row) else "" for at in columns] or row
        if len(row) == 1 or any(cells[2:]):
            raise InputError(f"{path}:{number}: expected written TAB reading, and optionally TAB pronunciation")
        if not any(cells):
            raise InputError(f'{path}:{number}: no reading; write "" for an entry that is to be silent')
        yield f"{path}:{number}", written, ["" if cell == '""' else cell for cell in cells[:2]]


def _named_columns(cells: list[str]) -> list[int]:
    """Where a header puts the written form, the reading and the pronunciation. Empty for any other row."""
    found: list[int] = []
    for names in _HEADINGS:
        places = [at for name in names for at, cell in enumerate(cells) if cell.lower() == name and at not in found]
        if not places:
            break
        found.append(places[0])
    # With only the first two named, in their usual places, the rest stand where they do without a header.
    if found == [0, 1] and not any(cells[2:]):
        return [0, 1, 2]
    return found if len(found) > 1 else []


def _unquoted(cell: str) -> str:
    """A spreadsheet quotes a cell that holds a comma or a quotation mark."""
    cell = cell.strip()
    return next(csv.reader(io.StringIO(cell)))[0] if re.fullmatch('"(?:[^"]|"")+"', cell) else cell


def _entry(where: str, key: str, cells: Sequence[str]) -> Entry:
    spoken, pronounced = (" ".join(unicodedata.normalize("NFC", cell).split()) for cell in [*cells, ""][:2])
    if pronounced and not spoken:
        spoken = key
    if not SPEAKABLE.fullmatch(spoken + pronounced):
        raise InputError(f"{where}: a reading and a pronunciation are written in Hangul syllables")
    if not pronounced:
        return Entry(spoken, "")
    sounds = _SYLLABLE.findall(pronounced)
    if len(sounds) != len(_SYLLABLE.findall(spoken)):
        raise InputError(f"{where}: the pronunciation {pronounced} needs one syllable for each of {spoken}")
    sounds.reverse()
    return Entry(spoken, _SYLLABLE.sub(lambda _: sounds.pop(), spoken))
