"""Reads Latin-letter words in Hangul, as a Korean announcer would."""

from normalizer.english.letters import spell
from normalizer.english.lexicon import names
from normalizer.english.transliterator import Transliterator
from normalizer.english.words import read_word

__all__ = ["Transliterator", "names", "read_word", "spell"]
