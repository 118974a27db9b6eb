"""Rewrites Kiwi's and the Sejong corpus's analyses in the conventions of KLUE-DP."""

import re
import unicodedata
from functools import cache

from normalizer import hangul
from normalizer.morphemes.treebanks import Analysis
from normalizer.training.kiwi import analyser

_TAGS = {"SSO": "SS", "SSC": "SS", "SB": "SW", "UN": "NA", "NF": "NNG", "NV": "VV", "XSM": "XSA"}
_UNCHANGED = {"NNG", "NNP", "NNB", "XSN", "MAG"}
_FINALS = {0x11A7 + index: final for index, final in enumerate(hangul.FINALS) if final}
_POINTING = re.compile("[이그저요전현올본동타딴웬온왼]|다른|[이그저]런|이런저런|어떤|어느|무슨|아무")
_COUNTING = re.compile(
    "모든|온갖|여러|총|양|첫|[한두세석서네넉너댓몇수일이삼사오육칠팔구십백천만열]+|.*[섯곱덟홉무]|.+[한두세네째]"
)
_RUNS = re.compile(r"\d+|[A-Za-z]+|[가-힣]+|.")
_COMPOUND_VERB = re.compile("(내|..+?)(나가|나오|다니|버리|오르|올리|내리|들이|[지가오나보내주들놓두넣서하먹받싸치])")
_SIMPLE_VERBS = {"떨어지", "사라지", "나타나", "나타내", "드러나", "드러내", "쓰러지", "무너지"}
_WORDS: dict[tuple[str, str], Analysis] = {
    ("세요", "EF"): (("시", "EP"), ("어요", "EF")),
    ("으세요", "EF"): (("으시", "EP"), ("어요", "EF")),
    ("예요", "EF"): (("에요", "EF"),),
    ("맛있", "VA"): (("맛", "NNG"), ("있", "VA")),
    ("맛없", "VA"): (("맛", "NNG"), ("없", "VA")),
    ("재미있", "VA"): (("재미", "NNG"), ("있", "VA")),
    ("재미없", "VA"): (("재미", "NNG"), ("없", "VA")),
    ("못하", "VX"): (("못", "MAG"), ("하", "VX")),
}
# The form that a pronoun or 거 takes before a given particle: 내+가, and 것+이 for 게.
_BEFORE_PARTICLE = {
    ("나", "가"): "내",
    ("저", "가"): "제",
    ("너", "가"): "네",
    **{(f"{head}거", particle): f"{head}것" for head in ("", "이", "그", "저") for particle in "이ㄴㄹ"},
}


def to_klue(analysis: Analysis) -> Analysis:
    """The analysis of one word, converted. It is empty if KLUE-DP has no way to say the same."""
    result: list[tuple[str, str]] = []
    drops_eu = False
    for written, given in analysis:
        if given in _UNCHANGED and written >= "가":
            result.append((written, given))
            drops_eu = False
            continue
        form, tag = written.translate(_FINALS), given.partition("-")[0]
        tag = _TAGS.get(tag, tag)
        before, before_tag = result[-1] if result else ("", "")
        if not form or tag.startswith("Z_"):
            return ()
        if drops_eu and tag[0] == "E" and form[0] in "으은을음":
            form = hangul.split(form[0])[2] + form[1:] or form
        if tag[0] == "J" and before_tag in ("NP", "NNB"):
            result[-1] = (_BEFORE_PARTICLE.get((before, form), before), before_tag)
        if given == "XSM" and before:
            result[-1] = (before + form, "MAG")
        elif tag in ("XSA", "XSV") and before_tag == "XR":
            result[-1] = (before + form, "VA" if tag == "XSA" else "VV")
        elif (form, tag) == ("요", "JX") and before_tag in ("EC", "EF") and before.endswith(("데", "더라고")):
            result[-1] = (before + form, "EF")
        elif tag[0] == "E" and form[0] in "어었아았" and before_tag[:1] in ("V", "X"):
            result.append((_harmonize(before, form), tag))
        else:
            result += _convert(form, tag)
        drops_eu = given.endswith("-I") and hangul.is_syllable(form[-1]) and hangul.split(form[-1])[2] in ("ㅂ", "ㅎ")
    return tuple(result)


def _convert(form: str, tag: str) -> Analysis:
    if tag == "MM":
        return ((form, "MMD" if _POINTING.fullmatch(form) else "MMN" if _COUNTING.fullmatch(form) else "MMA"),)
    if tag == "SN" or tag.startswith("W_"):
        return tuple((run, _tag_of_run(run)) for run in _RUNS.findall(form))
    if tag == "VV":
        return _split_verb(form)
    return _WORDS.get((form, tag), ((form, tag),))


def _tag_of_run(run: str) -> str:
    if run.isalnum():
        return "SN" if run.isdigit() else "SL" if run.isascii() else "NNG"
    return "SP" if run in ".,:" else "SS" if unicodedata.category(run) in ("Pd", "Ps", "Pe") else "SW"


@cache
def _split_verb(form: str) -> Analysis:
    """돌아오 as 돌+아+오, if Kiwi reads the two halves that way once they are spaced."""
    match = _COMPOUND_VERB.fullmatch(form)
    if match and form not in _SIMPLE_VERBS:
        head, tail = match.groups()
        stem, *rest = analyser().tokenize(f"{head} 보았다")
        if stem.tag[:2] in ("VV", "VA") and len(rest) == 4 and rest[0].form in ("어", "아"):
            return (stem.form, stem.tag[:2]), (_harmonize(stem.form, "어"), "EC"), (tail, _second_verb_tag(tail))
    return ((form, "VV"),)


def _second_verb_tag(form: str) -> str:
    return "VX" if form in ("지", "가", "오", "나", "보", "내", "주", "들", "놓", "두", "하", "버리", "나가") else "VV"


def _harmonize(stem: str, ending: str) -> str:
    """The ending with the vowel that its stem calls for: 하+였, 잡+았, 먹+었, 모르+았."""
    vowels = [hangul.split(char)[1:] for char in stem if hangul.is_syllable(char)] or [("", "")]
    vowel, final = vowels[-2] if vowels[-1] == ("ㅡ", "") and len(vowels) > 1 else vowels[-1]
    bright = vowel in ("ㅏ", "ㅑ", "ㅗ") and (final != "ㅂ" or stem[-1] in "잡돕곱좁뽑꼽")
    first = "ㅕ" if stem[-1] == "하" else "ㅏ" if bright else "ㅓ"
    return hangul.join("ㅇ", first, hangul.split(ending[0])[2]) + ending[1:]
