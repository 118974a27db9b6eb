"""What follows a number, and the directions and forms that it allows."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from normalizer import number_words, particles
from normalizer.patterns import lazy
from normalizer.tables import rows

_NEXT_WORD = lazy(r"( ?)([가-힣]{1,40})")  # longer than any counter with its particles
_LONGEST_COUNTER = 8
_ORDINAL_PREFIX = lazy(r"(?:(?<![가-힣])|(?<=[0-9][조항호장절편관]))제")
_LETTER_BEFORE = lazy(r"(?<=[A-Za-z])|(?<=[A-Za-z]-)")
_NAME_BEFORE = lazy(r"(?<=[가-힣])|(?<=[A-Za-z]{2} )")
_CASE_PARTICLE = lazy("[이가과와의도]")
_FORM_NAMES = {1: "one", 2: "two", 3: "three", 4: "four", 6: "six", 10: "ten"}
# Words that follow a counter without a space, though they are not particles.
_AFTER_COUNTER = lazy("동안|정도|이상|이하|이내|미만|전|후|중|반|때|뒤|내내|남짓")


@dataclass(frozen=True, slots=True, eq=False)
class Counter:
    """A row of `rules/counters.tsv`."""

    word: str
    directions: tuple[str, ...]
    options: dict[str, str] = field(default_factory=dict)

    @property
    def two_way(self) -> bool:
        """Whether it both counts (세 번) and names (삼 번)."""
        return {"native", "sino"} <= set(self.directions) and "particle" not in self.options


COUNTERS = {
    word: Counter(word, tuple(directions.split("|")), dict(o.partition("=")[::2] for o in " ".join(options).split()))
    for word, directions, *options in rows("counters")
}
SOLID = {word for word, counter in COUNTERS.items() if "solid" in counter.options}
NO_COUNTER = Counter("", ("sino",))


class Setting(NamedTuple):
    """The words around a number."""

    counter: Counter
    certain: bool
    """The counter is a whole word, not just the start of another (3개발팀), and the number is its own (G7 국가)."""
    counts: bool
    """A noun follows, so a native numeral takes its short form: 세, not 셋."""
    ordinal: bool
    """제 comes before."""

    def directions(self, amount: str) -> list[str]:
        """The directions that the amount can take here, the likeliest first."""
        counter = self.counter
        if not amount.isdigit():
            return ["sino"]
        if self.ordinal:
            return ["sino", "digits"] if len(amount) == 4 and not self.certain else ["sino"]  # 제1234부대
        if len(amount) > 1 and amount[0] == "0" and not ("padded" in counter.options and len(amount) == 2):
            return ["digits"]
        listed = counter.directions
        if self.certain and listed == ("sino",) and "particle" not in counter.options:
            return ["sino"]
        if not self.certain:
            code = len(amount) > 6 and not amount.endswith("000") and counter is NO_COUNTER
            listed = (*["digits"] * code, *listed, "sino", "native", "english", "digits")
        elif (counter.two_way and len(amount) > 2) or ("particle" in counter.options and len(amount) > 3):
            listed = (*listed, "digits")
        value = int(amount[:5])
        fits = {
            "sino": True,
            "native": 0 < value < int(counter.options.get("below", 100)),
            "english": value <= (10 if self.certain else 100),
            "digits": len(amount) > 1,
        }
        return [direction for direction in dict.fromkeys(listed) if fits[direction]] or ["sino"]

    def spell(self, amount: str, direction: str) -> str:
        """The amount in one direction, ending in a space if its counter follows."""
        options = self.counter.options
        value = int(amount) if amount.isdigit() and len(amount) < 5 else 0
        usual = direction == self.counter.directions[0]
        if "particle" in options and not usual:
            return Setting(NO_COUNTER, False, False, False).spell(amount, direction)
        if usual and _FORM_NAMES.get(value, "") in options:
            spoken = options[_FORM_NAMES[value]]
        elif direction == "native":
            spoken = number_words.native(value, self.counts)
        elif direction == "english":
            spoken = number_words.english(value)
        else:
            spoken = number_words.digits(amount) if direction == "digits" else number_words.sino(amount)
        return spoken + self.gap

    @property
    def gap(self) -> str:
        return " " if self.counts and "solid" not in self.counter.options else ""


@lru_cache(maxsize=2048)
def counted(amount: str, word: str) -> str:
    """An amount before a word that we supply: 3 and 시간 → 세 시간."""
    counter = COUNTERS.get(word) or Counter(word, ("sino",))
    around, amount = Setting(counter, certain=True, counts=True, ordinal=False), re.sub(r"^0+(?=\d)", "", amount)
    return around.spell(amount, around.directions(amount)[0]) + word


def follows_ordinal_prefix(text: str, at: int) -> bool:
    return text[at - 1 : at] == "제" and bool(_ORDINAL_PREFIX.match(text, at - 1))


def setting(text: str, start: int, end: int) -> Setting:
    """The setting of the number at `text[start:end]`."""
    ordinal = follows_ordinal_prefix(text, start)
    following = _NEXT_WORD.match(text, end)
    if not following:  # a counter in Hanja takes Sino-Korean: 1人
        return Setting(NO_COUNTER, "一" <= text[end : end + 1] <= "鿿", False, ordinal)
    spaced = bool(following[1])
    in_name = _LETTER_BEFORE.match(text, start) or (spaced and _NAME_BEFORE.match(text, start) and not ordinal)
    return _setting_before(following[2], spaced, bool(in_name), ordinal)


@lru_cache(maxsize=4096)
def _setting_before(word: str, spaced: bool, in_name: bool, ordinal: bool) -> Setting:
    listed = [COUNTERS[word[:n]] for n in range(min(len(word), _LONGEST_COUNTER), 0, -1) if word[:n] in COUNTERS]
    if whole := [counter for counter in listed if _ends_counter(word, len(counter.word))]:
        counter = whole[0]
        also_particle = any(_CASE_PARTICLE.fullmatch(counter.word, len(c.word)) for c in whole[1:])  # 2기가
        doubtful = in_name or also_particle or (spaced and len(counter.directions) > 1)
        return Setting(counter, not doubtful, True, ordinal)
    if spaced or particles.attaches(word, 0):
        return Setting(NO_COUNTER, False, False, ordinal)
    among = word[0] == "중" and particles.fill(word, 1)
    return Setting(listed[0] if listed else NO_COUNTER, False, not among, ordinal)


def _ends_counter(word: str, at: int) -> bool:
    attached = _AFTER_COUNTER.match(word, at)
    return particles.fill(word, at) or bool(attached and particles.fill(word, attached.end()))
