"""`G2p`: g2pk's call on top of this package's normalization and pronunciation."""

from typing import Any

from normalizer import hangul
from normalizer.api import Normalizer
from normalizer.errors import InputError
from normalizer.pronunciation import Pronounced, phonemes

_GROUPED_VOWELS = {"ㅐ": "ㅔ", "ㅒ": "ㅖ", "ㅙ": "ㅚ", "ㅞ": "ㅚ"}


class G2p:
    """Stands in for `g2pk.G2p`. It can be pickled, so it can go to the workers of a data loader.

    Args:
        link: whether sounds carry across spaces, as in g2pk. Turn it off for a voice trained on g2pk2.
        options: passed to `Normalizer`, such as `lexicon` or `models`.
    """

    def __init__(self, *, link: bool = True, **options: Any) -> None:
        if "g2p" in options:
            raise InputError("G2p has no g2p option: for the real g2pk, call Normalizer(g2p='g2pk').pronounce")
        self._normalizer = Normalizer(link=link, **options)

    def __call__(
        self,
        text: str,
        descriptive: bool = False,
        verbose: bool = False,
        group_vowels: bool = False,
        to_syl: bool = True,
    ) -> str:
        """`text` spelled as it sounds.

        Args:
            descriptive: take the everyday vowels that the standard permits: 시계 [시게], 우리의 [우리에].
            verbose: print each rule that fires.
            group_vowels: merge the vowels that most speakers no longer tell apart, such as ㅐ and ㅔ.
            to_syl: return syllables. Otherwise, conjoining jamo.
        """
        sentences = []
        for utterance in self._normalizer.passage(text).utterances():
            pronounced = self._normalizer.pipeline.pronounce(utterance.line, utterance.spoken, descriptive)
            if verbose:
                _explain(utterance.spoken.text, pronounced)
            sentences.append(utterance.joined(pronounced.text))
        said = "".join(sentences)
        if group_vowels:
            said = "".join(map(_with_grouped_vowel, said))
        return said if to_syl else "".join(symbol for symbol, _ in phonemes(said, "jamo"))


def _explain(spoken: str, pronounced: Pronounced) -> None:
    for change in pronounced.changes:
        place = slice(change.start, change.end)
        print(f"{spoken[place]} -> {pronounced.text[place]}\t{change.rule} (표준 발음법 {change.article})")


def _with_grouped_vowel(char: str) -> str:
    if not hangul.is_syllable(char):
        return char
    initial, vowel, final = hangul.split(char)
    return hangul.join(initial, _GROUPED_VOWELS.get(vowel, vowel), final)
