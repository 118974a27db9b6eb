"""Turns Hangul into a string of sounds and back. A sound is a conjoining jamo; the silent initial ㅇ is left out."""

import re
import unicodedata

_SILENT = "\u110b"
_EU = "\u1173"
_INITIAL, _VOWEL, _FINAL = "[\u1100-\u1112]", "[\u1161-\u1175]", "[\u11a8-\u11c2]"
_LONE_INITIAL = re.compile(f"({_INITIAL})(?!{_VOWEL})")
_LONE_VOWEL = re.compile(f"(?<!{_INITIAL})(?={_VOWEL})")
_LONE_FINAL = re.compile(f"(?<!{_VOWEL}){_FINAL}")


def to_sounds(hangul: str) -> str:
    return unicodedata.normalize("NFD", hangul).replace(_SILENT, "")


def to_hangul(sounds: str) -> str:
    """Whole syllables from any sounds: an initial with no vowel gets ㅡ, and a final with no vowel is dropped."""
    sounds = _LONE_INITIAL.sub(rf"\1{_EU}", sounds)
    sounds = _LONE_VOWEL.sub(_SILENT, sounds)
    return unicodedata.normalize("NFC", _LONE_FINAL.sub("", sounds))
