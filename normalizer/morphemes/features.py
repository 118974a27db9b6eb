"""What the tagger's network is told about each character."""

import numpy as np

from normalizer.ngrams import Table, ngram_keys
from normalizer.syllables import JAMO, Array, jamo_ids, symbol_ids

LONGEST = 7  # of the dictionary's entries
ENTRY_KINDS = 48
TRAITS = JAMO + 4 + 2 * (LONGEST - 1) * ENTRY_KINDS
_SPACES, _STARTING, _ENDING = 3, 4, 4 + LONGEST - 1  # columns of the traits, after the three of the jamo
_FIRST_ROWS = np.array([0, 0, 0, JAMO, *range(JAMO + 4, TRAITS, ENTRY_KINDS)], np.int64)


def features(codes: Array, spaced: Array, dictionary: Table) -> dict[str, Array]:
    """Row numbers for a batch of sentences of one length.

    The traits of a character are its jamo, the spaces beside it, and the kind of dictionary entry of each length that
    starts there and that ends there.
    """
    keys = ngram_keys(codes, LONGEST)
    starting = dictionary[keys[1:]]
    traits = np.zeros((*codes.shape, len(_FIRST_ROWS)), np.int64)
    traits[..., :_SPACES] = jamo_ids(codes)
    traits[:, :-1, _SPACES] = spaced[:, 1:] * 2
    traits[..., _SPACES] += spaced
    traits[..., _STARTING:_ENDING] = starting.transpose(1, 2, 0)
    for n in range(1, LONGEST):
        traits[:, n:, _ENDING + n - 1] = starting[n - 1, :, :-n]
    traits += _FIRST_ROWS
    ngrams = np.zeros((*codes.shape, 2), np.int64)
    ngrams[..., 0] = keys[1]
    ngrams[:, 1:, 1] = keys[2, :, :-1]
    return {"symbols": symbol_ids(codes), "ngrams": ngrams, "traits": traits}
