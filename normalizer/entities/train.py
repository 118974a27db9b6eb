"""Train the named-entity recognizer."""

import argparse
from pathlib import Path

from normalizer.training.stages import add_common_arguments, add_words_argument, positive


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--gold", type=Path, nargs="+", required=True, metavar="FILE", help="KLUE-NER files")
    add_words_argument(parser, "people's names")
    add_common_arguments(parser, "entities", steps=9000)
    parser.add_argument("--notation", choices=("bit", "bio"), default="bit", help="tags outside entities: POS, or O")
    parser.add_argument(
        "--anchors",
        type=positive,
        default=256,
        help="morphemes from whose similarities Kiwi's vectors are recovered (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> None:
    from normalizer.entities.fitting import train  # needs torch, which `--help` must not

    train(args)
