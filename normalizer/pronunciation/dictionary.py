"""Looks words up in the pronunciation tables of `rules/`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from normalizer.hangul import final_of, initial_of
from normalizer.patterns import lazy
from normalizer.pronunciation.consonants import PLAIN, WORD, Joint, meet
from normalizer.tables import RULES, rows, sino_syllables

STEM = "-"
"""Follows the stem of a verb or adjective in the tables: 신- is the verb and 신 the noun."""
TAIL = "+"
NOUN, VERB, ADVERB, DETERMINER, ROOT = "nvadr"
LONGEST_WORD = 8
SINO_TENSED = "ㄷㅅㅈ"
_CUE_REACH = 25
_TAIL_COLUMNS = {"": 0, "ㄹ": 1}
_BLOCK = re.compile(r"\n(.).*(?:\n\1.*)*")  # the lines that share a first character
_PRONOUNCED = re.compile(r"\n([^#\t\n]+)\t[a-z]*\t(.+)")
_TENSE_SYLLABLE = lazy("[까-낗따-띻빠-삫싸-앃짜-찧]")


class Entry(NamedTuple):
    """`pronounced` is empty for a word that is said as its spelling suggests. Rare words have no `classes`."""

    pronounced: str
    classes: str


_NO_ENTRIES: Mapping[str, Entry] = {}


class Dictionary:
    """The derived tables, and the edited rows that win over them.

    Args:
        table: the sorted lines of the derived word table. Only those that a text asks for are parsed.
        tails: what the last part of a compound sounds like after a vowel, after ㄹ, and after any other final.
        edited: rows of written form, pronunciation and, for a homograph, the words nearby that call for it.
    """

    def __init__(self, table: str, tails: Mapping[str, Sequence[str]], edited: Sequence[Sequence[str]] = ()) -> None:
        self._blocks = {block[1]: block[0] for block in _BLOCK.finditer("\n" + table)}
        self.tails = {**tails, **{row[0][1:]: row[1].split() for row in edited if row[0][0] == TAIL}}
        self._edited: dict[str, dict[str, str]] = {}
        for key, pronounced in (row for row in edited if len(row) == 2 and row[0][0] != TAIL):
            self._edited.setdefault(key[:2], {})[key] = pronounced
        self._other_readings = {
            row[0]: (row[1], [cue.replace("_", " ") for cue in row[2].split()]) for row in edited if len(row) > 2
        }
        self.homograph = re.compile("|".join(map(re.escape, self._other_readings)) or "(?!)")
        self.family = lru_cache(maxsize=1 << 15)(self._family)

    def _family(self, opening: str) -> Mapping[str, Entry]:
        """The entries whose first two characters are `opening`. A key of one character is a family by itself."""
        entries = {}
        block, marker = self._blocks.get(opening[:1], ""), f"\n{opening}\t"[:3]
        if (start := block.find(marker)) >= 0:
            end = block.find("\n", block.rfind(marker) + 1)
            for line in block[start + 1 : end if end > 0 else None].split("\n"):
                key, _, cells = line.partition("\t")
                entries[key] = _entry(cells)
        for key, pronounced in self._edited.get(opening, {}).items():
            classes = entries[key].classes if key in entries else ""
            entries[key] = Entry(pronounced, classes or (VERB if key.endswith(STEM) else NOUN))
        return entries or _NO_ENTRIES

    def find(self, key: str) -> Entry | None:
        return self.family(key[:2]).get(key)

    def classes(self, key: str) -> str:
        """The word classes of an everyday word. Any other word has none."""
        entry = self.family(key[:2]).get(key)
        return entry.classes if entry else ""

    def other_reading(self, homograph: str, text: str, start: int, end: int) -> str:
        """The other pronunciation of a homograph, if one of its cues is near the word from `start` to `end`."""
        pronounced, cues = self._other_readings[homograph]
        near = text[max(0, start - _CUE_REACH) : end + _CUE_REACH]
        return pronounced if any(cue in near for cue in cues) else ""

    def stem_closers(self) -> set[str]:
        """The syllables that a stem can end with."""
        edited = {key[-2] for family in self._edited.values() for key in family if key.endswith(STEM)}
        return edited.union(text[-1] for block in self._blocks.values() for text in block.split(STEM + "\t")[:-1])

    def tense_places(self) -> Iterator[tuple[str, int]]:
        """Each key with each of its syllables, but the first, that is said with a tense initial."""
        entries = [entry for block in self._blocks.values() for entry in _PRONOUNCED.findall(block)]
        entries += [entry for family in self._edited.values() for entry in family.items()]
        entries += [(key, pronounced) for key, (pronounced, _) in self._other_readings.items()]
        for key, pronounced in entries:
            for found in _TENSE_SYLLABLE.finditer(pronounced, 1):
                yield key, found.start()


@lru_cache(maxsize=256)
def _entry(cells: str) -> Entry:
    classes, _, pronounced = cells.partition("\t")
    return Entry(pronounced, classes)


@cache
def shipped() -> Dictionary:
    table = (RULES / "sound_words.tsv").read_text("utf-8")
    return Dictionary(table, {row[0]: row[1:] for row in rows("sound_tails")}, rows("sounds"))


def tail_column(before: str) -> int:
    """Which of a tail's three pronunciations follows this syllable."""
    return _TAIL_COLUMNS.get(final_of(before), 2)


def sino_tenses(left: str, right: str) -> bool:
    """Whether article 26 holds between two stretches, as far as their spelling shows. It spares doubles: 절절."""
    pair = final_of(left[-1]) == "ㄹ" and initial_of(right[0]) in SINO_TENSED
    return pair and left[-1] != right[0] and sino_syllables().issuperset(left + right)


def tensing_joint(left: str, right: str) -> Joint:
    """The reason to give for a tense consonant that only the dictionary knows of."""
    return Joint.SINO if sino_tenses(left[-1], right[0]) else Joint.COMPOUND


def joints_behind(written: str, pronounced: str) -> tuple[Joint, ...]:
    """The joints inside a word from which the rules make its pronunciation."""
    joints = [PLAIN] * (len(written) - 1)
    for at in range(len(pronounced) - 1):
        left, right = written[at], written[at + 1]
        wanted = final_of(pronounced[at]), initial_of(pronounced[at + 1])
        for joint in (PLAIN, WORD, Joint.INSERTION, Joint.SIOT, Joint.COMPOUND):
            if meet(left, right, joint)[:2] == wanted:
                joints[at] = tensing_joint(left, right) if joint is Joint.COMPOUND else joint
                break
    return tuple(joints)
