"""Tells a file's format from its name and its first lines."""

import re
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from normalizer.corpora.manifest import manifest
from normalizer.corpora.rows import TEXT_FIELDS, Choices, Layout, Row, folded, line_records
from normalizer.corpora.table import table
from normalizer.errors import InputError
from normalizer.files import TextFile

_DELIMITERS = {"list": "|", "csv": ",", "tsv": "\t"}
LAYOUTS = ("text", *_DELIMITERS, "jsonl")

_OBJECT = re.compile(r'\{\s*"')
_ID_AND_BAR = re.compile(r'(?:[^|,"\s]+|[^|"\t]+\.\w{3,4} ?)\|')
_AUDIO_AND_COMMA = re.compile(r'(?i)[^,]+\.(?:wav|flac|mp3|ogg|opus|m4a|pcm)"?,')


def format_of(file: TextFile) -> str:
    suffix = Path(file.name).suffix.lower()
    if suffix in (".jsonl", ".ndjson", ".json"):
        return "jsonl"
    if suffix == ".tsv":
        return "tsv"
    lines = list(islice(filter(None, map(str.strip, file.lines())), 100))

    def mostly(test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(line)) for line in lines) >= max(len(lines), 1)

    if mostly(_OBJECT.match):
        return "jsonl"
    names = [folded(cell.strip('"')) for line in lines[:1] for cell in line.split(",")]
    if len(names) > 1 and not set(names).isdisjoint(TEXT_FIELDS) and (suffix == ".csv" or lines[0].isascii()):
        return "csv"
    if mostly(_ID_AND_BAR.match):  # LJSpeech calls its list metadata.csv
        return "list"
    if mostly(lambda line: "\t" in line):
        return "tsv"
    if mostly(lambda line: "|" in line):
        raise InputError(f"{file.name} may or may not be a list of | fields; give its --format: {', '.join(LAYOUTS)}")
    return "csv" if suffix == ".csv" or mostly(_AUDIO_AND_COMMA.match) else "text"


def layout_of(file: TextFile, name: str, choices: Choices, read: Callable[[str], str]) -> Layout:
    if name in _DELIMITERS:
        return table(file, choices, _DELIMITERS[name], read)
    if name == "jsonl":
        return manifest(file, choices)
    if choices != Choices():
        raise InputError(f"{file.name} is read as plain text, which has no columns or header; give its --format")
    return Layout("plain text", partial(line_records, file), Row)  # a line for each line, blank or not
