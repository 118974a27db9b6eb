"""What it means for a Hangul word to be lost."""

import re
import unicodedata
from collections import Counter

from normalizer.spans import Site

# Particles change their form, and an amount is spelled anew with its magnitudes.
_REWRITTEN = set("은는이가을를과와으로에예었였십백천만")
# Link targets, footnote marks, attributes and the language of a code fence are silent in any script.
_SILENT_MARKUP = re.compile(r"""\]\(|\[\^|=["']|```|~~~""")


def lost_in_cleaning(source: str, cleaned: str) -> Counter[str]:
    if _SILENT_MARKUP.search(re.sub("[^ -~가-힣]", "", unicodedata.normalize("NFKC", source))):
        return Counter()
    return _syllables(unicodedata.normalize("NFC", source)) - _syllables(cleaned)


def lost_in_speech(cleaned: str, sites: list[Site], spoken: str) -> Counter[str]:
    glosses = "".join(cleaned[site.start : site.end] for site in sites if site.kind == "gloss")
    return _syllables(cleaned) - _syllables(glosses + spoken)


def _syllables(text: str) -> Counter[str]:
    return Counter(char for char in re.findall("[가-힣]", text) if char not in _REWRITTEN)
