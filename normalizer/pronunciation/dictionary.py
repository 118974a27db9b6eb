"""Looks words up in the pronunciation tables of `rules/`."""

import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from normalizer.hangul import final_of, initial_of
from normalizer.pronunciation.consonants import Joint, meet
from normalizer.tables import RULES, mapping, rows

STEM = "-"
"""Follows the stem of a verb or adjective in the tables: 신- is the verb and 신 the noun."""
TAIL = "+"
NOUN, VERB, ADVERB, DETERMINER, ROOT = "nvadr"
LONGEST_WORD = 8
SINO_TENSED = "ㄷㅅㅈ"


class Entry(NamedTuple):
    """`pronounced` is empty for a word that is said as its spelling suggests. Rare words have no `classes`."""

    pronounced: str
    classes: str


class Dictionary:
    """The derived tables, and the edited rows that win over them.

    Args:
        lines: the sorted lines of the derived word table. Searching them in place is much quicker than parsing them.
        tails: what the last part of a compound sounds like after a vowel, after ㄹ, and after any other final.
        edited: rows of written form, pronunciation and, for a homograph, the words nearby that call for it.
    """

    def __init__(
        self, lines: Sequence[str], tails: Mapping[str, Sequence[str]], edited: Sequence[Sequence[str]] = ()
    ) -> None:
        self._lines = lines
        self.tails = {**tails, **{row[0][1:]: row[1].split() for row in edited if row[0][0] == TAIL}}
        self._edited = {row[0]: row[1] for row in edited if len(row) == 2}
        self.other_readings = {
            row[0]: (row[1], [cue.replace("_", " ") for cue in row[2].split()]) for row in edited if len(row) > 2
        }
        self.homograph = re.compile("|".join(map(re.escape, self.other_readings)) or "(?!)")
        self.find = lru_cache(maxsize=1 << 15)(self._find)

    def _find(self, key: str) -> Entry | None:
        at = bisect_left(self._lines, key + "\t")
        entry = None
        if at < len(self._lines) and (cells := self._lines[at].split("\t"))[0] == key:
            entry = Entry(cells[2] if len(cells) > 2 else "", cells[1])
        if key in self._edited:
            return Entry(self._edited[key], (entry and entry.classes) or (VERB if key.endswith(STEM) else NOUN))
        return entry

    def classes(self, key: str) -> str:
        """The word classes of an everyday word. Any other word has none."""
        entry = self.find(key)
        return entry.classes if entry else ""


@cache
def shipped() -> Dictionary:
    lines = (RULES / "sound_words.tsv").read_text("utf-8").splitlines()
    first = next(at for at, line in enumerate(lines) if not line.startswith("#"))
    return Dictionary(lines[first:], {row[0]: row[1:] for row in rows("sound_tails")}, rows("sounds"))


def tail_column(before: str) -> int:
    """Which of a tail's three pronunciations follows this syllable."""
    return {"": 0, "ㄹ": 1}.get(final_of(before), 2)


@cache
def _sino_syllables() -> frozenset[str]:
    return frozenset(readings[0] for readings in mapping("hanja").values())


def sino_tenses(left: str, right: str) -> bool:
    """Whether article 26 holds between two stretches, as far as their spelling shows. It spares doubles: 절절."""
    pair = final_of(left[-1]) == "ㄹ" and initial_of(right[0]) in SINO_TENSED
    return pair and left[-1] != right[0] and _sino_syllables().issuperset(left + right)


def tensing_joint(left: str, right: str) -> Joint:
    """The reason to give for a tense consonant that only the dictionary knows of."""
    return Joint.SINO if sino_tenses(left[-1], right[0]) else Joint.COMPOUND


@lru_cache(maxsize=1 << 13)
def joints_behind(written: str, pronounced: str) -> tuple[Joint, ...]:
    """The joints inside a word from which the rules make its pronunciation."""
    joints = [Joint.PLAIN] * (len(written) - 1)
    for at in range(len(pronounced) - 1):
        left, right = written[at], written[at + 1]
        wanted = final_of(pronounced[at]), initial_of(pronounced[at + 1])
        for joint in (Joint.PLAIN, Joint.WORD, Joint.INSERTION, Joint.SIOT, Joint.COMPOUND):
            if meet(left, right, joint)[:2] == wanted:
                joints[at] = tensing_joint(left, right) if joint is Joint.COMPOUND else joint
                break
    return tuple(joints)
