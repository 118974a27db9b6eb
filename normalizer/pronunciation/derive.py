"""Derives the tables of words and tails in `rules/`: `python -m normalizer.pronunciation.derive DATA/lexicon`."""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from normalizer.hangul import initial_of, join, split
from normalizer.pronunciation import compounds
from normalizer.pronunciation.consonants import GLIDES, PLAIN, TENSE, WORD, Joint, meet
from normalizer.pronunciation.dictionary import (
    ADVERB,
    DETERMINER,
    LONGEST_WORD,
    NOUN,
    ROOT,
    SINO_TENSED,
    STEM,
    TAIL,
    VERB,
    Dictionary,
    joints_behind,
    tail_column,
)
from normalizer.tables import RULES, rows
from normalizer.training.corpus import read_table

_SOURCE = """\
# Do not edit: a row in sounds.tsv wins over this table. Written by
# `python -m normalizer.pronunciation.derive DATA/lexicon`.
# Licence: CC BY-SA 4.0. Derived from 한국어기초사전, 표준국어대사전 and 우리말샘 of the National Institute of Korean
# Language (CC BY-SA 2.0 KR), by way of hunspell-dict-ko and KorNorm; see NOTICE.
"""
_WORDS = f"""\
# Everyday words, and the rarer words whose pronunciation the rules miss. The rows must stay sorted.
{_SOURCE}\
# A stem ends in a hyphen. Classes: noun, verb or adjective, adverb, determiner, root of a verb; a rare word has none.
# written	classes	pronounced, unless the spelling shows it
"""
_TAILS = f"""\
# The last parts of compounds, and how each sounds in most of the words that end in it.
{_SOURCE}\
# written	after a vowel	after ㄹ	after another final
"""
_CLASSES = {
    "명사": NOUN,
    "수사": NOUN,
    "동사": VERB,
    "형용사": VERB,
    "부사": ADVERB,
    "관형사": DETERMINER,
    "감탄사": ROOT,
}
_LEVELS = ("초급", "중급", "고급", "")
_WORD = re.compile(f"[가-힣]{{1,{LONGEST_WORD}}}")
_VERB_OF_ROOT = re.compile("(..+)(?:하|되|시키|스럽|거리|대)-")
_FEWEST_VOTES = 3
_MAJORITY = 0.6


class Headword(NamedTuple):
    """`classes` is empty for a rare word, and `pronounced` for a loanword. `parts` are those of a compound."""

    key: str
    pronounced: str
    classes: str
    parts: tuple[str, ...]

    @property
    def written(self) -> str:
        return self.key.removesuffix(STEM)


def headwords(lexicon: Path) -> list[Headword]:
    """The words of the dictionaries. Of homographs, the one that learners meet first comes first."""
    found = []
    entries = read_table(lexicon / "nikl_entries.tsv.xz")
    for row in sorted(entries, key=lambda row: (_LEVELS.index(row["level"]), row["dictionary"] != "krdict")):
        if classes := "".join({name: None for pos, name in _CLASSES.items() if pos in row["pos"]}):
            found.append(_headword(row["headword"], row["pronunciation"], classes, ""))
    for row in read_table(lexicon / "stdict_pronunciations.tsv.xz"):
        if row["pronunciation"] or row["has_hanja"] == "0":
            found.append(_headword(row["word"], row["pronunciation"], "", row["structure"]))
    return [word for word in found if _WORD.fullmatch(word.written)]


def _headword(written: str, pronunciations: str, classes: str, structure: str) -> Headword:
    pronounced = pronunciations.split("/")[0].replace("ː", "")
    if len(pronounced) != len(written) or not _WORD.fullmatch(pronounced):
        pronounced = ""
    if VERB in classes or (not classes and len(written) > 2 and written.endswith("다")):
        return Headword(written[:-1] + STEM, pronounced[:-1], classes, ())
    return Headword(written, pronounced, classes, tuple(structure.split("-")))


def derive(words: list[Headword], edited: Sequence[Sequence[str]] = ()) -> tuple[str, dict[str, list[str]]]:
    """The text of the word table, and the tails. The table lists the exceptions to the `edited` tails too."""
    everyday = _everyday(word for word in words if word.classes)
    tails = _tails(words)
    lines = sorted(_line(word, word.classes) for word in everyday.values())
    dictionary = Dictionary("".join(lines), tails, [row for row in edited if row[0].startswith(TAIL)])
    rare = [word for word in words if word.key not in everyday and _is_missed(word, dictionary)]
    return "".join(sorted([*lines, *{word.key: _line(word, "") for word in rare}.values()])), tails


def _everyday(words: Iterable[Headword]) -> dict[str, Headword]:
    """One row for each spelling. A verb in 하다 and the like is left to its root, where that sounds the same."""
    merged: dict[str, Headword] = {}
    for word in words:
        first = merged.get(word.key, word)
        classes = "".join(sorted({*first.classes, *word.classes}))
        merged[word.key] = first._replace(classes=classes, pronounced=first.pronounced or word.pronounced)
    for word in list(merged.values()):
        if found := _VERB_OF_ROOT.fullmatch(word.key):
            root = merged.setdefault(found[1], Headword(found[1], word.pronounced[: found.end(1)], ROOT, ()))
            if _joints(word) == (*_joints(root), *[PLAIN] * (len(word.written) - len(root.key))):
                del merged[word.key]
    return merged


def _joints(word: Headword) -> tuple[Joint, ...]:
    return joints_behind(word.written, word.pronounced)


def _line(word: Headword, classes: str) -> str:
    regular = all(joint is PLAIN for joint in _joints(word))
    return f"{word.key}\t{classes}" + ("\n" if regular else f"\t{word.pronounced}\n")


def _is_missed(word: Headword, dictionary: Dictionary) -> bool:
    guessed = compounds.inside(word.key, dictionary)
    if not word.pronounced:  # all that is known of a loanword is that it is not Sino-Korean
        return Joint.SINO in guessed
    return any(
        meet(left, right, ours)[:2] != meet(left, right, theirs)[:2]
        for (left, right), ours, theirs in zip(pairwise(word.written), guessed, _joints(word), strict=True)
        if ours is not theirs
    )


def _tails(words: list[Headword]) -> dict[str, list[str]]:
    """Each compound votes on whether its last part is tensed or takes ㄴ, unless the spelling already decides."""
    votes: defaultdict[str, Counter[tuple[int, bool]]] = defaultdict(Counter)
    for word in words:
        if len(word.parts) < 2 or not word.pronounced or not all(word.parts):
            continue
        tail = word.parts[-1]
        at = len(word.key) - len(tail)
        left, initial = word.key[at - 1], initial_of(tail[0])
        marked = Joint.INSERTION if initial == "ㅇ" else Joint.COMPOUND
        if at > 1 and meet(left, tail[0], marked)[:2] != meet(left, tail[0], WORD)[:2]:
            votes[tail][tail_column(left), _joints(word)[at - 1] not in (PLAIN, WORD)] += 1
    tails = {tail: _verdicts(tail, count) for tail, count in sorted(votes.items()) if count.total() >= _FEWEST_VOTES}
    return {tail: said for tail, said in tails.items() if len(tail) == 1 or said != [tail] * 3}


def _verdicts(tail: str, votes: Counter[tuple[int, bool]]) -> list[str]:
    initial, vowel, final = split(tail[0])
    said = []
    for column in range(3):
        columns = [column]
        if column and votes[column, True] + votes[column, False] < _FEWEST_VOTES:
            columns = [2] if column == 2 and initial in SINO_TENSED else [1, 2]
        changed, kept = (sum(votes[c, outcome] for c in columns) for outcome in (True, False))
        new = ("ㄹ" if column == 1 else "ㄴ") if initial == "ㅇ" and vowel in GLIDES else TENSE.get(initial, initial)
        wins = changed > 1 and changed >= _MAJORITY * (changed + kept)
        said.append(join(new, vowel, final) + tail[1:] if wins else tail)
    return said


def write(lexicon: Path, folder: Path) -> None:
    table, tails = derive(headwords(lexicon), rows("sounds"))
    (folder / "sound_words.tsv").write_text(_WORDS + table, "utf-8")
    cells = ("\t".join((tail, *said)) + "\n" for tail, said in tails.items())
    (folder / "sound_tails.tsv").write_text(_TAILS + "".join(cells), "utf-8")


if __name__ == "__main__":
    write(Path(sys.argv[1]), RULES)
