"""The interface: `Normalizer`, and functions that use one with the default options."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from normalizer.aligned import Aligned
from normalizer.document import Alternative, Document, Entity, Morpheme, Span, Unread
from normalizer.errors import InputError, UnreadError
from normalizer.lexicon import Lexicon
from normalizer.networks import Networks
from normalizer.pipeline import Line, Pipeline
from normalizer.render import render, unread_ranges
from normalizer.speech import Speech
from normalizer.tables import MODELS

Spacing = Literal["auto", "off", "full"]
Unknown = Literal["keep", "drop", "error"]
_LINE_BREAK = re.compile(r"(\r\n|\r|\n)")


class Normalizer:
    """Reads Korean text aloud. One instance may serve any number of threads.

    Args:
        lexicon: readings that win over everything else, such as `{"2NE1": "투애니원"}`.
        spacing: `"auto"` repairs run-on and broken text, `"full"` respaces everything, `"off"` changes nothing.
        models: a folder of your own trained models, or `None` for rules alone.
        unknown: whether letters with no Korean reading are kept, dropped, or raise `UnreadError`.
    """

    def __init__(
        self,
        *,
        lexicon: Mapping[str, str] | None = None,
        spacing: Spacing = "auto",
        models: str | os.PathLike[str] | None = MODELS,
        unknown: Unknown = "keep",
    ) -> None:
        for name, value, allowed in (("spacing", spacing, get_args(Spacing)), ("unknown", unknown, get_args(Unknown))):
            if value not in allowed:
                raise InputError(f"{name} must be one of {', '.join(allowed)}, not {value!r}")
        if not isinstance(lexicon, Mapping | None):
            raise InputError(f"lexicon must map written forms to readings, not be a {type(lexicon).__name__}")
        if models is None and spacing == "full":
            raise InputError("full spacing needs a model, so it cannot run on rules alone")
        networks = None if models is None else _shipped() if models == MODELS else Networks(Path(models))
        self._pipeline = Pipeline(networks, Lexicon(lexicon or {}), spacing)
        self._unknown = unknown

    def normalize(self, text: str) -> str:
        """What an announcer would say, in Hangul, with the line breaks of `text`."""
        return "".join(self._speak(self._pipeline.read(source)).text + ending for _, source, ending in _lines(text))

    def normalize_many(self, texts: Iterable[str]) -> list[str]:
        """`normalize` for each text, in order."""
        if isinstance(texts, str):
            raise TypeError("normalize_many takes several texts; call normalize for one")
        return [self.normalize(text) for text in texts]

    def respace(self, text: str) -> str:
        """The spacing stage alone: `text` with nothing but its spaces changed."""
        return "".join(self._pipeline.spaced(source) + ending for _, source, ending in _lines(text))

    def analyze(self, text: str) -> Document:
        """The spoken form, with every decision behind it and its place in `text`."""
        spoken: list[str] = []
        unread: list[Unread] = []
        spans: list[Span] = []
        morphemes: list[Morpheme] = []
        entities: list[Entity] = []
        for offset, source, ending in _lines(text):
            line = self._pipeline.read(source, annotate=True)
            spoken += self._speak(line).text, ending
            for found in unread_ranges(line.text.text, line.sites):
                start, end = _place(line, offset, *found)
                unread.append(Unread(start, end, text[start:end]))
            spans += self._spans(line, offset, text)
            morphemes += [Morpheme(*_place(line, offset, m.start, m.end), m.form, m.pos) for m in line.morphemes]
            entities += [Entity(*_place(line, offset, e.start, e.end), e.label) for e in line.entities]
        return Document(text, "".join(spoken), tuple(unread), tuple(spans), tuple(morphemes), tuple(entities))

    def speeches(self, text: str) -> Iterator[tuple[Speech, str]]:
        """Each line as it is spoken, and its line break."""
        for _, source, ending in _lines(text):
            line = self._pipeline.read(source)
            yield self._pipeline.speech(line, self._speak(line)), ending

    def _speak(self, line: Line) -> Aligned:
        if self._unknown == "error":
            for start, end in unread_ranges(line.text.text, line.sites):
                raise UnreadError(f"no Korean reading for {line.text.text[start:end][:40]!r}")
        readings = [site.readings[tag] for site, tag in zip(line.sites, line.choices(), strict=True)]
        return render(line.text, line.sites, readings, keep_unread=self._unknown == "keep")

    def _spans(self, line: Line, offset: int, text: str) -> Iterator[Span]:
        chooser = "model" if self._pipeline.networks else "default"
        for site, weights in zip(line.sites, line.weights, strict=True):
            ranked = sorted(weights, key=weights.__getitem__, reverse=True)
            best, *others = (Alternative(site.readings[tag].strip(), tag, round(weights[tag], 4)) for tag in ranked)
            start, end = _place(line, offset, site.start, site.end)
            decided_by = "lexicon" if site.kind == "lexicon" else chooser if others else "rule"
            yield Span(
                start,
                end,
                text[start:end],
                best.spoken,
                site.kind,
                best.direction,
                best.confidence,
                decided_by,
                (*others,),
            )


def normalize(text: str) -> str:
    """`Normalizer().normalize(text)`."""
    return _default().normalize(text)


def analyze(text: str) -> Document:
    """`Normalizer().analyze(text)`."""
    return _default().analyze(text)


@cache
def _shipped() -> Networks:
    return Networks(MODELS)


@cache
def _default() -> Normalizer:
    return Normalizer()


def _lines(text: str) -> Iterator[tuple[int, str, str]]:
    """Each line's offset, text and line break."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a str, not {type(text).__name__}")
    pieces, offset = [*_LINE_BREAK.split(text), ""], 0
    for source, ending in zip(pieces[::2], pieces[1::2], strict=True):
        yield offset, source, ending
        offset += len(source) + len(ending)


def _place(line: Line, offset: int, start: int, end: int) -> tuple[int, int]:
    start, end = line.text.source(start, end)
    return offset + start, offset + end
