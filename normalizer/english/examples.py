"""Gathers the training examples of the transliteration network, weighted to English."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from normalizer.english import sources
from normalizer.english.alignment import Aligner
from normalizer.english.letters import spell
from normalizer.tables import mapping


class Example(NamedTuple):
    word: str
    chunks: tuple[str, ...]


def held_out(spellings: dict[str, list[str]]) -> dict[str, list[str]]:
    """The established spellings that are in no table and no training example."""
    listed = {written.lower() for written in mapping("english") | mapping("acronyms")}
    return {w: found for w, found in spellings.items() if sources.is_held_out(w) and w.lower() not in listed}


def training_examples(lexicon: Path, spellings: dict[str, list[str]]) -> list[Example]:
    """Aligned words, each from the first source that has it, and repeated by that source's weight."""
    written = [(w, h) for w, h in mapping("english").items() if w.isalpha() and w.islower() and h != spell(w)]
    common = [(word, found[0]) for word, found in spellings.items() if word.islower()]
    foreign = [(word, found[0]) for word, found in spellings.items() if not word.islower()]
    by_rule = [(word, sources.by_rule(word) or "") for word in sorted(sources.vocabulary())]
    people = [pair for pair, _ in Counter(sources.personal_names(lexicon)).most_common()]
    align = Aligner([(word.lower(), hangul) for word, hangul in written + common + foreign])
    taken = {word.lower() for word in held_out(spellings)}
    examples: list[Example] = []
    for pairs, weight in ((written, 6), (common, 5), (foreign, 2), (by_rule, 2), (people, 1)):
        examples += _aligned(pairs, align, taken) * weight
    return examples


def _aligned(pairs: Iterable[sources.Pair], align: Aligner, taken: set[str]) -> list[Example]:
    examples = []
    for written, hangul in pairs:
        word = written.lower()
        if word not in taken and (chunks := align(word, hangul)):
            taken.add(word)
            examples.append(Example(word, chunks))
    return examples
