"""Speak Korean text into a WAV file with espeak-ng: python examples/espeak_wav.py out.wav < text.txt"""

import argparse
import subprocess
import sys
import wave
from pathlib import Path

from normalizer import Normalizer


def speak(reader: Normalizer, text: str, path: Path) -> float:
    """Write `text` to `path` as speech, and return its length in seconds."""
    # -m takes SSML and -b 1 UTF-8. The text goes on stdin, where it cannot be taken for an option.
    command = ["espeak-ng", "-v", "ko", "-m", "-b", "1", "-w", str(path), "--stdin"]
    path.write_bytes(b"")  # espeak-ng reports success even when it cannot write the file
    subprocess.run(command, input=reader.ssml(text).encode(), check=True)
    with wave.open(str(path)) as audio:
        return audio.getnframes() / audio.getframerate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wav", type=Path)
    path = parser.parse_args().wav
    print(f"{path}: {speak(Normalizer(), sys.stdin.buffer.read().decode(), path):.1f} s")
