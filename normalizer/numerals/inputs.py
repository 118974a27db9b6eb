"""Turns a line into the classifier's input, the same way in training and in use."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from normalizer.document import Entity, Morpheme
from normalizer.spans import Site

if TYPE_CHECKING:
    from tokenizers import Tokenizer

REACH = 32
"""Tokens of context on each side of a site."""
WINDOW = 94
SPACE, ROLE, DIGITS, POS, ENTITY, DISTANCE = range(6)
"""A token's features: a space before it, its place in a site, the length of its number, its tag, its entity, and
how many tokens lie between it and the nearest site."""
FEATURES, FEATURE_VALUES = 6, 64
_NEAR = 8
_NUMBER = re.compile(r"[0-9]+")


@dataclass(frozen=True, slots=True)
class Window:
    """Tokens between two sentence edges, and where each site to be decided starts among them."""

    ids: list[int]
    features: list[list[int]]
    sites: dict[int, int]


@dataclass(frozen=True, slots=True)
class Featurizer:
    """`edges` are the tokens that open and close a window; `pos` and `entities` fix the numbering of those layers."""

    tokenizer: "Tokenizer"
    edges: Sequence[int]
    pos: Sequence[str]
    entities: Sequence[str]

    def windows(
        self, text: str, sites: Sequence[Site], morphemes: Sequence[Morpheme], entities: Sequence[Entity]
    ) -> Iterator[Window]:
        """Windows that cover every site. `Window.sites` is keyed by position in `sites`."""
        encoded = self.tokenizer.encode(text, add_special_tokens=False)
        tokens = [(i, s + text.startswith(" ", s), e) for i, (s, e) in zip(encoded.ids, encoded.offsets, strict=True)]
        tokens = [token for token in tokens if token[1] < token[2]] or [(self.edges[0], 0, len(text))]
        layers = self._by_character(text, sites, morphemes, entities)
        features = [[layer[start] for layer in layers] for _, start, _ in tokens]
        ends = [end for _, _, end in tokens]
        firsts = [min(bisect_right(ends, site.start), len(tokens) - 1) for site in sites]
        for first in firsts:
            features[first][ROLE] = 2
        _mark_distances(features)
        index, blank = 0, [0] * FEATURES
        while index < len(sites):
            start = max(0, firsts[index] - REACH)
            stop = len(sites) if len(tokens) <= start + WINDOW else bisect_right(firsts, start + WINDOW - REACH)
            end = min(start + WINDOW, firsts[stop - 1] + REACH + 1)
            yield Window(
                [self.edges[0], *(token[0] for token in tokens[start:end]), self.edges[1]],
                [blank, *features[start:end], blank],
                {i: firsts[i] - start + 1 for i in range(index, stop)},
            )
            index = stop

    def _by_character(
        self, text: str, sites: Sequence[Site], morphemes: Sequence[Morpheme], entities: Sequence[Entity]
    ) -> list[list[int]]:
        layers = [[0] * len(text) for _ in range(FEATURES)]
        layers[SPACE] = [1, *(1 if char == " " else 2 for char in text)]
        marks = [(ROLE, site.start, site.end, 1) for site in sites]
        marks += [(DIGITS, *m.span(), min(len(m[0]), 8)) for m in _NUMBER.finditer(text)]
        marks += [(POS, m.start, m.end, self.pos.index(m.pos) + 1) for m in reversed(morphemes) if m.pos in self.pos]
        marks += [
            (ENTITY, e.start, e.end, self.entities.index(e.label) + 1) for e in entities if e.label in self.entities
        ]
        for layer, start, end, value in marks:
            layers[layer][start:end] = [value] * (end - start)
        return layers


def _mark_distances(features: list[list[int]]) -> None:
    """Odd values count tokens after a site and even values tokens before one; the nearer site wins."""
    for direction, order in ((1, features), (2, features[::-1])):
        steps = _NEAR
        for token in order:
            steps = -1 if token[ROLE] else steps + 1
            if 0 <= steps < _NEAR and not 0 < token[DISTANCE] < 2 * steps + direction:
                token[DISTANCE] = 2 * steps + direction
