"""Removes the marks of Markdown, HTML and emoticons, so that a number meets its counter in `**3**개`.

Marks are found a line at a time and by pattern, since streamed text is seldom a whole document. A mark that is left
over, such as a bullet, is silent anyway.
"""

import html
import re

from normalizer.aligned import Aligned
from normalizer.cleaning.characters import fold_characters
from normalizer.patterns import lazy

_ANY = lazy(r"[#>*+`~_\[<&^:;-]|T\.T|[@$=][.ㅅㅁ]|[ㅠㅜ]0")
_TAGS = "a|b|blockquote|code|del|div|em|h[1-6]|hr|i|img|li|mark|ol|p|pre|s|small|span|strong|sub|sup|table|t[dhr]|ul?"
_ATTRIBUTES = r"""(?: +[a-z-]{1,30}=(?:"[^"]{0,2000}"|'[^']{0,2000}'))*"""
_MARKS = lazy(
    rf"""^\ *(?:```|~~~)[\w+#-]{{0,20}}\ *$                       # a code fence and its language
    | ^(?:\ *(?:>|\#{{1,6}}\ |[-+*]\ |\[[ xX]\]\ ))+              # quotes, headings, bullets, check boxes
    | ^[ |:=+-]+$                                                 # rules and table borders
    | !(?=\[[^\]]{{0,500}}\]\()                                   # an image
    | (?<=\])\((?:[a-z]+:|www\.|[./\#]|[\w/-]+\.[a-z])[^\s()]*(?:\([^\s()]*\)[^\s()]*)?(?:\ "[^"]*")?\)  # a link target
    | \[\^\w{{1,20}}\]:?                                          # a footnote mark
    | </?(?:{_TAGS}){_ATTRIBUTES.replace(" ", "[ ]")}\ ?/?>
    | `+ | (?<![\d*-])\*\*+ | (?<![*-])\*\*+(?![\d*]) | __+ | (?<![\d~])~~+(?=[^\s~]) | (?<=\d)~~(?![\d~])
    """,
    re.VERBOSE,
)
_EMPHASIS = lazy(r"(?<![\w*])([*_])(?=\w)[^*_]{1,200}(?<=\S)\1(?![A-Za-z0-9])")
_STRUCK = lazy(r"(?<![\w~])~~[^\s~][^~]{0,200}(?<=\S)~~(?![\d~])")
_FACES = (
    r"\^[0oO3&ㄱ-ㅣ_.-]\^[bovV]?|\^\^[bovV]|(?P<eye>[+@$=])[_.ㅅㅁ](?P=eye)|T[_.]T|[oO0]_[oO0]|[:;]-?[DP]|<3(?= *$)"
    r"|-0-|>[03]<(?!/)|[ㅠㅜ]0[ㅠㅜ]"
)
_GAPS = lazy(rf"<br ?/?>|(?<![A-Za-z0-9])(?:{_FACES})(?![A-Za-z0-9])")
_ENTITY = lazy(r"&(?:[a-z]{2,8}|#\d{1,7}|#x[0-9a-fA-F]{1,6});")


def strip_markup(line: Aligned) -> Aligned:
    if not _ANY.search(line.text):
        return line
    line = line.replace((at, at + 2, "") for m in _STRUCK.finditer(line.text) for at in (m.start(), m.end() - 2))
    line = line.sub(_GAPS, " ").sub(_MARKS, _unmark)
    line = line.replace((at, at + 1, "") for m in _EMPHASIS.finditer(line.text) for at in (m.start(), m.end() - 1))
    return line.sub(_ENTITY, lambda m: fold_characters(Aligned(html.unescape(m[0]))).text)


def _unmark(mark: re.Match[str]) -> str:
    """Nothing, unless that would join two numbers into one."""
    before, after = mark.string[mark.start() - 1 : mark.start()], mark.string[mark.end() : mark.end() + 1]
    return " " if before.isdigit() and after.isdigit() else ""
