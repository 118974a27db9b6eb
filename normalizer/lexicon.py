"""The user's own readings, which win over every rule and model."""

import re
import unicodedata
from collections.abc import Mapping

from normalizer import hangul
from normalizer.aligned import Aligned
from normalizer.cleaning import clean
from normalizer.errors import InputError
from normalizer.spans import Site

_SPEAKABLE = re.compile("[가-힣 .,?!…]*")
# An entry does not match inside a longer Latin word or a longer number.
_INSIDE = re.compile(r"(?<=[A-Za-z])[A-Za-z]|(?<=\d)[.,]?\d|(?<=\d[.,])\d")


class Lexicon:
    def __init__(self, entries: Mapping[str, str]) -> None:
        self._readings = {}
        for written, spoken in entries.items():
            if not isinstance(written, str) or not isinstance(spoken, str):
                raise InputError(f"lexicon entry {written!r}: both sides must be text")
            key, reading = clean(Aligned(written)).text.strip(), unicodedata.normalize("NFC", spoken).strip()
            if not key or not _SPEAKABLE.fullmatch(reading):
                raise InputError(f"lexicon entry {written!r}: needs something to match and a reading in Hangul")
            self._readings[key] = reading
        self._lengths: dict[str, list[int]] = {}
        for first, length in sorted({(key[0], len(key)) for key in self._readings}, reverse=True):
            self._lengths.setdefault(first, []).append(length)

    def sites(self, text: str) -> list[Site]:
        """The longest entry at each place. One that starts in Hangul matches only where a word starts."""
        sites: list[Site] = []
        for start, char in enumerate(text if self._readings else ""):
            if char not in self._lengths or (sites and start < sites[-1].end) or _INSIDE.match(text, start):
                continue
            if hangul.is_syllable(char) and hangul.is_syllable(text[start - 1 : start]):
                continue
            for end in (start + length for length in self._lengths[char] if start + length <= len(text)):
                if text[start:end] in self._readings and not _INSIDE.match(text, end):
                    sites.append(Site(start, end, "lexicon", {"word": self._readings[text[start:end]]}))
                    break
        return sites
