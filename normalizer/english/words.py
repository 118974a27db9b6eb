"""Reads one word."""

from collections.abc import Callable

from normalizer.english.letters import spell
from normalizer.english.lexicon import entries


def read_word(word: str, guess: Callable[[str], str] | None) -> str:
    """The reading of ASCII letters, which may have apostrophes between them."""
    known = entries().get(word) or entries().get(word.lower())
    return known or (guess(word.lower()) if guess and not word.isupper() else spell(word))
