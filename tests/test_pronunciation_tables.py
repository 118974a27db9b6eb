"""The tables in `rules/`, and the script that derives them."""

import lzma
from pathlib import Path

from normalizer.hangul import final_of, initial_of
from normalizer.pronunciation import derive
from normalizer.pronunciation.consonants import meet
from normalizer.pronunciation.dictionary import STEM, TAIL, joints_behind
from normalizer.tables import rows

ENTRIES = """\
dictionary	headword	pos	pronunciation	level
krdict	대가	명사	대ː가	고급
krdict	대가	명사	대ː까	중급
krdict	국물	명사	궁물	초급
krdict	발전하다	동사	발쩐하다	중급
krdict	신다	동사	신ː따	초급
krdict	-권	접사		중급
"""
RARE = """\
word	structure	pronunciation	has_hanja
거부권	거부-권	거부꿘	1
소유권	소유-권	소유꿘	1
지배권	지배-권	지배꿘	1
산새	산-새	산쌔	0
산국	산국	산국	1
살사	살사		0
"""


def test_the_word_table_is_sorted_for_binary_search() -> None:
    lines = ["\t".join(row) for row in rows("sound_words")]
    assert lines == sorted(lines)
    assert len({line.split("\t")[0] for line in lines}) == len(lines)


def test_the_rules_can_say_every_edited_row() -> None:
    for key, pronounced, *_ in rows("sounds"):
        if key.startswith(TAIL):
            assert [len(said) for said in pronounced.split()] == [len(key) - 1] * 3
            continue
        written = key.removesuffix(STEM)
        assert len(pronounced) == len(written), key
        for at, joint in enumerate(joints_behind(written, pronounced)):
            wanted = final_of(pronounced[at]), initial_of(pronounced[at + 1])
            assert meet(written[at], written[at + 1], joint)[:2] == wanted, key


def test_derivation_keeps_everyday_words_and_what_the_rules_miss(tmp_path: Path) -> None:
    for name, text in (("nikl_entries", ENTRIES), ("stdict_pronunciations", RARE)):
        (tmp_path / f"{name}.tsv.xz").write_bytes(lzma.compress(text.encode()))
    derive.write(tmp_path, tmp_path)
    words, tails = ((tmp_path / f"sound_{name}.tsv").read_text("utf-8") for name in ("words", "tails"))
    assert "CC BY-SA" in words
    assert [line for line in words.splitlines() if line[0] != "#"] == [
        "국물\tn",
        "대가\tn\t대까",
        "발전\tr\t발쩐",
        "산새\t\t산쌔",
        "살사\t",
        "신-\tv",
    ]
    assert tails.splitlines()[-1] == "권\t꿘\t권\t권"
