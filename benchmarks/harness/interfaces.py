"""Times each feature through each interface that offers it."""

import gc
import io
import multiprocessing
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from harness.page import figure, table
from harness.streams import chunks
from harness.texts import Texts
from normalizer import Normalizer, cli

CHARACTERS, BOOK = 5_000, 20_000


@dataclass(frozen=True)
class Feature:
    """A method of `Normalizer`, and the `--to` that stands for it."""

    method: str
    to: str
    rules_only: bool = False

    def reader(self) -> Normalizer:
        return Normalizer(models=None) if self.rules_only else Normalizer()

    def command(self, *arguments: str) -> None:
        with redirect_stderr(io.StringIO()) as messages:
            status = cli.main([*arguments, "--to", self.to, *(["--rules-only"] if self.rules_only else [])])
        if status:
            raise RuntimeError(messages.getvalue())


def _call(feature: Feature, texts: list[str]) -> None:
    call = getattr(feature.reader(), feature.method)
    for text in texts:
        call(text)


def _batch(feature: Feature, texts: list[str]) -> None:
    feature.reader().normalize_many(line for text in texts for line in text.splitlines())


def _stream(feature: Feature, texts: list[str]) -> None:
    reader = feature.reader()
    for text in texts:
        list(reader.stream(chunks(text)))


def _command_line(feature: Feature, texts: list[str]) -> None:
    sys.stdin = io.TextIOWrapper(io.BytesIO("\n".join(texts).encode()))
    with tempfile.TemporaryFile("w") as output, redirect_stdout(output):
        feature.command()


def _file(feature: Feature, texts: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "in.txt")
        source.write_text("\n".join(texts), "utf-8")
        feature.command("file", str(source), "-o", str(source.with_name("out.txt")), "--jobs", "1")


INTERFACES: dict[str, Callable[[Feature, list[str]], None]] = {
    "one call": _call,
    "batch": _batch,
    "stream": _stream,
    "command line": _command_line,
    "`normalizer file`": _file,
}
SPOKEN_ONLY = ("batch", "stream")
FEATURES = {
    "Spoken form": Feature("normalize", "spoken"),
    "Rules alone": Feature("normalize", "spoken", rules_only=True),
    "Pronunciation": Feature("pronounce", "pronounced"),
    "SSML": Feature("ssml", "ssml"),
    "Analysis": Feature("analyze", "json"),
    "Spacing": Feature("respace", "spaced"),
}


def interfaces(texts: Texts) -> str:
    kinds, warm_up = texts.kinds(CHARACTERS, BOOK), texts.warm_up()
    rows = []
    for name, feature in FEATURES.items():
        feature.reader().load()
        _call(feature, warm_up)
        for interface in (one for one in INTERFACES if feature.to == "spoken" or one not in SPOKEN_ONLY):
            times = (_in_a_fork(feature, interface, warm_up[:2], timed) for timed in kinds.values())
            rows.append([name, interface, *map(figure, times)])
    sizes = ["Characters timed", "", *(f"{sum(map(len, timed)):,}" for timed in kinds.values())]
    return table(["µs a character", "Interface", *kinds], [*rows, sizes], labels=2)


def _in_a_fork(feature: Feature, interface: str, warm_up: list[str], timed: list[str]) -> float:
    """The fork has the models loaded, and no cache in it has met the timed text."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        return pool.submit(_microseconds, feature, interface, warm_up, timed).result()


def _microseconds(feature: Feature, interface: str, warm_up: list[str], timed: list[str]) -> float:
    INTERFACES[interface](feature, warm_up)
    gc.collect()  # touches every object, so that shared pages are copied before the clock starts
    start = time.process_time()
    INTERFACES[interface](feature, timed)
    return 1e6 * (time.process_time() - start) / sum(map(len, timed))
