"""Looks words up in `rules/acronyms.tsv`, `english.tsv` and `loanwords.tsv`, in that order of precedence."""

from functools import cache

from normalizer.tables import RULES, mapping


def exact(word: str) -> str | None:
    """The reading of a model-written entry in exactly this case."""
    return mapping("acronyms").get(word) or mapping("english").get(word)


def common(word: str) -> str | None:
    """The reading of a lower-case word that is common enough to inflect and to form compounds."""
    return mapping("english").get(word) or _loanwords().get(word)


def folded(word: str) -> str | None:
    """The reading of any entry that differs from the word in case at most."""
    lower = word.lower()
    return mapping("english").get(lower) or _acronyms_in_lower_case().get(lower) or common(lower)


def proper(word: str) -> str | None:
    """The reading of a personal or place name, in any case."""
    return _loanwords().get(word.capitalize())


@cache
def names() -> dict[str, str]:
    """The entries that hold digits, spaces or marks, in their exact case. They are to be matched whole."""
    entries = mapping("english") | mapping("acronyms")
    return {written: reading for written, reading in entries.items() if not written.replace("'", "").isalpha()}


@cache
def _loanwords() -> dict[str, str]:
    """The derived table. It has comments only at the top and no spaces, so one split reads it, twice as fast."""
    text = (RULES / "loanwords.tsv").read_text("utf-8")
    cells = text[text.index("\n", text.rindex("#")) :].split()
    return dict(zip(cells[::2], cells[1::2], strict=True))


@cache
def _acronyms_in_lower_case() -> dict[str, str]:
    return {written.lower(): reading for written, reading in mapping("acronyms").items()}
