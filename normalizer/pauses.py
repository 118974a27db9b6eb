"""Tells the commas of a list from those between clauses, and writes both as SSML pauses."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from html import escape

from normalizer.passage import Utterance
from normalizer.pipeline import Line, Pipeline


def usages(pipeline: Pipeline, line: Line) -> dict[int, str]:
    """`listing` or `separation` for each comma of `line.text`. Rules alone know neither."""
    if not pipeline.networks or "," not in line.text.text:
        return {}
    line.morphemes = line.morphemes or pipeline.networks.tagger.morphemes(line.text.text)
    return pipeline.networks.commas.usages(line.text.text, line.morphemes)


def spoken_commas(pipeline: Pipeline, utterance: Utterance) -> dict[int, str]:
    """The usage of each written comma that is still spoken outside a span, by the offset after it in `spoken`."""
    line, spoken = utterance.line, utterance.spoken
    places = ((spoken.follow(line.text, at, at + 1), usage) for at, usage in usages(pipeline, line).items())
    return {end: usage for (start, end), usage in places if spoken.text[start:end] == ","}


def ssml_of(pipeline: Pipeline, utterances: Iterable[Utterance]) -> str:
    lengths = {"listing": pipeline.style.list_pause, "separation": pipeline.style.clause_pause}
    parts, unstopped = ["<speak>"], False
    for utterance in utterances:
        text, asked = utterance.spoken.text, list(_asked_breaks(utterance))
        commas = spoken_commas(pipeline, utterance).items()
        found = [(at, f'time="{lengths[usage]}ms"') for at, usage in commas if lengths[usage] and at < len(text)]
        if text and unstopped and lengths["separation"]:  # a heading, a list item or a table row came before
            found.append((0, f'time="{lengths["separation"]}ms"'))
        unstopped = bool(utterance.ending) and text[-1] not in ".?!…" if text else unstopped
        said, done = "", 0
        for at, length in sorted(asked + [pause for pause in found if pause[0] not in dict(asked)], key=lambda p: p[0]):
            said += f"{escape(text[done:at])}<break {length}/>"
            done = at
        parts.append(utterance.joined(said + escape(text[done:])))
    return "".join([*parts, "</speak>"])


def _asked_breaks(utterance: Utterance) -> Iterator[tuple[int, str]]:
    """The `<break>` elements of the input, each by its offset in `spoken`."""
    breaks, source = utterance.script.breaks if utterance.script else [], utterance.line.source
    first, last = (bisect_left(breaks, (utterance.start + at,)) for at in (0, len(source.text)))
    for at, length in breaks[first:last]:
        kept = (utterance.spoken.follow(source, end - 1, end) for end in range(at - utterance.start + 1, 0, -1))
        yield next((end for start, end in kept if start < end), 0), length
