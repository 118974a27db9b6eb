"""The sound rules, through the golden files and on the cases that a golden line cannot state."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from normalizer import Morpheme, Normalizer, hangul
from normalizer.golden import GoldenFile
from normalizer.pronunciation import Change, pronounce_speech
from normalizer.speech import Speech
from normalizer.tables import MODELS

GOLDEN = sorted((Path(__file__).parent / "golden_sounds").glob("*.tsv"))


def say(text: str, *morphemes: tuple[int, int, str, str], link: bool = True, descriptive: bool = False) -> str:
    return pronounce_speech(Speech(text, (), lambda _: [Morpheme(*m) for m in morphemes]), link, descriptive).text


@pytest.mark.parametrize("models", [MODELS, None], ids=["tagger", "rules alone"])
@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: path.stem)
def test_golden_sounds(path: Path, models: Path | None) -> None:
    pronounce = Normalizer(models=models, spacing="off").pronounce
    assert [(case.written, case.expected, said) for case, said in GoldenFile(path).changes(pronounce)] == []


def test_morphemes_tell_homographs_apart() -> None:
    assert say("또 신고", (0, 1, "또", "MAG"), (2, 3, "신", "VV"), (3, 4, "고", "EC")) == "또 신꼬"
    assert say("또 신고", (0, 1, "또", "MAG"), (2, 4, "신고", "NNG")) == "또 신고"
    assert say("살 집", (0, 1, "살", "VV"), (0, 1, "ㄹ", "ETM"), (2, 3, "집", "NNG")) == "살 찝"
    assert say("살 좀", (0, 1, "살", "NNG"), (2, 3, "좀", "MAG")) == "살 좀"


def test_a_dictionary_word_holds_however_the_tagger_splits_it() -> None:
    assert (
        say("저 등불이", (0, 1, "저", "MMD"), (2, 3, "등", "NNG"), (3, 4, "불", "NNG"), (4, 5, "이", "JKS"))
        == "저 등뿌리"
    )
    assert say("저 송별연", (0, 1, "저", "MMD"), (2, 4, "송별", "NNG"), (4, 5, "연", "NNG")) == "저 송벼련"


def test_a_dictionary_word_does_not_swallow_a_particle() -> None:
    assert say("저 문과", (0, 1, "저", "MMD"), (2, 3, "문", "NNG"), (3, 4, "과", "JC")) == "저 문과"
    assert say("저 문과", (0, 1, "저", "MMD"), (2, 4, "문과", "NNG")) == "저 문꽈"


def test_the_dictionary_overrules_a_morpheme_that_does_not_exist() -> None:
    assert say("또 굶다", (0, 1, "또", "MAG"), (2, 3, "굶", "NNG"), (3, 4, "다", "EF")) == "또 굼따"


def test_a_personal_name_is_no_compound() -> None:
    assert say("배우 김영재", (0, 2, "배우", "NNG"), (3, 6, "김영재", "NNP")) == "배우 기명재"


def test_without_linking_each_word_is_said_alone() -> None:
    assert say("밭 아래 옷 입어 할 수") == "바 다래 온 니버 할 쑤"
    assert say("밭 아래 옷 입어 할 수", link=False) == "받 아래 옫 이버 할 수"


def test_descriptive_takes_the_permitted_vowels() -> None:
    assert say("우리의 의사 시계 주의 차례 예의", descriptive=True) == "우리에 의사 시게 주이 차례 예이"


def test_changes_name_the_rule_the_article_and_the_place() -> None:
    assert pronounce_speech(Speech("꽃잎 위, 희망")).changes == (
        Change(0, 2, "n insertion", "29"),
        Change(0, 2, "neutralization", "9"),
        Change(0, 2, "nasalization", "18"),
        Change(1, 4, "neutralization", "9"),
        Change(1, 4, "liaison to a word", "15"),
        Change(6, 7, "ui after consonant", "5"),
    )


@pytest.mark.parametrize(
    ("text", "article"),
    [
        ("갈등", "26"),
        ("등불", "28"),
        ("냇가", "30"),
        ("할 것", "27"),
        ("담다", "24"),
        ("디귿이", "16"),
        ("생산량", "20"),
    ],
)
def test_a_change_cites_the_article_that_explains_it(text: str, article: str) -> None:
    assert pronounce_speech(Speech(text)).changes[0].article == article


LIKELY = "가것게과권길는다덟도들디귿라력맛밟법붙수십안앉없여열옷육은을의이일잎적점좋지칠하할히  ,."


@given(st.text(st.sampled_from(LIKELY) | st.characters(min_codepoint=0xAC00, max_codepoint=0xD7A3) | st.characters()))
def test_any_text_keeps_its_shape_and_has_only_the_seven_finals(text: str) -> None:
    for written, said in zip(text, say(text), strict=True):
        assert hangul.split(said)[2] in "ㄱㄴㄷㄹㅁㅂㅇ" if hangul.is_syllable(written) else said == written


def test_a_long_line_without_spaces() -> None:
    assert say("국물" * 20_000) == "궁물" * 20_000
