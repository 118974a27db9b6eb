import multiprocessing
import operator
import os
import pickle
import signal
import subprocess
import sys
from itertools import count

import pytest

from normalizer import Normalizer
from normalizer.corpora.workers import pool_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fork and POSIX signals")

# The command, with workers that give their process id and then wait.
STUCK = """
import multiprocessing, os, signal, sys
from normalizer.cli import main
from normalizer.corpora import rewrite

def convert(*_):
    os.write(1, b"%d\\n" % os.getpid())
    signal.pause()

signal.signal(signal.SIGINT, signal.default_int_handler)
multiprocessing.set_start_method("fork")
rewrite.convert = convert
sys.exit(main())
"""


@pytest.mark.parametrize(
    ("whom", "sent", "status", "message"),
    [
        ("group", "SIGINT", 130, ""),
        ("parent", "SIGTERM", -15, ""),
        ("parent", "SIGKILL", -9, ""),
        ("worker", "SIGKILL", 2, "normalizer: a worker process died; if memory ran out, use fewer --jobs\n"),
    ],
)
def test_a_stopped_run_leaves_the_old_file_and_no_worker(tmp_path, whom, sent, status, message):
    path = tmp_path / "a.txt"
    path.write_text("5kg\n" * 1000)
    command = [sys.executable, "-c", STUCK, "file", path, "-o", path, "--rules-only", "--jobs", "2"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        workers = [int(process.stdout.readline()) for _ in range(2)]
        os.kill({"group": -process.pid, "parent": process.pid, "worker": workers[0]}[whom], getattr(signal, sent))
        _, error = process.communicate(timeout=120)  # the pipes close only when every worker has ended
    assert (process.returncode, error) == (status, message)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "5kg\n" * 1000)


def test_running_out_of_room_leaves_the_old_file(run, tmp_path):
    import resource

    path = tmp_path / "a.txt"
    path.write_text("5kg\n" * 600)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (5000, limits[1]))
    try:
        status, _, error = run("file", path, "-o", path, "--rules-only")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (status, error) == (2, f"normalizer: cannot write {path}: File too large\n")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "5kg\n" * 600)


def test_workers_look_only_a_little_ahead():
    numbers = count()
    with pool_of(2, 1) as pool:
        results = pool.map(operator.add, numbers)
        assert [next(results) for _ in range(100)] == list(range(1, 101))
    assert next(numbers) < 110
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(("name", "content"), [("a.csv", "id,text\n1,5kg"), ("a.jsonl", '{"text": "5kg"}')])
def test_workers_need_no_fork(run, tmp_path, monkeypatch, name, content):
    monkeypatch.setattr(multiprocessing, "Process", multiprocessing.get_context("spawn").Process)
    (tmp_path / name).write_text(content)
    assert "오 킬로그램" in run("file", tmp_path / name, "-o", "-", "--rules-only", "--jobs", 2)[1]


def test_a_used_reader_pickles_as_its_options_and_survives_a_fork(monkeypatch, capfd):
    reader = Normalizer(lexicon={"K2": "케이둘"})
    unused = pickle.dumps(reader)
    reader.analyze("3번 버스를 3번 타고 Zorblat에 갔다.")
    assert pickle.dumps(reader) == unused
    assert len(unused) < 1000
    texts = ["K2는 7번 출구에서 2번 돌았다.", "Blenthor를 5대 샀다."]
    monkeypatch.setattr(multiprocessing, "Process", multiprocessing.get_context("fork").Process)
    with pool_of(2, reader) as pool:
        assert list(pool.map(Normalizer.pronounce, texts)) == list(map(pickle.loads(unused).pronounce, texts))
    assert capfd.readouterr() == ("", "")
