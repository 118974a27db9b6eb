"""Each stage trained on a few sentences, interrupted, resumed, exported and loaded."""

import argparse
import logging
from pathlib import Path
from types import ModuleType

import pytest

from normalizer.document import Entity
from normalizer.entities import Recognizer
from normalizer.entities import train as entities
from normalizer.errors import InputError
from normalizer.model_folder import ModelFolder
from normalizer.morphemes import Tagger
from normalizer.morphemes import train as morphemes
from normalizer.spacing import Spacer
from normalizer.spacing import train as spacing

torch = pytest.importorskip("torch")
pytest.importorskip("kiwipiepy")

TEXT = "민수가 노래를 불렀다\n우리는 집에 갔다\n"
GOLD = "1\t노래를\t노래 를\tNNG+JKO\t2\tNP\n2\t불렀다\t부르 었 다\tVV+EP+EF\t0\tVP\n"
NAMES = "민\tB-PS\n수\tI-PS\n" + "".join(f"{char}\tO\n" for char in "가 노래를 불렀다")


def train(stage: ModuleType, folder: Path, *arguments: object) -> None:
    parser = argparse.ArgumentParser()
    stage.add_arguments(parser)
    torch.set_num_threads(1)
    stage.run(parser.parse_args([*map(str, arguments), "--out", str(folder), "--work", str(folder / "work")]))


@pytest.fixture(scope="module")
def folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Holds the data and a tagger, which the other two stages build on."""
    path = tmp_path_factory.mktemp("stages")
    for name, content in (("text.txt", TEXT), ("gold.tsv", GOLD), ("names.tsv", NAMES), ("empty.txt", "")):
        (path / name).write_text(content, "utf-8")
    train(morphemes, path, "--text", path / "text.txt", "--gold", path / "gold.tsv", "--steps", 40, "--tune-steps", 10)
    return path


@pytest.fixture(scope="module")
def tagger(folder: Path) -> Tagger:
    return Tagger(ModelFolder(folder / "morphemes"))


def test_tagger_learns_its_sentences(tagger: Tagger) -> None:
    assert [found.form for found in tagger.morphemes("노래를 불렀다")] == ["노래", "를", "부르", "었", "다"]


def test_recognizer_learns_its_sentence(folder: Path, tagger: Tagger) -> None:
    train(entities, folder, "--gold", folder / "names.tsv", "--steps", 40, "--anchors", 2)
    text = "민수가 노래를 불렀다"
    assert Recognizer(ModelFolder(folder / "entities")).entities(text, tagger.morphemes(text)) == [Entity(0, 2, "PS")]


@pytest.mark.parametrize("towers", ["both", "morpheme"])
def test_spacer_resumes_and_learns_its_sentences(
    folder: Path, tagger: Tagger, towers: str, monkeypatch: pytest.MonkeyPatch, caplog: pytest.LogCaptureFixture
) -> None:
    from normalizer.training import loop

    def interrupt(*_: object) -> None:
        raise KeyboardInterrupt

    arguments = ("--text", folder / "text.txt", "--steps", 40, "--towers", towers)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop, "SAVE_SECONDS", -1)
        patch.setattr(loop.log, "info", interrupt)  # the line that follows the first save
        train(spacing, folder, *arguments)
    with caplog.at_level(logging.INFO):
        train(spacing, folder, *arguments)
    assert "resuming after step 1" in caplog.text
    assert Spacer(ModelFolder(folder / "spacing"), tagger).respace("우리는집에갔다", True, ()) == "우리는 집에 갔다"


@pytest.mark.parametrize(("name", "message"), [("empty.txt", "holds no sentences"), ("absent.txt", "cannot read")])
def test_unusable_text_is_refused(folder: Path, name: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        train(spacing, folder, "--text", folder / name)
    with pytest.raises(InputError, match=message):
        train(morphemes, folder, "--text", folder / name, "--gold", folder / "gold.tsv")
