"""A line as it is spoken, with what the earlier stages know about it. This is what gets pronounced."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from normalizer.document import Morpheme

Tag = Callable[[Sequence[tuple[int, int]]], Sequence[Morpheme]]
"""Gives the morphemes of some stretches of a line, which are in order and do not overlap."""


@dataclass(frozen=True, slots=True)
class Spelled:
    """Words that the renderer wrote, with the kind and direction of the span that they came from."""

    start: int
    end: int
    kind: str
    direction: str


@dataclass(frozen=True, slots=True)
class Speech:
    """Offsets point into `text`. There is no `tag` on rules alone."""

    text: str
    spelled: tuple[Spelled, ...] = ()
    tag: Tag | None = None


def tag_together(
    tagger: Callable[[str], Sequence[Morpheme]], text: str, stretches: Sequence[tuple[int, int]]
) -> list[Morpheme]:
    """The morphemes of the stretches from one call of the tagger, since a call costs as much as many syllables."""
    joined = " ".join(text[start:end] for start, end in stretches)
    offsets = [at for start, end in stretches for at in range(start, end + 1)]
    return [Morpheme(offsets[m.start], offsets[m.end], m.form, m.pos) for m in tagger(joined)]
