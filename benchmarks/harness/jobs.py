"""Times `normalizer file` with one job and with two, by the clock on the wall."""

import os
import sys
import tempfile
import time
from pathlib import Path

from harness.page import figure, table
from harness.processes import run
from harness.texts import Texts

LINES, GOAL = 100_000, 1.8


def jobs(texts: Texts) -> str:
    lines = texts.lines("gov-press")[: texts.size(LINES)]
    _convert(texts.warm_up(), 2)  # writes the bytecode
    (one, expected), (two, found) = _convert(lines, 1), _convert(lines, 2)
    if found != expected:
        raise RuntimeError("two jobs wrote another file than one job did")
    header = ["Lines", "Cores", "One job, s", "Two jobs, s", "Speed-up", "Goal"]
    row = [f"{len(lines):,}", str(len(os.sched_getaffinity(0))), figure(one), figure(two), f"{one / two:.2f}"]
    return table(header, [[*row, f"≥ {GOAL}"]], labels=0)


def _convert(lines: list[str], count: int) -> tuple[float, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "in.txt"), Path(folder, "out.txt")
        source.write_text("".join(f"{line}\n" for line in lines), "utf-8")
        start = time.perf_counter()
        run([sys.executable, "-m", "normalizer", "file", source, "-o", target, "--jobs", str(count)])
        return time.perf_counter() - start, target.read_bytes()
