"""The order of the span rules. At each position the first rule that finds something wins."""

import re
from collections.abc import Callable, Sequence

from normalizer.spans import (
    codes,
    connectors,
    dates,
    glosses,
    hanja,
    letters,
    measures,
    numbers,
    operators,
    separators,
    symbols,
)
from normalizer.spans.site import Rule, Scan, Site

_AT_DIGIT = (
    letters.fixed_name,
    codes.address,
    dates.full_date,
    dates.short_year_date,
    dates.year_month,
    dates.month_day,
    dates.twelve_hour_time,
    dates.hours_and_minutes,
    dates.minutes,
    codes.phone_or_card,
    codes.unbroken_mobile,
    codes.masked,
    codes.court_case,
    codes.car_plate,
    numbers.english_ordinal,
    measures.measure,
    separators.spelled_fraction,
    separators.fraction_character,
    separators.mixed_fraction,
    separators.algebraic_fraction,
    separators.dotted,
    separators.slashes,
    separators.colons,
    separators.hyphens,
    separators.plus_pair,
    numbers.number_range,
    separators.dot_or_date,
    numbers.bracketed_age,
    numbers.number_list,
    numbers.number,
)
_AT_LETTER = (
    dates.twelve_hour_time,
    letters.fixed_name,
    codes.address,
    measures.money,
    operators.multiplication,
    measures.unit_alone,
    numbers.roman,
    letters.number_prefix,
    letters.dotted_initials,
    letters.latin_word,
)
_AT_BRACKET = (dates.weekday, glosses.hanja_gloss, glosses.latin_gloss, glosses.sign_gloss, glosses.hangul_gloss)
_AT_MARK: dict[str, tuple[Rule, ...]] = {
    "(": _AT_BRACKET,
    "[": _AT_BRACKET,
    ".": (letters.fixed_name, numbers.bare_decimal),
    "-": (
        connectors.change,
        operators.algebraic_minus,
        connectors.hyphen_between_quantities,
        operators.minus_sign,
        operators.trailing_minus,
    ),
    "+": (codes.phone_or_card, operators.addition, symbols.symbol),
    "*": (operators.multiplication, symbols.key),
    "#": (symbols.key,),
    "~": (connectors.until, connectors.tilde),
    "=": (operators.equals,),
}
_AT_OTHER = (
    hanja.hanja,
    letters.jamo,
    measures.money,
    measures.unit_alone,
    separators.fraction_character,
    numbers.roman,
    operators.power,
    operators.comparison,
    operators.bound,
    connectors.change,
    symbols.trend,
    symbols.triangle,
    symbols.section,
    symbols.symbol,
    numbers.numeric_character,
)
_NOT_PLAIN = re.compile(r"""[^가-힣 ,?!'")]""")


def _rules_for(char: str) -> tuple[Rule, ...]:
    if char.isascii() and char.isalnum():
        return _AT_DIGIT if char.isdigit() else _AT_LETTER
    return _AT_MARK.get(char, _AT_OTHER)


def find_sites(text: str, read_word: Callable[[str], str], fixed: Sequence[Site] = ()) -> list[Site]:
    """The sites of a cleaned line, in order. No rule sees the text under the `fixed` sites, which are kept."""
    hidden = list(text) if fixed else []
    for site in fixed:
        hidden[site.start : site.end] = "," * (site.end - site.start)
    scan = Scan("".join(hidden) or text, read_word, _rules_for)
    at = 0
    while trigger := _NOT_PLAIN.search(scan.text, at):
        at = trigger.end()
        if new := scan.site_at(trigger.start()):
            scan.sites.append(new)
            at = new.end
    return sorted([*scan.sites, *fixed], key=lambda site: site.start) if fixed else scan.sites
