"""The vowels that are not said as written (표준 발음법 5)."""

from normalizer.pronunciation.consonants import Fired


def glide_deletion(initial: str, vowel: str) -> str | None:
    """Article 5, 다만 1: 가져 [가저], 붙여 [부처]. `initial` is the consonant as it is said."""
    return "ㅓ" if vowel == "ㅕ" and initial in "ㅈㅉㅊ" else None


def ui_after_consonant(written_initial: str, vowel: str) -> str | None:
    """Article 5, 다만 3: 희망 [히망], but 협의 [혀븨], whose ㅂ only moved in."""
    return "ㅣ" if vowel == "ㅢ" and written_initial != "ㅇ" else None


def ye_as_e(written_initial: str, vowel: str) -> str | None:
    """Article 5, 다만 2, a permitted variant: 시계 [시게], but not 예 or 례."""
    return "ㅔ" if vowel == "ㅖ" and written_initial not in "ㅇㄹ" else None


def ui_inside_a_word(vowel: str, first: bool, particle: bool) -> str | None:
    """Article 5, 다만 4, a permitted variant: 주의 [주이], 우리의 [우리에]."""
    return None if vowel != "ㅢ" or first else "ㅔ" if particle else "ㅣ"


def standard(written_initial: str, initial: str, vowel: str) -> tuple[str, Fired] | None:
    """The change that every speaker makes, if there is one."""
    if said := glide_deletion(initial, vowel):
        return said, Fired("glide deletion", "5")
    if said := ui_after_consonant(written_initial, vowel):
        return said, Fired("ui after consonant", "5")
    return None


def everyday(written_initial: str, vowel: str, first: bool, particle: bool) -> tuple[str, Fired] | None:
    """The change that the regulation permits and most speakers make, if there is one."""
    if said := ye_as_e(written_initial, vowel):
        return said, Fired("ye as e", "5")
    if said := ui_inside_a_word(vowel, first, particle):
        return said, Fired("ui inside a word", "5")
    return None
