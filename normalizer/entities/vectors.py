"""Pretrained morpheme vectors, recovered from the similarities of Kiwi's language model."""

import numpy as np

from normalizer.entities.features import word_key
from normalizer.syllables import Array
from normalizer.training.kiwi import analyser

_SIZE = 56
_EVERYTHING = 1 << 20


def kiwi_vectors(anchors: int) -> tuple[Array, Array]:
    """The `word_key` of each morpheme that Kiwi knows, and their vectors after a row of zeros for unknown ones.

    Kiwi gives out cosines and not vectors. The cosines with a few hundred anchors fix the vectors up to a rotation
    (the Nyström method), and their principal components are kept.
    """
    kiwi = analyser()
    known = sorted(kiwi.most_similar_morphemes(("사람", "NNG"), top_n=_EVERYTHING), key=lambda entry: entry.id)
    ids = np.array([entry.id for entry in known])
    chosen = ids[(np.linspace(10, len(ids) ** 0.5 * 0.8, anchors) ** 2).astype(int)]  # more of the common ones
    cosines = np.zeros((ids[-1] + 1, anchors), np.float32)
    for column, anchor in enumerate(chosen.tolist()):
        similar = kiwi.most_similar_morphemes(anchor, top_n=_EVERYTHING)
        cosines[[entry.id for entry in similar], column] = [entry.score for entry in similar]
    cosines[chosen, np.arange(anchors)] = 1
    values, axes = np.linalg.eigh(cosines[chosen])
    keys, first = np.unique([word_key(entry.form, entry.tag) for entry in known], return_index=True)
    vectors = cosines[ids[first]] @ (axes / np.sqrt(np.maximum(values, 0) + 0.01))
    vectors -= vectors.mean(0)
    values, axes = np.linalg.eigh(vectors.T @ vectors / len(vectors))
    vectors = vectors @ (axes * values**-0.25)[:, -_SIZE:]
    vectors = np.clip(vectors / vectors.std(), -5, 5) / 2
    return keys.astype("<u4"), np.pad(vectors, ((1, 0), (0, 0))).astype(np.float32)
