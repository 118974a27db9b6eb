"""The sounds of numbers: inside one (십육 [심뉵], 열둘 [열뚤]) and between one and its counter (열 개 [열 깨])."""

from normalizer.hangul import initial_of
from normalizer.patterns import lazy
from normalizer.pronunciation.compounds import takes_n
from normalizer.pronunciation.consonants import PLAIN, TENSE, WORD, Joint
from normalizer.pronunciation.dictionary import sino_tenses
from normalizer.tables import mapping

_TENS = "열|스물|서른|마흔|쉰|예순|일흔|여든|아흔"
_ONES = "하나|한|둘|두|셋|세|넷|네|서너|다섯|여섯|일곱|여덟|아홉"
_DIGIT = "[일이삼사오육칠팔구]"
_NATIVE = f"(?:{_TENS})(?:{_ONES})?|여덟"
_WELL_FORMED = f"(?:(?:{_DIGIT}|수|몇)?[십백천만억]){{1,8}}(?:{_NATIVE}|{_DIGIT})?"
_SURE = lazy(f"(?=..)(?:{_WELL_FORMED}|{_NATIVE})")
_POSSIBLE = lazy(f"(?:{_NATIVE}|{_ONES}|[영공일이삼사오육칠팔구십백천만억조몇])+")
FIRST_SYLLABLES = frozenset(_POSSIBLE.pattern + _SURE.pattern)
"""No number starts with any other syllable."""
_TENSING = ("열", "스물", "여덟")
_BOUND = "여일인이"  # 십여, 십일 and 십인 are no compounds


def numeral_length(word: str, certain: bool) -> int:
    """How much of the start of a word is a number. Unless one is `certain`, it takes two syllables to tell."""
    found = (_POSSIBLE if certain else _SURE).match(word)
    return found.end() if found and (certain or found.end() > 1) else 0


def inside(word: str, length: int) -> list[Joint]:
    """The joints inside the number that opens a word, and the next one too if the number settles it."""
    joints = []
    for at in range(1, length):
        if word.startswith(("육", "여섯", "일곱", "여덟"), at):
            joints.append(Joint.INSERTION)
        elif word.endswith(_TENSING, 0, at):
            joints.append(Joint.NUMERAL)
        else:
            joints.append(Joint.SINO if sino_tenses(word[at - 1], word[at]) else PLAIN)
    if length < len(word) and word[length] in _BOUND:
        joints.append(PLAIN)
    return joints


def is_counter(word: str) -> bool:
    return word in mapping("counters")


def before(number: str, following: str) -> Joint:
    """The joint between a number and the first morpheme of the next word."""
    if number.endswith(_TENSING) and initial_of(following[0]) in TENSE:
        return Joint.NUMERAL
    if number[-1] != "둘" and (len(following) == 1 or is_counter(following)) and sino_tenses(number[-1], following):
        return Joint.SINO
    if following == "리":  # 천 리 [철 리]
        return PLAIN
    return Joint.INSERTION if following not in _BOUND and takes_n(following) else WORD
