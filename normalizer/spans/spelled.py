"""Finds numbers and letters that are already spelled out, which look like broken text to the spacing stage."""

import string
from collections.abc import Iterator

from normalizer import number_words
from normalizer.english import spell
from normalizer.patterns import lazy
from normalizer.spans.counters import setting

_NUMERALS = {number_words.native(n, short) for n in (*range(1, 10), *range(10, 100, 10)) for short in (True, False)}
_NUMERAL = "|".join(
    ["[영공일이삼사오육칠팔구십백천만억조]", *sorted(_NUMERALS, reverse=True), *number_words.ROUGH_NATIVE.values()]
)
_LETTER = "|".join(sorted(map(spell, string.ascii_lowercase), key=len, reverse=True))
_SPELLED = lazy(rf"(?<![가-힣])(?:(?P<number>제?(?:{_NUMERAL}){{1,12}}여?)(?= )|(?:{_LETTER}|{_NUMERAL}){{2,}}|에이)")


def spelled_ranges(text: str) -> Iterator[tuple[int, int]]:
    """Ranges whose spaces must stay: 일 부 is not 일부, and 교수 에이 is not 교수에 이."""
    for match in _SPELLED.finditer(text):
        start, end = match.span()
        if match["number"] and (setting(text, start, end).counts or text.startswith((" 가", " 로"), end)):
            yield max(0, start - 2), end + 2
        elif end - start > 2 or match[0] == "에이":
            yield start - 2 if text[start - 1 : start] == " " else start, end
