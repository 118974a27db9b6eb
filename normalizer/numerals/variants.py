"""Makes new sentences for the teacher to label, by exchanging a word near a number.

Plain text seldom has a number that is hard to read. These do, and they show the classifier many more cue words.
"""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from normalizer.numerals.labels import Sentence
from normalizer.training.corpus import read_lines

_WORD = re.compile(r"(?<![^ ])[가-힣]{2,}(?![^ .,?!])")
_LONGEST_WORD, _LONGEST_SENTENCE = 6, 44
_NEAREST = 3
_PER_FILE = 30_000


def variants(sentences: Sequence[Sentence], texts: Sequence[Path]) -> Iterator[str]:
    """One for each short sentence. The new word ends as the old one does, which mostly keeps its particle or ending."""
    rng = random.Random(0)
    words = _by_ending(texts, rng)
    for sentence in sentences:
        text, label = sentence.text, rng.choice(sentence.labels)
        # The word straight after a number may be its counter.
        found = [word for word in _WORD.finditer(text) if word.start() != label.end + 1 and word[0][-1] in words]
        found.sort(key=lambda word: min(abs(word.start() - label.end), abs(word.end() - label.start)))
        if found and len(text) <= _LONGEST_SENTENCE:
            old = rng.choice(found[:_NEAREST])
            yield text[: old.start()] + rng.choice(words[old[0][-1]]) + text[old.end() :]


def _by_ending(texts: Sequence[Path], rng: random.Random) -> dict[str, list[str]]:
    """The words of more than one file by their last syllable. Those that many files share are repeated most."""
    files: Counter[str] = Counter()
    for lines in map(read_lines, texts):
        sample = rng.sample(lines, min(len(lines), _PER_FILE))
        files.update({word for line in sample for word in _WORD.findall(line) if len(word) <= _LONGEST_WORD})
    words: defaultdict[str, list[str]] = defaultdict(list)
    for word, count in sorted(files.items()):
        if count >= min(2, len(texts)):
            words[word[-1]] += [word] * count**2
    return words
