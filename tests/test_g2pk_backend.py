"""The real g2pk as a back end, and what is said when it cannot load."""

import sys
from collections.abc import Iterator
from pathlib import Path

import pytest

from normalizer import InputError, Normalizer
from normalizer.pronunciation import g2pk_backend


@pytest.fixture(autouse=True)
def _unloaded() -> Iterator[None]:
    g2pk_backend.cache_clear()
    yield
    g2pk_backend.cache_clear()


def test_without_the_extra_the_error_names_it(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, "g2pk", None)
    with pytest.raises(InputError, match=r"pip install '\.\[g2pk\]'"):
        g2pk_backend()


def test_without_the_dictionary_nothing_is_downloaded(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    pytest.importorskip("mecab")
    nltk = pytest.importorskip("nltk")
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    monkeypatch.setattr(nltk, "download", pytest.fail)
    with pytest.raises(InputError, match=r"nltk\.downloader cmudict"):
        g2pk_backend()


def test_the_real_g2pk_keeps_its_habits() -> None:
    pytest.importorskip("mecab")
    try:  # importing g2pk to see whether it is there would download this
        pytest.importorskip("nltk").data.find("corpora/cmudict.zip")
    except LookupError:
        pytest.skip("g2pk's CMU dictionary is not installed")
    assert g2pk_backend()("국물이 맛없다.") == "궁무리 마섭따."
    assert Normalizer(g2p="g2pk", models=None).pronounce("5km라 맛없다.") == "오 킬로미터라 마섭따."
