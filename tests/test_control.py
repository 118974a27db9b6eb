"""The lexicon, the house style and the way back to the source."""

import pickle
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from test_properties import TEXTS

from normalizer import G2p, InputError, Normalizer, Style
from normalizer.passage import MAX_CHARACTERS

ROWS = 'Written\tReading\tPronunciation\n# 회사 이름\n\nK2\t케이둘\n버스\t\t뻐스\n\t\t\n"A, B"\t에이비\t\n'


@pytest.mark.parametrize(
    "content",
    [
        ROWS.encode(),
        ROWS.encode("utf-8-sig"),
        ROWS.encode("cp949"),
        ROWS.replace("\n", "\r\n").encode("utf-16"),
        unicodedata.normalize("NFD", ROWS).encode(),
        ROWS.partition("\n")[2].encode(),
    ],
)
def test_a_lexicon_file_opens_however_it_was_saved(tmp_path, content):
    (tmp_path / "mine.tsv").write_bytes(content)
    reader = Normalizer(lexicon=tmp_path / "mine.tsv")
    (tmp_path / "mine.tsv").unlink()
    assert pickle.loads(pickle.dumps(reader)).pronounce("K2가 버스를 탄다, A, B") == "케이두리 뻐스를 탄다, 에이비"


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("K2 케이둘", "expected written TAB reading"),
        ("K2\tkay two", "Hangul"),
        ("K2\t케이둘\t케둘", "one syllable for each"),
        ("K1\t케이원", "another way"),
        ("K2\t", "no reading"),
    ],
)
def test_a_bad_row_is_named_by_line(run, tmp_path, row, message):
    (tmp_path / "mine.tsv").write_text(f"K1\t케이하나\n{row}\n", "utf-8")
    status, _, error = run("--lexicon", tmp_path / "mine.tsv", "K1")
    assert status == 2
    assert "mine.tsv:2: " in error
    assert message in error


def test_a_given_pronunciation_wins_and_still_meets_its_neighbours():
    lexicon = {"김밥": ("김밥", "김빱"), "꽃잎": ("꽃잎", "꼰닙"), "국물": ("국물", "국물"), "GL": ("지엘", "찌엘")}
    reader = Normalizer(lexicon=lexicon)
    assert reader.normalize("김밥을 먹고 GL는") == "김밥을 먹고 지엘은"
    assert reader.pronounce("김밥을, 김밥만, 꽃잎이, 꽃잎, 국물, GL는") == "김빠블, 김빰만, 꼰니피, 꼰닙, 국물, 찌에른"
    assert G2p(lexicon=lexicon)("김밥") == "김빱"


def test_the_lexicon_wins_over_sentence_ends_spacing_and_style():
    lexicon = {"Panic! At": "패닉 앳", "학교": "학 교 에 갔 다", "007": "공공칠"}
    reader = Normalizer(lexicon=lexicon, style=Style(zero="영"))
    assert reader.normalize("Panic! At 공연, 학교, 007") == "패닉 앳 공연, 학 교 에 갔 다, 공공칠"


def test_an_emoji_entry_matches_only_that_emoji():
    assert Normalizer(lexicon={"👍": "좋아요"}).normalize("😀 👍") == "좋아요"


@pytest.mark.parametrize(
    ("style", "text", "spoken"),
    [
        ({"zero": "영"}, "공원 010-1200-5678, 10원", "공원 영일영, 일이영영, 오육칠팔, 십 원"),
        ({"percent": "프로"}, "30%를 넘어 2%p, 퍼센트", "삼십 프로를 넘어 이 퍼센트포인트, 퍼센트"),
        ({"brackets": "skip"}, "사과(빨간 것(3개). 달다)을 샀다", "사과를 샀다"),
        ({"brackets": "skip"}, "(3+4)×2, 웃음 :) 끝", Normalizer().normalize("(3+4)×2, 웃음 :) 끝")),
        ({"brackets": "skip"}, "아쉽네요 :( 방법은 가) 환불", "아쉽네요, 방법은 가 환불"),
        ({"brackets": "skip"}, "(02) 123-4567", "공이, 일이삼, 사오육칠"),
    ],
)
def test_the_house_style_sets_the_free_choices(style, text, spoken):
    assert Normalizer(style=style).normalize(text) == spoken


def test_the_command_line_takes_a_style(run):
    assert run("--zero", "영", "--percent", "프로", "--brackets", "skip", "007(주) 5%")[1] == "영영칠 오 프로\n"


@pytest.mark.parametrize("style", [{"zero": "빵"}, {"zeros": "영"}, {"list_pause": -1}, "영"])
def test_a_bad_style_is_refused(style):
    with pytest.raises(InputError):
        Normalizer(style=style)


def test_a_range_of_the_output_maps_back_to_the_source(reader):
    text = "안녕. **내일** 20개를\n사과3개랑우유"
    document = reader.analyze(text)

    def source(words):
        at = document.spoken.index(words)
        return text[slice(*document.source(at, at + len(words)))]

    asked = ["녕", "내일", "스", "스무 개를", "를\n사", "세 개랑 우"]
    assert [source(words) for words in asked] == ["녕", "내일", "20", "20개를", "를\n사", "3개랑우"]
    with pytest.raises(InputError):
        document.source(0, len(document.spoken) + 1)


@given(TEXTS, st.data())
def test_every_range_has_a_source_in_order(reader, text, data):
    document = reader.analyze(text)
    start, end = sorted(data.draw(st.integers(0, len(document.spoken))) for _ in range(2))
    low, high = document.source(start, end)
    assert 0 <= low <= high <= len(text)
    for each in document.alignment:
        assert not each.copied or text[each.start : each.end] == document.spoken[each.spoken_start : each.spoken_end]


def test_a_text_over_the_limit_is_refused(reader):
    with pytest.raises(InputError, match="10,000,000"):
        reader.normalize("가" * (MAX_CHARACTERS + 1))


@pytest.mark.parametrize(
    "content",
    [
        "Reading\tWritten\t발음\n케이둘\tK2\t케이뚤\n",
        "표기\t비고\t독음\tpronunciation\nK2\tchecked\t케이둘\t케이뚤\n",
        "written\treading\nK2\t케이둘\t케이뚤\n",
    ],
)
def test_a_header_says_where_a_lexicon_keeps_its_columns(tmp_path, content):
    (tmp_path / "mine.tsv").write_text(content, "utf-8")
    reader = Normalizer(lexicon=tmp_path / "mine.tsv")
    assert (reader.normalize("K2"), reader.pronounce("K2")) == ("케이둘", "케이뚤")
