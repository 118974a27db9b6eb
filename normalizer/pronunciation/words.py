"""The joints inside one written word, from its morphemes and the dictionary."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import starmap
from typing import Literal

from normalizer.hangul import final_of, initial_of
from normalizer.patterns import lazy
from normalizer.pronunciation import analysis, compounds
from normalizer.pronunciation.consonants import LOOSE, PAUSE, PLAIN, TENSE, WORD, Joint
from normalizer.pronunciation.dictionary import LONGEST_WORD, Dictionary, sino_tenses
from normalizer.pronunciation.numbers import numeral_length
from normalizer.pronunciation.pieces import STEMS, Piece, Pieces, piece_of, table_key

Tagged = tuple[tuple[int, int, str, str], ...]
"""The fields of a word's pieces, as the tagger gave them."""

_SYLLABLES = lazy("[가-힣]+")
_SURE_RIEUL_ENDINGS = ("걸", "걸요", "게요", "수록", "지라도", "지언정")
_LETTER_NAMES = lazy(f"(?:디귿|지읒|치읓|키읔|티읕|피읖|히읗)(?=[{compounds.GRAMMATICAL}])")


Setting = Literal["alone", "after object", "before bound noun", "other"]
"""What the neighbours of a word say about it."""


@dataclass(slots=True)
class Word:
    """A run of syllables. `joints` has one item for each, which says how it meets the next."""

    start: int
    end: int
    text: str
    setting: Setting
    kinds: Sequence[str]
    """If any syllable was written in digits, symbols or Latin letters, the kind of span that each came from."""
    joints: list[Joint]
    dictionary: Dictionary
    settled: bool = False
    """Whether the joints inside it hold for any analysis."""
    given: Pieces = ()
    """The morphemes, if the tagger, the neighbours or the way that it was written have decided them."""
    numeral: int = 0
    """How many of the first syllables are a number."""

    @property
    def pieces(self) -> Pieces:
        return self.given or structure(self.text, (), self.setting, self.dictionary)[0]

    @property
    def is_number(self) -> bool:
        return self.numeral == len(self.text)

    @property
    def is_spelled(self) -> bool:
        return bool(self.kinds and self.kinds[-1])

    def is_particle(self, at: int) -> bool:
        return any(piece.pos[0] == "J" and piece.start <= at - self.start < piece.end for piece in self.pieces)


@lru_cache(maxsize=1 << 14)
def structure(word: str, tagged: Tagged, setting: Setting, dictionary: Dictionary) -> tuple[Pieces, tuple[Joint, ...]]:
    """The morphemes, with those of one dictionary word merged, and the joint after each syllable."""
    pieces = _likeliest(word, _fitted(word, tagged), setting, dictionary)
    if len(pieces) > 2 or (len(pieces) == 2 and not pieces[1].grammatical):
        pieces = _merged(word, pieces, dictionary)
    return pieces, joints_of(word, pieces, dictionary)


def joints_of(word: str, pieces: Pieces, dictionary: Dictionary) -> tuple[Joint, ...]:
    joints = [*compounds.spelled_joints(word), PAUSE]
    before = None
    for piece in pieces:
        if before and before.end == piece.start:
            joints[piece.start - 1] = _between(before, piece, word, dictionary)
        if piece.grammatical:
            if piece.pos[0] == "E":
                _rieul_endings(piece, word, joints)
        elif piece.end - piece.start > 1:
            inner = compounds.inside(piece.key, dictionary, piece.pos == "NNP")[: piece.end - piece.start - 1]
            joints[piece.start : piece.start + len(inner)] = inner
        before = piece
    if word.endswith(_SURE_RIEUL_ENDINGS, 1):
        at = len(word) - 1 - next(len(ending) for ending in _SURE_RIEUL_ENDINGS if word.endswith(ending))
        if final_of(word[at]) == "ㄹ":
            joints[at] = Joint.ADNOMINAL
    if _LETTER_NAMES.search(word):
        for name in _LETTER_NAMES.finditer(word):
            joints[name.end() - 1] = Joint.LETTER
    return tuple(joints)


def _fitted(word: str, tagged: Tagged) -> Pieces:
    """The tagger's morphemes, or none if they spill into the letters beside the word."""
    if not tagged or tagged[0][0] or tagged[-1][1] != len(word):
        return ()
    for _, _, form, pos in tagged:
        if pos[0] not in "JE" and not _SYLLABLES.fullmatch(form):
            return ()
    return tuple(starmap(piece_of, tagged))


def _likeliest(word: str, tagged: Pieces, setting: Setting, dictionary: Dictionary) -> Pieces:
    """The tagger's analysis, unless it had no context to go by or found unknown words where there are known ones."""
    trusted = tagged and setting != "alone" and _is_credible(word, tagged, dictionary)
    last = tagged[-1].pos if tagged else ""
    expected = None
    if setting == "before bound noun" and not (trusted and last == "ETM"):
        expected = analysis.as_adnominal(word, dictionary)
    elif setting == "after object":
        expected = analysis.as_nasal_stem(word, dictionary)
    if expected or trusted:
        return expected or tagged
    if setting == "alone":
        return analysis.analyze(word, dictionary) or analysis.guess(word, dictionary)
    verb_first = last.startswith("E") or (setting == "after object" and not tagged)
    return analysis.analyze(word, dictionary, verb_first) or tagged or analysis.guess(word, dictionary)


def _is_credible(word: str, pieces: Pieces, dictionary: Dictionary) -> bool:
    """Whether the morphemes exist, and each may follow the one before it."""
    before = ""
    for piece in pieces:
        if piece.pos[0] == "E":
            fits = before in STEMS or before.startswith(("E", "VCP"))
        elif piece.pos[0] == "J":
            after_noun = before.startswith(("N", "XSN")) and word.startswith(piece.form, piece.start)
            fits = analysis.are_particles(word, piece.start) if after_noun else before not in STEMS
        else:
            fits = piece.pos == "VCP" or exists(piece, dictionary)
        if not fits:
            return False
        before = piece.pos
    return before not in STEMS


@lru_cache(maxsize=1 << 14)
def exists(piece: Piece, dictionary: Dictionary) -> bool:
    if piece.pos in STEMS:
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
        if not piece.grammatical:
            for index, last in enumerate(pieces[at + 1 : at + LONGEST_WORD], at + 1):
                if not last.grammatical:
                    form = word[piece.start : last.start] + last.form
                    if dictionary.find(table_key(form, last.pos)) or _is_miscut(piece, last, form, dictionary):
                        piece = piece_of(piece.start, last.end, form, last.pos.replace("XSN", "NNG"))
                        following = index + 1
        merged.append(piece)
        at = following
    return tuple(merged)


def _is_miscut(first: Piece, last: Piece, whole: str, dictionary: Dictionary) -> bool:
    """Whether a noun was cut after its first syllable although it is a word and a tail: 질+문란 for 질문+란."""
    short = len(first.form) == 1 and len(whole) == 3 and first.pos == last.pos == "NNG"
    return short and whole[2] in dictionary.tails and bool(dictionary.classes(whole[:2]))


def _between(left: Piece, right: Piece, word: str, dictionary: Dictionary) -> Joint:
    syllables = word[left.end - 1 : left.end + 1]
    final, initial = final_of(syllables[0]), initial_of(syllables[1])
    if final and compounds.opens_an_ending(*syllables):
        return PLAIN
    if final == "ㄹ" and left.pos[0] == "E" and right.pos[0] != "J":
        return Joint.ADNOMINAL if initial != "ㅇ" else _before_word(right)
    if initial == "ㄹ" and right.pos[0] == "J":  # after a final, 란 and 로 are really suffixes
        return WORD
    if right.grammatical:
        stem = left.pos in STEMS and right.pos[0] == "E" and left.form[-1] == syllables[0] and initial not in "ㅇㅎ"
        return Joint.STEM if stem else compounds.spelled_joint(*syllables)
    if left.pos == "ETM":
        return _before_word(right)
    if left.pos in STEMS and syllables[1] in compounds.GRAMMATICAL + "히":
        return PLAIN
    if left.pos == "NNP" and len(left.form) == 1:  # a surname
        return WORD
    if left.grammatical and left.pos != "ETN":
        return LOOSE
    if left.pos == "MMN" and sino_tenses(left.form, right.form):
        return Joint.SINO
    if left.pos.startswith(("MM", "MAG")) or right.pos.startswith(("MM", "MAG")):
        return _before_word(right)
    return compounds.between(word[left.start : left.end], right.key, dictionary)


def _before_word(piece: Piece) -> Joint:
    return Joint.INSERTION if piece.pos != "NR" and compounds.takes_n(piece.key) else WORD


def _rieul_endings(ending: Piece, word: str, joints: list[Joint]) -> None:
    """Article 27, 붙임: the endings that begin with -(으)ㄹ, as in 할걸 and 먹을수록."""
    for at in range(ending.start, ending.end - 1):
        plural = word[at] == "들" and at > ending.start
        if final_of(word[at]) == "ㄹ" and initial_of(word[at + 1]) in TENSE and not plural:
            joints[at] = Joint.ADNOMINAL
