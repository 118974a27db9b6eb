"""Finds the numbers in plain text that a classifier is least sure of."""

import random
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from normalizer.numerals.classifier import Classifier
from normalizer.numerals.examples import read_by_rule
from normalizer.numerals.labels import Sentence, source_name
from normalizer.training.corpus import read_lines

PER_FILE = 16_000
"""The most lines drawn from one file, so that the largest sources do not drown everyday language."""
_DIGIT = re.compile("[0-9]")


@dataclass(frozen=True, slots=True, order=True)
class Doubt:
    """A site, by its number among those that the rules find in a line."""

    confidence: float
    source: str
    line: int
    text: str
    site: int


def doubts(classifier: Classifier, texts: Sequence[Path], labelled: Collection[str]) -> list[Doubt]:
    """The open sites of lines that are not `labelled`, the least certain first."""
    return sorted(doubt for path in texts for doubt in _in_file(classifier, path, labelled))


def _in_file(classifier: Classifier, path: Path, labelled: Collection[str]) -> Iterator[Doubt]:
    numbers = {text: number for number, text in enumerate(read_lines(path), 1) if _DIGIT.search(text)}
    fresh = [text for text in numbers if text not in labelled]
    for text in random.Random(0).sample(fresh, min(PER_FILE, len(fresh))):
        line = read_by_rule(Sentence(text, ()))
        if asked := [at for at, site in enumerate(line.sites) if len(site.readings) > 1]:
            weighed = classifier.weigh(line.text.text, [line.sites[at] for at in asked], (), ())
            for at, weights in zip(asked, weighed, strict=True):
                yield Doubt(max(weights.values()), source_name(path), numbers[text], text, at)
