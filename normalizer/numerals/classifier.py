"""Runs the exported classifier."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from normalizer.document import Entity, Morpheme
from normalizer.model_folder import ModelFolder
from normalizer.numerals import shortcut
from normalizer.numerals.inputs import Featurizer
from normalizer.spans import Site
from normalizer.syllables import Array

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

TOKENIZER = "tokenizer.json"


def featurizer_of(folder: ModelFolder) -> Featurizer:
    from tokenizers import Tokenizer

    tokenizer, settings = Tokenizer.from_buffer(folder.read(TOKENIZER)), folder.settings
    return Featurizer(tokenizer, settings["edges"], settings["pos"], settings["entities"])


class Classifier:
    """Scores only the readings that the rules listed, so it cannot change a value."""

    def __init__(self, folder: ModelFolder) -> None:
        settings = folder.settings
        self._folder = folder
        self._tags = {tag: index for index, tag in enumerate(settings["tags"])}
        self._temperature: float = settings["temperature"]
        self.sure: float = settings.get("sure", 1.0)
        """The confidence from which a decision made without morphemes and entities stands."""
        self._shortcut = shortcut.weights_of(folder)

    @cached_property
    def _featurizer(self) -> Featurizer:
        return featurizer_of(self._folder)

    @cached_property
    def _session(self) -> "InferenceSession":
        return self._folder.session()

    def obvious(self, text: str, site: Site) -> dict[str, float] | None:
        """The probability of each tag, if the words beside the site leave no doubt."""
        if self._shortcut is None:
            return None
        weights = self._softmax(self._linear(text, site).tolist(), site, 1.0)
        return weights if max(weights.values()) >= shortcut.CERTAIN else None

    def weigh(
        self, text: str, sites: Sequence[Site], morphemes: Sequence[Morpheme], entities: Sequence[Entity]
    ) -> list[dict[str, float]]:
        """For each site, the probability of each of its tags."""
        weights = []
        for window in self._featurizer.windows(text, sites, morphemes, entities):
            inputs = {"ids": np.array([window.ids], np.int64), "features": np.array([window.features], np.int64)}
            logits = self._session.run(None, inputs)[0][0]
            for site, token in window.sites.items():
                scores = logits[token] + shortcut.VOTE * self._linear(text, sites[site])
                weights.append(self._softmax(scores.tolist(), sites[site], self._temperature))
        return weights

    def _linear(self, text: str, site: Site) -> Array:
        if self._shortcut is None:
            return np.zeros(len(self._tags))
        scores: Array = self._shortcut.take(shortcut.feature_rows(text, site), 0).sum(0) * shortcut.STEP
        return scores

    def _softmax(self, logits: list[float], site: Site, temperature: float) -> dict[str, float]:
        # A model trained before a tag existed never chooses it.
        scores = {tag: logits[self._tags[tag]] if tag in self._tags else -1e9 for tag in site.readings}
        best = max(scores.values())
        odds = {tag: math.exp((score - best) / temperature) for tag, score in scores.items()}
        total = sum(odds.values())
        return {tag: odd / total for tag, odd in odds.items()}
