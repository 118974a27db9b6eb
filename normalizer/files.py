"""Reads and writes the text files that users keep."""

import codecs
import io
import os
import shutil
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path
from typing import IO

from normalizer.errors import InputError

_ENCODINGS = {"utf_8": "UTF-8", "utf_16": "UTF-16", "cp949": "CP949"}
_SAMPLE = 1 << 20
# Bytes that do not decode become NUL, which no text holds, so that their line can be named.
_AS_NUL = "normalizer.nul"
codecs.register_error(_AS_NUL, lambda error: ("\0", error.end))


class TextFile:
    """The text in a seekable file, which is UTF-8, UTF-16 or CP949 unless an encoding is given."""

    def __init__(self, file: IO[bytes], name: str, encoding: str | None = None) -> None:
        self._file, self.name = file, name
        self.encoding = encoding or self._encoding()

    def lines(self) -> Iterator[str]:
        """Each line as it is stored, with its line end. Every call starts again, and ends the pass before it."""
        for number, line in enumerate(self._decoded(self.encoding), 1):
            if "\0" in line:
                raise InputError(f"{self.name}, line {number}: not {self.encoding} text")
            yield line.removeprefix("\ufeff") if number == 1 else line

    def clean_lines(self) -> list[str]:
        """The lines, composed and without their line ends."""
        return [unicodedata.normalize("NFC", line.rstrip("\r\n")) for line in self.lines()]

    def _encoding(self) -> str:
        from charset_normalizer import from_bytes

        # Judged on one character, nothing looks like a mess, and so what decodes as UTF-8 is UTF-8. Given more,
        # the library takes short UTF-8 texts such as "좋다." for CP949.
        match = from_bytes(
            self._sample(), steps=1, chunk_size=1, threshold=10, cp_isolation=[*_ENCODINGS], preemptive_behaviour=False
        ).best()
        if match is None:
            line = 1 + max(map(self._sound_lines, _ENCODINGS))
            raise InputError(f"{self.name}, line {line}: not UTF-8, UTF-16 or CP949 text")
        return _ENCODINGS[match.encoding]

    def _sample(self) -> bytes:
        """Whole characters from the first byte that is not ASCII, since nothing before it tells encodings apart."""
        self._file.seek(0)
        while (block := self._file.read(_SAMPLE)) and block.isascii():
            pass
        sample = block.lstrip(bytes(range(128)))
        sample += self._file.read(_SAMPLE - len(sample))
        # In each of the encodings, a space or a control that ends at an even offset ends a character.
        ends = (end for end in range(_SAMPLE, 0, -2) if sample[end - 1] <= ord(" "))
        return sample if len(sample) < _SAMPLE else sample[: next(ends, _SAMPLE)]

    def _sound_lines(self, encoding: str) -> int:
        return sum(1 for _ in takewhile(lambda line: "\0" not in line, self._decoded(encoding)))

    def _decoded(self, encoding: str) -> Iterator[str]:
        self._file.seek(0)
        text = io.TextIOWrapper(self._file, encoding, _AS_NUL, newline="")
        try:
            with _failing_as(f"cannot read {self.name}"):
                yield from iter(text.readline, "")
        except UnicodeError:  # UTF-16 without its byte order mark
            yield "\0"
        finally:
            if not text.closed:
                text.detach()  # or it would close the file


@contextmanager
def reading(path: Path, encoding: str | None = None) -> Iterator[TextFile]:
    """The text of a file or a pipe."""
    with _failing_as(f"cannot read {path}"):
        file = path.open("rb")
    with file, reading_stream(file, str(path), encoding) as text:
        yield text


@contextmanager
def reading_stream(stream: IO[bytes], name: str, encoding: str | None = None) -> Iterator[TextFile]:
    """The rest of a stream, kept in a temporary file if it cannot be read twice."""
    if stream.seekable() and not stream.tell():
        yield TextFile(stream, name, encoding)
        return
    with tempfile.TemporaryFile() as copy:
        with _failing_as(f"cannot keep a temporary copy of {name}"):
            shutil.copyfileobj(stream, copy)
        yield TextFile(copy, name, encoding)


def read_text(path: Path) -> str:
    """The file as composed text with plain line ends."""
    with reading(path) as file:
        return unicodedata.normalize("NFC", "".join(file.lines())).replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def writing(path: Path) -> Iterator[IO[bytes]]:
    """A file whose content appears at `path` when the block ends well. A pipe or a device is written to directly."""
    with _failing_as(f"cannot write {path}"):
        if path.parent == Path("/dev/fd") or path == Path("/dev/stderr") or (path.exists() and not path.is_file()):
            with path.open("ab") as stream:
                yield stream
            return
        target = Path(os.path.realpath(path))
        with suppress(FileNotFoundError):
            target.open("r+b").close()  # a rename would go past a file's write protection
        # The draft has no name, so even a process that is killed outright leaves nothing behind.
        with tempfile.TemporaryFile(dir=target.parent) as draft:
            yield draft
            draft.seek(0)
            _install(draft, target)


def replace_text(path: Path, text: str) -> None:
    """Write a file as UTF-8, whole or not at all."""
    with writing(path) as file:
        file.write(text.encode())


def _install(draft: IO[bytes], target: Path) -> None:
    with tempfile.TemporaryDirectory(prefix=".normalizer-", dir=target.parent) as folder:
        whole = Path(folder, target.name)
        with whole.open("wb") as file:
            shutil.copyfileobj(draft, file)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            old = target.stat()
            for owner in (-1, old.st_uid) if hasattr(os, "chown") else ():  # most users may keep only the group
                with suppress(OSError):
                    os.chown(whole, owner, old.st_gid)
            shutil.copymode(target, whole)
        whole.replace(target)


@contextmanager
def _failing_as(message: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{message}: {error.strerror or error}") from error
