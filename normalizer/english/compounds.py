"""Reads words that are written together, as in addresses and file names: `samsungcard`, `sktelecom`."""

from normalizer.english import lexicon
from normalizer.english.inflections import inflected
from normalizer.english.letters import spell
from normalizer.english.shapes import is_pronounceable
from normalizer.patterns import lazy

LONGEST_PART = 16
LONGEST_INITIALS = 4
# Short words turn up by chance inside others (car-pet), so only these may be parts.
_SHORT_PARTS = lazy(
    "air|all|api|app|art|big|bio|biz|bot|box|boy|bus|buy|car|cat|day|dev|dog|eco|end|eye|fit|fun|get|go|god|hot|hub|"
    "ice|jet|job|joy|key|kid|kim|lab|lee|log|mac|map|max|mix|my|net|new|off|one|out|pay|pet|pop|pro|red|run|sea|set|"
    "sky|spa|sun|tag|tax|the|tip|top|toy|up|war|way|web|you|zip"
)
_INITIALS = lazy("[a-z][^aeiou]*")
_SUFFIXES = lazy("able|less|ness|ment|.ing")  # not the words `able` or `ring` at the end of a word


def compound(word: str) -> str | None:
    """The reading of a lower-case word made of two or three listed words, or of initials and a listed word."""
    if len(word) > 3 * LONGEST_PART:
        return None
    return _joined(word, 2) or _joined(word, 3) or _with_initials(word)


def _joined(word: str, count: int) -> str | None:
    if count == 1:
        return None if _SUFFIXES.fullmatch(word) else _part(word) or (inflected(word, _part) if len(word) > 3 else None)
    for cut in range(min(len(word) - 2, LONGEST_PART), 1, -1):
        if (head := _part(word[:cut])) and (tail := _joined(word[cut:], count - 1)):
            return head + tail
    return None


def _part(word: str) -> str | None:
    return lexicon.common(word) if len(word) > 3 else (lexicon.folded(word) if _SHORT_PARTS.fullmatch(word) else None)


def _with_initials(word: str) -> str | None:
    if is_pronounceable(word):
        return None
    for size in range(1, LONGEST_INITIALS + 1):
        for initials, rest, is_first in ((word[:size], word[size:], True), (word[-size:], word[:-size], False)):
            if _INITIALS.fullmatch(initials) and (reading := _joined(rest, 1) or _joined(rest, 2)):
                return spell(initials) + reading if is_first else reading + spell(initials)
    return None
