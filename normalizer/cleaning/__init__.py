"""First stage: one spelling for each character, and no markup."""

from normalizer.aligned import Aligned
from normalizer.cleaning.characters import fold_characters
from normalizer.cleaning.markup import strip_markup


def clean(line: Aligned) -> Aligned:
    return strip_markup(fold_characters(line))
