"""Numbers with a unit or a currency written in letters or signs."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from normalizer import hangul, number_words, particles
from normalizer.english import spell
from normalizer.number_words import sino
from normalizer.spans.counters import counted
from normalizer.spans.numbers import AMOUNT, DECIMAL, share_magnitude
from normalizer.spans.site import Scan, Site, found, rule
from normalizer.tables import mapping, rows


@dataclass(frozen=True, slots=True)
class Unit:
    """A row of `rules/units.tsv`."""

    spoken: str
    tags: tuple[str, ...] = ("unit",)
    before: str = ""


CURRENCIES = mapping("currencies")
_UNITS = {written: Unit(spoken) for written, spoken in CURRENCIES.items() if written != "\\"} | {
    written: Unit(spoken, tuple(tags.split("|")), "".join(before)) for written, spoken, tags, *before in rows("units")
}
_ANY_CASE = {w.lower(): unit for w, unit in reversed(_UNITS.items()) if len(w) > 1}
_SCALES = {"K": 3, "k": 3, "M": 6, "m": 6, "B": 9, "bn": 9, "T": 12}
_SIGNS = re.escape("".join(w for w in _UNITS if len(w) == 1 and not w.isalpha()))
_ONE_UNIT = (
    rf"%[pP](?![A-Za-z])|° ?[CFc](?![A-Za-z])|[{_SIGNS}]"
    r"|[A-Za-zμΩℓÅ]{1,5}?(?:[²³]|(?:(?<=m)|(?<=/s))\^?[23](?!\d))?(?=x\d|[^A-Za-zμΩℓ²³]|$)"
)
UNIT = rf"(?:{_ONE_UNIT})(?:[/·](?:{_ONE_UNIT})){{0,3}}"
_CURRENCY = "|".join(map(re.escape, sorted(CURRENCIES, key=len, reverse=True)))


def _simple_unit(written: str) -> Unit | None:
    written = re.sub(r"[ ^]", "", written).replace("2", "²").replace("3", "³")
    return _UNITS.get(written) or _ANY_CASE.get(written.lower())


@lru_cache(maxsize=1024)
def unit_of(written: str) -> tuple[Unit, int] | None:
    """The longest unit that `written` starts with, and its length."""
    if whole := _simple_unit(written):
        return whole, len(written)
    first, *rest = re.split("([/·])", written)
    unit, length = _simple_unit(first), len(first)
    if not unit:
        return None
    for mark, part in zip(rest[::2], rest[1::2], strict=True):
        if not (following := _simple_unit(part)):
            break
        unit = Unit(f"{unit.spoken}{' 퍼' if mark == '/' else ''} {following.spoken}", unit.tags[:1], unit.before)
        length += 1 + len(part)
    return unit, length


def _amounts(low: str, high: str | None, unit: str, sign: str = "") -> str:
    if high is None:
        return counted(low, unit)
    return f"{counted(share_magnitude(low, high), unit.split(' 퍼 ')[0])}에서 {sign}{counted(high, unit)}"


@rule(rf"({AMOUNT})(?:(?: ?~ ?|-)(-?)({AMOUNT}))?( ?)({UNIT})")
def measure(match: re.Match[str], scan: Scan) -> Site | None:
    low, minus, high, space, written = match.groups()
    if not (parsed := unit_of(written)):
        return None
    unit, end = parsed[0], match.start(5) + parsed[1]
    open_choice = len(unit.tags) > 1
    in_name = re.search(r"[A-Za-z]-?\Z", scan.before(match.start(), 2)) or re.match(r"[\d&-]", scan.after(end, 1))
    starts_word = space and hangul.is_syllable(scan.after(end, 1)) and not particles.attaches(scan.text, end)
    if open_choice and (in_name or starts_word):  # F-117A, 2006 K리그
        return None
    if re.fullmatch(r"[A-Z]/[A-Z]", written) or (written == "in" and in_name):  # F/W, 3in1
        return None
    if space and written.isalpha() and (written in ("in", "l", "I") or (written.isupper() and written not in _UNITS)):
        return None
    before = unit.before + " " if unit.before and unit.before not in scan.before(match.start(), 8) else ""
    sign = minus and ("영하 " if written.startswith("°") else "마이너스 ")
    readings = {"unit": before + _amounts(low, high, unit.spoken, sign)}
    if open_choice and high is None:
        readings["sino"] = f"{sino(low)} {spell(written)}"
        if low.isdigit() and len(low) < 3:
            readings["english"] = f"{number_words.english(int(low))} {spell(written)}"
        readings = {tag: readings[tag] for tag in unit.tags if tag in readings}
    return Site(match.start(), end, "measure", readings)


@rule(rf"(?<![A-Za-z])({_CURRENCY}) ?({AMOUNT})(?:((?:[KkMmBT]|bn)(?![A-Za-z]))|(?: ?~ ?|-)(?:\1)?({AMOUNT}))?")
def money(match: re.Match[str], scan: Scan) -> Site | None:
    currency, low, scale, high = CURRENCIES[match[1]], match[2], match[3], match[4]
    if match[1] == "\\" and "," not in low:  # Korean keyboards type the won sign as a backslash
        return None
    if scale:
        if not re.fullmatch(DECIMAL, low) or len(low) > 20:
            return None
        low = format(Decimal(low.replace(",", "")).scaleb(_SCALES[scale]), "f")
    spoken = _amounts(low, high, currency)
    written_again = scan.text[match.end() : match.end() + 9].lstrip().startswith(currency)
    return found(match, "money", unit=spoken.removesuffix(currency) if written_again else spoken)


@rule(rf"(?<![A-Za-z])(/?)({UNIT})")
def unit_alone(match: re.Match[str], scan: Scan) -> Site | None:
    """kg당, 단위(㎡), 3천 원/kg."""
    parsed = unit_of(match[2])
    if not parsed:
        return None
    unit, length = parsed
    first = re.split("[/·]", match[2])[0]
    per = match[1] and re.search(r"\d[가-힣 ]{1,4}\Z", scan.before(match.start()))
    if match[1] and not per:
        return None
    if not per and (first not in _UNITS or _UNITS[first].tags != ("word",)) and not unit.before:
        return None
    spoken = f"{'퍼' if per else unit.before} {unit.spoken}".lstrip()
    return Site(match.start(), match.start(2) + length, "measure", {"unit": spoken})
