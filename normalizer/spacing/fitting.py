"""Counts the text, trains the spacer on it with the spaces removed, and exports both."""

import argparse
import logging
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from normalizer.errors import InputError
from normalizer.model_folder import NETWORK, ModelFolder, seal
from normalizer.morphemes import Tagger
from normalizer.ngrams import Table
from normalizer.spacing.counts import Text, count, lay_out
from normalizer.spacing.features import Featurizer
from normalizer.spacing.network import Network
from normalizer.spacing.spacer import COUNTS, GATE
from normalizer.syllables import Array
from normalizer.training.corpus import files_in
from normalizer.training.export import export
from normalizer.training.layers import even_batches, tensors
from normalizer.training.loop import fit
from normalizer.training.sources import Source, expand
from normalizer.training.stages import cached, fingerprint, start_torch, tagger_path

log = logging.getLogger(__name__)
_POSITIONS = 1500


def train(args: argparse.Namespace) -> None:
    start_torch()
    work: Path = args.work / "spacing"
    sources = expand(args.text)
    standard, other = _among(sources, args.standard), _among(sources, args.other_style)
    data = fingerprint(sources, standard)
    text, origins, chosen, counts, grades = cached(work / f"grades-{data}.pickle", lambda: _prepare(sources, standard))
    styles = (np.cumsum(other) * other)[origins]
    tagger = Tagger(ModelFolder(tagger_path(args.out)))
    featurize = Featurizer(tagger)
    example = tensors(featurize(text.codes[None, :9], grades[None, :9]))
    network = Network(len(tagger.labels), example["states"].shape[-1], args.towers, sum(other) + 1)
    log.info("%d sentences, %d characters", len(chosen), np.diff(text.bounds)[chosen].sum())

    def loss_of(at: Array) -> Tensor:
        inputs = tensors(featurize(text.codes[at], grades[at]))
        style = torch.from_numpy(styles[text.bounds.searchsorted(at[:, 0])])
        odds = torch.stack([network.in_style(style, inputs), network.gate(inputs["grades"])[..., 0]])[..., 1:]
        true = torch.from_numpy(text.spaced[at[:, 1:]]).float().expand_as(odds)
        return binary_cross_entropy_with_logits(odds, true, reduction="sum") / _POSITIONS

    batches = even_batches(text.bounds, _POSITIONS, chosen)
    checkpoint = work / f"{args.towers}-{fingerprint([data, tagger.identity, args.steps], other)}.pt"
    fit(network, batches, loss_of, steps=args.steps, rate=3e-3, sparse_rate=6e-3, checkpoint=checkpoint)
    folder: Path = args.out / "spacing"
    export(network, example, ["odds"], folder / NETWORK)
    (folder / COUNTS).write_bytes(counts.to_bytes())
    (folder / GATE).write_bytes(network.gate.weight.detach().numpy().astype("<f4").tobytes())
    seal(folder, [NETWORK, COUNTS, GATE], {"tagger": tagger.identity})
    log.info("wrote %s", folder)


def _among(sources: Sequence[Source], paths: Sequence[Path]) -> list[bool]:
    """Whether each source is one of `paths`."""
    named, files = {path.resolve() for path in files_in(paths)}, [source.path.resolve() for source in sources]
    if missing := named.difference(files):
        raise InputError(f"{min(missing)} must be in --text too")
    return [file in named for file in files]


def _prepare(sources: Sequence[Source], standard: Sequence[bool]) -> tuple[Text, Array, Array, Table, Array]:
    """The network's text, each sentence's source, the sentences as often as each is used, the table, the grades.

    The table counts every training line once, whatever the shares.
    """
    uses: Counter[str] = Counter()
    origin: dict[str, int] = {}
    for at, source in enumerate(sources):
        lines = Source(source.path).lines()
        uses.update(source.sample(lines))
        origin.update(dict.fromkeys(lines, at))
    if not uses:
        raise InputError("--text holds no sentences")
    lines = [*uses, *(line for line in origin if line not in uses)]
    text = lay_out(lines)
    sizes = np.array([len(line) - line.count(" ") for line in lines])
    learned = int(sizes[: len(uses)].sum())
    origins = np.array([origin[line] for line in lines])
    counts, grades = count(text, np.array(standard)[origins].repeat(sizes), learned)
    bounds = text.bounds[text.bounds <= learned]
    line_of = np.cumsum(sizes).searchsorted(bounds[1:])
    chosen = np.arange(len(line_of)).repeat(np.array(list(uses.values()))[line_of])
    return Text(text.codes[:learned], text.spaced[:learned], bounds), origins[line_of], chosen, counts, grades
