"""JSON Lines. The new value is spliced into the line, so that every other character stays as it is."""

import json
from functools import partial

from normalizer.corpora.rows import OUR_FIELD, BadRow, Choices, Layout, Row, find, line_records
from normalizer.errors import InputError
from normalizer.files import TextFile
from normalizer.formats import printable

# Numbers are never built, so none is too long.
_DECODER = json.JSONDecoder(parse_int=len, parse_float=len)
_ENCODER = json.JSONEncoder(ensure_ascii=False)


def manifest(file: TextFile, choices: Choices) -> Layout:
    if choices.header is not None:
        raise InputError(f"{file.name} is read as JSON Lines, which has no header")
    source, target = choices.column or "text", choices.into or OUR_FIELD
    return Layout(f"JSON Lines, {source} into {target}", partial(line_records, file), _Objects(source, target).parse)


class _Objects:
    def __init__(self, source: str, target: str) -> None:
        self._source, self._target, self._new_key = source, target, f", {_string(target)}: "

    def parse(self, number: int, line: str) -> Row | BadRow | None:
        if not line.strip():
            return None
        try:
            record = _DECODER.decode(line)
        except json.JSONDecodeError as error:
            return BadRow(number, f"not one JSON object ({error.msg}: column {error.colno})")
        except RecursionError:
            return BadRow(number, "nested too deeply")
        if not isinstance(record, dict):
            return BadRow(number, "not a JSON object")
        keys = list(record)
        sources = [self._source] if self._source in record else [keys[at] for at in find(self._source, keys)]
        if len(sources) != 1:
            return BadRow(number, f"needs one field {self._source!r} and has {', '.join(keys) or 'none'}")
        if not isinstance(text := record[sources[0]], str):
            return BadRow(number, f"{sources[0]!r} is not a string")
        # Readers of JSON mind the case of a key, so only the source itself is written to under another spelling.
        target = sources[0] if self._target == self._source else self._target
        if target in record:
            start, end = _values(line)[target]
            return Row(number, text, line[:start], line[end:], _string)
        end = len(line[: line.rindex("}")].rstrip())
        return Row(number, text, line[:end] + self._new_key, line[end:], _string)


def _values(line: str) -> dict[str, tuple[int, int]]:
    """Where the value of each key of a valid object starts and ends."""
    places, at = {}, _past_punctuation(line, line.index("{") + 1)
    while line[at] != "}":
        key, at = _DECODER.raw_decode(line, at)
        start = _past_punctuation(line, at)
        _, end = _DECODER.raw_decode(line, start)
        places[key], at = (start, end), _past_punctuation(line, end)
    return places


def _past_punctuation(line: str, at: int) -> int:
    while line[at] in " \t:,":
        at += 1
    return at


def _string(text: str) -> str:
    return printable(_ENCODER.encode(text))
