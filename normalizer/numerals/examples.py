"""Joins labelled sentences to the sites that the rules find in them."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter

from normalizer.lexicon import Lexicon
from normalizer.numerals.inputs import Featurizer, Window
from normalizer.numerals.labels import Sentence
from normalizer.numerals.shortcut import feature_rows
from normalizer.pipeline import Line, Pipeline
from normalizer.spans import Site

_RULES = Pipeline(None, Lexicon({}))
_DIRECTIONS = ("sino", "native", "english", "digits")
SETTLED_SHARE = 0.3


@dataclass(frozen=True, slots=True)
class Question:
    """The token at which a site is decided, the tags that the rules list for it, and the right ones.

    Where the teacher gave the label, `shares` are its probabilities.
    """

    token: int
    listed: tuple[str, ...]
    right: frozenset[str]
    shares: tuple[tuple[str, float], ...] = ()
    rows: Sequence[int] = ()
    """The shortcut's features, for a question that it learns from."""


@dataclass(frozen=True, slots=True)
class Example:
    window: Window
    questions: list[Question]


def read_by_rule(sentence: Sentence) -> Line:
    return _RULES.read(sentence.text)


def labelled_tags(sentence: Sentence, line: Line, site: Site) -> frozenset[str] | None:
    """What the sentence's labels say of a site, if they cover its numbers."""
    start, end = line.text.source(site.start, site.end)
    labels = [label for label in sentence.labels if label.start < end and start < label.end]
    if not labels or (len(labels) > 1 and site.kind not in ("range", "list")):
        return None
    outside = sentence.text[start : labels[0].start] + sentence.text[labels[-1].end : end]
    if site.kind not in ("range", "list") and any(map(str.isdigit, outside)):
        return None
    return frozenset.intersection(*(label.tags for label in labels))


def examples(annotated: Iterable[tuple[Sentence, Line]], featurizer: Featurizer) -> Iterator[Example]:
    """One example for each window in which a label picks some of a site's readings and rules out others.

    Some numbers that the rules settle are asked too, so that the classifier knows the counters when it meets them
    in a run-on word or after a space.
    """
    rng = random.Random(0)
    for sentence, line in annotated:
        sites = [s for s in line.sites if len(s.readings) > 1 or (_is_counted(s) and rng.random() < SETTLED_SHARE)]
        for window in featurizer.windows(line.text.text, sites, line.morphemes, line.entities):
            questions = []
            for index, token in window.sites.items():
                listed, right = tuple(sites[index].readings), labelled_tags(sentence, line, sites[index])
                if len(listed) == 1:
                    listed, right = _DIRECTIONS, right or frozenset(listed)
                right = (right or frozenset()).intersection(listed)
                if shares := _shares(sentence, line, sites[index]) if right else ():
                    right = frozenset([max(shares, key=itemgetter(1))[0]])
                if 0 < len(right) < len(listed):
                    rows = feature_rows(line.text.text, sites[index]) if len(sites[index].readings) > 1 else ()
                    questions.append(Question(token, listed, right, shares, rows))
            if questions:
                yield Example(window, questions)


def _shares(sentence: Sentence, line: Line, site: Site) -> tuple[tuple[str, float], ...]:
    place = line.text.source(site.start, site.end)
    labels = (label for label in sentence.labels if (label.start, label.end) == place)
    return tuple(pair for label in labels for pair in label.shares if pair[0] in site.readings)


def _is_counted(site: Site) -> bool:
    return site.kind == "number" and site.end - site.start <= 4 and site.readings.keys() <= {"sino", "native"}
