"""Scores the regulation's examples and dictionary words: `python benchmarks/pronunciation.py DATA/lexicon`."""

import argparse
import random
import re
import time
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from normalizer import Normalizer, hangul
from normalizer.pronunciation import Pronounced, g2pk_backend, pronounce_speech
from normalizer.pronunciation.derive import derive, headwords
from normalizer.pronunciation.dictionary import STEM, Dictionary, shipped
from normalizer.speech import Speech
from normalizer.tables import MODELS
from normalizer.training.corpus import read_lines, read_table

Case = tuple[str, Sequence[str]]
"""A text, and the pronunciations that its last syllables may have."""

# The regulation's examples that are spelled like a commoner word, each with the words that go before it.
CONTEXTS = {"신고": "신발을", "삼고": "문제를"}
MEASURES = ("regulation", "inflections", "unseen")
SENTENCES = 2000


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
    siot = written_final == "ㅅ" and not final and at + 1 < len(said) and hangul.split(said[at + 1])[0] in "ㄲㄸㅃㅆㅉ"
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
        return pronounce_speech(Speech(word), dictionary=dictionary).text

    report("unseen words", [*wanted.items()], say, is_variant, False)
    report("unseen everyday words", [case for case in wanted.items() if case[0] in everyday], say, is_variant, errors)


def sample(normalizer: Normalizer, paths: Sequence[Path]) -> list[Speech]:
    """The same number of lines from each file, and the same lines on every run."""
    lines = [line for path in paths for line in random.Random(0).sample(read_lines(path), SENTENCES // len(paths))]
    return [Speech(each.spoken.text) for line in lines for each in normalizer.passage(line).utterances()]


def speed(speeches: Sequence[Speech]) -> None:
    """The stage alone, once over each line, so that only what the lines share is cached."""
    started = time.process_time()
    shipped()
    loaded = time.process_time()
    for speech in speeches:
        pronounce_speech(speech)
    each = (time.process_time() - loaded) / sum(len(speech.text) for speech in speeches)
    print(f"speed: {1000 * (loaded - started):.0f} ms to load, {60_000 * each:.2f} ms for 60 characters")


def differences(spoken: str, ours: Pronounced, theirs: str) -> Iterator[tuple[str, slice]]:
    """Each place where g2pk says otherwise, under the last of our rules to fire there."""
    rules = {(change.start, change.end): change.rule for change in ours.changes}
    for found in re.finditer("[가-힣](?=( ?[가-힣])?)", spoken):
        at, end = found.start(), max(found.end(), found.end(1))
        (_, our_vowel, our_final), (_, their_vowel, their_final) = hangul.split(ours.text[at]), hangul.split(theirs[at])
        initials = {hangul.split(text[end - 1])[0] for text in (ours.text, theirs) if found[1]}
        if our_vowel != their_vowel:
            yield "a vowel", slice(at, end)
        if our_final != their_final or len(initials) > 1:
            yield rules.get((at, end), "no rule") + (", across a space" if end - at > 2 else ""), slice(at, end)


def beside_g2pk(speeches: Sequence[Speech], errors: bool) -> None:
    g2pk = g2pk_backend()
    kinds: defaultdict[str, list[str]] = defaultdict(list)
    same = 0
    for speech in speeches:
        ours, theirs = pronounce_speech(speech), g2pk(speech.text)
        same += ours.text == theirs
        if len(theirs) != len(speech.text):
            kinds["g2pk changes the length"].append(speech.text)
            continue
        for kind, place in differences(speech.text, ours, theirs):
            wide = slice(max(0, place.start - 2), place.stop + 2)
            kinds[kind].append(" | ".join(text[wide] for text in (speech.text, ours.text, theirs)))
    print(f"the same as g2pk: {same} of {len(speeches)} sentences")
    for kind, places in sorted(kinds.items(), key=lambda item: -len(item[1])):
        print(f"{len(places):5} {kind}", *(places if errors else ()), sep="\n      ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lexicon", type=Path)
    parser.add_argument("--only", nargs="*", choices=MEASURES, default=MEASURES)
    parser.add_argument("--text", type=Path, nargs="+", help=f"time the stage on {SENTENCES} lines of these files")
    parser.add_argument("--g2pk", action="store_true", help="and count how g2pk differs on those lines")
    parser.add_argument("--rules-only", action="store_true", help="use no models")
    parser.add_argument("--errors", action="store_true", help="print each miss")
    options = parser.parse_args()
    normalizer = Normalizer(models=None if options.rules_only else MODELS)

    if options.text:
        speeches = sample(normalizer, options.text)
        speed(speeches)
        if options.g2pk:
            beside_g2pk(speeches, options.errors)
    if "regulation" in options.only:
        for name in ("rules", "commentary"):
            cases = regulation(options.lexicon / f"standard_pronunciation_{name}.tsv")
            report(f"regulation, {name}", cases, normalizer.pronounce, is_listed, options.errors)
    if "inflections" in options.only:
        spoken = Normalizer(models=None).normalize  # a few headwords are jamo
        rows = read_table(options.lexicon / "nikl_inflections.tsv.xz")
        forms = [(syllables(spoken(row["form"])), row["pronunciation"].split("/")) for row in rows]
        report("inflections", forms, normalizer.pronounce, is_variant, options.errors)
    if "unseen" in options.only:
        unseen(options.lexicon, options.errors)


if __name__ == "__main__":
    main()
