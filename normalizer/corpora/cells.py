"""How a table is divided into rows and cells. A cell is kept as it is stored, quotation marks included."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from normalizer.corpora.rows import Record, line_records
from normalizer.errors import InputError
from normalizer.files import TextFile

BAD_QUOTES = "a quoted field is never closed, or has text after its closing quotation mark"
_QUOTED = re.compile('"[^"]*(?:""[^"]*)*"')
_LONGEST_FIELD = 1 << 24  # bounds what a quotation mark that is never closed can take in


class Dialect(NamedTuple):
    """With `quoting`, a quoted cell may hold delimiters and line breaks."""

    delimiter: str
    quoting: bool

    def records(self, file: TextFile) -> Iterator[Record]:
        return self._quoted_records(file) if self.quoting else line_records(file)

    def cells(self, row: str) -> list[str] | None:
        """`None` if the row's quotation marks do not pair up."""
        if not self.quoting or '"' not in row:
            return row.split(self.delimiter)
        cells, at = [], 0
        try:
            for value in next(self._reader([row])):
                cells.append(_quoted(value) if row.startswith('"', at) else value)
                at += len(cells[-1]) + 1
        except csv.Error:
            return None
        return cells

    def is_blank(self, row: str) -> bool:
        return not row.replace(self.delimiter, "").strip()

    def value(self, cell: str) -> str:
        return cell[1:-1].replace('""', '"') if self.delimiter != "|" and _QUOTED.fullmatch(cell) else cell

    def cell(self, value: str) -> str:
        if self.quoting:
            return self.quoted_if_needed(value)
        if self.delimiter in value or "\n" in value:
            raise InputError(f"its output holds {self.delimiter!r} or a line break, which would split the row")
        return value

    def quoted_if_needed(self, value: str) -> str:
        return _quoted(value) if any(mark in value for mark in (self.delimiter, '"', "\n", "\r")) else value

    def _quoted_records(self, file: TextFile) -> Iterator[Record]:
        lines, number = file.lines(), 1

        def kept(stored: list[str]) -> Iterator[str]:
            yield stored[0]
            for line in lines:
                stored.append(line)
                yield line

        for first in lines:
            stored = [first]
            if '"' in first:
                with suppress(csv.Error):  # `cells` meets it again
                    next(self._reader(kept(stored)))
            yield number, "".join(stored).rstrip("\r\n")
            number += len(stored)

    def _reader(self, lines: Iterable[str]) -> Iterator[list[str]]:
        csv.field_size_limit(_LONGEST_FIELD)
        return csv.reader(lines, delimiter=self.delimiter, strict=True)


def dialect_of(file: TextFile, delimiter: str) -> Dialect:
    """Where all lines of a TSV have as many tabs, each is a row, and a stray quotation mark joins none of them."""
    if delimiter == ",":  # in some regions, spreadsheets write CSV with semicolons
        opening = next(filter(str.strip, file.lines()), "")
        return Dialect(";" if ";" in opening and "," not in opening else ",", quoting=True)
    if delimiter != "\t":
        return Dialect(delimiter, quoting=False)
    counts = (line.count("\t") for line in file.lines() if line.strip())
    first = next(counts, 0)
    return Dialect(delimiter, quoting=not first or any(count != first for count in counts))


def _quoted(value: str) -> str:
    return '"' + value.replace('"', '""') + '"'
