"""What `analyze` returns: the source text, never changed, and layers of annotation with offsets into it."""

from dataclasses import asdict, dataclass
from typing import Any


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


@dataclass(frozen=True, slots=True)
class Alternative:
    """A reading that a span could have had."""

    spoken: str
    direction: str
    confidence: float


@dataclass(frozen=True, slots=True)
class Span:
    """A stretch of the source that is not said as written.

    `decided_by` is `rule` where there was one reading, `model` where the classifier chose among several, `default`
    where it had no context or no model and the first was taken, and `lexicon` for the user's own entries.
    """

    start: int
    end: int
    written: str
    spoken: str
    kind: str
    direction: str
    confidence: float
    decided_by: str
    alternatives: tuple[Alternative, ...]


@dataclass(frozen=True, slots=True)
class Unread:
    """Letters of a script with no Korean reading."""

    start: int
    end: int
    written: str


@dataclass(frozen=True, slots=True)
class Sound:
    """A rule of 표준 발음법 that fired, and the syllables that it concerns."""

    start: int
    end: int
    spoken: str
    pronounced: str
    rule: str
    article: str


@dataclass(frozen=True, slots=True)
class Phoneme:
    """A symbol for a voice, and the stretch of the source that it came from."""

    symbol: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Document:
    """Offsets count code points of `text`."""

    text: str
    spoken: str
    pronounced: str
    unread: tuple[Unread, ...]
    spans: tuple[Span, ...]
    morphemes: tuple[Morpheme, ...]
    entities: tuple[Entity, ...]
    sounds: tuple[Sound, ...]

    def to_dict(self) -> dict[str, Any]:
        """The document as `--to json` writes it."""
        return asdict(self)
