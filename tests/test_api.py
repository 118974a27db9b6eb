import json
import pickle
import shutil
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest

from normalizer import InputError, ModelError, Normalizer, UnreadError, analyze, normalize, pronounce
from normalizer.model_folder import ModelFolder
from normalizer.numerals import Classifier
from normalizer.numerals.shortcut import feature_rows
from normalizer.spans import Site
from normalizer.tables import MODELS

BUS = "3번 버스를 3번 탔다."


def test_the_classifier_decides_by_context():
    assert normalize(BUS) == "삼 번 버스를 세 번 탔다."
    first, second = analyze(BUS).spans
    assert (first.start, first.end, first.direction, first.decided_by) == (0, 1, "sino", "model")
    assert (second.start, second.end, second.direction, second.alternatives[0].spoken) == (7, 8, "native", "삼")
    assert first.confidence + first.alternatives[0].confidence == pytest.approx(1, abs=1e-3)


def test_rules_alone_take_the_first_reading(rules):
    document = rules.analyze(BUS + " 500원")
    assert document.spoken == "세 번 버스를 세 번 탔다. 오백 원"
    assert [span.decided_by for span in document.spans] == ["default", "default", "rule"]
    assert document.morphemes == document.entities == ()


def test_a_long_line_is_decided_all_the_way_through(reader):
    assert reader.normalize("어제는 친구와 7번 버스를 3번 탔다. " * 60).count("칠 번 버스를 세 번 탔다.") == 60


def test_an_obvious_number_needs_no_network(reader, monkeypatch):
    monkeypatch.delattr(Classifier, "weigh")
    (span,) = reader.analyze("역에서 걸어서 10분 정도 걸립니다.").spans
    assert (span.spoken, span.decided_by, len(span.alternatives)) == ("십", "model", 1)


def test_stored_shortcuts_keep_their_rows():
    rows = feature_rows("어제 역 앞에서 3번 버스를 탔다", Site(9, 10, "number", {"native": "세 ", "sino": "삼 "}))
    assert (len(rows), sum(rows)) == (35, 2393165)


def test_a_model_without_a_shortcut_opens_and_decides(own):
    config = json.loads((own / "config.json").read_bytes())
    del config["settings"]["shortcut"], config["settings"]["sure"], config["sha256"]["shortcut.bin"]
    (own / "shortcut.bin").unlink()
    (own / "config.json").write_text(json.dumps(config))
    assert Normalizer(models=own.parent).normalize(BUS) == normalize(BUS)


@pytest.mark.parametrize("silent", ["\u200b", "\u200d", "\x00", "\x1b", "\ud800", "\ufeff", "\u202e"])
def test_invisible_characters_change_nothing(reader, silent):
    assert reader.pronounce(silent.join("사과 12개를\xa0샀다")) == reader.pronounce("사과 12개를 샀다")


def test_line_breaks_are_kept(reader):
    assert reader.normalize("1개\r\n\n2개\n") == "한 개\r\n\n두 개\n"


def test_offsets_survive_cleaning_spacing_and_lines(reader):
    text = "첫 줄\n**５kg**" + unicodedata.normalize("NFD", "을 ") + "사과3개랑우유2팩사왔어"
    document = reader.analyze(text)
    assert [span.written for span in document.spans] == ["５kg", "3", "2"]
    assert [text[m.start : m.end] for m in document.morphemes if m.form == "우유"] == ["우유"]


def test_morphemes_and_entities_point_into_the_source(reader):
    text = "😀 김민수가 서울에서 노래를 불렀다."
    document = reader.analyze(text)
    assert [(text[e.start : e.end], e.label) for e in document.entities] == [("김민수", "PS"), ("서울", "LC")]
    assert [(m.form, m.pos) for m in document.morphemes[-4:-1]] == [("부르", "VV"), ("었", "EP"), ("다", "EF")]


def test_spacing_modes(reader):
    run_on = "사과3개랑우유2팩사왔어"
    assert reader.normalize(run_on).startswith("사과 세 개랑 우유 두 팩 사")
    assert Normalizer(spacing="off").normalize(run_on) == "사과 세 개랑우유 두 팩사왔어"
    assert reader.respace("**오늘은날씨가정말좋다** ５㎏") == "**오늘은 날씨가 정말 좋다** ５㎏"


def test_unknown_letters():
    text = "안녕 さようなら 친구"
    assert [(u.start, u.end, u.written) for u in analyze(text).unread] == [(3, 8, "さようなら")]
    assert Normalizer(unknown="drop").normalize(text) == "안녕 친구"
    with pytest.raises(UnreadError, match="さようなら"):
        Normalizer(unknown="error").normalize(text)


def test_the_lexicon_wins_and_gets_its_particles_repaired():
    reader = Normalizer(lexicon={"K2": "케이둘", "119": "백십구", "넷플": "넷플릭스"})
    assert reader.normalize("K2가 119에 넷플을 켰다. 1190원") == "케이둘이 백십구에 넷플릭스를 켰다. 천백구십 원"
    assert reader.analyze("K2").spans[0].decided_by == "lexicon"


def test_pronunciation_is_aligned_to_the_source(reader):
    assert pronounce("국물 맛이 좋다.") == "궁물 마시 조타."
    assert Normalizer(link=False).pronounce("밥 먹자") == "밥 먹짜"
    phonemes = reader.phonemes("왜 16", "compatibility")
    assert "".join(p.symbol for p in phonemes if (p.start, p.end) == (2, 4)) == "ㅅㅣㅁㄴㅠㄱ"
    sound = analyze("**국물**").sounds[0]
    assert (sound.start, sound.end, sound.pronounced, sound.article) == (2, 4, "궁물", "18")


def test_batches_threads_and_pickles_give_the_same_answers():
    reader = Normalizer(lexicon={"버스": "뻐스"})
    texts = [f"{n}번 버스를 {n}번 타고 Zorblat에 갔다" for n in range(1, 40)]
    alone = [reader.normalize(text) for text in texts]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(reader.normalize, texts)) == alone
    assert pickle.loads(pickle.dumps(reader)).normalize_many(texts) == alone


@pytest.mark.parametrize(
    "options",
    [
        {"spacing": "yes"},
        {"unknown": None},
        {"g2p": "other"},
        {"lexicon": ["a"]},
        {"lexicon": {"a": "b"}},
        {"lexicon": {"": "가"}},
        {"spacing": "full", "models": None},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(InputError):
        Normalizer(**options)


def test_text_must_be_a_string(reader):
    with pytest.raises(TypeError, match="bytes"):
        reader.normalize(b"3")
    with pytest.raises(TypeError, match="several"):
        reader.normalize_many("3개")


@pytest.fixture
def own(tmp_path):
    return shutil.copytree(MODELS / "numerals", tmp_path / "numerals")


def test_a_models_folder_needs_only_the_stages_it_changes(own):
    assert Normalizer(models=own.parent).normalize(BUS) == normalize(BUS)


def test_damaged_models_are_refused_at_once(own):
    weights = bytearray((own / "model.onnx").read_bytes())
    weights[len(weights) // 2] ^= 1
    (own / "model.onnx").write_bytes(weights)
    with pytest.raises(ModelError, match="damaged"):
        Normalizer(models=own.parent)
    (own / "model.onnx").unlink()
    with pytest.raises(ModelError, match="cannot read"):
        Normalizer(models=own.parent)
    with pytest.raises(ModelError, match="no models folder"):
        Normalizer(models=own / "nowhere")


def test_a_model_from_a_newer_release_is_named(own):
    config = json.loads((own / "config.json").read_bytes())
    (own / "config.json").write_text(json.dumps(config | {"format": 99}))
    with pytest.raises(ModelError, match="format 99"):
        Normalizer(models=own.parent)


def test_load_leaves_nothing_to_load(own, monkeypatch):
    reader = Normalizer(models=own.parent).load()
    monkeypatch.setattr(ModelFolder, "read", None)
    assert reader.analyze("Blorfx는 3대, 2대 1로 오늘은날씨가좋아서공원에갔다").spans


def test_reading_needs_no_training_library():
    code = (
        f"import sys, normalizer; normalizer.pronounce({BUS!r}); print({{'torch', 'transformers'}} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def test_terminal_colours_are_silent(reader):
    assert reader.normalize("\x1b[1;32m사과 3\x1b[0m개") == "사과 세 개"
