"""Numbers joined by `/ : - . ·`. Each rule lists what the values could mean, and the classifier chooses."""

import re
import unicodedata

from normalizer import number_words, particles
from normalizer.number_words import digits, integer, sino
from normalizer.patterns import lazy
from normalizer.spans.counters import setting
from normalizer.spans.dates import DAY, MONTH, date_range, say_date, say_duration, say_time
from normalizer.spans.measures import UNIT, unit_of
from normalizer.spans.numbers import AMOUNT, DECIMAL, INTEGER, in_arithmetic, list_readings, range_readings
from normalizer.spans.site import Scan, Site, found, rule

_MONTH_DAY = lazy(rf"{MONTH} {DAY}")
_YEAR_MONTH = lazy(rf"(?:19|20)\d\d {MONTH}")
_SHORT_DATE = lazy(rf"\d\d {MONTH} {DAY}")
_YEAR_LAST = lazy(rf"{MONTH} {DAY} (?:19|20)\d\d")
_YEARS = lazy(r"(?:1\d|20)\d\d-(?:1\d|20)?\d\d")
_CLOCK = lazy(r"(?:2[0-4]|[01]?\d)(?::[0-5]\d){1,2}")
_ELAPSED = lazy(r"\d{1,3}(?::[0-5]\d){1,2}")
_UNIT_AFTER = lazy(rf" ?({UNIT})")


def _date(match: re.Match[str], parts: list[str]) -> dict[str, str]:
    """The date reading, if the values allow one."""
    joined = " ".join(parts)
    if _MONTH_DAY.fullmatch(joined):
        return {"date": say_date(match, None, parts[0], parts[1])}
    if _YEAR_MONTH.fullmatch(joined):
        return {"date": say_date(match, parts[0], parts[1], None)}
    if _SHORT_DATE.fullmatch(joined):
        return {"date": say_date(match, parts[0], parts[1], parts[2])}
    if _YEAR_LAST.fullmatch(joined):
        return {"date": say_date(match, parts[2], parts[0], parts[1])}
    return {}


def _padded(parts: list[str]) -> bool:
    return any(len(part) > 1 and part[0] == "0" and part[1] != "." for part in parts)


def _joined(parts: list[str], word: str) -> str:
    return word.join(digits(part) if _padded([part]) and part.isdigit() else sino(part) for part in parts)


def _preferring(tag: str, readings: dict[str, str]) -> dict[str, str]:
    return dict(sorted(readings.items(), key=lambda reading: reading[0] != tag))


def _site(match: re.Match[str], scan: Scan, kind: str, readings: dict[str, str]) -> Site:
    """The site, taking in a unit that follows (1/2tsp)."""
    written = _UNIT_AFTER.match(scan.text, match.end())
    parsed = written and unit_of(written[1])
    if not written or not parsed or (len(parsed[0].tags) > 1 and "fraction" not in readings):
        return found(match, kind, **readings)
    readings = {tag: f"{said.rstrip()} {parsed[0].spoken}" for tag, said in readings.items() if tag != "date"}
    return Site(match.start(), written.start(1) + parsed[1], kind, readings)


def _fraction(top: str, bottom: str, whole: str | None = None) -> str:
    spoken = f"{sino(bottom)}분의 {sino(top)}"
    return f"{sino(whole)}{particles.after(sino(whole), '과')} {spoken}" if whole else spoken


@rule(rf"({AMOUNT}) ?분의 ?({DECIMAL})(?![ ]?[분초시개명번]|\d)")
def spelled_fraction(match: re.Match[str], scan: Scan) -> Site:
    return _site(match, scan, "fraction", {"fraction": _fraction(match[2], match[1])})


@rule(r"(?:(\d{1,3}) ?)?([¼-¾⅐-⅞])")
def fraction_character(match: re.Match[str], scan: Scan) -> Site:
    top, bottom = unicodedata.normalize("NFKC", match[2]).split("⁄")
    return _site(match, scan, "fraction", {"fraction": _fraction(top, bottom, match[1])})


@rule(r"([1-9])/([nNx])(?![A-Za-z])")
def algebraic_fraction(match: re.Match[str], scan: Scan) -> Site:
    return found(match, "fraction", fraction=f"{scan.read_word(match[2])}분의 {sino(match[1])}")


@rule(r"([1-9]\d?) ([1-7])/([2348])(?![\d/]| ?분기)")
def mixed_fraction(match: re.Match[str], scan: Scan) -> Site | None:
    if match[2] >= match[3]:
        return None
    return _site(match, scan, "fraction", {"fraction": _fraction(match[2], match[3], match[1])})


@rule(rf"{DECIMAL}(?:/{DECIMAL}){{1,9}}|{DECIMAL} / {DECIMAL}(?= ?=)")
def slashes(match: re.Match[str], scan: Scan) -> Site:
    parts = match[0].replace(" ", "").split("/")
    if " " in match[0]:
        return found(match, "arithmetic", sino=_joined(parts, " 나누기 "))
    date = _date(match, parts)
    if len(parts) > 2:
        return _site(match, scan, "slash", date | {"pair": _joined(parts, ", ")})
    counter = setting(scan.text, *match.span()).counter.word
    if in_arithmetic(match, scan) or counter == "박자":
        return _site(match, scan, "fraction", {"fraction": _fraction(*parts)})
    pair = _joined(parts, "에 " if min(map(len, parts)) > 1 and len(parts[0]) < 4 and not date else " ")
    if counter == "분기":
        return found(match, "slash", pair=_joined(parts, ""))
    if "." in parts[0] and parts[1] in ("5", "5.0", "4.3", "4.5", "10", "100"):  # a rating or a grade
        return found(match, "slash", pair=f"{sino(parts[1])} 점 만점에 {sino(parts[0])}")
    readings = {"fraction": _fraction(*parts)} | date | {"pair": pair}
    if date and len(parts[0]) < 3 and len(parts[1]) == 2 and not _padded(parts):
        readings["digits"] = _event(*parts)
    proper = float(parts[0].replace(",", "")) < float(parts[1].replace(",", "")) <= 10 and not _padded(parts)
    return _site(match, scan, "slash", readings if proper else _preferring("date" if date else "pair", readings))


@rule(rf"{DECIMAL}(?::{DECIMAL}){{1,9}}|{DECIMAL}(?: : {DECIMAL}){{1,9}}")
def colons(match: re.Match[str], scan: Scan) -> Site:
    written = match[0].replace(" ", "")
    parts = written.split(":")
    readings = {}
    if _CLOCK.fullmatch(written):
        readings["time"] = say_time(match, *parts)
    if _ELAPSED.fullmatch(written):
        readings["duration"] = say_duration(match, parts)
    elif _ELAPSED.fullmatch(written.partition(".")[0]):
        readings["duration"] = f"{_joined(parts[:-1], ' 시간 ')} 분 {sino(parts[-1])} 초"
    if not (readings and _padded(parts)):
        readings["versus"] = _joined(parts, " 대 ")
        if len(parts) == 2 and all(p.isdigit() and len(p) < 4 and p != "0" for p in parts):
            readings["verse"] = f"{integer(parts[0])} 장 {integer(parts[1])} 절"
    return found(match, "colon", **readings)


@rule(rf"{DECIMAL}(?:-{DECIMAL}(?![:/]\d)){{1,9}}|{DECIMAL}(?: - {DECIMAL}(?![:/]\d)){{1,9}}")
def hyphens(match: re.Match[str], scan: Scan) -> Site:
    parts = match[0].replace(" ", "").split("-")
    minus = _joined(parts, " 빼기 ")
    if in_arithmetic(match, scan):
        return found(match, "arithmetic", minus=minus)
    around = setting(scan.text, *match.span())
    whole, longest = all(map(str.isdigit, parts)), max(map(len, parts))
    readings = _date(match, parts) if _padded(parts) or len(parts) == 3 else {}
    if whole and not around.ordinal and (longest > 3 or len(parts) > 2 or _padded(parts)):
        readings["digits"] = (", " if longest > 1 else " ").join(map(digits, parts))
        if len(match[0]) > 11 or (len(parts) > 2 and longest > 3 and "date" not in readings):
            return found(match, "code", digits=readings["digits"])
    readings["dash"] = " 다시 ".join(digits(p) if len(p) > 5 and p.isdigit() else _joined([p], "") for p in parts)
    if len(parts) == 2:
        years = bool(_YEARS.fullmatch(match[0])) and parts[0][-len(parts[1]) :] < parts[1] and not around.ordinal
        if years or float(parts[0].replace(",", "")) < float(parts[1].replace(",", "")):
            high = parts[0][:2] + parts[1] if years and parts[1][0] == "0" else parts[1]  # 2006-07
            ranges = range_readings(parts[0], high, around) | date_range(match, around)
            if around.certain and (around.counter.directions == ("native",) or (years and around.counter.word == "년")):
                return found(match, "range", **ranges)
            readings = ranges | readings if years or not whole else readings | ranges
        if longest < 4 and not _padded(parts):
            readings["versus"] = _joined(parts, " 대 ")
        if parts[0] == parts[1] and longest == 2:  # 20-20 클럽
            readings["pair"] = _joined(parts, " ")
        readings |= _date(match, parts)
    if not _padded(parts):
        readings["minus"] = minus
    if whole and longest == 3:
        readings.setdefault("digits", ", ".join(map(digits, parts)))
    return found(match, "hyphen", **readings)


@rule(r"\d+(?:\.\d+){2,9}")
def dotted(match: re.Match[str], scan: Scan) -> Site:
    """A version, a network address, a section number, a date, or a list: 1.2.3위."""
    parts = match[0].split(".")
    around = setting(scan.text, *match.span())
    in_a_row = len(match[0]) == 2 * len(parts) - 1 and "".join(parts) in "123456789"
    if in_a_row and around.certain and "ranks" in around.counter.options:
        return found(match, "list", **list_readings(parts, around))
    readings = {"sino": _joined(parts, " 점 ")}
    date = _date(match, parts)
    return found(match, "dot", **(date | readings if _padded(parts) else readings | date))


def _event(month: str, day: str) -> str:
    """An event named for its date: 사일구, 육십, 십이십이."""
    return integer(month) + (integer(day) if day.endswith("0") or month == day == "12" else digits(day))


@rule(rf"({MONTH})([.·,])({DAY})(?![.,·]\d|[십백천억]|만(?!세)|조 ?원)|((?:19|20)\d\d)\.({MONTH})(?![\d십백천만억])")
def dot_or_date(match: re.Match[str], scan: Scan) -> Site:
    """6.25: a decimal, an event, a date or a list."""
    parts = [match[1] or match[4], match[3] or match[5]]
    around = setting(scan.text, *match.span())
    counter, step = around.counter, int(parts[1]) - int(parts[0])
    attached = around.certain and scan.after(match.end(), 1) != " "
    settled = attached and not counter.two_way and counter.word not in ("일", "월")
    if match[2] in ("·", ","):
        readings = list_readings(parts, around)
        if attached and not counter.two_way and (step == 1 or match[2] == ","):
            return found(match, "list", **readings)
    else:
        readings = {"sino": sino(match[0]) + around.gap}
        if "ranks" in counter.options and step in (1, 2):
            readings["pair"] = list_readings(parts, around).get("sino", _joined(parts, ", "))
        if settled:
            return found(match, "number", **readings)
    if match[1] and not _padded(parts):
        readings["digits"] = _event(*parts)
    if match[2] != ",":
        readings |= _date(match, parts)
    return found(match, "dot", **(_preferring("digits", readings) if match[2] == "·" else readings))


@rule(rf"({INTEGER})\+({INTEGER})(?!\)? ?[-+=×÷*/.] ?\d|\)? ?=)")
def plus_pair(match: re.Match[str], scan: Scan) -> Site | None:
    """1+1: an offer or a sum."""
    if max(len(match[1]), len(match[2])) > 2 or in_arithmetic(match, scan):
        return None
    offer = " 플러스 ".join(number_words.english(int(part)) for part in match.groups())
    parts = [match[1], match[2]]
    around = setting(scan.text, *match.span())
    if around.certain and around.counter.directions[0] == "sino":  # 4+2년 is neither
        return found(match, "arithmetic", sino=_joined(parts, " 플러스 ") + around.gap)
    return found(match, "arithmetic", english=offer, sino=_joined(parts, " 더하기 "))
