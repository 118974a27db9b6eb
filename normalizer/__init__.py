"""Korean text front end for speech synthesis: any text in, what an announcer would say out."""

from normalizer.api import Normalizer, analyze, normalize
from normalizer.document import Alternative, Document, Entity, Morpheme, Span, Unread
from normalizer.errors import InputError, ModelError, NormalizerError, UnreadError

__all__ = [
    "Alternative",
    "Document",
    "Entity",
    "InputError",
    "ModelError",
    "Morpheme",
    "Normalizer",
    "NormalizerError",
    "Span",
    "Unread",
    "UnreadError",
    "analyze",
    "normalize",
]
