"""Looks words up in `rules/acronyms.tsv`, `english.tsv` and `loanwords.tsv`, in that order of precedence."""

import re
from functools import cache
from itertools import chain

from normalizer.tables import RULES, mapping


def exact(word: str) -> str | None:
    """The reading of a model-written entry in exactly this case."""
    return mapping("acronyms").get(word) or mapping("english").get(word)


def common(word: str) -> str | None:
    """The reading of a lower-case word that is common enough to inflect and to form compounds."""
    return mapping("english").get(word) or _loanword(word)


def folded(word: str) -> str | None:
    """The reading of any entry that differs from the word in case at most."""
    lower = word.lower()
    return mapping("english").get(lower) or _acronyms_in_lower_case().get(lower) or common(lower)


def proper(word: str) -> str | None:
    """The reading of a personal or place name, in any case."""
    return _loanword(word.capitalize())


@cache
def names() -> dict[str, str]:
    """The entries that hold digits, spaces or marks, in their exact case. They are to be matched whole."""
    entries = chain(mapping("english").items(), mapping("acronyms").items())
    return {written: reading for written, reading in entries if not written.replace("'", "").isalpha()}


def _loanword(word: str) -> str | None:
    return _loanwords(word[:2].lower()).get(word)


@cache
def _loanwords(opening: str) -> dict[str, str]:
    """The rows of the derived table that start with two letters, in either case. They are parsed on first use."""
    cells = _loanword_blocks().get(opening, "").split()
    return dict(zip(cells[::2], cells[1::2], strict=True))


@cache
def _loanword_blocks() -> dict[str, str]:
    """The table is sorted without regard to case, and has no spaces."""
    text = (RULES / "loanwords.tsv").read_text("utf-8")
    return {block[1].lower(): block[0] for block in re.finditer(r"(?ai)\n([a-z]{2}).*(?:\n\1.*)*", text)}


@cache
def _acronyms_in_lower_case() -> dict[str, str]:
    return {written.lower(): reading for written, reading in mapping("acronyms").items()}
