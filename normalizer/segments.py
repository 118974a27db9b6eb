"""Cuts text into sentences, each of which is read without what follows it.

A cut depends on a bounded stretch of text and never moves when more text arrives. That is why a stream says what one
call says, and why time grows in proportion to the text.
"""

import re
from collections.abc import Callable

from normalizer.patterns import lazy

LONG, LONGEST = 200, 1000
"""A sentence is cut within `LONG` characters if there is a harmless place, and always within `LONGEST`."""
_AHEAD = 16
_HANGUL = "[가-힣\u1100-\u11ff]"
_END = lazy(
    r"\r\n?|\n|[.?!…。？！](?:[^\w\s]|_|\[\d\d?\]){0,8}[^\S\r\n]"
    r"|[\u2600-\u27bf\U0001f300-\U0001faff](?:(?<=[요다죠].)|(?<=[요다죠] .))[^\w\s]{0,12} "  # an emoji for a full stop
)
_NUMBER = lazy(r"[\d.,:/-]*\d\Z")
_MAY_OPEN_DATE = lazy(r"\d\d?|[12]\d{3}")
_DOTTED_DATE = lazy(r"(?:(?<![A-Za-z])\d\. ?\d\d?\. ?|\d\. |\d{4}\.|'\d\d\.)\d\d?\Z")
_WHOLE_LATIN_WORD = lazy(r"(?:[A-Za-z]{5}|[A-Z-][A-Z]|\d ?[A-Za-z]{1,3}(?<![Nn]o|vs))\Z")
_WORD_FOLLOWS = lazy(r" {0,3}(?:[^\W\d]|[\"'“‘*])")
_NO_WORD_YET = lazy(r"[\W_]*\d{1,3}")
_OPEN_MARKUP = lazy(r"(?:<[a-z][^<>]*=[^<>]*|!\[[^\]]*|\]\([^)]*|(?<![:;-])\([^()]{0,40})\Z")
_HARMLESS = (
    lazy(rf"(?<={_HANGUL}[,;])( )"),
    lazy(r"(?<=\D{10}[가-힣][고며면서데만요다])( )(?![있싶말보])"),
    lazy(rf"(?<=\D{{11}}{_HANGUL})( )(?={_HANGUL}\D{{11}})"),
    lazy(rf"(?<=\D{{2}}{_HANGUL}[.?!,])()(?={_HANGUL})"),
    lazy(r"(?<=\D{2}[^\W\d])( )(?=[^\W\d])|(?<=[^\W\d][,;])( )"),
    lazy(r"(?<=\D{11}[가-힣\u1161-\u11ff])()(?=[가-힣\u1100-\u1112]\D{11})"),
    lazy(r"(?<=[가-힣]{2})(?<![십백천만억조])( )|(?<=[,;])( )"),
    lazy(r"(?<=[가-힣]{2})()(?=[가-힣]{2})"),
)
_LAST_RESORT = (*_HARMLESS, lazy(r"([^\S\r\n])"), lazy(r"()(?=\D)"))

Holds = Callable[[str, int], bool]
"""Whether something that must stay whole is open at an offset of a sentence. It may not look past that offset."""


def first_sentence(text: str, start: int, final: bool, holds: Holds | None = None) -> tuple[int, str] | None:
    """Where the sentence at `start` ends, and the line break, space or empty gap after it.

    `None` if that depends on text to come, which it never does when the text is `final`.
    """
    for reach, places in ((LONG, _HARMLESS), (LONGEST, _LAST_RESORT)):
        window = text[start : start + reach + _AHEAD]
        for end in _END.finditer(window):
            if end[0][0] in "\r\n":
                return start + end.start(), end[0] + "\n" * text.startswith("\r\n", start + end.end() - 1)
            if _ends_sentence(window, end) and not is_open(window, end.end() - 1, holds):
                return start + end.end() - 1, end[0][-1]
        if len(window) < reach + _AHEAD:
            return (len(text), "") if final else None
        for pattern in places:
            for place in reversed(list(pattern.finditer(window, reach // 2))):
                if place.end() <= reach and not is_open(window, place.start(), holds):
                    return start + place.start(), place[0]
    return start + LONGEST - LONG, ""  # what is left of a run of digits is still too long to be read as an amount


def is_open(sentence: str, at: int, holds: Holds | None) -> bool:
    """Whether a cut here would fall inside a link, a tag, a short bracket, or something that `holds`."""
    return bool(_OPEN_MARKUP.search(sentence, 0, at) or (holds and holds(sentence, at)))


def _ends_sentence(text: str, end: re.Match[str]) -> bool:
    """Tells a full stop from the dots of 2024. 3. 5., No. 1 and a numbered item."""
    at = end.start()
    before = text[at - 1 : at]
    if end[0][0] != "." or not (before.isdigit() or (before.isascii() and before.isalpha())):
        return bool(text[:at].strip())
    word_follows = bool(_WORD_FOLLOWS.match(text, end.end()))
    if not (number := _NUMBER.search(text, max(0, at - 24), at)):
        return word_follows and bool(_WHOLE_LATIN_WORD.search(text, max(0, at - 5), at))
    if _DOTTED_DATE.search(text, max(0, at - 10), at) or _NO_WORD_YET.fullmatch(text, 0, at):
        return False
    if re.fullmatch("[2-9]", number[0]) and re.search(rf"(?<![\d.]){int(number[0]) - 1}\. ", text[:at]):
        return False
    return word_follows or not _MAY_OPEN_DATE.fullmatch(re.split(r"[,-](?=\d\d?\Z|\d{4}\Z)", number[0])[-1])
