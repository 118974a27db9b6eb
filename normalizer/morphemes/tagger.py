"""Restores and tags the morphemes of a line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from normalizer.document import Morpheme
from normalizer.model_folder import ModelFolder
from normalizer.morphemes.features import features
from normalizer.morphemes.labels import copying, parse
from normalizer.ngrams import Table
from normalizer.syllables import Array, is_hangul, letters, windows

DICTIONARY = "dictionary.bin"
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
        self._row_of, self._penalties = _penalties(list(seen.values()))
        # The tag that a label needs the character before it to end in, and the tag that it ends in itself.
        self._needs = [pieces[0].pos if pieces and not pieces[0].begins else None for pieces in self.labels]
        self._leaves = [pieces[-1].pos if pieces else None for pieces in self.labels]

    def morphemes(self, text: str) -> list[Morpheme]:
        """The morphemes of `text` in order. They cover every character but white space, and none spans a space."""
        codes, offsets, spaced = letters(text)
        labels: list[int] = []
        for window, keep in windows(len(codes)):
            labels += self.read(codes[window], spaced[window]).labels[keep].tolist()
        return list(self._assemble(text, offsets.tolist(), labels))

    def read(self, codes: Array, spaced: Array) -> Reading:
        """Run the network on one window of `letters`."""
        outputs = self._session.run(None, features(codes[None], spaced[None], self._dictionary))
        scores = outputs[0][0] + self._penalties[self._row_of[codes]]
        labels, gaps = scores.argmax(1).tolist(), spaced.tolist()
        mended = 0
        for at, label in enumerate(labels):
            if at >= mended and not self._fits(labels[at - 1] if at and not gaps[at] else None, label):
                start, mended = at, at + 1
                while start and not gaps[start] and (start == at or self._needs[labels[start]]):
                    start -= 1
                while mended < len(labels) and self._needs[labels[mended]]:
                    mended += 1
                labels[start:mended] = self._best_path(scores[start:mended], gaps[start:mended])
        return Reading(np.array(labels), outputs[1][0])

    def _fits(self, before: int | None, label: int) -> bool:
        needs = self._needs[label]
        return needs is None or (before is not None and self._leaves[before] == needs)

    def _best_path(self, scores: Array, gaps: Sequence[bool]) -> list[int]:
        """Viterbi search among the likeliest labels, for the few stretches whose best labels do not fit together."""
        paths: list[tuple[float, list[int]]] = [(0.0, [])]
        for row, candidates, gap in zip(scores, np.argsort(-scores)[:, :_CANDIDATES].tolist(), gaps, strict=True):
            extended = []
            for label in candidates:
                total, path = max(
                    (total - _MISFIT * (not self._fits(path[-1] if path and not gap else None, label)), path)
                    for total, path in paths
                )
                extended.append((total + float(row[label]), [*path, label]))
            paths = extended
        return max(paths)[1]

    def _assemble(self, text: str, offsets: Sequence[int], labels: Sequence[int]) -> Iterator[Morpheme]:
        start, end, pos = 0, -1, ""
        form: list[str] = []
        for at, label in zip(offsets, labels, strict=True):
            pieces = self.labels[label]
            if not pieces and end != at:  # nothing before it to be part of
                pieces = self.labels[0]
            for piece in pieces:
                if piece.begins or end < at:
                    if form:
                        yield Morpheme(start, end, "".join(form), pos)
                    start, form, pos = at, [], piece.pos
                form.append(piece.restore(text[at]))
                end = at + 1
            end = at + 1
        if form:
            yield Morpheme(start, end, "".join(form), pos)


def _penalties(seen: Sequence[str]) -> tuple[Array, Array]:
    """A row number for each code, and the rows, which rule out the labels that the character cannot have.

    A syllable can be copied with any tag of a word, or restored as it was in training. Anything else is copied: with
    a tag that it had in training, or as a symbol or foreign letter if it is new.
    """
    codes = sorted({ord(char) for chars in seen for char in chars})
    row_of = is_hangul(np.arange(0x10000)).astype(np.int32)
    kinds = np.array([0, 1, *row_of[codes]])
    row_of[codes] = np.arange(2, len(kinds))
    symbolic = np.array([parse(name)[0].pos[0] == "S" for name in copying()])
    rows = np.full((len(kinds), len(seen)), _FORBIDDEN, np.float32)
    rows[0, np.flatnonzero([name.endswith((":SW", ":SL")) for name in copying()])] = 0
    rows[np.ix_(kinds == 1, np.flatnonzero(~symbolic))] = 0
    for label, chars in enumerate(seen):
        rows[row_of[[ord(char) for char in chars]], label] = 0
    return row_of, rows
