"""Takes a whole text through the pipeline, a sentence at a time."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace

from normalizer.aligned import Aligned
from normalizer.errors import InputError
from normalizer.pipeline import Line, Pipeline
from normalizer.segments import Holds, first_sentence
from normalizer.spans import Site
from normalizer.ssml import Script

MAX_CHARACTERS = 10_000_000
"""The longest text for one call. A stream or a file may be of any length."""
_CONTEXT = 48
_CLOSING_MARKS = ".,?!…"


@dataclass(slots=True)
class Utterance:
    """A sentence as it is read and spoken. The output is `lead`, `spoken.text` and `ending` of each in turn."""

    start: int
    line: Line
    spoken: Aligned
    lead: str
    ending: str
    script: Script | None

    def joined(self, said: str) -> str:
        return self.lead + said + self.ending

    def place(self, text: Aligned, start: int, end: int) -> tuple[int, int]:
        """The range of the caller's text that a range of `line.text` or of `spoken` came from."""
        start, end = text.source(start, end)
        start, end = self.start + start, self.start + end
        return self.script.text.source(start, end) if self.script else (start, end)


def check_text(text: str) -> None:
    if not isinstance(text, str):
        raise TypeError(f"text must be a str, not {type(text).__name__}")
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"the text has {len(text):,} characters, and one call takes {MAX_CHARACTERS:,}: stream it")


class Passage:
    """Text that may still be arriving, and what its next sentence needs to know of the earlier ones."""

    __slots__ = ("_at", "_before", "_lead", "_pipeline", "_script", "_text", "holds")

    def __init__(self, pipeline: Pipeline, text: str = "", script: Script | None = None) -> None:
        self._pipeline, self._script, self._text = pipeline, script, text
        self._at = 0
        self._before = self._lead = ""
        simple = not (script or pipeline.lexicon.entries or pipeline.style.brackets == "skip")
        self.holds: Holds | None = None if simple else self._holds

    @property
    def waiting(self) -> str:
        """The text that has not been read yet."""
        return self._text[self._at :]

    def add(self, chunk: str) -> bool:
        """Take more text, and say whether a sentence is complete. Offsets count from `waiting` after this."""
        self._text, self._at = self.waiting + chunk, 0
        return first_sentence(self._text, 0, False, self.holds) is not None

    def sentences(self, final: bool = True) -> Iterator[tuple[int, str, str]]:
        """The offset, text and gap of each complete sentence."""
        while self._at < len(self._text) and (cut := first_sentence(self._text, self._at, final, self.holds)):
            start, (end, gap) = self._at, cut
            self._at = end + len(gap)
            yield start, self._text[start:end], gap

    def utterances(self, final: bool = True) -> Iterator[Utterance]:
        for start, source, gap in self.sentences(final):
            utterance = self.utterance(source, start)
            if gap and gap in "\r\n":
                utterance.ending, self._before, self._lead = gap, "", ""
            elif self._at < len(self._text) or not final:
                gap = gap and " "
                self._before = _tail(self._before + utterance.line.text.text + gap)
                self._lead = gap if utterance.spoken.text else self._lead
            yield utterance

    def utterance(self, source: str, start: int = 0) -> Utterance:
        """`source` as the next sentence."""
        line, spoken = self._pipeline.say(source, self._before, self._marked(start, start + len(source)))
        lead = "" if spoken.text[:1] in _CLOSING_MARKS else self._lead
        return Utterance(start, line, spoken, lead, "", self._script)

    def _marked(self, start: int, end: int) -> list[Site]:
        if not self._script:
            return []
        sites = self._script.sites
        first, last = (bisect_left(sites, at, key=_start) for at in (start, end))
        return [replace(s, start=s.start - start, end=s.end - start) for s in sites[first:last] if s.end <= end]

    def _holds(self, sentence: str, at: int) -> bool:
        sites = self._script.sites if self._script else []
        begun = bisect_left(sites, self._at + at, key=_start)
        if begun and self._at + at < sites[begun - 1].end:
            return True
        return self._pipeline.lexicon.holds(sentence, at) or self._pipeline.style.holds(sentence, at)


def _start(site: Site) -> int:
    return site.start


def _tail(text: str) -> str:
    """The last few whole words."""
    return text if len(text) <= _CONTEXT else text[-_CONTEXT:].partition(" ")[2]
