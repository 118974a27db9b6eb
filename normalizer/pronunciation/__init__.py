"""표준 발음법: spoken text in, the same text spelled as it sounds out."""

from normalizer.pronunciation.alphabets import Alphabet, phonemes, symbols
from normalizer.pronunciation.backend import g2pk_backend
from normalizer.pronunciation.sounds import Change, Pronounced, pronounce_speech

__all__ = ["Alphabet", "Change", "Pronounced", "g2pk_backend", "phonemes", "pronounce_speech", "symbols"]
