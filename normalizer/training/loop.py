"""The resumable training loop."""

import logging
import time
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import torch
from torch import Tensor, nn

from normalizer.errors import InputError
from normalizer.training.stages import whole

T = TypeVar("T")
log = logging.getLogger(__name__)
SAVE_SECONDS = 120


def fit(
    network: nn.Module,
    batches: Iterable[T],
    loss_of: Callable[[T], Tensor],
    *,
    steps: int,
    rate: float,
    checkpoint: Path,
    sparse_rate: float | None = None,
    pretrained: tuple[nn.Module, float] | None = None,
    report: Callable[[], str] = str,
) -> None:
    """Train for `steps` batches with warm-up and linear decay, going on from `checkpoint` if it exists.

    Embeddings made with `sparse=True` learn at `sparse_rate`, and cost only the rows that a batch uses.
    `pretrained` is a part of the network and a rate of its own.
    `report` is logged at each save. The network is left in evaluation mode.
    """
    sparse = [m.weight for m in network.modules() if getattr(m, "sparse", False) and isinstance(m.weight, nn.Parameter)]
    dense = [p for p in network.parameters() if p.requires_grad and all(p is not s for s in sparse)]
    groups: list[dict[str, Any]] = [{"params": dense}]
    if pretrained:
        gentle = list(pretrained[0].parameters())
        rest = [p for p in dense if all(p is not g for g in gentle)]
        groups = [{"params": rest}, {"params": gentle, "lr": pretrained[1]}]
    optimizers: list[torch.optim.Optimizer] = [torch.optim.AdamW(groups, rate, weight_decay=0.01, fused=True)]
    if sparse:
        optimizers.append(torch.optim.SparseAdam(sparse, sparse_rate or rate))
    peaks = [group["lr"] for optimizer in optimizers for group in optimizer.param_groups]
    parts: list[Any] = [network, *optimizers]
    done = _restore(checkpoint, parts)
    saved, losses = time.monotonic(), []
    network.train()
    for step, batch in enumerate(islice(batches, done, steps), done + 1):
        loss = loss_of(batch)
        loss.backward()
        nn.utils.clip_grad_norm_(dense, 1.0)
        scale = min(step / (0.03 * steps), (steps - step + 1) / (0.97 * steps), 1.0)
        running = (group for optimizer in optimizers for group in optimizer.param_groups)
        for group, peak in zip(running, peaks, strict=True):
            group["lr"] = peak * scale
        for optimizer in optimizers:
            optimizer.step()
            optimizer.zero_grad()
        losses.append(loss.item())
        if step == steps or time.monotonic() - saved > SAVE_SECONDS:
            _save(checkpoint, parts, step)
            network.eval()
            with torch.no_grad():
                log.info("step %d/%d loss %.4f %s", step, steps, sum(losses) / len(losses), report())
            network.train()
            saved, losses = time.monotonic(), []
    network.eval()


def _restore(checkpoint: Path, parts: list[Any]) -> int:
    if not checkpoint.exists():
        return 0
    try:
        step, states = torch.load(checkpoint, map_location="cpu")
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    except (RuntimeError, ValueError) as error:
        raise InputError(f"{checkpoint} is damaged or from a run with other settings; remove it to restart") from error
    log.info("resuming after step %d", step)
    return int(step)


def _save(checkpoint: Path, parts: list[Any], step: int) -> None:
    with whole(checkpoint) as partial:
        torch.save((step, [part.state_dict() for part in parts]), partial)
