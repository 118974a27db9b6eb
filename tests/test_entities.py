"""The recognizer as shipped, its notation and its training files."""

from collections.abc import Callable
from itertools import pairwise, product
from pathlib import Path

import numpy as np
import pytest

from normalizer.document import Entity, Morpheme
from normalizer.entities import LABELS, Recognizer
from normalizer.entities.annotations import Annotated, read_annotated
from normalizer.entities.features import Vocabulary, word_key
from normalizer.entities.notation import OUTSIDE, decode, encode
from normalizer.entities.recognizer import best_path
from normalizer.errors import InputError
from normalizer.model_folder import ModelFolder
from normalizer.morphemes import POS, Tagger
from normalizer.tables import MODELS

Find = Callable[[str], list[Entity]]


@pytest.fixture(scope="module")
def find() -> Find:
    tagger, recognizer = Tagger(ModelFolder(MODELS / "morphemes")), Recognizer(ModelFolder(MODELS / "entities"))
    return lambda text: recognizer.entities(text, tagger.morphemes(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("김민수 씨는 지난 3일 부산에 갔다.", [("김민수", "PS"), ("지난 3일", "DT"), ("부산", "LC")]),
        ("삼성전자는 오후 2시에 직원 30명을 뽑았다.", [("삼성전자", "OG"), ("오후 2시", "TI"), ("30명", "QT")]),
        ("밥을 먹고 잤다.", []),
        ("", []),
    ],
)
def test_finds_entities(find: Find, text: str, expected: list[tuple[str, str]]) -> None:
    assert [(text[entity.start : entity.end], entity.label) for entity in find(text)] == expected


def test_long_text_keeps_its_offsets(find: Find) -> None:
    text = "김민수 씨는 부산에 갔다. " * 100
    assert [text[entity.start : entity.end] for entity in find(text)] == ["김민수", "부산"] * 100


@pytest.mark.parametrize("text", ["\ud800서울\udfff", "\x00😀", "9" * 999, "뷁" * 999, "했" * 999])
def test_any_text_gets_ordered_entities(find: Find, text: str) -> None:
    found = find(text)
    assert all(0 <= one.start < one.end <= len(text) and one.label in LABELS for one in found)
    assert all(one.end <= other.start for one, other in pairwise(found))


def test_bit_has_the_part_of_speech_where_bio_has_o() -> None:
    units = [Morpheme(0, 2, "부산", "NNP"), Morpheme(2, 3, "역", "NNG"), Morpheme(3, 5, "에서", "JKB")]
    entities = [Entity(0, 3, "LC")]
    assert encode(units, entities, bit=True) == [2, 3, OUTSIDE + POS.index("JKB")]
    assert encode(units, entities, bit=False) == [2, 3, OUTSIDE]
    assert decode(units, encode(units, entities, bit=True)) == entities


def test_unknown_nouns_are_split_and_shared_syllables_given_once() -> None:
    vocabulary = Vocabulary(np.array([word_key("공원", "NNG")]))
    morphemes = [Morpheme(0, 3, "뷁공원", "NNP"), Morpheme(4, 5, "가", "VV"), Morpheme(4, 5, "ㄴ", "ETM")]
    units = vocabulary.units("뷁공원 간", morphemes)
    assert [(unit.span.form, unit.vector) for unit in units] == [("뷁", 0), ("공", 1), ("원", 1), ("가", 0)]


def test_viterbi_finds_the_best_of_all_paths() -> None:
    rng = np.random.default_rng(0)
    scores, transitions = rng.normal(size=(5, 3)), rng.normal(size=(3, 3))
    best = max(
        product(range(3), repeat=5),
        key=lambda path: scores[range(5), path].sum() + transitions[path[1:], path[:-1]].sum(),
    )
    assert best_path(scores, transitions) == list(best)


def test_reads_klue_rows(tmp_path: Path) -> None:
    (tmp_path / "ner.tsv").write_text("## id\n#\tO\n3\tB-DT\n \tI-DT\n일\tI-DT\n", "utf-8")
    assert read_annotated(tmp_path / "ner.tsv") == [Annotated("#3 일", [Entity(1, 4, "DT")])]


@pytest.mark.parametrize("row", ["서울\tB-LC", "서\tB-XX", "서"])
def test_bad_row_is_named(tmp_path: Path, row: str) -> None:
    (tmp_path / "ner.tsv").write_text(f"가\tO\n{row}\n", "utf-8")
    with pytest.raises(InputError, match=r"ner\.tsv, line 2: expected one character"):
        read_annotated(tmp_path / "ner.tsv")
