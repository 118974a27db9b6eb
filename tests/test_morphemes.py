"""The tagger as shipped, and the alignment and conventions behind its labels."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from normalizer.document import Morpheme
from normalizer.errors import InputError
from normalizer.model_folder import ModelFolder
from normalizer.morphemes import POS, Tagger
from normalizer.morphemes.alignment import align
from normalizer.morphemes.conventions import to_klue
from normalizer.morphemes.treebanks import Analysis, read_treebank
from normalizer.ngrams import Table, keys_of, mix, ngram_keys, shifted
from normalizer.syllables import WINDOW, letters, windows
from normalizer.tables import MODELS
from normalizer.training.scores import edit_f1


@pytest.fixture(scope="module")
def tagger() -> Tagger:
    return Tagger(ModelFolder(MODELS / "morphemes"))


def analysis(written: str) -> Analysis:
    return tuple((form, pos) for form, pos in (item.split("/") for item in written.split()))


def test_morphemes_that_share_a_syllable_overlap(tagger: Tagger) -> None:
    assert tagger.morphemes(" 노래를  불렀다.") == [
        Morpheme(1, 3, "노래", "NNG"),
        Morpheme(3, 4, "를", "JKO"),
        Morpheme(6, 8, "부르", "VV"),
        Morpheme(7, 8, "었", "EP"),
        Morpheme(8, 9, "다", "EF"),
        Morpheme(9, 10, ".", "SF"),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("공부했다.", "공부/NNG 하/XSV 였/EP 다/EF ./SF"),
        ("아름다운 꽃", "아름답/VA ㄴ/ETM 꽃/NNG"),
        ("경찰에 신고를 했다.", "경찰/NNG 에/JKB 신고/NNG 를/JKO 하/VV 였/EP 다/EF ./SF"),
        ("운동화를 신고 뛰었다.", "운동화/NNG 를/JKO 신/VV 고/EC 뛰/VV 었/EP 다/EF ./SF"),
        ("학교에갔다가집에왔어요.", "학교/NNG 에/JKB 가/VV 았/EP 다가/EC 집/NNG 에/JKB 오/VV 았/EP 어요/EF ./SF"),
        ("TV 12대와 漢字", "TV/SL 12/SN 대/NNB 와/JC 漢字/SH"),
    ],
)
def test_restores_and_tags(tagger: Tagger, text: str, expected: str) -> None:
    assert tuple((found.form, found.pos) for found in tagger.morphemes(text)) == analysis(expected)


@pytest.mark.parametrize(
    "text", ["", " \t", "\ud800가\udfff", "😀\x00é\u3000ㅋㅋ", "렀 다 ㄴ 워", "먹었다" * 500, "a" * 999]
)
def test_every_character_is_covered_and_only_hangul_changes(tagger: Tagger, text: str) -> None:
    found = tagger.morphemes(text)
    assert {at for one in found for at in range(one.start, one.end)} == {
        at for at, char in enumerate(text) if not char.isspace()
    }
    assert all(one.pos in POS for one in found)
    assert all(one.start <= other.start for one, other in pairwise(found))
    foreign = [char for char in text if not char.isspace() and not "ㄱ" <= char <= "힣"]
    assert [char for one in found for char in one.form if not "ㄱ" <= char <= "힣"] == foreign


def test_threads_get_the_same_answers(tagger: Tagger) -> None:
    texts = [f"{count}명이 노래를 불렀다." * count for count in range(1, 20)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(tagger.morphemes, texts)) == [tagger.morphemes(text) for text in texts]


@pytest.mark.parametrize(
    ("word", "morphemes", "labels"),
    [
        ("불렀다", "부르/VV 었/EP 다/EF", ["B:-:VV", "I:르:VV B:었:EP", "B:=:EF"]),
        ("간다", "가/VV ㄴ다/EF", ["B:-:VV B:ㄴ:EF", "I:=:EF"]),
        ("새로운", "새롭/VA ㄴ/ETM", ["B:=:VA", "I:롭:VA", "B:ㄴ:ETM"]),
        ("고우니", "곱/VA 니/EC", ["B:곱:VA", "", "B:=:EC"]),
        ("5%", "0/SN", None),
        ("책", "책/ncn", None),
    ],
)
def test_alignment(word: str, morphemes: str, labels: list[str] | None) -> None:
    assert align(word, analysis(morphemes)) == labels


@pytest.mark.parametrize(
    ("kiwi", "klue"),
    [
        ("깨끗/XR 하/XSA 었/EP 다/EF", "깨끗하/VA 였/EP 다/EF"),
        ("잡/VV-R 어서/EC", "잡/VV 아서/EC"),
        ("어렵/VA-I 은/ETM", "어렵/VA ㄴ/ETM"),
        ("거/NNB \u11ab/JX", "것/NNB ㄴ/JX"),
        ("3.5/SN", "3/SN ./SP 5/SN"),
        ("두/MM", "두/MMN"),
    ],
)
def test_conventions(kiwi: str, klue: str) -> None:
    assert to_klue(analysis(kiwi)) == analysis(klue)


def test_conllu_tokens_are_joined_into_words(tmp_path: Path) -> None:
    path = tmp_path / "gold.conllu"
    path.write_text(
        "# a\n1\t간다\t가+ㄴ다\t_\tVV+EF\t_\t0\t_\t_\tSpaceAfter=No\n2\t.\t.\t_\tSF\t_\t1\t_\t_\t_\n", "utf-8"
    )
    assert read_treebank(path) == [[("간다.", analysis("가/VV ㄴ다/EF ./SF"))]]


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"# a\n1\tword\n", "line 2: expected a word"), (b"# a\n\n\xff", "line 3: not UTF-8"), (b"", "no sentences")],
)
def test_bad_treebank(tmp_path: Path, content: bytes, message: str) -> None:
    (tmp_path / "gold.tsv").write_bytes(content)
    with pytest.raises(InputError, match=f"gold.tsv.*{message}"):
        read_treebank(tmp_path / "gold.tsv")


def test_edit_distance_f1() -> None:
    assert edit_f1([(["부르", "었", "다"], ["불렀", "다"])]) == 40


@pytest.mark.parametrize("length", [0, 1, WINDOW, WINDOW + 1, 5 * WINDOW + 7])
def test_windows_tile(length: int) -> None:
    places = range(length)
    assert [at for window, keep in windows(length) for at in places[window][keep]] == list(places)
    assert all(len(places[window]) <= WINDOW for window, _ in windows(length))


def test_table_survives_its_file() -> None:
    keys = ngram_keys(letters("가나 다라").codes, 2)
    table = Table.from_bytes(Table(np.sort(keys[1]), np.argsort(keys[1]) + 1).to_bytes())
    assert table[keys].tolist() == [[0, 0, 0, 0], [1, 2, 3, 4]]


@pytest.mark.parametrize("size", [0, 1, 3, 5000])
def test_table_finds_its_keys_and_no_others(size: int) -> None:
    rng = np.random.default_rng(size)
    # Neighbouring buckets hold the same lower halves, and the first and last buckets are in use.
    asked = (np.array([0, 1, 2, 700, 0xFFFE, 0xFFFF])[:, None] << 16 | np.r_[:999, 0x2020, 0xFFFF]).astype(np.uint32)
    keys, values = np.sort(rng.choice(asked.ravel(), size, replace=False)), rng.integers(1, 256, size)
    known = dict(zip(keys.tolist(), values.tolist(), strict=True))
    table = pickle.loads(pickle.dumps(Table(keys, values)))
    assert table[asked].tolist() == [[known.get(key, 0) for key in row] for row in asked.tolist()]
    assert table[asked[:, :0]].shape == (6, 0)


@pytest.mark.parametrize("shape", [(0,), (2,), (9,), (3, 9)])
def test_ngram_keys_mix_in_one_code_at_a_time(shape: tuple[int, ...]) -> None:
    codes = np.random.default_rng(0).integers(0x10000, size=shape, dtype=np.uint16)
    hashes = np.zeros(shape, np.uint64)
    for n, keys in enumerate(ngram_keys(codes, 4)):
        hashes = mix(hashes, shifted(codes, n))
        assert np.array_equal(keys, keys_of(hashes))
