"""The real g2pk as a pronunciation back end, for voices that were trained on its habits."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from threading import Lock

from normalizer.errors import InputError

_INSTALL = "run pip install '.[g2pk]' from the source folder"


@cache
def g2pk_backend() -> Callable[[str], str]:
    """A function from normalized text to g2pk's pronunciation. The first call here loads g2pk.

    Raises:
        InputError: g2pk or one of its dictionaries is missing.
    """
    for module in ("g2pk", "nltk", "mecab"):
        if find_spec(module) is None:
            raise InputError(f"the g2pk back end needs the module {module}: {_INSTALL}")
    try:  # without this file, importing g2pk would start a download
        import_module("nltk").data.find("corpora/cmudict.zip")
    except LookupError as error:
        raise InputError("g2pk needs the CMU dictionary: run python -m nltk.downloader cmudict") from error
    try:
        g2p = import_module("g2pk").G2p()
    except Exception as error:  # g2pk reports a broken MeCab as a bare Exception
        raise InputError(f"g2pk cannot load MeCab or its dictionaries: {_INSTALL} in a clean environment") from error
    lock = Lock()

    def pronounce(text: str) -> str:
        with lock:  # all threads share one MeCab tagger
            return str(g2p(text))

    return pronounce
