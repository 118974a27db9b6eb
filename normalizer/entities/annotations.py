"""Reads KLUE-NER files, and lists their names in a gazetteer."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from normalizer.document import Entity
from normalizer.entities.features import GRADES, LONGEST
from normalizer.entities.notation import LABELS
from normalizer.errors import InputError
from normalizer.ngrams import Table, ngram_keys
from normalizer.syllables import Array, letters
from normalizer.training.corpus import read_blocks

_TAGS = {"O", *(f"{mark}-{label}" for mark in "BI" for label in LABELS)}


class Annotated(NamedTuple):
    text: str
    entities: list[Entity]


def read_annotated(path: Path) -> list[Annotated]:
    """A row is one character, a tab, and its BIO tag. A blank line ends the sentence."""
    sentences = []
    for block in read_blocks(path):
        entities: list[Entity] = []
        for at, (number, cells) in enumerate(block):
            if len(cells) != 2 or len(cells[0]) != 1 or cells[1] not in _TAGS:
                raise InputError(f"{path}, line {number}: expected one character, a tab, and O or a tag such as B-PS")
            mark, _, label = cells[1].partition("-")
            goes_on = mark == "I" and entities and (entities[-1].end, entities[-1].label) == (at, label)
            if label:
                entities.append(Entity(entities.pop().start if goes_on else at, at + 1, label))
        sentences.append(Annotated("".join(cells[0] for _, cells in block), entities))
    return sentences


def build_gazetteer(sentences: Sequence[Annotated], names: Iterable[str]) -> Table:
    """Each entity's spelling, with its usual label and a grade for how often that spelling has it; then `names`."""
    votes: defaultdict[int, Counter[str]] = defaultdict(Counter)
    spellings = [(text[entity.start : entity.end], entity.label) for text, entities in sentences for entity in entities]
    for key, (_, label) in zip(_keys([spelling for spelling, _ in spellings]).tolist(), spellings, strict=True):
        votes[key][label] += 1
    everywhere = np.sort(ngram_keys(letters(" ".join(text for text, _ in sentences)).codes, LONGEST), axis=None)
    entries = dict.fromkeys(_keys(list(names)).tolist(), 1 + GRADES * len(LABELS))
    known = np.array(list(votes), np.uint32)
    uses = everywhere.searchsorted(known, "right") - everywhere.searchsorted(known)
    for (key, counts), total in zip(votes.items(), uses.tolist(), strict=True):
        [(label, count)] = counts.most_common(1)
        entries[key] = 1 + GRADES * LABELS.index(label) + sum(count / (total + 1) > bar for bar in (0.25, 0.6))
    entries.pop(0, None)
    return Table(np.array(sorted(entries)), np.array([entries[key] for key in sorted(entries)]))


def _keys(spellings: Sequence[str]) -> Array:
    """The key of each spelling without its spaces; 0 for those too short or too long to look up."""
    lengths = np.array([len("".join(spelling.split())) for spelling in spellings], int)
    fits = (lengths > 1) & (lengths <= LONGEST)
    keys = np.zeros(len(spellings), np.uint32)
    keys[fits] = ngram_keys(letters("".join(spellings)).codes, LONGEST)[
        lengths[fits] - 1, (np.cumsum(lengths) - lengths)[fits]
    ]
    return keys
