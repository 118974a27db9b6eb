"""Spells numbers in each direction. Digits arrive as strings, so their count has no limit."""

import re
from functools import cache

_SINO = "영일이삼사오육칠팔구"
_PLACES = ("", "십", "백", "천")
_MYRIADS = ("", *"만억조경해자양구간정재극")
_NATIVE_TENS = ("", "열", "스물", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔")
_NATIVE_ONES = ("", "하나", "둘", "셋", "넷", "다섯", "여섯", "일곱", "여덟", "아홉")
_BEFORE_COUNTER = ("", "한", "두", "세", "네", *_NATIVE_ONES[5:])
_ENGLISH_ONES = ("제로", "원", "투", "쓰리", "포", "파이브", "식스", "세븐", "에이트", "나인")
_ENGLISH_TEENS = ("텐", "일레븐", "트웰브", "서틴", "포틴", "피프틴", "식스틴", "세븐틴", "에이틴", "나인틴")
_ENGLISH_TENS = ("", "", "트웬티", "서티", "포티", "피프티", "식스티", "세븐티", "에이티", "나인티")
_PIECE = re.compile(r"([\d,]*)(?:\.(\d+))?([^\d ]*) ?")
_OVERFLOWING = re.compile(r"(\d{2,})([백천])([만억]?)")

ROUGH_NATIVE = {1: "한두", 2: "두세", 3: "서너", 4: "네다섯", 5: "대여섯", 6: "예닐곱", 7: "일고여덟"}
"""What `n~n+1` is called before a native counter."""
ENGLISH_ORDINALS = ("퍼스트", "세컨드", "서드", "포스", "피프스", "식스스", "세븐스", "에이스", "나인스", "텐스")


def digits(written: str, zero: str = "공") -> str:
    """Digit by digit: 010 → 공일공. Anything but a digit is left out."""
    return "".join([_SINO[int(c)] if c != "0" else zero for c in written if "0" <= c <= "9"])


@cache
def _below_myriad(group: str) -> str:
    """Up to four digits."""
    places = [(digit, _PLACES[len(group) - 1 - at]) for at, digit in enumerate(group) if digit != "0"]
    return "".join([place if digit == "1" and place else _SINO[int(digit)] + place for digit, place in places])


def integer(written: str) -> str:
    """Sino-Korean, spaced by myriads (한글 맞춤법 44): 123000 → 십이만 삼천. Past 극, digit by digit."""
    number = written.replace(",", "").lstrip("0")
    if not number:
        return "영"
    if len(number) <= 4:
        return _below_myriad(number)
    if len(number) > 4 * len(_MYRIADS):
        return digits(number)
    words = []
    for myriad, end in zip(_MYRIADS, range(len(number), 0, -4), strict=False):
        if spoken := _below_myriad(number[max(0, end - 4) : end].lstrip("0")):
            words.append(spoken + myriad)
    return " ".join(reversed(words)) if words[-1] != "일만" else " ".join(["만", *words[-2::-1]])


def sino(written: str) -> str:
    """Any amount in Sino-Korean: 1,380.5, 1만2천, 2.5조, 10여."""
    if written.isdecimal():
        return integer(written)
    if scaled := _OVERFLOWING.fullmatch(written.replace(",", "")):  # statistics count in 천 and 백만
        zeros = "0" * (_PLACES.index(scaled[2]) + 4 * _MYRIADS.index(scaled[3]))
        return integer(scaled[1] + zeros)
    spoken = ""
    for whole, fraction, magnitudes in _PIECE.findall(written)[:-1]:
        if spoken and spoken[-1] not in "십백천":
            spoken += " "
        if fraction:
            spoken += f"{integer(whole)} 점 {digits(fraction, '영')}"
        elif not (whole == "1" and magnitudes.startswith(("십", "백", "천") if spoken else ("십", "백", "천", "만"))):
            spoken += integer(whole)
        spoken += magnitudes
    return spoken


def native(number: int, before_counter: bool = True) -> str:
    """21 → 스물한, or 스물하나 with no counter. Hundreds and above are Sino-Korean: 백한."""
    hundreds, rest = divmod(number, 100)
    head = integer(f"{hundreds}00") if hundreds else ""
    if before_counter and rest == 20:
        return head + "스무"
    return head + _NATIVE_TENS[rest // 10] + (_BEFORE_COUNTER if before_counter else _NATIVE_ONES)[rest % 10]


def english(number: int) -> str:
    """0 to 999 as Koreans say the English numeral."""
    if number < 20:
        return (_ENGLISH_ONES + _ENGLISH_TEENS)[number]
    if number < 100:
        return _ENGLISH_TENS[number // 10] + (_ENGLISH_ONES[number % 10] if number % 10 else "")
    return f"{english(number // 100)} 헌드레드" + (f" {english(number % 100)}" if number % 100 else "")
