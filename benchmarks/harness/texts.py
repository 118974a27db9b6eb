"""The texts that `speed.py` times, the same on every run."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from normalizer.training.corpus import read_lines

PARAGRAPH = 8  # sentences


@dataclass(frozen=True)
class Texts:
    """Every size is multiplied by `scale`."""

    folder: Path
    scale: float

    def size(self, usual: int) -> int:
        return max(1, round(usual * self.scale))

    def lines(self, source: str) -> list[str]:
        return _read(self.folder / f"{source}.txt.xz")

    def chat(self, characters: int) -> list[str]:
        return self._sample("chatbot", characters)

    def news(self, characters: int) -> list[str]:
        return self._sample("ntrex-news", characters)

    def run_on(self, characters: int) -> list[str]:
        return [line.replace(" ", "") for line in self.news(characters)]

    def book(self, characters: int) -> list[str]:
        """One text of consecutive sentences, in paragraphs."""
        lines = self._first(self.lines("novels"), characters)
        return ["\n".join(" ".join(lines[at : at + PARAGRAPH]) for at in range(0, len(lines), PARAGRAPH))]

    def kinds(self, characters: int, book: int) -> dict[str, list[str]]:
        lines = {"Chat": self.chat, "News": self.news, "Run-on": self.run_on}
        return {name: take(characters) for name, take in lines.items()} | {"Book": self.book(book)}

    def warm_up(self) -> list[str]:
        """From a source that is not timed: enough numbers, with and without spaces, to load every model."""
        numeric = [line for line in self.lines("wikinews") if any(map(str.isdigit, line))]
        lines = random.Random(0).sample(numeric, min(200, len(numeric)))
        return [line if at % 10 else line.replace(" ", "") for at, line in enumerate(lines, 1)]

    def _sample(self, source: str, characters: int) -> list[str]:
        lines = self.lines(source)
        return self._first(random.Random(0).sample(lines, len(lines)), characters)

    def _first(self, lines: Iterable[str], characters: int) -> list[str]:
        taken, wanted = [], self.size(characters)
        for line in lines:
            taken.append(line)
            if (wanted := wanted - len(line)) <= 0:
                break
        return taken


_read = cache(read_lines)
