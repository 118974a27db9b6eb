"""What the tagger's network is told about each character."""

import numpy as np

from normalizer.ngrams import Table, ngram_keys, shifted
from normalizer.syllables import JAMO, Array, jamo_ids, symbol_ids

LONGEST = 7  # of the dictionary's entries
ENTRY_KINDS = 48
TRAITS = JAMO + 4 + 2 * (LONGEST - 1) * ENTRY_KINDS
_ENTRY_ROWS = JAMO + 4 + ENTRY_KINDS * np.arange(2 * (LONGEST - 1))


def features(codes: Array, spaced: Array, dictionary: Table) -> dict[str, Array]:
    """Row numbers for a batch of sentences of one length.

    The traits of a character are its jamo, the spaces beside it, and the kind of dictionary entry of each length that
    starts there and that ends there.
    """
    keys = ngram_keys(codes, LONGEST)
    starting = dictionary[keys[1:]]
    ending = [shifted(kinds, -n) for n, kinds in enumerate(starting, 1)]
    entries = np.stack([*starting, *ending], -1) + _ENTRY_ROWS
    spaces = JAMO + spaced + 2 * shifted(spaced, 1)
    return {
        "symbols": symbol_ids(codes),
        "ngrams": np.stack([keys[1], shifted(keys[2], -1)], -1).astype(np.int64),
        "traits": np.concatenate([jamo_ids(codes), spaces[..., None], entries], -1, dtype=np.int64),
    }
