"""The interface: `Normalizer`, and functions that use one with the default options."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal, get_args

from normalizer.analysis import document_of, lines_of, phonemes_of
from normalizer.document import Document, Phoneme
from normalizer.errors import InputError
from normalizer.lexicon import Lexicon
from normalizer.networks import Networks
from normalizer.pipeline import Pipeline
from normalizer.pronunciation import Alphabet, g2pk_backend
from normalizer.speech import Speech
from normalizer.tables import MODELS

Spacing = Literal["auto", "off", "full"]
Unknown = Literal["keep", "drop", "error"]
Backend = Literal["builtin", "g2pk"]


class Normalizer:
    """Reads Korean text aloud. One instance may serve any number of threads.

    Args:
        lexicon: readings that win over everything else, such as `{"2NE1": "투애니원"}`.
        spacing: `"auto"` repairs run-on and broken text, `"full"` respaces everything, `"off"` changes nothing.
        models: a folder of your own trained models, or `None` for rules alone.
        unknown: whether letters with no Korean reading are kept, dropped, or raise `UnreadError`.
        link: whether sounds carry across the spaces inside a phrase.
        g2p: `"g2pk"` pronounces with the real g2pk, for a voice that was trained on its habits.
    """

    def __init__(
        self,
        *,
        lexicon: Mapping[str, str] | None = None,
        spacing: Spacing = "auto",
        models: str | os.PathLike[str] | None = MODELS,
        unknown: Unknown = "keep",
        link: bool = True,
        g2p: Backend = "builtin",
    ) -> None:
        for name, value, kind in (("spacing", spacing, Spacing), ("unknown", unknown, Unknown), ("g2p", g2p, Backend)):
            if value not in get_args(kind):
                raise InputError(f"{name} must be one of {', '.join(get_args(kind))}, not {value!r}")
        if g2p == "g2pk" and not link:
            raise InputError("g2pk always links sounds across spaces, so linking cannot be turned off with it")
        if not isinstance(lexicon, Mapping | None):
            raise InputError(f"lexicon must map written forms to readings, not be a {type(lexicon).__name__}")
        if models is None and spacing == "full":
            raise InputError("full spacing needs a model, so it cannot run on rules alone")
        networks = None if models is None else _shipped() if models == MODELS else Networks(Path(models))
        backend = g2pk_backend() if g2p == "g2pk" else None
        self._pipeline = Pipeline(networks, Lexicon(lexicon or {}), spacing, unknown, link, backend)
        self._options: dict[str, Any] = {"lexicon": dict(lexicon or {}), "spacing": spacing, "unknown": unknown}
        self._options |= {"link": link, "g2p": g2p} | ({} if models == MODELS else {"models": models})

    def normalize(self, text: str) -> str:
        """What an announcer would say, in Hangul, with the line breaks of `text`."""
        pipeline = self._pipeline
        return "".join(pipeline.speak(pipeline.read(source)).text + ending for _, source, ending in lines_of(text))

    def normalize_many(self, texts: Iterable[str]) -> list[str]:
        """`normalize` for each text, in order."""
        if isinstance(texts, str):
            raise TypeError("normalize_many takes several texts; call normalize for one")
        return [self.normalize(text) for text in texts]

    def pronounce(self, text: str) -> str:
        """The spoken form, spelled as it sounds: 국물 → 궁물."""
        lines = ((self._pipeline.read(source), ending) for _, source, ending in lines_of(text))
        return "".join(self._pipeline.pronounce(line, self._pipeline.speak(line)).text + end for line, end in lines)

    def phonemes(self, text: str, alphabet: Alphabet = "jamo") -> list[Phoneme]:
        """The pronunciation as `"jamo"` (conjoining), `"compatibility"` jamo or `"ipa"`, aligned to `text`."""
        return list(phonemes_of(self._pipeline, text, alphabet))

    def respace(self, text: str) -> str:
        """The spacing stage alone: `text` with nothing but its spaces changed."""
        return "".join(self._pipeline.spaced(source) + ending for _, source, ending in lines_of(text))

    def analyze(self, text: str) -> Document:
        """The spoken form and its pronunciation, with every decision behind them and its place in `text`."""
        return document_of(self._pipeline, text)

    def speeches(self, text: str) -> Iterator[tuple[Speech, str]]:
        """Each line as it is spoken, and its line break."""
        for _, source, ending in lines_of(text):
            line = self._pipeline.read(source)
            yield self._pipeline.speech(line, self._pipeline.speak(line)), ending

    def __reduce__(self) -> tuple[Callable[[], "Normalizer"], tuple[()]]:
        """Only the options are pickled; the models load again where they are needed."""
        return partial(Normalizer, **self._options), ()


def normalize(text: str) -> str:
    """`Normalizer().normalize(text)`."""
    return _default().normalize(text)


def pronounce(text: str) -> str:
    """`Normalizer().pronounce(text)`."""
    return _default().pronounce(text)


def analyze(text: str) -> Document:
    """`Normalizer().analyze(text)`."""
    return _default().analyze(text)


@cache
def _shipped() -> Networks:
    return Networks(MODELS)


@cache
def _default() -> Normalizer:
    return Normalizer()
