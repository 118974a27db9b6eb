"""Reads Latin letters one by one."""

from normalizer.tables import mapping


def spell(letters: str) -> str:
    """The names of the letters, without spaces: `KBS` is 케이비에스. Anything but an ASCII letter is silent."""
    names = mapping("letters")
    return "".join([names.get(letter, "") for letter in letters.upper()])
