"""Reads and writes the text files that users keep."""

import tempfile
import unicodedata
from pathlib import Path

from normalizer.errors import InputError


def read_text(path: Path) -> str:
    """The file as composed text with plain line ends, from UTF-8, UTF-16 or CP949."""
    from charset_normalizer import from_bytes

    try:
        decoded = from_bytes(path.read_bytes(), cp_isolation=["utf_8", "utf_16", "cp949"], threshold=10).best()
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    if decoded is None:
        raise InputError(f"{path} is not UTF-8, UTF-16 or CP949 text")
    return unicodedata.normalize("NFC", str(decoded)).replace("\r\n", "\n").replace("\r", "\n")


def replace_text(path: Path, text: str) -> None:
    """Rewrite a file as UTF-8, whole or not at all."""
    target = path.resolve()
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            partial = Path(folder, target.name)
            partial.write_text(text, "utf-8")
            partial.chmod(target.stat().st_mode)
            partial.replace(target)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
