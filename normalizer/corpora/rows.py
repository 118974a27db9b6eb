"""What the layouts of a corpus share."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from normalizer.files import TextFile

OUR_FIELD = "normalized_text"
TEXT_FIELDS = ("text", "sentence", "transcript", "transcription", "script", "문장", "텍스트", "대본", "원문", "전사")


class Row(NamedTuple):
    """A row that is written as `before`, the reading of `text` put through `encode`, and `after`."""

    line: int
    text: str
    before: str = ""
    after: str = ""
    encode: Callable[[str], str] = str


class BadRow(NamedTuple):
    line: int
    problem: str


# A row as it is stored, without its line end, and the number of its first line.
Record = tuple[int, str]
# Gives `None` for a blank row. It can be pickled, and runs in the workers.
Parse = Callable[[int, str], Row | BadRow | None]


class Layout(NamedTuple):
    """`records` starts again on every call and leaves out the header, which is given as it is to be written."""

    description: str
    records: Callable[[], Iterator[Record]]
    parse: Parse
    header: str | None = None


@dataclass(frozen=True, slots=True)
class Choices:
    """What the user said about a file. `None` leaves it to the file."""

    column: str | None = None
    into: str | None = None
    header: bool | None = None


def line_records(file: TextFile) -> Iterator[Record]:
    return ((number, line.rstrip("\r\n")) for number, line in enumerate(file.lines(), 1))


def find(name: str, names: Sequence[str]) -> list[int]:
    """Where `name` stands among `names`: as it is spelled, or else in any letter case."""
    exact = [at for at, other in enumerate(names) if other == name]
    return exact or [at for at, other in enumerate(names) if folded(other) == folded(name)]


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip().casefold()
