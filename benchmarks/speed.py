"""Time a line through each interface: `python benchmarks/speed.py TEXT_FILE`."""

import random
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from normalizer import Normalizer
from normalizer.training.corpus import read_lines

LINES = 1000


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main() -> None:
    everything = [line for line in read_lines(Path(sys.argv[1])) if any(map(str.isdigit, line))]
    lines = random.Random(0).sample(everything, min(LINES, len(everything)))
    text, command = "\n".join(lines), [sys.executable, "-m", "normalizer"]
    reader, rules, unspaced = Normalizer(), Normalizer(models=None), Normalizer(spacing="off")
    reader.pronounce("3번 버스를타고 Zorblat에갔다")
    runs: dict[str, Callable[[], object]] = {
        "rules alone": lambda: rules.normalize_many(lines),
        "spacing off": lambda: unspaced.normalize_many(lines),
        "one call a line": lambda: [reader.normalize(line) for line in lines],
        "batch": lambda: reader.normalize_many(lines),
        "one long line": lambda: reader.normalize(" ".join(lines)),
        "pronounce": lambda: reader.pronounce(text),
        "command line": lambda: subprocess.run(command, input=text.encode(), capture_output=True, check=True),
    }
    print(f"{len(lines)} lines with a digit, {len(text) / len(lines):.0f} characters on average")
    for name, work in runs.items():
        print(f"{name:16} {1000 * seconds(work) / len(lines):6.2f} ms a line")
    first = seconds(lambda: subprocess.run([*command, "3번 버스"], capture_output=True, check=True))
    print(f"start-up to the first answer {first:.2f} s")


if __name__ == "__main__":
    main()
