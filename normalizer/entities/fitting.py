"""Trains the recognizer on the tagger's morphemes, and exports it."""

import argparse
import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from normalizer.entities.annotations import Annotated, build_gazetteer, read_annotated
from normalizer.entities.features import Unit, Vocabulary, features
from normalizer.entities.network import Network
from normalizer.entities.notation import OUTSIDE, decode, encode
from normalizer.entities.recognizer import GAZETTEER, TRANSITIONS, VOCABULARY, best_path
from normalizer.entities.vectors import kiwi_vectors
from normalizer.errors import InputError
from normalizer.model_folder import NETWORK, ModelFolder, seal
from normalizer.morphemes import POS, Tagger
from normalizer.ngrams import Table
from normalizer.syllables import Array
from normalizer.training.export import export
from normalizer.training.layers import even_batches, tensors
from normalizer.training.loop import fit
from normalizer.training.scores import f1
from normalizer.training.sources import hangul_words, part_of
from normalizer.training.stages import cached, fingerprint, start_torch, tagger_path

log = logging.getLogger(__name__)
_POSITIONS = 600
_FOLDS = 5
Example = tuple[Annotated, list[Unit], dict[str, Array]]


def train(args: argparse.Namespace) -> None:
    start_torch()
    work: Path = args.work / "entities"
    sentences = [sentence for path in args.gold for sentence in read_annotated(path)]
    learned = [sentence for sentence in sentences if part_of(sentence.text) == "train"]
    held = [sentence for sentence in sentences if part_of(sentence.text) != "train"]
    if not any(sentence.entities for sentence in learned):
        raise InputError(f"{args.gold[0]} has no entities to learn from")
    names = sorted(set().union(*map(hangul_words, args.words)))
    tagger = Tagger(ModelFolder(tagger_path(args.out)))
    keys, vectors = cached(work / f"vectors-{args.anchors}.pickle", lambda: kiwi_vectors(args.anchors))
    vocabulary = Vocabulary(keys)

    def examples_of(chosen: Sequence[Annotated], gazetteer: Table) -> list[Example]:
        split = [(one, vocabulary.units(one.text, tagger.morphemes(one.text))) for one in chosen]
        return [(one, units, features(one.text, units, gazetteer)) for one, units in split if units]

    def prepare() -> tuple[list[Example], list[Example]]:
        """No sentence sees a gazetteer made from itself, or the network would learn that every name is listed."""
        examples = []
        for fold in range(_FOLDS):
            others = [sentence for at, sentence in enumerate(learned) if at % _FOLDS != fold]
            examples += examples_of(learned[fold::_FOLDS], build_gazetteer(others, names))
        return examples, examples_of(held, build_gazetteer(learned, names))

    data = fingerprint(args.gold, args.words, [tagger.identity, args.anchors])
    examples, dev = cached(work / f"examples-{data}.pickle", prepare)
    bit = args.notation == "bit"
    network = Network(torch.from_numpy(vectors), OUTSIDE + (len(POS) if bit else 1))
    inputs = {name: np.concatenate([arrays[name] for *_, arrays in examples]) for name in examples[0][2]}
    tags = np.concatenate([encode([unit.span for unit in units], one.entities, bit) for one, units, _ in examples])
    bounds = np.cumsum([0, *(len(units) for _, units, _ in examples)])
    log.info("%d sentences, %d units", len(examples), len(tags))

    def loss_of(at: Array) -> Tensor:
        scores = network(**tensors({name: rows[at] for name, rows in inputs.items()}))
        return network.loss(scores, torch.from_numpy(tags[at])) / _POSITIONS

    fit(
        network,
        even_batches(bounds, _POSITIONS),
        loss_of,
        steps=args.steps,
        rate=4e-3,
        sparse_rate=8e-3,
        checkpoint=work / f"{args.notation}-{fingerprint([data, args.steps])}.pt",
        report=lambda: _report(network, dev),
    )
    folder: Path = args.out / "entities"
    export(network, tensors({name: rows[None, :9] for name, rows in inputs.items()}), ["scores"], folder / NETWORK)
    (folder / VOCABULARY).write_bytes(keys.tobytes())
    (folder / GAZETTEER).write_bytes(build_gazetteer(sentences, names).to_bytes())
    (folder / TRANSITIONS).write_bytes(network.transitions().detach().numpy().astype("<f4").tobytes())
    seal(folder, [NETWORK, VOCABULARY, GAZETTEER, TRANSITIONS], {"tags": len(network.moves)})
    log.info("wrote %s", folder)


def _report(network: Network, dev: Sequence[Example]) -> str:
    transitions = network.transitions().numpy()
    pairs = []
    for sentence, units, arrays in dev:
        scores = network(**tensors({name: rows[None] for name, rows in arrays.items()}))[0].numpy()
        pairs.append((sentence.entities, decode([unit.span for unit in units], best_path(scores, transitions))))
    return f"entity F1 {f1(pairs):.2f} on {len(dev)} held-out sentences"
