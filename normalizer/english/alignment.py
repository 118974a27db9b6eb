"""Finds which sounds each letter stands for, by expectation-maximization. Used in training only."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

from normalizer.english.sounds import to_sounds

LONGEST_CHUNK = 4  # the x of `box` alone is ㄱㅅㅡ
SAMPLE = 6000
ROUNDS = 6
RAREST = 2e-4  # a letter never stands for a chunk less likely than this
WORST_FIT = -2.6  # mean log probability of a letter; below it, the Hangul is not a transliteration


class Aligner:
    """Learns from `(word, hangul)` pairs how likely each letter is to stand for each chunk of sounds."""

    def __init__(self, pairs: Sequence[tuple[str, str]]) -> None:
        sample = [(w, to_sounds(h)) for w, h in random.Random(0).sample(pairs, min(SAMPLE, len(pairs)))]
        # The first guess favours one sound a letter.
        self._chances: dict[str, dict[str, float]] = defaultdict(dict)
        for word, sounds in sample:
            chunks = [sounds[at : at + n] for at in range(len(sounds)) for n in range(LONGEST_CHUNK + 1)]
            chances = {chunk: 0.2 ** abs(len(chunk) - 1) for chunk in chunks}
            for letter in word:
                self._chances[letter].update(chances)
        for _ in range(ROUNDS):
            self._improve(sample)

    def __call__(self, word: str, hangul: str) -> tuple[str, ...] | None:
        """One chunk of sounds for each letter, or None if the Hangul does not transliterate the word."""
        sounds = to_sounds(hangul)
        best: dict[int, tuple[float, tuple[str, ...]]] = {0: (1.0, ())}
        for letter in word:
            reached: dict[int, tuple[float, tuple[str, ...]]] = {}
            for start, (so_far, chunks) in best.items():
                for end, chance in self._steps(letter, sounds, start):
                    # Of two equal paths the later wins, so that a doubled letter is always split the same way.
                    if end not in reached or so_far * chance > reached[end][0] * 0.999999:
                        reached[end] = (so_far * chance, (*chunks, sounds[start:end]))
            best = dict(sorted(reached.items()))
        chance, chunks = best.get(len(sounds), (0.0, ()))
        return chunks if chance > math.exp(WORST_FIT * (len(word) + 1)) else None

    def _steps(self, letter: str, sounds: str, start: int) -> Iterator[tuple[int, float]]:
        chances = self._chances[letter]
        for end in range(start, min(start + LONGEST_CHUNK, len(sounds)) + 1):
            if chance := chances.get(sounds[start:end]):
                yield end, chance

    def _improve(self, sample: Sequence[tuple[str, str]]) -> None:
        counts: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for word, sounds in sample:
            forward: list[dict[int, float]] = [{0: 1.0}]
            edges = []
            for at, letter in enumerate(word):
                forward.append(defaultdict(float))
                for start, so_far in forward[at].items():
                    for end, chance in self._steps(letter, sounds, start):
                        forward[at + 1][end] += so_far * chance
                        edges.append((at, start, end, chance))
            if not (total := forward[-1].get(len(sounds))):
                continue
            backward: dict[tuple[int, int], float] = defaultdict(float, {(len(word), len(sounds)): 1 / total})
            for at, start, end, chance in reversed(edges):
                if rest := chance * backward.get((at + 1, end), 0.0):
                    backward[at, start] += rest
                    counts[word[at]][sounds[start:end]] += forward[at][start] * rest
        for letter, chunks in counts.items():
            total = sum(chunks.values())
            self._chances[letter] = {chunk: n / total for chunk, n in chunks.items() if n > RAREST * total}
