"""The tagger's network: a Transformer encoder and a BiLSTM over syllables."""

import torch
from torch import Tensor, nn

from normalizer.morphemes.features import TRAITS
from normalizer.syllables import SYMBOLS
from normalizer.training.layers import Bag, BiLSTM, Convolution, Lookup

SIZE, _HIDDEN, _HEADS = 96, 64, 4


class _Encoder(nn.Module):
    """One Transformer layer. Each head's attention fades with distance at its own rate, in place of positions."""

    def __init__(self) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.LayerNorm(SIZE), nn.Linear(SIZE, 3 * SIZE))
        self.merge = nn.Linear(SIZE, SIZE)
        self.feed = nn.Sequential(nn.LayerNorm(SIZE), nn.Linear(SIZE, 2 * SIZE), nn.ReLU(), nn.Linear(2 * SIZE, SIZE))
        self.fading = nn.Buffer(torch.tensor([1.0, 0.4, 0.15, 0.03]).view(1, _HEADS, 1, 1))

    def forward(self, states: Tensor) -> Tensor:
        batch = len(states)  # a constant in the exported graph, as the sizes in `shape` are not
        heads = self.project(states).view(batch, -1, 3 * _HEADS, SIZE // _HEADS).transpose(1, 2)
        query, key, value = heads.split([_HEADS] * 3, 1)
        places = torch.arange(states.shape[1]).float()
        bias = (places[:, None] - places).abs() * self.fading
        attention = (query @ key.transpose(2, 3) * (SIZE // _HEADS) ** -0.5 - bias).softmax(-1)
        states = states + self.merge((attention @ value).transpose(1, 2).reshape(batch, -1, SIZE))
        result: Tensor = states + self.feed(states)
        return result


class Network(nn.Module):
    def __init__(self, labels: int, ngram_rows: int) -> None:
        super().__init__()
        self.symbols = Lookup(SYMBOLS, 64, 0.1)
        self.ngrams = Lookup(ngram_rows, 32)
        self.traits = Bag(TRAITS, 48)
        self.local = Convolution(64 + 2 * 32 + 48, SIZE, 3)
        self.gold = nn.Parameter(torch.zeros(SIZE))
        self.encoder = _Encoder()
        self.norm = nn.LayerNorm(SIZE)
        self.lstm = BiLSTM(SIZE, _HIDDEN)
        self.narrow = nn.Linear(2 * _HIDDEN, SIZE)
        self.last = nn.LayerNorm(SIZE)
        self.label = nn.Linear(SIZE, labels)
        self.space = nn.Linear(SIZE, 1)

    def forward(self, symbols: Tensor, ngrams: Tensor, traits: Tensor) -> tuple[Tensor, Tensor]:
        return self.read(symbols, ngrams, traits, gold=1.0)

    def read(self, symbols: Tensor, ngrams: Tensor, traits: Tensor, gold: float) -> tuple[Tensor, Tensor]:
        """Label scores and last states. `gold` is 0 for Kiwi's labels, so that its habits need not be unlearned."""
        inputs = torch.cat([self.symbols(symbols), self.ngrams(ngrams).flatten(2), self.traits(traits)], -1)
        encoded = self.norm(self.encoder(nn.functional.elu(self.local(inputs)) + gold * self.gold))
        states = self.last(self.narrow(self.lstm(encoded)) * 2 + encoded * 0.5)
        return self.label(states), states
