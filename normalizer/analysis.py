"""Gathers the sentences of a text into one result, with offsets into the source."""

from collections.abc import Iterable, Iterator

from normalizer.document import Alternative, Comma, Document, Entity, Morpheme, Phoneme, Sound, Span, Stretch, Unread
from normalizer.passage import Utterance
from normalizer.pauses import usages
from normalizer.pipeline import Pipeline
from normalizer.pronunciation import Alphabet, phonemes
from normalizer.render import unread_ranges


def spoken_of(utterances: Iterable[Utterance]) -> str:
    return "".join([utterance.joined(utterance.spoken.text) for utterance in utterances])


def pronounced_of(pipeline: Pipeline, utterances: Iterable[Utterance]) -> str:
    return "".join([each.joined(pipeline.pronounce(each.line, each.spoken).text) for each in utterances])


def document_of(pipeline: Pipeline, text: str, utterances: Iterable[Utterance]) -> Document:
    said: list[str] = []
    sounded: list[str] = []
    unread: list[Unread] = []
    spans: list[Span] = []
    morphemes: list[Morpheme] = []
    entities: list[Entity] = []
    commas: list[Comma] = []
    sounds: list[Sound] = []
    alignment: list[Stretch] = []
    length = 0
    for utterance in utterances:
        line, spoken, place = utterance.line, utterance.spoken, utterance.place
        if pipeline.networks:
            line.morphemes, line.entities = pipeline.networks.layers(line.text.text)
        pronounced = pipeline.pronounce(line, spoken)
        said.append(utterance.joined(spoken.text))
        sounded.append(utterance.joined(pronounced.text))
        alignment += _alignment(utterance, text, length + len(utterance.lead))
        length += len(said[-1])
        for found in unread_ranges(line.text.text, line.sites):
            start, end = place(line.text, *found)
            unread.append(Unread(start, end, text[start:end]))
        spans += spans_of(utterance, text)
        morphemes += [Morpheme(*place(line.text, m.start, m.end), m.form, m.pos) for m in line.morphemes]
        entities += [Entity(*place(line.text, e.start, e.end), e.label) for e in line.entities]
        written = ((place(line.text, at, at + 1)[0], usage) for at, usage in usages(pipeline, line).items())
        commas += [Comma(at, usage) for at, usage in written if text[at : at + 1] != "<"]  # not those for a <break>
        for change in pronounced.changes:
            before, after = (form.text[change.start : change.end] for form in (spoken, pronounced))
            sounds.append(Sound(*place(spoken, change.start, change.end), before, after, change.rule, change.article))
    layers = tuple(unread), tuple(spans), tuple(morphemes), tuple(entities), tuple(sounds)
    return Document(text, "".join(said), "".join(sounded), *layers, tuple(commas), tuple(alignment))


def phonemes_of(pipeline: Pipeline, utterances: Iterable[Utterance], alphabet: Alphabet) -> Iterator[Phoneme]:
    for utterance in utterances:
        source, spoken = utterance.line.source, utterance.spoken
        pronounced = pipeline.pronounce(utterance.line, spoken).text
        if utterance.lead:
            yield Phoneme(" ", *utterance.place(source, -1, 0))
        for symbol, at in phonemes(pronounced, alphabet):
            # g2pk may add or drop a syllable, and then only the sentence is known.
            known = (spoken, at, at + 1) if len(pronounced) == len(spoken.text) else (source, 0, len(source.text))
            yield Phoneme(symbol, *utterance.place(*known))
        if utterance.ending:
            yield Phoneme(" ", *utterance.place(source, len(source.text), len(source.text + utterance.ending)))


def spans_of(utterance: Utterance, text: str) -> Iterator[Span]:
    line = utterance.line
    chooser = "model" if line.classified else "default"
    for site, weights in zip(line.sites, line.weights, strict=True):
        ranked = sorted(weights, key=weights.__getitem__, reverse=True)
        best, *others = (Alternative(site.readings[tag].strip(), tag, round(weights[tag], 4)) for tag in ranked)
        start, end = utterance.place(line.text, site.start, site.end)
        decided_by = chooser if others else {"lexicon": "lexicon", "marked": "markup"}.get(site.kind, "rule")
        reading = (best.spoken, site.kind, best.direction, best.confidence)
        yield Span(start, end, text[start:end], *reading, decided_by, tuple(others))


def _alignment(utterance: Utterance, text: str, offset: int) -> list[Stretch]:
    """Stretches that cover all of `spoken` but some of its spaces. It starts at `offset` of the output."""
    stretches: list[Stretch] = []
    for at, char in enumerate(utterance.spoken.text):
        start, end = utterance.place(utterance.spoken, at, at + 1)
        copied, at = text[start:end] == char, at + offset
        if char == " " and not copied:
            continue
        if stretches:
            last = stretches[-1]
            goes_on = (last.end, last.spoken_end) == (start, at) if copied else (last.start, last.end) == (start, end)
            if goes_on and last.copied == copied:
                stretches[-1] = Stretch(last.start, end, last.spoken_start, at + 1, copied)
                continue
        stretches.append(Stretch(start, max(start, end), at, at + 1, copied))
    return stretches
