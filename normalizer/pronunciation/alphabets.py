"""Pronounced text as the symbols that a voice is trained on: conjoining jamo, compatibility jamo or IPA."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, get_args

from normalizer import hangul
from normalizer.errors import InputError
from normalizer.pronunciation.consonants import SEVEN_FINALS

Alphabet = Literal["jamo", "compatibility", "ipa"]

_MARKS = (" ", ".", ",", "?", "!", "…")
_IPA_INITIALS = dict(zip(hangul.INITIALS, "k,k͈,n,t,t͈,ɾ,m,p,p͈,s,s͈,,tɕ,t͈ɕ,tɕʰ,kʰ,tʰ,pʰ,h".split(","), strict=True))  # noqa: SIM905
_IPA_VOWELS = dict(zip(hangul.VOWELS, "a ɛ ja jɛ ʌ e jʌ je o wa wɛ we jo u wʌ we wi ju ɯ ɰi i".split(), strict=True))  # noqa: SIM905
_IPA_FINALS = {"ㄱ": "k̚", "ㄴ": "n", "ㄷ": "t̚", "ㄹ": "l", "ㅁ": "m", "ㅂ": "p̚", "ㅇ": "ŋ"}
_VOICED = {"ㄱ": "ɡ", "ㄷ": "d", "ㅂ": "b", "ㅈ": "dʑ", "ㅎ": "ɦ"}
_PALATAL = {"ㅅ": "ɕ", "ㅆ": "ɕ͈"}


def phonemes(pronounced: str, alphabet: Alphabet) -> list[tuple[str, int]]:
    """Each symbol, with the index of the character that it came from. Only Hangul syllables are rewritten."""
    _check(alphabet)
    found: list[tuple[str, int]] = []
    for at, char in enumerate(pronounced):
        if not hangul.is_syllable(char):
            found.append((char, at))
        elif alphabet == "ipa":
            found += [(symbol, at) for symbol in _ipa(char, pronounced[max(at - 2, 0) : at])]
        else:
            found += [(symbol, at) for symbol in _jamo(char, alphabet)]
    return found


def symbols(alphabet: Alphabet) -> tuple[str, ...]:
    """Every symbol of a spoken line, in a fixed order: the space, the punctuation, then the sounds."""
    _check(alphabet)
    if alphabet == "ipa":
        consonants = (s for table in (_IPA_INITIALS, _VOICED, _PALATAL, _IPA_FINALS) for s in table.values() if s)
        return (*_MARKS, *dict.fromkeys((*consonants, *"".join(_IPA_VOWELS.values()))))
    syllables = [
        *(hangul.join(initial, "ㅏ") for initial in hangul.INITIALS),
        *(hangul.join("ㅇ", vowel) for vowel in hangul.VOWELS),
        *(hangul.join("ㅇ", "ㅏ", final) for final in hangul.FINALS),
    ]
    return (*_MARKS, *sorted({symbol for syllable in syllables for symbol in _jamo(syllable, alphabet)}))


def _check(alphabet: str) -> None:
    if alphabet not in get_args(Alphabet):
        raise InputError(f"alphabet must be one of {', '.join(get_args(Alphabet))}, not {alphabet!r}")


@cache
def _jamo(syllable: str, alphabet: Alphabet) -> str:
    from jamo import h2j, j2hcj

    conjoining: str = h2j(syllable)
    return conjoining if alphabet == "jamo" else j2hcj(conjoining)


def _ipa(syllable: str, before: str) -> Iterator[str]:
    """`before` is the two characters that precede. Voicing stays inside a word; a double ㄹ may span a space."""
    initial, vowel, final = hangul.split(syllable)
    last = before.removesuffix(" ")[-1:]
    preceding = hangul.split(last)[2] if hangul.is_syllable(last) else None
    if initial == "ㄹ" and preceding == "ㄹ":
        yield "l"
    elif initial in _VOICED and preceding in ("", "ㄴ", "ㄹ", "ㅁ", "ㅇ") and before[-1] != " ":
        yield _VOICED[initial]
    elif initial in _PALATAL and (vowel in "ㅣㅟ" or _IPA_VOWELS[vowel][0] == "j"):
        yield _PALATAL[initial]
    elif initial != "ㅇ":
        yield _IPA_INITIALS[initial]
    yield from _IPA_VOWELS[vowel]
    if final:
        yield _IPA_FINALS[SEVEN_FINALS.get(final, final)]
