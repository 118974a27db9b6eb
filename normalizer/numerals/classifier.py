"""Runs the exported classifier."""

import math
from collections.abc import Sequence

import numpy as np

from normalizer.document import Entity, Morpheme
from normalizer.model_folder import ModelFolder
from normalizer.numerals.inputs import Featurizer
from normalizer.spans import Site

TOKENIZER = "tokenizer.json"


def featurizer_of(folder: ModelFolder) -> Featurizer:
    from tokenizers import Tokenizer

    tokenizer, settings = Tokenizer.from_buffer(folder.read(TOKENIZER)), folder.settings
    return Featurizer(tokenizer, settings["edges"], settings["pos"], settings["entities"])


class Classifier:
    """Scores only the readings that the rules listed, so it cannot change a value."""

    def __init__(self, folder: ModelFolder) -> None:
        settings = folder.settings
        self._featurizer = featurizer_of(folder)
        self._tags = {tag: index for index, tag in enumerate(settings["tags"])}
        self._temperature: float = settings["temperature"]
        self.sure: float = settings.get("sure", 1.0)
        """The confidence from which a decision made without morphemes and entities stands."""
        self._session = folder.session()

    def weigh(
        self, text: str, sites: Sequence[Site], morphemes: Sequence[Morpheme], entities: Sequence[Entity]
    ) -> list[dict[str, float]]:
        """For each site, the probability of each of its tags."""
        weights = []
        for window in self._featurizer.windows(text, sites, morphemes, entities):
            inputs = {"ids": np.array([window.ids], np.int64), "features": np.array([window.features], np.int64)}
            logits = self._session.run(None, inputs)[0][0]
            weights += [self._softmax(logits[token].tolist(), sites[site]) for site, token in window.sites.items()]
        return weights

    def _softmax(self, logits: list[float], site: Site) -> dict[str, float]:
        # A model trained before a tag existed never chooses it.
        scores = {tag: logits[self._tags[tag]] if tag in self._tags else -1e9 for tag in site.readings}
        best = max(scores.values())
        odds = {tag: math.exp((score - best) / self._temperature) for tag, score in scores.items()}
        total = sum(odds.values())
        return {tag: odd / total for tag, odd in odds.items()}
