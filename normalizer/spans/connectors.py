"""A `~`, `-` or `→` between quantities or words that each stand whole: 3시~5시."""

import re

from normalizer.patterns import lazy
from normalizer.spans.site import Scan, Site, found, joiner, rule

_QUANTITY_BEFORE = lazy(r"[\d%][^ ]{0,9}(?: [가-힣]{1,4})? ?\Z")


@rule(r"(?:(?<=\d)|(?<=\d[가-힣])|(?<=\d[가-힣] )|(?<=[\d%)] )|(?<=[%)]))-(?= ?\d)")
def hyphen_between_quantities(match: re.Match[str], scan: Scan) -> Site | None:
    """10:00-18:00, 3시-5시."""
    following = scan.site_at(match.end() + scan.text.startswith(" ", match.end()))
    if not scan.sites or not following:
        return None
    last = scan.sites[-1]
    counter = scan.text[last.end : match.start()].strip()
    if re.match("[^가-힣=]{0,20}=", scan.after(following.end, 21)):
        return found(match, "symbol", word="빼기")
    if scan.before(match.start(), 1) == " " != scan.after(match.end(), 1) and last.kind not in ("date", "colon"):
        return None  # a minus sign
    counter = "" if last.kind == "date" else counter  # after a weekday's bracket
    alike = scan.text.startswith(counter, following.end) if counter else last.kind == following.kind
    return joiner(match, "에서") if alike else None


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
            return joiner(match, "부터" if "까지" in after else "에서")
        if re.search(r"(?:원|:\d\d) ?\Z", before) and re.match(r"[ )]|$", after):
            return joiner(match, "부터")
    if re.search(r"[가-힣A-Za-z\d)] ?\Z", before) and re.match(r" ?[가-힣A-Za-z\d]", after):
        if before.endswith(" ") != after.startswith(" "):
            return None
        readings = {"word": "", "range": "에서 "}
        weekdays = (
            re.search(r"(?<![가-힣])[월화수목금토일](?:요일)? ?\Z", before) and after.lstrip()[0] in "월화수목금토일"
        )
        return joiner(match, "에서") if weekdays else found(match, "joiner", **readings)
    return None


@rule(r"(?:→|->)(?= ?(?:[가-힣]{2} ?)?[$₩-]?\d)")
def change(match: re.Match[str], scan: Scan) -> Site | None:
    """3%→5%."""
    return joiner(match, "에서") if _QUANTITY_BEFORE.search(scan.before(match.start(), 18)) else None
