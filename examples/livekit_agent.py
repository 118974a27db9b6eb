"""A Korean voice agent on LiveKit Agents: the voice gets the spoken form, and the transcript keeps the written one.

Set STT_MODEL, LLM_MODEL and TTS_MODEL to LiveKit model names, then: python examples/livekit_agent.py console
"""

import os
from collections.abc import AsyncIterable, AsyncIterator
from contextlib import aclosing
from typing import Any

from livekit import rtc
from livekit.agents import Agent, AgentServer, AgentSession, JobContext, JobProcess, ModelSettings, cli

from normalizer import Normalizer


def prewarm(process: JobProcess) -> None:
    """Runs in each job process before it is given a call, so that the first turn waits for no model."""
    process.userdata["reader"] = Normalizer().load()


def korean_session(reader: Normalizer, **options: Any) -> AgentSession[None]:
    # This list replaces the default, ["filter_markdown", "filter_emoji"]. The reader takes Markdown and emoji itself.
    return AgentSession(tts_text_transforms=[reader.astream], **options)


class KoreanAgent(Agent):
    """Speaks each piece at once. LiveKit's own sentence tokenizer would hold it until the next one is complete."""

    async def tts_node(self, text: AsyncIterable[str], model_settings: ModelSettings) -> AsyncIterator[rtc.AudioFrame]:
        async for piece in text:
            if piece.strip():
                async with aclosing(Agent.default.tts_node(self, alone(piece), model_settings)) as frames:
                    async for frame in frames:
                        yield frame


async def alone(piece: str) -> AsyncIterator[str]:
    yield piece


server = AgentServer(setup_fnc=prewarm)


@server.rtc_session()
async def call(context: JobContext) -> None:
    reader = context.proc.userdata["reader"]
    session = korean_session(
        reader, stt=os.environ["STT_MODEL"], llm=os.environ["LLM_MODEL"], tts=os.environ["TTS_MODEL"]
    )
    await session.start(KoreanAgent(instructions="한국어로 짧게 답하세요."), room=context.room)
    await session.generate_reply(instructions="먼저 인사하세요.")


if __name__ == "__main__":
    cli.run_app(server)
