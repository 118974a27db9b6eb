import re
import unicodedata

from hypothesis import example, given
from hypothesis import strategies as st

from normalizer import Normalizer

UNSPACED = Normalizer(spacing="off")
DIGITS = {char: value for value, char in enumerate("영일이삼사오육칠팔구")}
PLACES = {"십": 10, "백": 100, "천": 1000}
MYRIADS = {char: 10_000**power for power, char in enumerate("만억조경해자양구간정재극", 1)}
NATIVE = dict(zip(["한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉"], range(1, 10), strict=True)) | dict(
    zip(["열", "스물", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔"], range(10, 100, 10), strict=True), 스무=20
)
PIECES = [
    *"0123456789..,,::--//~~()[]<>+=*#%$&^_|'\"·×°²½①Ⅱ㎏℃ㅋㅠㄱ美金πか😀\u200b\u0301\ufe0f\t\n    ",
    *"번개명시월일원년만억천조제분의째도은는를로여",
    *["00", "12", "2024", "010", "km", "m", "A", "am", "www.", ".com", "@", "**", "(월)", "버스 ", " 탔다", "vs", "x"],
]
ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=40)
TEXTS = st.lists(st.sampled_from(PIECES), max_size=16).map("".join) | ANY_TEXT


def parse_sino(words):
    """Every word but the last ends in its myriad, which tells 구 the myriad from 구 the digit."""
    *groups, last = words
    total = 0
    for word in [*groups, last + " "]:
        group = digit = 0
        for char in word[:-1]:
            group, digit = (group + (digit or 1) * PLACES[char], 0) if char in PLACES else (group, DIGITS[char])
        total += (group + digit or word == "만") * MYRIADS.get(word[-1], 1)
    return total


@given(st.integers(0, 10**52 - 1) | st.integers(0, 10**9), st.booleans())
def test_an_integer_keeps_its_value(rules, number, commas):
    *words, won = rules.normalize(f"{number:,}원" if commas else f"{number}원").split()
    assert won == "원"
    assert parse_sino(words if number % 10_000 or not number else [*words, "영"]) == number


def test_a_native_numeral_keeps_its_value(rules):
    for number in range(1, 100):
        numeral = rules.normalize(f"{number}살").removesuffix(" 살")
        assert sum(NATIVE[part] for part in re.findall("|".join(NATIVE), numeral)) == number


@given(TEXTS)
def test_only_hangul_punctuation_and_unread_letters_come_out(reader, text):
    document = reader.analyze(text)
    assert document.spoken == reader.normalize(text)
    others = re.sub(r"[가-힣 \r\n.,?!…]", "", document.spoken)
    assert all(unicodedata.category(char)[0] in "LM" and not char.isascii() for char in others)
    assert bool(others) == bool(document.unread)


@given(TEXTS)
def test_dropping_unknown_letters_leaves_only_hangul(text):
    assert re.fullmatch(r"[가-힣 \r\n.,?!…]*", Normalizer(unknown="drop").normalize(text))


@given(TEXTS)
@example("2편부터보세요꼭두번보세요.ㅋㅋ")
@example("별생각없이 보다가 끝에서 울었음..40대부터 공감할 내용이네요")
def test_normalizing_twice_changes_nothing(reader, text):
    once = reader.normalize(text)
    assert reader.normalize(once) == once


@given(TEXTS)
def test_offsets_point_into_the_source(reader, text):
    document = reader.analyze(text)
    for item in (*document.spans, *document.unread, *document.morphemes, *document.entities):
        assert 0 <= item.start < item.end <= len(text)
    assert all(text[span.start : span.end] == span.written for span in document.spans)


@given(st.lists(st.sampled_from(["사과", "버스", "갔다", "학교", *PIECES]), max_size=12).map(" ".join))
def test_no_word_is_lost(text):
    spoken = UNSPACED.normalize(text)
    assert all(spoken.count(word) >= text.count(word) for word in ("사과", "버스", "갔다", "학교"))


@given(TEXTS)
def test_respacing_changes_only_spaces(text):
    assert Normalizer(spacing="full").respace(text).replace(" ", "") == text.replace(" ", "")
