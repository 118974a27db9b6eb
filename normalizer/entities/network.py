"""The recognizer's network: a BiLSTM-CRF over morphemes, with their syllables and jamo."""

import torch
from torch import Tensor, nn

from normalizer.entities.features import TRAITS
from normalizer.entities.notation import OUTSIDE
from normalizer.syllables import SYMBOLS
from normalizer.training.layers import Bag, BiLSTM, Lookup

_SIZE, _HIDDEN, _WORD_ROWS = 160, 96, 40_000
_FORBIDDEN = -30.0


class Network(nn.Module):
    def __init__(self, vectors: Tensor, tags: int) -> None:
        super().__init__()
        self.vectors = nn.Embedding.from_pretrained(vectors)
        self.words = Lookup(_WORD_ROWS, 16)
        self.symbols = Lookup(SYMBOLS, 24, 0.1)
        self.traits = Bag(TRAITS, 48)
        self.join = nn.Linear(vectors.shape[1] + 3 * 16 + 4 * 24 + 48, _SIZE)
        self.lstm = BiLSTM(_SIZE, _HIDDEN)
        self.hidden = nn.Linear(_SIZE + 2 * _HIDDEN, _HIDDEN)
        self.emit = nn.Linear(_HIDDEN, tags)
        self.moves = nn.Parameter(torch.zeros(tags, tags))
        after, before = torch.arange(tags)[:, None], torch.arange(tags)
        self.stray = nn.Buffer((after < OUTSIDE) & (after % 2 == 1) & (after // 2 != before // 2))

    def forward(self, vectors: Tensor, words: Tensor, symbols: Tensor, traits: Tensor) -> Tensor:
        # Whole embeddings are dropped, most of all those that could learn the training names by heart.
        parts = [
            self._drop(self.vectors(vectors), 0.1),
            self._drop(self.words(words), 0.5).flatten(2),
            self._drop(self.symbols(symbols), 0.15).flatten(2),
            self.traits(traits),
        ]
        joined = self._thin(self.join(self._thin(torch.cat(parts, -1))).relu())
        scores: Tensor = self.emit(self.hidden(torch.cat([joined, self._thin(self.lstm(joined))], -1)).relu())
        return scores

    def _drop(self, embedded: Tensor, rate: float) -> Tensor:
        return embedded * ((torch.rand(*embedded.shape[:-1], 1) > rate) / (1 - rate)) if self.training else embedded

    def _thin(self, states: Tensor, rate: float = 0.15) -> Tensor:
        """Dropout with one mask for a whole sentence."""
        if not self.training:
            return states
        return states * ((torch.rand(len(states), 1, states.shape[2]) > rate) / (1 - rate))

    def transitions(self) -> Tensor:
        """The score of each tag after each other. An I tag can only follow its own label."""
        return self.moves.masked_fill(self.stray, _FORBIDDEN)

    def loss(self, scores: Tensor, tags: Tensor) -> Tensor:
        """The CRF's negative log-likelihood, summed over the batch."""
        transitions = self.transitions()
        gold = scores.gather(2, tags[..., None]).sum() + transitions[tags[:, 1:], tags[:, :-1]].sum()
        peaks = scores.detach().amax(2, keepdim=True)
        moves, emitted = transitions.exp().T, (scores - peaks).exp().unbind(1)
        forward, scales = emitted[0], []
        for step in emitted[1:]:
            scales.append(forward.detach().sum(1, keepdim=True))
            forward = (forward / scales[-1]) @ moves * step
        return torch.cat([*scales, forward.sum(1, keepdim=True)]).log().sum() + peaks.sum() - gold
