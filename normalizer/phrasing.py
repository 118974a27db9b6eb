"""Chooses where to cut a spoken sentence into pieces for a voice."""

from collections.abc import Iterator
from itertools import pairwise

from normalizer.passage import Utterance
from normalizer.pauses import spoken_commas
from normalizer.pipeline import Pipeline

SHORTEST_CLAUSE = 12
"""A shorter clause stays with the next, since a voice stumbles over scraps."""
_CLAUSE, _ENDING, _PHRASE, _ITEM, _WORD, _BOUND, _SYLLABLE, _NEVER = range(8)
_CLINGING = ("VX", "NNB")  # 보고 있다, 할 수
_SCRAP = 5
_PHRASE_ENDS = {"EC": _ENDING, "EF": _ENDING, "JKS": _PHRASE, "JX": _PHRASE, "JKB": _PHRASE, "JKO": _PHRASE}


def cuts(pipeline: Pipeline, utterance: Utterance, start: int, end: int, max_chars: int | None) -> Iterator[int]:
    """Where the pieces of `spoken.text[start:end]` end: at separating commas, and wherever `max_chars` needs."""
    text = utterance.spoken.text
    too_long = max_chars is not None and end - start > max_chars
    may_part = too_long or "," in text[start + SHORTEST_CLAUSE - 1 : end - 1]
    commas = spoken_commas(pipeline, utterance) if may_part else {}
    costs = _costs(pipeline, utterance, commas) if too_long else []
    for stop in [*(at for at, usage in commas.items() if usage == "separation" and start < at < end), end]:
        if stop < end and stop - start < SHORTEST_CLAUSE:
            continue
        while max_chars is not None and stop - start > max_chars and costs:
            if (start := _best(costs, start, start + max_chars, stop)) < stop:
                yield start
        yield (start := stop)


def _best(costs: list[int], start: int, limit: int, stop: int) -> int:
    """The last of the best places up to `limit`. A span that is longer than that by itself stays whole."""
    third = start + (limit - start) // 3
    roomy = range(third + 1, stop - _SCRAP)
    best = min(range(limit, start, -1), key=lambda at: max(costs[at], 0 if at in roomy else _WORD + 0.5))
    return best if costs[best] < _NEVER else next((at for at in range(limit, stop) if costs[at] < _NEVER), stop)


def _costs(pipeline: Pipeline, utterance: Utterance, commas: dict[int, str]) -> list[int]:
    """How bad a cut is before each character."""
    line, spoken, text = utterance.line, utterance.spoken, utterance.spoken.text
    costs = [_WORD if char == " " else _NEVER if char in ".,?!…" else _SYLLABLE for char in text]
    if pipeline.networks:
        line.morphemes = line.morphemes or pipeline.networks.tagger.morphemes(line.text.text)
    for morpheme, following in pairwise(line.morphemes):
        end = spoken.follow(line.text, morpheme.start, morpheme.end)[1]
        if text.startswith(" ", end):
            costs[end] = _BOUND if following.pos in _CLINGING else _PHRASE_ENDS.get(morpheme.pos, _WORD)
    listing = None  # the comma before, if a list is going on
    for at, usage in commas.items():
        if usage == "listing" and listing is not None:
            costs[listing + 1 : at] = [max(cost, _WORD) for cost in costs[listing + 1 : at]]
        listing = at if usage == "listing" else None
        if at < len(text):
            costs[at] = _CLAUSE if listing is None else _ITEM
    for site in line.sites:
        start, end = spoken.follow(line.text, site.start, site.end)
        words = text[start:end]
        start, end = start + len(words) - len(words.lstrip()), start + len(words.rstrip())
        costs[start + 1 : end] = [_NEVER] * len(costs[start + 1 : end])
        if start < end < len(text):
            costs[end] = _BOUND if text[end] not in ".,?!…" else _NEVER
    for at, char in enumerate(text[:-1], 1):  # a piece starts with its space, and never ends in one
        if char == " ":
            costs[at] = _NEVER
    return costs
