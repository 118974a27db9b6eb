"""Scores the regulation's examples and dictionary words: `python benchmarks/pronunciation.py DATA/lexicon`."""

import argparse
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from normalizer import Normalizer, hangul
from normalizer.pronunciation import pronounce_speech
from normalizer.pronunciation.derive import derive, headwords, read_table
from normalizer.pronunciation.dictionary import STEM, Dictionary
from normalizer.speech import Speech
from normalizer.tables import MODELS
from normalizer.training.corpus import read_lines

Case = tuple[str, Sequence[str]]
"""A text, and the pronunciations that its last syllables may have."""

# The regulation's examples that are spelled like a commoner word, each with the words that go before it.
CONTEXTS = {"신고": "신발을", "삼고": "문제를", "잠자리": "포근한"}
MEASURES = ("regulation", "inflections", "unseen")
TENSE_TO_LAX = dict(zip("ㄲㄸㅃㅆㅉ", "ㄱㄷㅂㅅㅈ", strict=True))


def syllables(text: str) -> str:
    return "".join(filter(hangul.is_syllable, text))


def regulation(path: Path) -> list[Case]:
    return [
        (
            f"{CONTEXTS.get(row['word'], '')} {row['word']}".strip(),
            [row["pronunciation"], *row["also_allowed"].split("/")],
        )
        for row in read_table(path)
    ]


def variants(written: str, said: str, at: int) -> Iterator[str]:
    """One syllable of a standard pronunciation, and what articles 4, 5, 22 and 30 permit in its place."""
    initial, vowel, final = hangul.split(said[at])
    written_initial, written_vowel, written_final = hangul.split(written[at])
    vowels = {vowel}
    if vowel == "ㅚ":
        vowels.add("ㅞ")
    if vowel == "ㅖ" and written_initial not in "ㅇㄹ":
        vowels.add("ㅔ")
    if vowel == "ㅢ" and at:
        vowels.add("ㅣ")
    if (initial, written_vowel) == ("ㅇ", "ㅓ") and at and hangul.split(said[at - 1])[1] in "ㅣㅚㅟㅢ":
        vowels.add("ㅕ")
    siot = written_final == "ㅅ" and not final and at + 1 < len(said) and hangul.split(said[at + 1])[0] in TENSE_TO_LAX
    return (hangul.join(initial, v, f) for v in vowels for f in ((final, "ㄷ") if siot else (final,)))


def is_variant(written: str, said: str, wanted: str) -> bool:
    return len(written) == len(said) == len(wanted) and all(
        wanted[at] in variants(written, said, at) for at in range(len(said))
    )


def is_listed(_written: str, said: str, wanted: str) -> bool:
    return bool(wanted) and said.endswith(wanted)


def report(
    name: str, cases: Sequence[Case], say: Callable[[str], str], agree: Callable[[str, str, str], bool], errors: bool
) -> None:
    right = 0
    for text, wanted in cases:
        said = syllables(say(text))
        if any(agree(text, said, syllables(one)) for one in wanted):
            right += 1
        elif errors:
            print(f"  {text}\t{said}\twant {wanted[0]}")
    print(f"{name}: {100 * right / len(cases):.2f}% ({right}/{len(cases)})")


def unseen(lexicon: Path, errors: bool) -> None:
    """Derives the tables without a tenth of the words, and without the edited rows, then says that tenth."""
    words = headwords(lexicon)
    held_out = [zlib.crc32(word.written.removesuffix("하").encode()) % 10 == 0 for word in words]
    dictionary = Dictionary(*derive([word for word, held in zip(words, held_out, strict=True) if not held]))
    wanted: dict[str, list[str]] = {}
    everyday = set()
    for word, held in zip(words, held_out, strict=True):
        if held and word.pronounced and not word.key.endswith(STEM):
            wanted.setdefault(word.key, []).append(word.pronounced)
            everyday.update([word.key] if word.classes else [])

    def say(word: str) -> str:
        return pronounce_speech(Speech(word, (), ()), dictionary=dictionary).text

    report("unseen words", [*wanted.items()], say, is_variant, False)
    report("unseen everyday words", [case for case in wanted.items() if case[0] in everyday], say, is_variant, errors)


def speed(normalizer: Normalizer, path: Path) -> None:
    """The stage alone, once over each line, so that only what the lines share is cached."""
    speeches = [speech for line in read_lines(path) for speech, _ in normalizer.speeches(line)]
    pronounce_speech(Speech("갈등", (), ()))
    started = time.process_time()
    for speech in speeches:
        pronounce_speech(speech)
    taken = time.process_time() - started
    print(f"speed: {60_000 * taken / sum(len(speech.text) for speech in speeches):.2f} ms for 60 characters")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lexicon", type=Path)
    parser.add_argument("--only", nargs="*", choices=MEASURES, default=MEASURES)
    parser.add_argument("--speed", type=Path, metavar="TEXT", help="also time the stage on the lines of this file")
    parser.add_argument("--rules-only", action="store_true", help="use no models")
    parser.add_argument("--errors", action="store_true", help="print each miss")
    options = parser.parse_args()
    normalizer = Normalizer(models=None if options.rules_only else MODELS)

    spoken = Normalizer(models=None).normalize  # a few headwords are jamo

    def say(text: str) -> str:
        return "".join(pronounce_speech(speech).text for speech, _ in normalizer.speeches(text))

    if options.speed:
        speed(normalizer, options.speed)
    if "regulation" in options.only:
        for name in ("rules", "commentary"):
            cases = regulation(options.lexicon / f"standard_pronunciation_{name}.tsv")
            report(f"regulation, {name}", cases, say, is_listed, options.errors)
    if "inflections" in options.only:
        rows = read_table(options.lexicon / "nikl_inflections.tsv.xz")
        forms = [(syllables(spoken(row["form"])), row["pronunciation"].split("/")) for row in rows]
        report("inflections", forms, say, is_variant, options.errors)
    if "unseen" in options.only:
        unseen(options.lexicon, options.errors)


if __name__ == "__main__":
    main()
