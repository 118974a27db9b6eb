import csv
import io
import json
import sys
import tracemalloc
import unicodedata
from itertools import starmap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from normalizer.corpora.rows import Choices
from normalizer.corpora.table import table
from normalizer.files import TextFile
from normalizer.formats import FORMATS, Converted

BOM = "\ufeff"
KSS = "1/1_0.wav|5kg|오 킬로|오 킬로|3.5|Five kilos."
CORPORA = {
    "a.txt": ("사과 5kg\n\n좋다.\n", "사과 오 킬로그램\n\n좋다.\n"),
    "metadata.csv": ('a1|"사과, 5kg\na2|좋다.\n', 'a1|"사과, 5kg|사과, 오 킬로그램\na2|좋다.|좋다.\n'),
    "a.csv": (
        'id,Text,n\n"007","사과, 5kg",1.50\n',
        BOM + 'id,Text,n,normalized_text\n"007","사과, 5kg",1.50,"사과, 오 킬로그램"\n',
    ),
    "b.csv": ("id;text\n1;사과, 5kg\n", BOM + "id;text;normalized_text\n1;사과, 5kg;사과, 오 킬로그램\n"),
    "a.tsv": ("path\t문장\n1.wav\t사과 5kg\n", "path\t문장\tnormalized_text\n1.wav\t사과 5kg\t사과 오 킬로그램\n"),
    "a.json": ('{"text": "사과 5kg"}\n', '{"text": "사과 5kg", "normalized_text": "사과 오 킬로그램"}\n'),
}


@pytest.fixture
def file(run, tmp_path):
    """Rewrite a file in place, and return its new text, or the error, which must have left it alone."""

    def file(name, content, *options):
        path, content = tmp_path / name, content.encode() if isinstance(content, str) else content
        path.write_bytes(content)
        status, output, error = run("file", path, "-o", path, "--rules-only", *options)
        assert (output, list(tmp_path.iterdir())) == ("", [path])
        if status:
            assert (status, error.count("\n"), path.read_bytes()) == (2, 1, content)
        return error if status else path.read_bytes().decode()

    return file


@pytest.mark.parametrize("name", CORPORA)
@pytest.mark.parametrize(
    ("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r"), ("cp949", "\r\n"), ("utf-16", "\r\n")]
)
def test_a_file_gives_the_same_bytes_however_it_was_saved(file, name, encoding, ending):
    content, expected = CORPORA[name]
    assert file(name, content.replace("\n", ending).encode(encoding)) == expected


@pytest.mark.parametrize("name", [name for name in CORPORA if name != "a.txt"])
def test_blank_rows_and_a_second_run_change_nothing(file, name):
    content, expected = CORPORA[name]
    assert file(name, "\n" + content.replace("\n", "\n \n")) == file(name, content.rstrip()) == expected
    assert file(name, expected) == expected


@pytest.mark.parametrize("name", CORPORA)
def test_only_the_reading_of_decomposed_text_is_composed(file, name):
    content, expected = CORPORA[name]
    output = file(name, unicodedata.normalize("NFD", content))
    assert (unicodedata.normalize("NFC", output), "오 킬로그램" in output) == (expected, True)


def test_a_path_keeps_its_characters(file):
    path = unicodedata.normalize("NFD", "녹음/1.wav") + "\uf914"
    assert file("a.txt", f"{path}|5kg\n", "--into", 2) == f"{path}|오 킬로그램\n"


@pytest.mark.parametrize(
    ("name", "content", "options", "expected"),
    [
        ("a.txt", "a|5kg|\n", "", "a|5kg|오 킬로그램\n"),
        ("a.txt", "a|5kg|5kg\n", "", "a|5kg|오 킬로그램\n"),
        ("a.txt", "a|네|네.\nb|예|예\nc|5kg|오 키로\n", "", "a|네|네\nb|예|예\nc|5kg|오 킬로그램\n"),
        ("a.txt", "a|5kg|민수\n", "--column 2", "a|5kg|민수|오 킬로그램\n"),
        ("a.txt", "a|5kg|민수\n", "--column 2 --into 3", "a|5kg|오 킬로그램\n"),
        ("a.txt", "my takes/a 1.wav|5kg\n", "--into 2", "my takes/a 1.wav|오 킬로그램\n"),
        ("a.txt", "a.wav|12|5kg\n", "--column 3 --into 3", "a.wav|12|오 킬로그램\n"),
        ("a.txt", KSS, "--column 2", KSS + "|오 킬로그램\n"),
        ("a.txt", KSS, "--column 2 --into 3", KSS.replace("오 킬로", "오 킬로그램", 1) + "\n"),
        ("a.csv", "audio|text|who\na|5kg|b\n", "", "audio|text|who|normalized_text\na|5kg|b|오 킬로그램\n"),
        ("a.txt", "사과\t5kg\n", "--format text", "사과 오 킬로그램\n"),
        ("a.txt", "", "", ""),
        ("a.csv", "", "--no-bom", ""),
        ("a.csv", "id,말\n1,5kg\n,\n", "--column 말 --into Said", BOM + "id,말,Said\n1,5kg,오 킬로그램\n"),
        ("a.csv", "id,BODY\n1,5kg\n", "--column body --into 2 --no-bom", "id,BODY\n1,오 킬로그램\n"),
        ("a.csv", "id,body\n1,5kg\n", "--column 2 --header", BOM + "id,body,normalized_text\n1,5kg,오 킬로그램\n"),
        ("a.csv", "a.wav,5kg\n", "--column 2 --no-bom", "a.wav,5kg,오 킬로그램\n"),
        ("a.csv", "Normalized_Text,text\nx,5kg\n", "--no-bom", "Normalized_Text,text\n오 킬로그램,5kg\n"),
        ("a.csv", 'text,n\n"5kg\r\n네","a\r\nb"', "--into text --no-bom", 'text,n\n"오 킬로그램\n네","a\r\nb"\n'),
        ("a.tsv", 'id\ttext\n1\t"5kg\n네"\n', "--into text", 'id\ttext\n1\t"오 킬로그램\n네"\n'),
        ("a.tsv", '1\t"5kg\n2\t네"\n', "--column 2", '1\t"5kg\t오 킬로그램\n2\t네"\t네\n'),
        ("a.tsv", '1\t"""네"" 했다"\n', "--column 2 --into 2 --to spaced", '1\t"""네"" 했다"\n'),
        ("a.txt", "3호\n".encode("cp949"), "--encoding cp949", "삼 호\n"),
        ("a.jsonl", '{"Text":"5kg"}', "--into text", '{"Text":"오 킬로그램"}\n'),
    ],
)
def test_shapes(file, name, content, options, expected):
    assert file(name, content, *options.split()) == expected


def test_json_keeps_every_other_character(file):
    others = f'"n":1{"0" * 5000},"x":1.10,"e":1E400, "in" : {{"normalized_text":"\\uac00}}"}},"text":"5kg"'
    assert file("a.jsonl", f"{{{others} }} ") == f'{{{others}, "normalized_text": "오 킬로그램" }} \n'
    assert file("a.jsonl", f'{{"normalized_text" : null ,{others}}}') == (
        f'{{"normalized_text" : "오 킬로그램" ,{others}}}\n'
    )


@pytest.mark.parametrize("to", FORMATS)
def test_any_output_leaves_valid_json(file, to):
    output = file("a.jsonl", '{"text": "5kg\\n\\"네\\" \\ud800\\u2028"}', "--to", to)
    assert [bool(json.loads(line)["normalized_text"]) for line in output.splitlines()] == [True]


@settings(max_examples=100)
@given(
    st.lists(st.lists(st.text('가," \t\r\n'), min_size=2, max_size=2), max_size=4),
    st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
)
def test_any_csv_keeps_its_values(rows, quoting):
    rows = [[text, "1", other] for text, other in rows]
    csv.writer(saved := io.StringIO(), quoting=quoting).writerows([["text", "id", "other"], *rows])
    layout = table(TextFile(io.BytesIO(saved.getvalue().encode()), "a"), Choices(), ",", str)
    lines = [r.before + r.encode(r.text) + r.after for r in starmap(layout.parse, layout.records())]
    assert list(csv.reader(io.StringIO("\n".join(lines), newline=""))) == [[*row, row[0]] for row in rows]


@pytest.mark.parametrize(
    ("name", "content", "options", "cause"),
    [
        ("a.txt", "a.wav|민수|민수가 왔다\n", "", "--column 3 --into 3"),
        ("a.txt", "a.wav|0|5kg\n", "", "--column"),
        ("a.txt", "a|네|\n" * 200 + "b|네|잡음\n", "", "--column"),
        ("a.txt", KSS, "", "--column"),
        ("a.txt", "오늘의 뉴스 | 3면\n", "", "--format"),
        ("a.txt", "a.wav\t5kg\n", "", "--column"),
        ("a.txt", "a.wav,5kg\n", "", "--column"),
        ("a.txt", "5kg\n", "--column 2", "plain text"),
        ("a.txt", "a|네\nb|네|네\nc|네\nd\n", "", "line 2: 3 fields, but line 1 has 2 (1 more bad: line 4)"),
        ("a.txt", "a|네\n", "--into 4", "no column 4"),
        ("a.txt", "네\nを\n", "--unknown error", "a.txt, line 2"),
        ("a.txt", "네\n" * 600 + "を\n", "--unknown error --jobs 2", "a.txt, line 601"),
        ("a.txt", "사과를 샀다\n".encode() + b"\xff", "", "line 2: not UTF-8"),
        ("a.txt", "3호\n".encode("cp949"), "", "--encoding cp949"),
        ("a.txt", "네", "--encoding klingon", "klingon"),
        ("a.txt", "네", "--jobs 0", "--jobs"),
        ("a.csv", 'id,text\n1,"가\n나"\n2,네,네\n', "", "line 4: 3 fields"),
        ("a.csv", 'id,text\n1,"가\n2,나\n', "", "line 2: a quoted field is never closed"),
        ("a.csv", "id,body\n1,네\n", "", "2 'body'"),
        ("a.csv", "id,body\n1,네\n", "--column 2", "--no-header"),
        ("a.csv", "id,body\n1,네\n", "--column text", "has id, body"),
        ("a.csv", "Text,TEXT\n네,네\n", "--column text", "2 columns are called"),
        ("a.jsonl", '{"text": "네"}\n\n{"text": \n', "", "line 3: not one JSON object"),
        ("a.jsonl", '{"text": null}', "", "line 1: 'text' is not a string"),
        ("a.jsonl", '{"body": "네"}', "", "has body"),
        ("a.jsonl", '{"text": "<speak>네"}', "--from ssml", "a.jsonl, line 1"),
        ("a.jsonl", "[1]", "", "line 1: not a JSON object"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_an_error_names_its_cause_and_writes_nothing(file, name, content, options, cause):
    assert cause in file(name, content, *options.split())


def test_standard_streams_and_the_summary(run):
    rows = "a|5kg\n\nb|책 3권\nc|を\nd|네\n".encode("cp949")
    status, output, error = run("file", "-", "-o", "-", "--rules-only", "--into", 2, stdin=rows)
    assert (status, output) == (0, "a|오 킬로그램\nb|책 세 권\nc|を\nd|네\n")
    assert error == (
        "standard input (CP949): a | list, field 2 into field 2\n"
        "4 lines: 2 changed, 1 doubtful (line 3), 1 unread (line 4); 1 blank left out\n"
    )


def test_progress_shows_on_a_terminal(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "0/1" in run("file", "-", "-o", "/dev/stdout", "--rules-only", stdin=b"5kg")[2]


def test_jobs_keep_the_order(file, rules):
    lines = [f"{number}원" for number in range(1600)]
    assert file("a.txt", "\n".join(lines), "--jobs", 3).splitlines() == rules.normalize_many(lines)


def test_memory_does_not_follow_the_size_of_the_file(run, tmp_path, monkeypatch):
    monkeypatch.setattr("normalizer.corpora.rewrite.convert", lambda _, text, to: Converted(text, 0.5, True))
    peaks = []
    for rows in (1, 1500, 5000):
        (tmp_path / "a.txt").write_text(f"a|{'가' * 300}\n" * rows, "utf-8")
        tracemalloc.start()
        assert run("file", tmp_path / "a.txt", "-o", tmp_path / "b.txt", "--rules-only")[0] == 0
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < 1.2 * peaks[1]
