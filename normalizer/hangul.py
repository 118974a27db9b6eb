"""Hangul syllables, taken apart and put together."""

from functools import cache

INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
FINALS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")


def is_syllable(char: str) -> bool:
    return "가" <= char <= "힣"


@cache
def split(syllable: str) -> tuple[str, str, str]:
    """Initial, vowel and final, as compatibility jamo. The final may be empty."""
    rest, final = divmod(ord(syllable) - ord("가"), len(FINALS))
    initial, vowel = divmod(rest, len(VOWELS))
    return INITIALS[initial], VOWELS[vowel], FINALS[final]


@cache
def initial_of(syllable: str) -> str:
    return split(syllable)[0]


@cache
def final_of(syllable: str) -> str:
    return split(syllable)[2]


@cache
def join(initial: str, vowel: str, final: str = "") -> str:
    index = (INITIALS.index(initial) * len(VOWELS) + VOWELS.index(vowel)) * len(FINALS) + FINALS.index(final)
    return chr(ord("가") + index)
