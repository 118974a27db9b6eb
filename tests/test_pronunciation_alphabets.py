"""Jamo and IPA, and the symbol lists."""

from typing import get_args

import pytest

from normalizer import InputError, hangul
from normalizer.pronunciation import Alphabet, phonemes, symbols


def test_conjoining_jamo_keep_their_place() -> None:
    assert phonemes("강 아!", "jamo") == [
        ("\u1100", 0),
        ("\u1161", 0),
        ("\u11bc", 0),
        (" ", 1),
        ("\u110b", 2),
        ("\u1161", 2),
        ("!", 3),
    ]


def test_compatibility_jamo() -> None:
    assert phonemes("꽉 차", "compatibility") == [("ㄲ", 0), ("ㅘ", 0), ("ㄱ", 0), (" ", 1), ("ㅊ", 2), ("ㅏ", 2)]


@pytest.mark.parametrize(
    ("pronounced", "ipa"),
    [
        ("가구", "k a ɡ u"),
        ("국빱", "k u k̚ p͈ a p̚"),
        ("실라", "ɕ i l l a"),
        ("나라", "n a ɾ a"),
        ("전화", "tɕ ʌ n ɦ w a"),
        ("의자", "ɰ i dʑ a"),
        ("양파", "j a ŋ pʰ a"),
    ],
)
def test_ipa(pronounced: str, ipa: str) -> None:
    assert " ".join(symbol for symbol, _ in phonemes(pronounced, "ipa")) == ipa


def test_ipa_voices_only_inside_a_word_and_doubles_l_across_a_space() -> None:
    assert "".join(symbol for symbol, _ in phonemes("할 릴 다", "ipa")) == "hal lil ta"


@pytest.mark.parametrize(("alphabet", "size"), [("jamo", 6 + 67), ("compatibility", 6 + 51), ("ipa", 47)])
def test_the_symbol_list_is_exactly_what_can_occur(alphabet: Alphabet, size: int) -> None:
    onsets = (hangul.join(initial, vowel) for initial in hangul.INITIALS for vowel in hangul.VOWELS)
    finals = (hangul.join("ㅇ", "ㅏ", final) for final in hangul.FINALS)
    text = " ".join(syllable * 2 for syllable in (*onsets, *finals)) + ".,?!…"
    assert {symbol for symbol, _ in phonemes(text, alphabet)} == set(symbols(alphabet))
    assert len(symbols(alphabet)) == size


@pytest.mark.parametrize("alphabet", get_args(Alphabet))
def test_unread_letters_pass_through(alphabet: Alphabet) -> None:
    assert phonemes("あ\n", alphabet) == [("あ", 0), ("\n", 1)]


def test_an_unknown_alphabet_is_refused() -> None:
    with pytest.raises(InputError, match="jamo, compatibility, ipa"):
        symbols("romaja")  # type: ignore[arg-type]
