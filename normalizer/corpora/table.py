"""CSV, TSV and `|` lists. Only the cell that is written changes."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from normalizer.corpora.cells import BAD_QUOTES, Dialect, dialect_of
from normalizer.corpora.columns import choose
from normalizer.corpora.rows import OUR_FIELD, BadRow, Choices, Layout, Record, Row
from normalizer.errors import InputError
from normalizer.files import TextFile

_KINDS = {",": "CSV", "\t": "TSV", "|": "a | list"}


class _Rows(NamedTuple):
    dialect: Dialect
    first_line: int
    width: int
    source: int
    target: int

    def parse(self, number: int, stored: str) -> Row | BadRow | None:
        dialect, first_line, width, source, target = self
        if dialect.is_blank(stored):
            return None
        if (cells := dialect.cells(stored)) is None:
            return BadRow(number, BAD_QUOTES)
        if len(cells) != width:
            return BadRow(number, f"{len(cells)} field{'s' * (len(cells) > 1)}, but line {first_line} has {width}")
        join, text = dialect.delimiter.join, dialect.value(cells[source])
        encode = dialect.cell if text == cells[source] else dialect.quoted_if_needed
        return Row(number, text, join([*cells[:target], ""]), join(["", *cells[target + 1 :]]), encode)


def table(file: TextFile, choices: Choices, delimiter: str, read: Callable[[str], str]) -> Layout:
    """`read` gives a text's spoken form, by which a field of earlier readings is known."""
    dialect, kind = dialect_of(file, delimiter), _KINDS[delimiter]
    records = partial(dialect.records, file)
    line, stored = next((record for record in records() if not dialect.is_blank(record[1])), (0, ""))
    if not line:
        return Layout(kind, records, _Rows(dialect, 0, 0, 0, 0).parse)
    if (cells := dialect.cells(stored)) is None:
        raise InputError(f"{file.name}, line {line}: {BAD_QUOTES}")
    first = [dialect.value(cell) for cell in cells]
    list_rows = (row.split("|") for _, row in records()) if delimiter == "|" else None
    try:
        has_header, source, target = choose(first, choices, list_rows, read)
    except InputError as error:
        raise InputError(f"{file.name}, read as {kind}: {error}") from error
    parse = _Rows(dialect, line, len(cells), source, target).parse
    if not has_header:
        return Layout(f"{kind}, field {source + 1} into field {target + 1}", records, parse)
    if target == len(cells):
        first.append(choices.into if choices.into and not choices.into.isdecimal() else OUR_FIELD)
        stored += dialect.delimiter + dialect.cell(first[-1])

    def body() -> Iterator[Record]:
        return (record for record in records() if record[0] != line)

    return Layout(f"{kind}, {first[source]} into {first[target]}", body, parse, stored)
