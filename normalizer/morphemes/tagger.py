"""Restores and tags the morphemes of a line."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from normalizer.document import Morpheme
from normalizer.model_folder import ModelFolder
from normalizer.morphemes.features import features
from normalizer.morphemes.labels import copying, parse
from normalizer.ngrams import Table
from normalizer.syllables import Array, code_points, is_hangul, letters, windows

DICTIONARY = "dictionary.bin"
_OUTPUTS = ["scores", "states"]
_CANDIDATES = 6
_FORBIDDEN = -1e4
_MISFIT = 8.0  # the cost of going on with a morpheme that the character before did not leave open


class Reading(NamedTuple):
    """What the network made of a stretch of characters."""

    labels: Array
    states: Array


class Tagger:
    def __init__(self, folder: ModelFolder) -> None:
        self._session = folder.session()
        self._dictionary = Table.from_bytes(folder.read(DICTIONARY))
        self.identity: str = folder.settings["identity"]
        seen: dict[str, str] = folder.settings["labels"]
        self.labels = [parse(name) for name in seen]
        self._row_of, self._allowed = _allowed(list(seen.values()))
        # The tag that a label needs the character before it to end in, and the tag that it ends in itself.
        self._needs = [pieces[0].pos if pieces and not pieces[0].begins else None for pieces in self.labels]
        self._leaves = [pieces[-1].pos if pieces else None for pieces in self.labels]

    def morphemes(self, text: str) -> list[Morpheme]:
        """The morphemes of `text` in order. They cover every character but white space, and none spans a space."""
        codes, offsets, spaced = letters(text)
        labels: list[int] = []
        for window, keep in windows(len(codes)):
            labels += self._label(codes[window], spaced[window])[0][keep]
        return self._assemble(text, offsets.tolist(), labels)

    def read(self, codes: Array, spaced: Array) -> Reading:
        """Run the network on one window of `letters`."""
        labels, states = self._label(codes, spaced)
        return Reading(np.array(labels), states)

    def _label(self, codes: Array, spaced: Array) -> tuple[list[int], Array]:
        outputs = self._session.run(_OUTPUTS, features(codes[None], spaced[None], self._dictionary))
        scores, rows = outputs[0][0], self._row_of.take(codes)
        best = scores.argmax(1)
        for at in (~self._allowed[rows, best]).nonzero()[0].tolist():
            best[at] = self._penalized(scores[at], rows[at]).argmax()
        labels, gaps = best.tolist(), spaced.tolist()
        needs, leaves = self._needs, self._leaves
        mended = 0
        for at in [at for at, label in enumerate(labels) if needs[label]]:
            if at >= mended and (not at or gaps[at] or leaves[labels[at - 1]] != needs[labels[at]]):
                start, mended = at, at + 1
                while start and not gaps[start] and (start == at or needs[labels[start]]):
                    start -= 1
                while mended < len(labels) and needs[labels[mended]]:
                    mended += 1
                stretch = slice(start, mended)
                labels[stretch] = self._best_path(self._penalized(scores[stretch], rows[stretch]), gaps[stretch])
        return labels, outputs[1][0]

    def _penalized(self, scores: Array, rows: Array) -> Array:
        return np.where(self._allowed[rows], scores, scores + _FORBIDDEN)

    def _best_path(self, scores: Array, gaps: Sequence[bool]) -> list[int]:
        """Viterbi search among the likeliest labels, for the few stretches whose best labels do not fit together."""
        paths: list[tuple[float, list[int]]] = [(0.0, [])]
        for row, candidates, gap in zip(scores, np.argsort(-scores)[:, :_CANDIDATES].tolist(), gaps, strict=True):
            best = max(paths)
            # The best path that leaves each tag open.
            leaving = {} if gap else {self._leaves[path[-1]]: (total, path) for total, path in sorted(paths) if path}
            misfit = (best[0] - _MISFIT, best[1])
            paths = []
            for label in candidates:
                needs = self._needs[label]
                total, path = max(leaving.get(needs, misfit), misfit) if needs else best
                paths.append((total + row.item(label), [*path, label]))
        return max(paths)[1]

    def _assemble(self, text: str, offsets: Sequence[int], labels: Sequence[int]) -> list[Morpheme]:
        found: list[Morpheme] = []
        start, end, form, pos = 0, -1, "", ""
        for at, label in zip(offsets, labels, strict=True):
            pieces = self.labels[label]
            if not pieces and end != at:  # nothing before it to be part of
                pieces = self.labels[0]
            for piece in pieces:
                if piece.begins or end < at:
                    if pos:
                        found.append(Morpheme(start, end, form, pos))
                    start, form, pos = at, "", piece.pos
                form += piece.restore(text[at])
                end = at + 1
            end = at + 1
        if pos:
            found.append(Morpheme(start, end, form, pos))
        return found


def _allowed(seen: Sequence[str]) -> tuple[Array, Array]:
    """A row number for each code, and the rows, which mark the labels that the character can have.

    A syllable can be copied with any tag of a word, or restored as it was in training. Anything else is copied: with
    a tag that it had in training, or as a symbol or foreign letter if it is new.
    """
    listed = code_points("".join(seen))
    codes = np.bincount(listed).nonzero()[0]
    row_of = is_hangul(np.arange(0x10000, dtype=np.int32)).astype(np.int32)
    kinds = np.concatenate([[0, 1], row_of[codes]])
    row_of[codes] = np.arange(2, len(kinds))
    symbolic = np.array([parse(name)[0].pos[0] == "S" for name in copying()])
    rows = np.zeros((len(kinds), len(seen)), bool)
    rows[0, np.flatnonzero([name.endswith((":SW", ":SL")) for name in copying()])] = True
    rows[np.ix_(kinds == 1, np.flatnonzero(~symbolic))] = True
    rows[row_of[listed], np.arange(len(seen)).repeat([len(chars) for chars in seen])] = True
    return row_of, rows
