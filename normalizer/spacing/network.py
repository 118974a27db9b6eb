"""The spacer's network: a syllable tower and a morpheme tower, each a multi-filter CNN and a BiLSTM."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn

from normalizer.spacing.features import CONTEXTS, GRADES
from normalizer.syllables import SYMBOLS
from normalizer.training.layers import Bag, BiLSTM, Convolution, Lookup

_WIDTHS = (2, 3, 4, 5)
_HASH_ROWS = 40_000


class _Tower(nn.Module):
    def __init__(self, size: int, filters: int, hidden: int) -> None:
        super().__init__()
        self.convolutions = nn.ModuleList(Convolution(size, filters, width) for width in _WIDTHS)
        self.lstm = BiLSTM(filters * len(_WIDTHS), hidden)
        self.size = filters * len(_WIDTHS) + 2 * hidden

    def forward(self, inputs: Tensor) -> Tensor:
        local = nn.functional.elu(torch.cat([convolution(inputs) for convolution in self.convolutions], -1))
        return torch.cat([local, self.lstm(local)], -1)


class Network(nn.Module):
    def __init__(self, labels: int, states: int, towers: str, styles: int) -> None:
        """`towers` is `both`, `syllable` or `morpheme`. `styles` counts the wanted one, which is style 0."""
        super().__init__()
        self.symbols = Lookup(SYMBOLS, 32, 0.1)
        self.bigrams = Lookup(_HASH_ROWS, 16)
        self.grades = Bag(GRADES * len(CONTEXTS), 40)
        self.syllable = _Tower(32 + 16 + 40, 24, 48) if towers != "morpheme" else None
        self.labels = Lookup(labels, 64, 0.1)
        self.morphemes = Lookup(_HASH_ROWS, 16)
        self.states = nn.Linear(states, 64)
        self.morpheme = _Tower(64 + 16, 16, 32) if towers != "syllable" else None
        size = sum(tower.size for tower in (self.syllable, self.morpheme) if tower)
        self.joined = nn.Linear(size, 64)
        self.output = nn.Linear(64, 1)
        self.styles = nn.Embedding.from_pretrained(torch.zeros(styles, 64), freeze=False, padding_idx=0)
        self.gate = Bag(GRADES * len(CONTEXTS), 1)  # a logistic regression on the table alone, trained alongside

    def forward(
        self, symbols: Tensor, bigrams: Tensor, grades: Tensor, labels: Tensor, morphemes: Tensor, states: Tensor
    ) -> Tensor:
        """The log-odds of a space before each character."""
        odds: Tensor = self.output(self._hidden(symbols, bigrams, grades, labels, morphemes, states))
        return odds[..., 0]

    def in_style(self, styles: Tensor, inputs: Mapping[str, Tensor]) -> Tensor:
        """The same for training. Each other style has output weights of its own, so that its habits stay there."""
        hidden = self._hidden(**inputs)
        odds: Tensor = self.output(hidden) + hidden @ self.styles(styles)[..., None]
        return odds[..., 0]

    def _hidden(
        self, symbols: Tensor, bigrams: Tensor, grades: Tensor, labels: Tensor, morphemes: Tensor, states: Tensor
    ) -> Tensor:
        towers = []
        if self.syllable:
            spelling = [self.symbols(symbols), self.bigrams(bigrams), self.grades(grades)]
            towers.append(self.syllable(torch.cat(spelling, -1)))
        if self.morpheme:
            analysis = [self.labels(labels) + self.states(states), self.morphemes(morphemes)]
            towers.append(self.morpheme(torch.cat(analysis, -1)))
        return torch.relu(self.joined(torch.cat(towers, -1)))
