"""Finds the words that are said as they are spelled, however they are taken apart. They need no analysis."""

from functools import cache, lru_cache

from normalizer.hangul import final_of, initial_of
from normalizer.pronunciation import analysis, compounds
from normalizer.pronunciation.consonants import NASAL_FINALS, PAUSE, PLAIN, SEVEN_FINALS, TENSE, Joint
from normalizer.pronunciation.dictionary import STEM, Dictionary, tail_column

_STOPS = ("ㄱ", "ㅂ", "ㅆ")  # whatever follows is tense
_TELLING_FINALS = frozenset(SEVEN_FINALS) - {"ㅆ"} | {"ㄷ"}  # how they sound depends on what kind of morpheme follows


@lru_cache(maxsize=1 << 14)
def evident_joints(word: str, dictionary: Dictionary) -> tuple[Joint, ...]:
    """The joints of a word, if no analysis can change the rules that fire in it. Otherwise there are none."""
    tensing = _tensing(dictionary)
    for at in range(1, len(word)):
        left, right = word[at - 1], word[at]
        final, initial = final_of(left), initial_of(right)
        if final in _TELLING_FINALS:
            return ()
        if initial in TENSE:
            if final in _STOPS:
                continue
            tails = tensing.tails[tail_column(left)]
            if final == "ㄹ" or right in tails or word[at : at + 2] in tails:
                return ()
            if left + right in tensing.pairs or left + initial in tensing.pairs:
                return ()
        elif initial == "ㅇ" and final:
            if compounds.may_take_n(word[at:]) or not (final == "ㅇ" or _opens_a_suffix(word, at)):
                return ()
        elif initial == "ㄹ" and final == "ㄴ":
            return ()
    return (*[PLAIN] * (len(word) - 1), PAUSE)


def _opens_a_suffix(word: str, at: int) -> bool:
    return analysis.are_particles(word, at) or compounds.opens_an_ending(word[at - 1], word[at])


class _Tensing:
    """Every place where the tables can make a consonant tense.

    `pairs` holds two syllables, or a syllable and an initial where a verb's forms change the rest. `tails` holds the
    first two syllables of the tails that are tense, for each of their columns.
    """

    def __init__(self, dictionary: Dictionary) -> None:
        nasals = [last for last in dictionary.stem_closers() if final_of(last) in NASAL_FINALS]
        self.pairs = {last + initial for last in nasals for initial in TENSE}
        for key, at in dictionary.tense_places():
            last_of_stem = key[at + 1 :] == STEM
            self.pairs.add(key[at - 1] + (initial_of(key[at]) if last_of_stem else key[at]))
        tails = dictionary.tails.items()
        self.tails = [{tail[:2] for tail, said in tails if said[column] != tail} for column in range(3)]


_tensing = cache(_Tensing)
