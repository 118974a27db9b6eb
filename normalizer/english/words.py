"""Reads one Latin-letter word: tables first, then rules, then a guess."""

from collections.abc import Callable

from normalizer.english import lexicon
from normalizer.english.compounds import compound
from normalizer.english.inflections import contracted, inflected
from normalizer.english.letters import spell
from normalizer.english.shapes import is_word
from normalizer.patterns import lazy

Guess = Callable[[str], str]

# Capitals keep a plural `s` (APIs) and give their last letter to a word that follows (XMLParser).
_CASE_PART = lazy("[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_MC = lazy("Mc[A-Z][a-z]{2}")
_STRETCHED = lazy(r"([aeiou])\1{2,}")
LONGEST_WORD = 48  # anything longer is a key or a hash
LONGEST_ACRONYM = 4  # capitals up to this length are never taken for a name or a compound


def read_word(word: str, guess: Guess | None) -> str:
    """The Hangul for ASCII letters, which may have apostrophes between them.

    `guess` reads a lower-case word that the tables and rules cannot. Without it, such a word is spelled.
    """
    if reading := _listed(word):
        return reading
    if "'" in word:
        return _with_apostrophes(word, guess)
    if _MC.match(word):
        return "맥" + read_word(word[2:], guess)
    parts = _CASE_PART.findall(word)
    if len(parts) > 1:
        return _in_parts(parts, guess)
    return _unlisted(word, guess)


def _listed(word: str) -> str | None:
    if len(word) == 1:
        return spell(word)
    return lexicon.exact(word) or (None if _is_plural_acronym(word) else lexicon.folded(word))


def _unlisted(word: str, guess: Guess | None) -> str:
    if _is_plural_acronym(word):
        return read_word(word[:-1], guess) + "스"
    if len(word) > LONGEST_WORD:
        return spell(word)
    lower = word.lower()
    if _STRETCHED.search(lower, 1):  # gooood
        for vowel in (r"\1\1", r"\1"):
            if reading := lexicon.common(_STRETCHED.sub(vowel, lower)):
                return reading
    if word.isupper() and len(word) <= LONGEST_ACRONYM:
        reading = inflected(lower, lexicon.exact) if lower.endswith("s") else None
    else:
        name = lexicon.proper(word)
        reading = (name if word.istitle() else None) or inflected(lower, lexicon.common) or name or compound(lower)
    return reading or (guess(lower) if guess and is_word(word) else "") or spell(word)


def _in_parts(parts: list[str], guess: Guess | None) -> str:
    """CamelCase. Parts are spaced, but a single letter stays with its neighbour: 이북, 겟 엘리먼트 바이 아이디."""
    if max(map(len, parts)) < 3:  # a formula or an abbreviation: NaCl, PhD
        return spell("".join(parts))
    pieces = []
    for at, part in enumerate(parts):
        if at and len(part) > 1 and len(parts[at - 1]) > 1:
            pieces.append(" ")
        pieces.append(read_word(part, guess))
    return "".join(pieces)


def _with_apostrophes(word: str, guess: Guess | None) -> str:
    stem, _, ending = word.rpartition("'")
    stem = stem if _listed(stem) else stem.replace("'", "")
    reading = read_word(stem, guess)
    if reading and (whole := contracted(stem.lower() if reading != spell(stem) else "", reading, ending.lower())):
        return whole
    return read_word(word.replace("'", "").capitalize(), guess)


def _is_plural_acronym(word: str) -> bool:
    return len(word) > 2 and word.endswith("s") and word[:-1].isupper()
