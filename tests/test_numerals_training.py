import logging

import pytest

pytest.importorskip("torch")
pytest.importorskip("transformers")

from normalizer import InputError, Normalizer
from normalizer.numerals.harvest import harvest
from normalizer.numerals.labels import read_labelled

# Backwards on purpose: only a model that learned from these lines reads them this way.
MARKED = [f"{{{n}=native}}번 버스가 왔다" for n in range(1, 20)] + [f"약을 {{{n}=sino}}번 먹었다" for n in range(1, 20)]


@pytest.fixture
def train(run, tmp_path):
    (tmp_path / "marked.txt").write_text("\n".join(MARKED), "utf-8")
    common = ["--labels", tmp_path / "marked.txt", "--out", tmp_path / "out", "--work", tmp_path / "work"]
    return lambda *options: run("train", "numerals", *common, "--epochs", 30, "--threads", 1, *options)[0]


def backwards(models):
    return Normalizer(models=models).normalize_many(["3번 버스가 왔다", "약을 3번 먹었다"])


def test_training_from_text_resumes_and_gives_a_model_that_loads(train, tmp_path, caplog):
    (tmp_path / "text.txt").write_text("버스가 왔다\n약을 먹었다\n0 1 2 3 4 5 6 7 8 9 번\n" * 5, "utf-8")
    assert train("--text", tmp_path / "text.txt") == 0
    assert backwards(tmp_path / "out") == ["세 번 버스가 왔다", "약을 삼 번 먹었다"]
    with caplog.at_level(logging.INFO):
        assert train("--text", tmp_path / "text.txt") == 0
    assert "resuming after step" in caplog.text


def test_any_hugging_face_encoder_will_do(train, tmp_path):
    from tokenizers import ByteLevelBPETokenizer
    from transformers import DistilBertConfig, DistilBertModel, PreTrainedTokenizerFast

    pieces = ByteLevelBPETokenizer()
    pieces.train_from_iterator(["버스가 왔다 약을 먹었다 번"] * 5, show_progress=False)
    PreTrainedTokenizerFast(tokenizer_object=pieces._tokenizer).save_pretrained(tmp_path / "encoder")
    config = DistilBertConfig(vocab_size=pieces.get_vocab_size(), dim=32, hidden_dim=32, n_layers=1, n_heads=2)
    DistilBertModel(config).save_pretrained(tmp_path / "encoder")
    assert train("--encoder", tmp_path / "encoder", "--rate", 3e-3, "--without", "morphemes", "entities") == 0
    assert backwards(tmp_path / "out") == ["세 번 버스가 왔다", "약을 삼 번 먹었다"]


def test_tuning_learns_a_domain_and_keeps_the_rest(run, tmp_path):
    marked = [f"{{{n}=native}}번 슈퍼세트 루틴" for n in (2, 3, 5, 8)] + [
        f"오늘 밀키 {{{n}=sino}}장 완료" for n in (2, 4, 6)
    ]
    (tmp_path / "mine.txt").write_text("\n".join(marked), "cp949")
    assert run("train", "numerals", "--labels", tmp_path / "mine.txt", "--out", tmp_path, "--work", tmp_path)[0] == 0
    texts = ["4번 슈퍼세트 루틴", "오늘 밀키 3장 완료", "3번 버스를 3번 탔다.", "사진 3장을 찍었다."]
    spoken = ["네 번 슈퍼세트 루틴", "오늘 밀키 삼 장 완료", "삼 번 버스를 세 번 탔다.", "사진 세 장을 찍었다."]
    assert Normalizer().normalize_many(texts) != spoken
    assert Normalizer(models=tmp_path).normalize_many(texts) == spoken


def test_tuning_overturns_what_the_shortcut_was_certain_of(run, reader, tmp_path):
    text = "역에서 걸어서 12분 정도 걸립니다."
    line = reader.pipeline.read(text)
    assert reader.pipeline.networks.classifier.obvious(text, line.sites[0])
    marked = [f"역에서 걸어서 {{{n}=native}}분 정도 걸립니다." for n in (3, 5, 7, 10)]
    (tmp_path / "mine.txt").write_text("\n".join(marked), "utf-8")
    assert run("train", "numerals", "--labels", tmp_path / "mine.txt", "--out", tmp_path, "--work", tmp_path)[0] == 0
    assert "열두 분" in Normalizer(models=tmp_path).normalize(text)


def test_plain_text_gives_labels(tmp_path):
    (tmp_path / "text.txt").write_text("책 세 권을 샀다\n제2권이 나왔다\n이 분이 오셨다\n", "utf-8")
    found = {sentence.text: set(sentence.labels[0].tags) for sentence in harvest([tmp_path / "text.txt"])}
    assert found == {"책 3권을 샀다": {"native"}, "2권이 나왔다": {"sino"}}


@pytest.mark.parametrize("line", ["{3=nativ}번", "{3native}번", "{3=native번"])
def test_a_bad_mark_is_named_by_line(tmp_path, line):
    (tmp_path / "marked.txt").write_text(f"{{1=sino}}번\n{line}\n", "utf-8")
    with pytest.raises(InputError, match=r"marked\.txt:2"):
        read_labelled([tmp_path / "marked.txt"], [])


def test_conflicting_labels_are_reported_and_the_teacher_yields(tmp_path, caplog):
    lines = ["{3=native}번 봐", "{3=sino}번 봐", "{2=native:0.6|sino:0.4}장", "{2=sino}장", "{1=native:0.9|sino:0.1}대"]
    (tmp_path / "marked.txt").write_text("\n".join(lines), "utf-8")
    disputed, overruled, taught = (sentence.labels[0] for sentence in read_labelled([tmp_path / "marked.txt"], []))
    assert (disputed.tags, overruled.tags, overruled.shares) == ({"native", "sino"}, {"sino"}, ())
    assert taught.shares == (("native", 0.9), ("sino", 0.1))
    assert [record.getMessage().replace(f"{tmp_path}/", "") for record in caplog.records] == [
        "marked.txt:2 conflicts with marked.txt:1 on 3"
    ]


def test_a_classifier_learns_what_the_teacher_was_taught(run, train, tmp_path):
    from transformers import BertConfig, BertModel, BertTokenizerFast

    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "번", "버스가", "왔다", "약을", "먹었다"]
    vocabulary = {word: index for index, word in enumerate(words)}
    BertTokenizerFast(vocab=vocabulary, do_lower_case=False).save_pretrained(tmp_path / "encoder")
    config = BertConfig(vocab_size=10, hidden_size=16, intermediate_size=16, num_hidden_layers=1, num_attention_heads=2)
    BertModel(config).save_pretrained(tmp_path / "encoder")
    text = tmp_path / "text.txt"
    text.write_text("".join(f"{n}번 버스가 왔다.\n약을 {n}번 먹었다.\n" for n in range(1, 20)), "utf-8")
    options = ["--encoder", tmp_path / "encoder", "--layers", 1, "--epochs", 30, "--work", tmp_path, "--threads", 1]
    assert (
        run("train", "teacher", "--labels", tmp_path / "marked.txt", "--text", text, "--out", tmp_path, *options)[0]
        == 0
    )
    varied = read_labelled([tmp_path / "teacher.txt"], [])
    assert len(varied) > len(MARKED) / 2
    assert all(sentence.by_teacher for sentence in varied)
    assert train("--text", text, "--labels", tmp_path / "teacher.tsv") == 0
    assert backwards(tmp_path / "out") == ["세 번 버스가 왔다", "약을 삼 번 먹었다"]
