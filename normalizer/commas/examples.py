"""Labelled sentences, and the commas in them that a classifier learns from."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from normalizer.commas.classifier import LISTING, SEPARATION
from normalizer.commas.segments import COMMA, Comma, find_commas
from normalizer.document import Morpheme
from normalizer.errors import InputError
from normalizer.training.corpus import read_lines

_MARK = re.compile(r"(?<=,)/([LS])")
_LOOKAHEAD = re.compile(r"(\s*\S+){0,2}")


class Labelled(NamedTuple):
    """A text and the usage of the comma at each offset."""

    text: str
    usages: dict[int, str]


class Example(NamedTuple):
    comma: Comma
    usage: str


def read_marked(path: Path) -> list[Labelled]:
    """One text a line, with each comma written `,/L` or `,/S`. A line that starts with `#` is a comment."""
    sentences = []
    for number, line in enumerate(read_lines(path), 1):
        if line.strip() and not line.startswith("#"):
            marks = enumerate(_MARK.finditer(line))
            usages = {mark.start() - 1 - 2 * at: LISTING if mark[1] == "L" else SEPARATION for at, mark in marks}
            text = _MARK.sub("", line)
            if list(usages) != [match.start() for match in COMMA.finditer(text)]:
                raise InputError(f"{path}, line {number}: write each comma but a thousands separator as ,/L or ,/S")
            sentences.append(Labelled(text, usages))
    return sentences


def examples(sentence: Labelled, morphemes: Sequence[Morpheme]) -> Iterator[Example]:
    for comma in find_commas(sentence.text, morphemes):
        if comma.offset in sentence.usages:
            yield Example(comma, sentence.usages[comma.offset])


def streamed(sentence: Labelled) -> Iterator[Labelled]:
    """Each comma as a stream sees it: with two words after it and no more."""
    for offset, usage in sentence.usages.items():
        if known := _LOOKAHEAD.match(sentence.text, offset + 1):
            yield Labelled(sentence.text[: known.end()], {offset: usage})
