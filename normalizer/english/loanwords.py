"""Derives `rules/loanwords.tsv`: `python -m normalizer.english.loanwords DATA/lexicon > rules/loanwords.tsv`."""

import argparse
import re
import sys
from collections import defaultdict
from difflib import SequenceMatcher
from pathlib import Path

from normalizer.english import sources
from normalizer.english.alignment import Aligner
from normalizer.english.letters import spell
from normalizer.english.sounds import to_sounds
from normalizer.errors import InputError

HEADER = """\
# Established spellings of loanwords and foreign names. Do not edit: a row in english.tsv wins over this table.
# Written by `python -m normalizer.english.loanwords DATA/lexicon`.
# Licence: CC BY-SA 4.0. Derived from the dictionaries (CC BY-SA 2.0 KR, by way of hunspell-dict-ko) and the
# 외래어 표기 용례 of the National Institute of Korean Language, and from the lists of muik/transliteration
# (Apache-2.0; its rows from Korean Wiktionary are CC BY-SA).
# A word in lower case is a common word. A capitalized one is a name, which never forms compounds.
# written\treading
"""
SHORTEST = 4  # shorter words are too often acronyms; english.tsv lists those that are not
# How alike a spelling and the English pronunciation must be, from 0 to 1.
OFFICIAL_LIKENESS = 0.5
COMMUNITY_LIKENESS = 0.72
NAME_LIKENESS = 0.85  # for a name that is spelled like an English word, such as the French Sand
_LOOSE = str.maketrans("ᆨᆫᆯᆷᆸᆺᅢ", "ᄏᄂᄅᄆᄑ테", "ᅳ")  # 첵 and 체크 are alike
# 외래어 표기법 allows no tense consonants, no glide after ㅈ or ㅊ, and no 쉬 or 쉐.
_MISSPELT = re.compile("[까-낗따-띻빠-삫싸-앃짜-찧쟈져죠쥬챠쳐쵸츄쉬쉐쉽쉴]")


def established(lexicon: Path) -> dict[str, list[str]]:
    """The accepted spellings of each word, best first. A word is capitalized if no source has it in lower case."""
    official = [pair for pair in sources.official(lexicon) if not _is_acronym(*pair)]
    align = Aligner([(word.lower(), hangul) for word, hangul in official])
    popular = [pair for pair in sources.community(lexicon) if not _is_acronym(*pair) and not _MISSPELT.search(pair[1])]
    ranked: dict[str, list[tuple[bool, float, str]]] = defaultdict(list)
    for pairs, is_official in ((official, True), (popular, False)):
        for written, hangul in dict.fromkeys(pairs):
            word = written.lower()
            likeness = _likeness(word, hangul)
            if likeness is not None and likeness < _least_likeness(written, is_official):
                continue
            if len(word) >= SHORTEST and align(word, hangul):
                ranked[word].append((written.islower(), (likeness or 0) + 0.2 * is_official, hangul))
    spellings = {}
    for word, found in sorted(ranked.items()):
        found.sort(key=lambda candidate: candidate[:2], reverse=True)
        spellings[word if found[0][0] else word.capitalize()] = list(dict.fromkeys(hangul for *_, hangul in found))
    return spellings


def _is_acronym(written: str, hangul: str) -> bool:
    spelled = spell(written).replace("씨", "시")
    return (written.isupper() and len(written) <= SHORTEST) or hangul.replace("씨", "시").replace(
        "아르", "알"
    ) == spelled


def _least_likeness(written: str, is_official: bool) -> float:
    if not is_official:
        return COMMUNITY_LIKENESS
    if written.islower():
        return OFFICIAL_LIKENESS
    return NAME_LIKENESS if written.lower() in sources.vocabulary() else 0.0


def _likeness(word: str, hangul: str) -> float | None:
    expected = sources.by_rule(word)
    if expected is None:
        return None
    return SequenceMatcher(None, to_sounds(expected).translate(_LOOSE), to_sounds(hangul).translate(_LOOSE)).ratio()


def main() -> None:
    parser = argparse.ArgumentParser(description="Print the table of established loanword spellings.")
    parser.add_argument("lexicon", type=Path, help="folder of the public word lists")
    try:
        spellings = established(parser.parse_args().lexicon)
    except InputError as error:
        parser.error(str(error))
    rows = [f"{word}\t{found[0]}\n" for word, found in spellings.items() if not sources.is_held_out(word)]
    sys.stdout.buffer.write((HEADER + "".join(rows)).encode())


if __name__ == "__main__":
    main()
