"""Korean text front end for speech synthesis: any text in, what an announcer would say out."""

from normalizer.api import Normalizer, analyze, normalize, pronounce
from normalizer.document import Alternative, Comma, Document, Entity, Morpheme, Phoneme, Sound, Span, Stretch, Unread
from normalizer.errors import InputError, ModelError, NormalizerError, UnreadError
from normalizer.g2p import G2p
from normalizer.pronunciation import symbols
from normalizer.style import Style

__all__ = [
    "Alternative",
    "Comma",
    "Document",
    "Entity",
    "G2p",
    "InputError",
    "ModelError",
    "Morpheme",
    "Normalizer",
    "NormalizerError",
    "Phoneme",
    "Sound",
    "Span",
    "Stretch",
    "Style",
    "Unread",
    "UnreadError",
    "analyze",
    "normalize",
    "pronounce",
    "symbols",
]
