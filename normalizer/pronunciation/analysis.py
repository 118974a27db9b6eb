"""Takes a word apart with the dictionary alone, for when there is no tagger or the tagger is lost."""

from collections.abc import Iterator
from functools import lru_cache

from normalizer.hangul import final_of, initial_of, join, split
from normalizer.patterns import lazy
from normalizer.pronunciation.dictionary import ADVERB, DETERMINER, NOUN, STEM, Dictionary
from normalizer.pronunciation.pieces import Piece, Pieces, piece_of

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
    "어(?:[서도야라]|야[지죠]|[지진질져졌][가-힣]*)?|다(?:[가고는며면니]|면서|시피)?|[고게지죠기네나냐소오던든자듯군]|고[서자]|"
    "지만|거[나든늘라]|더[니라군]|더라[도고면]|던[데가지]|든[지가]|도록|듯이|구[나려]|자[고마]자?|잖아|느[냐라]고?|"
    "[습읍](?:니[다까]|시[다오])|으?(?:[니며면러려라되오]|니까|면서|므로|려[고는면]|라[고는면]|세요|셔[서도]?|십니[다까]|십시오|[신실]))"
    + _CHAIN
)
_ENDING_SYLLABLES = frozenset(_ENDING.pattern + "들아여았였")
_OPEN_ENDED = frozenset("지진질져졌")  # any syllable may follow these
_ADNOMINAL = lazy("(?:으?시|었|겠)*(?:[을은는던]|으?[신실])|[은는]?다는")
_NASAL_STEM = lazy("[신감삼담]고서?$|[신감삼담참남심품안]기")  # the forms that look like nouns
_FORM_OF_ALDA = lazy("안다(?!가)")  # 알다 is far commoner than 안다
_SILENT_COPULA = lazy("(..+?)(다|죠|예요|라서|였.+)")
_FUSED = {"ㄴ": "은", "ㄹ": "을", "ㅁ": "음", "ㅂ": "습"}
_UNCONTRACTED = {"ㅕ": "ㅣㅕ", "ㅘ": "ㅗ", "ㅝ": "ㅜ", "ㅙ": "ㅚ", "ㅐ": "ㅐㅏ", "ㅏ": "ㅏㅡ", "ㅓ": "ㅓㅡ", "ㅔ": "ㅔ"}
_VERB_SUFFIXES = ("하", "되", "시키", "당하", "받", "스럽", "답", "롭", "거리", "대")
_MOSTLY_VERBS = lazy("[할갈올볼먹]|만날|[죽남작검]은|[하되보사오]는")  # each can open a noun or adverb too
_MOSTLY_SUBJECTS = lazy("수가|..+가")  # 판매가 is more often 판매 and 가 than a price
_LONGEST_ENDING = 8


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
    ends = [end for end in _stem_ends(word) if are_particles(word, end)]
    for end in ends:
        if dictionary.find(word[:end]):
            return _noun(word, end, "NNG")
    for stem, ending in _conjugations(word):
        if dictionary.find(stem.form + STEM) or (len(stem.form) > 2 and stem.form.endswith(_VERB_SUFFIXES[:4])):
            return stem, ending
    shortest = min((end for end in ends if end > 1), default=len(word))
    return (shortest == len(word) and _with_copula(word, None)) or _noun(word, shortest, "NNG")


def _stem_ends(word: str) -> range:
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


def _noun(word: str, end: int, pos: str) -> Pieces:
    head = piece_of(0, end, word[:end], pos)
    return (head, piece_of(end, len(word), word[end:], "JX")) if end < len(word) else (head,)


def _as_noun(word: str, dictionary: Dictionary) -> Pieces | None:
    subject = _MOSTLY_SUBJECTS.fullmatch(word) and not final_of(word[-2]) and NOUN in dictionary.classes(word[:-1])
    for end in _stem_ends(word)[bool(subject) :]:
        if (classes := dictionary.classes(word[:end])) and are_particles(word, end):
            if end == len(word) and (ADVERB in classes or classes == DETERMINER):
                return _noun(word, end, "MAG" if ADVERB in classes else "MM")
            if NOUN in classes:
                return _noun(word, end, "NNG")
    return None


def _as_verb(word: str, dictionary: Dictionary) -> Pieces | None:
    for stem, ending in _conjugations(word):
        if knows_stem(stem.form, dictionary) and not (stem.form == "안" and _FORM_OF_ALDA.match(word)):
            return stem, ending
    return None


def knows_stem(stem: str, dictionary: Dictionary) -> bool:
    """Whether this is an everyday stem, or an everyday word made into one: 신-, 신고하-."""
    if dictionary.classes(stem + STEM):
        return True
    if not stem.endswith(_VERB_SUFFIXES):
        return False
    roots = [stem.removesuffix(suffix) for suffix in _VERB_SUFFIXES if stem.endswith(suffix)]
    return any(len(root) > 1 and dictionary.classes(root) for root in roots)


def _with_copula(word: str, dictionary: Dictionary | None, bare: bool = False) -> Pieces | None:
    """A noun, from `dictionary` if there is one, and a form of 이다. Only if `bare` may that be 일 alone."""
    for stem, ending in _conjugations(word):
        noun = stem.form[:-1]
        if stem.form[-1] != "이" or not noun or (word == noun + "일" and not bare):
            continue
        if dictionary is None or NOUN in dictionary.classes(noun):
            return piece_of(0, len(noun), noun, "NNG"), piece_of(len(noun), stem.end, "이", "VCP"), ending
    silent = _SILENT_COPULA.fullmatch(word)
    if silent and dictionary and NOUN in dictionary.classes(silent[1]):
        return _noun(word, silent.end(1), "NNG")
    return None


@lru_cache(maxsize=16)  # a word is asked about several times in a row
def _conjugations(word: str) -> tuple[tuple[Piece, Piece], ...]:
    """Every way to read the word as some stem and real endings, the longest stem first."""
    found = []
    for end in _stem_ends(word):
        for last, fused, form, pos in _endings(word[end - 1 :]):
            ending = piece_of(end - fused, len(word), form, pos)
            for stem in _irregular(word[: end - 1] + last):
                found.append((piece_of(0, min(end, len(stem)), stem, "VV"), ending))
    return tuple(found)


@lru_cache(maxsize=1 << 13)
def _endings(tail: str) -> tuple[tuple[str, bool, str, str], ...]:
    """Each way to read a stem's last syllable and the rest of its word.

    It holds the syllable in the stem's own form, whether the ending starts inside it, and the ending with its tag.
    """
    rest = tail[1:]
    if rest[:1] in ("아", "여", "았", "였"):
        rest = ("어" if rest[0] in "아여" else "었") + rest[1:]
    found = []
    for last, fused in _stem_syllables(tail[0], rest):
        if pos := _ending_tag(fused + rest):
            found.append((last, bool(fused), fused + rest, pos))
    return tuple(found)


@lru_cache(maxsize=1 << 12)
def _ending_tag(form: str) -> str:
    return ("ETM" if _ADNOMINAL.fullmatch(form) else "EC") if _ENDING.fullmatch(form) else ""


def _stem_syllables(syllable: str, rest: str) -> Iterator[tuple[str, str]]:
    """What the last syllable of a stem may have been, and the ending that has merged into it."""
    initial, vowel, final = split(syllable)
    if rest:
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


def _irregular(stem: str) -> Iterator[str]:
    """The stem, and the one in ㅂ that it may stand for: 더우 for 덥."""
    yield stem
    if len(stem) > 1 and stem[-1] == "우" and not final_of(stem[-2]):
        yield stem[:-2] + join(*split(stem[-2])[:2], "ㅂ")
