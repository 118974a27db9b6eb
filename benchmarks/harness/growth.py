"""Measures how time and memory grow with the size of one text."""

import random
import string
import sys
from collections.abc import Sequence

from harness.page import figure, table
from harness.processes import costs
from harness.texts import Texts

CHARACTERS, WHOLE_BOOK = 5_000, 600_000


def shapes(texts: Texts, characters: int) -> dict[str, str]:
    """The pieces are drawn at random, since a cache would make light of one that repeats."""
    size = texts.size(characters)

    def drawn(pieces: Sequence[str]) -> str:
        return "".join(random.Random(0).choices(pieces, k=size))[:size]

    return {
        "Book": texts.book(characters)[0][:size],
        "News as one line": " ".join(texts.news(characters))[:size],
        "A line with no spaces": "".join(filter(str.isalnum, "".join(texts.news(2 * characters))))[:size],
        "Digits": drawn(string.digits),
        "Digits and separators": drawn([digit + separator for digit in string.digits for separator in ",.-:/~"]),
        "Brackets": drawn([*"((([[{<)]", "가", "1"]),
        "Asterisks": drawn(["*", "**", "***", "가", " "]),
    }


def growth(texts: Texts) -> str:
    small, large = shapes(texts, CHARACTERS), shapes(texts, 10 * CHARACTERS)
    rows = []
    for name in small:
        one, ten = (costs(sys.executable, "default", texts.warm_up(), [sized[name]]) for sized in (small, large))
        times = figure(1000 * one.seconds[0]), figure(1000 * ten.seconds[0]), f"{ten.seconds[0] / one.seconds[0]:.1f}"
        added = (f"{cost.memory - cost.warm_memory:.0f}" for cost in (one, ten))
        rows.append([name, *times, *added, f"{ten.memory:.0f}"])
    header = [f"1× is {texts.size(CHARACTERS):,} characters", "1×, ms", "10×, ms", "Time ratio"]
    return table([*header, "1×, MB added", "10×, MB added", "10×, peak MB"], rows)


def whole_book(texts: Texts) -> str:
    book, rows = texts.book(WHOLE_BOOK), []
    for name, tool in (("Spoken form", "default"), ("Rules alone", "rules")):
        cost = costs(sys.executable, tool, texts.warm_up(), book)
        rows.append([name, figure(cost.seconds[0]), figure(1e6 * cost.seconds[0] / len(book[0])), f"{cost.memory:.0f}"])
    return table([f"{len(book[0]):,} characters", "Seconds", "µs a character", "Peak memory, MB"], rows)
