"""Derives `rules/hanja.tsv` and `rules/hanja_words.tsv`: `python -m normalizer.training.hanja DATA/lexicon`."""

import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from normalizer.spans.hanja import HANJA, LONGEST_WORD, at_word_start, by_character
from normalizer.tables import RULES
from normalizer.training.corpus import read_table

CHARACTERS = """\
# Hanja and their readings, the usual one first, before 두음 법칙. Derived by normalizer/training/hanja.py
# from Unihan (Unicode licence) and libhangul (BSD 3-clause); see NOTICE.
# character	readings
"""
WORDS = """\
# Words that their characters' usual readings get wrong. Derived by normalizer/training/hanja.py from libhangul
# (BSD 3-clause) and dictionaries of the National Institute of Korean Language. This table is CC BY-SA 4.0; see NOTICE.
# word	reading
"""


def _columns(path: Path, *names: str) -> list[list[str]]:
    return [[row[name] for name in names] for row in read_table(path)]


def derive(lexicon: Path) -> None:
    pairs = _columns(lexicon / "hanja_libhangul.tsv.xz", "hanja", "hangul")
    pairs += _columns(lexicon / "nikl_entries.tsv.xz", "origin", "headword")  # last, so the dictionary wins
    pairs = [p for p in pairs if re.fullmatch(f"{HANJA}+", p[0]) and re.fullmatch(f"[가-힣]{{{len(p[0])}}}", p[1])]
    votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for char, syllable, sources in _columns(lexicon / "hanja_unihan.tsv", "hanja", "hangul", "sources"):
        votes[char][syllable] += 2 + ("E" in sources)
    for word, reading in pairs:
        for char, syllable in zip(word, reading, strict=True):
            if len(word) == 1 or syllable in votes[char]:
                votes[char][syllable] += 1
    readings = {char: _ranked(count) for char, count in sorted(votes.items()) if count}

    known: defaultdict[str, list[str]] = defaultdict(list)
    for word, reading in pairs:
        if 1 < len(word) <= LONGEST_WORD and all(char in readings for char in word):
            known[word].append(reading)
    irregular = {w: said[-1] for w, said in sorted(known.items()) if by_character(w, readings) not in said}
    for name, header, table in (("hanja", CHARACTERS, readings), ("hanja_words", WORDS, irregular)):
        (RULES / f"{name}.tsv").write_text(header + "".join(f"{k}\t{v}\n" for k, v in table.items()), "utf-8")


def _ranked(votes: Counter[str]) -> str:
    """The readings by use, where a word-initial form (이) counts for its base form (리)."""
    for base in list(votes):
        if at_word_start(base) != base:
            votes[base] += votes.pop(at_word_start(base), 0)
    return "".join(syllable for syllable, _ in votes.most_common())


if __name__ == "__main__":
    derive(Path(sys.argv[1]))
