"""The teacher: a large pretrained encoder, frozen, under a trained LSTM. It is too slow to ship, so it labels text."""

import logging
import re
import zlib
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoTokenizer

from normalizer.aligned import Aligned
from normalizer.errors import InputError
from normalizer.numerals.labels import TAGS
from normalizer.spans import Site
from normalizer.training.stages import cached, fingerprint, whole

log = logging.getLogger(__name__)
REACH = 11
"""Tokens of context on each side of a site."""
_SHARD, _BATCH = 1024, 16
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
    """The lower `layers` of a Hugging Face masked language model."""

    def __init__(self, name: str, layers: int) -> None:
        try:
            self._tokenizer = AutoTokenizer.from_pretrained(name)
            self._model = AutoModel.from_pretrained(name, num_hidden_layers=layers, add_pooling_layer=False).eval()
        except (OSError, ValueError) as error:
            raise InputError(f"cannot load the encoder {name}: {str(error).splitlines()[0]}") from error
        self._model.to("cuda" if torch.cuda.is_available() else "cpu")
        self.name, self.layers, self.identity = name, layers, fingerprint([name, layers])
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

    def stored_states(self, passages: Sequence[Passage], work: Path) -> list[Tensor]:
        """`states`, kept in `work` a shard at a time, since they take most of the teacher's time."""
        states: list[Tensor] = []
        for at in range(0, len(passages), _SHARD):
            shard = passages[at : at + _SHARD]
            name = fingerprint([self.identity, *(passage.ids for passage in shard)])
            states += cached(work / f"states-{name}.pickle", partial(self.states, shard))
            log.info("encoded %d/%d passages", len(states), len(passages))
        return states

    @torch.no_grad()
    def states(self, passages: Sequence[Passage]) -> list[Tensor]:
        order = sorted(range(len(passages)), key=lambda at: len(passages[at].ids))
        found = {}
        for batch in (order[at : at + _BATCH] for at in range(0, len(order), _BATCH)):
            inputs = self._tokenizer.pad({"input_ids": [list(passages[at].ids) for at in batch]}, return_tensors="pt")
            states = self._model(**inputs.to(self._model.device)).last_hidden_state.cpu()
            found |= {at: row[: len(passages[at].ids)].half() for at, row in zip(batch, states, strict=True)}
        return [found[at] for at in range(len(passages))]


class Head(nn.Module):
    """Scores each site's tags from the encoder's states and the number that the mask hid."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = nn.BatchNorm1d(width, affine=False)
        self.narrow = nn.Linear(width, _WIDTH)
        self.forms = nn.Embedding(_FORMS, _WIDTH)
        nn.init.normal_(self.forms.weight, std=0.05)
        self.lstm = nn.LSTM(_WIDTH, _WIDTH // 2, batch_first=True, bidirectional=True)
        self.dropout = nn.Dropout(0.2)
        self.output = nn.Sequential(nn.Linear(3 * _WIDTH, _WIDTH), nn.GELU(), nn.Linear(_WIDTH, len(TAGS)))

    def forward(self, passages: Sequence[Passage], states: Sequence[Tensor]) -> Tensor:
        """A row for each site, with minus infinity for a tag that is not listed."""
        rows = [row for row, passage in enumerate(passages) for _ in passage.tokens]
        tokens = [token for passage in passages for token in passage.tokens]
        forms = torch.tensor([_forms(written) for passage in passages for written in passage.written])
        listed = torch.tensor([[tag in tags for tag in TAGS] for passage in passages for tags in passage.listed])
        narrowed = self.dropout(self.narrow(self.norm(torch.cat(list(states)).float())))
        inputs = pad_sequence(list(narrowed.split([len(each) for each in states])), batch_first=True)
        inputs[rows, tokens] += self.forms(forms).sum(1)
        read = self.lstm(inputs)[0]
        found = torch.cat([inputs[rows, tokens], read[rows, tokens], read.amax(1)[rows]], 1)
        scores: Tensor = self.output(self.dropout(found))
        return scores.masked_fill(~listed, -torch.inf)


@dataclass(frozen=True, slots=True)
class Teacher:
    encoder: Encoder
    head: Head
    temperature: float

    @torch.no_grad()
    def weigh(self, passages: Sequence[Passage], states: Sequence[Tensor]) -> list[dict[str, float]]:
        """For each site of the passages, the probability of each of its tags."""
        weights = []
        for passage, encoded in zip(passages, states, strict=True):
            chances = (self.head([passage], [encoded]) / self.temperature).softmax(1).tolist()
            for listed, row in zip(passage.listed, chances, strict=True):
                weights.append({tag: row[TAGS.index(tag)] for tag in listed})
        return weights

    def save(self, path: Path) -> None:
        with whole(path) as file:
            torch.save((self.encoder.name, self.encoder.layers, self.head.state_dict(), self.temperature), file)

    @classmethod
    def load(cls, path: Path) -> "Teacher":
        name, layers, weights, temperature = torch.load(path)
        encoder = Encoder(name, layers)
        head = Head(encoder.width).eval()
        head.load_state_dict(weights)
        return cls(encoder, head, temperature)


def _forms(written: str) -> list[int]:
    return [zlib.crc32(form.encode()) % _FORMS for form in ("", written, re.sub(r"\d", "#", written))]
