"""What `analyze` returns: the source text, never changed, and layers of annotation with offsets into it."""

from bisect import bisect_left, bisect_right
from dataclasses import asdict, dataclass
from typing import Any

from normalizer.errors import InputError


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
class Comma:
    """`usage` is `listing` between the items of a list, and otherwise `separation`."""

    start: int
    usage: str


@dataclass(frozen=True, slots=True)
class Stretch:
    """A range of the source and the range of the spoken form that it became, letter for letter if `copied`."""

    start: int
    end: int
    spoken_start: int
    spoken_end: int
    copied: bool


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
    where it had no context or no model and the first was taken, `lexicon` for the user's own entries, and `markup` for
    SSML's `say-as`.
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
    commas: tuple[Comma, ...]
    alignment: tuple[Stretch, ...]

    def source(self, start: int, end: int) -> tuple[int, int]:
        """The range of `text` that `spoken[start:end]` came from. Part of a span's reading gives the whole span."""
        if not 0 <= start <= end <= len(self.spoken):
            raise InputError(f"{start} to {end} is no range of the {len(self.spoken)} spoken characters")
        stretches = self.alignment
        first = bisect_right(stretches, start, key=lambda stretch: stretch.spoken_end)
        last = bisect_left(stretches, end, key=lambda stretch: stretch.spoken_start) - 1
        if first > last:  # nothing but white space, so the gap between its neighbours
            before = stretches[last].end if last >= 0 else 0
            return before, max(before, stretches[first].start if first < len(stretches) else len(self.text))
        opening, closing = stretches[first], stretches[last]
        return (
            opening.start + max(0, start - opening.spoken_start) * opening.copied,
            closing.end - max(0, closing.spoken_end - end) * closing.copied,
        )

    def to_dict(self) -> dict[str, Any]:
        """The document as `--to json` writes it."""
        return asdict(self)
