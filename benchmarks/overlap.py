"""Lists the marked training sentences that resemble an evaluation sentence, and exits 1 if there are any.

    python benchmarks/overlap.py GOLD.tsv ... [--remove]

Two sentences resemble each other when the Jaccard similarity of their character trigrams is 0.6 or more.
"""

import argparse
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from normalizer.files import read_text, replace_text

SIMILAR = 0.6
TRAINING = Path(__file__).parent.parent / "data" / "numerals"


def trigrams(marked: str) -> set[str]:
    text = re.sub(r"[^가-힣0-9A-Za-z]", "", re.sub(r"\{([^{}]+?)=[^{}]*\}", r"\1", marked))
    return {text[at : at + 3] for at in range(len(text) - 2)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("gold", nargs="+", type=Path)
    parser.add_argument("--remove", action="store_true", help="take them out of the training files")
    options = parser.parse_args()
    gold = [trigrams(line.partition("\t")[2]) for path in options.gold for line in read_text(path).splitlines()]
    holders = defaultdict(list)
    for index, grams in enumerate(gold):
        for gram in grams:
            holders[gram].append(index)

    def resembles(line: str) -> bool:
        grams = trigrams(line)
        shared = Counter(index for gram in grams for index in holders.get(gram, ()))
        return any(count >= SIMILAR * (len(grams) + len(gold[index]) - count) for index, count in shared.items())

    found = 0
    for path in sorted(TRAINING.glob("*.txt")):
        lines = read_text(path).split("\n")
        similar = [at for at, line in enumerate(lines) if resembles(line)]
        found += len(similar)
        for at in similar:
            print(f"{path.name}:{at + 1}")
        if similar and options.remove:
            replace_text(path, "\n".join(line for at, line in enumerate(lines) if at not in similar))
    print(f"{found} training sentences resemble an evaluation sentence")
    return int(found > 0 and not options.remove)


if __name__ == "__main__":
    sys.exit(main())
