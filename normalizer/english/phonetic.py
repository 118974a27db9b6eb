"""Writes an English pronunciation in Hangul by 외래어 표기법, chapter 3, section 1. Used in training only."""

import re
from collections.abc import Sequence

from normalizer.english.sounds import to_hangul, to_sounds


def _table(entries: str) -> dict[str, str]:
    return dict(entry.split("=") for entry in entries.split())


_VOWELS = _table("AA=아 AE=애 AH=어 AO=오 AW=아우 AY=아이 EH=에 ER=어 EY=에이 IH=이 IY=이 OW=오 OY=오이 UH=우 UW=우")
_ALONE = _table(
    "B=브 CH=치 D=드 DH=드 F=프 G=그 HH=흐 JH=지 K=크 L=르 M=므 N=느 P=프 R=르 S=스 SH=슈 T=트 TH=스 V=브 Z=즈 ZH=지"
)
_FINALS = {phone: to_sounds(syllable)[-1] for phone, syllable in _table("K=악 L=알 M=암 N=안 NG=앙 P=압 T=앗").items()}
_GLIDES = {"W": _table("아=와 애=왜 어=워 오=워 에=웨 이=위"), "Y": _table("아=야 애=얘 어=여 오=요 에=예 우=유")}
_ENDINGS = (("ism", "[점짐]", "즘"), ("ful", "[펄플]", "풀"), ("fully", "[펄플]리", "풀리"), ("ology", "러지", "로지"))
_SHORT = {"AA", "AE", "AH", "EH", "IH", "UH"}
_VOWEL_LETTERS = re.compile(r"(?:(?<!q)u|[aeio]|(?<=[^aeiou])y)[aeiou]*")
_SILENT_E = re.compile(r"(?<=[^aeiou])e(?=(?:s|d|ly|ment|ments|ness|less|ful)?$)")


def transcribe(word: str, phones: Sequence[str]) -> str:
    """The Hangul for a word's ARPAbet phones. The spelling decides the vowels that English has reduced."""
    plain = [phone.rstrip("012") for phone in phones]
    letters = iter(_vowel_letters(word, sum(phone in _VOWELS for phone in plain)))
    padded = ["", "", *plain, "", ""]
    sounds = ""
    for at, phone in enumerate(plain):
        earlier, before, _, after, later = padded[at : at + 5]
        if phone in _VOWELS:
            is_last = not any(other in _VOWELS for other in plain[at + 1 :])
            vowel = _vowel(phones[at], next(letters), before, after, later, is_last)
            sounds += to_sounds(_glide(vowel, earlier, before))
            if phone == "ER" and after in _VOWELS:
                sounds += to_sounds("르")[0]
        elif phone == "Z" and not after and word.endswith("s"):
            sounds += to_sounds("즈" if before == "D" else "스")
        else:
            sounds += _consonant(phone, before, after, later)
    hangul = to_hangul(sounds)
    for ending, by_sound, usual in _ENDINGS:
        if word.endswith(ending):
            return re.sub(f"{by_sound}$", usual, hangul)
    return hangul + "어" if word.endswith("ore") else hangul


def _vowel_letters(word: str, count: int) -> list[str]:
    """The letters of each of the word's `count` vowels, or blanks where they cannot be told."""
    sounded = _SILENT_E.sub("", word)
    for groups in (_VOWEL_LETTERS.findall(word), _VOWEL_LETTERS.findall(sounded), re.findall("[aeiouy]", sounded)):
        if len(groups) == count:
            return groups
    return [""] * count


def _vowel(phone: str, letters: str, before: str, after: str, later: str, is_last: bool) -> str:
    if phone.startswith("AA") and letters == "o":
        return "오"
    if phone != "AH0":
        return _VOWELS[phone[:2]]
    if letters in ("i", "y"):
        return "이"
    if letters in ("e", "o") and not is_last and after != "N":
        return "에" if letters == "e" else "오"
    if not after:
        return "아"
    if letters == "e" and after == "L" and later not in _VOWELS and before in ("B", "D", "F", "G", "K", "P", "T", "Z"):
        return "으"
    if letters in ("e", "o") and after == "N" and later in ("", "D", "Z") and before in ("D", "K", "P", "S", "V", "Z"):
        return "으"
    if (letters == "e" and after in ("D", "S", "T", "Z")) or (letters, after) == ("a", "JH"):
        return "이"
    return "우" if before == "Y" and letters == "u" else "어"


def _glide(vowel: str, earlier: str, before: str) -> str:
    if before == "Y" and vowel == "어" and earlier in _ALONE:
        return "이어"
    return _GLIDES.get("Y" if before == "SH" else before, {}).get(vowel[0], vowel[0]) + vowel[1:]


def _consonant(phone: str, before: str, after: str, later: str) -> str:
    if phone in _GLIDES or (phone, after) == ("D", "Z"):
        return ""
    if phone == "NG":
        return _FINALS[phone]
    alone = to_sounds("츠" if (before, phone) == ("T", "S") and after not in _VOWELS else _ALONE[phone])
    if after in _VOWELS or after == "Y" or (after == "W" and phone in ("G", "HH", "K")):
        doubled = phone == "L" and before not in ("", "M", "N", "NG")
        return (_FINALS["L"] if doubled else "") + alone[0]
    if phone == "R":
        return to_sounds("어") if before in ("EH", "IH", "IY", "UH") else ""
    if (phone, after) == ("T", "S") and later not in _VOWELS:
        return ""
    if phone in ("M", "N") and before == "L":
        return to_sounds("름" if phone == "M" else "른")
    if phone in ("L", "M", "N") and before:
        return _FINALS[phone]
    if phone in ("K", "P", "T") and before in _SHORT and after not in ("L", "M", "N", "R", "W"):
        return _FINALS[phone]
    return to_sounds("시") if phone == "SH" and not after else alone
