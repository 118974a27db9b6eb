"""Hashes of syllable n-grams, and a compact table from hashes to small numbers."""

import numpy as np

from normalizer.syllables import Array

_MIX = np.uint64(0x9E3779B97F4A7C15)
_BUCKETS = 1 << 16


def mix(hashes: Array, more: Array | int) -> Array:
    """Extend 64-bit hashes by one value each."""
    mixed: Array = (hashes + np.asarray(more, np.uint64) + np.uint64(1)) * _MIX
    return mixed


def keys_of(hashes: Array) -> Array:
    """The 32 well-mixed bits of each hash."""
    return (hashes >> np.uint64(32)).astype(np.uint32)


def shifted(values: Array, by: int) -> Array:
    """At each position of the last axis, the value `by` places on; 0 beyond either end."""
    result = np.zeros_like(values)
    kept = max(values.shape[-1] - abs(by), 0)
    if by >= 0:
        result[..., :kept] = values[..., by:]
    else:
        result[..., -by:] = values[..., :kept]
    return result


def ngram_keys(codes: Array, longest: int) -> Array:
    """Keys of the n-grams that start at each position of the last axis. A new first axis has n from 1 to `longest`."""
    length = codes.shape[-1]
    padded = np.zeros((*codes.shape[:-1], length + longest), np.uint64)
    padded[..., :length] = codes
    hashes = [np.zeros(codes.shape, np.uint64)]
    for n in range(longest):
        hashes.append(mix(hashes[-1], padded[..., n : n + length]))
    return keys_of(np.stack(hashes[1:]))


class Table:
    """Maps 32-bit keys to values from 1 to 255, in three bytes an entry on disk."""

    def __init__(self, keys: Array, values: Array) -> None:
        """`keys` are sorted and distinct."""
        self._keys = np.append(keys.astype(np.uint32, copy=False), np.uint32(0xFFFFFFFF))
        self._values = np.append(values.astype(np.uint8, copy=False), np.uint8(0))

    def __getitem__(self, keys: Array) -> Array:
        """The value of each key, or 0."""
        at = self._keys.searchsorted(keys)
        values: Array = self._values[at] * (self._keys[at] == keys)
        return values

    def to_bytes(self) -> bytes:
        """How many keys have each upper half, then the lower halves, then the values."""
        keys = self._keys[:-1]
        sizes = np.bincount(keys >> 16, minlength=_BUCKETS)
        return sizes.astype("<u2").tobytes() + keys.astype("<u2").tobytes() + self._values[:-1].tobytes()

    @classmethod
    def from_bytes(cls, content: bytes) -> "Table":
        sizes = np.frombuffer(content, "<u2", _BUCKETS)
        lower = np.frombuffer(content, "<u2", int(sizes.sum()), sizes.nbytes)
        keys = np.repeat(np.arange(_BUCKETS, dtype=np.uint32) << 16, sizes)
        keys |= lower
        return cls(keys, np.frombuffer(content, np.uint8, offset=sizes.nbytes + lower.nbytes))
