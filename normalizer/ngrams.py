"""Hashes of syllable n-grams, and a compact table from hashes to small numbers."""

from collections.abc import Callable
from functools import cache

import numpy as np

from normalizer.syllables import Array

_MIX = np.uint64(0x9E3779B97F4A7C15)
_BUCKETS = 1 << 16
_HALF, _WORD = np.array(16, np.uint32), np.array(32, np.uint64)  # a 0-d array is the quickest scalar operand


def mix(hashes: Array, more: Array | int) -> Array:
    """Extend 64-bit hashes by one value each."""
    mixed: Array = (hashes + np.asarray(more, np.uint64) + np.uint64(1)) * _MIX
    return mixed


def keys_of(hashes: Array) -> Array:
    """The 32 well-mixed bits of each hash."""
    return (hashes >> _WORD).astype(np.uint32)


def shifted(values: Array, by: int) -> Array:
    """At each position of the last axis, the value `by` places on; 0 beyond either end."""
    result = np.zeros(values.shape, values.dtype)
    kept = max(values.shape[-1] - abs(by), 0)
    if by >= 0:
        result[..., :kept] = values[..., by:]
    else:
        result[..., -by:] = values[..., :kept]
    return result


@cache
def _mixing(longest: int) -> Array:
    """Repeated `mix` as a matrix: row n - 1 has the factor of each of the n values of an n-gram."""
    rows = [[pow(int(_MIX), n - at, 1 << 64) if at < n else 0 for at in range(longest)] for n in range(1, longest + 1)]
    return np.array(rows, np.uint64)


def ngram_keys(codes: Array, longest: int) -> Array:
    """Keys of the n-grams that start at each position of the last axis. A new first axis has n from 1 to `longest`."""
    *batch, length = codes.shape
    padded = np.zeros((*batch, length + longest), np.uint64)
    padded[..., :length] = codes
    padded += np.uint64(1)
    ahead: Array = np.ndarray((longest, *codes.shape), np.uint64, padded, 0, (padded.itemsize, *padded.strides))
    return keys_of(_mixing(longest) @ ahead.reshape(longest, codes.size)).reshape(ahead.shape)


class Table:
    """Maps 32-bit keys to values from 1 to 255, in three bytes an entry both on disk and in memory.

    The upper half of a key names a bucket. A look-up compares the lower half with the whole bucket at once, which
    waits for memory once where a binary search waits at every step.
    """

    def __init__(self, keys: Array, values: Array) -> None:
        """`keys` are sorted and distinct."""
        keys = keys.astype(np.uint32, copy=False)
        sizes = np.bincount(keys >> _HALF, minlength=_BUCKETS)
        self._open(sizes.astype("<u2").tobytes() + keys.astype("<u2").tobytes() + values.astype(np.uint8).tobytes())

    def _open(self, content: bytes) -> None:
        self._content = content
        self._sizes = np.frombuffer(content, "<u2", _BUCKETS)
        self._starts = self._sizes.cumsum(dtype=np.uint32) - self._sizes
        self._width = max(int(self._sizes.max()), 1)
        count, offset = int(self._sizes.sum()), self._sizes.nbytes
        self._values = np.frombuffer(content, np.uint8, count, offset + 2 * count)
        # Item i is the stretch of lower halves from the i-th on. Only in a tiny table does the last outrun the file.
        padded = content.ljust(offset + 2 * (count + self._width))
        self._stretches: Array = np.ndarray(count + 1, f"V{2 * self._width}", padded, offset, (2,))

    def __getitem__(self, keys: Array) -> Array:
        """The value of each key, or 0."""
        flat = keys.ravel()
        buckets = (flat >> _HALF).astype(np.intp)
        starts = self._starts[buckets].astype(np.intp)
        equal = self._stretches[starts].view("<u2") == flat.astype(np.uint16).repeat(self._width)
        asked, places = np.divmod(equal.nonzero()[0], self._width)
        inside = places < self._sizes[buckets[asked]]
        values = np.zeros(len(flat), np.uint8)
        asked = asked[inside]
        values[asked] = self._values[starts[asked] + places[inside]]
        return values.reshape(keys.shape)

    def to_bytes(self) -> bytes:
        """How many keys have each upper half, then the lower halves, then the values."""
        return self._content

    @classmethod
    def from_bytes(cls, content: bytes) -> "Table":
        table = cls.__new__(cls)
        table._open(content)
        return table

    def __reduce__(self) -> tuple[Callable[[bytes], "Table"], tuple[bytes]]:
        return Table.from_bytes, (self._content,)
