"""`normalizer train STAGE`."""

import importlib
import logging
from collections.abc import Sequence

from normalizer.cli.options import Parser
from normalizer.errors import InputError
from normalizer.networks import STAGES
from normalizer.training.stages import positive

_MODULES = {stage: f"normalizer.{stage}.train" for stage in STAGES} | {"teacher": "normalizer.numerals.teach"}


def main(arguments: Sequence[str]) -> int:
    chooser = Parser(prog="normalizer train", description="Train one stage. The same command resumes a stopped run.")
    chooser.add_argument("stage", choices=_MODULES, help="follow it with --help for its options")
    stage = chooser.parse_args(arguments[:1]).stage
    try:
        training = importlib.import_module(_MODULES[stage])
        parser = Parser(prog=f"normalizer train {stage}", description=training.__doc__)
        training.add_arguments(parser)
        parser.add_argument("--threads", type=positive, help="CPU threads (default: one for each core)")
        options = parser.parse_args(arguments[1:])
        logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
        logging.getLogger("normalizer").setLevel(logging.INFO)
        if stage != "commas":  # the one stage with no network
            import torch

            options.threads = options.threads or torch.get_num_threads()
            torch.set_num_threads(options.threads)
        training.run(options)
    except ModuleNotFoundError as error:
        raise InputError(f"training needs {error.name}: run pip install '.[train]' in the source folder") from error
    return 0
