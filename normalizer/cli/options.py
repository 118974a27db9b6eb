"""What the commands' parsers share."""

import argparse
from typing import NoReturn, get_args

from normalizer.api import Backend, Normalizer, Spacing, Unknown
from normalizer.errors import InputError
from normalizer.tables import MODELS


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def add_normalizer_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--spacing", choices=get_args(Spacing), default="auto", help="repair spacing (default: auto)")
    parser.add_argument(
        "--unknown", choices=get_args(Unknown), default="keep", help="letters with no Korean reading (default: keep)"
    )
    parser.add_argument("--no-link", action="store_true", help="carry no sound across a space")
    parser.add_argument("--g2p", choices=get_args(Backend), default="builtin", help="who pronounces (default: builtin)")
    models = parser.add_mutually_exclusive_group()
    models.add_argument("--models", metavar="DIR", default=MODELS, help="a folder of your own trained models")
    models.add_argument("--rules-only", action="store_true", help="use no model")


def normalizer_from(options: argparse.Namespace) -> Normalizer:
    models = None if options.rules_only else options.models
    return Normalizer(
        spacing=options.spacing, unknown=options.unknown, models=models, link=not options.no_link, g2p=options.g2p
    )
