"""Tells the commas of a list (사과, 배) from those that separate parts of a sentence (먹고, 잤다)."""

from normalizer.commas.classifier import LISTING, SEPARATION, CommaClassifier

__all__ = ["LISTING", "SEPARATION", "CommaClassifier"]
