"""The order of the span rules. At each position the first rule that finds something wins."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from normalizer.patterns import lazy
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

_ANYTHING = ""
_MORE = "[.십백천만억조경여]"  # the amount goes on
# Each rule is tried only if its pattern here matches the character after the first integer, or after that and a space.
_AT_DIGIT = {
    letters.fixed_name: _ANYTHING,
    codes.address: "[-A-Za-z_.+@]",
    dates.full_date: "[-./]",
    dates.short_year_date: "[.]",
    dates.year_month: "[.]",
    dates.month_day: "[-./]",
    dates.twelve_hour_time: "[:AaPp]",
    dates.hours_and_minutes: "h",
    dates.minutes: "분",
    codes.phone_or_card: "[-.)0-9]",
    codes.unbroken_mobile: _ANYTHING,
    codes.masked: "-",
    codes.court_case: "[가고구헌다도두나노누므마후허]",
    codes.car_plate: f"[{codes.PLATE_SYLLABLES}]",
    numbers.english_ordinal: "[snrt]",
    measures.measure: f"{_MORE}|[^가-힣]",
    separators.spelled_fraction: f"{_MORE}|분",
    separators.fraction_character: "[¼-¾⅐-⅞]",
    separators.mixed_fraction: "[1-7]",
    separators.algebraic_fraction: "/",
    separators.dotted: "[.]",
    separators.slashes: "[./]",
    separators.colons: "[.:]",
    separators.hyphens: "[-.]",
    separators.plus_pair: "[+]",
    numbers.number_range: f"{_MORE}|~",
    separators.dot_or_date: "[.·,]",
    numbers.item_number: "[.)]",
    numbers.bracketed_age: "[),·/]",
    numbers.number_list: "[,·]",
    numbers.number: _ANYTHING,
}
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
    "&": (letters.between_initials, symbols.symbol),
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
# A full stop before a space or at the end starts nothing.
_NOT_PLAIN = lazy(r"""[^가-힣 ,?!'")](?<!\.(?![^ ]))""")
_AFTER_INTEGER = lazy(f"{numbers.INTEGER} ?(.?)", re.ASCII)


def _rules_at(text: str, at: int) -> tuple[Rule, ...]:
    if integer := _AFTER_INTEGER.match(text, at):
        return _digit_rules(integer[1])
    char = text[at : at + 1]
    return _AT_LETTER if char.isascii() and char.isalpha() else _AT_MARK.get(char, _AT_OTHER)


@lru_cache(maxsize=2048)
def _digit_rules(following: str) -> tuple[Rule, ...]:
    return tuple(rule for rule, needed in _AT_DIGIT.items() if re.match(needed, following))


def find_sites(text: str, read_word: Callable[[str], str], fixed: Sequence[Site] = ()) -> list[Site]:
    """The sites of a cleaned line, in order. No rule sees the text under the `fixed` sites, which are kept."""
    if fixed:
        hidden = list(text)
        for site in fixed:
            hidden[site.start : site.end] = "," * (site.end - site.start)
        text = "".join(hidden)
    scan = Scan(text, read_word, _rules_at)
    at = 0
    while trigger := _NOT_PLAIN.search(text, at):
        at = trigger.end()
        if new := scan.site_at(trigger.start()):
            scan.sites.append(new)
            at = new.end
    return sorted([*scan.sites, *fixed], key=lambda site: site.start) if fixed else scan.sites
