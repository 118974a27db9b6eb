"""The label of one character: the pieces of morphemes that it is restored to.

A piece is written `B:form:TAG` if it begins a morpheme and `I:form:TAG` if it goes on with one. In the paper's terms a
label of one piece is S, a label of several is X, and the empty label is C. The form `=` copies the character and `-`
copies it without its final consonant, so that one label serves every syllable that behaves alike:

    불 I:-:VV or B:-:VV    렀 I:르:VV B:었:EP    다 B:=:EF
"""

from functools import cache
from typing import NamedTuple

from normalizer import hangul

POS = (
    *("NNG", "NNP", "NNB", "NP", "NR", "VV", "VA", "VX", "VCP", "VCN", "MMA", "MMD", "MMN", "MAG", "MAJ", "IC"),
    *("JKS", "JKC", "JKG", "JKO", "JKB", "JKV", "JKQ", "JX", "JC", "EP", "EF", "EC", "ETN", "ETM"),
    *("XPN", "XSN", "XSV", "XSA", "XR", "SF", "SP", "SS", "SE", "SO", "SW", "SL", "SH", "SN", "NA"),
)
SAME, OPEN = "=", "-"


class Piece(NamedTuple):
    begins: bool
    form: str
    pos: str

    def __str__(self) -> str:
        return f"{'B' if self.begins else 'I'}:{self.form}:{self.pos}"

    def restore(self, char: str) -> str:
        return char if self.form == SAME else without_final(char) if self.form == OPEN else self.form


def parse(label: str) -> tuple[Piece, ...]:
    return tuple(Piece(mark == "B", form, pos) for mark, form, pos in (piece.split(":") for piece in label.split()))


def copying() -> list[str]:
    """The labels that leave a character as it is."""
    return [str(Piece(begins, SAME, pos)) for pos in POS for begins in (True, False)]


@cache
def without_final(syllable: str) -> str:
    return hangul.join(*hangul.split(syllable)[:2])
