"""Korean for a Pipecat voice: the voice gets the spoken form, and the LLM's context keeps the written one.

    korean = KoreanFilter(Normalizer())
    await korean.warm_up()
    tts = YourTTSService(text_transforms=[("*", korean.transform)])  # or text_filters=[korean], which is deprecated
    sentences = LLMTextProcessor(text_aggregator=KoreanSentences())
    pipeline = Pipeline([transport.input(), stt, user, llm, sentences, tts, transport.output(), assistant])

Without `sentences`, Pipecat cuts 2024. 3. 5. into three before the filter sees it.
"""

import asyncio
import re
from collections.abc import AsyncIterator

from pipecat.utils.text.base_text_aggregator import Aggregation, BaseTextAggregator, TextType
from pipecat.utils.text.base_text_filter import BaseTextFilter

from normalizer import Normalizer

SENTENCE_END = re.compile(r"\n|(?:[?!]|(?<![0-9A-Za-z])\.)[^\w\s]*\s")


class KoreanFilter(BaseTextFilter):
    """Reads on a worker thread, so that audio keeps flowing. It holds no text for an interruption to clear."""

    def __init__(self, reader: Normalizer) -> None:
        self._reader = reader

    async def warm_up(self) -> None:
        await asyncio.to_thread(self._reader.load)

    async def filter(self, text: str) -> str:
        return await asyncio.to_thread(self._reader.normalize, text)

    async def transform(self, text: str, text_type: str) -> str:
        """`filter`, in the form that `text_transforms` takes."""
        return await self.filter(text)


class KoreanSentences(BaseTextAggregator):
    """Cuts at line breaks and sentence ends, but never at a dot after a digit or a Latin letter: 3. 5., 1., No. 1."""

    def __init__(self) -> None:
        super().__init__()
        self._waiting = ""

    @property
    def text(self) -> Aggregation:
        return Aggregation(self._waiting.strip(), TextType.SENTENCE)

    async def aggregate(self, text: str) -> AsyncIterator[Aggregation]:
        self._waiting += text
        while end := SENTENCE_END.search(self._waiting):
            sentence, self._waiting = self._waiting[: end.end()].strip(), self._waiting[end.end() :]
            if sentence:
                yield Aggregation(sentence, TextType.SENTENCE)

    async def flush(self) -> Aggregation | None:
        rest = self.text
        await self.reset()
        return rest if rest.text else None

    async def handle_interruption(self) -> None:
        await self.reset()

    async def reset(self) -> None:
        self._waiting = ""
