"""A house style: the choices that the language leaves free."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from normalizer.errors import InputError, check_choice
from normalizer.patterns import lazy
from normalizer.spans import Site

Zero = Literal["공", "영"]
Percent = Literal["퍼센트", "프로"]
Brackets = Literal["read", "skip"]
_DICTATED = lazy("(?<![가-힣])[공일이삼사오육칠팔구]+(?![가-힣])")
_PERCENT = lazy("퍼센트(?!포인트)")
_BRACKET = lazy(r"(?<![:;])(?<![:;]-)[(（]|[)）]")
_ARITHMETIC = lazy(r"(?<![가-힣A-Za-z])\([\d .,+*/×÷^-]+\)")


@dataclass(frozen=True, slots=True)
class Style:
    """How a house says what can be said in two ways.

    Args:
        zero: 0 in a number that is read digit by digit.
        percent: the sign %.
        brackets: whether an aside in round brackets is read.
        list_pause: milliseconds between the items of a list, in SSML.
        clause_pause: milliseconds between clauses, in SSML.
    """

    zero: Zero = "공"
    percent: Percent = "퍼센트"
    brackets: Brackets = "read"
    list_pause: int = 150
    clause_pause: int = 350

    def __post_init__(self) -> None:
        for name, kind in (("zero", Zero), ("percent", Percent), ("brackets", Brackets)):
            check_choice(name, getattr(self, name), get_args(kind))
        for pause in (self.list_pause, self.clause_pause):
            if type(pause) is not int or pause < 0:
                raise InputError(f"a pause is a whole number of milliseconds, not {pause!r}")

    def holds(self, sentence: str, at: int) -> bool:
        """Whether an aside that will be skipped is open at this offset."""
        return self.brackets == "skip" and _depth(sentence[:at]) > 0

    def apply(self, text: str, sites: list[Site]) -> list[Site]:
        """The sites of `text`, read in this style."""
        if self.zero == "영" or self.percent == "프로":
            sites = [site if site.kind == "lexicon" else self._reworded(text, site) for site in sites]
        for start, end in _asides(text) if self.brackets == "skip" else ():
            inside = [site for site in sites if site.start < end and start < site.end]
            if all(start <= site.start and site.end <= end for site in inside):
                kept = [site for site in sites if site not in inside]
                sites = sorted([*kept, Site(start, end, "gloss", {"word": ""})], key=lambda site: site.start)
        return sites

    def _reworded(self, text: str, site: Site) -> Site:
        written, readings = text[site.start : site.end], {}
        for tag, reading in site.readings.items():
            if "0" in written and tag == "digits":
                reading = reading.replace("공", self.zero)
            elif "0" in written:
                reading = _DICTATED.sub(lambda word: word[0].replace("공", self.zero), reading)
            readings[tag] = _PERCENT.sub(self.percent, reading) if "%" in written else reading
        return Site(site.start, site.end, site.kind, readings)


def _depth(text: str) -> int:
    depth = 0
    for char in _BRACKET.findall(text):
        depth = max(0, depth + (1 if char in "(（" else -1))
    return depth


def _asides(text: str) -> Iterator[tuple[int, int]]:
    """Each pair of brackets, inner ones first. An area code or a term of a sum is no aside."""
    opened = []
    for bracket in _BRACKET.finditer(text):
        if bracket[0] == "(":
            opened.append(bracket.start())
        elif opened and not _ARITHMETIC.fullmatch(text, start := opened.pop(), bracket.end()):
            yield start, bracket.end()
