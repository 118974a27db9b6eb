"""Scores the tools with the sets' own scorer, and times them side by side."""

import re
import runpy
import shlex
import statistics
import sys
import time
from collections.abc import Mapping
from pathlib import Path

from harness.processes import WORKER, Costs, costs, progress, run
from harness.tools import TOOLS, Result


def compete(bench: Path, pythons: Mapping[str, Path], rounds: int) -> dict[str, Result]:
    """The result of each tool, given its interpreter."""
    # Scoring comes first, since a tool's first run writes its bytecode and builds its caches.
    accuracies = {name: _accuracy(bench, name, python) for name, python in pythons.items()}
    warm_up, timed = _sentences(bench, "domains")[::4], _sentences(bench, "real")
    taken: dict[str, list[Costs]] = {name: [] for name in pythons}
    for number in range(rounds):
        progress(f"timing, round {number + 1} of {rounds}")
        for name, python in pythons.items():
            taken[name].append(costs(python, name, warm_up, timed[number::rounds] if TOOLS[name].slow else timed))
    now = time.time()
    return {name: _result(accuracies[name], taken[name], now) for name in pythons}


def _sentences(bench: Path, name: str) -> list[str]:
    scorer = runpy.run_path(str(bench / "score.py"))
    lines = scorer["read_gold"](bench / f"{name}.tsv")
    return ["".join(piece.written for piece in scorer["parse"](line)) for line in lines]


def _accuracy(bench: Path, name: str, python: Path) -> dict[str, float]:
    progress(f"scoring {name}")
    sets, command = TOOLS[name].task.sets, shlex.join([str(python), str(WORKER), name])
    report = run([sys.executable, bench / "score.py", *(bench / f"{one}.tsv" for one in sets), "--run", command])
    counts = re.findall(r"^ +spans .* (\d+)/(\d+)$", report, re.MULTILINE)
    return {one: 100 * int(right) / int(total) for one, (right, total) in zip(sets, counts, strict=True)}


def _result(accuracy: dict[str, float], rounds: list[Costs], now: float) -> Result:
    calls = [1000 * seconds for one in rounds for seconds in one.seconds]
    return Result(
        accuracy=accuracy,
        mean_ms=statistics.mean(calls),
        p99_ms=statistics.quantiles(calls, n=100, method="inclusive")[-1],
        start_up_seconds=statistics.median(one.start_up for one in rounds),
        megabytes=max(one.memory for one in rounds),
        run=now,
    )
