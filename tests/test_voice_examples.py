"""The voice examples in the real frameworks, with a scripted LLM and a TTS that records what it is asked to say."""

import asyncio
import runpy
import shutil
import subprocess
import sys
import threading
import wave
from pathlib import Path
from types import SimpleNamespace

import pytest

from normalizer import Normalizer, Style

EXAMPLES = Path(__file__).parent.parent / "examples"
REPLY = "**체온**은 36.5도예요 😊. 검진은 2024. 3. 5. 오후 2시입니다.\n- 사과 3개\n- 물 2잔"
SPOKEN = "체온은 삼십육 점 오 도예요. 검진은 이천이십사 년 삼월 오 일 오후 두 시입니다. 사과 세 개 물 두 잔"
# The LLM stalls at the end of this, in the middle of a number, until the first sentence is heard and interrupted.
BEGUN = "주문하신 사과 3개는 내일 오후에 도착할 예정입니다. 요금은 12"
FIRST = "주문하신 사과 세 개는 내일 오후에 도착할 예정입니다."
RATE, SILENCE = 16000, bytes(3200)
needs_espeak = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")


def example(name, package=None):
    if package:
        pytest.importorskip(package)
    return SimpleNamespace(**runpy.run_path(str(EXAMPLES / f"{name}.py")))


def finish(coroutine):
    """The limit only turns a hang into a failure."""
    return asyncio.run(asyncio.wait_for(coroutine, 300))


async def tokens(reply):
    for at in range(0, len(reply), 2):
        yield reply[at : at + 2]
        await asyncio.sleep(0)
    if reply == BEGUN:
        await asyncio.Event().wait()


async def livekit_call(reader, replies):
    """What the TTS is asked to say in each turn, and the assistant's side of the history."""
    from livekit.agents import DEFAULT_API_CONNECT_OPTIONS, llm, tts
    from livekit.agents.voice import io

    turns, speaking = [], asyncio.Event()

    class Reply(llm.LLMStream):
        async def _run(self):
            async for token in tokens(replies[len(turns) - 1]):
                self._event_ch.send_nowait(llm.ChatChunk(id="reply", delta=llm.ChoiceDelta(content=token)))

    class Script(llm.LLM):
        def chat(self, *, chat_ctx, conn_options=DEFAULT_API_CONNECT_OPTIONS, **_):
            return Reply(self, chat_ctx=chat_ctx, tools=[], conn_options=conn_options)

    class Speech(tts.ChunkedStream):
        async def _run(self, output_emitter):
            output_emitter.initialize(request_id="speech", sample_rate=RATE, num_channels=1, mime_type="audio/pcm")
            output_emitter.push(SILENCE)

    class Voice(tts.TTS):
        def synthesize(self, text, *, conn_options=DEFAULT_API_CONNECT_OPTIONS):
            turns[-1].append(text)
            return Speech(tts=self, input_text=text, conn_options=conn_options)

    class Speaker(io.AudioOutput):
        playing = False

        async def capture_frame(self, frame):
            await super().capture_frame(frame)
            if not self.playing:
                self.playing = True
                self.on_playback_started(created_at=0)
            speaking.set()

        def flush(self):
            super().flush()
            self.stop(interrupted=False)

        def clear_buffer(self):
            self.stop(interrupted=True)

        def stop(self, interrupted):
            if self.playing:
                self.playing = False
                self.on_playback_finished(playback_position=0.1, interrupted=interrupted)

    module = example("livekit_agent")
    session = module.korean_session(
        reader,
        llm=Script(),
        tts=Voice(capabilities=tts.TTSCapabilities(streaming=False), sample_rate=RATE, num_channels=1),
        vad=None,
        turn_handling={"turn_detection": "manual", "interruption": {"mode": "vad"}},  # no hosted detector
    )
    session.output.audio = Speaker(label="speaker", capabilities=io.AudioOutputCapabilities(pause=False))
    await session.start(module.KoreanAgent(instructions=""), record=False)
    for reply in replies:
        turns.append([])
        speech = session.generate_reply(user_input="알려 주세요.")
        if reply == BEGUN:
            await speaking.wait()
            await session.interrupt()
        await speech
        assert speech.interrupted == (reply == BEGUN)
    await session.aclose()
    return turns, [item.text_content for item in session.history.items if getattr(item, "role", "") == "assistant"]


async def pipecat_call(reader, replies, *, sentences=True, as_filter=False):
    """What the TTS is asked to say in each turn, and the text that it passes on for the context."""
    from pipecat.frames import frames
    from pipecat.pipeline.pipeline import Pipeline
    from pipecat.pipeline.worker import PipelineWorker
    from pipecat.processors.aggregators.llm_context import LLMContext
    from pipecat.processors.aggregators.llm_text_processor import LLMTextProcessor
    from pipecat.processors.frame_processor import FrameProcessor
    from pipecat.services.settings import TTSSettings
    from pipecat.services.tts_service import TTSService
    from pipecat.workers.runner import WorkerRunner

    turns, written, arrived = [], [], asyncio.Queue()

    class Script(FrameProcessor):
        async def process_frame(self, frame, direction):
            await super().process_frame(frame, direction)
            if not isinstance(frame, frames.LLMContextFrame):
                await self.push_frame(frame, direction)
                return
            await self.push_frame(frames.LLMFullResponseStartFrame())
            async for token in tokens(replies[len(turns) - 1]):
                await self.push_frame(frames.LLMTextFrame(token))
            await self.push_frame(frames.LLMFullResponseEndFrame())

    class Voice(TTSService):
        async def run_tts(self, text, context_id):
            turns[-1].append(text)
            yield frames.TTSAudioRawFrame(SILENCE, RATE, 1, context_id=context_id)

    class Speaker(FrameProcessor):
        async def process_frame(self, frame, direction):
            await super().process_frame(frame, direction)
            if isinstance(frame, frames.TTSTextFrame):
                written.append(frame.text)
            arrived.put_nowait(frame)
            await self.push_frame(frame, direction)

    async def arrival(kind):
        while not isinstance(await arrived.get(), kind):
            pass

    async def talk():
        await arrival(frames.StartFrame)
        for reply in replies:
            turns.append([])
            await worker.queue_frame(frames.LLMContextFrame(LLMContext()))
            if reply == BEGUN:
                await arrival(frames.TTSAudioRawFrame)
                await worker.queue_frame(frames.InterruptionFrame())
            await arrival(frames.InterruptionFrame if reply == BEGUN else frames.LLMFullResponseEndFrame)
        await worker.queue_frame(frames.EndFrame())

    module = example("pipecat_filter")
    korean = module.KoreanFilter(reader)
    await korean.warm_up()
    hook = {"text_filters": [korean]} if as_filter else {"text_transforms": [("*", korean.transform)]}
    settings = TTSSettings(model=None, voice=None, language="ko")
    voice = Voice(sample_rate=RATE, push_start_frame=True, push_stop_frames=True, settings=settings, **hook)
    cutter = [LLMTextProcessor(text_aggregator=module.KoreanSentences())] if sentences else []
    worker = PipelineWorker(Pipeline([Script(), *cutter, voice, Speaker()]), enable_rtvi=False)
    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    await asyncio.gather(runner.run(), talk())
    return turns, written


def words(pieces):
    return " ".join(" ".join(pieces).split())


def test_livekit_speaks_the_reading_and_keeps_the_writing(reader):
    pytest.importorskip("livekit.agents")
    (said,), history = finish(livekit_call(reader, [REPLY]))
    assert (words(said), len(said), history) == (SPOKEN, 4, [REPLY])


def test_livekit_drops_what_waits_at_an_interruption(reader):
    pytest.importorskip("livekit.agents")
    (cut, after), _ = finish(livekit_call(reader, [BEGUN, "5개 남았어요."]))
    assert cut == [FIRST]
    assert after == ["다섯 개 남았어요."]


def test_livekit_prewarm_leaves_a_reader():
    process = SimpleNamespace(userdata={})
    example("livekit_agent", "livekit.agents").server.setup_fnc(process)
    assert process.userdata["reader"].normalize("3개") == "세 개"


@pytest.mark.filterwarnings("ignore:.*text_filters.* is deprecated")
@pytest.mark.parametrize("as_filter", [False, True])
def test_pipecat_speaks_the_reading_and_keeps_the_writing(reader, as_filter):
    pytest.importorskip("pipecat")
    (said,), written = finish(pipecat_call(reader, [REPLY], as_filter=as_filter))
    assert (words(said), len(said), words(written)) == (SPOKEN, 4, words([REPLY]))


def test_pipecat_alone_keeps_a_decimal_and_cuts_a_date(reader):
    pytest.importorskip("pipecat")
    (said,), written = finish(pipecat_call(reader, [REPLY], sentences=False))
    assert "삼십육 점 오 도" in said[0]
    assert written[1:4] == ["검진은 2024.", "3.", "5."]


def test_pipecat_drops_what_waits_at_an_interruption(reader):
    pytest.importorskip("pipecat")
    (cut, after), _ = finish(pipecat_call(reader, [BEGUN, "5개 남았어요."]))
    assert cut == [FIRST]
    assert after == ["다섯 개 남았어요."]


def test_pipecat_filter_reads_off_the_event_loop():
    spy = SimpleNamespace(normalize=lambda _: threading.get_ident())
    assert finish(example("pipecat_filter", "pipecat").KoreanFilter(spy).filter("")) != threading.get_ident()


@needs_espeak
def test_espeak_writes_speech_of_a_sensible_length(tmp_path):
    path = tmp_path / "out.wav"
    subprocess.run([sys.executable, EXAMPLES / "espeak_wav.py", path], input=REPLY.encode(), check=True)
    with wave.open(str(path)) as audio:
        seconds, samples = audio.getnframes() / audio.getframerate(), audio.readframes(audio.getnframes())
    syllables = sum("가" <= char <= "힣" for char in SPOKEN)
    assert 3 < syllables / seconds < 8
    assert max(memoryview(samples).cast("h")) > 5000


@needs_espeak
@pytest.mark.parametrize(
    ("pause", "text", "count"),
    [("list_pause", "사과, 배, 감을 샀다.", 2), ("clause_pause", "어제는 비가 많이 왔지만, 오늘은 날씨가 맑다.", 1)],
)
def test_espeak_makes_the_pauses(tmp_path, pause, text, count):
    speak = example("espeak_wav").speak
    short, long = (speak(Normalizer(style=Style(**{pause: ms})), text, tmp_path / "out.wav") for ms in (500, 1500))
    assert long - short == pytest.approx(count, rel=0.2)


@needs_espeak
def test_espeak_pauses_between_lines(reader, tmp_path):
    speak = example("espeak_wav").speak
    line, lines = (speak(reader, f"사과 3개{gap}배 2개", tmp_path / "out.wav") for gap in " \n")
    assert lines > line + 0.2


@needs_espeak
def test_espeak_does_not_pass_over_a_file_that_it_cannot_write(reader, tmp_path):
    with pytest.raises(FileNotFoundError):
        example("espeak_wav").speak(reader, "안녕", tmp_path / "missing" / "out.wav")
