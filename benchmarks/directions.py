"""The paper's measure, F1 over the four directions, and how well confidence matches accuracy.

    python benchmarks/directions.py GOLD.tsv ... [--models DIR | --rules-only]

GOLD lines are `topic TAB sentence`, with each span marked `{written=class:reading|other reading}`.
"""

import argparse
import re
from collections import Counter
from pathlib import Path

from normalizer.cli.options import add_normalizer_options, normalizer_from

DIRECTIONS = ("sino", "native", "english", "digits")
MARK = re.compile(r"\{([^{}]+?)=([a-z]+):([^{}]*)\}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("gold", nargs="+", type=Path)
    add_normalizer_options(parser)
    options = parser.parse_args()
    reader = normalizer_from(options)
    pairs: Counter[tuple[str, str]] = Counter()
    decisions: list[tuple[float, bool]] = []
    for line in (line for path in options.gold for line in path.read_text("utf-8").splitlines()):
        marked = line.split("\t", 1)[1]
        spans, removed = reader.analyze(MARK.sub(r"\1", marked)).spans, 0
        for mark in MARK.finditer(marked):
            start = mark.start() - removed
            removed += len(mark[0]) - len(mark[1])
            inside = [span for span in spans if span.start < start + len(mark[1]) and start < span.end]
            numbers = [span for span in inside if span.direction in DIRECTIONS]
            if mark[2] not in DIRECTIONS or not re.search(r"\d", mark[1]):
                continue
            spoken = re.sub("[ ,]", "", "".join(span.spoken for span in inside))
            right = bool(re.fullmatch(mark[3].replace(" ", ""), spoken))
            # A label's class is that of its first reading, so any listed reading counts as that class.
            chosen = mark[2] if right or not numbers else numbers[0].direction
            pairs[mark[2], chosen if right or numbers else "other"] += 1
            decisions += [(span.confidence, chosen == mark[2]) for span in numbers if span.decided_by == "model"]
    report(pairs, decisions)


def report(pairs: Counter[tuple[str, str]], decisions: list[tuple[float, bool]]) -> None:
    for name, group in (*((d, (d,)) for d in DIRECTIONS), ("all", DIRECTIONS)):
        gold, chosen = (sum(n for pair, n in pairs.items() if pair[side] in group) for side in (0, 1))
        print(f"{name:8} F1 {200 * sum(pairs[d, d] for d in group) / max(1, gold + chosen):6.2f} on {gold}")
    for low, high in ((0, 0.7), (0.7, 0.9), (0.9, 0.97), (0.97, 1.01)):
        if band := [decision for decision in decisions if low <= decision[0] < high]:
            confidence, accuracy = (sum(column) / len(band) for column in zip(*band, strict=True))
            print(f"confidence from {low:4}: mean {confidence:.1%}, right {accuracy:.1%}, {len(band)} decisions")


if __name__ == "__main__":
    main()
