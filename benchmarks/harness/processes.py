"""Starts the processes that are measured, all under the same conditions."""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORKER = Path(__file__).resolve().with_name("worker.py")
FIRST_SENTENCE = "3번 버스를 타고 2시에 도착했다."
Command = Sequence[str | Path]


@dataclass(frozen=True)
class Costs:
    """What one fresh process took, in CPU seconds and peak megabytes."""

    start_up: float
    seconds: list[float]
    warm_memory: float
    memory: float


def run(command: Command, text: str = "") -> str:
    """The command's output. It sees this checkout's package, may write bytecode, and starts no pool of threads."""
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    variables |= {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    variables["PYTHONHASHSEED"] = "0"  # g2pk's output varies from run to run without it
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", env=variables)
    if done.returncode:
        raise RuntimeError(f"{shlex.join(map(str, command))} ended with status {done.returncode}:\n{done.stderr}")
    return done.stdout


def costs(python: str | Path, tool: str, warm_up: Sequence[str], timed: Sequence[str]) -> Costs:
    return Costs(**json.loads(run([python, WORKER, tool, FIRST_SENTENCE], json.dumps([warm_up, timed]))))


@contextmanager
def one_core() -> Iterator[None]:
    """Keeps this process, and all that it starts, to one core."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def progress(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
