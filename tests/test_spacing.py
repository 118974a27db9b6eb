"""The spacer as shipped, and the counts behind it."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from normalizer.errors import ModelError
from normalizer.model_folder import CONFIG, ModelFolder
from normalizer.morphemes import Tagger
from normalizer.spacing import Spacer
from normalizer.spacing.counts import count, lay_out
from normalizer.spacing.features import grades_of
from normalizer.syllables import letters
from normalizer.tables import MODELS
from normalizer.training.scores import word_f1
from normalizer.training.sources import Source, expand, source


@pytest.fixture(scope="module")
def tagger() -> Tagger:
    return Tagger(ModelFolder(MODELS / "morphemes"))


@pytest.fixture(scope="module")
def spacer(tagger: Tagger) -> Spacer:
    return Spacer(ModelFolder(MODELS / "spacing"), tagger)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("사과3개랑우유2팩사왔어", "사과 3개랑 우유 2팩 사왔어"),
        ("나는어제학교에갔다.", "나는 어제 학교에 갔다."),
        ("오늘은 날씨가좋아서산책을했다.", "오늘은 날씨가 좋아서 산책을 했다."),
        ("안 녕 하 세 요", "안녕하세요"),
        ("학 교 에 갔 습니다.", "학교에 갔습니다."),
    ],
)
def test_auto_repairs(spacer: Spacer, text: str, expected: str) -> None:
    assert spacer.respace(text, False, ()) == expected


@pytest.mark.parametrize(
    "text",
    [
        "3번 버스를 탔다.",
        "3 번 버스를 탔다.",
        "확인해 주세요.",
        "확인해주세요.",
        "국가균형발전위원회가 열렸다.",
        "국가 균형 발전 위원회가 열렸다.",
        "아버지 가방에 들어가신다.",
        "  두  칸과\t탭도 그대로다. ",
    ],
)
def test_auto_leaves_acceptable_text(spacer: Spacer, text: str) -> None:
    assert spacer.respace(text, False, ()) == text


def test_well_spaced_text_needs_no_network(spacer: Spacer, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delattr(Tagger, "read")
    assert spacer.respace("나는 어제 학교에 갔다.", False, ()) == "나는 어제 학교에 갔다."


def test_full_decides_every_gap(spacer: Spacer) -> None:
    assert spacer.respace("나 는어제 학교 에갔다.", True, ()) == "나는 어제 학교에 갔다."


@pytest.mark.parametrize("full", [False, True])
def test_protected_ranges_keep_their_inside_but_not_their_edges(spacer: Spacer, full: bool) -> None:
    assert spacer.respace("나는어제학교에갔다.", full, [(2, 7)]) == "나는 어제학교에 갔다."
    assert "학 교" in spacer.respace("나는 학 교 에 갔 다.", full, [(3, 6)])


@pytest.mark.parametrize("kept", ["12 34", "1234567890", "ab cd", "helloworld", "3.5", "3 . 5", "- 5", "가\u0301"])
def test_values_and_foreign_words_are_never_split_or_joined(spacer: Spacer, kept: str) -> None:
    assert kept in spacer.respace(f"그것은{kept}입니다", True, ())


@pytest.mark.parametrize(
    "text", ["", " ", "가", "\ud800가나\udfff 다", "학\t교\u00a0에\n갔다", "가 " * 500, "😀" * 500]
)
@pytest.mark.parametrize("full", [False, True])
def test_only_plain_spaces_change(spacer: Spacer, text: str, full: bool) -> None:
    assert spacer.respace(text, full, [(0, 0), (5, 10**6)]).replace(" ", "") == text.replace(" ", "")


def test_long_text_has_no_seams(spacer: Spacer) -> None:
    text = " ".join(["나는 어제 학교에 갔다."] * 100)
    assert spacer.respace(text.replace(" ", ""), False, ()) == text


def test_another_tagger_is_refused(tagger: Tagger, tmp_path: Path) -> None:
    config = json.loads(Path(shutil.copy(MODELS / "spacing" / CONFIG, tmp_path)).read_bytes())
    (tmp_path / CONFIG).write_text(json.dumps({**config, "settings": {"tagger": "other"}}))
    with pytest.raises(ModelError, match="trained on another morpheme model"):
        Spacer(ModelFolder(tmp_path), tagger)


def test_a_training_gap_is_graded_without_itself() -> None:
    text = lay_out(["가 나", "다 라", "다 라"])
    table, grades = count(text, np.ones(6, bool), learned=6)
    seen_once = grades_of(letters("가나").codes, table)[1, 0]
    assert seen_once > 0
    assert grades[1::2, 0].tolist() == [0, seen_once, seen_once]


def test_held_out_lines_are_never_trained_on(tmp_path: Path) -> None:
    path = tmp_path / "text.txt"
    path.write_text("".join(f"{number} 번\n" for number in range(1000)), "utf-8")
    test, dev, train = (set(Source(path).lines(part)) for part in ("test", "dev", "train"))
    assert test and dev and len(test | dev | train) == len(test) + len(dev) + len(train) == 1000
    [half] = expand([source(str(tmp_path)), source(f"{path}@0.5")])
    assert set(half.lines()) < train
    assert len(half.lines()) == round(len(train) / 2)


def test_word_f1() -> None:
    assert word_f1([("나는 학교에 갔다", "나는 학교에갔다")]) == 40
