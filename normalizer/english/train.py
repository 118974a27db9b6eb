"""Trains the transliteration network and scores it on held-out loanwords."""

import argparse
import logging
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from normalizer.english.examples import Example, held_out, training_examples
from normalizer.english.loanwords import established
from normalizer.english.network import IGNORED, Tagger
from normalizer.english.transliterator import TRANSITIONS, Transliterator, encode
from normalizer.english.words import read_word
from normalizer.model_folder import NETWORK, ModelFolder, seal
from normalizer.training.corpus import batches
from normalizer.training.export import export
from normalizer.training.loop import fit
from normalizer.training.stages import add_common_arguments

log = logging.getLogger(__name__)
BATCH = 64
RATE = 6e-3
RAREST_CHUNK = 8  # examples with a rarer chunk are mostly misaligned, and are left out


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lexicon", type=Path, help="folder of the public word lists")
    add_common_arguments(parser, "english", steps=6000)


def run(args: argparse.Namespace) -> None:
    spellings = established(args.lexicon)
    train(training_examples(args.lexicon, spellings), args.out / "english", args.work / "english.pt", args.steps)
    _score(Transliterator(ModelFolder(args.out / "english")), held_out(spellings))


def train(examples: list[Example], folder: Path, checkpoint: Path, steps: int) -> None:
    """Train on aligned words and write a model folder."""
    counts = Counter(chunk for example in examples for chunk in example.chunks)
    chunks = sorted(chunk for chunk, count in counts.items() if count >= RAREST_CHUNK)
    tags = {chunk: tag for tag, chunk in enumerate(chunks)}
    examples = [example for example in examples if all(chunk in tags for chunk in example.chunks)]
    log.info("%d words, %d with repeats, %d chunks", len(set(examples)), len(examples), len(chunks))
    torch.manual_seed(0)
    network = Tagger(len(chunks))

    def loss_of(batch: list[Example]) -> Tensor:
        letters = _padded([encode(example.word) for example in batch], 0)
        return network.loss(letters, _padded([[*map(tags.__getitem__, e.chunks), IGNORED] for e in batch], IGNORED))

    stream = batches(examples, BATCH, lambda example: len(example.word))
    fit(network, stream, loss_of, steps=steps, rate=RATE, checkpoint=checkpoint)
    export(network, {"letters": torch.tensor([encode("example")])}, ["scores"], folder / NETWORK)
    np.save(folder / TRANSITIONS, network.transition_table().numpy().astype(np.float16))
    seal(folder, [NETWORK, TRANSITIONS], {"chunks": chunks})


def _padded(rows: list[list[int]], filler: int) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([row + [filler] * (width - len(row)) for row in rows])


def _score(guess: Transliterator, spellings: dict[str, list[str]]) -> None:
    for kind, is_common in (("common words", True), ("names", False)):
        words = [word for word in spellings if word.islower() == is_common]
        alone = sum(guess(word) in spellings[word] for word in words)
        with_rules = sum(read_word(word, guess).replace(" ", "") in spellings[word] for word in words)
        log.info("held-out %s: of %d, the network reads %d right and read_word %d", kind, len(words), alone, with_rules)
