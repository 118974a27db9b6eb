"""The transliteration network: a BiLSTM that scores a chunk of sounds for each letter."""

import torch
from torch import Tensor, nn

LETTERS = 27
EMBEDDING = 48
HIDDEN = 128
DROPOUT = 0.1
TRANSITION_GAIN = 4.0  # lets the transitions, which start at zero, keep pace with the LSTM
IGNORED = -100


class Tagger(nn.Module):
    def __init__(self, chunks: int) -> None:
        super().__init__()
        self.letters = nn.Embedding(LETTERS, EMBEDDING)
        self.lstm = nn.LSTM(EMBEDDING, HIDDEN, num_layers=2, bidirectional=True, batch_first=True, dropout=DROPOUT)
        self.dropout = nn.Dropout(DROPOUT)
        self.scores = nn.Linear(2 * HIDDEN, chunks)
        # Row i adds to the scores of the letter after chunk i. The last row is for the first letter.
        self.transitions = nn.Embedding(chunks + 1, chunks)
        nn.init.zeros_(self.transitions.weight)

    def forward(self, letters: Tensor) -> Tensor:
        states, _ = self.lstm(self.letters(letters))
        scores: Tensor = self.scores(self.dropout(states))
        return scores

    def loss(self, letters: Tensor, tags: Tensor) -> Tensor:
        """Cross-entropy of each tag given the one before it. `tags` is padded with `IGNORED`."""
        start = torch.full_like(tags[:, :1], self.scores.out_features)
        previous = torch.cat([start, tags[:, :-1].clamp(min=0)], 1)
        scores = self(letters) + TRANSITION_GAIN * self.transitions(previous)
        return nn.functional.cross_entropy(scores.flatten(0, 1), tags.flatten(), ignore_index=IGNORED)

    def transition_table(self) -> Tensor:
        return TRANSITION_GAIN * self.transitions.weight.detach()
