"""The interface: `Normalizer`, and functions that use one with the default options."""

import os
from collections.abc import AsyncIterable, AsyncIterator, Callable, Iterable, Iterator, Mapping
from dataclasses import fields
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal, get_args

from normalizer import ssml, streaming
from normalizer.analysis import document_of, phonemes_of, pronounced_of, spoken_of
from normalizer.document import Document, Phoneme
from normalizer.errors import InputError, check_choice
from normalizer.lexicon import Entries, Lexicon
from normalizer.networks import Networks
from normalizer.passage import Passage, check_text
from normalizer.pauses import ssml_of
from normalizer.pipeline import Pipeline
from normalizer.pronunciation import Alphabet, g2pk_backend
from normalizer.style import Style
from normalizer.tables import MODELS

Markup = Literal["text", "ssml"]
Spacing = Literal["auto", "off", "full"]
Unknown = Literal["keep", "drop", "error"]
Backend = Literal["builtin", "g2pk"]
_WARM_UP = "美 Zorblat, Google의 5kg 사과3개랑우유2팩을사왔어요."


class Normalizer:
    """Reads Korean text aloud. One instance may serve any number of threads.

    Args:
        lexicon: readings that win over everything else, such as `{"2NE1": "투애니원"}`, or a TSV file of them.
        style: the house style, as a `Style` or a mapping of its fields.
        markup: `"ssml"` takes each text for SSML.
        spacing: `"auto"` repairs run-on and broken text, `"full"` respaces everything, `"off"` changes nothing.
        models: a folder of your own trained models, or `None` for rules alone.
        unknown: whether letters with no Korean reading are kept, dropped, or raise `UnreadError`.
        link: whether sounds carry across the spaces inside a phrase.
        g2p: `"g2pk"` pronounces with the real g2pk, for a voice that was trained on its habits.
    """

    def __init__(
        self,
        *,
        lexicon: Entries | str | os.PathLike[str] | None = None,
        style: Style | Mapping[str, Any] | None = None,
        markup: Markup = "text",
        spacing: Spacing = "auto",
        models: str | os.PathLike[str] | None = MODELS,
        unknown: Unknown = "keep",
        link: bool = True,
        g2p: Backend = "builtin",
    ) -> None:
        check_choice("markup", markup, get_args(Markup))
        check_choice("spacing", spacing, get_args(Spacing))
        check_choice("unknown", unknown, get_args(Unknown))
        check_choice("g2p", g2p, get_args(Backend))
        if g2p == "g2pk" and not link:
            raise InputError("g2pk always links sounds across spaces, so linking cannot be turned off with it")
        if models is None and spacing == "full":
            raise InputError("full spacing needs a model, so it cannot run on rules alone")
        networks = None if models is None else _shipped() if models == MODELS else Networks(Path(models).resolve())
        words, house = Lexicon({} if lexicon is None else lexicon), _style_of(style)
        backend = g2pk_backend() if g2p == "g2pk" else None
        self.pipeline = Pipeline(networks, words, house, spacing, unknown, link, backend)
        self._options: dict[str, Any] = {"lexicon": words.given, "style": house, "markup": markup, "spacing": spacing}
        self._options |= {"unknown": unknown, "link": link, "g2p": g2p}
        if models != MODELS:
            self._options["models"] = networks and networks.folder

    def load(self) -> "Normalizer":
        """Load every model and table now, so that no later sentence waits for one. Returns the instance."""
        document_of(self.pipeline, _WARM_UP, Passage(self.pipeline, _WARM_UP).utterances())
        if self.pipeline.networks:
            self.pipeline.networks.load()
        return self

    def normalize(self, text: str) -> str:
        """What an announcer would say, in Hangul, with the line breaks of `text`."""
        return spoken_of(self.passage(text).utterances())

    def normalize_many(self, texts: Iterable[str]) -> list[str]:
        """`normalize` for each text, in order."""
        if isinstance(texts, str):
            raise TypeError("normalize_many takes several texts; call normalize for one")
        return [self.normalize(text) for text in texts]

    def pronounce(self, text: str) -> str:
        """The spoken form, spelled as it sounds: 국물 → 궁물."""
        return pronounced_of(self.pipeline, self.passage(text).utterances())

    def phonemes(self, text: str, alphabet: Alphabet = "jamo") -> list[Phoneme]:
        """The pronunciation as `"jamo"` (conjoining), `"compatibility"` jamo or `"ipa"`, aligned to `text`."""
        return list(phonemes_of(self.pipeline, self.passage(text).utterances(), alphabet))

    def ssml(self, text: str) -> str:
        """The spoken form as SSML, with a short pause in a list and a longer one between clauses."""
        return ssml_of(self.pipeline, self.passage(text).utterances())

    def respace(self, text: str) -> str:
        """The spacing stage alone: `text` with nothing but its spaces changed."""
        self._refuse_markup("respace")
        return "".join(self.pipeline.spaced(source) + gap for _, source, gap in self.passage(text).sentences())

    def analyze(self, text: str) -> Document:
        """The spoken form and its pronunciation, with every decision behind them and its place in `text`."""
        return document_of(self.pipeline, text, self.passage(text).utterances())

    def split(self, text: str, max_chars: int | None = None) -> list[str]:
        """The spoken form in sentences and clauses, none longer than `max_chars` unless one span is."""
        pieces = streaming.Stream(self.pipeline, max_chars, self.passage(text)).pieces(final=True)
        return list(filter(None, map(str.strip, pieces)))

    def stream(self, chunks: Iterable[str], max_chars: int | None = None) -> Iterator[str]:
        """Speakable pieces of text that arrives in chunks. Joined, they are what `normalize` says of the whole."""
        self._refuse_markup("stream")
        chunks = [chunks] if isinstance(chunks, str) else chunks
        return streaming.stream(streaming.Stream(self.pipeline, max_chars), iter(chunks))

    def astream(self, chunks: AsyncIterable[str], max_chars: int | None = None) -> AsyncIterator[str]:
        """`stream` for asyncio. The reading is done off the event loop."""
        self._refuse_markup("astream")
        return streaming.astream(streaming.Stream(self.pipeline, max_chars), aiter(chunks))

    def passage(self, text: str) -> Passage:
        check_text(text)
        script = ssml.parse(text) if self._options["markup"] == "ssml" else None
        return Passage(self.pipeline, script.text.text if script else text, script)

    def _refuse_markup(self, method: str) -> None:
        if self._options["markup"] == "ssml":
            raise InputError(f"{method} takes plain text, not SSML")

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


def _style_of(style: Style | Mapping[str, Any] | None) -> Style:
    if not isinstance(style, Style | Mapping | None):
        raise InputError(f"style must be a Style or a mapping of its fields, not a {type(style).__name__}")
    if isinstance(style, Style):
        return style
    for name in style or {}:
        check_choice("a style's field", name, tuple(field.name for field in fields(Style)))
    return Style(**style or {})


@cache
def _shipped() -> Networks:
    return Networks(MODELS)


@cache
def _default() -> Normalizer:
    return Normalizer()
