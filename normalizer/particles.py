"""Recognizes the particles at the end of a word, and makes them agree with the sound before them."""

from normalizer import hangul
from normalizer.patterns import lazy
from normalizer.tables import rows

_ROWS = rows("particles")
_PAIRS = {form: row for row in _ROWS if len(row) > 1 for form in row[:2]}
_COPULA = "이었|였|입니|이[다고지네죠니면여던어기래]|인데"  # these take endings, so any syllables may follow
_FIRST_SYLLABLES = {form[0] for form in _PAIRS}


def _any_of(forms: list[str]) -> str:
    return "|".join(sorted(forms, key=len, reverse=True))


_FORMS = _any_of([form for row in _ROWS for form in row[:2]])
_PARTICLES = lazy(f"(?:{_FORMS}){{0,4}}(?:(?:{_COPULA})[가-힣]{{0,6}})?(?![가-힣])")
_PAST_COPULA = lazy("이었|였")
_CHAIN_STARTER = lazy("과|와|으로|로|이랑|랑|이나|나")
_LAST_VARYING = lazy(f"(?:{_any_of(list(_PAIRS))})(?=(?:커녕|요)?(?![가-힣]))")


def fill(text: str, at: int) -> bool:
    """Whether the rest of the word is particles, or nothing."""
    return bool(_PARTICLES.match(text, at))


def attaches(text: str, at: int) -> bool:
    """Whether a particle starts here, and belongs to whatever comes before it."""
    found = _PARTICLES.match(text, at)
    return bool(found and found[0])


def after(word: str, particle: str) -> str:
    """The form of `particle` that follows `word`: 미터 and 을 → 를."""
    if not hangul.is_syllable(word[-1:]):
        return particle
    closed, opened, *optional = _PAIRS[particle]
    final = hangul.final_of(word[-1])
    if final and (final, opened) != ("ㄹ", "로"):
        return closed
    return particle if optional else opened


def varying(text: str, at: int) -> str:
    """The particle that starts here, if it is one with two forms."""
    if text[at : at + 1] not in _FIRST_SYLLABLES:
        return ""
    if found := _PAST_COPULA.match(text, at):
        return found[0]
    found = _CHAIN_STARTER.match(text, at)
    if not (found and fill(text, found.end())):
        found = _LAST_VARYING.match(text, at)
    return found[0] if found else ""
