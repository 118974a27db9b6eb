"""`normalizer --review FILE`."""

import sys
from pathlib import Path

from normalizer.analysis import spans_of
from normalizer.api import Normalizer
from normalizer.cli.terminal import printable
from normalizer.document import Alternative, Span
from normalizer.files import read_text


def review(reader: Normalizer, path: Path, below: float) -> None:
    """Print each line that holds a reading with less confidence than `below`, and its alternatives."""
    lines = read_text(path).removesuffix("\n").split("\n")
    listed = 0
    for number, line in enumerate(lines, 1):
        if doubts := [span for span in _spans(reader, line) if span.confidence < below]:
            listed += 1
            print(printable(f"{path}:{number}: {line}"))
            for span in doubts:
                likely: list[Span | Alternative] = [
                    span,
                    *(other for at, other in enumerate(span.alternatives) if not at or other.confidence > 0.02),
                ]
                print(printable(f"  {span.start}-{span.end} {span.written}: {' | '.join(map(offer, likely))}"))
    print(f"{listed} of {len(lines)} lines are doubtful", file=sys.stderr)


def _spans(reader: Normalizer, text: str) -> list[Span]:
    return [span for utterance in reader.passage(text).utterances() for span in spans_of(utterance, text)]


def offer(reading: Span | Alternative) -> str:
    return f"{reading.spoken or '(silent)'} ({reading.direction}) {reading.confidence:.0%}"
