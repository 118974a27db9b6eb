"""Corrects the spaces of a line."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np

from normalizer.aligned import Aligned, Edit
from normalizer.errors import ModelError
from normalizer.model_folder import ModelFolder
from normalizer.morphemes import Tagger
from normalizer.ngrams import Table
from normalizer.patterns import lazy
from normalizer.spacing import policy
from normalizer.spacing.features import CONTEXTS, Featurizer, curl, grade_rows, grades_of
from normalizer.syllables import Array, letters, windows

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

COUNTS, GATE = "counts.bin", "gate.bin"
_CLAUSE_END = lazy("(?<=[가-힣]{2}, )")
_SENTENCE_END = lazy("(?<=[.?!…] )(?=.)")
_AFTER_COUNTER = 2.0  # added to the odds, so that a sure network can still overrule a mistaken tagger


class Spacer:
    def __init__(self, folder: ModelFolder, tagger: Tagger) -> None:
        if folder.settings["tagger"] != tagger.identity:
            raise ModelError(f"{folder.path} was trained on another morpheme model: train spacing again with this one")
        self._folder = folder
        self._counts = Table.from_bytes(folder.read(COUNTS))
        self._gate = np.frombuffer(folder.read(GATE), "<f4")
        self._featurize = Featurizer(tagger)
        self._labels = tagger.labels
        self._optional = policy.optional_pairs(tagger.labels)
        # A sentence asks about the same stretch as it is written and as it is spoken.
        self._judged = lru_cache(maxsize=64)(self._judge)

    @cached_property
    def _session(self) -> "InferenceSession":
        return self._folder.session()

    def respace(self, text: str, full: bool, protected: Iterable[tuple[int, int]]) -> str:
        return Aligned(text).replace(self.edits(text, full, protected)).text

    def edits(self, text: str, full: bool, protected: Iterable[tuple[int, int]]) -> list[Edit]:
        """The plain spaces to add and remove, none strictly inside a protected range.

        If `full`, the network decides every gap. Otherwise only run-on and broken text changes, and each clause is
        judged by itself, so that a stream can release one before the next has come.
        """
        edits: list[Edit] = []
        ranges, end = None, 0
        for clause, unspaced in [(text, False)] if full else _clauses(text):
            start, end = end, end + len(clause)
            found = letters(curl(clause))
            grades = grades_of(found.codes, self._counts)
            rough = self._gate.take(grade_rows(grades)).sum(-1)
            if not (full or policy.doubts(rough, found, unspaced).any()):
                continue
            ranges = list(protected) if ranges is None else ranges
            free = policy.changeable(found, len(clause), [(low - start, high - start) for low, high in ranges])
            doubts = free if full else free & policy.doubts(rough * free, found, unspaced)
            if doubts.any():
                stretches = [(0, len(free))] if full else policy.stretches(doubts, found.spaced)
                odds, optional = self._judge_stretches(found.codes, grades, stretches)
                spaced = odds > 0 if full else policy.repair(odds, optional, found, free, unspaced)
                edits += _toggles(text, found.offsets + start, np.flatnonzero(free & (spaced != found.spaced)))
        return edits

    def _judge_stretches(self, codes: Array, grades: Array, stretches: list[tuple[int, int]]) -> tuple[Array, Array]:
        """`_judge` within the stretches, and no opinion elsewhere."""
        odds, optional = np.zeros(len(codes)), np.zeros(len(codes), bool)
        for start, end in stretches:
            low = max(0, start - policy.CONTEXT)
            seen = slice(low, end + policy.CONTEXT)
            for window, keep in windows(len(codes[seen])):
                judged = self._judged(codes[seen][window].tobytes(), grades[seen][window].tobytes())
                odds[seen][window][keep], optional[seen][window][keep] = (part[keep] for part in judged)
            odds[low:start] = odds[end : seen.stop] = 0
        return odds, optional

    def _judge(self, codes: bytes, grades: bytes) -> tuple[Array, Array]:
        """The odds of a space in each gap, and whether either spacing is acceptable there."""
        inputs = self._featurize(
            np.frombuffer(codes, np.uint16)[None], np.frombuffer(grades, np.uint8).reshape(1, -1, len(CONTEXTS))
        )
        feed = {wanted.name: inputs[wanted.name] for wanted in self._session.get_inputs()}  # a tower may be absent
        odds, labels = self._session.run(None, feed)[0][0], inputs["labels"][0]
        odds[policy.after_counters([self._labels[label] for label in labels.tolist()])] += _AFTER_COUNTER
        return odds, self._optional[np.roll(labels, 1), labels]


def _clauses(text: str) -> Iterator[tuple[str, bool]]:
    """Each clause, and whether its sentence is unspaced. Speaking can add a sentence end, where a second pass cuts."""
    for sentence in _SENTENCE_END.split(text):
        unspaced = policy.is_unspaced(sentence)
        for clause in _CLAUSE_END.split(sentence) if ", " in sentence else [sentence]:
            yield clause, unspaced


def _toggles(text: str, offsets: Array, changed: Array) -> Iterator[Edit]:
    """Toggle the gaps before the `changed` characters, except at other white space and at marks that cling."""
    for start, end in zip((offsets[changed - 1] + 1).tolist(), offsets[changed].tolist(), strict=True):
        clings = unicodedata.category(text[end]) in ("Mn", "Mc", "Me", "Cf") or text[start - 1] == "\u200d"
        clings = clings or (start == end and text[end] in ".,?!…")
        if not clings and not text[start:end].strip(" "):
            yield start, end, " " if start == end else ""
