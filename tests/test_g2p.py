"""`G2p` in the ways that g2pk is called."""

import pickle

import pytest

from normalizer import InputError
from normalizer.g2p import G2p


@pytest.fixture(scope="module")
def g2p() -> G2p:
    return G2p()


def test_normalizes_and_pronounces_each_line(g2p: G2p) -> None:
    assert g2p("국이 맛없다.\n500원입니다!") == "구기 마덥따.\n오배 궈님니다!"
    assert g2p("") == ""


def test_descriptive(g2p: G2p) -> None:
    assert g2p("나의 시계") == "나의 시계"
    assert g2p("나의 시계", descriptive=True) == "나에 시게"


def test_group_vowels(g2p: G2p) -> None:
    assert g2p("개, 얘, 왜, 웨, 외", group_vowels=True) == "게, 예, 외, 외, 외"


def test_verbose_prints_the_rules(g2p: G2p, capsys: pytest.CaptureFixture[str]) -> None:
    assert g2p("국물", False, True) == "궁물"
    assert capsys.readouterr().out == "국물 -> 궁물\tnasalization (표준 발음법 18)\n"


def test_as_espnet_calls_it(g2p: G2p) -> None:
    tokens = list(g2p("꽃, 옷이", descriptive=False, group_vowels=False, to_syl=False))
    assert tokens == list("\u1101\u1169\u11ae, \u110b\u1169\u1109\u1175")


def test_as_melotts_calls_it_word_by_word(g2p: G2p) -> None:
    assert [g2p(word) for word in ("닭", "앉고", "부엌", "값", "있", "않", "을", ".")] == [
        *("닥", "안꼬", "부억", "갑", "읻", "안", "을", ".")
    ]


def test_a_pickled_copy_keeps_its_options() -> None:
    g2p = G2p(link=False, lexicon={"QX": "꽃"}, models=None)
    assert pickle.loads(pickle.dumps(g2p))("QX 위") == g2p("QX 위") == "꼳 위"


def test_the_back_end_option_is_refused_and_not_ignored() -> None:
    with pytest.raises(InputError, match="Normalizer"):
        G2p(g2p="g2pk")


def test_pickling_leaves_the_models_behind(g2p: G2p) -> None:
    g2p("신발을 신고")
    pickled = pickle.dumps(g2p)
    assert len(pickled) < 1000
    assert pickle.loads(pickled)("신발을 신고") == "신바를 신꼬"
