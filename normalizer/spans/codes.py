"""Strings that are dictated rather than counted: phone and card numbers, car plates and addresses on the net."""

import re

from normalizer.number_words import digits, integer
from normalizer.patterns import lazy
from normalizer.spans.counters import setting
from normalizer.spans.site import Scan, Site, found, rule
from normalizer.tables import mapping

PLATE_SYLLABLES = "가나다라마거너더러머버서어저고노도로모보소오조구누두루무부수우주아바사자배하허호"
_DOMAINS = "com|net|org|edu|gov|kr|io|ai|co|me|ly|tv|app|dev|info|biz|xyz|shop|jp|cn|uk|us"
_ADDRESS_PART = lazy(r"\.?[A-Za-z]+|\d+|.")


def _groups(written: str) -> str:
    return ", ".join(map(digits, re.findall(r"\d+", written)))


@rule(
    r"(?:(\+)\d{1,3}[-. ]?(?:\(0\))?\d{1,3}[-. ]|0\d{1,3}(?:[-.]|\) ?| ))\d{3,4}[-. ]\d{4}(?!\d|[-.]\d)"
    r"|1[568]\d\d-\d{4}(?![\d년)]|-\d)(?<!-1[5-9]\d\d)|\d{4}(?: \d{4}){3}(?!\d)"
)
def phone_or_card(match: re.Match[str], scan: Scan) -> Site:
    return found(match, "code", digits=("플러스 " if match[1] else "") + _groups(match[0]))


@rule(r"(01[016-9])(\d{3,4})(\d{4})(?!\d)")
def unbroken_mobile(match: re.Match[str], scan: Scan) -> Site:
    return found(match, "code", digits=_groups(" ".join(match.groups())))


@rule(r"\d{2,6}(?:-[\d*]{1,8}){1,4}(?<=[\d*])")
def masked(match: re.Match[str], scan: Scan) -> Site | None:
    """010-****-5678: the hidden digits are silent."""
    return found(match, "code", digits=_groups(match[0])) if "**" in match[0] else None


@rule(r"((?:19|20)\d\d)([가고구][단합소정]|헌[가나다라마바]|[다도두나노누므마후허])(\d{1,7})(?!\d)")
def court_case(match: re.Match[str], scan: Scan) -> Site:
    return found(match, "code", sino=f"{integer(match[1])} {match[2]} {integer(match[3])}")


@rule(rf"(\d{{2,3}}) ?([{PLATE_SYLLABLES}]) ?(\d{{4}})(?![\d,.]?\d|[십백천만억])")
def car_plate(match: re.Match[str], scan: Scan) -> Site | None:
    around = setting(scan.text, *match.span())
    if (around.certain and around.counter.word != "번") or scan.before(match.start(), 1) == "제":
        return None
    series = digits(match[1]) if match[1][0] == "0" else integer(match[1])
    return found(match, "code", digits=f"{series} {match[2]} {digits(match[3])}")


@rule(
    r"(?i)(?<![a-z0-9])(?:[a-z0-9][\w.+-]{0,63}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){1,5}"
    r"|(?:[a-z]{3,5}://[\w-]+|www(?=\.[a-z0-9])"
    rf"|(?:[a-z0-9-]{{1,63}}\.){{1,5}}(?:{_DOMAINS})(?![a-z0-9]))(?:[\w./:?=&#%+~@-]*[\w/])?"
    r"|[a-z][\w-]{1,63}(?:\.[a-z][a-z0-9]{1,4}){1,2}(?-i:(?<=[a-z0-9]))(?![a-z0-9]))"
)
def address(match: re.Match[str], scan: Scan) -> Site:
    """An e-mail address, a URL or a file name."""
    marks, words = mapping("address_marks"), []
    for part in _ADDRESS_PART.findall(match[0].rstrip("/")):
        if part.lower() in marks:
            words.append(marks[part.lower()])
        elif part.isdigit():
            words.append(digits(part))
        else:
            words += [marks["."]] * part.startswith(".") + [scan.read_word(part.lstrip("."))]
    return found(match, "address", word=" ".join(words))
