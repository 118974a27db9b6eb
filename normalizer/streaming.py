"""Turns text that arrives in chunks into speakable pieces, each as soon as nothing to come can change it."""

import re
from collections.abc import AsyncGenerator, AsyncIterator, Generator, Iterator

from normalizer import phrasing
from normalizer.errors import InputError
from normalizer.passage import Passage, Utterance
from normalizer.patterns import lazy
from normalizer.pauses import spoken_commas
from normalizer.pipeline import Pipeline
from normalizer.segments import LONG, is_open
from normalizer.spans import Site

# A comma's usage is judged once two more words have come.
_CLAUSE_END = lazy(r"(?<=[가-힣]{2}),(?= +[^ ]+ +[^ ]+ )")
_EMPHASIS = lazy(r"(?<![*_])[*_](?![*_ ])")
_REACH = 12
"""Neither a span rule nor the classifier's shortcut looks further than this past its span."""


class Stream:
    """The state of one stream. It holds text and nothing else, so dropping it leaves nothing behind."""

    def __init__(self, pipeline: Pipeline, max_chars: int | None, passage: Passage | None = None) -> None:
        if max_chars is not None and (type(max_chars) is not int or max_chars < 2):
            raise InputError(f"max_chars must be a whole number above 1, not {max_chars!r}")
        self._pipeline, self._max_chars, self._passage = pipeline, max_chars, passage or Passage(pipeline)
        self._released = self._judged = 0  # how much of the waiting sentence is spoken, and is looked at for clauses
        self._blank = ""  # line breaks that wait for the next words, since a voice can do nothing with them alone

    def add(self, chunk: str) -> bool:
        """Take a chunk, and say whether `pieces` may have something to give."""
        if not isinstance(chunk, str):
            raise TypeError(f"a chunk must be a str, not {type(chunk).__name__}")
        return self._passage.add(chunk) or self._clause_end() is not None

    def pieces(self, final: bool) -> Iterator[str]:
        for utterance in self._passage.utterances(final):
            yield from self._cut(utterance, len(utterance.spoken.text))
            self._released = self._judged = 0
        if final and self._blank:
            yield self._blank
        while not final and (comma := self._clause_end()):
            self._judged = comma.end()
            yield from self._clause(comma.string[: comma.string.rindex(" ")], comma.end())

    def _clause_end(self) -> re.Match[str] | None:
        """The next comma to judge. Past half of `LONG`, the sentence may yet be cut before it."""
        start = max(self._judged, self._released + phrasing.SHORTEST_CLAUSE - 1)
        comma = _CLAUSE_END.search(self._passage.waiting, start) if self._pipeline.networks else None
        return comma if comma and comma.end() < LONG // 2 and self._pipeline.spacing != "full" else None

    def _clause(self, begun: str, end: int) -> Iterator[str]:
        """The sentence up to a comma, if that separates clauses and no reading before it waits on what follows."""
        if is_open(begun, end, self._passage.holds) or _EMPHASIS.search(begun, 0, end):
            return
        if not self._pipeline.spaced(begun).startswith(begun[:end]):  # what follows decides when it is repaired
            return
        utterance = self._passage.utterance(begun)
        line = utterance.line
        at = line.text.follow(line.source, end - 1, end)[0]
        if not all(self._is_final(line.text.text, site) for site in line.sites if site.start <= at):
            return
        stop = utterance.spoken.follow(line.source, end - 1, end)[1]
        if spoken_commas(self._pipeline, utterance).get(stop) == "separation":
            yield from self._cut(utterance, stop)
            self._released = end

    def _is_final(self, text: str, site: Site) -> bool:
        networks = self._pipeline.networks
        settled = len(site.readings) == 1 or (networks and networks.classifier.obvious(text, site))
        return bool(settled) and site.end + _REACH <= len(text)

    def _cut(self, utterance: Utterance, end: int) -> Iterator[str]:
        """The pieces from what is already spoken up to `end`. The space or line break between two counts too."""
        text, lead, start = utterance.spoken.text, self._blank + utterance.lead, 0
        if self._released:
            lead, start = "", utterance.spoken.follow(utterance.line.source, self._released - 1, self._released)[1]
        if len(lead) > (self._max_chars or LONG) // 2:
            yield lead
            lead = ""
        limit = self._max_chars and self._max_chars - len(lead)
        for stop in phrasing.cuts(self._pipeline, utterance, start, end, limit) if start < end else ():
            yield lead + text[start:stop]
            lead, start = "", stop
        self._blank = lead + utterance.ending


def stream(state: Stream, source: Iterator[str]) -> Iterator[str]:
    try:
        for chunk in source:
            if state.add(chunk):
                yield from state.pieces(final=False)
        yield from state.pieces(final=True)
    finally:
        if isinstance(source, Generator):
            source.close()


async def astream(state: Stream, source: AsyncIterator[str]) -> AsyncIterator[str]:
    """Reads a sentence at a time on a worker thread, so that the event loop keeps turning."""
    from asyncio import to_thread  # slow to import, and already there when this runs

    final = False
    try:
        while not final:
            try:
                due = state.add(await anext(source))
            except StopAsyncIteration:
                due = final = True
            pieces = state.pieces(final)
            while due and (piece := await to_thread(next, pieces, "")):
                yield piece
    finally:
        if isinstance(source, AsyncGenerator):
            await source.aclose()
