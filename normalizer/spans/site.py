"""What the span rules are made of."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from normalizer.patterns import lazy


@dataclass(slots=True)
class Site:
    """A stretch of a line and every way to read it, by tag. Rules alone take the first reading.

    A reading that ends in a space is followed by its counter, which must not be taken for a particle.
    """

    start: int
    end: int
    kind: str
    readings: dict[str, str]

    def wrapped(self, start: int, before: str = "", after: str = "") -> "Site":
        """The site widened to the left, with words around each reading."""
        readings = {tag: before + (said.rstrip() + after if after else said) for tag, said in self.readings.items()}
        return Site(start, self.end, self.kind, readings)


@dataclass(slots=True)
class Scan:
    """One line being read from left to right."""

    text: str
    read_word: Callable[[str], str]
    rules_at: Callable[[str, int], "tuple[Rule, ...]"]
    sites: list[Site] = field(default_factory=list)

    def site_at(self, at: int) -> Site | None:
        """What the first rule that applies here finds."""
        text = self.text
        for rule in self.rules_at(text, at):
            if (match := rule.pattern.match(text, at)) and (site := rule.read(match, self)):
                return site
        return None

    def before(self, at: int, reach: int = 12) -> str:
        return self.text[at - reach if at > reach else 0 : at]

    def after(self, at: int, reach: int = 12) -> str:
        return self.text[at : at + reach]


Read = Callable[[re.Match[str], Scan], Site | None]


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    """A pattern, and a function that reads its match or declines it."""

    pattern: re.Pattern[str]
    read: Read


def rule(pattern: str) -> Callable[[Read], Rule]:
    return lambda read: Rule(lazy(pattern, re.ASCII), read)


def found(match: re.Match[str], kind: str, **readings: str) -> Site:
    """A site that covers the whole match."""
    return Site(match.start(), match.end(), kind, readings)


def joiner(match: re.Match[str], spoken: str) -> Site:
    """A reading that begins with a particle, which joins the word before it."""
    return found(match, "joiner", word=spoken + " ")
