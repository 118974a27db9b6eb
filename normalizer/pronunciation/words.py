"""The joints inside one written word, from its morphemes and the dictionary."""

from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from normalizer.hangul import final_of, initial_of
from normalizer.patterns import lazy
from normalizer.pronunciation import analysis, compounds
from normalizer.pronunciation.analysis import Piece, Pieces
from normalizer.pronunciation.consonants import TENSE, Joint
from normalizer.pronunciation.dictionary import LONGEST_WORD, STEM, Dictionary, sino_tenses
from normalizer.pronunciation.numbers import numeral_length

Tagged = tuple[tuple[int, int, str, str], ...]
"""The fields of a word's pieces, as the tagger gave them."""

_SYLLABLES = lazy("[가-힣]+")
_STEMS = frozenset(("VV", "VA", "VX", "VCN", "XSV", "XSA"))
_SURE_RIEUL_ENDING = lazy("(?:걸요?|게요|수록|지라도|지언정)$")
_LETTER_NAMES = lazy(f"(?:디귿|지읒|치읓|키읔|티읕|피읖|히읗)(?=[{compounds.GRAMMATICAL}])")


class Setting(IntEnum):
    """What the neighbours of a word say about it."""

    ALONE = auto()
    AFTER_OBJECT = auto()
    BEFORE_BOUND_NOUN = auto()
    OTHER = auto()


class Structure(NamedTuple):
    """`pieces` are the morphemes, with those that make up a dictionary word merged."""

    pieces: Pieces
    joints: tuple[Joint, ...]


def is_grammatical(piece: Piece) -> bool:
    return piece.pos[0] in "JE" or piece.pos == "VCP"


def key(piece: Piece) -> str:
    """The morpheme as the tables write it."""
    return piece.form + STEM if piece.pos in _STEMS else piece.form


@lru_cache(maxsize=1 << 14)
def structure(word: str, tagged: Tagged, setting: Setting, dictionary: Dictionary) -> Structure:
    pieces = _merged(word, _likeliest(word, _fitted(word, tagged), setting, dictionary), dictionary)
    joints = list(map(compounds.spelled_joint, word, word[1:]))
    before = None
    for piece in pieces:
        if before and before.end == piece.start:
            joints[piece.start - 1] = _between(before, piece, word, dictionary)
        if is_grammatical(piece):
            if piece.pos[0] == "E":
                _rieul_endings(piece, word, joints)
        elif piece.end - piece.start > 1:
            inner = compounds.inside(key(piece), dictionary, piece.pos == "NNP")[: piece.end - piece.start - 1]
            joints[piece.start : piece.start + len(inner)] = inner
        before = piece
    if (ending := _SURE_RIEUL_ENDING.search(word, 1)) and final_of(word[ending.start() - 1]) == "ㄹ":
        joints[ending.start() - 1] = Joint.ADNOMINAL
    for name in _LETTER_NAMES.finditer(word):
        joints[name.end() - 1] = Joint.LETTER
    return Structure(pieces, tuple(joints))


def _fitted(word: str, tagged: Tagged) -> Pieces:
    """The tagger's morphemes, or none if they spill into the letters beside the word."""
    fits = tagged and tagged[0][0] == 0 and tagged[-1][1] == len(word)
    if fits and all(pos[0] in "JE" or _SYLLABLES.fullmatch(form) for _, _, form, pos in tagged):
        return tuple(map(Piece._make, tagged))
    return ()


def _likeliest(word: str, tagged: Pieces, setting: Setting, dictionary: Dictionary) -> Pieces:
    """The tagger's analysis, unless it had no context to go by or found unknown words where there are known ones."""
    trusted = tagged and setting is not Setting.ALONE and _is_credible(word, tagged, dictionary)
    last = tagged[-1].pos if tagged else ""
    expected = None
    if setting is Setting.BEFORE_BOUND_NOUN and not (trusted and last == "ETM"):
        expected = analysis.as_adnominal(word, dictionary)
    elif setting is Setting.AFTER_OBJECT:
        expected = analysis.as_nasal_stem(word, dictionary)
    if expected or trusted:
        return expected or tagged
    if setting is Setting.ALONE:
        return analysis.analyze(word, dictionary) or analysis.guess(word, dictionary)
    verb_first = last.startswith("E") or (setting is Setting.AFTER_OBJECT and not tagged)
    return analysis.analyze(word, dictionary, verb_first) or tagged or analysis.guess(word, dictionary)


def _is_credible(word: str, pieces: Pieces, dictionary: Dictionary) -> bool:
    """Whether the morphemes exist, and each may follow the one before it."""
    before = ""
    for piece in pieces:
        if piece.pos[0] == "E":
            fits = before in _STEMS or before.startswith(("E", "VCP"))
        elif piece.pos[0] == "J":
            after_noun = before.startswith(("N", "XSN")) and word.startswith(piece.form, piece.start)
            fits = analysis.are_particles(word, piece.start) if after_noun else before not in _STEMS
        else:
            fits = piece.pos == "VCP" or _exists(piece, dictionary)
        if not fits:
            return False
        before = piece.pos
    return before not in _STEMS


def _exists(piece: Piece, dictionary: Dictionary) -> bool:
    if piece.pos in _STEMS:
        return piece.pos[0] == "X" or analysis.knows_stem(piece.form, dictionary)
    if piece.pos == "NR":
        return numeral_length(piece.form, certain=True) > 0
    return piece.pos in ("NNP", "XSN", "XPN") or bool(dictionary.classes(piece.form))


def _merged(word: str, pieces: Pieces, dictionary: Dictionary) -> Pieces:
    """Joins the longest runs of morphemes that are one dictionary word: 솜+이불, 비비+ㅁ+밥."""
    merged = []
    at = 0
    while at < len(pieces):
        piece, following = pieces[at], at + 1
        if not is_grammatical(piece):
            for index, last in enumerate(pieces[at + 1 : at + LONGEST_WORD], at + 1):
                if not is_grammatical(last):
                    start = piece.start
                    whole = Piece(start, last.end, word[start : last.start] + last.form, last.pos)
                    if dictionary.find(key(whole)) or _is_miscut(piece, whole, dictionary):
                        piece, following = whole._replace(pos=last.pos.replace("XSN", "NNG")), index + 1
        merged.append(piece)
        at = following
    return tuple(merged)


def _is_miscut(first: Piece, whole: Piece, dictionary: Dictionary) -> bool:
    """Whether a noun was cut after its first syllable although it is a word and a tail: 질+문란 for 질문+란."""
    short = first.pos == whole.pos == "NNG" and (len(first.form), len(whole.form)) == (1, 3)
    return short and whole.form[2] in dictionary.tails and bool(dictionary.classes(whole.form[:2]))


def _between(left: Piece, right: Piece, word: str, dictionary: Dictionary) -> Joint:
    syllables = word[left.end - 1 : left.end + 1]
    if compounds.opens_an_ending(*syllables):
        return Joint.PLAIN
    if left.pos[0] == "E" and final_of(syllables[0]) == "ㄹ" and right.pos[0] != "J":
        return Joint.ADNOMINAL if initial_of(syllables[1]) != "ㅇ" else _before_word(right)
    if right.pos[0] == "J" and initial_of(syllables[1]) == "ㄹ":  # after a final, 란 and 로 are really suffixes
        return Joint.WORD
    if is_grammatical(right):
        own_final = left.form[-1] == syllables[0] and initial_of(syllables[1]) not in "ㅇㅎ"
        stem = left.pos in _STEMS and right.pos[0] == "E" and own_final
        return Joint.STEM if stem else compounds.spelled_joint(*syllables)
    if left.pos == "ETM":
        return _before_word(right)
    if left.pos in _STEMS and syllables[1] in compounds.GRAMMATICAL + "히":
        return Joint.PLAIN
    if left.pos == "NNP" and len(left.form) == 1:  # a surname
        return Joint.WORD
    if is_grammatical(left) and left.pos != "ETN":
        return Joint.LOOSE
    if left.pos == "MMN" and sino_tenses(left.form, right.form):
        return Joint.SINO
    if left.pos.startswith(("MM", "MAG")) or right.pos.startswith(("MM", "MAG")):
        return _before_word(right)
    return compounds.between(word[left.start : left.end], key(right), dictionary)


def _before_word(piece: Piece) -> Joint:
    return Joint.INSERTION if piece.pos != "NR" and compounds.takes_n(key(piece)) else Joint.WORD


def _rieul_endings(ending: Piece, word: str, joints: list[Joint]) -> None:
    """Article 27, 붙임: the endings that begin with -(으)ㄹ, as in 할걸 and 먹을수록."""
    for at in range(ending.start, ending.end - 1):
        plural = word[at] == "들" and at > ending.start
        if final_of(word[at]) == "ㄹ" and initial_of(word[at + 1]) in TENSE and not plural:
            joints[at] = Joint.ADNOMINAL
