"""A line as it is spoken, with what the earlier stages know about it. This is what gets pronounced."""

from dataclasses import dataclass

from normalizer.document import Morpheme


@dataclass(frozen=True, slots=True)
class Spelled:
    """Words that the renderer wrote, with the kind and direction of the span that they came from."""

    start: int
    end: int
    kind: str
    direction: str


@dataclass(frozen=True, slots=True)
class Speech:
    """Offsets point into `text`. There are no morphemes on rules alone."""

    text: str
    spelled: tuple[Spelled, ...]
    morphemes: tuple[Morpheme, ...]
