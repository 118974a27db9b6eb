"""Latin words, and Hangul letters that stand outside a syllable."""

import re
from functools import cache

from normalizer import english, particles
from normalizer.spans.site import Scan, Site, found, rule
from normalizer.tables import mapping

LATIN_WORD = r"[A-Za-z]+(?:'(?:s|t|m|d|re|ve|ll|clock)(?![A-Za-z]))?"
_LAUGHS = {"ㅋ": "크", "ㅎ": "흐"}
_WORDS_IN_PHRASES = {"a": "어", "IT": "잇", "US": "어스", "WHO": "후"}
_FACES = "ㅠㅜㅡ"


@cache
def _names() -> dict[str, list[str]]:
    """Fixed names by their first two characters, longest first."""
    index: dict[str, list[str]] = {}
    for name in sorted(english.names(), key=len, reverse=True):
        index.setdefault(name[:2], []).append(name)
    return index


@rule(r"(?<![A-Za-z0-9])..")
def fixed_name(match: re.Match[str], scan: Scan) -> Site | None:
    """A name with digits or marks in it: C++, Wi-Fi, 2NE1."""
    for name in _names().get(match[0], ()):
        end = match.start() + len(name)
        following = scan.text[end : end + 2]
        runs_on = re.match(r"[A-Za-z]" if name[-1].isalpha() else r"[A-Za-z]|[.,]?\d", following)
        if scan.text.startswith(name, match.start()) and not (runs_on and name[-1].isalnum()):
            return Site(match.start(), end, "latin", {"word": english.names()[name]})
    return None


@rule(r"(?<![A-Za-z])(?:(?:[vV]er\.? ?|v)(?=\d+\.\d)|(N[oO]\. ?)(?=\d))")
def number_prefix(match: re.Match[str], scan: Scan) -> Site:
    return found(match, "latin", word="넘버 " if match[1] else "버전 ")


@rule(r"(?:[A-Z]\.){2,}(?:[A-Z](?![A-Za-z]))?|[A-Z]\.(?:[A-Z](?![A-Za-z])|(?=[A-Z][a-z]))")
def dotted_initials(match: re.Match[str], scan: Scan) -> Site:
    return found(match, "latin", word=english.spell(match[0].replace(".", "")))


@rule(r"(?<=[A-Z])&(?=[A-Z](?![a-z]))")
def between_initials(match: re.Match[str], scan: Scan) -> Site:
    return found(match, "latin", word="앤")


@rule(rf"[A-Za-z]{{1,2}}'(?!(?:re|ve|ll)\b)[A-Za-z]{{2,}}(?![A-Za-z]*'(?!s))|{LATIN_WORD}")  # O'Brien, Xi'an
def latin_word(match: re.Match[str], scan: Scan) -> Site:
    digit_sides = scan.before(match.start(), 1).isdigit() + scan.after(match.end(), 1).isdigit()
    if digit_sides and len(match[0]) < 3 and not (digit_sides == 2 and match[0] in ("in", "on", "to")):  # 3in1
        return found(match, "latin", word=english.spell(match[0]))
    if match[0] in _WORDS_IN_PHRASES and _in_phrase(match, scan):
        return found(match, "latin", word=_WORDS_IN_PHRASES[match[0]])
    return found(match, "latin", word=scan.read_word(match[0]))


def _in_phrase(match: re.Match[str], scan: Scan) -> bool:
    """Whether English words in the same case stand on both sides: Once in a While, LET IT BE."""
    word = "[A-Z]{2}" if match[0].isupper() else "[A-Za-z]{2}"
    return bool(
        re.search(f"{word} \\Z", scan.before(match.start(), 3)) and re.match(f" {word}", scan.after(match.end()))
    )


@rule(r"ㅋ+|ㅎ{2,}|[ㅠㅜㅡ]+(?:[._ㅅㅁ][ㅠㅜㅡ]+)?|(?:(?!ㅋㅋ|[ㅠㅜ])[ㄱ-ㅣㅿㆁㆆㅸ])+")
def jamo(match: re.Match[str], scan: Scan) -> Site:
    """Letters by name, laughter as a sound, and faces not at all."""
    run, names = match[0], mapping("jamo")
    alone = len(run) == 1 and scan.before(match.start(), 1) in " '\"("
    named = alone and (particles.attaches(scan.text, match.end()) or re.match("['\",)자]", scan.after(match.end(), 1)))
    if run[0] in _FACES and not named:
        spoken = ""
    elif run[0] in _LAUGHS and len(set(run)) == 1 and not named:
        spoken = _LAUGHS[run[0]] * min(len(run), 3)
    else:
        spoken = names.get(run) or " ".join(names[letter] for letter in run)
    return found(match, "jamo", word=spoken)
