"""What the commands' parsers share."""

import argparse
from typing import NoReturn, get_args

from normalizer.api import Backend, Markup, Normalizer, Spacing, Unknown
from normalizer.errors import InputError
from normalizer.style import Brackets, Percent, Style, Zero
from normalizer.tables import MODELS


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def add_normalizer_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lexicon", metavar="FILE", help="your own readings: written TAB reading [TAB pronunciation]")
    parser.add_argument("--from", dest="markup", choices=get_args(Markup), default="text", help="(default: text)")
    parser.add_argument("--spacing", choices=get_args(Spacing), default="auto", help="repair spacing (default: auto)")
    parser.add_argument(
        "--unknown", choices=get_args(Unknown), default="keep", help="letters with no Korean reading (default: keep)"
    )
    parser.add_argument("--no-link", action="store_true", help="carry no sound across a space")
    parser.add_argument("--g2p", choices=get_args(Backend), default="builtin", help="who pronounces (default: builtin)")
    style, usual = parser.add_argument_group("house style"), Style()
    style.add_argument("--zero", choices=get_args(Zero), default=usual.zero, help="0, digit by digit (default: 공)")
    style.add_argument("--percent", choices=get_args(Percent), default=usual.percent, help="%% (default: 퍼센트)")
    style.add_argument("--brackets", choices=get_args(Brackets), default=usual.brackets, help="asides (default: read)")
    for name, pause in (("list", usual.list_pause), ("clause", usual.clause_pause)):
        style.add_argument(f"--{name}-pause", type=int, default=pause, metavar="MS", help=f"in SSML (default: {pause})")
    models = parser.add_mutually_exclusive_group()
    models.add_argument("--models", metavar="DIR", default=MODELS, help="a folder of your own trained models")
    models.add_argument("--rules-only", action="store_true", help="use no model")


def normalizer_from(options: argparse.Namespace) -> Normalizer:
    return Normalizer(
        lexicon=options.lexicon,
        style=Style(options.zero, options.percent, options.brackets, options.list_pause, options.clause_pause),
        markup=options.markup,
        spacing=options.spacing,
        models=None if options.rules_only else options.models,
        unknown=options.unknown,
        link=not options.no_link,
        g2p=options.g2p,
    )
