"""Morpheme restoration and part-of-speech tags: 불렀다 is 부르+었+다."""

from normalizer.morphemes.labels import POS
from normalizer.morphemes.tagger import Tagger

__all__ = ["POS", "Tagger"]
