"""The morphemes of a word, as the sound rules see them."""

from functools import lru_cache

from normalizer.pronunciation.dictionary import STEM

STEMS = frozenset(("VV", "VA", "VX", "VCN", "XSV", "XSA"))


class Piece:
    """A morpheme, with offsets into its word. `key` is the morpheme as the tables write it.

    Pieces come from `piece_of`, which shares them among words, so a cache can find one by identity. Never change one.
    """

    __slots__ = ("end", "form", "grammatical", "key", "pos", "start")

    def __init__(self, start: int, end: int, form: str, pos: str) -> None:
        self.start, self.end, self.form, self.pos = start, end, form, pos
        self.key = table_key(form, pos)
        self.grammatical = pos[0] in "JE" or pos == "VCP"


Pieces = tuple[Piece, ...]
piece_of = lru_cache(maxsize=1 << 14)(Piece)


def table_key(form: str, pos: str) -> str:
    return form + STEM if pos in STEMS else form
