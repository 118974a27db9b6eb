"""A gloss in brackets is silent when it only repeats the word before it: 한자(漢字), 구글(Google)."""

import re
from difflib import SequenceMatcher
from itertools import takewhile

from normalizer import hangul
from normalizer.spans.hanja import HANJA, can_read
from normalizer.spans.letters import LATIN_WORD
from normalizer.spans.measures import unit_of
from normalizer.spans.site import Scan, Site, rule
from normalizer.tables import sino_syllables

# Loanwords are spelled in several ways (마이클, 마이컬), so sounds that writers confuse count as one.
_ALIKE = str.maketrans("ㄲㄸㅃㅆㅉㅐㅒ", "ㅋㅌㅍㅅㅊㅔㅖ", "ㅇㅡ")
_SAME_WORD = 0.8


def _syllables_before(match: re.Match[str], scan: Scan, count: int) -> str:
    """The Hangul just before the bracket, without spaces and quotation marks."""
    words = re.search(r"[가-힣 ·]*(?=['\"」』》〉]?\Z)", scan.before(match.start(), 2 * count + 2))
    return re.sub("[ ·]", "", words[0])[-count:] if words else ""


def _silent(match: re.Match[str]) -> Site:
    start, end = match.span() if match[0][-1] in ")]" else (match.start(), match.end() - 1)
    return Site(start, end, "gloss", {"word": ""})


def _sounds(word: str) -> str:
    return "".join("".join(hangul.split(syllable)) for syllable in word).translate(_ALIKE)


@rule(rf"[(\[]([가-힣 ]{{0,20}}(?:{HANJA}[가-힣 ·]{{0,20}}){{1,40}})(?:[)\],;]|·(?=\d))")
def hanja_gloss(match: re.Match[str], scan: Scan) -> Site | None:
    gloss = re.sub("[ ·]", "", match[1])
    word = _syllables_before(match, scan, len(gloss))
    if len(word) != len(gloss):
        return None
    same = (g == w if hangul.is_syllable(g) else can_read(g, w) for g, w in zip(gloss, word, strict=True))
    of_name = (
        2 <= len(gloss) <= 5
        and not any(map(hangul.is_syllable, gloss))
        and _ends_in_transcription(scan.before(match.start()))
    )
    return _silent(match) if of_name or all(same) else None


def _ends_in_transcription(text: str) -> bool:
    """Whether the last word has the sounds of a Chinese or Japanese name and of no Korean word: 시진핑, 후쿠시마."""
    word = list(takewhile(hangul.is_syllable, reversed(text)))
    sounds = {syllable: hangul.split(syllable) for syllable in word if len(word) > 1}
    return all(final in ("", "ㄴ", "ㅇ") for _, _, final in sounds.values()) and any(
        (initial in "ㅊㅋㅌㅍ" or vowel in "ㅑㅛㅠㅔㅝㅞ" or final == "ㅇ") and syllable not in sino_syllables()
        for syllable, (initial, vowel, final) in sounds.items()
    )


@rule(r"[(\[]([A-Za-z][A-Za-z' .-]{0,60})[)\],;]")
def latin_gloss(match: re.Match[str], scan: Scan) -> Site | None:
    gloss = "".join(map(scan.read_word, re.findall(LATIN_WORD, match[1]))).replace(" ", "")
    before = _syllables_before(match, scan, len(gloss) + 1)
    lengths = range(max(1, len(gloss) - 1), len(gloss) + 2) if len(gloss) > 2 else [len(gloss)]
    alike = (SequenceMatcher(None, _sounds(before[-n:]), _sounds(gloss)).ratio() for n in lengths)
    return _silent(match) if before and max(alike) >= _SAME_WORD else None


@rule(r"\(([^()가-힣\d ]{1,8})\)")
def sign_gloss(match: re.Match[str], scan: Scan) -> Site | None:
    """헥타르(ha), 퍼센트(%), 감마(γ)."""
    sign = scan.site_at(match.start(1))
    spoken = [*sign.readings.values()][:1] if sign and sign.end == match.end(1) else []
    if parsed := unit_of(match[1]):
        spoken.append(parsed[0].spoken)
    repeats = any(word and _syllables_before(match, scan, len(word)) == word for word in spoken)
    return _silent(match) if repeats else None


@rule(r"\(([가-힣 ]{1,40})\)")
def hangul_gloss(match: re.Match[str], scan: Scan) -> Site | None:
    """Google(구글), 美(미)."""
    spoken, at = "", match.start()
    for site in reversed(scan.sites[-8:]):
        if site.kind not in ("latin", "hanja") or scan.text[site.end : at].strip():
            break
        spoken, at = site.readings["word"] + spoken, site.start
        if spoken.replace(" ", "") == match[1].replace(" ", ""):
            return _silent(match)
    return None
