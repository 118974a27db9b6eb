"""The output formats of the command line."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from normalizer.analysis import document_of, pronounced_of, spoken_of
from normalizer.api import Normalizer
from normalizer.passage import Utterance
from normalizer.pauses import ssml_of
from normalizer.pronunciation import phonemes
from normalizer.render import unread_ranges

FORMATS = ("spoken", "pronounced", "jamo", "compatibility", "ipa", "ssml", "spaced", "json")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Converted(NamedTuple):
    """The output, the confidence of its least certain reading, and whether any letters had no Korean reading."""

    output: str
    confidence: float
    unread: bool


def convert(reader: Normalizer, text: str, to: str) -> Converted:
    confidence, unread = 1.0, False

    def watched() -> Iterator[Utterance]:
        nonlocal confidence, unread
        for utterance in reader.passage(text).utterances():
            line = utterance.line
            confidence = min([confidence, *(max(weights.values()) for weights in line.weights)])
            unread = unread or any(unread_ranges(line.text.text, line.sites))
            yield utterance

    output = _written(reader, text, watched(), to)
    return Converted(output, confidence, unread)


def printable(text: str) -> str:
    """The text with its control characters as JSON escapes, so that it stays one line of plain text."""
    return _CONTROLS.sub(lambda m: f"\\u{ord(m[0]):04x}", text)


def _written(reader: Normalizer, text: str, utterances: Iterable[Utterance], to: str) -> str:
    pipeline = reader.pipeline
    match to:
        case "spoken":
            return spoken_of(utterances)
        case "spaced":
            return reader.respace(text)
        case "ssml":
            return ssml_of(pipeline, utterances)
        case "json":
            return printable(json.dumps(document_of(pipeline, text, utterances).to_dict(), ensure_ascii=False))
        case "jamo" | "compatibility" | "ipa":
            return "".join(symbol for symbol, _ in phonemes(pronounced_of(pipeline, utterances), to))
    return pronounced_of(pipeline, utterances)
