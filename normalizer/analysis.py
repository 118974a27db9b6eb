"""Gathers the layers of each line into one document, with offsets into the source."""

import re
from collections.abc import Iterator

from normalizer.aligned import Aligned
from normalizer.document import Alternative, Document, Entity, Morpheme, Phoneme, Sound, Span, Unread
from normalizer.pipeline import Line, Pipeline
from normalizer.pronunciation import Alphabet, phonemes
from normalizer.render import unread_ranges

_LINE_BREAK = re.compile(r"(\r\n|\r|\n)")


def lines_of(text: str) -> Iterator[tuple[int, str, str]]:
    """Each line's offset, text and line break."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a str, not {type(text).__name__}")
    pieces, offset = [*_LINE_BREAK.split(text), ""], 0
    for source, ending in zip(pieces[::2], pieces[1::2], strict=True):
        yield offset, source, ending
        offset += len(source) + len(ending)


def document_of(pipeline: Pipeline, text: str) -> Document:
    spoken_lines: list[str] = []
    pronounced_lines: list[str] = []
    unread: list[Unread] = []
    spans: list[Span] = []
    morphemes: list[Morpheme] = []
    entities: list[Entity] = []
    sounds: list[Sound] = []
    for offset, source, ending in lines_of(text):
        line = pipeline.read(source, annotate=True)
        spoken = pipeline.speak(line)
        pronounced = pipeline.pronounce(line, spoken)
        spoken_lines += spoken.text, ending
        pronounced_lines += pronounced.text, ending
        for found in unread_ranges(line.text.text, line.sites):
            start, end = _place(line.text, offset, *found)
            unread.append(Unread(start, end, text[start:end]))
        spans += _spans(line, offset, text)
        morphemes += [Morpheme(*_place(line.text, offset, m.start, m.end), m.form, m.pos) for m in line.morphemes]
        entities += [Entity(*_place(line.text, offset, e.start, e.end), e.label) for e in line.entities]
        for change in pronounced.changes:
            before, after = (form.text[change.start : change.end] for form in (spoken, pronounced))
            place = _place(spoken, offset, change.start, change.end)
            sounds.append(Sound(*place, before, after, change.rule, change.article))
    said = "".join(spoken_lines), "".join(pronounced_lines)
    return Document(text, *said, tuple(unread), tuple(spans), tuple(morphemes), tuple(entities), tuple(sounds))


def phonemes_of(pipeline: Pipeline, text: str, alphabet: Alphabet) -> Iterator[Phoneme]:
    for offset, source, ending in lines_of(text):
        line = pipeline.read(source)
        spoken = pipeline.speak(line)
        pronounced = pipeline.pronounce(line, spoken).text
        end = offset + len(source)
        for symbol, at in phonemes(pronounced, alphabet):
            # g2pk may add or drop a syllable, and then only the line is known.
            place = _place(spoken, offset, at, at + 1) if len(pronounced) == len(spoken.text) else (offset, end)
            yield Phoneme(symbol, *place)
        if ending:
            yield Phoneme(" ", end, end + len(ending))


def _spans(line: Line, offset: int, text: str) -> Iterator[Span]:
    chooser = "model" if line.classified else "default"
    for site, weights in zip(line.sites, line.weights, strict=True):
        ranked = sorted(weights, key=weights.__getitem__, reverse=True)
        best, *others = (Alternative(site.readings[tag].strip(), tag, round(weights[tag], 4)) for tag in ranked)
        start, end = _place(line.text, offset, site.start, site.end)
        decided_by = "lexicon" if site.kind == "lexicon" else chooser if others else "rule"
        reading = (best.spoken, site.kind, best.direction, best.confidence)
        yield Span(start, end, text[start:end], *reading, decided_by, tuple(others))


def _place(text: Aligned, offset: int, start: int, end: int) -> tuple[int, int]:
    start, end = text.source(start, end)
    return offset + start, offset + end
