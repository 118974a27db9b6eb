"""Fuzzes the readers of corpora, lexicons and golden files: each file is read, or refused with a message.

    pip install atheris
    python fuzz/files.py -max_total_time=120

A failing input is saved as `crash-…`; pass that file to run it again.
"""

import io
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["normalizer"]):
    import normalizer.cli.check
    import normalizer.cli.file  # noqa: F401
    from normalizer.cli import main

FOLDER = tempfile.TemporaryDirectory()
NAMES = ("in.txt", "in.csv", "in.tsv", "in.jsonl")
ENCODINGS = ("utf-8", "utf-8", "utf-8-sig", "utf-16", "cp949")
OPTIONS = ([], [], ["--column", "2", "--no-header"], ["--column", "text"], ["--into", "1"], ["--to", "json"])
PARTS = (
    *',,||\t\t""\n\n\r {}[]:\\#\ufeff\u2028',
    *("\r\n", "text", "Text", "a001.wav", "사과 3개", "좋다.", "\u1100\u1161", "normalized_text", "null", "1e999"),
    *(
        '{"text": "',
        '"}\n',
        '", "normalized_text": "',
        "\\ud800",
        "\\u0000",
        "id,text\n",
        "001|사과 3개\n",
        "K2\t케이\n",
    ),
)


def check(data: bytes) -> None:
    source = atheris.FuzzedDataProvider(data)
    path, out = Path(FOLDER.name, source.PickValueInList([*NAMES])), Path(FOLDER.name, "out")
    encoding, options, reader = (
        source.PickValueInList([*ENCODINGS]),
        source.PickValueInList([*OPTIONS]),
        source.ConsumeBool(),
    )
    text = "".join(source.PickValueInList([*PARTS]) for _ in range(source.ConsumeIntInRange(0, 24)))
    path.write_bytes(text.encode(encoding, "ignore") + source.ConsumeBytes(source.ConsumeIntInRange(0, 40) // 38))
    out.write_bytes(b"old")
    commands = [["file", path, "-o", out, *options]] if reader else [["check", path], ["--lexicon", path, "K2 3개"]]
    for command in commands:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as errors:
            status = main([*map(str, command), "--rules-only"])
        if status == 2:
            assert errors.getvalue().count("\n") == 1 and out.read_bytes() == b"old", (text, errors.getvalue())
        elif reader:
            assert out.read_bytes().decode() != "old", text


if __name__ == "__main__":
    atheris.Setup([sys.argv[0], "-max_len=40", "-len_control=0", *sys.argv[1:]], check)
    atheris.Fuzz()
