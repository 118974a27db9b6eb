"""What happens where the final of one syllable meets the initial of the next (표준 발음법 9 to 30)."""

from collections.abc import Callable
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from normalizer.hangul import final_of, split


class Joint(IntEnum):
    """What the spelling does not show about the place where two syllables meet."""

    PLAIN = auto()  # inside a morpheme, or before a particle, ending or suffix
    WORD = auto()  # before a word of its own: 겉옷, 밭 아래
    LOOSE = auto()  # before a word that is no part of the same compound or noun phrase
    PAUSE = auto()
    LETTER = auto()  # 디귿이
    INSERTION = auto()  # 솜이불
    SIOT = auto()  # 냇가
    STEM = auto()  # 신고
    SINO = auto()  # 갈등
    ADNOMINAL = auto()  # 할 것
    COMPOUND = auto()  # 등불, 사건
    NUMERAL = auto()  # 열 개


# Before Python 3.12 a member costs ten times as much to reach through its class, and nearly every word has these.
PLAIN, WORD, LOOSE, PAUSE = Joint.PLAIN, Joint.WORD, Joint.LOOSE, Joint.PAUSE


class Meeting(NamedTuple):
    """The two consonants between two syllables, as the rules have left them so far, and the vowel that follows.

    `written` holds the syllables only after ㄺ and ㄼ, where the word matters. `vowel` is given only after ㅇ
    and ㅎ, where it matters. Meetings then recur often.
    """

    written: str
    joint: Joint
    final: str
    initial: str
    vowel: str


class Fired(NamedTuple):
    rule: str
    article: str


Sounds = tuple[str, str] | None
"""The new final and initial, if a rule applies."""
_Rule = Callable[[Meeting], Sounds]

TENSE = dict(zip("ㄱㄷㅂㅅㅈ", "ㄲㄸㅃㅆㅉ", strict=True))
_ASPIRATED = dict(zip("ㄱㄷㅂㅈ", "ㅋㅌㅍㅊ", strict=True))
_NASAL = dict(zip("ㄱㄷㅂ", "ㅇㄴㅁ", strict=True))
_NEUTRAL = dict(zip("ㄲㅋㅅㅆㅈㅊㅌㅎㅍ", "ㄱㄱㄷㄷㄷㄷㄷㄷㅂ", strict=True))
_FIRST_KEPT = dict(zip("ㄳㄵㄶㄼㄽㄾㅀㅄ", "ㄱㄴㄴㄹㄹㄹㄹㅂ", strict=True))
_SECOND_KEPT = dict(zip("ㄺㄻㄿ", "ㄱㅁㅂ", strict=True))
SEVEN_FINALS = _NEUTRAL | _FIRST_KEPT | _SECOND_KEPT
"""Each final that cannot be said as written, with the one of ㄱㄴㄷㄹㅁㅂㅇ that stands for it (article 8)."""
_FIRST = _FIRST_KEPT | dict.fromkeys(_SECOND_KEPT, "ㄹ")
_SECOND = dict(zip("ㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ", "ㅆㅈㅎㄱㅁㅂㅆㅌㅍㅎㅆ", strict=True))
_LETTER_FINALS = dict(zip("ㄷㅈㅊㅌㅎㅋㅍ", "ㅅㅅㅅㅅㅅㄱㅂ", strict=True))
_NOUNS_IN_RIEUL_GIYEOK = "닭흙칡삵슭탉"
NASAL_FINALS = frozenset("ㄴㄵㅁㄻ")
"""The finals of the stems that make an ending tense."""
GLIDES = "ㅣㅑㅒㅕㅖㅛㅠ"
"""The vowels before which ㄴ can be inserted."""

_RULES: list[tuple[_Rule, Fired]] = []


def _article(number: str) -> Callable[[_Rule], _Rule]:
    """Enter a rule. The rules apply in the order of this file."""

    def enter(rule: _Rule) -> _Rule:
        _RULES.append((rule, Fired(rule.__name__.replace("_", " "), number)))
        return rule

    return enter


def _parted(final: str) -> tuple[str, str]:
    """The consonant of a final that stays in its syllable, and the one that can leave it."""
    return _FIRST.get(final, ""), _SECOND.get(final, final)


def _before_i(m: Meeting, initial: str) -> bool:
    """Before the suffix or particle 이 or 히, which may have merged with 어."""
    return m.joint is PLAIN and m.initial == initial and m.vowel in "ㅣㅕ"


def _tensed(m: Meeting, joint: Joint) -> Sounds:
    return (m.final, TENSE[m.initial]) if m.joint is joint and m.initial in TENSE else None


@_article("16")
def letter_name(m: Meeting) -> Sounds:
    """디귿이 [디그시], 키읔을 [키으글]."""
    linked = m.joint is Joint.LETTER and m.initial == "ㅇ" and m.final in _LETTER_FINALS
    return ("", _LETTER_FINALS[m.final]) if linked else None


@_article("29")
def n_insertion(m: Meeting) -> Sounds:
    """솜이불 [솜니불], 한 일 [한 닐], and by article 30 깻잎 [깬닙]."""
    inserted = m.joint is Joint.INSERTION and m.final and m.initial == "ㅇ" and m.vowel in GLIDES
    return (m.final, "ㄴ") if inserted else None


@_article("30")
def sai_siot(m: Meeting) -> Sounds:
    """냇가 [내까]."""
    return ("", TENSE[m.initial]) if m.joint is Joint.SIOT and m.final == "ㅅ" and m.initial in TENSE else None


@_article("12")
def aspiration_after_h(m: Meeting) -> Sounds:
    """놓고 [노코], 많소 [만쏘]."""
    stays, leaves = _parted(m.final)
    if leaves != "ㅎ" or m.joint not in (PLAIN, Joint.STEM) or m.initial not in TENSE:
        return None
    return stays, _ASPIRATED.get(m.initial, "ㅆ")


@_article("12")
def h_deletion(m: Meeting) -> Sounds:
    """낳은 [나은], 많아 [마나]."""
    stays, leaves = _parted(m.final)
    return (stays, "ㅇ") if leaves == "ㅎ" and m.initial == "ㅇ" and m.joint is PLAIN else None


@_article("17")
def palatalization(m: Meeting) -> Sounds:
    """굳이 [구지], 밭이 [바치], 닫히다 [다치다]."""
    stays, leaves = _parted(m.final)
    if leaves in ("ㄷ", "ㅌ") and _before_i(m, "ㅇ"):
        return stays, "ㅈ" if leaves == "ㄷ" else "ㅊ"
    return ("", "ㅊ") if leaves == "ㄷ" and _before_i(m, "ㅎ") else None


@_article("12")
def aspiration_before_hi(m: Meeting) -> Sounds:
    """밝히다 [발키다], 꽂히다 [꼬치다]: the suffix 히 meets a stem's final as it is written."""
    stays, leaves = _parted(m.final)
    return (stays, _ASPIRATED[leaves]) if m.final in ("ㄺ", "ㄼ", "ㄵ", "ㅈ") and _before_i(m, "ㅎ") else None


@_article("13")
def liaison(m: Meeting) -> Sounds:
    """옷이 [오시]."""
    linked = m.joint is PLAIN and m.initial == "ㅇ" and m.final not in ("", "ㅇ", *_SECOND)
    return ("", m.final) if linked else None


@_article("14")
def cluster_liaison(m: Meeting) -> Sounds:
    """닭을 [달글], 값을 [갑쓸]."""
    return _parted(m.final) if m.joint is PLAIN and m.initial == "ㅇ" and m.final in _SECOND else None


@_article("24")
def tensing_after_nasal_stem(m: Meeting) -> Sounds:
    """신고 [신꼬], 앉고 [안꼬]. Only verbs end in ㄵ."""
    return _tensed(m, m.joint if m.final == "ㄵ" else Joint.STEM) if m.final in NASAL_FINALS else None


@_article("25")
def tensing_after_cluster_stem(m: Meeting) -> Sounds:
    """넓게 [널께], 핥다 [할따]. 여덟 is the one word in ㄼ or ㄾ that is no stem."""
    return _tensed(m, m.joint) if m.final in ("ㄼ", "ㄾ") and not m.written.startswith("덟") else None


@_article("11")
def rieul_kept_before_giyeok(m: Meeting) -> Sounds:
    """맑게 [말께], but the noun in 흙과 [흑꽈]."""
    return ("ㄹ", "ㄲ") if (m.final, m.initial) == ("ㄺ", "ㄱ") and m.written[0] not in _NOUNS_IN_RIEUL_GIYEOK else None


@_article("10")
def bieup_kept(m: Meeting) -> Sounds:
    """밟다 [밥따], 넓죽하다 [넙쭈카다]."""
    kept = m.final == "ㄼ" and m.written.startswith(("밟", "넓죽", "넓둥", "넓적"))
    return ("ㅂ", m.initial) if kept else None


@_article("10")
def cluster_reduction_to_first(m: Meeting) -> Sounds:
    """넋 [넉], 여덟 [여덜]."""
    return (_FIRST_KEPT[m.final], m.initial) if m.final in _FIRST_KEPT else None


@_article("11")
def cluster_reduction_to_second(m: Meeting) -> Sounds:
    """닭 [닥], 삶 [삼]."""
    return (_SECOND_KEPT[m.final], m.initial) if m.final in _SECOND_KEPT else None


@_article("9")
def neutralization(m: Meeting) -> Sounds:
    """옷 [옫], 앞 [압]."""
    return (_NEUTRAL[m.final], m.initial) if m.final in _NEUTRAL else None


@_article("15")
def liaison_to_a_word(m: Meeting) -> Sounds:
    """겉옷 [거돋], 밭 아래 [바 다래]."""
    return ("", m.final) if m.initial == "ㅇ" and m.final not in ("", "ㅇ") else None


@_article("12")
def aspiration_before_h(m: Meeting) -> Sounds:
    """각하 [가카], 옷 한 벌 [오 탄 벌]."""
    return ("", _ASPIRATED[m.final]) if m.initial == "ㅎ" and m.final in _ASPIRATED else None


@_article("23")
def tensing_after_stop(m: Meeting) -> Sounds:
    """국밥 [국빱]."""
    return _tensed(m, m.joint) if m.final in _NASAL else None


@_article("26")
def sino_korean_tensing(m: Meeting) -> Sounds:
    """갈등 [갈뜽], 칠십 [칠씹]."""
    return _tensed(m, Joint.SINO)


@_article("27")
def adnominal_tensing(m: Meeting) -> Sounds:
    """할 것 [할 껃], 할수록 [할쑤록]."""
    return _tensed(m, Joint.ADNOMINAL)


@_article("28")
def compound_tensing(m: Meeting) -> Sounds:
    """등불 [등뿔], and the Sino-Korean words that the dictionary treats alike: 사건 [사껀]."""
    return _tensed(m, Joint.COMPOUND)


@_article("28")
def tensing_in_numbers(m: Meeting) -> Sounds:
    """열 개 [열 깨], 열둘 [열뚤], 삼 점 오 [삼 쩌 모]."""
    return _tensed(m, Joint.NUMERAL)


@_article("19")
def rieul_nasalization(m: Meeting) -> Sounds:
    """담력 [담녁], 막론 [망논]."""
    nasal = m.initial == "ㄹ" and m.final in ("ㅁ", "ㅇ", *_NASAL) and m.joint is not LOOSE
    return (m.final, "ㄴ") if nasal else None


@_article("20")
def rieul_nasalization_after_a_word(m: Meeting) -> Sounds:
    """생산량 [생산냥]."""
    return ("ㄴ", "ㄴ") if (m.final, m.initial) == ("ㄴ", "ㄹ") and m.joint is WORD else None


@_article("20")
def lateralization(m: Meeting) -> Sounds:
    """신라 [실라], 칼날 [칼랄]."""
    pair = m.final + m.initial
    return ("ㄹ", "ㄹ") if pair == "ㄹㄴ" or (pair == "ㄴㄹ" and m.joint is not LOOSE) else None


@_article("18")
def nasalization(m: Meeting) -> Sounds:
    """국물 [궁물], 놓는 [논는]."""
    return (_NASAL[m.final], m.initial) if m.final in _NASAL and m.initial in ("ㄴ", "ㅁ") else None


def meet(left: str, right: str, joint: Joint) -> tuple[str, str, tuple[Fired, ...]]:
    """The final of `left` and the initial of `right` as they are said, and the rules that made them so.

    Before a pause, `right` is empty.
    """
    final = final_of(left)
    initial, vowel, _ = split(right) if right else ("", "", "")
    written = left + right if final in ("ㄺ", "ㄼ") else ""
    return _apply(written, joint, final, initial, vowel if initial in "ㅇㅎ" else "")


@lru_cache(maxsize=1 << 14)
def _apply(written: str, joint: Joint, final: str, initial: str, vowel: str) -> tuple[str, str, tuple[Fired, ...]]:
    m = Meeting(written, joint, final, initial, vowel)
    fired = []
    for rule, name in _RULES:
        if sounds := rule(m):
            m = Meeting(written, joint, *sounds, vowel)
            fired.append(name)
    return m.final, m.initial, tuple(fired)
