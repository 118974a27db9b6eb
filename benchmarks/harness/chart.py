"""Draws errors against time as SVG, with one panel for each task."""

import math
from collections.abc import Iterator, Mapping
from html import escape

from harness.tools import TASKS, TOOLS, Result, Task

WIDTH, HEIGHT = 380, 290  # of a panel
LEFT, RIGHT, TOP, BOTTOM = 44, 360, 36, 244  # of its axes
OURS, PEERS, INK, GRID = "#0b62c4", "#6b6b6b", "#222222", "#e4e4e4"
LETTER_WIDTH, LINE_HEIGHT = 6.6, 14


def chart(results: Mapping[str, Result]) -> str:
    """The panels share their scales."""
    exponents = [math.log10(result.mean_ms) for result in results.values()]
    decades = range(math.ceil(min(exponents)) - 1, math.floor(max(exponents)) + 2)
    percents = range(0, 10 * int(max(_errors(name, results) for name in results) // 10) + 11, 10)
    width = WIDTH * len(TASKS)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{HEIGHT}" viewBox="0 0 {width} {HEIGHT}" '
        'font-family="sans-serif" font-size="12">',
        "<title>Errors against CPU time a sentence</title>",
        f'<rect width="{width}" height="{HEIGHT}" fill="white"/>',
    ]
    for number, task in enumerate(TASKS):
        parts += [f'<g transform="translate({number * WIDTH})">', *_axes(task, decades, percents)]
        parts += [*_points(task, results, decades, percents), "</g>"]
    return "\n".join([*parts, "</svg>\n"])


def _errors(name: str, results: Mapping[str, Result]) -> float:
    return 100 - results[name].accuracy[TOOLS[name].task.sets[0]]


def _x(exponent: float, decades: range) -> float:
    return LEFT + (RIGHT - LEFT) * (exponent - decades[0]) / (decades[-1] - decades[0])


def _y(percent: float, percents: range) -> float:
    return BOTTOM - (BOTTOM - TOP) * percent / percents[-1]


def _text(x: float, y: float, text: str, anchor: str, colour: str = INK) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{escape(text)}</text>'


def _axes(task: Task, decades: range, percents: range) -> Iterator[str]:
    yield f'<g font-weight="bold">{_text(LEFT, TOP - 14, f"{task.title}: errors on {task.sets[0]}.tsv", "start")}</g>'
    for exponent in decades:
        x = _x(exponent, decades)
        yield f'<path d="M{x:.0f} {TOP}V{BOTTOM}" stroke="{GRID}"/>'
        yield _text(x, BOTTOM + 17, f"{10**exponent:g}", "middle")
    for percent in percents:
        y = _y(percent, percents)
        yield f'<path d="M{LEFT} {y:.0f}H{RIGHT}" stroke="{GRID}"/>'
        yield _text(LEFT - 6, y + 4, f"{percent}%", "end")
    yield _text((LEFT + RIGHT) / 2, BOTTOM + 36, "CPU milliseconds a sentence (log scale)", "middle")


def _points(task: Task, results: Mapping[str, Result], decades: range, percents: range) -> Iterator[str]:
    """A label stands right of its point where there is room, and moves up until it is clear of the other labels."""
    labels: list[tuple[float, float, float]] = []
    for name in sorted((n for n in results if TOOLS[n].task == task), key=lambda n: _errors(n, results)):
        tool = TOOLS[name]
        x, y = _x(math.log10(results[name].mean_ms), decades), _y(_errors(name, results), percents)
        colour, width = PEERS if tool.peer else OURS, LETTER_WIDTH * len(tool.label)
        fits = x + 8 + width <= RIGHT
        start, baseline = x + 8 if fits else x - 8 - width, min(y + 4, BOTTOM - 3)
        while any(
            start < right and left < start + width and abs(baseline - at) < LINE_HEIGHT for left, right, at in labels
        ):
            baseline -= 1
        labels.append((start, start + width, baseline))
        yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4.5" fill="{colour}"/>'
        yield _text(x + 8 if fits else x - 8, baseline, tool.label, "start" if fits else "end", colour)
