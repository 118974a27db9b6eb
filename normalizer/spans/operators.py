"""Signs and operators of arithmetic."""

import re
import unicodedata

from normalizer import hangul, particles
from normalizer.number_words import sino
from normalizer.patterns import lazy
from normalizer.spans.numbers import DECIMAL
from normalizer.spans.site import Scan, Site, found, joiner, rule

_OPERAND_BEFORE = r"(?:(?<=[\dA-Za-z)%²³π])|(?<=[\dA-Za-z)%²³π] ))"
_POWERS = {"2": "제곱", "3": "세제곱"}
_COMPARISONS = {
    "<": "보다 작다",
    ">": "보다 크다",
    "≤": "보다 작거나 같다",
    "<=": "보다 작거나 같다",
    "≥": "보다 크거나 같다",
    ">=": "보다 크거나 같다",
    "≠": "하고 같지 않다",
}
_DEGREE = "도(?![시루전구서착움])"  # not the start of 도시 or 도루
_CELSIUS = lazy(rf"{DECIMAL}(?: ?~ ?-?{DECIMAL})? ?(° ?[Cc]|{_DEGREE})")


@rule(rf"(?:(?<![A-Za-z\d가-힣)%.'\"-])|(?<=[가-힣])(?=-[\d.]+ ?(?:{_DEGREE}|[°%])))-(?=[$₩€£¥]?\d)")
def minus_sign(match: re.Match[str], scan: Scan) -> Site | None:
    number = scan.site_at(match.end())
    if not number or number.kind in ("date", "code") or (match.start() == 0 and "native" in [*number.readings][:1]):
        return None
    if "sino" in number.readings and number.kind in ("number", "dot"):
        number.readings = {"sino": number.readings["sino"]}
    degrees = _CELSIUS.match(scan.text, match.end())
    if not degrees:
        return number.wrapped(match.start(), "마이너스 ")
    said = next(iter(number.readings.values()))
    readings = {"unit": said if "영하" in scan.before(match.start(), 4) else "영하 " + said}
    if degrees[1] == "도":  # a temperature or an angle
        readings["minus"] = "마이너스 " + said
    return Site(match.start(), number.end, "measure", readings)


@rule(r"(?<=\bD)-(?=\d)|(?:(?<=\b[A-D])|(?<=Rh)|(?<=RH)|(?<=A[AB])|(?<=BB)|(?<=\bO))-(?![A-Za-z\d-])(?=[가-힣 ,.)]|$)")
def trailing_minus(match: re.Match[str], scan: Scan) -> Site | None:
    """D-7, grade A-, blood type Rh-."""
    following = scan.after(match.end(), 1)
    if hangul.is_syllable(following) and not particles.attaches(scan.text, match.end()):
        return None
    return found(match, "symbol", word="마이너스")


@rule(r"(?:(?<=\b[a-z])|(?<=\d[a-z])|(?<=[²³])|(?<=\b[a-z] )|(?<=\d[a-z] )|(?<=[²³] ))-(?= ?[\da-z][^가-힣=]{0,20}=)")
def algebraic_minus(match: re.Match[str], scan: Scan) -> Site:
    return found(match, "symbol", word="빼기")


@rule(rf"{_OPERAND_BEFORE}\+(?= ?(?:[\d(]|[a-z]\b))")
def addition(match: re.Match[str], scan: Scan) -> Site | None:
    return None if scan.before(match.start(), 1).isupper() else found(match, "symbol", word="더하기")


@rule(r"(?:(?<=[\d)])|(?<=[\d)] )|(?<=\d[cm]m)|(?<=\d[cm]m )|(?<=\d[가-힣] ))[*xX](?= ?\(?\d)(?<!\b0[xX])")
def multiplication(match: re.Match[str], scan: Scan) -> Site:
    return found(match, "symbol", word="곱하기")


@rule(r"(?<![=!<>])==?(?![=>_.])(?= ?[^ =])")
def equals(match: re.Match[str], scan: Scan) -> Site | None:
    before = scan.before(match.start(), 24)
    dateline = re.search(r"[(\[][가-힣A-Z ]+\Z", before) and re.match(r"[가-힣A-Z\d]+[)\]]", scan.after(match.end()))
    if dateline or before.rstrip().endswith(("기자", "특파원")) or not re.search(r"(?u:[\w)%]) ?\Z", before):
        return None
    return joiner(match, "는")


@rule(rf"{_OPERAND_BEFORE}([<>]=?|[≤≥≠]) ?(?=-?\d|[a-z]\b)")
def comparison(match: re.Match[str], scan: Scan) -> Site | None:
    right = scan.site_at(match.end())
    if (
        not right
        or re.search("<[^>]*\\Z", scan.before(match.start(), 40))
        or scan.text[right.end : right.end + 1] == ">"
    ):
        return None
    if match[1] == "<" and ">" in scan.text[right.end : right.end + 30]:  # brackets around a title
        return None
    said = right.readings.get("sino") or next(iter(right.readings.values()))
    return Site(match.start(), right.end, "joiner", {"word": f"는 {said.rstrip()}{_COMPARISONS[match[1]]}"})


@rule(r"[≤≥] ?(?=\d)")
def bound(match: re.Match[str], scan: Scan) -> Site | None:
    amount = scan.site_at(match.end())
    if not amount or next(iter(amount.readings.values())).endswith(" "):
        return found(match, "symbol", word="최대" if match[0][0] == "≤" else "최소")
    return amount.wrapped(match.start(), after=" 이하" if match[0][0] == "≤" else " 이상")


@rule(r"(?<=[\dA-Za-z)])\^(-?\d+)|(⁻?[⁰¹²³⁴-⁹]+)")
def power(match: re.Match[str], scan: Scan) -> Site:
    exponent = unicodedata.normalize("NFKC", match[1] or match[2]).replace("−", "-")
    spoken = "마이너스 " * exponent.startswith("-") + sino(exponent.lstrip("-"))
    if not re.match(r"[\dA-Za-z)π]", scan.before(match.start(), 1)):  # a footnote
        return found(match, "number", sino=spoken)
    if exponent in _POWERS:
        of_number = scan.before(match.start(), 1).isdigit()
        return found(match, "joiner" if of_number else "symbol", word="의 " * of_number + _POWERS[exponent])
    return found(match, "joiner", word=f"의 {spoken} 제곱")
