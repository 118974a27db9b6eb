"""Reads regular English inflections and contractions from the reading of their stem."""

import re
from collections.abc import Callable, Iterator

from normalizer.english.sounds import to_hangul, to_sounds

_T, _L = to_sounds("앗")[-1], to_sounds("알")[-1]
_EU, _I = to_sounds("으"), to_sounds("이")
# A final that becomes the next syllable's initial: 컷 and `ing` give 커팅.
_RELEASED = {to_sounds(closed)[-1]: to_sounds(opened)[0] for closed, opened in ("악카", "안나", "암마", "압파", "앗타")}
_VOICED = {"b": to_sounds("브")[0], "g": to_sounds("그")[0], "d": to_sounds("드")[0]}
_VOWEL_SUFFIXES = {"ing": "잉", "ings": "잉스", "er": "어", "ers": "어스", "est": "이스트", "able": "어블"}
_PLAIN_SUFFIXES = {"ness": "니스", "less": "리스", "ful": "풀", "ment": "먼트", "ship": "십"}
_CONTRACTIONS = {"d": "드", "ve": "브", "re": "어", "t": "트", "em": "엠"}
SHORTEST_STEM = 3


def inflected(word: str, lookup: Callable[[str], str | None]) -> str | None:
    """The reading of a lower-case word that is a stem known to `lookup` and a regular suffix."""
    for suffix in ("s", "es", "ed", "ly", *_VOWEL_SUFFIXES, *_PLAIN_SUFFIXES):
        if word.endswith(suffix):
            for stem in _stems(word.removesuffix(suffix), suffix):
                if len(stem) >= SHORTEST_STEM and (reading := lookup(stem)):
                    return _attach(stem, reading, suffix)
    return None


def contracted(stem: str, reading: str, ending: str) -> str | None:
    """The reading of a stem with what follows its apostrophe, if that is an English contraction."""
    if ending == "s":
        return _plural(stem, reading)
    if ending == "ll":
        return _before_vowel(stem, reading, "을") if stem.endswith("t") else to_hangul(to_sounds(reading) + _L)
    return reading + _CONTRACTIONS[ending] if ending in _CONTRACTIONS else None


def _stems(base: str, suffix: str) -> Iterator[str]:
    """The words that English spelling turns into `base` before the suffix."""
    if base.endswith("i") and suffix not in ("s", "ing", "ings"):
        yield base[:-1] + "y"
    if suffix == "s":
        if not base.endswith("s"):
            yield base
    elif suffix == "es":
        if re.search("(?:[sxzo]|[cs]h)$", base):
            yield base
    elif suffix == "ed" or suffix in _VOWEL_SUFFIXES:
        if re.search("[^aeiou]$|u$", base) and not re.search("ng$|ll$|th$", base):
            yield base + "e"
        if not re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", base):  # `hop` would have given `hopping`
            yield base
        yield base[:-1] if base[-1:] == base[-2:-1] else base + "e"
    else:
        yield base


def _attach(stem: str, reading: str, suffix: str) -> str:
    if suffix in ("s", "es"):
        return _plural(stem, reading)
    if suffix == "ed":
        if re.search("[td]e?$", stem):
            return _before_vowel(stem, reading, "이드")
        return reading + ("트" if re.search("(?:[pkfx]e?|[cs]h|ss|ce)$", stem) else "드")
    if suffix in _VOWEL_SUFFIXES:
        return _before_vowel(stem, reading, _VOWEL_SUFFIXES[suffix])
    if suffix == "ly":
        return to_hangul(to_sounds(reading) + _L) + "리"
    return reading + _PLAIN_SUFFIXES[suffix]


def _plural(stem: str, reading: str) -> str:
    sounds = to_sounds(reading)
    if re.search("(?:[sxz]|[cs]h|[cgsz]e)$", stem):
        return _before_vowel(stem, reading, "이스" if sounds.endswith(_EU) else "이즈")
    if reading.endswith("트"):
        return reading[:-1] + "츠"
    if sounds.endswith(_T):
        return reading + "츠"
    if reading.endswith("드"):
        return reading[:-1] + "즈"
    return reading + ("즈" if re.search("(?:y|ie|ee|o|w)$", stem) else "스")


def _before_vowel(stem: str, reading: str, ending: str) -> str:
    """Join an ending that starts with a vowel, which takes over the stem's last consonant."""
    sounds, tail = to_sounds(reading), to_sounds(ending)
    if re.search("re?$", stem) or sounds.endswith(_L):
        sounds += to_sounds("르")[0]
    elif sounds[-1] in _RELEASED:
        voiced = _VOICED.get(stem[-2:].lstrip("aeiou"))
        sounds = sounds[:-1] + (voiced or _RELEASED[sounds[-1]])
    elif stem.endswith("sh") and reading.endswith(("시", "쉬")):
        sounds, tail = sounds[:-1], re.sub(f"^{to_sounds('어')}", to_sounds("여"), tail)
    elif stem.endswith("y") and reading.endswith("이") and ending.startswith("잉"):
        return reading[:-1] + ending
    elif sounds.endswith(_EU) or (sounds.endswith(_I) and re.search("(?:ch|ge)$", stem)):
        sounds = sounds[:-1]
    return to_hangul(sounds + tail)
