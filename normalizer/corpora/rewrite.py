"""Writes a corpus out again with its readings."""

import unicodedata
from dataclasses import dataclass, field
from typing import IO, NamedTuple

from normalizer.corpora.rows import BadRow, Layout, Record
from normalizer.corpora.task import Tally, Task, chunks
from normalizer.corpora.workers import Pool
from normalizer.errors import InputError
from normalizer.formats import convert


@dataclass(slots=True)
class Summary:
    rows: int = 0
    changed: int = 0
    doubtful: Tally = field(default_factory=Tally)
    unread: Tally = field(default_factory=Tally)


class _Part(NamedTuple):
    content: bytes
    rows: int
    changed: int
    doubtful: list[int]
    unread: list[int]


def rewrite(layout: Layout, rows: int, pool: Pool[Task], output: IO[bytes], progress: bool) -> Summary:
    """Write the header and the `rows` rows that the survey counted, in order, as UTF-8."""
    from tqdm import tqdm

    summary = Summary()
    if layout.header is not None:
        output.write(f"{layout.header}\n".encode())
    with tqdm(total=rows, unit=" lines", leave=False, disable=not progress) as bar:
        for part in pool.map(_rewrite, chunks(layout.records())):
            summary.rows += part.rows
            if summary.rows > rows:
                break
            summary.changed += part.changed
            summary.doubtful.add(part.doubtful)
            summary.unread.add(part.unread)
            output.write(part.content)
            bar.update(part.rows)
    if summary.rows != rows:
        raise InputError(f"{pool.state.name} changed while it was being read")
    output.flush()
    return summary


def _rewrite(task: Task, records: list[Record]) -> _Part:
    lines, changed, doubtful, unread = [], 0, [], []
    for record in records:
        if (row := task.parse(*record)) is None:
            continue
        if isinstance(row, BadRow):
            raise InputError(f"{task.name}, line {row.line}: {row.problem}")
        text = unicodedata.normalize("NFC", row.text).replace("\r\n", "\n")
        try:
            reading = convert(task.reader, text, task.to)
            lines.append(f"{row.before}{row.encode(reading.output)}{row.after}\n")
        except InputError as error:
            raise type(error)(f"{task.name}, line {row.line}: {error}") from error
        changed += reading.output != text
        if reading.confidence < task.below:
            doubtful.append(row.line)
        if reading.unread:
            unread.append(row.line)
    return _Part("".join(lines).encode(), len(lines), changed, doubtful, unread)
