"""Hanja: a table of characters, 두음 법칙 (한글 맞춤법 10 to 12), and a table of the words that those two get wrong."""

import re
from collections.abc import Mapping

from normalizer import hangul
from normalizer.spans.site import Scan, Site, rule
from normalizer.tables import mapping

HANJA = "[\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003134f]"
LONGEST_WORD = 6
_Y_VOWELS = "ㅑㅕㅖㅛㅠㅣ"


def at_word_start(syllable: str) -> str:
    """녀 → 여, 리 → 이, 로 → 노."""
    initial, vowel, final = hangul.split(syllable)
    if initial in "ㄴㄹ":
        initial = "ㅇ" if vowel in _Y_VOWELS else "ㄴ"
    return hangul.join(initial, vowel, final)


def by_character(word: str, readings: Mapping[str, str], before: str = "") -> str:
    """Read a word from its characters' usual readings, after the syllables `before` in the same word."""
    spoken = before
    for at, char in enumerate(word):
        syllable = readings[char][0]
        following = readings[word[at + 1]][0] if at + 1 < len(word) else ""
        if char == "不":
            syllable = "부" if following and hangul.split(following)[0] in "ㄷㅈ" else "불"
        elif char == "金" and not spoken and len(word) == 3:
            syllable = "김"
        elif not spoken or (syllable in "렬률" and hangul.split(spoken[-1])[2] in ("", "ㄴ")):
            syllable = at_word_start(syllable)
        spoken += syllable
    return spoken[len(before) :]


def can_read(char: str, syllable: str) -> bool:
    """Whether the syllable is a reading of the character. A character with no known reading fits any."""
    readings = mapping("hanja").get(char)
    return not readings or syllable in readings or syllable in map(at_word_start, readings)


@rule(f"{HANJA}{{1,64}}")
def hanja(match: re.Match[str], scan: Scan) -> Site | None:
    readings, words = mapping("hanja"), mapping("hanja_words")
    run = match[0][: next((at for at, char in enumerate(match[0]) if char not in readings), None)]
    if not run:
        return None
    end = match.start() + len(run)
    if run == "金" and re.match(r" ?씨| [가-힣]|,", scan.text[end : end + 2]):
        return Site(match.start(), end, "hanja", {"word": "김"})
    # After a number a character is a counter, which keeps its first sound: 2024年.
    before = "수" if scan.before(match.start(), 1).isdigit() else ""
    spoken, start, at = before, 0, 0
    while at < len(run):
        word = next((run[at : at + n] for n in range(LONGEST_WORD, 1, -1) if run[at : at + n] in words), "")
        if word:
            spoken += by_character(run[start:at], readings, spoken) + words[word]
            start = at + len(word)
        at += len(word) or 1
    spoken += by_character(run[start:], readings, spoken)
    return Site(match.start(), end, "hanja", {"word": spoken[len(before) :]})
