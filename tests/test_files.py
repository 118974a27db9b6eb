import io
import lzma
import os
import stat
import unicodedata

import pytest

from normalizer import InputError
from normalizer.files import TextFile, read_text, replace_text, writing
from normalizer.training.corpus import read_lines

TEXT = "똠방각하 3권\n\n좋다.\n"
SAVED = {
    "clean": TEXT.encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "windows": TEXT.replace("\n", "\r\n").encode("cp949"),
    "utf-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": ("\ufeff" + TEXT).encode("utf-16-be"),
    "macos": unicodedata.normalize("NFD", TEXT).replace("\n", "\r").encode(),
}
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def decoded(content, encoding=None):
    return "".join(TextFile(io.BytesIO(content), "file", encoding).lines())


@pytest.mark.parametrize("saved", SAVED)
def test_every_reader_takes_files_as_people_save_them(tmp_path, saved):
    (tmp_path / "a.txt").write_bytes(SAVED[saved])
    (tmp_path / "a.txt.xz").write_bytes(lzma.compress(SAVED[saved]))
    assert read_text(tmp_path / "a.txt") == TEXT
    assert read_lines(tmp_path / "a.txt") == read_lines(tmp_path / "a.txt.xz") == TEXT.splitlines()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize(
    "text", ["", "a", "가", "좋다.", "본다.\n", "25°C", "°", "3×4", "ㅋㅋ", "'집채만한'", "책 3권"]
)
def test_tiny_files(text, encoding):
    assert decoded(text.encode(encoding)) == text


def test_cp949_after_megabytes_of_ascii():
    text = "plain text\n" * 200_000 + "사과 3개\n"
    assert decoded(text.encode("cp949")) == text


@pytest.mark.parametrize("shift", range(4))
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp949"])
def test_the_sample_cuts_no_character(monkeypatch, encoding, shift):
    monkeypatch.setattr("normalizer.files._SAMPLE", 64)
    text = "가" + "a" * shift + ("사과나무 " if encoding == "cp949" else "😊😊 사과😊") * 40
    assert decoded((("\ufeff" if "16" in encoding else "") + text).encode(encoding)) == text


@pytest.mark.parametrize("lines", [2, 100_000])
@pytest.mark.parametrize("encoding", ["utf-8", "cp949"])
def test_a_bad_byte_is_named_by_its_line(encoding, lines):
    good = "사과를 세 개 샀다.\n".encode(encoding)
    with pytest.raises(InputError, match=f"file, line {lines + 1}: not "):
        decoded(good * lines + b"\xff" + good * 2)


@pytest.mark.parametrize("text", ["abc\n", "사과 3개\n"])
def test_utf16_without_its_mark_has_to_be_named(text):
    with pytest.raises(InputError, match="line 1: not "):
        decoded(text.encode("utf-16-le"))
    assert decoded(text.encode("utf-16-le"), "utf-16-le") == text


@posix
def test_replacing_keeps_the_mode_and_follows_a_link(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to(real)
    replace_text(link, "새")
    assert (link.is_symlink(), real.read_text("utf-8"), stat.S_IMODE(real.stat().st_mode)) == (True, "새", 0o640)
    assert sorted(tmp_path.iterdir()) == [link, real]


def test_a_new_file_gets_the_usual_mode(tmp_path):
    replace_text(tmp_path / "new", "")
    (tmp_path / "usual").touch()
    assert (tmp_path / "new").stat().st_mode == (tmp_path / "usual").stat().st_mode


@pytest.mark.parametrize("failing", ["os.fsync", "shutil.copyfileobj"])
def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch, failing):
    def full(*_):
        raise OSError(28, "No space left on device")

    (tmp_path / "a").write_text("old")
    monkeypatch.setattr(failing, full)
    with pytest.raises(InputError, match=r"cannot write .*No space"):
        replace_text(tmp_path / "a", "new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a", "old")]


@pytest.mark.parametrize("name", [".", "nowhere/a"])
def test_a_place_that_cannot_be_written_fails_at_once(tmp_path, name):
    with pytest.raises(InputError, match="cannot write"), writing(tmp_path / name):
        pytest.fail("the work began")


@posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as end:
        replace_text(tmp_path / "pipe", "가")
        assert (end.read(), (tmp_path / "pipe").is_fifo()) == ("가".encode(), True)
