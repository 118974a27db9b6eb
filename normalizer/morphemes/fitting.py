"""Pre-trains the tagger on Kiwi's labels, tunes it on gold morphemes, and exports it."""

import argparse
import logging
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from normalizer.errors import InputError
from normalizer.model_folder import NETWORK, seal
from normalizer.morphemes.examples import (
    UNKNOWN,
    Examples,
    build_dictionary,
    by_word,
    choose_labels,
    collect,
    seen_with,
)
from normalizer.morphemes.features import features
from normalizer.morphemes.network import Network
from normalizer.morphemes.tagger import DICTIONARY
from normalizer.morphemes.treebanks import read_treebank
from normalizer.ngrams import Table
from normalizer.syllables import Array
from normalizer.training.export import export
from normalizer.training.kiwi import labelled
from normalizer.training.layers import even_batches, tensors
from normalizer.training.loop import fit
from normalizer.training.sources import expand, hangul_words
from normalizer.training.stages import cached, fingerprint, start_torch

log = logging.getLogger(__name__)
_POSITIONS = 1500
_MOST_NGRAM_ROWS = 220_000
# How a sentence's spaces are spoiled: the share of them dropped, the share of other gaps filled, and how often.
_NOISE = np.array([(0.0, 0.0, 0.42), (1.0, 0.0, 0.38), (0.4, 0.0, 0.12), (0.15, 0.08, 0.08)])
Batch = list[tuple[Examples, Array, float]]  # examples, indices into them, and whether they are in KLUE's conventions


def train(args: argparse.Namespace) -> None:
    start_torch()
    sources = expand(args.text)
    gold = collect(chain.from_iterable(map(read_treebank, args.gold)), convert=False)
    sejong = [sentence for path in args.sejong for sentence in read_treebank(path)]
    if (gold.labels == UNKNOWN).all():
        raise InputError(f"{args.gold[0]} has no word whose morphemes carry Sejong tags and spell it")

    def prepare() -> tuple[Examples, Table]:
        silver = collect(chain(*(by_word(labelled(source, args.work)) for source in sources), sejong), convert=True)
        if not len(silver.codes):
            raise InputError("--text holds no sentences")
        return silver, build_dictionary(silver, set().union(*map(hangul_words, args.words)))

    data = fingerprint(sources, args.sejong, args.words)
    silver, dictionary = cached(args.work / "morphemes" / f"silver-{data}.pickle", prepare)
    names = choose_labels(silver, gold)
    silver.relabel(names)
    gold.relabel(names)
    log.info("%d characters of text, %d of gold, %d labels", len(silver.codes), len(gold.codes), len(names))
    network = Network(len(names), min(_MOST_NGRAM_ROWS, len(silver.codes)))

    def loss_of(batch: Batch) -> Tensor:
        return torch.stack([_loss(network, dictionary, *part) for part in batch]).sum() / _POSITIONS

    def stream(examples: Examples, positions: int, is_gold: float) -> Iterator[tuple[Examples, Array, float]]:
        return ((examples, at, is_gold) for at in even_batches(examples.bounds, positions))

    first = args.work / "morphemes" / f"pretrain-{fingerprint([data, args.steps], names)}.pt"
    pretraining = ([part] for part in stream(silver, _POSITIONS, 0.0))
    fit(network, pretraining, loss_of, steps=args.steps, rate=3e-3, sparse_rate=1e-2, checkpoint=first)
    # Kiwi's labels stay in the mix, or the network would forget the registers that the gold data lacks.
    run = fingerprint([first.name, args.tune_steps], args.gold)
    tuning = map(list, zip(stream(gold, _POSITIONS // 3, 1.0), stream(silver, _POSITIONS, 0.0), strict=True))
    second = first.with_name(f"tune-{run}.pt")
    fit(network, tuning, loss_of, steps=args.tune_steps, rate=5e-4, sparse_rate=5e-3, checkpoint=second)

    folder: Path = args.out / "morphemes"
    example = tensors(features(gold.codes[None, :9], gold.spaced[None, :9], dictionary))
    export(network, example, ["scores", "states"], folder / NETWORK)
    (folder / DICTIONARY).write_bytes(dictionary.to_bytes())
    settings = {"identity": fingerprint([folder / NETWORK]), "labels": seen_with([silver, gold], names)}
    seal(folder, [NETWORK, DICTIONARY], settings)
    log.info("wrote %s", folder)


def _loss(network: Network, dictionary: Table, examples: Examples, at: Array, is_gold: float) -> Tensor:
    """The labels' loss on badly spaced text, plus that of saying where the spaces were, which the spacer builds on."""
    rng = np.random.default_rng(int(torch.randint(1 << 31, ())))
    true = examples.spaced[at]
    dropped, filled, _ = _NOISE[rng.choice(len(_NOISE), (len(at), 1), p=_NOISE[:, 2])].transpose(2, 0, 1)
    spaced = np.where(true, rng.random(at.shape) >= dropped, rng.random(at.shape) < filled)
    spaced[:, 0] = False
    scores, states = network.read(**tensors(features(examples.codes[at], spaced, dictionary)), gold=is_gold)
    labels = torch.from_numpy(examples.labels[at]).long().flatten()
    return cross_entropy(
        scores.flatten(0, 1), labels, ignore_index=UNKNOWN, reduction="sum"
    ) + binary_cross_entropy_with_logits(network.space(states)[..., 0], torch.from_numpy(true).float(), reduction="sum")
