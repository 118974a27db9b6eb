"""Reads training text and groups it into batches."""

import io
import lzma
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from normalizer.errors import InputError
from normalizer.files import TextFile

T = TypeVar("T")


def read_lines(path: Path) -> list[str]:
    """The composed lines of a text file, which may be compressed with xz."""
    opener = lzma.open if path.suffix == ".xz" else open
    try:
        with opener(path, "rb") as file:
            content: bytes = file.read()
    except (OSError, EOFError, lzma.LZMAError) as error:
        raise InputError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from error
    return TextFile(io.BytesIO(content), str(path)).clean_lines()


def read_table(path: Path) -> Iterator[dict[str, str]]:
    """The rows of a tab-separated file, keyed by its header."""
    header, *lines = (line.split("\t") for line in read_lines(path))
    return (dict(zip(header, line, strict=True)) for line in lines)


def read_blocks(path: Path) -> list[list[tuple[int, list[str]]]]:
    """The blocks between blank lines, as line numbers and tab-separated cells. `#` and a tab starts no comment."""
    blocks: list[list[tuple[int, list[str]]]] = [[]]
    for number, line in enumerate(read_lines(path), 1):
        if not line.strip():
            blocks.append([])
        elif line[0] != "#" or line[1:2] == "\t":
            blocks[-1].append((number, line.split("\t")))
    if not any(blocks):
        raise InputError(f"{path} holds no sentences")
    return [block for block in blocks if block]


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
