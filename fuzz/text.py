"""Fuzzes the cleaner, the span finder and render on rules alone, starting from the golden sentences.

    pip install atheris
    mkdir -p /tmp/corpus && python fuzz/text.py /tmp/corpus -max_total_time=180

The folder keeps the corpus between runs. A failing input is saved as `crash-…`; pass that file to run it again.
"""

import random
import re
import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["normalizer"]):
    from words import lost_in_cleaning, lost_in_speech

    from normalizer.aligned import Aligned
    from normalizer.cleaning import clean
    from normalizer.english import read_word
    from normalizer.render import render, unread_ranges
    from normalizer.spans import find_sites

GOLDEN = Path(__file__).parent.parent / "tests" / "golden"
ODD_CHARACTERS = (
    "\x00\x07\t\x1b\x7f\x85\xa0\xad\u0301\u11a8\u200b\u200d\u2028\u202e\u202f\u20e3\u3164\ud800\ufe0f\ufeff"
)
TOKEN = re.compile(r"[0-9]+|[A-Za-z]+|.")
SENTENCES = [
    line.partition("\t")[0]
    for path in sorted(GOLDEN.glob("*.tsv"))
    for line in path.read_text("utf-8").split("\n")
    if "\t" in line
]
TOKENS = sorted({*TOKEN.findall("".join(SENTENCES)), *ODD_CHARACTERS})
MARKS = [token for token in TOKENS if not token.isalpha()]


def decode(data: bytes) -> str:
    """Invalid UTF-8 becomes lone surrogates."""
    try:
        return data.decode("utf-8", "surrogatepass")
    except UnicodeDecodeError:
        return data.decode("utf-8", "surrogateescape")


def mutate(data: bytes, max_size: int, seed: int) -> bytes:
    """Mostly whole tokens, since coverage cannot see into a pattern and a changed byte seldom makes a character."""
    chance = random.Random(seed)
    if chance.random() < 0.2:
        return atheris.Mutate(data, max_size)
    tokens = TOKEN.findall(decode(data))
    any_character = chr(chance.randrange(chance.choice((0x300, 0x3400, 0x20000))))
    for _ in range(chance.randint(1, 3)):
        at = chance.randint(0, len(tokens))
        new = chance.choice((TOKENS, MARKS, MARKS, SENTENCES, [any_character], ["", "0", " "], tokens or [""]))
        tokens[at : at + chance.randint(0, 1)] = [chance.choice(new)]
    return "".join(tokens).encode("utf-8", "surrogatepass")[:max_size]


def check(data: bytes) -> None:
    source = re.sub("[\r\n]", " ", decode(data))
    line = clean(Aligned(source))
    assert not lost_in_cleaning(source, line.text), "the cleaner lost a word"
    sites = find_sites(line.text, lambda word: read_word(word, None))
    bounds = [0, *(at for site in sites for at in (site.start, site.end)), len(line.text)]
    assert bounds == sorted(bounds), "sites overlap"
    unread = "".join(line.text[start:end] for start, end in unread_ranges(line.text, sites))
    assert not re.search("[A-Za-z]", unread), "a Latin letter has no reading"
    covered = {at for site in sites for at in range(site.start, site.end)}
    assert all(digit.start() in covered for digit in re.finditer("[0-9]", line.text)), "a digit has no reading"
    for choice in range(max((len(site.readings) for site in sites), default=1)):
        readings = [[*site.readings.values()][choice % len(site.readings)] for site in sites]
        assert all(re.fullmatch("[가-힣 ,]*", reading) for reading in readings), readings
        spoken = render(line, sites, readings)
        assert set(re.sub("[가-힣 .,?!…]", "", spoken.text)) <= set(unread), spoken.text
        assert not re.search("^[ ,]|  | $", spoken.text), spoken.text
        assert not lost_in_speech(line.text, sites, spoken.text), spoken.text
        if spoken.text:
            start, end = spoken.source(0, len(spoken.text))
            assert 0 <= start <= end <= len(source), "offsets leave the source"


def fill(corpus: Path) -> None:
    for number, sentence in enumerate(SENTENCES):
        (corpus / f"golden-{number}").write_bytes(sentence.encode())


if __name__ == "__main__":
    if len(sys.argv) > 1 and Path(sys.argv[1]).is_dir():
        fill(Path(sys.argv[1]))
    atheris.Setup([sys.argv[0], "-max_len=96", *sys.argv[1:]], check, custom_mutator=mutate)
    atheris.Fuzz()
