"""Dates and clock times that no other reading competes with, and the words for those that do."""

import re

from normalizer.english import spell
from normalizer.number_words import english, integer
from normalizer.patterns import lazy
from normalizer.spans.counters import Setting, counted, setting
from normalizer.spans.site import Scan, Site, found, rule

MONTH = r"(?:1[0-2]|0?[1-9])"
DAY = r"(?:3[01]|[12]\d|0?[1-9])(?!\d)"
_YEAR = r"[12]\d{3}"
_WEEKDAY = "[월화수목금토일]"
# The dot that closes a date is no full stop, unless the line ends there.
_CLOSING_DOT = r"(?:\.(?= *[^ .]))?"
_DOTTED_RANGE = lazy(
    rf"(?:(?P<year>{_YEAR})\.(?P<month>{MONTH})|(?P<first>{MONTH})\.(?P<day>{DAY})) ?[~-] ?"
    rf"(?:(?P<larger>{_YEAR}|{MONTH})\.)?(?P<smaller>{DAY})"
)


def _said_once(words: list[str], match: re.Match[str]) -> str:
    """Join the words, without the last counter if the text goes on to write it (14:30분)."""
    spoken = " ".join(words)
    written = setting(match.string, *match.span()).counter.word
    return spoken[:-1] if written == spoken[-1] and match.string[match.end()] != " " else spoken


def say_date(match: re.Match[str], year: str | None, month: str, day: str | None) -> str:
    parts = ((year, "년"), (month, "월"), (day, "일"))
    words = [counted(amount, word) for amount, word in parts if amount]
    if year and year[0] == "0":
        words[0] = "공" + words[0].replace("영", "공")
    return _said_once(words, match)


def date_range(match: re.Match[str], around: Setting) -> dict[str, str]:
    """The reading of 9.20~9.28 or 2023.2~3 as dates, if the values and the counter allow one."""
    dates = _DOTTED_RANGE.fullmatch(match[0])
    if not dates or (around.certain and around.counter.word not in ("일", "월")):
        return {}
    units = ("년", "월") if dates["year"] else ("월", "일")
    opening = (dates["year"] or dates["first"], dates["month"] or dates["day"])
    ends = [
        [counted(amount, unit) for amount, unit in zip(end, units, strict=True) if amount]
        for end in (opening, (dates["larger"], dates["smaller"]))
    ]
    return {"date": f"{' '.join(ends[0])}에서 {_said_once(ends[1], match)}"}


def say_time(match: re.Match[str], hour: str, minute: str = "0", second: str = "0") -> str:
    words = [counted(hour, "시")]
    words += [f"{integer(amount)} {word}" for amount, word in ((minute, "분"), (second, "초")) if int(amount)]
    spoken = _said_once(words, match)
    return f"{spoken} 영 " if len(words) == 1 and match.string.startswith("분", match.end()) else spoken


def say_duration(match: re.Match[str], parts: list[str]) -> str:
    words = [f"{integer(a)} {w}" for a, w in zip(parts[-2:], "분초", strict=True) if int(a)]
    if len(parts) == 3 and int(parts[0]):
        words.insert(0, counted(parts[0], "시간"))
    return _said_once(words or ["영 초"], match)


@rule(rf"({_YEAR})(?:\. ?|[-/])({MONTH})(?:\. ?|[-/])({DAY})(?![-/.]\d)(?:T(?=\d\d:)|{_CLOSING_DOT})")
def full_date(match: re.Match[str], scan: Scan) -> Site:
    return found(match, "date", date=say_date(match, match[1], match[2], match[3]))


@rule(
    rf"(?:(?<=')|(?=\d\d\. {MONTH}\. {DAY}\.|\d\d\.{MONTH}\.{DAY}[.일]? ?\({_WEEKDAY}))"
    rf"(\d\d)\. ?({MONTH})(?!\d)(?:\. ?({DAY}))?{_CLOSING_DOT}(?!\d|'|%)"
)
def short_year_date(match: re.Match[str], scan: Scan) -> Site:
    """'24.3.15 and 24. 3. 15."""
    return found(match, "date", date=say_date(match, match[1], match[2], match[3]))


@rule(rf"({_YEAR})\.(?: ({MONTH})(?:\.(?= *[^ .])|(?=[.월]))|({MONTH})(?:\.(?= *[^ .\d])|(?=월)))")
def year_month(match: re.Match[str], scan: Scan) -> Site:
    return found(match, "date", date=say_date(match, match[1], match[2] or match[3], None))


@rule(
    rf"({MONTH})(?:\. ({DAY})\.(?= *[^ .])|\.({DAY})\.(?=[가-힣~)]| *\()"
    rf"|(?:\. ?|[-/])({DAY})\.?(?=일? ?\({_WEEKDAY}(?:요일)?[),]))"
)
def month_day(match: re.Match[str], scan: Scan) -> Site:
    """A month and day with its closing dot (3. 15.) or its weekday."""
    return found(match, "date", date=say_date(match, None, match[1], match[2] or match[3] or match[4]))


@rule(rf"\(({_WEEKDAY}|[月火水木金土日])(?=[),])")
def weekday(match: re.Match[str], scan: Scan) -> Site | None:
    if not re.search(r"(?:\d일|[./-] ?\d\d?\.?|오늘|내일|모레) ?\Z", scan.before(match.start())):
        return None
    name = match[1].translate(str.maketrans("月火水木金土日", "월화수목금토일"))
    return Site(*match.span(1), "date", {"word": name + "요일"})


@rule(
    r"(?i)(?:([ap])\.?m\.? ?(?=\d\d?[:시]))?(2[0-4]|[01]?\d)(?::([0-5]\d))?(?::([0-5]\d))?(?!\d)"
    r"(?(1)| ?([ap])(?:m|\.m\.?)(?![a-z]))"
)
def twelve_hour_time(match: re.Match[str], scan: Scan) -> Site:
    half = "오전" if (match[1] or match[5]) in "aA" else "오후"
    hour = str(int(match[2]) % 12 or 12)
    spoken = say_time(match, hour, match[3] or "0", match[4] or "0")
    site = found(match, "time", time=spoken if half in scan.before(match.start(), 3) else f"{half} {spoken}")
    if re.fullmatch(r"\d[AP]M", match[0]):  # or a name
        site.readings["english"] = english(int(match[2])) + spell(match[0][1:])
    return site


@rule(r"(?:(?<=\d시)|(?<=\d시 )|(?<=\d시간)|(?<=\d시간 ))[0-5]?\d(?=분)|\d{1,2}(?=분 ?[0-5]?\d초)")
def minutes(match: re.Match[str], scan: Scan) -> Site:
    """Between hours and seconds, 분 is no count of people."""
    return found(match, "number", sino=integer(match[0]) + " ")


@rule(r"(\d{1,3})h ?([0-5]?\d)m(?:in)?(?: ?([0-5]?\d)s)?(?![A-Za-z])")
def hours_and_minutes(match: re.Match[str], scan: Scan) -> Site:
    return found(match, "time", duration=say_duration(match, [match[1], match[2], match[3] or "0"]))
