"""Judges from its letters alone whether an unlisted string is said as a word or letter by letter."""

import re

from normalizer.patterns import lazy

_VOWEL_RUN = lazy("[aeiouy]+")
_ONSET = lazy(
    "|.|[bcfgkpsvz]l|[bcdfgkpstvw]r|[bcdgkprstwz]h|[dgkstz]w|s[ckmnpqtv]|s[cpt]r|s[cp]h[lmnrw]?|spl|[cpst]hr|[cp]hl"
    "|[gkp]n|p[fst]|ts|mc.{0,2}"
)
_CODA = lazy(
    r"(?:[hlmnrw]?(?:([bcdfgklmnprstvxzq])\1?|[cgpst]h|[cg]ht|[st]ch|ck|[cdfpsx]t|s[kmp]|tz|g[mn]|pf)?"
    r"|rld|rst|ngth|dth|thm)s?"
)
_FOUR_CAPITALS = lazy(
    "(?:[^aeiou][aeiouy]){2}|[^aeiou][aeiou](?:n[dgkt]|ck|s[ht]|ll|ss)|[^aeiou](?:ee|oo)[^aeiou]"
    "|[bcfgp][lr][aeiou][bdgkmnptwx]"
)
_THREE_LETTERS = lazy("[^aeiouqx][aeiou][bdgklmnptxz]|[^aeiou](?:ee|oo)|[cs]h[aeiou]")
LONGEST_CLUSTER = 5


def is_pronounceable(word: str) -> bool:
    """Whether a lower-case word has a vowel, and only consonant clusters that a word could have."""
    clusters = _VOWEL_RUN.split(word)
    if len(clusters) == 1 or not _ONSET.fullmatch(clusters[0]) or not _CODA.fullmatch(clusters[-1]):
        return False
    return all(len(cluster) <= LONGEST_CLUSTER for cluster in clusters)


def is_word(letters: str) -> bool:
    """Whether unlisted letters are said as a word. The shorter they are, the more word-like they must look."""
    lower = letters.lower()
    if len(letters) <= 2 or re.search(r"(.)\1\1", lower):
        return False
    if len(letters) == 3 and not letters.istitle():
        return letters.islower() and bool(_THREE_LETTERS.fullmatch(lower))
    if letters.isupper() and len(letters) == 4:
        return bool(_FOUR_CAPITALS.fullmatch(lower))
    if letters.isupper() and len(letters) == 5 and re.search("[^aeiouy]{3}|[aeiou]{3}|aa|ii|uu", lower):
        return False
    if letters.istitle() and len(letters) > 4 and re.search("[aeiou]", lower):  # a name may have any cluster
        return True
    return is_pronounceable(lower)
