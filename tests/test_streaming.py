import asyncio
import gc
import threading
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from test_properties import PIECES

from normalizer import InputError, Normalizer
from normalizer.segments import LONG, LONGEST

WORDS = [
    *[
        "오늘은 비가 많이 내리고, ",
        "사과, ",
        "배, ",
        "감을 샀다. ",
        "날씨가좋아서산책을했고, ",
        "정말요? ",
        "네! ",
        "그리고 ",
    ],
    *[
        "3번 버스를 ",
        "3번 탔다. ",
        "36.5도",
        "**내일** ",
        "*꼭, 정말* ",
        "2024. 3. 5. ",
        "합계는 1,200. ",
        "1. ",
        "Mr. Kim ",
    ],
    *[
        "[안내다. 여기](https://a.kr/b) ",
        "(참고다. 끝) ",
        "5,000원을 내야 하는 사람이 많았지만, ",
        "\r\n",
        "학 교 에 갔 다 ",
    ],
]
TEXTS = st.lists(st.sampled_from(WORDS) | st.sampled_from(WORDS) | st.sampled_from(PIECES), max_size=14).map("".join)
LONG_TEXTS = st.builds(lambda text, times: text * times, TEXTS, st.integers(1, 60)).map(lambda text: text[:2500])
STYLED = Normalizer(lexicon={"좋다. 그래": "조타 그래", "사과, 배": "과일"}, style={"brackets": "skip"})


def chunked(text, sizes):
    at = 0
    while at < len(text):
        for size in sizes:
            yield text[at : at + size]
            at += size


SIZES = st.lists(st.integers(0, 9), min_size=1, max_size=8).filter(any)


def released(reader, text):
    """Each piece, and how many characters had been taken when it came."""
    taken = []
    return [(piece, len(taken)) for piece in reader.stream(taken.append(char) or char for char in text)]


@given(TEXTS, SIZES, st.booleans())
def test_the_pieces_say_what_the_whole_says(reader, text, sizes, styled):
    reader = STYLED if styled else reader
    pieces = list(reader.stream(chunked(text, sizes)))
    assert "".join(pieces) == reader.normalize(text)
    assert all(pieces)


@given(LONG_TEXTS, st.integers(7, 400), st.sampled_from(["", " ", ".,!?\r\n"]))
def test_so_do_the_pieces_of_long_text(rules, text, size, removed):
    text = text.translate(dict.fromkeys(map(ord, removed)))
    assert "".join(rules.stream(chunked(text, [size]))) == rules.normalize(text)


@pytest.mark.parametrize(
    ("chunks", "spoken"),
    [
        (["체온은 36.", "5도"], "체온은 삼십육 점 오 도"),
        (["**내", "일** 봐요"], "내일 봐요"),
        (["3", "번 버스"], "삼 번 버스"),
        (["기한은 2024. ", "3. ", "5. ", "까지"], "기한은 이천이십사 년 삼 월 오 일 까지"),
    ],
)
def test_a_chunk_may_end_anywhere(reader, chunks, spoken):
    assert "".join(reader.stream(chunks)).replace(" ", "") == spoken.replace(" ", "")


@pytest.mark.parametrize(
    ("first", "delay"),
    [
        ("안녕하세요.", 1),
        ("합계는 1,200.", 1),
        ("비율은 30%.", 1),
        ("정답은 3!", 1),
        ("정답은 3.", 2),
        ("체온은 36.5.", 1),
    ],
)
def test_a_sentence_is_released_as_the_next_begins(reader, first, delay):
    assert released(reader, first + " 다음 문장입니다.")[0] == (reader.normalize(first), len(first) + delay)


def test_a_clause_is_released_before_its_sentence_ends(reader):
    clause = "오전에는 전국에 비가 내리겠고,"
    assert released(reader, clause + " 오후에는 차차 맑아지면서 기온이 오르겠습니다.")[0] == (clause, len(clause) + 9)


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("좋아요 😊 바로 할게요 👍 잠시만요", ["좋아요", " 바로 할게요", " 잠시만요"]),
        ("단자는 USB-C. 충전은 빨라요.[1] 끝", ["단자는 유에스비 씨.", " 충전은 빨라요. 일", " 끝"]),
        ("손흥민(주장. 토트넘)이 왔다", ["손흥민 주장. 토트넘이 왔다"]),
        ("제목\r\n\r\n```\n본문\n", ["제목", "\r\n\r\n\n본문", "\n"]),
    ],
)
def test_where_sentences_end(reader, text, pieces):
    assert list(reader.stream(iter(text))) == pieces


def test_a_settled_number_does_not_hold_its_clause(reader):
    clause = "지금 출발하시면 3시에 도착하고,"
    assert released(reader, clause + " 택시를 타시면 조금 더 빨리 가실 수 있어요.")[0][1] < len(clause) + 12


def test_a_list_stays_together(reader):
    text = "어제 시장에서 잘 익은 사과, 배, 복숭아를 사서 집으로 돌아왔습니다."
    assert list(reader.stream(iter(text))) == [text]


def test_a_number_waits_for_the_rest_of_its_sentence(reader):
    text = "3번은 아침부터 사람이 너무 많아서 늘 붐비는 편이고, 그래서 그 버스는 타지 않아요."
    assert released(reader, text)[0][1] == len(text)


@pytest.mark.parametrize(
    ("unit", "most"),
    [("그리고 또 ", LONG), ("가나다라", LONG), ("사과 3개 ", LONG), ("and so on ", LONG), ("7", LONGEST)],
)
def test_the_buffer_is_bounded(rules, unit, most):
    times = [0, *(taken for _, taken in released(rules, (unit * 3000)[:3000]))]
    assert max(later - earlier for earlier, later in pairwise(times)) <= most + 16


@given(TEXTS, SIZES, st.integers(2, 40))
def test_max_chars_changes_only_the_cuts(reader, text, sizes, limit):
    pieces, document = list(reader.stream(chunked(text, sizes), max_chars=limit)), reader.analyze(text)
    assert "".join(pieces) == document.spoken
    readings = [span.spoken.strip(",") for span in document.spans]
    if all(len(reading) + 8 < limit for reading in readings) and limit > 16:
        assert max(map(len, pieces), default=0) <= limit
    assert all(
        any(reading in piece for piece in pieces) for reading in readings if reading and reading in document.spoken
    )


def test_split_cuts_at_clauses_and_keeps_spans_and_lists_whole(reader):
    text = "비가 그치고 해가 나왔지만, 우리는 시장에서 사과, 배, 감을 샀다. 값은 123,456원이었다."
    assert reader.split(text, max_chars=19) == [
        "비가 그치고 해가 나왔지만,",
        "우리는 시장에서",
        "사과, 배, 감을 샀다.",
        "값은",
        "십이만 삼천사백오십육 원이었다.",
    ]
    assert reader.split("번호 010-1234-5678", max_chars=5) == ["번호", "공일공, 일이삼사, 오육칠팔"]


def test_bad_arguments_are_refused(reader):
    with pytest.raises(InputError, match="max_chars"):
        reader.stream(["가"], max_chars=0)
    with pytest.raises(TypeError, match="bytes"):
        list(reader.stream([b"3"]))
    with pytest.raises(InputError, match="SSML"):
        Normalizer(markup="ssml").stream([])


async def tokens(text, closed=None):
    try:
        for chunk in chunked(text, [2]):
            yield chunk
        if closed is not None:
            await asyncio.Event().wait()
    finally:
        if closed is not None:
            closed.append(True)


def test_astream_reads_off_the_event_loop(reader, monkeypatch):
    text, threads, read = "3번 버스를 3번 탔다. 체온은 36.5도.", set(), type(reader.pipeline).read
    expected = list(reader.stream(chunked(text, [2])))
    monkeypatch.setattr(type(reader.pipeline), "read", lambda *args: threads.add(threading.get_ident()) or read(*args))

    async def collect():
        return [piece async for piece in reader.astream(tokens(text))]

    assert asyncio.run(collect()) == expected
    assert threads and threading.get_ident() not in threads


def test_a_cancelled_stream_leaves_nothing_behind(reader):
    async def interrupt():
        closed, heard = [], asyncio.Queue()

        async def speak():
            async for piece in reader.astream(tokens("첫 문장입니다. 남은 3", closed)):
                heard.put_nowait(piece)

        task = asyncio.create_task(speak())
        assert await heard.get() == "첫 문장입니다."
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
        gc.collect()
        assert closed and heard.empty() and len(asyncio.all_tasks()) == 1
        return [piece async for piece in reader.astream(tokens("번 버스"))]

    assert asyncio.run(interrupt()) == ["번 버스"]
