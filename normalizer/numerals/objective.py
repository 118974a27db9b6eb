"""What the classifier is trained to do, and how well it does it."""

from collections.abc import Collection, Sequence
from functools import cache

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from normalizer.numerals import shortcut
from normalizer.numerals.examples import Example
from normalizer.numerals.inputs import DIGITS, ENTITY, POS, ROLE, SPACE
from normalizer.numerals.labels import TAGS
from normalizer.numerals.network import Network

WORD_DROPOUT = 0.12
FEATURE_DROPOUT = 0.1
GLANCES, WITHOUT_ENTITIES = 0.5, 0.6
"""The shares of sentences seen with neither morphemes nor entities, and without entities, as most are in use."""
SMOOTHING = 0.03
OTHER_TOKENS = 0.1
"""The weight of the paper's word and edge tags beside the decisions."""


def loss(network: Network, batch: Sequence[Example], unknown: int) -> Tensor:
    """The chance given to any right tag among those listed, on sentences with some words and features hidden."""
    ids, features, mask = _padded(batch, network)
    plain = (features[..., ROLE] == 0) & (features[..., DIGITS] == 0) & mask
    hidden = torch.rand(ids.shape, device=ids.device) < WORD_DROPOUT
    edges = features[..., SPACE] == 0
    hidden &= (plain & plain.roll(1, 1) & ~edges) | (features[..., DIGITS] == 1)  # never a counter
    kept = torch.rand(features.shape, device=ids.device) > FEATURE_DROPOUT
    kept[..., ROLE] = kept[..., DIGITS] = True
    layers = torch.rand(len(batch), 1, device=ids.device)
    kept[..., POS] &= layers > GLANCES
    kept[..., ENTITY] &= layers > WITHOUT_ENTITIES
    logits = network(ids.masked_fill(hidden, unknown), features * kept, mask)
    questions = [question for example in batch for question in example.questions]
    shares = torch.tensor([[dict(q.shares).get(tag, 0.0) for tag in TAGS] for q in questions], device=ids.device)
    others = torch.where(edges, TAGS.index("edge"), TAGS.index("word"))
    tagging = torch.nn.functional.cross_entropy(logits[plain], others[plain])
    return decision_loss(*_decisions(logits, batch), shares) + OTHER_TOKENS * tagging


def decision_loss(scores: Tensor, right: Tensor, shares: Tensor | None = None) -> Tensor:
    """The surprise at the right tags, or the cross-entropy with the teacher's `shares` in a row that has them."""
    chances, listed = scores.log_softmax(1), scores.isfinite()
    finite, surprise = chances.masked_fill(~listed, 0), _surprise(chances, right)
    if shares is not None:
        surprise = torch.where(shares.any(1), -(finite * shares).sum(1), surprise)
    return (surprise - SMOOTHING * finite.sum(1) / listed.sum(1)).mean()


@torch.no_grad()
def decide(network: Network, examples: Sequence[Example], linear: Tensor | None = None) -> tuple[Tensor, Tensor]:
    """Each question's scores, with minus infinity for a tag that is not listed, and its right tags.

    With the shortcut's `linear` weights, they include its vote.
    """
    ranked = sorted(examples, key=lambda example: len(example.window.ids))
    batches = [ranked[at : at + 32] for at in range(0, len(ranked), 32)]
    decided = [_decisions(network(*_padded(batch, network)), batch) for batch in batches]
    scores, right = (torch.cat(parts).cpu() for parts in zip(*decided, strict=True))
    if linear is not None:
        votes = [linear[list(question.rows)].sum(0) for example in ranked for question in example.questions]
        scores += shortcut.VOTE * shortcut.STEP * torch.stack(votes)
    return scores, right


def summary(scores: Tensor, right: Tensor, name: str) -> str:
    hits = right.gather(1, scores.argmax(1, keepdim=True))
    return f"right on {hits.float().mean():.1%} of {len(hits)} {name} decisions"


def temperature(scores: Tensor, right: Tensor) -> float:
    """The divisor of the scores under which confidence best matches accuracy."""
    return min(
        (t / 20 for t in range(10, 81)), key=lambda t: _surprise((scores / t).log_softmax(1), right).sum().item()
    )


def fit_shortcut(examples: Sequence[Example], start: Tensor | None = None) -> Tensor:
    """The shortcut's weights, in bytes.

    They decay towards `start`, or zero, which keeps it from being certain of what it has seldom seen.
    """
    questions = [question for example in examples for question in example.questions if question.rows]
    rows = torch.tensor([question.rows for question in questions])
    listed, right = torch.stack([_mask(q.listed) for q in questions]), torch.stack([_mask(q.right) for q in questions])
    prior = torch.zeros(shortcut.ROWS, len(TAGS)) if start is None else start * shortcut.STEP
    weights = prior.clone().requires_grad_()
    optimizer = torch.optim.Adam([weights], 0.05)
    for _ in range(80):
        scores = torch.nn.functional.embedding_bag(rows, weights, mode="sum").masked_fill(~listed, -torch.inf)
        (_surprise(scores.log_softmax(1), right).sum() + (weights - prior).square().sum() / 2).backward()
        optimizer.step()
        optimizer.zero_grad()
    return (weights.detach() / shortcut.STEP).round().clamp(-127, 127).to(torch.int8)


def _surprise(chances: Tensor, right: Tensor) -> Tensor:
    return -chances.masked_fill(~right, -torch.inf).logsumexp(1)


def _padded(batch: Sequence[Example], network: Network) -> tuple[Tensor, Tensor, Tensor]:
    device = network.output.weight.device
    ids = pad_sequence([torch.tensor(e.window.ids) for e in batch], batch_first=True, padding_value=-1)
    features = pad_sequence([torch.tensor(e.window.features) for e in batch], batch_first=True)
    return ids.clamp(min=0).to(device), features.to(device), (ids >= 0).to(device)


def _decisions(logits: Tensor, batch: Sequence[Example]) -> tuple[Tensor, Tensor]:
    rows, questions = zip(*((row, q) for row, example in enumerate(batch) for q in example.questions), strict=True)
    listed = torch.stack([_mask(q.listed) for q in questions]).to(logits.device)
    right = torch.stack([_mask(q.right) for q in questions]).to(logits.device)
    return logits[list(rows), [q.token for q in questions]].masked_fill(~listed, -torch.inf), right


@cache
def _mask(tags: Collection[str]) -> Tensor:
    return torch.tensor([tag in tags for tag in TAGS])
