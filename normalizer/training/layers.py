"""Layers and batching that the morpheme, spacing and entity networks share."""

import math
import random
from collections.abc import Iterator, Mapping

import numpy as np
import torch
from torch import Tensor, nn

from normalizer.syllables import Array


class Lookup(nn.Embedding):
    """A large embedding that takes any non-negative key, and whose training costs only the rows in use."""

    def __init__(self, rows: int, size: int, spread: float = 0.02) -> None:
        super().__init__(rows, size, sparse=True)
        nn.init.normal_(self.weight, std=spread)

    def forward(self, keys: Tensor) -> Tensor:
        return super().forward(keys % self.num_embeddings)


class Bag(nn.Embedding):
    """The sum of the rows named on the last axis."""

    def __init__(self, rows: int, size: int) -> None:
        super().__init__(rows, size)
        nn.init.normal_(self.weight, std=0.1)

    def forward(self, rows: Tensor) -> Tensor:
        if self.training:  # the same sum, with a quicker gradient that ONNX cannot express
            counts = torch.zeros(*rows.shape[:-1], self.num_embeddings).scatter_(-1, rows, 1.0)
            return counts @ self.weight
        return super().forward(rows).sum(-2)


class Convolution(nn.Linear):
    """A 1D convolution over axis 1 that keeps the length. As a matrix product it can be exported in 8 bits."""

    def __init__(self, size: int, filters: int, width: int) -> None:
        super().__init__(size, filters * width)
        self.width = width

    def forward(self, states: Tensor) -> Tensor:
        width = self.width
        if not self.training:  # the same sum in one ONNX node: with a row for each tap, its terms are evenly spaced
            rows = super().forward(states).reshape(len(states), 1, -1, self.out_features // width)
            weights = torch.full((1, 1, width, 1), math.pow(width, -0.5))
            margin = width // 2 * width
            sums = nn.functional.conv2d(rows, weights, None, (width, 1), (margin, 0), (width + 1, 1))
            sums = sums.reshape(len(states), -1, self.out_features // width)
            return sums if width % 2 else sums[:, :-1]
        taps = nn.functional.pad(super().forward(states), (0, 0, width // 2, (width - 1) // 2)).chunk(width, -1)
        shifted = [tap[:, at : at + 1 - width or None] for at, tap in enumerate(taps)]
        return sum(shifted[1:], shifted[0]) * math.pow(width, -0.5)


class BiLSTM(nn.LSTM):
    def __init__(self, size: int, hidden: int) -> None:
        super().__init__(size, hidden, batch_first=True, bidirectional=True)

    def forward(self, states: Tensor) -> Tensor:  # type: ignore[override]
        return super().forward(states)[0]


def tensors(arrays: Mapping[str, Array]) -> dict[str, Tensor]:
    return {name: torch.from_numpy(array) for name, array in arrays.items()}


def even_batches(bounds: Array, positions: int, chosen: Array | None = None) -> Iterator[Array]:
    """Endless batches of about `positions` positions, the same on every run.

    Sentence `i` lies between `bounds[i]` and `bounds[i + 1]` of some flat arrays, and a batch is a matrix of indices
    into them. Its sentences are of one length, so no network needs padding or masks. `chosen` may repeat sentences.
    """
    rng = random.Random(0)
    chosen = np.arange(len(bounds) - 1) if chosen is None else chosen
    starts, lengths = bounds[chosen], np.diff(bounds)[chosen]
    groups = {int(length): starts[lengths == length] for length in np.unique(lengths) if length}
    while groups:
        epoch = []
        for length, group in groups.items():
            shuffled = np.random.default_rng(rng.getrandbits(32)).permutation(group)
            count = min(-(-len(group) * length // positions), len(group))
            epoch += [(part, length) for part in np.array_split(shuffled, count)]
        for part, length in rng.sample(epoch, len(epoch)):
            yield part[:, None] + np.arange(length)
