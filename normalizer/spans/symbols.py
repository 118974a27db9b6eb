"""Signs and operators. One that no rule reads is silent."""

import re
import unicodedata

from normalizer import particles
from normalizer.number_words import sino
from normalizer.spans.numbers import DECIMAL
from normalizer.spans.site import Scan, Site, found, rule
from normalizer.tables import mapping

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
_CELSIUS = re.compile(rf"{DECIMAL}(?: ?~ ?-?{DECIMAL})? ?(° ?[Cc]|도(?![시로]))")
_QUANTITY_BEFORE = re.compile(r"[\d%][^ ]{0,9}(?: [가-힣]{1,4})? ?\Z")


def _particle(match: re.Match[str], spoken: str) -> Site:
    """A reading that begins with a particle, which joins the word before it."""
    return found(match, "joiner", word=spoken + " ")


@rule(r"(?:(?<![A-Za-z\d가-힣)%.'\"-])|(?<=[가-힣])(?=-[\d.]+ ?[도°%]))-(?=[$₩€£¥]?\d)")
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


@rule(r"(?:(?<=\d)|(?<=\d[가-힣])|(?<=\d[가-힣] )|(?<=[\d%)] )|(?<=[%)]))-(?= ?\d)")
def hyphen_between_quantities(match: re.Match[str], scan: Scan) -> Site | None:
    """10:00-18:00, 3시-5시."""
    following = scan.site_at(match.end() + scan.text.startswith(" ", match.end()))
    if not scan.sites or not following:
        return None
    last = scan.sites[-1]
    counter = scan.text[last.end : match.start()].strip()
    if counter == ")" or scan.text[following.end : following.end + 2].lstrip().startswith("="):
        return found(match, "symbol", word="빼기") if last.kind != "date" else _particle(match, "에서")
    alike = scan.text.startswith(counter, following.end) if counter else last.kind == following.kind
    return _particle(match, "에서") if alike else None


@rule(r"(?<=\bD)-(?=\d)|(?:(?<=\b[A-D])|(?<=Rh)|(?<=RH)|(?<=A[AB])|(?<=BB)|(?<=\bO))-(?![A-Za-z\d-])(?=[가-힣 ,.)]|$)")
def trailing_minus(match: re.Match[str], scan: Scan) -> Site | None:
    """D-7, grade A-, blood type Rh-."""
    following = scan.after(match.end(), 1)
    if "가" <= following <= "힣" and not particles.attaches(scan.text, match.end()):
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
    return _particle(match, "는")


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


@rule(r"(?<![^ (])~ ?(?=\d)")
def until(match: re.Match[str], scan: Scan) -> Site | None:
    """~3/15 with nothing before it."""
    limit = scan.site_at(match.end())
    before = scan.before(match.start(), 18)
    if not limit or (not before.endswith("(") and _QUANTITY_BEFORE.search(before)):
        return None
    if re.match("[가-힣]| 까지", scan.after(limit.end)) or next(iter(limit.readings.values())).endswith(" "):
        return None
    return limit.wrapped(match.start(), after="까지")


@rule(r"~(?!~)")
def tilde(match: re.Match[str], scan: Scan) -> Site | None:
    """A range (3시~5시, 서울~부산), or a drawn-out vowel (좋아~)."""
    before, after = scan.before(match.start(), 18), scan.after(match.end())
    if _QUANTITY_BEFORE.search(before):
        if re.match(r" ?(?:[가-힣]{1,3} ?)?['$₩-]?\d", after):
            return _particle(match, "부터" if "까지" in after else "에서")
        if re.search(r"(?:원|:\d\d) ?\Z", before) and re.match(r"[ )]|$", after):
            return _particle(match, "부터")
    if re.search(r"[가-힣A-Za-z\d)] ?\Z", before) and re.match(r" ?[가-힣A-Za-z\d]", after):
        if before.endswith(" ") != after.startswith(" "):
            return None
        readings = {"word": "", "range": "에서 "}
        weekdays = (
            re.search(r"(?<![가-힣])[월화수목금토일](?:요일)? ?\Z", before) and after.lstrip()[0] in "월화수목금토일"
        )
        return _particle(match, "에서") if weekdays else found(match, "joiner", **readings)
    return None


@rule(r"(?:→|->)(?= ?(?:[가-힣]{2} ?)?[$₩-]?\d)")
def change(match: re.Match[str], scan: Scan) -> Site | None:
    """3%→5%."""
    return _particle(match, "에서") if _QUANTITY_BEFORE.search(scan.before(match.start(), 18)) else None


@rule(r"(?<=[\d%가-힣p])[↑↓]|(?<=[%\d가-힣] )[↑↓](?! ?[가-힣↑↓])|[▲▼](?= ?[\d,.]+(?:%|원|포인트|p|\)| \(|$))")
def trend(match: re.Match[str], scan: Scan) -> Site:
    return found(match, "symbol", word=" 상승" if match[0] in "↑▲" else " 하락")


@rule(r"(?<=[(→])△(?=\d[\d,.]*(?:[%)→]|[조억만천]))|(△)(?=(?:[A-F]{3}|PQR)(?![A-Za-z]))")
def triangle(match: re.Match[str], scan: Scan) -> Site:
    """A fall in government figures, (△1.2%), or △ABC. Elsewhere the triangle is a bullet."""
    return found(match, "symbol", word="삼각형" if match[1] else "마이너스")


@rule(r"§+ ?(\d+)")
def section(match: re.Match[str], scan: Scan) -> Site:
    return found(match, "number", sino=f"제{sino(match[1])} " + "조" * (not scan.text.startswith("조", match.end())))


@rule(r"(?<![#*])[#*](?![#*])")
def key(match: re.Match[str], scan: Scan) -> Site | None:
    """A telephone key, a number sign, a sharp or a hashtag."""
    before, after = scan.before(match.start(), 4), scan.after(match.end(), 4)
    pressed = particles.attaches(scan.text, match.end()) or re.match(r" ?(?:버튼|키|표)", after)
    if match[0] == "*":
        return found(match, "symbol", word="별표") if pressed and before[-1:] in " '\"" else None
    if pressed or re.search(r"\d\Z", before) or (len(after) == 4 and after.isdigit()):
        return found(match, "symbol", word="샵")
    if re.search(r"(?<![A-Za-z])[A-G]\Z", before):
        return found(match, "symbol", word="샤프")
    return found(match, "symbol", word="넘버") if after[:1].isdigit() else None


@rule(r"(?s:.)")
def symbol(match: re.Match[str], scan: Scan) -> Site | None:
    """A symbol with one reading. A Greek letter inside a Greek word has none."""
    start, end = match.span()
    spoken = mapping("symbols").get(match[0])
    if not spoken or re.search(r"[Ͱ-Ͽἀ-῿]{3}", scan.text[max(0, start - 2) : end + 2]):
        return None
    if match[0] in "@%&$" and match[0] in (scan.text[end : end + 1], scan.before(start, 1)):
        return None  # a row of them is decoration
    return found(match, "symbol", word=spoken)
