"""Asks the tagger about some words of a line, and shows it no more of the line than they need."""

from collections.abc import Iterator, Sequence

from normalizer.pronunciation.words import Tagged, Word
from normalizer.speech import Speech


def tags_of(
    speech: Speech, words: Sequence[Word], chosen: Sequence[int], context: int
) -> Iterator[tuple[Word, Tagged]]:
    """The word at each of the `chosen` indices, which are in order, with the morphemes that start in it."""
    if not chosen or not speech.tag:
        return
    morphemes = iter(speech.tag(_stretches(words, chosen, context, len(speech.text))))
    m = next(morphemes, None)
    for at in chosen:
        start, end = words[at].start, words[at].end
        tagged: Tagged = ()
        while m is not None and m.start < end:
            if start <= m.start:
                tagged += ((m.start - start, m.end - start, m.form, m.pos),)
            m = next(morphemes, None)
        yield words[at], tagged


def _stretches(words: Sequence[Word], chosen: Sequence[int], context: int, length: int) -> list[tuple[int, int]]:
    """Each runs up to the next word, so that it keeps its punctuation."""
    stretches: list[tuple[int, int]] = []
    for at in chosen:
        start = words[at - context].start if at > context else 0
        end = words[at + context + 1].start if at + context + 1 < len(words) else length
        if stretches and start <= stretches[-1][1]:
            start = stretches.pop()[0]
        stretches.append((start, end))
    return stretches
