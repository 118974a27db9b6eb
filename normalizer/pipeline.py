"""The stages that one sentence goes through: `Pipeline.say`, then `pronounce`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from normalizer.aligned import Aligned, Edit
from normalizer.cleaning import clean
from normalizer.document import Entity, Morpheme
from normalizer.english import read_word
from normalizer.errors import UnreadError
from normalizer.lexicon import Lexicon
from normalizer.networks import Networks
from normalizer.patterns import lazy
from normalizer.pronunciation import Pronounced, pronounce_speech
from normalizer.render import render, unread_ranges
from normalizer.respelling import pronounce_given
from normalizer.spans import Site, find_sites
from normalizer.spans.spelled import spelled_ranges
from normalizer.speech import Speech, Spelled, tag_together
from normalizer.style import Style

_SETTLING_PASSES = 5
_BESIDE = 8
_WORDY = ("latin", "measure", "date", "lexicon")
_RUN_ON = lazy(r"\A[^ ]*\Z|[가-힣]{12}|\d[가-힣]{3,}\d")


@dataclass(slots=True)
class Line:
    """A cleaned and spaced sentence, with layers whose offsets point into `text.text`."""

    source: Aligned
    text: Aligned
    sites: list[Site]
    weights: list[dict[str, float]]
    """For each site, the probability of each of its tags."""
    classified: bool = False
    morphemes: Sequence[Morpheme] = ()
    entities: Sequence[Entity] = ()

    def choices(self) -> list[str]:
        return [max(weights, key=weights.__getitem__) for weights in self.weights]


@dataclass(frozen=True, slots=True)
class Pipeline:
    """Without `networks`, rules alone."""

    networks: Networks | None
    lexicon: Lexicon
    style: Style = Style()  # noqa: RUF009 (frozen)
    spacing: str = "off"
    unknown: str = "keep"
    link: bool = True
    g2pk: Callable[[str], str] | None = None

    def say(self, source: str, before: str = "", marked: Sequence[Site] = ()) -> tuple[Line, Aligned]:
        """The sentence as it is read, and as it is spoken.

        `before` is context for the classifier, and `marked` are the sites that SSML has fixed in `source`.
        """
        # Most text is well spaced, and one look at the spoken words shows that. It is also the look that a second
        # pass would take, so settling them is what makes a second pass change nothing.
        auto = self.spacing == "auto" and self.networks is not None
        respaced = not auto or bool(_RUN_ON.search(source))
        line = self.read(source, before, marked, respaced)
        spoken = self._speak(line)
        for _ in range(_SETTLING_PASSES * auto):
            own = (spoken.follow(line.text, s.start, s.end) for s in line.sites if s.kind in ("lexicon", "marked"))
            if not (edits := self._respace(spoken.text, own)):
                break
            if respaced or not _beside_sites(edits, line, spoken):
                spoken = spoken.replace(edits)
            else:
                line, respaced = self.read(source, before, marked, respace=True), True
                spoken = self._speak(line)
        return line, spoken

    def read(self, source: str, before: str = "", marked: Sequence[Site] = (), respace: bool = True) -> Line:
        root = Aligned(source)
        text = clean(root)
        sites = self._find(root, text, marked)
        if respace and (edits := self._respace(text.text, ((site.start, site.end) for site in sites))):
            text = text.replace(edits)
            sites = self._find(root, text, marked)
        line = Line(root, text, sites, [dict.fromkeys(s.readings, 1 / len(s.readings)) for s in sites])
        if self.networks and (open_sites := [at for at, site in enumerate(sites) if len(site.readings) > 1]):
            line.classified = bool(before) or _has_context(text.text, sites)
            if line.classified:
                asked = [sites[at] for at in open_sites]
                for at, weights in zip(open_sites, self.networks.weigh(text.text, asked, before), strict=True):
                    line.weights[at] = weights
        return line

    def _speak(self, line: Line) -> Aligned:
        if self.unknown == "error":
            for start, end in unread_ranges(line.text.text, line.sites):
                raise UnreadError(f"no Korean reading for {line.text.text[start:end][:40]!r}")
        readings = [site.readings[tag] for site, tag in zip(line.sites, line.choices(), strict=True)]
        return render(line.text, line.sites, readings, keep_unread=self.unknown == "keep")

    def pronounce(self, line: Line, spoken: Aligned, descriptive: bool = False) -> Pronounced:
        spelled, given = [], {}
        for site, tag in zip(line.sites, line.choices(), strict=True):
            start, end = spoken.follow(line.text, site.start, site.end)
            if words := spoken.text[start:end].strip():
                start = spoken.text.index(words, start)
                spelled.append(Spelled(start, start + len(words), site.kind, tag))
                entry = self.lexicon.entries.get(line.text.text[site.start : site.end])
                if site.kind == "lexicon" and entry and entry.pronounced and words == entry.spoken:
                    given[start] = entry.pronounced
        tagger = self.networks.tagger.morphemes if self.networks and not self.g2pk else None
        speech = Speech(spoken.text, tuple(spelled), partial(tag_together, tagger, spoken.text) if tagger else None)
        sound = partial(self._sound, descriptive)
        return pronounce_given(speech, given, sound) if given else sound(speech)

    def spaced(self, source: str) -> str:
        """The source with the spacing stage's edits and no other change."""
        root = Aligned(source)
        text, edits = clean(root), []
        for start, end, replacement in self._respace(text.text, ((s.start, s.end) for s in self._find(root, text, ()))):
            at, stop = text.source(start, start + 1)
            if start == end and at >= text.source(start - 1, start)[1]:
                edits.append((at, at, replacement))
            elif start < end and not source[at : (stop := text.source(start, end)[1])].strip(" "):
                edits.append((at, stop, replacement))
        return root.replace(edits).text

    def _sound(self, descriptive: bool, speech: Speech) -> Pronounced:
        if self.g2pk:
            return Pronounced(self.g2pk(speech.text), ())
        return pronounce_speech(speech, self.link, descriptive)

    def _respace(self, text: str, kept: Iterator[tuple[int, int]]) -> list[Edit]:
        if not self.networks or self.spacing == "off":
            return []
        full = self.spacing == "full"
        return self.networks.spacer.edits(text, full, kept if full else chain(kept, spelled_ranges(text)))

    def _find(self, root: Aligned, text: Aligned, marked: Sequence[Site]) -> list[Site]:
        fixed = self.lexicon.sites(text.text)
        for site in marked:
            start, end = text.follow(root, site.start, site.end)
            fixed = [other for other in fixed if other.end <= start or end <= other.start]
            fixed.append(replace(site, start=start, end=end))
        guess = self.networks.transliterate if self.networks else None
        return self.style.apply(text.text, find_sites(text.text, partial(read_word, guess=guess), fixed))


def _beside_sites(edits: list[Edit], line: Line, spoken: Aligned) -> bool:
    """Whether a change of spacing lies close enough to a site to change how it is read."""
    places = [spoken.follow(line.text, site.start, site.end) for site in line.sites]
    return any(start - _BESIDE <= at <= end + _BESIDE for at, _, _ in edits for start, end in places)


def _has_context(text: str, sites: list[Site]) -> bool:
    """Whether any word stands beside the numbers. A bare 3.5 gives the classifier nothing to go on."""
    starts, ends = [*(site.start for site in sites), len(text)], [0, *(site.end for site in sites)]
    between = (text[end:start] for end, start in zip(ends, starts, strict=True))
    return any(char.isalpha() for words in between for char in words) or any(site.kind in _WORDY for site in sites)
