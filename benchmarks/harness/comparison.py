"""The tables that set this package beside its peers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from harness.page import figure, table
from harness.tools import TASKS, TOOLS, Result

Figure = tuple[str, str]
"""A tool, and a field of its result."""


@dataclass(frozen=True)
class Goal:
    """One figure divided by another, which should be at least `bound`, or at most."""

    title: str
    dividend: Figure
    divisor: Figure
    bound: float
    at_most: bool = False


def _faster(title: str, ours: str, peer: str, bound: float) -> Goal:
    return Goal(f"{title}: speed against {TOOLS[peer].label}", (peer, "mean_ms"), (ours, "mean_ms"), bound)


def _lighter(title: str, ours: str) -> Iterator[Goal]:
    for name, field, bound in (("start-up", "start_up_seconds", 0.5), ("peak memory", "megabytes", 1)):
        yield Goal(f"{title}: {name} against g2pk", (ours, field), ("g2pk", field), bound, at_most=True)
    yield Goal(f"{title}: 99th percentile against the mean", (ours, "p99_ms"), (ours, "mean_ms"), 10, at_most=True)


GOALS = (
    _faster("Spoken form", "default", "kornorm", 2),
    *_lighter("Spoken form", "default"),
    _faster("Rules alone", "rules", "kornorm", 10),
    _faster("Pronunciation", "pronunciation", "ko-speech-tools", 1),
    _faster("Pronunciation", "pronunciation", "g2pk", 10),
    *_lighter("Pronunciation", "pronunciation"),
)


def results_tables(results: Mapping[str, Result]) -> str:
    tables = []
    for task in TASKS:
        header = [task.title, *(f"`{name}`, %" for name in task.sets)]
        header += ["Mean, ms", "99th percentile, ms", "Start-up, s", "Peak memory, MB"]
        rows = [_row(tool.label, results[n]) for n, tool in TOOLS.items() if tool.task == task and n in results]
        tables += [table(header, rows)] if rows else []
    return "\n\n".join(tables)


def _row(label: str, result: Result) -> list[str]:
    scores = (f"{score:.1f}" for score in result.accuracy.values())
    times = figure(result.mean_ms), figure(result.p99_ms), f"{result.start_up_seconds:.2f}"
    return [label, *scores, *times, f"{result.megabytes:.0f}"]


def goals_table(results: Mapping[str, Result]) -> str:
    rows = []
    for goal in GOALS:
        (top, top_field), (bottom, bottom_field) = goal.dividend, goal.divisor
        if top in results and bottom in results:
            ratio = getattr(results[top], top_field) / getattr(results[bottom], bottom_field)
            note = "" if results[top].run == results[bottom].run else " (separate runs)"
            sign, met = ("≤", ratio <= goal.bound) if goal.at_most else ("≥", ratio >= goal.bound)
            rows.append([goal.title + note, f"{sign} {goal.bound:g}", f"{ratio:.2f}", "yes" if met else "no"])
    return table(["Ratio", "Goal", "Measured", "Met"], rows)
