"""Takes a word apart with the dictionary alone, for when there is no tagger or the tagger is lost."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from normalizer.hangul import final_of, initial_of, join, split
from normalizer.patterns import lazy
from normalizer.pronunciation.dictionary import ADVERB, DETERMINER, NOUN, STEM, Dictionary
from normalizer.pronunciation.pieces import Pieces, piece_of

_INNER_PARTICLE = (
    "[에과와만께뿐]|으?로[서써]?|에[서게]|한테서?|께서|부터|까지|보다|처럼|만큼|"
    "마다|마저|조차|밖에|대로|같이|하고|이?랑|이?라고"
)
_LAST_PARTICLE = "[이가은는을를의엔도]|으?론|에[선겐]|[은는]?커녕|이?(?:나마?|라[는도서면]?|란|며|든지?|야)"
_CHAIN = f"(?:{_INNER_PARTICLE}){{0,2}}(?:{_LAST_PARTICLE})?요?"
_PARTICLES = lazy(f"들?{_CHAIN}")
_AFTER_VOWEL, _AFTER_FINAL = "가는를와로론나라란랑며든야요", "이은을과으"
# Endings are matched in the form that they have after a consonant, with 어 for 아 and 여.
_ENDING = lazy(
    "(?:으?시|으?셨|었|겠){0,3}"
    "(?:[을은는]$|을(?:[까게걸래지]|수록|지라도|지언정|진대|세라|밖에|텐데|뿐더러|망정|는지)|"
    "[은는](?:[데지가걸]|다(?!가)[고는며면니]?)|음|"
    "어(?:[서도야라]|야[지죠]|[지진질져졌][가-힣]*)?|다(?:[가고는며면니]|면서|시피)?|[고곤게지죠기네나냐소오던든자듯군]|고[서자]|"
    "지만|거[나든늘라]|더[니라군]|더라[도고면]|던[데가지]|든[지가]|도록|듯이|구[나려]|자[고마]자?|잖아|느[냐라]고?|"
    "[습읍](?:니[다까]|시[다오])|으?(?:[니며면러려라되오]|니까|면서|므로|려[고는면]|라[고는면]|세요|셔[서도]?|십니[다까]|십시오|[신실]))"
    + _CHAIN
)
_ENDING_SYLLABLES = frozenset(_ENDING.pattern + "들아여았였")
_OPEN_ENDED = frozenset("지진질져졌")  # any syllable may follow these
_ADNOMINAL = lazy(
    "(?:으?시|으?셨|었|겠)*(?:[을은는던]|으?[신실]|[은는]?다는|으?[려라]는|자는|어(?:[진질]|지[는던]|졌[던을]))"
)
_NASAL_STEM = lazy("[신감삼담]고서?$|[신감삼담참남심품안]기")  # the forms that look like nouns
_FORM_OF_ALDA = lazy("안다(?!가)")  # 알다 is far commoner than 안다
_SILENT_COPULA = lazy("(..+?)(다|죠|예요|라서|였.+)")
_FUSED = {"ㄴ": "은", "ㄹ": "을", "ㅁ": "음", "ㅂ": "습"}
_UNCONTRACTED = {"ㅕ": "ㅣㅕ", "ㅘ": "ㅗ", "ㅝ": "ㅜ", "ㅙ": "ㅚ", "ㅐ": "ㅐㅏ", "ㅏ": "ㅏㅡ", "ㅓ": "ㅓㅡ", "ㅔ": "ㅔ"}
_VERB_SUFFIXES = ("하", "되", "시키", "당하", "받", "스럽", "답", "롭", "거리", "대")
_MOSTLY_VERBS = lazy("[할갈올볼먹]|만날|[죽남작검]은|[하되보사오]는")  # each can open a noun or adverb too
_MOSTLY_SUBJECTS = lazy("수가|..+가")  # 판매가 is more often 판매 and 가 than a price
_LONGEST_ENDING = 8
# Each is also a noun, a noun and 을, or an adverb. Between an argument and a noun, it is mostly the verb.
LIKELY_ADNOMINALS = {*"갈걸놀돌들볼살쓸알잘줄탈팔풀", *(stem + "을" for stem in "들입먹신담감적심")}


class Ending(NamedTuple):
    """`size` counts the syllables that it lies in, and so the stem's last one if it has merged with that."""

    size: int
    form: str
    pos: str


Conjugation = tuple[str, int, Ending]
"""A stem, where it ends in its word, and its ending."""


def analyze(word: str, dictionary: Dictionary, verb_first: bool = False) -> Pieces | None:
    """The word as an everyday word and its particles or endings, if it is one."""
    if _MOSTLY_VERBS.match(word) or (verb_first and ADVERB not in dictionary.classes(word)):
        return _as_verb(word, dictionary) or _as_noun(word, dictionary) or _with_copula(word, dictionary)
    return _as_noun(word, dictionary) or _as_verb(word, dictionary) or _with_copula(word, dictionary)


def as_nasal_stem(word: str, dictionary: Dictionary) -> Pieces | None:
    """The word as a stem in ㄴ or ㅁ and an ending that it makes tense, if it can be that: 신고, 감기가."""
    pieces = _as_verb(word, dictionary) if _NASAL_STEM.match(word) else None
    return pieces if pieces and pieces[0].form == word[0] else None


def as_adnominal(word: str, dictionary: Dictionary) -> Pieces | None:
    """The word as a form that modifies a noun, if it can be one: 살, 먹을, 학생일."""
    if len(word) > 1 and NOUN in dictionary.classes(word) and not _MOSTLY_VERBS.match(word):  # 내일, 마을
        return None
    pieces = _as_verb(word, dictionary) or _with_copula(word, dictionary, bare=True)
    return pieces if pieces and pieces[-1].pos == "ETM" else None


def guess(word: str, dictionary: Dictionary) -> Pieces:
    """An analysis of a word that is not an everyday one: most such words are nouns, or verbs made from nouns."""
    ends = [end for end in stem_ends(word) if are_particles(word, end)]
    for end in ends:
        if dictionary.find(word[:end]):
            return noun_of(word, end, "NNG")
    for stem, end, ending in conjugations(word):
        if dictionary.find(stem + STEM) or (len(stem) > 2 and stem.endswith(_VERB_SUFFIXES[:4])):
            return _verb(word, stem, end, ending)
    shortest = min((end for end in ends if end > 1), default=len(word))
    return (shortest == len(word) and _with_copula(word, None)) or noun_of(word, shortest, "NNG")


@lru_cache(maxsize=64)  # a word is asked about several times in one line
def stem_ends(word: str) -> range:
    """Where particles or endings could start, from the end of the word backwards."""
    first = len(word)
    while first > 1 and word[first - 1] in _ENDING_SYLLABLES:
        first -= 1
    if not _OPEN_ENDED.isdisjoint(word[:first]):
        first = 1
    return range(len(word), max(first, len(word) - _LONGEST_ENDING) - 1, -1)


def are_particles(word: str, at: int) -> bool:
    """Whether the rest of a word is nothing, or particles in the form that the syllable before them calls for."""
    if not _PARTICLES.fullmatch(word, at):
        return False
    if at == len(word):
        return True
    final = final_of(word[at - 1])
    return word[at] not in (_AFTER_VOWEL if final else _AFTER_FINAL) or (final == "ㄹ" and word[at] in "로론")


def noun_of(word: str, end: int, pos: str) -> Pieces:
    head = piece_of(0, end, word[:end], pos)
    return (head, piece_of(end, len(word), word[end:], "JX")) if end < len(word) else (head,)


def _as_noun(word: str, dictionary: Dictionary) -> Pieces | None:
    subject = _MOSTLY_SUBJECTS.fullmatch(word) and not final_of(word[-2]) and NOUN in dictionary.classes(word[:-1])
    return next(nouns(word, dictionary, whole=not subject), None)


def nouns(word: str, dictionary: Dictionary, whole: bool = True) -> Iterator[Pieces]:
    """Each reading as an everyday word that is no verb, the longest first. Unless `whole`, particles must follow."""
    for end in stem_ends(word)[not whole :]:
        if (classes := dictionary.classes(word[:end])) and are_particles(word, end):
            if end == len(word) and (ADVERB in classes or classes == DETERMINER):
                yield noun_of(word, end, "MAG" if ADVERB in classes else "MM")
            elif NOUN in classes:
                yield noun_of(word, end, "NNG")


def _as_verb(word: str, dictionary: Dictionary) -> Pieces | None:
    for pieces in verbs(word, dictionary):
        if not (pieces[0].form == "안" and _FORM_OF_ALDA.match(word)):
            return pieces
    return None


def verbs(word: str, dictionary: Dictionary) -> Iterator[Pieces]:
    """Each reading as an everyday stem and its endings, the longest stem first."""
    for stem, end, ending in conjugations(word):
        if knows_stem(stem, dictionary):
            yield _verb(word, stem, end, ending)


def knows_stem(stem: str, dictionary: Dictionary) -> bool:
    """Whether this is an everyday stem, or an everyday word made into one: 신-, 신고하-."""
    if dictionary.classes(stem + STEM):
        return True
    for size in (1, 2):
        if stem[-size:] in _VERB_SUFFIXES and len(stem) > size + 1 and dictionary.classes(stem[:-size]):
            return True
    return False


def _with_copula(word: str, dictionary: Dictionary | None, bare: bool = False) -> Pieces | None:
    """A noun, from `dictionary` if there is one, and a form of 이다. Only if `bare` may that be 일 alone."""
    for stem, end, ending in conjugations(word):
        noun = stem[:-1]
        if stem[-1] != "이" or not noun or (word == noun + "일" and not bare):
            continue
        if dictionary is None or NOUN in dictionary.classes(noun):
            copula = piece_of(len(noun), end, "이", "VCP")
            return piece_of(0, len(noun), noun, "NNG"), copula, _verb(word, stem, end, ending)[1]
    silent = _SILENT_COPULA.fullmatch(word)
    if silent and dictionary and NOUN in dictionary.classes(silent[1]):
        return noun_of(word, silent.end(1), "NNG")
    return None


@lru_cache(maxsize=64)
def conjugations(word: str) -> Sequence[Conjugation]:
    """Every way to read the word as some stem and real endings, the longest stem first."""
    found = []
    for end in stem_ends(word):
        for last, ending in _endings(word[end - 1 :]):
            stem = word[: end - 1] + last
            found.append((stem, end, ending))
            if last == "우" and end > 1 and not final_of(stem[-2]):  # 더우 may stand for 덥
                found.append((stem[:-2] + join(*split(stem[-2])[:2], "ㅂ"), end - 1, ending))
    return found


def _verb(word: str, stem: str, end: int, ending: Ending) -> Pieces:
    return piece_of(0, end, stem, "VV"), piece_of(len(word) - ending.size, len(word), ending.form, ending.pos)


@lru_cache(maxsize=1 << 13)
def _endings(tail: str) -> tuple[tuple[str, Ending], ...]:
    """Each way to read a stem's last syllable and the rest of its word. The syllable is in the stem's own form."""
    rest = tail[1:]
    if rest[:1] in ("아", "여", "았", "였"):
        rest = ("어" if rest[0] in "아여" else "었") + rest[1:]
    found = []
    for last, fused in _stem_syllables(tail[0], rest):
        if pos := ending_tag(fused + rest):
            found.append((last, Ending(len(rest) + bool(fused), fused + rest, pos)))
    return tuple(found)


@lru_cache(maxsize=1 << 12)
def ending_tag(form: str) -> str:
    return ("ETM" if _ADNOMINAL.fullmatch(form) else "EC") if _ENDING.fullmatch(form) else ""


def _stem_syllables(syllable: str, rest: str) -> Iterator[tuple[str, str]]:
    """What the last syllable of a stem may have been, and the ending that has merged into it."""
    initial, vowel, final = split(syllable)
    if rest and not (final == "ㄹ" and rest[0] in "은을"):  # 말을 is no form of 말다
        yield syllable, ""
    if final in _FUSED:
        yield join(initial, vowel), _FUSED[final]
        yield join(initial, vowel, "ㄹ"), _FUSED[final]
    if final in ("", "ㅆ"):
        for plain in _UNCONTRACTED.get(vowel, ""):
            yield join(initial, plain), "었" if final else "어"
    if not final and rest and initial_of(rest[0]) in "ㄴㅅ":
        yield join(initial, vowel, "ㄹ"), ""
    if final in ("", "ㄹ") and rest[:1] in ("어", "었", "으", "은", "을"):
        yield join(initial, vowel, "ㄷ" if final else "ㅅ"), ""
