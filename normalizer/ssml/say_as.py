"""The readings that `<say-as>` asks for."""

import re
from collections.abc import Callable

from normalizer import number_words, particles
from normalizer.english import spell
from normalizer.errors import InputError
from normalizer.patterns import lazy
from normalizer.spans.counters import counted, setting
from normalizer.spans.numbers import AMOUNT
from normalizer.tables import mapping

Readings = dict[str, str]
_DIRECTIONS = {"native": "native", "korean": "native", "sino": "sino", "chinese": "sino", "english": "english"}
_LEFT_TO_RULES = ("unit", "measure", "currency", "address", "name", "net", "url", "interjection")
_NUMBER = lazy(rf"([-+]?)({AMOUNT})( ?[가-힣]*)", re.ASCII)
_LARGEST = {"native": 9999, "english": 999}
_CLOCK = lazy(r"(?i)(오전|오후)? ?(\d\d?)(?::([0-5]\d))?(?::([0-5]\d))? ?(?:([ap])\.?m\.?)?", re.ASCII)


def readings(interpret_as: str, form: str, written: str, following: str) -> Readings:
    """The readings of `written` by tag, or none if the rules are to read it. `following` is the text after it."""
    if interpret_as in _LEFT_TO_RULES:
        return {}
    if interpret_as in ("native", "sino"):
        interpret_as, form = "cardinal", interpret_as
    if interpret_as not in _READERS:
        known = ", ".join([*_READERS, "native", "sino", *_LEFT_TO_RULES])
        raise InputError(f"interpret-as is one of {known}, not {interpret_as!r}")
    if not (found := _READERS[interpret_as](written, form, following)):
        raise InputError(f"{written[:40]!r} cannot be read as {interpret_as} {form}".rstrip())
    return found


def _cardinal(written: str, form: str, following: str) -> Readings:
    if not (number := _NUMBER.fullmatch(written)) or (form and form not in _DIRECTIONS):
        return {}
    sign, amount, counter = {"-": "마이너스 ", "+": "플러스 ", "": ""}[number[1]], number[2], number[3]
    amount = re.sub(r"^0+(?=\d)", "", amount.replace(",", ""))
    around = setting(amount + counter + following, 0, len(amount))
    usual = [d for d in around.directions(amount) if d in ("sino", "native") and not sign] or ["sino"]
    direction = _DIRECTIONS.get(form)
    if direction in _LARGEST and not (amount.isdigit() and len(amount) < 5 and int(amount) <= _LARGEST[direction]):
        return {}
    if direction == "native" and amount == "0":
        direction = "sino"
    return {d: sign + around.spell(amount, d) + counter.lstrip() for d in ([direction] if direction else usual)}


def _ordinal(written: str, form: str, following: str) -> Readings:
    if not (number := re.fullmatch(r"([1-9][0-9]{0,11})(?:st|nd|rd|th|\.| ?번째)?", written)):
        return {}
    spoken = counted(number[1], "번째")
    if re.match(" ?번째|째", following):
        return _cardinal(number[1], "", following)
    return {"native": spoken}


def _digits(written: str, form: str, following: str) -> Readings:
    if not re.fullmatch(r"\+?[0-9 ().,/-]*[0-9][0-9 ().,/-]*", written):
        return _characters(written, form, following)
    groups = map(number_words.digits, re.findall("[0-9]+", written))
    return {"digits": "플러스 " * written.startswith("+") + ", ".join(groups)}


def _characters(written: str, form: str, following: str) -> Readings:
    names = [_name(char) for char in written if char != " "]
    return {"digits": " ".join(names)} if names and all(names) else {}


def _name(char: str) -> str:
    if "가" <= char <= "힣":
        return char
    tables = (mapping(table).get(char, "") for table in ("jamo", "address_marks", "symbols"))
    return number_words.digits(char) or spell(char) or next(filter(None, tables), "")


def _date(written: str, form: str, following: str) -> Readings:
    fields = re.findall("[0-9]+", written)
    if re.search(r"[^0-9 ./년월일-]", written):
        return {}
    if len(fields) == 1 and len(set(form)) != 1 and len(fields[0]) in (4, 6, 8):  # no separators
        order = form or "ymd"[len(fields[0]) == 4 :]
        year = len(fields[0]) - 2 * (len(set(order)) - 1)
        packed = re.fullmatch("".join(f"(.{{{year if c == 'y' else 2}}})" for c in dict.fromkeys(order)), fields[0])
        fields = list(packed.groups()) if packed else []
    long_first = bool(fields) and len(fields[0]) == 4
    order = "".join(dict.fromkeys(form or ("ymd" if long_first or len(fields) == 3 else "md")[: len(fields)]))
    if not fields or len(order) != len(fields) or not set(order) <= set("ymd"):
        return {}
    parts = dict(zip(order, fields, strict=True))
    units = (("y", "년", 9999), ("m", "월", 12), ("d", "일", 31))
    if any(len(parts[c]) > 4 or not 0 < int(parts[c]) <= most for c, _, most in units if c in parts):
        return {}
    spoken = " ".join(counted(parts[c], unit) for c, unit, _ in units if c in parts)
    return {"date": _once(spoken, following)}


def _time(written: str, form: str, following: str) -> Readings:
    if form in ("ms", "hms") or "'" in written:
        return _duration(written, form, following)
    if not (clock := _CLOCK.fullmatch(written)) or (hour := int(clock[2])) > 24:
        return {}
    half = clock[1] or {"a": "오전", "p": "오후", "": ""}[(clock[5] or "").lower()]
    if form == "hms12" and not half and not 0 < hour < 13:
        half = "오후" if 12 < hour < 24 else "오전"
    words = [half, counted(str(hour % 12 or 12 if half else hour), "시")]
    words += [f"{number_words.integer(n)} {unit}" for n, unit in ((clock[3], "분"), (clock[4], "초")) if int(n or 0)]
    return {"time": _once(" ".join(filter(None, words)), following)}


def _duration(written: str, form: str, following: str) -> Readings:
    if not re.fullmatch(r"[0-9]{1,4}(?:[:'][0-5]?[0-9]){1,2}\"?", written):
        return {}
    fields = re.findall("[0-9]+", written)
    units = ("시간", "분", "초") if len(fields) == 3 or form == "hm" else ("분", "초")
    words = [
        counted(n, unit) if unit == "시간" else f"{number_words.integer(n)} {unit}"
        for n, unit in zip(fields, units, strict=False)
        if int(n)
    ]
    return {"duration": _once(" ".join(words) or "영 초", following)}


def _fraction(written: str, form: str, following: str) -> Readings:
    if not (parts := re.fullmatch(r"(?:([0-9]+)[ +])?([0-9]+) ?/ ?([0-9]+)", written)):
        return {}
    whole, above, below = (number_words.integer(part) if part else "" for part in parts.groups())
    return {"fraction": (f"{whole}{particles.after(whole, '과')} " if whole else "") + f"{below}분의 {above}"}


def _once(spoken: str, following: str) -> str:
    """Without the last counter if the text goes on to write it."""
    return spoken[:-1] if setting("0" + following, 0, 1).counter.word == spoken[-1] == following[:1] else spoken


_READERS: dict[str, Callable[[str, str, str], Readings]] = {
    **dict.fromkeys(("cardinal", "number", "kakao:number"), _cardinal),
    "ordinal": _ordinal,
    **dict.fromkeys(("digits", "number_digit", "telephone"), _digits),
    **dict.fromkeys(("characters", "spell-out", "verbatim"), _characters),
    "date": _date,
    "time": _time,
    "duration": _duration,
    "fraction": _fraction,
}
