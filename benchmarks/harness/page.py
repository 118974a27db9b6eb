"""Writes tables between the marker comments of a Markdown page."""

import math
import platform
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from harness.processes import ROOT

PAGE = ROOT / "docs/speed.md"


def figure(value: float) -> str:
    """Three significant digits, and never an exponent."""
    rounded = abs(float(f"{value:.3g}"))
    decimals = max(0, 2 - math.floor(math.log10(rounded))) if rounded else 0
    return f"{value:,.{decimals}f}"


def table(header: Sequence[str], rows: Iterable[Sequence[str]], labels: int = 1) -> str:
    """The first `labels` columns are aligned left, and the others right."""
    rule = "|" + "---|" * labels + "---:|" * (len(header) - labels)
    top, *body = (f"| {' | '.join(row)} |" for row in (header, *rows))
    return "\n".join([top, rule, *body])


def machine() -> str:
    model = re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text("utf-8"), re.MULTILINE)
    return f"Measured on {model[1] if model else platform.machine()} with Python {platform.python_version()}."


def rewrite(page: Path, name: str, content: str) -> None:
    """Replace what stands between `<!-- name -->` and `<!-- /name -->`."""
    opening, closing = f"<!-- {name} -->", f"<!-- /{name} -->"
    before, _, rest = page.read_text("utf-8").partition(opening)
    _, found, after = rest.partition(closing)
    if not found:
        raise ValueError(f"{page} has no {opening} followed by {closing}")
    page.write_text(f"{before}{opening}\n\n{content}\n\n{closing}{after}", "utf-8")
