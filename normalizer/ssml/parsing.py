"""Turns SSML into plain text, the readings that it fixes and the pauses that it asks for."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NoReturn
from xml.parsers import expat

from normalizer.aligned import Aligned, Edit
from normalizer.cleaning.characters import fold_characters
from normalizer.errors import InputError
from normalizer.lexicon import SPEAKABLE
from normalizer.patterns import lazy
from normalizer.spans import Site
from normalizer.ssml import say_as

MAX_DEPTH = 100
_ROOT = "fragment"  # wraps the input, so that it needs no <speak>
_PROLOG = lazy(r"\ufeff?\s*(?:<\?xml\s[^>]*\?>)?")
_READ = ("speak", "p", "s", "voice", "prosody", "emphasis", "lang", "phoneme", "audio", "mark", "token", "w", "lookup")
_SILENT = ("desc", "meta", "metadata", "lexicon")
_BLOCKS = ("p", "s")
_FIXING = ("sub", "say-as")
_STRENGTHS = ("none", "x-weak", "weak", "medium", "strong", "x-strong")
_TIME = lazy(r"[0-9]*\.?[0-9]+m?s")
_STOPPED = lazy(r"[.?!…,]\W{0,8}\s*\Z")
_ESCAPE_HINT = "; in text, write & as &amp; and < as &lt;"
_PAUSE = " , "


@dataclass(frozen=True, slots=True)
class Script:
    """Offsets point into `text.text`, which maps back to the markup."""

    text: Aligned
    sites: list[Site]
    breaks: list[tuple[int, str]]
    """The comma that stands for each pause, and the attribute that gives its length."""


@dataclass(slots=True)
class _Element:
    """A `sub`, a `say-as` or a pause: where its tag is in the markup, and its content in the plain text."""

    name: str
    attributes: dict[str, str]
    at: int
    start: int
    end: int


def parse(markup: str) -> Script:
    """Raises `InputError`, with the line and column, for markup that is malformed or has a DTD."""
    parser = _Parser(markup)
    plain = parser.run()
    edits: list[Edit] = []
    sites, breaks, shift = [], [], 0
    for element in parser.elements:
        start, end = element.start, element.end
        try:
            if element.name == "break":
                breaks.append((start + shift + _PAUSE.index(","), _length(element.attributes)))
                continue
            words, readings = _fixed(element, plain.text)
        except InputError as error:
            parser.fail(str(error), element.at)
        edits.append((start, end, words))
        if readings and words:
            kind = "lexicon" if element.name == "sub" else "marked"
            sites.append(Site(start + shift, start + shift + len(words), kind, readings))
        shift += len(words) - (end - start)
    return Script(plain.replace(edits), sites, breaks)


def _length(attributes: dict[str, str]) -> str:
    if (time := attributes.get("time")) is not None:
        if not _TIME.fullmatch(time := time.strip()):
            raise InputError(f"a break's time is written like 500ms or 1.5s, not {time!r}")
        return f'time="{time}"'
    if (strength := attributes.get("strength", "medium")) not in _STRENGTHS:
        raise InputError(f"a break's strength is one of {', '.join(_STRENGTHS)}, not {strength!r}")
    return f'strength="{strength}"'


def _fixed(element: _Element, text: str) -> tuple[str, dict[str, str]]:
    """What stands in the element's place, and its readings unless the rules are to find them."""
    needed = "alias" if element.name == "sub" else "interpret-as"
    if needed not in element.attributes:
        raise InputError(f"<{element.name}> needs the attribute {needed}")
    value = element.attributes[needed].strip()
    if element.name == "sub":
        alias = " ".join(unicodedata.normalize("NFC", value).split())
        return alias, {"word": alias} if SPEAKABLE.fullmatch(alias) else {}
    written = fold_characters(Aligned(text[element.start : element.end])).text.strip()
    following = fold_characters(Aligned(text[element.end : element.end + 48])).text
    readings = say_as.readings(value, element.attributes.get("format", "").strip(), written, following)
    # Words in Hangul come through cleaning untouched, but a choice is left in digits for the classifier to see.
    return next(iter(readings.values())).strip() if len(readings) == 1 else written, readings


class _Parser:
    def __init__(self, markup: str) -> None:
        self._markup = markup
        prolog = _PROLOG.match(markup)
        self._skipped = prolog.end() if prolog else 0
        self._bytes = f"<{_ROOT}>{markup[self._skipped :]}</{_ROOT}>".encode("utf-8", "surrogatepass")
        self._byte, self._char = len(_ROOT) + 2, self._skipped  # the same place, in the bytes and in the markup
        self._events: list[tuple[int, str]] = [(0, "")]  # where each stretch of the markup starts, and what it says
        self._size, self._unstopped = 0, False
        self._open: list[tuple[str, int]] = []
        self._expat = expat.ParserCreate("utf-8")
        self.elements: list[_Element] = []

    def run(self) -> Aligned:
        self._expat.StartElementHandler, self._expat.EndElementHandler = self._start, self._end
        self._expat.CharacterDataHandler, self._expat.DefaultHandler = self._text, lambda _: self._say("")
        try:
            self._expat.Parse(self._bytes, True)
        except expat.ExpatError as error:
            at = self._offset(self._expat.ErrorByteIndex)
            if re.search("<!(?:DOCTYPE|ENTITY)", self._markup[max(0, at - 3) : at + 10], re.IGNORECASE):
                self.fail("DTDs are not allowed", at)
            if at >= len(self._markup) and len(self._open) > 1:
                self.fail(f"<{self._open[-1][0]}> is never closed", self._open[-1][1])
            problem = expat.ErrorString(error.code)
            self.fail(problem + _ESCAPE_HINT * ("token" in problem or "entity" in problem), at)
        return Aligned(self._markup).replace(self._edits())

    def fail(self, problem: str, at: int) -> NoReturn:
        line, column = self._markup.count("\n", 0, at) + 1, at - self._markup.rfind("\n", 0, at)
        raise InputError(f"SSML line {line}, column {column}: {problem}")

    def _edits(self) -> Iterator[Edit]:
        ends = [start for start, _ in self._events[1:]] + [len(self._markup)]
        for (start, said), end in zip(self._events, ends, strict=True):
            if said != self._markup[start:end]:
                yield start, end, said

    def _offset(self, byte: int) -> int:
        if byte > self._byte:
            self._char += len(self._bytes[self._byte : byte].decode("utf-8", "ignore"))
            self._byte = byte
        return min(self._char, len(self._markup))

    def _say(self, said: str) -> int:
        at = self._offset(self._expat.CurrentByteIndex)
        self._events.append((at, said))
        self._size += len(said)
        self._unstopped = not _STOPPED.search(said) if said.strip() else self._unstopped
        return at

    def _text(self, text: str) -> None:
        silent = any(name in _SILENT for name, _ in self._open)
        self._say("" if silent else text.replace("\n", " ").replace("\r", " "))

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        inside, start = [outer for outer, _ in self._open], self._size
        silent = any(outer in _SILENT for outer in inside)
        pauses = name == "break" and attributes.get("strength") != "none" and not silent
        at = self._say(_PAUSE if pauses else self._stop(name))
        self._open.append((name, at))
        if len(inside) > MAX_DEPTH:
            self.fail(f"elements are nested more than {MAX_DEPTH} deep", at)
        if not inside or silent:
            return
        if inside[-1] in _FIXING:
            self.fail(f"<{inside[-1]}> holds only text", at)
        if pauses or name in _FIXING:
            self.elements.append(_Element(name, attributes, at, start, self._size))
        elif name not in (*_READ, *_SILENT, "break") and ":" not in name:
            self.fail(f"<{name}> is no SSML element", at)

    def _end(self, name: str) -> None:
        self._open.pop()
        if name in _FIXING and not any(outer in _SILENT for outer, _ in self._open):
            self.elements[-1].end = self._size
        self._say(self._stop(name))

    def _stop(self, name: str) -> str:
        """A full stop for a sentence or paragraph that has none."""
        if name not in _BLOCKS:
            return ""
        return " . " if self._unstopped else " "
