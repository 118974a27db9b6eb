"""Train the morpheme tagger."""

import argparse
from pathlib import Path

from normalizer.training.stages import add_common_arguments, add_text_argument, add_words_argument, positive


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_text_argument(parser)
    add_common_arguments(parser, "morphemes", steps=7500)
    parser.add_argument(
        "--gold", type=Path, nargs="+", required=True, metavar="FILE", help="KLUE-DP or CoNLL-U files to tune on"
    )
    parser.add_argument(
        "--sejong",
        type=Path,
        nargs="+",
        default=[],
        metavar="FILE",
        help="treebanks in other Sejong conventions than KLUE's, converted and added to the pre-training",
    )
    add_words_argument(parser, "more words for the dictionary")
    parser.add_argument("--tune-steps", type=positive, default=400, help="batches of tuning (default: %(default)s)")


def run(args: argparse.Namespace) -> None:
    from normalizer.morphemes.fitting import train  # needs torch, which `--help` must not

    train(args)
