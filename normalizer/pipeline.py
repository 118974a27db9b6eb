"""The stages that one line goes through: `Pipeline.read`, then `speak`, then `pronounce`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from normalizer.aligned import Aligned, Edit
from normalizer.cleaning import clean
from normalizer.document import Entity, Morpheme
from normalizer.english import read_word
from normalizer.errors import UnreadError
from normalizer.lexicon import Lexicon
from normalizer.networks import Networks
from normalizer.pronunciation import Pronounced, pronounce_speech
from normalizer.render import render, unread_ranges
from normalizer.spans import Site, find_sites
from normalizer.spans.spelled import spelled_ranges
from normalizer.speech import Speech, Spelled

_SETTLING_PASSES = 4


@dataclass(slots=True)
class Line:
    """A cleaned and spaced line, with layers whose offsets point into `text.text`."""

    text: Aligned
    sites: list[Site]
    weights: list[dict[str, float]]
    """For each site, the probability of each of its tags."""
    morphemes: list[Morpheme]
    entities: list[Entity]
    classified: bool = False

    def choices(self) -> list[str]:
        return [max(weights, key=weights.__getitem__) for weights in self.weights]


@dataclass(frozen=True, slots=True)
class Pipeline:
    """Without `networks`, rules alone."""

    networks: Networks | None
    lexicon: Lexicon
    spacing: str = "off"
    unknown: str = "keep"
    link: bool = True
    g2pk: Callable[[str], str] | None = None

    def read(self, source: str, annotate: bool = False) -> Line:
        """Morphemes and entities are found only where the classifier needs them, unless `annotate` is set."""
        text = clean(Aligned(source))
        sites = self._find(text.text)
        if edits := self._respace(text.text, sites):
            text = text.replace(edits)
            sites = self._find(text.text)
        line = Line(text, sites, [dict.fromkeys(s.readings, 1 / len(s.readings)) for s in sites], [], [])
        open_sites = [at for at, site in enumerate(sites) if len(site.readings) > 1]
        if self.networks and open_sites and not _has_context(text.text, sites):
            open_sites = []
        if self.networks and (annotate or open_sites):
            line.morphemes, line.entities = self.networks.layers(text.text)
        if self.networks and open_sites:
            asked = [sites[at] for at in open_sites]
            weighed = self.networks.classifier.weigh(text.text, asked, line.morphemes, line.entities)
            for at, weights in zip(open_sites, weighed, strict=True):
                line.weights[at] = weights
            line.classified = True
        return line

    def speak(self, line: Line) -> Aligned:
        if self.unknown == "error":
            for start, end in unread_ranges(line.text.text, line.sites):
                raise UnreadError(f"no Korean reading for {line.text.text[start:end][:40]!r}")
        readings = [site.readings[tag] for site, tag in zip(line.sites, line.choices(), strict=True)]
        spoken = render(line.text, line.sites, readings, keep_unread=self.unknown == "keep")
        if self.spacing == "auto" and spoken.edited:
            # The spacing stage has not seen these words. Settling them now is what makes a second pass change nothing.
            for _ in range(_SETTLING_PASSES):
                if not (edits := self._respace(spoken.text, [])):
                    break
                spoken = spoken.replace(edits)
        return spoken

    def pronounce(self, line: Line, spoken: Aligned) -> Pronounced:
        if self.g2pk:
            return Pronounced(self.g2pk(spoken.text), ())
        return pronounce_speech(self.speech(line, spoken), self.link)

    def speech(self, line: Line, spoken: Aligned) -> Speech:
        """The rendered line, tagged again because its words are new."""
        spelled = []
        for site, tag in zip(line.sites, line.choices(), strict=True):
            start, end = spoken.follow(line.text, site.start, site.end)
            if words := spoken.text[start:end].strip():
                start = spoken.text.index(words, start)
                spelled.append(Spelled(start, start + len(words), site.kind, tag))
        morphemes = self.networks.tagger.morphemes(spoken.text) if self.networks else []
        return Speech(spoken.text, tuple(spelled), tuple(morphemes))

    def spaced(self, source: str) -> str:
        """The source with the spacing stage's edits and no other change."""
        text = clean(Aligned(source))
        edits = []
        for start, end, replacement in self._respace(text.text, self._find(text.text)):
            at, stop = text.source(start, start + 1)
            if start == end and at >= text.source(start - 1, start)[1]:
                edits.append((at, at, replacement))
            elif source[at:stop] == " " and start < end:
                edits.append((at, stop, replacement))
        return Aligned(source).replace(edits).text

    def _respace(self, text: str, sites: list[Site]) -> list[Edit]:
        if not self.networks or self.spacing == "off":
            return []
        protected = [(site.start, site.end) for site in sites]
        if self.spacing == "auto":
            protected += spelled_ranges(text)
        spaced = self.networks.spacer.respace(text, self.spacing == "full", protected)
        return [] if spaced == text else list(_space_edits(text, spaced))

    def _find(self, text: str) -> list[Site]:
        guess = self.networks.transliterate if self.networks else None
        return find_sites(text, partial(read_word, guess=guess), self.lexicon.sites(text))


def _has_context(text: str, sites: list[Site]) -> bool:
    """Whether any word stands beside the numbers. A bare 3.5 gives the classifier nothing to go on."""
    outside = Aligned(text).replace((site.start, site.end, "") for site in sites if site.kind != "latin").text
    return any(map(str.isalpha, outside)) or any(site.kind in ("measure", "date", "lexicon") for site in sites)


def _space_edits(text: str, spaced: str) -> Iterator[Edit]:
    old = new = 0
    while old < len(text):
        if spaced[new : new + 1] == text[old]:
            old, new = old + 1, new + 1
        elif text[old] == " ":
            yield old, old + 1, ""
            old += 1
        else:
            yield old, old, " "
            new += 1
