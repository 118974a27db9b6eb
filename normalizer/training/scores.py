"""The measures of the morpheme, spacing and entity stages, in percent."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from itertools import accumulate, pairwise


def f1(pairs: Iterable[tuple[Collection[Hashable], Collection[Hashable]]]) -> float:
    """F1 over all items of all sentences, from each sentence's true and found items."""
    return _f1((len(set(true) & set(found)), len(true) + len(found)) for true, found in pairs)


def word_f1(pairs: Iterable[tuple[str, str]]) -> float:
    """F1 of words, from true and found spacings. A word is right if both its ends are."""
    return f1((_words(true), _words(found)) for true, found in pairs)


def edit_f1(pairs: Iterable[tuple[Sequence[Hashable], Sequence[Hashable]]]) -> float:
    """F1 of sequences, where the number right is the longer length less the edit distance."""
    return _f1((max(len(true), len(found)) - _distance(true, found), len(true) + len(found)) for true, found in pairs)


def _f1(counts: Iterable[tuple[int, int]]) -> float:
    listed = list(counts)
    return 200 * sum(right for right, _ in listed) / max(sum(both for _, both in listed), 1)


def _words(text: str) -> list[tuple[int, int]]:
    return list(pairwise(accumulate(map(len, text.split()), initial=0)))


def _distance(one: Sequence[Hashable], other: Sequence[Hashable]) -> int:
    row = list(range(len(other) + 1))
    for item in one:
        above, row = row, [row[0] + 1]
        for at, theirs in enumerate(other):
            row.append(min(above[at] + (item != theirs), above[at + 1] + 1, row[at] + 1))
    return row[-1]
