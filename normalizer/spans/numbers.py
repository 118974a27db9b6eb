"""Numbers, alone and in ranges and lists, with the counter that follows them."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

from normalizer import number_words, particles
from normalizer.number_words import sino
from normalizer.patterns import lazy
from normalizer.spans.counters import NO_COUNTER, Setting, setting
from normalizer.spans.dates import date_range
from normalizer.spans.site import Scan, Site, found, rule

INTEGER = r"(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+(?!\d))"
DECIMAL = rf"{INTEGER}(?:\.\d+(?!\d))?"
# 조 and 경 are also ordinary words (3조 2항, 3경기), so they are magnitudes only among other signs of money.
_LARGE = r"(?:(?<=[십백천만])조|(?<=\.\d)조|[조경](?=여? ?(?:원|달러|엔|위안|유로)| ?[\d,]{1,5}[천백억조]))"
_MAGNITUDE = rf"여?(?:십|백(?![신화])|천(?![왕황])|만(?!큼)|억|{_LARGE})"
AMOUNT = (
    rf"{DECIMAL}(?:(?:{_MAGNITUDE}){{1,4}}(?: ?{DECIMAL}(?:{_MAGNITUDE}){{1,4}}){{0,8}}"
    rf"(?:(?: (?=\d,?\d\d))?{DECIMAL})?)?(?:여(?![객단행성자]))?"
)
"""A number in digits, or in digits and Hangul: 1,380.5, 1만2천, 3억 5000만, 10여."""
_BARE_MAGNITUDE = lazy(r"([\d,.]+)([십백천만억조]+)")
_OPERATOR_BEFORE = lazy(r"(?:[×÷=√^±]|[\d)] ?\*|\d\d ?[xX]|(?<![A-Z가-힣])\+) ?\(?\Z")
_OPERATOR_AFTER = lazy(r"\)? ?(?:[×÷=^²³]|[+*] ?[\d(]|[xX] ?\d\d)")
_AGE_MAY_FOLLOW = lazy(r"[^\W\da-z] ?\((?:(?:[^\W\d]| )+[·,/] ?)?\Z")  # 김모(41), 김모(여·41)
_PRISON_TERM = lazy(r"(?:징역|금고)형? ?(?:\d+년 ?)?\Z")
_LETTER = lazy("[A-Za-zΑ-ω]")
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


def in_arithmetic(match: re.Match[str], scan: Scan) -> bool:
    return bool(_OPERATOR_BEFORE.search(scan.before(match.start(), 5)) or _OPERATOR_AFTER.match(scan.text, match.end()))


def share_magnitude(low: str, high: str) -> str:
    """The first amount of a range, with the magnitude that only the second shows: 3~4만 is 3만~4만."""
    parts = _BARE_MAGNITUDE.fullmatch(high)
    if parts and re.fullmatch(DECIMAL, low) and float(low.replace(",", "")) < float(parts[1].replace(",", "")):
        return low + parts[2]
    return low


def _neighbouring_tens(low: str, high: str) -> str:
    """2~30 and 4,50 are short for 이삼십 and 사오십."""
    short = re.fullmatch("[2-8]", low) and re.fullmatch(rf"{int(low) + 1}0{{1,3}}[만억]?", high)
    return _run_together(low, high) if short else ""


def _run_together(low: str, high: str) -> str:
    return (sino(low) + sino(high)).replace("오육", "오륙")


def range_readings(low: str, high: str, around: Setting) -> dict[str, str]:
    if (spoken := _neighbouring_tens(low, high)) and around.counter.word != "일":
        return {"sino": spoken + around.gap}
    low = share_magnitude(low, high)
    allowed = around.directions(low)
    if around.certain and len(around.counter.directions) == 1:  # 9~18시: each end has its own direction
        direction = around.directions(high)[0]
        return {direction: _range(low, high, allowed[0], direction, around)}
    shared = [d for d in around.directions(high) if d in ("sino", "native") and (d in allowed or low == "0")]
    return {d: _range(low, high, d if d in allowed else "sino", d, around) for d in shared or ["sino"]}


def _rough(low: str, high: str, direction: str, around: Setting) -> str:
    """Neighbouring digits as one word, if the counter takes that: 서너 개, 이삼 년."""
    if not (around.counts and len(low) == len(high) == 1 and int(low) + 1 == int(high) > 1):
        return ""
    if direction == "native" and int(low) in number_words.ROUGH_NATIVE and around.gap:
        return number_words.ROUGH_NATIVE[int(low)] + " "
    return _run_together(low, high) + " " if direction == "sino" and "rough" in around.counter.options else ""


def _range(low: str, high: str, opening: str, direction: str, around: Setting) -> str:
    if rough := _rough(low, high, direction, around):
        return rough
    counter = around.counter
    first = around.spell(low, opening)
    if around.certain and (len(counter.word) < 3 or direction == "native"):
        first += counter.word
    elif opening == "native":
        first = number_words.native(int(low), before_counter=False)
    return f"{first.rstrip()}에서 {around.spell(high, direction)}"


def list_readings(amounts: list[str], around: Setting) -> dict[str, str]:
    """Numbers that share one counter: 1·2학년."""
    if len(amounts) == 2 and around.counts and (spoken := _neighbouring_tens(*amounts)):
        return {"sino": spoken + around.gap}
    shared = [d for d in around.directions(amounts[-1]) if all(d in around.directions(a) for a in amounts)]
    readings = {}
    for direction in [d for d in shared if d in ("sino", "native")] or ["sino"]:
        first = [around.spell(a, direction).rstrip() for a in amounts[:-1]]
        if "solid" in around.counter.options:
            first = [word + around.counter.word for word in first]
        readings[direction] = ", ".join([*first, around.spell(amounts[-1], direction)])
    if len(amounts) == 2 and "native" in readings and (rough := _rough(amounts[0], amounts[1], "native", around)):
        readings["native"] = rough
    return readings


@rule(r"\A([1-9]\d?)(?:(?=\. +\D)|(\)) )")
def item_number(match: re.Match[str], scan: Scan) -> Site:
    """The number of a list item or a heading."""
    return Site(*match.span(1), "number", {"sino": sino(match[1]) + "," * bool(match[2])})


@rule(AMOUNT)
def number(match: re.Match[str], scan: Scan) -> Site:
    amount, (start, end) = match[0], match.span()
    around = setting(scan.text, start, end)
    readings = dict(_readings(amount, around))
    if len(readings) > 1 and not around.certain:
        if "sino" in readings and in_arithmetic(match, scan):
            readings = {"sino": readings["sino"]}
        elif "english" in readings and len(amount) == 1 and _touches_letter(scan.text, start, end):
            readings = {"english": readings["english"]} | readings
    if around.counter.word == "월" and _PRISON_TERM.search(scan.before(start)):  # months, and not June or October
        readings = {"sino": sino(amount) + " "}
    if amount == "1만" and around.counter is NO_COUNTER:  # 일만 is right for the number and for 1 with the particle
        readings["sino"] = "일" + readings["sino"]
    if amount in ("3백", "4백", "5백") and not around.certain:  # a line of defenders
        readings["english"] = number_words.english(int(amount[0])) + "백"
    if "native" in readings and _LETTER.match(scan.text, end):  # letters are never counted in native numerals
        del readings["native"]
    if "sino" in readings and _is_place_counter(readings["sino"], scan, start, end):
        readings["sino"] += " "
    return Site(start, end, "number", readings)


@lru_cache(maxsize=4096)
def _readings(amount: str, around: Setting) -> tuple[tuple[str, str], ...]:
    return tuple([(direction, around.spell(amount, direction)) for direction in around.directions(amount)])


def _touches_letter(text: str, start: int, end: int) -> bool:
    return any(c.isascii() and c.isalpha() for c in text[start - 1 : start] + text[end : end + 1])


def _is_place_counter(spoken: str, scan: Scan, start: int, end: int) -> bool:
    """Whether 가, 과 or 로 is a street or a lesson (종로3가, 2과, 산단3로 45): as a particle it would be misspelt."""
    if not scan.text.startswith(("가", "과", "로"), end):
        return False
    if (scan.before(start, 1), scan.after(end, 1)) == ("로", "가") or re.match("가[에는를의로]", scan.after(end)):
        return True
    particle = particles.varying(scan.text, end)
    if not particle or particles.after(spoken, particle) == particle:
        return False
    return particle in ("가", "과") or (particle == "로" and scan.text[end + 1 : end + 3].lstrip()[:1].isdigit())


@rule(rf"({AMOUNT}) ?~+ ?({AMOUNT})(?![:/.-]\d)")
def number_range(match: re.Match[str], scan: Scan) -> Site:
    around = setting(scan.text, *match.span())
    return found(match, "range", **range_readings(match[1], match[2], around) | date_range(match, around))


@rule(r"\d{1,2}(?:(?:[,·]|, )\d{1,2}){1,11}(?![.,]?\d)")
def number_list(match: re.Match[str], scan: Scan) -> Site | None:
    around = setting(scan.text, *match.span())
    amounts = re.findall(r"\d+", match[0])
    ascending = all(0 < int(b) - int(a) < 4 for a, b in pairwise(amounts))
    if " " in match[0] and not (around.certain and ascending):
        return None
    return found(match, "list", **list_readings(amounts, around))


@rule(r"(?<![^ (])\.(\d+)(?!\.)")
def bare_decimal(match: re.Match[str], scan: Scan) -> Site:
    return found(match, "number", sino=sino("0" + match[0]))


@rule(r"(?<=[(·,/ ])([1-9]\d?|1[01]\d)(?=\)|[,·/] ?[가-힣])")
def bracketed_age(match: re.Match[str], scan: Scan) -> Site | None:
    if not _AGE_MAY_FOLLOW.search(scan.before(match.start(), 16)):
        return None
    site = found(match, "number", sino=sino(match[0]), age=number_words.native(int(match[0])) + " 살")
    if len(match[0]) == 3:
        site.readings["digits"] = number_words.digits(match[0])
    return site


@rule(r"(\d{1,3})(?:st|nd|rd|th)(?![A-Za-z])")
def english_ordinal(match: re.Match[str], scan: Scan) -> Site | None:
    value = int(match[1])
    if value > len(number_words.ENGLISH_ORDINALS):
        return found(match, "number", native=number_words.native(value) + " 번째")
    return found(match, "number", english=number_words.ENGLISH_ORDINALS[value - 1]) if value else None


@rule(r"[Ⅰ-ⅿ]{1,12}|(?<![A-Za-z])(?:X{0,2}(?:I[VX]|V?I{2,3}|VI)|X{1,2}[IV]|(?<=[가-힣])I)(?![A-Za-z])")
def roman(match: re.Match[str], scan: Scan) -> Site:
    values = [_ROMAN[c] for c in unicodedata.normalize("NFKC", match[0]).upper()]
    amount = str(abs(sum(-v if v < then else v for v, then in zip(values, [*values[1:], 0], strict=True))))
    around = setting(scan.text, *match.span())
    directions = [d for d in around.directions(amount) if d in ("sino", "english")] or ["sino"]
    return found(match, "number", **{d: around.spell(amount, d) for d in directions})


@rule(r"(?s:.)")
def numeric_character(match: re.Match[str], scan: Scan) -> Site | None:
    """A circled or bracketed number, or a numeral of another script."""
    if unicodedata.category(match[0]) not in ("No", "Nl"):
        return None
    spoken = sino(f"{abs(unicodedata.numeric(match[0], 0)):.6f}".rstrip("0").rstrip("."))
    around = setting(scan.text, *match.span())
    attached = particles.attaches(scan.text, match.end()) or (around.certain and scan.after(match.end(), 1) in "번항호")
    return found(match, "number", sino=spoken + (around.gap if attached or match.end() == len(scan.text) else ","))
