"""Turns analysed sentences into the tagger's training arrays, label list and dictionary."""

from array import array
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

import numpy as np

from normalizer.morphemes.alignment import align
from normalizer.morphemes.conventions import to_klue
from normalizer.morphemes.features import LONGEST
from normalizer.morphemes.labels import copying, parse
from normalizer.morphemes.treebanks import Analysis, Sentence, text_of
from normalizer.ngrams import Table, ngram_keys
from normalizer.syllables import WINDOW, Array, is_hangul, letters
from normalizer.training.kiwi import Token

UNKNOWN = -1
_LABELS = 600
# The dictionary tells these groups of tags apart; every other tag falls into one more.
_GROUPS = (("NNG", "XR"), ("NNP",), ("VV", "VX"), ("VA",), ("MAG", "MAJ", "IC"), ("NNB", "NP", "NR"))
_RELIABILITY = (0.05, 0.3, 0.6, 0.9)
_FEWEST = 3


@dataclass
class Examples:
    """Sentences laid end to end, without their spaces."""

    codes: Array
    spaced: Array
    labels: Array  # indices into `names`, or UNKNOWN where a word could not be aligned
    bounds: Array
    names: list[str]

    def relabel(self, names: list[str]) -> None:
        """Index into another list, in which some labels may be missing."""
        index = {name: at for at, name in enumerate(names)}
        self.labels = np.array([*(index.get(name, UNKNOWN) for name in self.names), UNKNOWN], np.int16)[self.labels]
        self.names = names


def by_word(labelled: Iterable[tuple[str, list[Token]]]) -> Iterator[Sentence]:
    """Kiwi's tokens, grouped into the words of their line."""
    for line, tokens in labelled:
        words = line.split(" ")
        ends = list(accumulate(len(word) + 1 for word in words))[:-1]
        analyses: list[Analysis] = [()] * len(words)
        for start, form, tag in tokens:
            analyses[bisect(ends, start)] += ((form, tag),)
        yield list(zip(words, analyses, strict=True))


def collect(sentences: Iterable[Sentence], convert: bool) -> Examples:
    """Align every word, after a change to KLUE's conventions if `convert`. Long sentences are cut up."""
    index: dict[str, int] = {}

    @lru_cache(1 << 20)
    def labels_of(word: str, analysis: Analysis) -> list[int]:
        names = align(word, to_klue(analysis) if convert else analysis)
        return [index.setdefault(name, len(index)) for name in names] if names else [UNKNOWN] * len(word)

    texts, labels, bounds = [], array("i"), [0]
    for sentence in sentences:
        texts.append(text_of(sentence))
        for word, analysis in sentence:
            labels.extend(labels_of(word, analysis))
        bounds += [*range(bounds[-1] + WINDOW, len(labels), WINDOW), len(labels)]
    codes, _, spaced = letters(" ".join(texts))
    spaced[bounds[:-1]] = False
    return Examples(codes, spaced, np.array(labels), np.array(bounds), list(index))


def choose_labels(silver: Examples, gold: Examples) -> list[str]:
    """The copying labels and the commonest others. One use in the gold data counts as many."""
    counts: Counter[str] = Counter()
    for examples, weight in ((silver, 1), (gold, 20)):
        uses = np.bincount(examples.labels[examples.labels != UNKNOWN], minlength=len(examples.names))
        counts.update(dict(zip(examples.names, (weight * uses).tolist(), strict=True)))
    return list(dict.fromkeys([*copying(), *(name for name, _ in counts.most_common())]))[:_LABELS]


def seen_with(sets: Iterable[Examples], names: list[str]) -> dict[str, str]:
    """For each label, the characters that have had it. Any syllable may be copied, so those are left out."""
    chars: list[set[str]] = [set() for _ in names]
    plain = len(copying())
    for examples in sets:
        keep = (examples.labels >= plain) | (examples.labels != UNKNOWN) & ~is_hangul(examples.codes)
        pairs, counts = np.unique(examples.labels[keep].astype(int) << 16 | examples.codes[keep], return_counts=True)
        totals = np.bincount(examples.codes)[pairs & 0xFFFF]
        for pair in pairs[is_hangul(pairs & 0xFFFF) | (counts > totals / 500)].tolist():
            chars[pair >> 16].add(chr(pair & 0xFFFF))
    latin = {"a", "A"}  # the treebank has some units as symbols, which would make any short word one
    return {
        name: "".join(sorted(seen if name.endswith(":SL") else seen - latin))
        for name, seen in zip(names, chars, strict=True)
    }


def build_dictionary(examples: Examples, words: Iterable[str]) -> Table:
    """For the spelling of each morpheme: its usual group of tags, and how often that spelling is a morpheme at all.

    Morphemes seen once or twice stay out, or the network would learn that every morpheme is in the dictionary.
    `words` add nouns and names that the text lacks.
    """
    begun = [[piece.pos for piece in parse(name) if piece.begins] for name in examples.names]
    group_of = {pos: at for at, group in enumerate(_GROUPS) for pos in group}
    groups = np.array([*(group_of.get(tags[-1], len(_GROUPS)) if tags else -1 for tags in begun), -1])
    goes_on = np.array([*(name.startswith("I") for name in examples.names), False])[examples.labels]
    starts = np.flatnonzero((groups[examples.labels] >= 0) | (examples.labels == UNKNOWN))
    lengths = np.diff(starts, append=len(goes_on)) + np.append(goes_on[starts[1:]], False)
    kinds = groups[examples.labels[starts]]
    listed = list(words)
    all_keys, all_values = [], []
    for n, keys in enumerate(_keys_by_length(examples.codes), 2):
        chosen = (lengths == n) & (kinds >= 0)
        known, which = np.unique(keys[starts[chosen]], return_inverse=True)
        votes = np.zeros((len(known), len(_GROUPS) + 1), int)
        np.add.at(votes, (which, kinds[chosen]), 1)
        keys.sort()
        uses = votes.sum(1)
        reliability = np.digitize(uses / (keys.searchsorted(known, "right") - keys.searchsorted(known)), _RELIABILITY)
        values = 2 + votes.argmax(1) * (len(_RELIABILITY) + 1) + reliability
        extra = ngram_keys(letters("".join(word for word in listed if len(word) == n)).codes, n)[-1, ::n]
        all_keys += [known[uses >= _FEWEST], extra]
        all_values += [values[uses >= _FEWEST], np.ones(len(extra), int)]
    keys, first = np.unique(np.concatenate(all_keys), return_index=True)
    return Table(keys, np.concatenate(all_values)[first])


def _keys_by_length(codes: Array) -> Array:
    step = 1 << 18
    parts = [ngram_keys(codes[at : at + step + LONGEST], LONGEST)[1:, :step] for at in range(0, len(codes), step)]
    return np.concatenate(parts, 1)
