"""Finds every joint of a line: the words are analysed one by one, then seen beside their neighbours."""

from itertools import pairwise

from normalizer.hangul import final_of, initial_of
from normalizer.patterns import lazy
from normalizer.pronunciation import analysis, compounds, numbers
from normalizer.pronunciation.consonants import LOOSE, PAUSE, PLAIN, TENSE, WORD, Joint
from normalizer.pronunciation.dictionary import NOUN, Dictionary, joints_behind
from normalizer.pronunciation.doubts import doubtful, doubtful_particles
from normalizer.pronunciation.spelling import evident_joints
from normalizer.pronunciation.tagging import tags_of
from normalizer.pronunciation.words import Setting, Word, structure
from normalizer.speech import Speech

_WORD = lazy("[가-힣]{1,64}")  # a longer run is cut, which bounds the work for each word
_BOUND_NOUN = lazy(
    " (?:것|겁니|건[데가]|듯|뿐|때|성싶|법[하한도]|수[있없]|거[야예였다라니든죠지고]|"
    "(?:수(?:[가는도만]|밖에|조차)?|줄[은을도로]?|"
    "적(?:에[는도]?|마다|부터)|바[를가에]|데[가도를]?|곳[이은을도]?|거|게)(?![가-힣]))"
)
_WORD_KINDS = ("hanja", "gloss", "lexicon", "jamo", "joiner")  # the spans that are read as ordinary words
_CONTEXT = 2  # the words that the tagger sees on each side of a doubtful one
_LIKELY_NUMBERS = ("일", "삼", "육", "칠", "팔", "십", "백", "천", "만", "열", "몇")  # before a counter
_ARGUMENTS = ("JKS", "JKO", "JKB", "JX", "MAG")
_MOSTLY_BOUND = ("등", "중")
_SHORT_ADVERBS = ("못", "안", "잘")


def words_of(speech: Speech, link: bool, dictionary: Dictionary) -> list[Word]:
    text = speech.text
    kinds = [""] * len(text)
    for spelled in speech.spelled:
        if spelled.kind not in _WORD_KINDS:
            kinds[spelled.start : spelled.end] = [spelled.kind] * (spelled.end - spelled.start)
    words: list[Word] = []
    for found in _WORD.finditer(text):
        start, end = found.span()
        words.append(_word(text, start, end, kinds[start:end], words[-1] if words else None, dictionary))
    if speech.tag:
        for word, tagged in tags_of(speech, words, doubtful(text, words, link, dictionary), _CONTEXT):
            word.given, joints = structure(word.text, tagged, word.setting, dictionary)
            if not word.settled:
                word.joints = list(joints)
    has_homograph = dictionary.homograph.search(text)
    for at, word in enumerate(words):
        if has_homograph and not word.settled:
            _choose_homographs(word, text, dictionary)
        if word.kinds and not word.settled:
            _spell_out(word)
        if word.text[0] in numbers.FIRST_SYLLABLES and kinds[word.start] != "latin":
            _find_number(words, at)
    for at, (left, right) in enumerate(pairwise(words)):
        gap = text[left.end : right.start]
        if not gap:
            left.joints[-1] = PLAIN
        elif link and gap == " ":
            if at and left.text in analysis.LIKELY_ADNOMINALS and _frames_a_verb(words[at - 1], right, dictionary):
                left.given = analysis.as_adnominal(left.text, dictionary) or left.given
            decimal = right.text == "점" and left.is_number and any(word.numeral for word in words[at + 2 : at + 3])
            left.joints[-1] = Joint.NUMERAL if decimal and text[right.end] == " " else _across_space(left, right)
    return words


def find_particles(speech: Speech, words: list[Word], dictionary: Dictionary) -> None:
    """Asks the tagger where 의 is the particle. The joints stay, so that no consonant depends on the answer."""
    for word, tagged in tags_of(speech, words, doubtful_particles(words, dictionary), context=len(words)):
        word.given = structure(word.text, tagged, word.setting, dictionary)[0]


def _word(text: str, start: int, end: int, kinds: list[str], previous: Word | None, dictionary: Dictionary) -> Word:
    """A word as it is without the tagger. One that was written in digits or Latin letters is a noun."""
    written, setting = text[start:end], _setting(text, start, end)
    size = len(written) - kinds.count("")
    foreign_or_number = size and (kinds[0] == "latin" or numbers.numeral_length(written, certain=True) >= size)
    if foreign_or_number and all(kinds[:size]) and analysis.are_particles(written, size):
        joints = [*compounds.spelled_joints(written), PAUSE]
        word = Word(start, end, written, setting, kinds, joints, dictionary, settled=True)
        word.given = analysis.noun_of(written, size, "NNG")
    else:
        evident = evident_joints(written, dictionary)
        joints = list(evident or structure(written, (), setting, dictionary)[1])
        word = Word(start, end, written, setting, kinds if size else (), joints, dictionary, settled=bool(evident))
    if previous and (written in _MOSTLY_BOUND or (previous.kinds and _counts(previous, word))):
        word.given = analysis.noun_of(written, len(written), "NNB")
    return word


def _counts(previous: Word, word: Word) -> bool:
    """Whether a word is the counter of a number in digits, as 살 is in 3살."""
    after_number = previous.is_spelled and previous.kinds[-1] != "latin" and previous.end + 1 == word.start
    return after_number and numbers.is_counter(word.text)


def _setting(text: str, start: int, end: int) -> Setting:
    if text[start - 1 : start] != " " and text[end : end + 1] != " ":
        return "alone"
    if final_of(text[end - 1]) == "ㄹ" and _BOUND_NOUN.match(text, end):
        return "before bound noun"
    return "after object" if text.endswith(("을 ", "를 "), 0, start) else "other"


def _choose_homographs(word: Word, text: str, dictionary: Dictionary) -> None:
    """Takes a word's other pronunciation where one of its cues is near: 잠자리가 날다."""
    for piece in word.pieces:
        found = dictionary.homograph.match(word.text, piece.start)
        if found and piece.end <= found.end() and not piece.grammatical:
            pronounced = dictionary.other_reading(found[0], text, word.start, word.end)
            if pronounced:
                word.joints[piece.start : found.end() - 1] = joints_behind(found[0], pronounced)


def _spell_out(word: Word) -> None:
    """What was written in digits, symbols or Latin letters holds no Korean compound, whatever it looks like."""
    for at in range(len(word.text) - 1):
        if word.kinds[at] and word.kinds[at + 1]:
            word.joints[at] = compounds.spelled_joint(*word.text[at : at + 2])


def _find_number(words: list[Word], at: int) -> None:
    word, previous = words[at], words[at - 1] if at else None
    spelled = bool(word.kinds and word.kinds[0])
    if previous and word.text[0] == "일" and _is_day_or_work(previous, word, spelled):
        return
    counts = word.text in _LIKELY_NUMBERS and any(numbers.is_counter(w.pieces[0].form) for w in words[at + 1 : at + 2])
    tagged = bool(word.given) and word.given[0].pos in ("NR", "MMN")
    word.numeral = numbers.numeral_length(word.text, spelled or counts or tagged)
    if word.numeral:
        joints = numbers.inside(word.text, word.numeral)
        word.joints[: len(joints)] = joints


def _is_day_or_work(previous: Word, word: Word, spelled: bool) -> bool:
    """Whether 일 is no number: 삼 일, 할 일."""
    first = word.pieces[0]
    if first.form != "일" or (previous.is_number and previous.text[-1] in "만억조"):
        return False
    day = previous.is_number and previous.end + 1 == word.start
    return day or (not spelled and first.pos == "NNG" and previous.pieces[-1].pos == "ETM")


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
    if left.is_number:
        return numbers.before(left.text, right.text[: right.numeral or right.pieces[0].end])
    initial = initial_of(right.text[0])
    if final == "ㄹ" and initial in TENSE and left.pieces[-1].pos == "ETM":
        return Joint.ADNOMINAL
    if initial == "ㅇ" and compounds.may_take_n(right.text) and _inserts_n(left, right):
        return Joint.INSERTION
    # Only before ㄹ do the two other joints differ. Between words ㄴ and ㄹ may become ㄴㄴ or ㄹㄹ. Neither is more
    # standard, so both stay.
    if initial != "ㄹ" or final == "ㄴ":
        return LOOSE
    last = left.pieces[-1]
    return LOOSE if last.grammatical or last.pos.startswith("MA") else WORD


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
