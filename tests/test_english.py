"""Latin-letter words: the tables, the rules, the shipped network and its training."""

import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from normalizer.english import Transliterator, names, read_word, sources, spell
from normalizer.english.alignment import Aligner
from normalizer.english.examples import Example
from normalizer.english.loanwords import established
from normalizer.english.phonetic import transcribe
from normalizer.english.sounds import to_hangul, to_sounds
from normalizer.errors import InputError
from normalizer.model_folder import ModelFolder
from normalizer.tables import MODELS, mapping, rows

HANGUL = re.compile("[가-힣]+(?: [가-힣]+)*")


def cases(text: str) -> list[list[str]]:
    return [case.strip().split("=") for case in text.split(",")]


def marked(word: str) -> str:
    return f"<{word}>"


@pytest.fixture(scope="module")
def guess() -> Transliterator:
    return Transliterator(ModelFolder(MODELS / "english"))


def test_spell() -> None:
    assert spell("CRVWZH") == "씨알브이더블유제트에이치"
    assert spell("kbs") == "케이비에스"


@pytest.mark.parametrize(
    ("word", "reading"),
    cases(
        # listed words, in any case
        "Google=구글, GOOGLE=구글, iPhone=아이폰, SALE=세일, YOU=유, I=아이, don't=돈트, DON'T=돈트, glycerin=글리세린,"
        # acronyms
        "NASA=나사, kospi=코스피, KBS=케이비에스, WHO=더블유에이치오, who=후, IT=아이티, It=잇, US=유에스, us=어스,"
        "LED=엘이디, OECD=오이씨디, MSCI=엠에스씨아이, tv=티브이, ost=오에스티, www=더블유더블유더블유, api=에이피아이,"
        "APIs=에이피아이스, IDs=아이디스, CARS=카스,"
        # inflections and contractions
        "cats=캣츠, cards=카즈, boxes=박시스, cities=시티즈, matches=매치즈, saved=세이브드, blocked=블록트,"
        "connected=커넥티드, cutting=커팅, logging=로깅, sharing=셰어링, rolling=롤링, crying=크라잉, washer=와셔,"
        "happier=해피어, softly=소프틀리, kindness=카인드니스, Google's=구글스, who'd=후드, it'll=이틀,"
        # compounds and CamelCase
        "samsungcard=삼성카드, mypage=마이페이지, sktelecom=에스케이텔레콤, honggildong=홍길동, mRNA=엠알엔에이,"
        "getElementById=겟 엘리먼트 바이 아이디, XMLParser=엑스엠엘 파서, innerHTML=이너 에이치티엠엘"
    ),
)
def test_tables_and_rules_need_no_guess(word: str, reading: str) -> None:
    assert read_word(word, marked) == read_word(word, None) == reading


@pytest.mark.parametrize(
    ("word", "reading"),
    cases("Zorvania=<zorvania>, ZORVANIA=<zorvania>, KOGA=<koga>, myZorvania=마이 <zorvania>, O'Zorva=<ozorva>"),
)
def test_unknown_words_are_guessed_in_lower_case(word: str, reading: str) -> None:
    assert read_word(word, marked) == reading


def test_unknown_words_are_spelled_without_a_guess() -> None:
    assert read_word("Zorva", None) == "제트오알브이에이"


@settings(deadline=None, max_examples=50)
@given(st.from_regex(r"[A-Za-z]+('[A-Za-z]+)*", fullmatch=True))
def test_any_word_is_read_in_hangul(guess: Transliterator, word: str) -> None:
    assert HANGUL.fullmatch(read_word(word, guess))
    assert HANGUL.fullmatch(read_word(word, None))


@pytest.mark.parametrize("unit", ["a", "A", "aB", "ABs", "love", "a'b", "it's"])
def test_long_words_are_read(unit: str) -> None:
    assert HANGUL.fullmatch(read_word(unit * 20_000, None))


def test_names_hold_only_entries_with_marks() -> None:
    assert names()["Wi-Fi"] == "와이파이"
    assert names()["2NE1"] == "투애니원"
    assert not {"google", "don't", "NASA", "A4", "3D"} & names().keys()


@pytest.mark.parametrize("table", ["letters", "acronyms", "english", "loanwords"])
def test_tables_are_well_formed(table: str) -> None:
    assert [row for row in rows(table) if len(row) != 2 or not HANGUL.fullmatch(row[1])] == []
    assert [key for key, count in Counter(row[0] for row in rows(table)).items() if count > 1] == []


def test_held_out_words_are_not_in_the_derived_table() -> None:
    assert not any(map(sources.is_held_out, mapping("loanwords")))


@pytest.mark.parametrize(("word", "reading"), cases("blinter=블린터, rosuvastatin=로수바스타틴, nakamoto=나카모토"))
def test_network_reads_unlisted_words(guess: Transliterator, word: str, reading: str) -> None:
    assert guess(word) == reading


def test_network_takes_any_length(guess: Transliterator) -> None:
    assert guess("") == ""
    assert HANGUL.fullmatch(guess("h"))
    assert HANGUL.fullmatch(guess("banana" * 500))


def test_sounds_always_make_syllables() -> None:
    assert to_hangul(to_sounds("아이스크림")) == "아이스크림"
    assert to_hangul(to_sounds("스")[0] + to_sounds("탑") + to_sounds("안")[-1]) == "스탑"


@pytest.mark.parametrize(
    ("word", "phones", "reading"),
    [
        ("gap", "G AE1 P", "갭"),
        ("film", "F IH1 L M", "필름"),
        ("slide", "S L AY1 D", "슬라이드"),
        ("flash", "F L AE1 SH", "플래시"),
        ("shopping", "SH AA1 P IH0 NG", "쇼핑"),
        ("quarter", "K W AO1 R T ER0", "쿼터"),
        ("table", "T EY1 B AH0 L", "테이블"),
        ("hair", "HH EH1 R", "헤어"),
    ],
)
def test_official_rules(word: str, phones: str, reading: str) -> None:
    assert transcribe(word, phones.split()) == reading


def test_aligner_splits_sounds_by_letter_and_rejects_translations() -> None:
    align = Aligner(list({"nama": "나마", "mana": "마나", "mini": "미니", "ami": "아미", "nima": "니마"}.items()))
    assert align("mani", "마니") == tuple(to_sounds("마니"))
    assert align("mani", "항공") is None


def test_missing_word_lists_are_named(tmp_path: Path) -> None:
    with pytest.raises(InputError, match="loanwords_nikl_dictionary"):
        established(tmp_path)


def test_training_writes_a_model_that_reads_its_examples(tmp_path: Path) -> None:
    pytest.importorskip("torch")
    from normalizer.english.train import train

    words = {"nami": "나미", "kona": "코나", "miko": "미코"}
    examples = [Example(word, tuple(to_sounds(hangul))) for word, hangul in words.items()] * 8
    train(examples, tmp_path / "english", tmp_path / "english.pt", steps=25)
    trained = Transliterator(ModelFolder(tmp_path / "english"))
    assert {word: trained(word) for word in words} == words
