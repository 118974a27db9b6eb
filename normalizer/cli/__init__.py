"""The `normalizer` command."""

import importlib
import io
import os
import sys
from collections.abc import Sequence

from normalizer.cli.terminal import printable
from normalizer.errors import NormalizerError

_COMMANDS = ("check", "file", "train")


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit status: 0 for success, 1 when `check` finds a change, 2 for an error."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    try:
        if arguments and arguments[0] in _COMMANDS:
            command, arguments = arguments[0], arguments[1:]
        else:
            command = "read"
        status: int = importlib.import_module(f"normalizer.cli.{command}").main(arguments)  # no other command loads
        return status
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python reports it again on exit
        return 141
    except KeyboardInterrupt:
        return 130
    except (NormalizerError, OSError) as error:
        print(f"normalizer: {printable(str(error))}", file=sys.stderr)
        return 2
