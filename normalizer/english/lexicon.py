"""Looks words up in the tables."""

from functools import cache

from normalizer.tables import mapping


@cache
def entries() -> dict[str, str]:
    return mapping("english") | mapping("acronyms")


@cache
def names() -> dict[str, str]:
    """The entries that hold digits, spaces or marks, in their exact case."""
    return {written: reading for written, reading in entries().items() if not written.replace("'", "").isalpha()}
