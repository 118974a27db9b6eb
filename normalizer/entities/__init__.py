"""Named entities: people, places, organizations, dates, times and quantities."""

from normalizer.entities.notation import LABELS
from normalizer.entities.recognizer import Recognizer

__all__ = ["LABELS", "Recognizer"]
