"""Reads training text and groups it into batches."""

import lzma
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def read_lines(path: Path) -> list[str]:
    """The lines of a UTF-8 file, which may be compressed with xz."""
    opener = lzma.open if path.suffix == ".xz" else open
    with opener(path, "rt", encoding="utf-8-sig") as file:
        return [line.rstrip("\n") for line in file]


def files_in(paths: Iterable[Path]) -> list[Path]:
    """The given files, and the files of the given folders."""
    return [file for path in paths for file in (sorted(path.iterdir()) if path.is_dir() else [path])]


def batches(items: Sequence[T], size: int, length: Callable[[T], int], seed: int = 0) -> Iterator[list[T]]:
    """Shuffled batches without end, the same on every run. A batch holds items of like length, to save padding."""
    rng = random.Random(seed)
    pool = 50 * size
    while items:
        order = rng.sample(items, len(items))
        for at in range(0, len(order), pool):
            ranked = sorted(order[at : at + pool], key=length)
            cut = [ranked[i : i + size] for i in range(0, len(ranked), size)]
            yield from rng.sample(cut, len(cut))
