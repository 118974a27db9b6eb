"""Runs this package beside g2pk, ko-speech-tools, kornorm and NeMo, and writes the tables and the chart.

    python benchmarks/peers.py BENCH --envs DIR

BENCH holds the labelled sets and score.py. A tool that is left out keeps the figures of its last run.
"""

import argparse
import json
import sys
from dataclasses import asdict
from pathlib import Path

from harness.chart import chart
from harness.comparison import goals_table, results_tables
from harness.contest import compete
from harness.page import PAGE, machine, rewrite
from harness.processes import one_core
from harness.tools import TOOLS, Result


def remembered(path: Path, fresh: dict[str, Result]) -> dict[str, Result]:
    """The stored results, brought up to date with the fresh ones."""
    stored = json.loads(path.read_text("utf-8")) if path.exists() else {}
    stored |= {name: asdict(result) for name, result in fresh.items()}
    path.write_text(json.dumps(stored, indent=1), "utf-8")
    return {name: Result(**stored[name]) for name in TOOLS if name in stored}


def publish(results: dict[str, Result], page: Path) -> None:
    for name, content in (("peers", f"{results_tables(results)}\n\n{machine()}"), ("goals", goals_table(results))):
        print(content, end="\n\n")
        rewrite(page, name, content)
    page.with_name("errors-against-time.svg").write_text(chart(results), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bench", type=Path, metavar="BENCH")
    parser.add_argument("--envs", type=Path, required=True, metavar="DIR", help="keeps the peers and the last results")
    chosen = parser.add_mutually_exclusive_group()
    chosen.add_argument("--only", nargs="+", choices=TOOLS, default=TOOLS, metavar="TOOL", help=", ".join(TOOLS))
    chosen.add_argument("--skip", nargs="+", choices=TOOLS, default=(), metavar="TOOL")
    parser.add_argument("--rounds", type=int, choices=range(1, 21), default=3, metavar="N", help="(default: 3)")
    parser.add_argument("--page", type=Path, default=PAGE, help="the page to rewrite; the chart goes beside it")
    options = parser.parse_args()
    for path in (options.bench / "score.py", options.page):
        if not path.is_file():
            parser.error(f"{path} is missing")
    options.envs.mkdir(parents=True, exist_ok=True)
    peers = {name: tool.peer for name, tool in TOOLS.items() if name in options.only and name not in options.skip}
    pythons = {name: peer.python(options.envs) if peer else Path(sys.executable) for name, peer in peers.items()}
    with one_core():
        fresh = compete(options.bench, pythons, options.rounds)
    publish(remembered(options.envs / "results.json", fresh), options.page)


if __name__ == "__main__":
    main()
