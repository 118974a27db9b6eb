"""Chooses among the readings of a site with a BERT+LSTM tagger."""

from normalizer.numerals.classifier import Classifier

__all__ = ["Classifier"]
