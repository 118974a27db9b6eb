"""Which words reach the tagger, and that the words which skip the analysis sound the same without it."""

from collections.abc import Sequence

import pytest

from normalizer import G2p, Morpheme, Normalizer
from normalizer.pronunciation import phonemes, phrases, pronounce_speech
from normalizer.speech import Speech, Spelled, tag_together
from normalizer.tables import rows


def shown(text: str, *spelled: Spelled, link: bool = True, descriptive: bool = False) -> list[list[str]]:
    """The stretches of each call of the tagger."""
    calls = []

    def tag(stretches: Sequence[tuple[int, int]]) -> list[Morpheme]:
        calls.append([text[start:end].strip() for start, end in stretches])
        return []

    pronounce_speech(Speech(text, spelled, tag), link, descriptive)
    return calls


@pytest.mark.parametrize(
    "text",
    [
        "장화만 신고 갔다",
        "끝내 못참고 웃었다",
        "내가 줄게",
        "집에 있을거다",
        "큰 성과 없이",
        "우리가 살 집",
        "점심에 먹을 김밥",
        "길을 알려줄 사람",
        "곧 보여드릴 수 있다",
        "어제 본 영화",
        "커다란 영향",
        "정말 이런일이",
        "배우 김영재",
        "새 김용균법은",
        "병원 의료인력",
        "추모 촛불집회",
        "문을 열어놓고",
        "컬링 로빈",
    ],
)
def test_a_word_whose_sound_needs_morphology_is_tagged(text: str) -> None:
    assert shown(text)


@pytest.mark.parametrize(
    "text", ["오늘은 날씨가 좋습니다.", "밥을 다 먹을 수 있다", "갈등 사건", "새 공포영화", "서울 거리", "신고"]
)
def test_other_words_are_not(text: str) -> None:
    assert not shown(text)


def test_a_spelled_number_and_its_counter_are_not_tagged() -> None:
    assert not shown("일곱 살 동생", Spelled(0, 2, "number", "native"))


def test_a_counter_takes_no_inserted_n_after_it() -> None:
    assert Normalizer(models=None).pronounce("15일 열린 행사") == "시보 이 렬린 행사"


def test_without_linking_the_neighbours_raise_no_doubt() -> None:
    assert not shown("우리가 살 집", link=False)


def test_one_call_shows_two_words_on_each_side() -> None:
    text = "어제 아이가 장화만 신고 학교에 가서, 아주 오래 뛰다가 다시 모자도 감기 때문에 썼다."
    assert shown(text) == [["아이가 장화만 신고 학교에 가서,", "다시 모자도 감기 때문에 썼다."]]


def test_the_particle_ui_is_asked_about_only_for_its_vowel() -> None:
    assert not shown("오늘 회의 주제")
    assert shown("오늘 회의 주제", descriptive=True)


def test_morphemes_return_to_their_places() -> None:
    def tagger(joined: str) -> list[Morpheme]:
        assert joined == "나다 바사"
        return [Morpheme(0, 2, "나다", "NNG"), Morpheme(3, 5, "바사", "NNG")]

    found = tag_together(tagger, "가 나다 라마 바사", [(2, 4), (8, 10)])
    assert [(m.start, m.end) for m in found] == [(2, 4), (8, 10)]


@pytest.mark.parametrize("text", ["눈 감고 열까지 세면 줄 선물이 있다.", "3개를 알려줄 사람이 본 영화"])
def test_every_interface_gives_the_same_sounds(text: str) -> None:
    normalizer = Normalizer()
    said = normalizer.pronounce(text)
    assert normalizer.analyze(text).pronounced == G2p()(text) == said
    assert [each.symbol for each in normalizer.phonemes(text, "jamo")] == [s for s, _ in phonemes(said, "jamo")]


def test_skipping_the_analysis_changes_no_sound(monkeypatch: pytest.MonkeyPatch) -> None:
    keys = [row[0] for row in rows("sound_words")[::7] + rows("sounds") if row[0][0] != "+"]
    speech = Speech(", ".join(key.replace("-", "고") for key in keys))
    skipping = pronounce_speech(speech).text
    monkeypatch.setattr(phrases, "evident_joints", lambda *_: ())
    assert pronounce_speech(speech).text == skipping
