"""Folds the many ways to type a character into the one that the span rules know."""

import unicodedata
from functools import lru_cache

from normalizer.aligned import Aligned
from normalizer.patterns import lazy
from normalizer.tables import mapping

_COMBINING = lazy("[\u0300-\u036f\u1161-\u11c2\u20e3]")
_DECOMPOSED = lazy("[\u1100-\u1112][\u1161-\u1175][\u11a8-\u11c2]?|[가-힣][\u11a8-\u11c2]")
_THIN_GROUPS = lazy(r"(?<![\d.,])[1-9]\d{0,2}(?:[\u2009\u202f]\d{3})+(?!\d)")  # thousands, as SI writes them
_TERMINAL_CODE = lazy(r"\x1b\[[0-9;?]{0,32}[A-Za-z]")  # colours and cursor moves
_KEYCAP = lazy("[0-9#*]\ufe0f?\u20e3")
_ACCENTS = lazy("(?<=[ -\u024f가-힣])[\u0300-\u036f]+")
_UNUSUAL = lazy("[^ -~가-힣]\ufe0f?")
_CONJOINING = lazy("CHOSEONG|JUNGSEONG|JONGSEONG")
_INVISIBLE = {"Cc", "Cf", "Cs", "Co", "Cn", "Me"}


def fold_characters(line: Aligned) -> Aligned:
    if not _UNUSUAL.search(line.text):
        return line
    if "\x1b" in line.text:
        line = line.sub(_TERMINAL_CODE, "")
    if _COMBINING.search(line.text):
        line = line.sub(_DECOMPOSED, lambda m: unicodedata.normalize("NFC", m[0]))
        line = line.sub(_KEYCAP, lambda m: chr(ord("①") + int(m[0][0]) - 1) if m[0][0] > "0" else m[0][0])
    if "\u2009" in line.text or "\u202f" in line.text:
        line = line.sub(_THIN_GROUPS, lambda m: ",".join(m[0].split()))
    line = line.sub(_UNUSUAL, lambda m: _fold(m[0]))
    return line.sub(_ACCENTS, "") if _COMBINING.search(line.text) else line


@lru_cache(maxsize=4096)
def _fold(written: str) -> str:
    char = written[0]
    category, name = unicodedata.category(char), unicodedata.name(char, "")
    if char in mapping("characters"):
        return mapping("characters")[char]
    if char.isspace() or name.endswith("FILLER"):
        return " "
    if category in _INVISIBLE or name.startswith("VARIATION SELECTOR"):
        return ""
    if category == "Nd":
        return str(unicodedata.digit(char))
    if char in mapping("symbols") or name.startswith("HANGUL LETTER") or char == "…":
        return char
    if category in ("No", "Nl") and not name.startswith("SUBSCRIPT"):
        return char
    if len(written) > 1 or "\U0001f100" <= char <= "\U0001faff":
        is_picture = category[0] == "S" and not char.isascii() and unicodedata.is_normalized("NFKC", char)
        return char if is_picture and char >= "\u2600" else "☺"  # an emoji, even if it shows a letter
    plain = unicodedata.normalize("NFKC", char)
    if name.startswith("SQUARE "):
        plain = plain.replace("2", "²").replace("3", "³")
    if plain != char:
        return "".join(c if c.isascii() or c in "²³" else _fold(c) for c in plain)
    if name.startswith("LATIN"):
        base = unicodedata.normalize("NFD", char)[0]
        return mapping("characters").get(base, base)
    try:
        return unicodedata.lookup(_CONJOINING.sub("LETTER", name))
    except KeyError:
        return char
