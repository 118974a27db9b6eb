"""Decides which column of a table is read and which is written, and asks where the file does not show it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from normalizer.corpora.rows import OUR_FIELD, TEXT_FIELDS, Choices, find, folded
from normalizer.errors import InputError

_ID = re.compile(r"^\d|\d{3}|[/\\]|\.\w{3,4}$")
_SENTENCE = re.compile(r"\S \S+ \S|[.?!]$")
_LETTERS = re.compile(r"\w")
_EVIDENCE = 50


def choose(
    first: Sequence[str], choices: Choices, list_rows: Iterable[list[str]] | None, read: Callable[[str], str]
) -> tuple[bool, int, int]:
    """Whether the first row is a header, the column to read and the one to write. Only a `|` list has `list_rows`."""
    header, width, is_list = _has_header(first, choices), len(first), list_rows is not None
    if header is None and not is_list and (choices.column or width == 1):
        raise InputError("the first row may or may not be a header; give --header or --no-header")
    names = first if header else []
    source = _place(choices.column, names, width) if choices.column else _text_column(names)
    is_ljspeech = (
        list_rows is not None
        and width == 3
        and source in (None, 1)
        and not (names or choices.into)
        and _holds_readings(((row[1], row[2]) for row in list_rows if len(row) == 3), read)
    )
    if source is None:
        if not (is_ljspeech or width == 1 or (is_list and width == 2)):
            raise InputError(_question(first, is_list))
        source = min(1, width - 1)
    if choices.into or names:
        return bool(header), source, _place(choices.into or OUR_FIELD, names, width, may_be_new=True)
    return False, source, 2 if is_ljspeech else width


def _question(first: Sequence[str], is_list: bool) -> str:
    shown = ", ".join(f"{at} {cell[:20]!r}" for at, cell in enumerate(first[:12], 1))
    if is_list and len(first) == 3:
        hint = "id|text|normalized is --column 2 --into 3, and path|speaker|text is --column 3 --into 3"
    else:
        hint = "--format text reads whole lines"
    return f"choose the text with --column from {shown} ({hint})"


def _has_header(first: Sequence[str], choices: Choices) -> bool | None:
    """Whether the first row holds names, or `None` if it could be either."""
    if choices.header is not None:
        return choices.header
    if any(choice and not choice.isdecimal() for choice in (choices.column, choices.into)):
        return True
    if _ID.search(first[0]):
        return False
    if any(folded(cell) in TEXT_FIELDS for cell in first):
        return True
    return False if any(_ID.search(cell) or _SENTENCE.search(cell) for cell in first) else None


def _text_column(names: Sequence[str]) -> int | None:
    """The column called `text`, or the only one with another usual name for it."""
    found = find("text", names) or [at for at, name in enumerate(names) if folded(name) in TEXT_FIELDS]
    return found[0] if len(found) == 1 else None


def _place(choice: str, names: Sequence[str], width: int, may_be_new: bool = False) -> int:
    """The index of a column given by name or by number. A new one has the index `width`."""
    if choice.isdecimal():
        if not 1 <= int(choice) <= width + may_be_new:
            raise InputError(f"there is no column {choice}: a row has {width}, counted from 1")
        return int(choice) - 1
    if not names:
        raise InputError(f"without a header, a column is chosen by its number and not as {choice!r}")
    found = find(choice, names)
    if len(found) > 1:
        raise InputError(f"{len(found)} columns are called {choice!r}; choose one by its number")
    if not found and not may_be_new:
        raise InputError(f"there is no column {choice!r}; the first row has {', '.join(names)}")
    return found[0] if found else width


def _holds_readings(pairs: Iterable[tuple[str, str]], read: Callable[[str], str]) -> bool:
    """Whether the second of each pair is empty throughout, or mostly repeats the first or says it aloud."""
    filled = list(islice((pair for pair in pairs if pair[1].strip()), _EVIDENCE))
    differing = [(text, other) for text, other in filled if _letters(text) != _letters(other)]
    if 2 * len(differing) < len(filled) or not filled:
        return True
    return 2 * sum(_letters(read(text)) != _letters(other) for text, other in differing) < len(filled)


def _letters(text: str) -> list[str]:
    return _LETTERS.findall(unicodedata.normalize("NFC", text))
