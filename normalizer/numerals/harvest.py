"""Labels that plain text gives away: 세 권 shows that its number is native, and 제3권 that it is Sino-Korean."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from normalizer import number_words
from normalizer.numerals.labels import Label, Sentence
from normalizer.spans.counters import COUNTERS, setting
from normalizer.training.corpus import read_lines

PER_COUNTER = 200
"""The most sentences for one counter in one direction. Writers spell native numerals far more often."""
_SPELLED = {number_words.native(n): (str(n), "native") for n in range(1, 100)} | {
    number_words.sino(str(n)): (str(n), "sino") for n in range(1, 100)
}
_LOOK_ALIKES = ("이", "네", "한", "사", "구", "오이", "이사")  # "this", "your", "did" and nouns
_TWO_WAY = "|".join(word for word, counter in COUNTERS.items() if counter.two_way)
_CANDIDATE = re.compile(rf"(?<![^ ])(?:([가-힣]{{1,4}}) |제(\d\d?))(?={_TWO_WAY})")


def harvest(texts: Sequence[Path]) -> list[Sentence]:
    """Sentences rewritten with a bare number before a two-way counter, drawn evenly from the sources."""
    rng = random.Random(0)
    groups: defaultdict[tuple[str, str], list[tuple[float, Sentence]]] = defaultdict(list)
    for path in texts:
        found: defaultdict[tuple[str, str], list[Sentence]] = defaultdict(list)
        for line in read_lines(path):
            for key, sentence in _rewrites(line):
                found[key].append(sentence)
        for key, sentences in found.items():
            groups[key] += [(rng.random() * len(sentences) ** 0.7, sentence) for sentence in sentences]
    return [s for group in groups.values() for _, s in sorted(group, key=lambda drawn: drawn[0])[:PER_COUNTER]]


def _rewrites(line: str) -> Iterator[tuple[tuple[str, str], Sentence]]:
    for match in _CANDIDATE.finditer(line):
        if not match[2] and (match[1] not in _SPELLED or match[1] in _LOOK_ALIKES):
            continue
        written, tag = (match[2], "sino") if match[2] else _SPELLED[match[1]]
        text = line[: match.start()] + written + line[match.end() :]
        label = Label(match.start(), match.start() + len(written), frozenset([tag]))
        around = setting(text, label.start, label.end)
        if around.certain and around.counter.two_way:
            yield (around.counter.word, tag), Sentence(text, (label,))
