"""`normalizer.hangul`, remembered: this stage takes every syllable apart several times."""

from functools import cache

from normalizer import hangul

split = cache(hangul.split)
join = cache(hangul.join)


@cache
def initial_of(syllable: str) -> str:
    return split(syllable)[0]


@cache
def final_of(syllable: str) -> str:
    return split(syllable)[2]
