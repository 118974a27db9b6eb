import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from test_properties import TEXTS

from normalizer import InputError, Normalizer, Style

SSML = Normalizer(markup="ssml")


def say_as(kind, written, form=None):
    return f'<say-as interpret-as="{kind}"' + (f' format="{form}"' if form else "") + f">{written}</say-as>"


@pytest.mark.parametrize(
    ("markup", "spoken"),
    [
        ("<speak>3번 버스를 3번 탔다.</speak>", "삼 번 버스를 세 번 탔다."),
        ('<?xml version="1.0" encoding="EUC-KR"?>\n<speak xml:lang="ko-KR">\n  사과 3개\n</speak>\n', "사과 세 개"),
        ("R&amp;D <!-- 주석 --><![CDATA[1<2]]>", Normalizer().normalize("R&D 1<2")),
        ('<sub alias="세계 보건 기구">WHO</sub>은 말했다', "세계 보건 기구는 말했다"),
        ('<sub alias="3개">셋</sub>를 샀다', "세 개를 샀다"),
        ('별<sub alias="">★</sub> 다섯', "별 다섯"),
        ('하나<break time="1s"/>둘<break strength="none"/> 셋', "하나, 둘 셋"),
        ("제1<break/>2개", "제일, 두 개"),
        ("<p><s>첫째</s><s>둘째.</s></p><p>셋째.</p>", "첫째. 둘째. 셋째."),
        ('<prosody rate="slow">사과 <emphasis>3</emphasis>개</prosody><mark name="a"/>', "사과 세 개"),
        ('<audio src="a.wav">딩동<desc>종소리</desc></audio> <kakao:effect>문 열어</kakao:effect>', "딩동 문 열어"),
        (say_as("native", "3") + "번 버스", "세 번 버스"),
        (say_as("sino", "3") + "번 탔다", "삼 번 탔다"),
        (say_as("kakao:number", "20", "korean") + "대 남성", "스무 대 남성"),
        (say_as("kakao:number", "3개", "chinese"), "삼 개"),
        (say_as("native", "3") + "를 더해", "셋을 더해"),
        (say_as("cardinal", "119") + "에 전화", "백십구에 전화"),
        (say_as("cardinal", "3") + "번 버스와 " + say_as("cardinal", "3") + "마리", "삼 번 버스와 세 마리"),
        (say_as("cardinal", "-1,234.5"), "마이너스 천이백삼십사 점 오"),
        (say_as("number", "2", "english"), "투"),
        (say_as("ordinal", "1") + " 손님과 " + say_as("ordinal", "21") + "번째", "첫 번째 손님과 스물한 번째"),
        (say_as("digits", "2050") + "를 누르세요", "이공오공을 누르세요"),
        (say_as("telephone", "(02) 123-4567"), "공이, 일이삼, 사오육칠"),
        (say_as("characters", "Nasa1*"), "엔 에이 에스 에이 일 별표"),
        (say_as("date", "10/6/2024", "mdy"), "이천이십사 년 시월 육 일"),
        (say_as("date", "20240605", "yyyymmdd"), "이천이십사 년 유월 오 일"),
        (say_as("date", "1/2") + "일에", "일월 이 일에"),
        (say_as("time", "14:30", "hms12"), "오후 두 시 삼십 분"),
        (say_as("time", "3:05pm"), "오후 세 시 오 분"),
        (say_as("duration", "3:45"), "삼 분 사십오 초"),
        (say_as("fraction", "1+1/2"), "일과 이분의 일"),
        (say_as("unit", "5kg"), "오 킬로그램"),
    ],
)
def test_markup_is_obeyed(markup, spoken):
    assert SSML.normalize(markup) == spoken


@pytest.mark.parametrize(
    ("markup", "message"),
    [
        ("<speak>가나\n다 <sub alias='라'>마</speak>", "line 2, column 21: mismatched tag"),
        ("가 <speak>나", "column 3: <speak> is never closed"),
        ("가 & 나", "column 4: not well-formed"),
        ("가 &nbsp;", "column 3: undefined entity"),
        ("가\ud800", "column 2: not well-formed"),
        ('<!DOCTYPE speak [<!ENTITY a "b">]><speak>&a;</speak>', "DTDs are not allowed"),
        ("가 <sayas>3</sayas>", "column 3: <sayas> is no SSML element"),
        ("<sub>가</sub>", "needs the attribute alias"),
        ("<sub alias='가'><break/></sub>", "holds only text"),
        ('<break time="1"/>', "like 500ms"),
        ('<break strength="loud"/>', "strength is one of"),
        (say_as("cardnal", "3"), "interpret-as is one of"),
        (say_as("date", "13/40", "md"), "'13/40' cannot be read as date md"),
        (say_as("native", "3.5"), "cannot be read as"),
        ("<s>" * 101 + "</s>" * 101, "nested more than 100"),
    ],
)
def test_bad_markup_is_named_with_its_position(markup, message):
    with pytest.raises(InputError, match=re.escape(message)):
        SSML.normalize(markup)


def test_markup_is_opt_in(reader):
    assert "삼" in reader.normalize('<sub alias="넷">3</sub>')


def test_offsets_point_into_the_markup():
    markup = f'<speak>첫째. <sub alias="세계 보건 기구">WHO</sub>와 {say_as("sino", "3")}개, 5kg<break/>끝</speak>'
    document = SSML.analyze(markup)
    found = [(span.written, span.decided_by) for span in document.spans]
    assert found == [("WHO", "lexicon"), ("3", "markup"), ("5kg", "rule")]
    assert [markup[comma.start] for comma in document.commas] == [","]
    at = document.spoken.index("보건")
    assert markup[slice(*document.source(at, at + 2))] == "WHO"


def test_an_alias_for_nothing_has_an_empty_source():
    (span,) = SSML.analyze('<sub alias="3"></sub>개').spans
    assert (span.start, span.written, span.spoken) == (span.end, "", "세")


def test_a_list_gets_short_pauses_and_a_clause_a_longer_one(reader):
    text = "사과, 배, 감을 1,000원에 샀지만, 다 먹지 못했다."
    short, long = '<break time="150ms"/>', '<break time="350ms"/>'
    expected = f"<speak>사과,{short} 배,{short} 감을 천 원에 샀지만,{long} 다 먹지 못했다.</speak>"
    assert reader.ssml(text) == expected
    styled = Normalizer(style=Style(list_pause=0, clause_pause=500))
    assert styled.ssml(text) == expected.replace(short, "").replace("350", "500")


def test_a_line_without_a_full_stop_is_followed_by_a_pause(reader):
    expected = '<speak>준비물\n\n<break time="350ms"/>우산입니다.\n끝</speak>'
    assert reader.ssml("# 준비물\n\n우산입니다.\n끝") == expected


def test_breaks_of_the_input_are_kept():
    markup = '<break time="1s"/>잠깐<break time="2s"/>기다려. <break strength="strong"/>됐다.'
    expected = '<speak><break time="1s"/>잠깐,<break time="2s"/> 기다려. <break strength="strong"/>됐다.</speak>'
    assert SSML.ssml(markup) == expected


@given(TEXTS)
def test_any_text_stays_text(reader, text):
    text = text.replace("\r", "") + '<audio src="a"/> &'
    root = ElementTree.fromstring(reader.ssml(text))
    assert {element.tag for element in root} <= {"break"}
    assert "".join(root.itertext()) == reader.normalize(text)


def test_the_command_line_reads_and_writes_ssml(run):
    assert run("--from", "ssml", "--to", "ssml", say_as("sino", "3") + "개")[:2] == (0, "<speak>삼 개</speak>\n")
    status, output, error = run("--from", "ssml", stdin="하나\n<둘\n".encode())
    assert (status, output) == (2, "하나\n")
    assert "input line 2: SSML line 1, column" in error
