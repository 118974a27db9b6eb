"""Finds every joint of a line: the words are analysed one by one, then seen beside their neighbours."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from normalizer.hangul import final_of, initial_of
from normalizer.patterns import lazy
from normalizer.pronunciation import analysis, compounds, numbers
from normalizer.pronunciation.consonants import LOOSE, PLAIN, TENSE, WORD, Joint
from normalizer.pronunciation.dictionary import NOUN, Dictionary, joints_behind
from normalizer.pronunciation.pieces import Pieces
from normalizer.pronunciation.words import Setting, Tagged, structure
from normalizer.speech import Speech

_WORD = lazy("[가-힣]{1,64}")  # a longer run is cut, which bounds the work for each word
_BOUND_NOUN = lazy(
    " (?:것|겁니|듯|뿐|때|성싶|법[하한도]|수[있없]|거[야예였다라니든죠지고]|"
    "(?:수(?:[가는도만]|밖에|조차)?|줄[은을도로]?|"
    "적(?:에[는도]?|마다|부터)|바[를가에]|데[가도를]?|곳[이은을도]?|거|게)(?![가-힣]))"
)
# Each is also a noun, a noun and 을, or an adverb. Between an argument and a noun, it is mostly the verb.
_LIKELY_ADNOMINALS = {*"갈걸놀돌들볼살쓸알잘줄탈팔풀", *(stem + "을" for stem in "들입먹신담감적심")}
_WORD_KINDS = ("hanja", "gloss", "lexicon", "jamo", "joiner")  # the spans that are read as ordinary words
_CUE_REACH = 25
_LIKELY_NUMBERS = ("일", "삼", "육", "칠", "팔", "십", "백", "천", "만", "열", "몇")  # before a counter
_ARGUMENTS = ("JKS", "JKO", "JKB", "JX", "MAG")
_SHORT_ADVERBS = ("못", "안", "잘")


@dataclass(slots=True)
class Word:
    """A run of syllables. `joints` has one item for each, which says how it meets the next."""

    start: int
    end: int
    text: str
    pieces: Pieces
    joints: list[Joint]
    numeral: int = 0
    """How many of the first syllables are a number."""

    @property
    def is_number(self) -> bool:
        return self.numeral == len(self.text)

    def is_particle(self, at: int) -> bool:
        return any(piece.pos[0] == "J" and piece.start <= at - self.start < piece.end for piece in self.pieces)


def words_of(speech: Speech, link: bool, dictionary: Dictionary) -> list[Word]:
    text = speech.text
    kinds = [""] * len(text)
    for spelled in speech.spelled:
        if spelled.kind not in _WORD_KINDS:
            kinds[spelled.start : spelled.end] = [spelled.kind] * (spelled.end - spelled.start)
    has_homograph = dictionary.homograph.search(text)
    words: list[Word] = []
    for start, end, tagged in _tagged_words(speech):
        written = text[start:end]
        pieces, joints = structure(written, tagged, _setting(text, start, end), dictionary)
        word = Word(start, end, written, pieces, list(joints))
        if has_homograph:
            _choose_homographs(word, text, dictionary)
        if speech.spelled and any(kinds[start:end]):
            _spell_out(word, kinds[start:end])
        words.append(word)
    for at, word in enumerate(words):
        if word.text[0] in numbers.FIRST_SYLLABLES and kinds[word.start] != "latin":
            _find_number(words, at, spelled=bool(kinds[word.start]))
    for at, (left, right) in enumerate(pairwise(words)):
        gap = text[left.end : right.start]
        if not gap:
            left.joints[-1] = PLAIN
        elif link and gap == " ":
            if at and left.text in _LIKELY_ADNOMINALS and _frames_a_verb(words[at - 1], right, dictionary):
                left.pieces = analysis.as_adnominal(left.text, dictionary) or left.pieces
            decimal = right.text == "점" and left.is_number and any(word.numeral for word in words[at + 2 : at + 3])
            left.joints[-1] = Joint.NUMERAL if decimal and text[right.end] == " " else _across_space(left, right)
    return words


def _tagged_words(speech: Speech) -> Iterator[tuple[int, int, Tagged]]:
    """Where each word starts and ends, and the morphemes that start in it."""
    morphemes = iter(speech.morphemes)
    m = next(morphemes, None)
    for found in _WORD.finditer(speech.text):
        start, end = found.span()
        tagged: Tagged = ()
        while m is not None and m.start < end:
            if start <= m.start:
                tagged += ((m.start - start, m.end - start, m.form, m.pos),)
            m = next(morphemes, None)
        yield start, end, tagged


def _setting(text: str, start: int, end: int) -> Setting:
    if text[start - 1 : start] != " " and text[end : end + 1] != " ":
        return "alone"
    if final_of(text[end - 1]) == "ㄹ" and _BOUND_NOUN.match(text, end):
        return "before bound noun"
    return "after object" if text.endswith(("을 ", "를 "), 0, start) else "other"


def _choose_homographs(word: Word, text: str, dictionary: Dictionary) -> None:
    """Takes a word's other pronunciation where one of its cues is near: 잠자리가 날다."""
    reach = max(0, word.start - _CUE_REACH), word.end + _CUE_REACH
    for piece in word.pieces:
        found = dictionary.homograph.match(word.text, piece.start)
        if found and piece.end <= found.end() and not piece.grammatical:
            pronounced, cues = dictionary.other_readings[found[0]]
            if any(text.find(cue, *reach) >= 0 for cue in cues):
                word.joints[piece.start : found.end() - 1] = joints_behind(found[0], pronounced)


def _spell_out(word: Word, kinds: list[str]) -> None:
    """What was written in digits, symbols or Latin letters holds no Korean compound, whatever it looks like."""
    for at in range(len(word.text) - 1):
        if kinds[at] and kinds[at + 1]:
            word.joints[at] = compounds.spelled_joint(*word.text[at : at + 2])


def _find_number(words: list[Word], at: int, spelled: bool) -> None:
    word, previous = words[at], words[at - 1] if at else None
    first = word.pieces[0]
    if previous and first.form == "일" and not (previous.is_number and previous.text[-1] in "만억조"):
        day, work = previous.is_number, previous.pieces[-1].pos == "ETM" and not spelled and first.pos == "NNG"
        if (day and previous.end + 1 == word.start) or work:  # 삼 일, 할 일
            return
    counts = word.text in _LIKELY_NUMBERS and any(numbers.is_counter(w.pieces[0].form) for w in words[at + 1 : at + 2])
    word.numeral = numbers.numeral_length(word.text, spelled or counts or first.pos in ("NR", "MMN"))
    if word.numeral:
        joints = numbers.inside(word.text, word.numeral)
        word.joints[: len(joints)] = joints


def _frames_a_verb(previous: Word, following: Word, dictionary: Dictionary) -> bool:
    """Whether the word between these two stands where 살 does in 우리가 살 집을."""
    argument = previous.pieces[-1].pos in _ARGUMENTS and not previous.text.endswith("의")
    noun, *rest = following.pieces
    known = noun.pos == "NNG" and NOUN in dictionary.classes(noun.form)
    return argument and known and bool(rest) and all(piece.pos.startswith(("J", "XSN")) for piece in rest)


def _across_space(left: Word, right: Word) -> Joint:
    final = final_of(left.text[-1])
    if not final:
        return LOOSE
    last, first = left.pieces[-1], right.pieces[0]
    if left.is_number:
        return numbers.before(left.text, right.text[: right.numeral or first.end])
    if last.pos == "ETM" and final == "ㄹ" and initial_of(right.text[0]) in TENSE:
        return Joint.ADNOMINAL
    if initial_of(right.text[0]) == "ㅇ" and _inserts_n(left, right):
        return Joint.INSERTION
    # Between words ㄴ and ㄹ may become ㄴㄴ or ㄹㄹ. Neither is more standard, so both stay.
    loose = final == "ㄴ" or last.grammatical or last.pos.startswith("MA")
    return LOOSE if loose else WORD


def _inserts_n(left: Word, right: Word) -> bool:
    """Article 29, 붙임 2, for the pairs of words that are said in one breath: 한 일, 옷 입다, 잘 입다."""
    last, first = left.pieces[-1], right.pieces[0]
    if right.numeral:
        return right.text[0] in "육여열" and (last.pos.startswith(("MM", "NNG")) or left.text in ("점", "월"))
    if not compounds.takes_n(first.key) or (first.form[0] == "예" and first.form != "예쁘"):
        return False
    if left.text in _SHORT_ADVERBS and first.pos[0] == "V":
        return True
    if first.pos[0] == "V":
        return len(left.text) == 1 and last.pos == "NNG"
    modifier = last.pos in ("ETM", "NNG", "NNP") or last.pos.startswith("MM")
    return modifier and first.pos in ("NNG", "NNP")
