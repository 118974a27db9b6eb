"""Decides the usage of a comma by the sum of the scores of the rules that match it."""

from collections.abc import Mapping, Sequence

from normalizer.commas.attributes import Attributes, all_attributes
from normalizer.commas.segments import find_commas
from normalizer.document import Morpheme
from normalizer.model_folder import ModelFolder

LISTING, SEPARATION = "listing", "separation"
RULES = "rules.tsv"
Rules = Mapping[tuple[str, str], float]  # an attribute and its value; a score above 0 speaks for listing


class CommaClassifier:
    def __init__(self, folder: ModelFolder) -> None:
        rows = (line.split("\t") for line in folder.read(RULES).decode().split("\n")[1:-1])
        self._rules = {(attribute, value): float(score) for attribute, value, score in rows}

    def usages(self, text: str, morphemes: Sequence[Morpheme]) -> dict[int, str]:
        """`listing` or `separation` for the offset of each comma. The separator in 1,000 is not a comma."""
        return {comma.offset: decide(self._rules, all_attributes(comma)) for comma in find_commas(text, morphemes)}


def decide(rules: Rules, attributes: Attributes) -> str:
    return LISTING if sum(filter(None, map(rules.get, attributes.items()))) > 0 else SEPARATION


def table(rules: Rules) -> bytes:
    """The content of `RULES`, from the strongest rule for listing to the strongest for separation."""
    rows = sorted(rules.items(), key=lambda rule: (-round(rule[1], 3), rule[0]))
    lines = (f"{attribute}\t{value}\t{score:.3f}\n" for (attribute, value), score in rows)
    return "".join(("attribute\tvalue\tscore\n", *lines)).encode()
