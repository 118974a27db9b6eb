"""`normalizer file IN -o OUT`."""

import argparse
import codecs
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from normalizer.cli.options import Parser, add_normalizer_options, normalizer_from
from normalizer.corpora.layouts import LAYOUTS, format_of, layout_of
from normalizer.corpora.rewrite import Summary, rewrite
from normalizer.corpora.rows import Choices
from normalizer.corpora.survey import survey
from normalizer.corpora.task import Task
from normalizer.corpora.workers import pool_of
from normalizer.errors import InputError
from normalizer.files import reading, reading_stream, writing
from normalizer.formats import FORMATS, printable


def main(arguments: Sequence[str]) -> int:
    options = _parse(arguments)
    reader = normalizer_from(options)
    to_stdout = options.output in ("-", "/dev/stdout")
    # The input is opened last, so that it is closed before the output takes its place.
    with (
        nullcontext(sys.stdout.buffer) if to_stdout else writing(Path(options.output)) as output,
        reading_stream(sys.stdin.buffer, "standard input", options.encoding)
        if options.input == "-"
        else reading(Path(options.input), options.encoding) as file,
    ):
        kind = options.format or format_of(file)
        layout = layout_of(file, kind, Choices(options.column, options.into, options.header), reader.normalize)
        bom = kind == "csv" and not to_stdout if options.bom is None else options.bom
        progress = sys.stderr.isatty() and not output.isatty()
        with pool_of(options.jobs, Task(file.name, layout.parse, reader, options.to, options.below)) as pool:
            found = survey(layout, pool)
            if found.only_accented and file.encoding == "UTF-8" and not options.encoding:
                raise InputError(
                    f"{file.name} has accented letters and no Hangul when read as UTF-8, as a short CP949 file can; "
                    "give --encoding utf-8 or --encoding cp949"
                )
            output.write(codecs.BOM_UTF8 if bom else b"")
            summary = rewrite(layout, found.rows, pool, output, progress)
    print(printable(f"{file.name} ({file.encoding}): {layout.description}"), file=sys.stderr)
    print(_closing(summary, found.blank), file=sys.stderr)
    return 0


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = Parser(
        prog="normalizer file",
        description="Normalize a corpus: plain text, a list of | fields as in LJSpeech, CSV, TSV or NeMo JSON Lines.",
    )
    switch = argparse.BooleanOptionalAction
    parser.add_argument("input", metavar="IN", help="the corpus, or - for standard input")
    parser.add_argument("-o", "--output", required=True, metavar="OUT", help="may be IN, or - for standard output")
    parser.add_argument("--to", choices=FORMATS, default="spoken", help="what to write (default: spoken)")
    parser.add_argument("--format", choices=LAYOUTS, help="the format of IN (default: by its name and first lines)")
    parser.add_argument("--column", metavar="C", help="the field to read: a name, or a number from 1 (default: text)")
    parser.add_argument("--into", metavar="C", help="the field to write, old or new (default: normalized_text)")
    parser.add_argument("--header", action=switch, help="whether the first row names the columns")
    parser.add_argument("--encoding", type=_encoding, help="that of IN (default: UTF-8, UTF-16 or CP949, as found)")
    parser.add_argument("--bom", action=switch, help="start OUT with the mark that Excel needs (default: in CSV files)")
    parser.add_argument("-j", "--jobs", type=int, default=1, metavar="N", help="processes to read with (default: 1)")
    parser.add_argument("--below", type=float, default=0.9, metavar="P", help="doubtful confidence (default: 0.9)")
    add_normalizer_options(parser)
    options = parser.parse_args(arguments)
    if options.jobs < 1:
        parser.error("--jobs is a number from 1 up")
    if not 0 < options.below <= 1:
        parser.error("--below is a confidence between 0 and 1")
    return options


def _encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, UnicodeError) as error:
        raise argparse.ArgumentTypeError(f"{name!r} is no text encoding") from error
    return name


def _closing(summary: Summary, blank: int) -> str:
    counts = [f"{summary.changed:,} changed"]
    for name, tally in (("doubtful", summary.doubtful), ("unread", summary.unread)):
        counts.append(f"{tally.count:,} {name}" + (f" ({tally.lines()})" if tally.count else ""))
    left_out = f"; {blank:,} blank left out" if blank else ""
    return f"{summary.rows:,} line{'s' * (summary.rows != 1)}: {', '.join(counts)}{left_out}"
