"""What the two passes over a corpus share. The parent only cuts it into chunks, and the workers do the rest."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from normalizer.api import Normalizer
from normalizer.corpora.rows import Parse, Record

_CHUNK_ROWS = 512
_CHUNK_CHARACTERS = 1 << 15
_NAMED = 10


class Task(NamedTuple):
    """`name` is the input's, for messages."""

    name: str
    parse: Parse
    reader: Normalizer
    to: str
    below: float


@dataclass(slots=True)
class Tally:
    """How many rows there are of some kind, and the lines of the first few."""

    count: int = 0
    first: list[int] = field(default_factory=list)

    def add(self, lines: list[int]) -> None:
        self.count += len(lines)
        self.first += lines[: _NAMED - len(self.first)]

    def lines(self) -> str:
        return f"line{'s' * (self.count > 1)} {', '.join(map(str, self.first))}{', ...' * (self.count > _NAMED)}"


def chunks(records: Iterable[Record]) -> Iterator[list[Record]]:
    chunk, size = [], 0
    for record in records:
        chunk.append(record)
        size += len(record[1])
        if size >= _CHUNK_CHARACTERS or len(chunk) == _CHUNK_ROWS:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk
