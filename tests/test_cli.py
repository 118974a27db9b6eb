import json
import signal
import subprocess
import sys
import unicodedata
from functools import partial

import pytest

BUS = "3번 버스를 3번 탔다."
GOLDEN = "# 내 문장\n\n사과 3개\t사과 세 개\n500원\t오백 원\n"


def test_the_module_runs_in_any_locale():
    environment = {"LC_ALL": "C", "PYTHONPATH": ":".join(sys.path)}
    done = subprocess.run([sys.executable, "-m", "normalizer", BUS], capture_output=True, env=environment)
    assert (done.returncode, done.stdout.decode(), done.stderr) == (0, "삼 번 버스를 세 번 탔다.\n", b"")


def test_one_line_out_for_each_line_in(run):
    stdin = "\ufeff1개\r\n\n😀\n2\u2028명\x0b\n3살".encode()
    assert run(stdin=stdin) == (0, "한 개\n\n\n두 명\n세 살\n", "")


def test_text_may_start_with_a_minus_sign(run):
    assert run("-5℃")[1] == "영하 오 도\n"
    assert run("--", "check")[1] == "체크\n"


@pytest.mark.parametrize(
    ("form", "expected"),
    [("pronounced", "심뉴 권"), ("compatibility", "ㅅㅣㅁㄴㅠ ㄱㅝㄴ"), ("spaced", "16원")],
)
def test_formats(run, form, expected):
    assert run("--to", form, "16원")[1] == expected + "\n"


def test_symbols_cover_the_output(run):
    assert set(run("--to", "jamo", BUS)[1].strip()) <= set(json.loads(run("--symbols", "jamo")[1]))


def test_json_is_one_plain_line(run):
    text = "\x1b[31m 5kg\u2028を"
    output = run("--to", "json", stdin=text.encode())[1]
    document = json.loads(output)
    assert len(output.splitlines()) == 1
    assert "\x1b" not in output
    assert document["text"] == text
    assert {"start": 6, "end": 9, "spoken": "오 킬로그램", "kind": "measure"}.items() <= document["spans"][-1].items()
    assert document["unread"] == [{"start": 10, "end": 11, "written": "を"}]


def test_explain_shows_who_decided(run):
    lines = run("--explain", BUS + " 500원")[1].splitlines()
    assert [line.split()[:6] for line in lines[2:5]] == [
        ["0-1", "3", "삼", "number", "sino", "model"],
        ["7-8", "3", "세", "number", "native", "model"],
        ["14-17", "500", "오백", "number", "sino", "rule"],
    ]


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["--to", "klingon", "가"], b"", "klingon"),
        (["--loud", "가"], b"", "--loud"),
        (["--models", "nowhere", "가"], b"", "nowhere"),
        (["check", "missing.tsv"], b"", "missing.tsv"),
        (["train", "poetry"], b"", "poetry"),
        ([], "가\n".encode() + "나".encode("cp949"), "line 2 is not UTF-8"),
        (["--unknown", "error"], "가\nを".encode(), "line 2"),
    ],
)
def test_an_error_is_one_line_that_names_the_cause(run, arguments, stdin, cause):
    status, _, error = run(*arguments, stdin=stdin)
    assert (status, error.count("\n")) == (2, 1)
    assert cause in error


def test_check_shows_a_change_and_update_accepts_it(run, tmp_path):
    file = tmp_path / "mine.tsv"
    file.write_text(GOLDEN.replace("세 개", "삼 개") + "7살\n", "utf-8")
    status, output, _ = run("check", file)
    assert status == 1
    assert f"{file}:3: 사과 3개\n  - 사과 [삼] 개\n  + 사과 [세] 개\n" in output
    assert run("check", "--update", file)[0] == 0
    assert file.read_text("utf-8") == GOLDEN + "7살\t일곱 살\n"
    assert run("check", file)[:2] == (0, "3 unchanged, 0 changed\n")


@pytest.mark.parametrize(
    "content",
    [
        GOLDEN.encode("utf-8-sig"),
        GOLDEN.replace("\n", "\r\n").encode("cp949"),
        GOLDEN.replace("\n", "\t\r\n").encode("utf-16"),
        unicodedata.normalize("NFD", GOLDEN).encode(),
    ],
    ids=["bom", "windows", "spreadsheet", "macos"],
)
def test_check_reads_files_as_people_save_them(run, tmp_path, content):
    (tmp_path / "mine.tsv").write_bytes(content)
    assert run("check", tmp_path / "mine.tsv")[:2] == (0, "2 unchanged, 0 changed\n")


def test_update_leaves_a_file_that_it_cannot_understand(run, tmp_path):
    file = tmp_path / "mine.tsv"
    file.write_text("1개\t둘\n2개\t두 개\t메모\n", "utf-8")
    status, _, error = run("check", "--update", file)
    assert (status, f"{file}:2" in error) == (2, True)
    assert file.read_text("utf-8") == "1개\t둘\n2개\t두 개\t메모\n"


def test_review_lists_only_the_doubtful_lines(run, tmp_path):
    file = tmp_path / "corpus.txt"
    file.write_bytes("500원\r\n책 3권\r\n".encode("cp949"))
    expected = f"{file}:2: 책 3권\n  2-3 3: 세 (native) 50% | 삼 (sino) 50%\n"
    assert run("--rules-only", "--review", file) == (0, expected, "1 of 2 lines are doubtful\n")
    assert run("--review", file, "--below", 0.6)[1] == ""


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("status", [130, 141])
def test_ctrl_c_and_a_closed_pipe_end_the_command_quietly(status):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    restore = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a test run in the background ignores it
    with subprocess.Popen([sys.executable, "-m", "normalizer"], bufsize=0, preexec_fn=restore, **pipes) as process:
        process.stdin.write("3개\n".encode())
        assert process.stdout.readline().decode() == "세 개\n"
        if status == 130:
            process.send_signal(signal.SIGINT)
        else:
            process.stdout.close()
            process.stdin.write("4개\n".encode())
        assert (process.wait(), process.stderr.read()) == (status, b"")
