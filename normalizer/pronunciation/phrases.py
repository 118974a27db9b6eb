"""Finds every joint of a line: the words are analysed one by one, then seen beside their neighbours."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from normalizer import hangul
from normalizer.pronunciation import compounds, numbers
from normalizer.pronunciation.analysis import Piece, Pieces
from normalizer.pronunciation.consonants import TENSE, Joint
from normalizer.pronunciation.dictionary import Dictionary, joints_behind
from normalizer.pronunciation.words import Setting, is_future_adnominal, is_grammatical, key, structure
from normalizer.speech import Speech

_WORD = re.compile("[가-힣]{1,64}")  # a longer run is cut, which bounds the work for each word
_BOUND_NOUN = re.compile(
    " (?:것|겁니|듯|뿐|때[가는도에]?|성싶|법[하한도]|수[있없]|거[야예였다라니든죠지고]|"
    "(?:수(?:[가는도만]|밖에|조차)?|줄[은을도로]?|적에|바[를가에]|데[가도를]?|곳[이은을도]?|거|게)(?![가-힣]))"
)
_WORD_KINDS = ("hanja", "gloss", "lexicon", "jamo", "joiner")  # what the renderer spells that holds no numbers
_CUE_REACH = 25
_SHORT_ADVERBS = ("못", "안", "잘")


@dataclass(slots=True)
class Word:
    """A run of syllables. `joints` has one item for each, which says how it meets the next."""

    start: int
    text: str
    pieces: Pieces
    joints: list[Joint]
    numeral: int = 0
    """How many of the first syllables are a number."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_number(self) -> bool:
        return self.numeral == len(self.text)

    def is_particle(self, at: int) -> bool:
        return any(piece.pos[0] == "J" and piece.start <= at - self.start < piece.end for piece in self.pieces)


def words_of(speech: Speech, link: bool, dictionary: Dictionary) -> list[Word]:
    text = speech.text
    kinds = [""] * len(text)
    for spelled in speech.spelled:
        kinds[spelled.start : spelled.end] = [spelled.kind] * (spelled.end - spelled.start)
    words: list[Word] = []
    for found, tagged in _tagged_words(speech):
        start, end = found.span()
        pieces, joints = structure(found[0], tagged, _setting(text, start, end), dictionary)
        word = Word(start, found[0], pieces, [*joints, Joint.PAUSE])
        _choose_homographs(word, text, dictionary)
        if "latin" in kinds[start:end]:
            _spell_out(word, kinds[start:end])
        else:
            _find_number(word, words[-1] if words else None, kinds[start] not in ("", *_WORD_KINDS))
        words.append(word)
    for at, (left, right) in enumerate(pairwise(words)):
        if left.end == right.start:
            left.joints[-1] = Joint.PLAIN
        elif link and text[left.end : right.start] == " ":
            decimal = right.text == "점" and left.is_number and any(word.numeral for word in words[at + 2 : at + 3])
            left.joints[-1] = Joint.NUMERAL if decimal and text[right.end] == " " else _across_space(left, right)
    return words


def _tagged_words(speech: Speech) -> Iterator[tuple[re.Match[str], Pieces]]:
    """Each word with its morphemes, or with none if they do not fit it."""
    morphemes, at = speech.morphemes, 0
    for found in _WORD.finditer(speech.text):
        start, end = found.span()
        pieces = []
        while at < len(morphemes) and (m := morphemes[at]).start < end:
            if start <= m.start and m.end <= end and (m.pos[0] in "JE" or _is_hangul(m.form)):
                pieces.append(Piece(m.start - start, m.end - start, m.form, m.pos))
            at += 1
        yield found, tuple(pieces) if pieces and (pieces[0].start, pieces[-1].end) == (0, end - start) else ()


def _is_hangul(form: str) -> bool:
    return bool(_WORD.fullmatch(form))


def _setting(text: str, start: int, end: int) -> Setting:
    if text[end : end + 1] != " " and text[start - 1 : start] != " ":
        return Setting.ALONE
    if hangul.split(text[end - 1])[2] == "ㄹ" and _BOUND_NOUN.match(text, end):
        return Setting.BEFORE_BOUND_NOUN
    return Setting.AFTER_OBJECT if text.endswith(("을 ", "를 "), 0, start) else Setting.OTHER


def _choose_homographs(word: Word, text: str, dictionary: Dictionary) -> None:
    """Takes a word's other pronunciation where one of its cues is near: 잠자리가 날다."""
    for piece in word.pieces:
        homograph = dictionary.homographs.get(piece.form)
        if not homograph or is_grammatical(piece) or piece.end - piece.start != len(piece.form):
            continue
        if homograph.cues.search(text, max(0, word.start - _CUE_REACH), word.end + _CUE_REACH):
            word.joints[piece.start : piece.end - 1] = joints_behind(piece.form, homograph.pronounced)


def _spell_out(word: Word, kinds: list[str]) -> None:
    """What was written in Latin letters is neither Sino-Korean nor a Korean compound."""
    for at in range(len(word.text) - 1):
        if kinds[at] == kinds[at + 1] == "latin":
            word.joints[at] = compounds.spelled_joint(*word.text[at : at + 2])


def _find_number(word: Word, previous: Word | None, spelled: bool) -> None:
    first = word.pieces[0]
    if previous and previous.is_number and first.form == "일" and previous.text[-1] not in "만억조":
        return  # the day in 삼 일
    word.numeral = numbers.numeral_length(word.text, spelled or first.pos in ("NR", "MMN"))
    if word.numeral:
        joints = numbers.inside(word.text, word.numeral)
        word.joints[: len(joints)] = joints


def _across_space(left: Word, right: Word) -> Joint:
    last, first = left.pieces[-1], right.pieces[0]
    if not hangul.split(left.text[-1])[2]:
        return Joint.LOOSE
    if left.is_number or (left.text == "열" and numbers.is_counter(first.form)):
        return numbers.before(left.text, right.text[: right.numeral or first.end])
    if is_future_adnominal(last, left.text) and hangul.split(right.text[0])[0] in TENSE:
        return Joint.ADNOMINAL
    if _inserts_n(left, right):
        return Joint.INSERTION
    return Joint.LOOSE if is_grammatical(last) or last.pos.startswith("MA") else Joint.WORD


def _inserts_n(left: Word, right: Word) -> bool:
    """Article 29, 붙임 2, for the pairs of words that are said in one breath: 한 일, 옷 입다, 잘 입다."""
    last, first = left.pieces[-1], right.pieces[0]
    if right.numeral:
        return right.text[0] in "육여열" and not is_grammatical(last)
    if not compounds.takes_n(key(first)) or (first.form[0] == "예" and first.form != "예쁘"):
        return False
    if left.text in _SHORT_ADVERBS and first.pos[0] == "V":
        return True
    if first.pos[0] == "V":
        return len(left.text) == 1 and last.pos == "NNG"
    modifier = last.pos in ("ETM", "NNG", "NNP") or last.pos.startswith("MM")
    return modifier and first.pos in ("NNG", "NNP")
