"""The paper's network: a BERT encoder, an LSTM over it, and a tag for each token."""

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from normalizer.numerals.inputs import FEATURE_VALUES, FEATURES

LSTM_WIDTH = 96


class Network(nn.Module):
    """Any Hugging Face encoder, with our token features added to its word embeddings."""

    def __init__(self, encoder: PreTrainedModel, tags: int) -> None:
        super().__init__()
        words = encoder.get_input_embeddings()
        assert isinstance(words, nn.Embedding)
        words.sparse = True
        self.encoder = encoder
        self.features = nn.Embedding(FEATURES * FEATURE_VALUES, words.embedding_dim)
        nn.init.zeros_(self.features.weight)  # a pretrained encoder starts undisturbed
        self.lstm = nn.LSTM(encoder.config.hidden_size, LSTM_WIDTH, batch_first=True, bidirectional=True)
        self.word_norm = nn.LayerNorm(words.embedding_dim, elementwise_affine=False)
        self._widening = encoder.config.hidden_size - words.embedding_dim
        self.dropout = nn.Dropout(0.1)
        self.output = nn.Linear(2 * LSTM_WIDTH, tags)

    def forward(self, ids: Tensor, features: Tensor, mask: Tensor | None = None) -> Tensor:
        added = self.features(features + FEATURE_VALUES * torch.arange(FEATURES, device=ids.device)).sum(2)
        words = self.encoder.get_input_embeddings()(ids)
        states = self.encoder(inputs_embeds=words + added, attention_mask=mask).last_hidden_state
        # The LSTM also sees the words themselves, which a small encoder would otherwise spend its training passing on.
        states = states + self.dropout(nn.functional.pad(self.word_norm(words), (0, self._widening)))
        if mask is not None:
            states = states * mask.unsqueeze(2)
        logits: Tensor = self.output(self.dropout(self.lstm(states)[0]))
        return logits
