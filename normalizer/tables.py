"""Finds the shipped `rules/` and `models/` folders and reads the rule tables."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel holds both folders inside the package; a checkout holds them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "rules").is_dir() else _PACKAGE.parent
RULES = _ROOT / "rules"
MODELS = _ROOT / "models"


def rows(name: str) -> list[list[str]]:
    """The rows of `rules/NAME.tsv`. A comment is a line that starts with `#` and then anything but a tab."""
    return list(_rows(name))


@cache
def mapping(name: str) -> dict[str, str]:
    """The first column of a table, mapped to the second."""
    return {row[0]: row[1] for row in _rows(name)}


def _rows(name: str) -> Iterator[list[str]]:
    for line in (RULES / f"{name}.tsv").read_text("utf-8-sig").splitlines():
        if line.strip() and (line[0] != "#" or line[1:2] == "\t"):
            yield line.split("\t")


@cache
def sino_syllables() -> frozenset[str]:
    """The usual reading of each Hanja, taken without loading the table."""
    return frozenset(re.findall(r"\n.\t(.)", (RULES / "hanja.tsv").read_text("utf-8")))
