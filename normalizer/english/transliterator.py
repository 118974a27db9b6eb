"""Guesses the Hangul spelling of a word that no table holds."""

import io
import re
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from normalizer.english.letters import spell
from normalizer.english.sounds import to_hangul
from normalizer.model_folder import ModelFolder

TRANSITIONS = "transitions.npy"
BEAM = 4
CACHED_WORDS = 4096
_PIECE = re.compile("[a-z]{1,32}")


def encode(word: str) -> list[int]:
    """The network's input for a lower-case word: its letters from 1, and then 0."""
    return [*(ord(letter) - ord("a") + 1 for letter in word), 0]


class Transliterator:
    """Tags each letter with a chunk of sounds: `box` is ㅂ, ㅏ and ㄱㅅㅡ."""

    def __init__(self, folder: ModelFolder) -> None:
        self._session = folder.session()
        self._chunks: list[str] = folder.settings["chunks"]
        self._transitions = np.load(io.BytesIO(folder.read(TRANSITIONS))).astype(np.float32)
        self._read = lru_cache(CACHED_WORDS)(self._transliterate)

    def __call__(self, word: str) -> str:
        """Hangul syllables for a word's ASCII letters."""
        return "".join(self._read(piece) for piece in _PIECE.findall(word.lower()))

    def _transliterate(self, word: str) -> str:
        (scores,) = self._session.run(None, {"letters": np.array([encode(word)], np.int64)})
        tags = self._search(scores[0, : len(word)])
        return to_hangul("".join(self._chunks[tag] for tag in tags)) or spell(word)

    def _search(self, scores: NDArray[np.float32]) -> list[int]:
        """The likeliest tags by beam search. A tag's score depends on the tag before it."""
        paths = [[len(self._chunks)]]  # the last row of the transitions is for the start of a word
        totals = np.zeros(1, np.float32)
        for row in scores:
            logits = row + self._transitions[[path[-1] for path in paths]]
            logits -= logits.max(1, keepdims=True)
            logits += (totals - np.log(np.exp(logits).sum(1)))[:, None]
            best = np.argpartition(logits.ravel(), -BEAM)[-BEAM:]
            totals = logits.ravel()[best]
            paths = [[*paths[at // len(row)], at % len(row)] for at in best.tolist()]
        return paths[int(totals.argmax())][1:]
