"""Speaks and pronounces every line of some text files with the default options, and prints each that breaks a promise.

python fuzz/corpus.py DATA/text/*.xz
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from words import lost_in_cleaning, lost_in_speech

from normalizer import Normalizer
from normalizer.training.corpus import read_lines


def faults(reader: Normalizer, text: str) -> Iterator[str]:
    for utterance in reader.passage(text).utterances():
        line, spoken = utterance.line, utterance.spoken
        sounds = reader.pipeline.pronounce(line, spoken).text
        if any(map(str.isdigit, spoken.text + sounds)):
            yield "a digit is left"
        cleaned = line.text.text
        if lost := lost_in_cleaning(line.source.text, cleaned) + lost_in_speech(cleaned, line.sites, spoken.text):
            yield f"lost {''.join(lost)}"
        if len(sounds) != len(spoken.text):
            yield "the pronunciation has another length"


def main() -> int:
    reader, failed = Normalizer(), False
    for path in map(Path, sys.argv[1:]):
        lines = read_lines(path)
        for number, text in enumerate(lines, 1):
            try:
                found = list(faults(reader, text))
            except Exception as error:
                found = [repr(error)]
            if found:
                failed = True
                print(f"{path.name}:{number}", ", ".join(found), text, sep="\t", flush=True)
        print(f"{path.name}: {len(lines):,} lines", file=sys.stderr)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
