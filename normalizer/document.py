"""What `analyze` returns: the source text, never changed, and layers of annotation with offsets into it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Morpheme:
    """A restored morpheme with its Sejong tag. Morphemes that share a syllable (불렀 → 부르+었) overlap."""

    start: int
    end: int
    form: str
    pos: str


@dataclass(frozen=True, slots=True)
class Entity:
    """A name or a quantity. `label` is PS, LC, OG, DT, TI or QT."""

    start: int
    end: int
    label: str
