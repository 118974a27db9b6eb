"""Train the spacing corrector."""

import argparse
from pathlib import Path

from normalizer.training.stages import add_common_arguments, add_text_argument


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_text_argument(parser)
    for option, meaning in (
        ("--standard", "text files whose spacing is standard, which are also counted by themselves"),
        ("--other-style", "text files to learn words from without taking on their habits of spacing"),
    ):
        parser.add_argument(option, type=Path, nargs="+", default=[], metavar="PATH", help=meaning)
    add_common_arguments(parser, "spacing", steps=11_000)
    parser.add_argument("--towers", choices=("both", "syllable", "morpheme"), default="both", help="which to use")


def run(args: argparse.Namespace) -> None:
    from normalizer.spacing.fitting import train  # needs torch, which `--help` must not

    train(args)
