"""`normalizer check FILE`."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from pathlib import Path

from normalizer.cli.options import Parser, add_normalizer_options, normalizer_from
from normalizer.cli.terminal import printable
from normalizer.golden import GoldenFile


def main(arguments: Sequence[str]) -> int:
    parser = Parser(
        prog="normalizer check",
        description="Compare today's readings with those in golden files, and exit 1 if any has changed.",
    )
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="one case a line: written TAB spoken")
    parser.add_argument("--update", action="store_true", help="store today's readings in the files")
    parser.add_argument("--to", choices=("spoken", "pronounced"), default="spoken", help="what the files hold")
    add_normalizer_options(parser)
    options = parser.parse_args(arguments)
    reader, files = normalizer_from(options), [GoldenFile(path) for path in options.files]
    changed = 0
    for file in files:
        changes = file.changes(reader.normalize if options.to == "spoken" else reader.pronounce)
        for case, spoken in changes:
            expected, actual = _marked(case.expected, spoken) if case.expected else ("(nothing)", spoken)
            lines = (f"{file.path}:{case.line}: {case.written}", f"  - {expected}", f"  + {actual}")
            print(*map(printable, lines), sep="\n")
        if changes and options.update:
            file.accept(changes)
        changed += len(changes)
    total = sum(len(file.cases) for file in files)
    print(f"{total - changed} unchanged, {changed} {'updated' if options.update else 'changed'}")
    return 1 if changed and not options.update else 0


def _marked(expected: str, actual: str) -> tuple[str, str]:
    """Both readings, with brackets around the words that differ."""
    old, new = expected.split(" "), actual.split(" ")
    for change, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        for words, start, end in ((old, old_start, old_end), (new, new_start, new_end)):
            if change != "equal" and start < end:
                words[start] = "[" + words[start]
                words[end - 1] += "]"
    return " ".join(old), " ".join(new)
