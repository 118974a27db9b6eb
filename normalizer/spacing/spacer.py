"""Corrects the spaces of a line."""

import unicodedata
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from normalizer.errors import ModelError
from normalizer.model_folder import ModelFolder
from normalizer.morphemes import Tagger
from normalizer.ngrams import Table
from normalizer.spacing import policy
from normalizer.spacing.features import Featurizer, curl, grade_rows, grades_of
from normalizer.syllables import Array, letters, windows

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

COUNTS, GATE = "counts.bin", "gate.bin"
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

    @cached_property
    def _session(self) -> "InferenceSession":
        return self._folder.session()

    def respace(self, text: str, full: bool, protected: Sequence[tuple[int, int]]) -> str:
        """`text` with plain spaces added and removed, but none strictly inside a protected range.

        If `full`, the network decides every gap. Otherwise only run-on and broken text changes.
        """
        found = letters(curl(text))
        free = policy.changeable(found, len(text), protected)
        if not free.any():
            return text
        odds, optional = np.zeros(len(free)), np.zeros(len(free), bool)
        for window, keep in windows(len(free)):
            codes = found.codes[window]
            grades = grades_of(codes, self._counts)
            rough = self._gate[grade_rows(grades)].sum(-1)
            if full or policy.suspicious(rough, codes, found.spaced[window], free[window]):
                odds[window][keep], optional[window][keep] = (part[keep] for part in self._judge(codes, grades))
        if not odds.any():
            return text
        spaced = np.where(free, odds > 0, found.spaced) if full else policy.repair(odds, optional, found, free)
        return _rewrite(text, found.offsets, np.flatnonzero(spaced != found.spaced))

    def _judge(self, codes: Array, grades: Array) -> tuple[Array, Array]:
        """The odds of a space in each gap, and whether either spacing is acceptable there."""
        inputs = self._featurize(codes[None], grades[None])
        feed = {wanted.name: inputs[wanted.name] for wanted in self._session.get_inputs()}  # a tower may be absent
        odds, labels = self._session.run(None, feed)[0][0], inputs["labels"][0]
        odds[policy.after_counters([self._labels[label] for label in labels.tolist()])] += _AFTER_COUNTER
        return odds, self._optional[np.roll(labels, 1), labels]


def _rewrite(text: str, offsets: Array, changed: Array) -> str:
    """Toggle the gaps before the `changed` characters, except at other white space, joiners and combining marks."""
    parts, done = [], 0
    for start, end in zip((offsets[changed - 1] + 1).tolist(), offsets[changed].tolist(), strict=True):
        clings = unicodedata.category(text[end]) in ("Mn", "Mc", "Me", "Cf") or text[start - 1] == "\u200d"
        if not clings and not text[start:end].strip(" "):
            parts += [text[done:start], " " if start == end else ""]
            done = end
    return "".join([*parts, text[done:]])
