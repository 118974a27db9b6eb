"""The teacher: a large pretrained encoder, fine-tuned under an LSTM. It is too slow to ship, so it labels text."""

import re
import zlib
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence
from transformers import AutoModel, AutoTokenizer

from normalizer.aligned import Aligned
from normalizer.errors import InputError
from normalizer.numerals.labels import TAGS
from normalizer.spans import Site
from normalizer.training.stages import whole

REACH = 14
"""Tokens of context on each side of a site."""
_BATCH = 32
_WIDTH, _FORMS = 160, 4096
_SMALL_NUMBER = re.compile(r"[1-9][0-9]?")


@dataclass(frozen=True, slots=True)
class Passage:
    """The tokens around some sites. Each site has its first token, its written form and its listed tags."""

    ids: tuple[int, ...]
    tokens: tuple[int, ...]
    written: tuple[str, ...]
    listed: tuple[tuple[str, ...], ...]


class Encoder:
    """The lower `layers` of a Hugging Face masked language model, of which the top `tuned` go on learning."""

    def __init__(self, name: str, layers: int, tuned: int, bfloat16: bool = False) -> None:
        try:
            self._tokenizer = AutoTokenizer.from_pretrained(name)
            self._model = AutoModel.from_pretrained(
                name, num_hidden_layers=layers, add_pooling_layer=False, attention_probs_dropout_prob=0.0
            )
        except (OSError, ValueError) as error:
            raise InputError(f"cannot load the encoder {name}: {str(error).splitlines()[0]}") from error
        self._model.eval().requires_grad_(False).to("cuda" if torch.cuda.is_available() else "cpu")
        self.settings, self._bfloat16 = (name, layers, tuned), bfloat16
        self.tuned: nn.Module = self._model.encoder.layer[-tuned:].requires_grad_()
        self.width: int = self._model.config.hidden_size

    def passages(self, text: str, sites: Sequence[Site]) -> Iterator[Passage]:
        """Passages that cover the sites in order.

        A small number is masked: where the encoder would fill in 세 or 삼, its pretraining has the answer.
        """
        source = Aligned(text)
        small = (site for site in sites if _SMALL_NUMBER.fullmatch(text, site.start, site.end))
        masked = source.replace((site.start, site.end, self._tokenizer.mask_token) for site in small)
        encoded = self._tokenizer(masked.text, return_offsets_mapping=True, verbose=False)
        first, *ids, last = encoded["input_ids"]
        ends = [end for _, end in encoded["offset_mapping"][1:-1]]
        places = [min(bisect_right(ends, masked.follow(source, s.start, s.end)[0]), len(ids) - 1) for s in sites]
        begin = 0
        for at, place in enumerate(places, 1):
            if at == len(places) or places[at] - place > 2 * REACH or places[at] - places[begin] > 8 * REACH:
                start, group = max(0, places[begin] - REACH), sites[begin:at]
                yield Passage(
                    (first, *ids[start : place + REACH + 1], last),
                    tuple(token - start + 1 for token in places[begin:at]),
                    tuple(text[site.start : site.end] for site in group),
                    tuple(tuple(site.readings) for site in group),
                )
                begin = at

    def states(self, passages: Sequence[Passage]) -> Tensor:
        """A row of token states for each passage, padded to one length."""
        inputs = self._tokenizer.pad({"input_ids": [list(passage.ids) for passage in passages]}, return_tensors="pt")
        with torch.autocast(self._model.device.type, torch.bfloat16, self._bfloat16):
            states: Tensor = self._model(**inputs.to(self._model.device)).last_hidden_state
        return states.float().cpu()


class Teacher(nn.Module):
    """Scores each site's tags from the encoder's states and the number that the mask hid."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder, self.tuned = encoder, encoder.tuned  # so the frozen layers stay out of what is saved
        self.temperature = 1.0
        self.narrow = nn.Linear(encoder.width, _WIDTH)
        self.forms = nn.Embedding(_FORMS, _WIDTH)
        nn.init.normal_(self.forms.weight, std=0.05)
        self.lstm = nn.LSTM(_WIDTH, _WIDTH // 2, batch_first=True, bidirectional=True)
        self.dropout = nn.Dropout(0.1)
        self.output = nn.Sequential(nn.Linear(2 * _WIDTH, _WIDTH), nn.GELU(), nn.Linear(_WIDTH, len(TAGS)))

    def forward(self, passages: Sequence[Passage]) -> Tensor:
        """A row for each site, with minus infinity for a tag that is not listed."""
        rows = [row for row, passage in enumerate(passages) for _ in passage.tokens]
        tokens = [token for passage in passages for token in passage.tokens]
        forms = torch.tensor([_forms(written) for passage in passages for written in passage.written])
        listed = torch.tensor([[tag in tags for tag in TAGS] for passage in passages for tags in passage.listed])
        inputs = self.narrow(self.encoder.states(passages))
        inputs[rows, tokens] += self.forms(forms).sum(1)
        lengths = [len(passage.ids) for passage in passages]
        packed = pack_padded_sequence(inputs, lengths, batch_first=True, enforce_sorted=False)
        read = pad_packed_sequence(self.lstm(packed)[0], batch_first=True)[0]
        scores: Tensor = self.output(self.dropout(torch.cat([inputs[rows, tokens], read[rows, tokens]], 1)))
        return scores.masked_fill(~listed, -torch.inf)

    @torch.no_grad()
    def scores(self, passages: Sequence[Passage]) -> Tensor:
        """`forward` for any number of passages, in batches of like length."""
        order = sorted(range(len(passages)), key=lambda at: len(passages[at].ids))
        found: dict[int, Tensor] = {}
        for batch in (order[at : at + _BATCH] for at in range(0, len(order), _BATCH)):
            chosen = [passages[at] for at in batch]
            found.update(zip(batch, self(chosen).split([len(each.tokens) for each in chosen]), strict=True))
        return torch.cat([found[at] for at in range(len(passages))])

    def weigh(self, passages: Sequence[Passage]) -> list[dict[str, float]]:
        """For each site of the passages, the probability of each of its tags."""
        chances = (self.scores(passages) / self.temperature).softmax(1).tolist()
        listed = (tags for passage in passages for tags in passage.listed)
        return [{tag: row[TAGS.index(tag)] for tag in tags} for tags, row in zip(listed, chances, strict=True)]

    def save(self, path: Path) -> None:
        with whole(path) as file:
            torch.save((self.encoder.settings, self.state_dict(), self.temperature), file)

    @classmethod
    def load(cls, path: Path) -> "Teacher":
        settings, weights, temperature = torch.load(path, map_location="cpu")
        teacher = cls(Encoder(*settings)).eval()
        teacher.load_state_dict(weights)
        teacher.temperature = temperature
        return teacher


def _forms(written: str) -> list[int]:
    return [zlib.crc32(form.encode()) % _FORMS for form in ("", written, re.sub(r"\d", "#", written))]
