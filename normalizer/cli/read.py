"""`normalizer [TEXT]`."""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import get_args

from normalizer.api import Normalizer
from normalizer.cli.options import Parser, add_normalizer_options, normalizer_from
from normalizer.cli.review import offer, review
from normalizer.cli.terminal import table
from normalizer.errors import InputError
from normalizer.formats import FORMATS, convert
from normalizer.passage import MAX_CHARACTERS
from normalizer.pronunciation import Alphabet, symbols

_LONGEST_LINE = 4 * MAX_CHARACTERS + 8
_OPTION = re.compile(r"-h$|--(?:[a-z]|$)|-[a-z]+$")


def main(arguments: Sequence[str]) -> int:
    parser = Parser(
        prog="normalizer",
        description="Write Korean text as an announcer would say it.",
        epilog="Other commands: normalizer file --help, normalizer check --help, normalizer train --help.",
    )
    parser.add_argument(
        "text", nargs="*", metavar="TEXT", help="without it, one line is written for each line of input"
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--to", choices=FORMATS, default="spoken", help="what to write (default: spoken)")
    output.add_argument(
        "--explain", action="store_true", help="show each span, who decided its reading, and the sound rules"
    )
    output.add_argument("--review", type=Path, metavar="FILE", help="list the lines of FILE with a doubtful reading")
    parser.add_argument("--below", type=float, default=0.9, metavar="P", help="doubtful confidence (default: 0.9)")
    output.add_argument("--symbols", choices=get_args(Alphabet), help="list an alphabet's symbols as JSON")
    parser.add_argument("--version", action="store_true", help="show the version")
    add_normalizer_options(parser)
    # Text may start with a minus sign (-5℃), so only what looks like an option is taken for one.
    options = parser.parse_args([f"\0{a}" if a[:1] == "-" and not _OPTION.match(a) else a for a in arguments])
    if options.version:
        from importlib.metadata import version

        print(f"normalizer {version('normalizer')}")
        return 0
    if options.symbols:
        print(json.dumps(symbols(options.symbols), ensure_ascii=False))
        return 0
    reader = normalizer_from(options)

    def write(text: str) -> str:
        return _explain(reader, text) if options.explain else convert(reader, text, options.to).output

    if options.review:
        if options.text or not 0 < options.below <= 1:
            parser.error("--review takes no TEXT, and --below is a confidence between 0 and 1")
        review(reader, options.review, options.below)
        return 0
    if options.text:
        text = " ".join(word.removeprefix("\0") for word in options.text)
        print(write(_decoded(text.encode("utf-8", "surrogateescape"), "TEXT")))
        return 0
    for where, line in _input_lines():
        try:
            print(write(line))
        except InputError as error:
            raise InputError(f"{where}: {error}") from error
    return 0


def _decoded(raw: bytes, where: str) -> str:
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{where} is not UTF-8; convert it first, as with iconv -f cp949 -t utf-8") from error


def _input_lines() -> Iterator[tuple[str, str]]:
    for number, raw in enumerate(iter(partial(sys.stdin.buffer.readline, _LONGEST_LINE), b""), 1):
        where = f"input line {number}"
        if len(raw) == _LONGEST_LINE:
            raise InputError(f"{where} is longer than the limit of {MAX_CHARACTERS:,} characters")
        for line in raw.splitlines():
            yield where, _decoded(line, where)


def _explain(reader: Normalizer, text: str) -> str:
    document = reader.analyze(text)
    rows = [("offsets", "written", "spoken", "kind", "direction", "decided by", "confidence", "next best")]
    for s in document.spans:
        next_best = "".join(map(offer, s.alternatives[:1]))
        reading = (s.written, s.spoken or "(silent)", s.kind, s.direction, s.decided_by, f"{s.confidence:.1%}")
        rows.append((f"{s.start}-{s.end}", *reading, next_best))
    rows += [(f"{u.start}-{u.end}", u.written, "(unread)", "", "", "", "", "") for u in document.unread]
    sounds = [("offsets", "spoken", "pronounced", "rule", "article")]
    sounds += [(f"{s.start}-{s.end}", s.spoken, s.pronounced, s.rule, s.article) for s in document.sounds]
    parts = ((document.spoken, rows), (document.pronounced, sounds))
    return "\n\n".join(f"{heading}\n{table(body)}" if body[1:] else heading for heading, body in parts) + "\n"
