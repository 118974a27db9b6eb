"""Reads labelled sentences. `data/README.md` gives the formats."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from normalizer.errors import InputError
from normalizer.files import read_text
from normalizer.training.corpus import read_lines

TAGS = (
    *("word", "edge", "sino", "native", "english", "digits"),  # the paper's six
    *("unit", "age", "date", "fraction", "time", "duration", "versus", "verse", "dash", "minus", "pair", "range"),
)
_MARK = re.compile(r"\{([^{}]+)=([^{}=]*)\}")
_BROKEN_MARK = re.compile(r"\{\d[^ ]*|[^ ]*=[a-z|]+\}")


@dataclass(frozen=True, slots=True)
class Label:
    start: int
    end: int
    tags: frozenset[str]


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    labels: tuple[Label, ...]


def read_labelled(paths: Iterable[Path], texts: Sequence[Path]) -> list[Sentence]:
    """Marked sentences, and `.tsv` labels that point into the `texts`. A sentence given twice counts once."""
    labels: defaultdict[str, dict[tuple[int, int], frozenset[str]]] = defaultdict(dict)
    for path in paths:
        for text, label in _pointed(path, texts) if path.suffix == ".tsv" else _marked(path):
            earlier = labels[text].get((label.start, label.end), label.tags)
            labels[text][label.start, label.end] = earlier & label.tags or earlier | label.tags
    return [Sentence(text, tuple(Label(*at, tags) for at, tags in sorted(of.items()))) for text, of in labels.items()]


def _tags(written: str, where: str) -> frozenset[str]:
    tags = frozenset(written.replace(" ", "").lower().split("|"))
    if unknown := tags.difference(TAGS):
        raise InputError(f"{where}: unknown tag {min(unknown)!r}; the tags are {', '.join(TAGS[2:])} and word")
    return tags


def _marked(path: Path) -> Iterator[tuple[str, Label]]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.startswith("# "):
            continue
        text, removed = _MARK.sub(r"\1", line), 0
        if broken := _BROKEN_MARK.search(text):
            raise InputError(f"{path}:{number}: {broken[0]!r} is no mark; write one like {{3=native}}")
        for mark in _MARK.finditer(line):
            start = mark.start() - removed
            yield text, Label(start, start + len(mark[1]), _tags(mark[2], f"{path}:{number}"))
            removed += len(mark[0]) - len(mark[1])


def _pointed(path: Path, texts: Sequence[Path]) -> Iterator[tuple[str, Label]]:
    sources = {text.name.partition(".")[0]: text for text in texts}
    loaded, lines = "", [""]
    for number, row in enumerate(read_text(path).splitlines()[1:], 2):
        try:
            source, line, start, end, tags = row.split("\t")
            if source != loaded:
                loaded, lines = source, read_lines(sources[source])
            text, span = lines[int(line) - 1], (int(start), int(end))
        except (ValueError, KeyError, IndexError) as error:
            raise InputError(
                f"{path}:{number}: expected source, line, start, end and tags for a --text file"
            ) from error
        yield text, Label(*span, _tags(tags, f"{path}:{number}"))
