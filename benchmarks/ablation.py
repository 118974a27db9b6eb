"""Reads standard input with one part of the classifier at a time, for a scorer to run.

    BENCH/score.py GOLD.tsv ... --run 'python benchmarks/ablation.py ARM'

ARM is text, morphemes or entities (each with the inputs before it), or a teacher.pt from `normalizer train teacher`.
"""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from normalizer import Normalizer
from normalizer.networks import Networks
from normalizer.spans import Site
from normalizer.tables import MODELS

INPUTS = ("text", "morphemes", "entities")


class Withheld(Networks):
    """The shipped classifier, always given the first few of its inputs and never the rest."""

    def __init__(self, folder: Path, arm: str) -> None:
        super().__init__(folder)
        self._layers = INPUTS.index(arm)

    def weigh(self, text: str, sites: Sequence[Site], before: str) -> list[dict[str, float]]:
        morphemes, entities = self.layers(text) if self._layers else ([], [])
        return self.classifier.weigh(text, sites, morphemes, entities if self._layers > 1 else [])


class Taught(Networks):
    """The teacher in the classifier's place."""

    def __init__(self, folder: Path, teacher: Path) -> None:
        from normalizer.numerals.teacher import Teacher

        super().__init__(folder)
        self._teacher = Teacher.load(teacher)

    def weigh(self, text: str, sites: Sequence[Site], before: str) -> list[dict[str, float]]:
        return self._teacher.weigh(list(self._teacher.encoder.passages(text, sites)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("arm", metavar="ARM")
    parser.add_argument("--models", type=Path, default=MODELS, metavar="DIR")
    options, reader = parser.parse_args(), Normalizer()
    arm, folder = options.arm, options.models
    networks = Withheld(folder, arm) if arm in INPUTS else Taught(folder, Path(arm))
    reader.pipeline = replace(reader.pipeline, networks=networks)
    for line in sys.stdin:
        print(reader.normalize(line.rstrip("\n")))


if __name__ == "__main__":
    main()
