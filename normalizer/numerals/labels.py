"""Reads labelled sentences. `data/README.md` gives the formats."""

import logging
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
log = logging.getLogger(__name__)
HEADER = "source\tline\tstart\tend\ttags"
_MARK = re.compile(r"\{([^{}]+)=([^{}=]*)\}")
_BROKEN_MARK = re.compile(r"\{\d[^ ]*|[^ ]*=[a-z|]+\}")


@dataclass(frozen=True, slots=True)
class Label:
    start: int
    end: int
    tags: frozenset[str]
    shares: tuple[tuple[str, float], ...] = ()
    """The teacher's probability for each tag."""


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    labels: tuple[Label, ...]

    @property
    def by_teacher(self) -> bool:
        return any(label.shares for label in self.labels)


def read_labelled(paths: Iterable[Path], texts: Sequence[Path]) -> list[Sentence]:
    """Marked sentences, and `.tsv` labels that point into the `texts`.

    A sentence given twice counts once. Labels that contradict each other are logged, and either then counts as right.
    """
    labels: defaultdict[str, dict[tuple[int, int], tuple[str, Label]]] = defaultdict(dict)
    for path in paths:
        for where, text, label in _pointed(path, texts) if path.suffix == ".tsv" else _marked(path):
            first, earlier = labels[text].setdefault((label.start, label.end), (where, label))
            if label.shares or earlier.shares:  # the teacher yields to any other label
                label = earlier if label.shares else label
            elif shared := earlier.tags & label.tags:
                label = Label(label.start, label.end, shared)
            else:
                log.warning("%s conflicts with %s on %s", where, first, text[label.start : label.end])
                label = Label(label.start, label.end, earlier.tags | label.tags)
            labels[text][label.start, label.end] = first, label
    return [Sentence(text, tuple(label for _, (_, label) in sorted(of.items()))) for text, of in labels.items()]


def read_written(paths: Iterable[Path]) -> list[Sentence]:
    """The sentences that may be copied: not those that labels only point to in a corpus, and not the teacher's."""
    marked = read_labelled([path for path in paths if path.suffix != ".tsv"], [])
    return [sentence for sentence in marked if not sentence.by_teacher]


def source_name(text: Path) -> str:
    return text.name.partition(".")[0]


def _label(start: int, end: int, written: str, where: str) -> Label:
    parts = [part.partition(":") for part in written.replace(" ", "").lower().split("|")]
    tags = frozenset(tag for tag, _, _ in parts)
    if unknown := tags.difference(TAGS):
        raise InputError(f"{where}: unknown tag {min(unknown)!r}; the tags are {', '.join(TAGS[2:])} and word")
    if not any(colon for _, colon, _ in parts):
        return Label(start, end, tags)
    if not all(re.fullmatch(r"0\.\d*[1-9]\d*|1(?:\.0+)?", share) for _, _, share in parts):
        raise InputError(f"{where}: probabilities are written like native:0.8|sino:0.2")
    return Label(start, end, tags, tuple((tag, float(share)) for tag, _, share in parts))


def _marked(path: Path) -> Iterator[tuple[str, str, Label]]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.startswith("# "):
            continue
        text, removed = _MARK.sub(r"\1", line), 0
        if broken := _BROKEN_MARK.search(text):
            raise InputError(f"{path}:{number}: {broken[0]!r} is no mark; write one like {{3=native}}")
        for mark in _MARK.finditer(line):
            start, where = mark.start() - removed, f"{path}:{number}"
            yield where, text, _label(start, start + len(mark[1]), mark[2], where)
            removed += len(mark[0]) - len(mark[1])


def _pointed(path: Path, texts: Sequence[Path]) -> Iterator[tuple[str, str, Label]]:
    sources = {source_name(text): text for text in texts}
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
        yield f"{path}:{number}", text, _label(*span, tags, f"{path}:{number}")
