"""Other signs. One that no rule reads is silent."""

import re

from normalizer import particles
from normalizer.number_words import digits, sino
from normalizer.patterns import lazy
from normalizer.spans.site import Scan, Site, found, rule
from normalizer.tables import mapping

_CODE = lazy("[0-9]{4,}")


@rule(r"(?<=[\d%가-힣p])[↑↓]|(?<=[%\d가-힣] )[↑↓](?! ?[가-힣↑↓])|[▲▼](?= ?[\d,.]+(?:%|원|포인트|p|\)| \(|$))")
def trend(match: re.Match[str], scan: Scan) -> Site:
    return found(match, "symbol", word=" 상승" if match[0] in "↑▲" else " 하락")


@rule(r"(?<=[(→])△(?=\d[\d,.]*(?:[%)→]|[조억만천]))|(△)(?=(?:[A-F]{3}|PQR)(?![A-Za-z]))")
def triangle(match: re.Match[str], scan: Scan) -> Site:
    """A fall in government figures, (△1.2%), or △ABC. Elsewhere the triangle is a bullet."""
    return found(match, "symbol", word="삼각형" if match[1] else "마이너스")


@rule(r"(?<!§)§+ ?(\d+)")
def section(match: re.Match[str], scan: Scan) -> Site:
    return found(match, "number", sino=f"제{sino(match[1])} " + "조" * (not scan.text.startswith("조", match.end())))


@rule(r"(?<![#*])[#*](?![#*])")
def key(match: re.Match[str], scan: Scan) -> Site | None:
    """A telephone key, a number sign, a sharp or a hashtag."""
    before, after = scan.before(match.start(), 4), scan.after(match.end(), 4)
    pressed = particles.attaches(scan.text, match.end()) or re.match(r" ?(?:버튼|키|표)", after)
    if match[0] == "*":
        return found(match, "symbol", word="별표") if pressed and before[-1:] in " '\"" else None
    if code := _CODE.match(scan.text, match.end()):
        return Site(match.start(), code.end(), "code", {"digits": "샵 " + digits(code[0])})
    if pressed or re.search(r"\d\Z", before):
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
