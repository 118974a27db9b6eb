"""The options, caches and set-up that the training commands share."""

import argparse
import gc
import hashlib
import pickle
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from normalizer.errors import InputError
from normalizer.tables import MODELS
from normalizer.training.sources import Source, source

T = TypeVar("T")


def positive(argument: str) -> int:
    if not argument.isdecimal() or not int(argument):
        raise argparse.ArgumentTypeError(f"{argument} is not a whole number above 0")
    return int(argument)


def add_text_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--text",
        type=source,
        nargs="+",
        required=True,
        metavar="PATH[@SHARE]",
        help="files or folders of one sentence a line; @0.1 takes a tenth of the lines and @2 takes each twice",
    )


def add_common_arguments(parser: argparse.ArgumentParser, stage: str, steps: int) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help=f"write the model to DIR/{stage}")
    parser.add_argument("--work", type=Path, default=Path("runs"), metavar="DIR", help="checkpoints and caches")
    parser.add_argument("--steps", type=positive, default=steps, help="batches to train on (default: %(default)s)")


def add_words_argument(parser: argparse.ArgumentParser, purpose: str) -> None:
    parser.add_argument(
        "--words", type=Path, nargs="+", default=[], metavar="FILE", help=f"{purpose}: the Hangul in any text or table"
    )


def tagger_path(out: Path) -> Path:
    """The tagger that a later stage is trained on: the one beside its output, or else the shipped one."""
    return (out if (out / "morphemes").is_dir() else MODELS) / "morphemes"


def start_torch() -> None:
    import torch

    torch.manual_seed(0)
    torch.set_flush_denormal(True)


def fingerprint(*parts: Iterable[object]) -> str:
    """A short name for a run's inputs. Files count by their content, so a changed input never meets a stale cache."""
    digest = hashlib.sha256()
    for part in parts:
        for item in part:
            path, label = (item.path, item.share) if isinstance(item, Source) else (item, item)
            if isinstance(path, Path):
                try:
                    digest.update(path.read_bytes())
                except OSError as error:
                    raise InputError(f"cannot read {path}: {error.strerror}") from error
            digest.update(b"" if isinstance(label, Path) else repr(label).encode())
        digest.update(b"\n")
    return digest.hexdigest()[:12]


@contextmanager
def whole(path: Path) -> Iterator[Path]:
    """A file to write that becomes `path` only once it is complete, so a stopped run leaves no half of one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    yield partial
    partial.replace(path)


def cached(path: Path, compute: Callable[[], T]) -> T:
    """What `compute` returns, kept in `path` for the next run."""
    if path.exists():
        try:
            kept: T = pickle.loads(path.read_bytes())
        except (pickle.UnpicklingError, EOFError) as error:
            raise InputError(f"{path} is damaged; remove it to have it made again") from error
        return kept
    gc.disable()  # preparing text makes millions of tuples and no cycles
    try:
        result = compute()
    finally:
        gc.enable()
    with whole(path) as partial:
        partial.write_bytes(pickle.dumps(result))
    return result
