"""Chooses the lines of raw text that a stage learns from, and the lines that no stage ever sees."""

import argparse
import math
import random
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from normalizer.training.corpus import files_in, read_lines

Part = Literal["test", "dev", "train"]


@dataclass(frozen=True)
class Source:
    """A file of one sentence a line. A share of 0.1 takes a tenth of its lines, and 2 takes each line twice."""

    path: Path
    share: float = 1.0

    def lines(self, part: Part = "train") -> list[str]:
        """The source's share of one part, with single spaces, and the same on every run."""
        tidy = (" ".join(line.split()) for line in read_lines(self.path))
        return self.sample([line for line in tidy if line and part_of(line) == part])

    def sample(self, lines: list[str]) -> list[str]:
        whole, rest = divmod(self.share, 1)
        return lines * int(whole) + random.Random(0).sample(lines, round(rest * len(lines)))


def part_of(line: str) -> Part:
    """One line in a hundred is for measuring and one for tuning, whatever its spacing and whichever file it is in."""
    bucket = zlib.crc32(line.replace(" ", "").encode()) % 100
    return "test" if bucket == 0 else "dev" if bucket == 1 else "train"


def source(argument: str) -> Source:
    """Parse `PATH` or `PATH@SHARE` from the command line."""
    path, mark, share = argument.rpartition("@")
    if not mark or Path(argument).exists():
        return Source(Path(argument))
    try:
        if 0 <= float(share) < math.inf:
            return Source(Path(path), float(share))
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"the share in {argument} must be a number, 0 or more")


def expand(sources: Iterable[Source]) -> list[Source]:
    """One source a file. A folder stands for its files, and the last share given for a file holds."""
    shares = {file: given.share for given in sources for file in files_in([given.path])}
    return [Source(path, share) for path, share in shares.items() if share]


def hangul_words(path: Path) -> set[str]:
    """Every run of two or more syllables in a word list or table."""
    return set(re.findall("[가-힣]{2,}", "\n".join(read_lines(path))))
