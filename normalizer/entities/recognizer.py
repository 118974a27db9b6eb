"""Finds the named entities of a line."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from normalizer.document import Entity, Morpheme
from normalizer.entities.features import Vocabulary, features
from normalizer.entities.notation import decode
from normalizer.model_folder import ModelFolder
from normalizer.ngrams import Table
from normalizer.syllables import Array, windows

VOCABULARY, GAZETTEER, TRANSITIONS = "vocabulary.bin", "gazetteer.bin", "transitions.bin"


class Recognizer:
    def __init__(self, folder: ModelFolder) -> None:
        self._session = folder.session()
        self._vocabulary = Vocabulary(np.frombuffer(folder.read(VOCABULARY), "<u4"))
        self._gazetteer = Table.from_bytes(folder.read(GAZETTEER))
        self._transitions = np.frombuffer(folder.read(TRANSITIONS), "<f4").reshape(folder.settings["tags"], -1)

    def entities(self, text: str, morphemes: Sequence[Morpheme]) -> list[Entity]:
        """The entities of `text` in order, without overlap. `morphemes` are the tagger's for the same text."""
        units = self._vocabulary.units(text, morphemes)
        tags: list[int] = []
        for window, keep in windows(len(units)):
            inputs = {name: rows[None] for name, rows in features(text, units[window], self._gazetteer).items()}
            tags += best_path(self._session.run(None, inputs)[0][0], self._transitions)[keep]
        return decode([unit.span for unit in units], tags)


def best_path(scores: Array, transitions: Array) -> list[int]:
    """Viterbi search. `transitions[b, a]` scores tag b after tag a."""
    totals = list(scores.copy())
    # Copying into one buffer and reducing it flat avoids numpy's slower broadcasting loops.
    moves = np.empty_like(transitions, order="C")
    flat, row_starts = moves.ravel(), np.arange(0, moves.size, len(moves))
    for before, row in pairwise(totals):
        moves[:] = before
        moves += transitions
        row += np.maximum.reduceat(flat, row_starts)
    path = [int(totals.pop().argmax())]
    while totals:
        path.append(int((transitions[path[-1]] + totals.pop()).argmax()))
    return path[::-1]
