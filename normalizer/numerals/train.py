"""Train the classifier that decides how each number is read.

With --labels alone, the shipped classifier is tuned. With --text or --encoder, a new one is trained.
"""

import argparse
import logging
import math
from collections.abc import Sequence
from pathlib import Path

import torch
from tokenizers import Tokenizer
from transformers import AutoModel, AutoTokenizer
from transformers.utils.logging import disable_progress_bar

from normalizer.entities import LABELS
from normalizer.errors import InputError
from normalizer.model_folder import CONFIG, ModelFolder
from normalizer.morphemes import POS
from normalizer.networks import Layers, Networks
from normalizer.numerals import objective, storage
from normalizer.numerals.encoder import build_encoder
from normalizer.numerals.examples import Example, examples, read_by_rule
from normalizer.numerals.harvest import harvest
from normalizer.numerals.inputs import Featurizer
from normalizer.numerals.labels import TAGS, Sentence, read_labelled, read_written
from normalizer.numerals.network import Network
from normalizer.numerals.storage import Trainee
from normalizer.tables import MODELS
from normalizer.training.corpus import batches, files_in
from normalizer.training.loop import fit
from normalizer.training.sources import part_of
from normalizer.training.stages import cached, fingerprint, positive, start_torch

log = logging.getLogger(__name__)
BATCH = 32
LARGE = 256
"""An encoder wider than this is taken to be pretrained, and learns at a gentler rate."""
NEW_SHARE = 0.1
"""In tuning, the new sentences are repeated until they number at least this share of the rehearsed ones."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--labels", type=Path, nargs="+", required=True, metavar="PATH", help="files or folders of marked sentences")
    add("--out", type=Path, required=True, metavar="DIR", help="write the model to DIR/numerals")
    add("--start", type=Path, metavar="DIR", help="tune the classifier of this models folder, not the shipped one")
    add("--text", type=Path, nargs="+", default=[], metavar="PATH", help="plain text, for words and further labels")
    add("--encoder", metavar="NAME", help="a Hugging Face model or folder (default: a small BERT built from --text)")
    add("--without", choices=("morphemes", "entities"), nargs="+", default=[], help="leave these inputs out")
    add("--work", type=Path, default=Path("runs"), metavar="DIR", help="checkpoints and caches")
    add("--epochs", type=positive, help="passes over the sentences (default: 7, or 1 in tuning)")
    add("--rate", type=float, help="learning rate (default: 1.5e-3, or 5e-5 for a large encoder; a fifth in tuning)")


def run(args: argparse.Namespace) -> None:
    start_torch()
    disable_progress_bar()
    tuning = not (args.text or args.encoder)
    if args.without if tuning else args.start:
        raise InputError("--start is for tuning, and --text, --encoder and --without are for a new classifier")
    texts, labels, work = files_in(args.text), files_in(args.labels), args.work / "numerals"
    marked = read_labelled(labels, texts)
    if tuning:
        start = (args.start or MODELS) / "numerals"
        trainee, origin = storage.load(ModelFolder(start)), fingerprint([start / CONFIG])
        taught, held_out, known = marked, [], trainee.rehearsal
    else:
        corpus = fingerprint(texts)
        origin = args.encoder or _own_encoder(texts, work / f"encoder-{corpus}", args.threads)
        trainee = _new_trainee(origin, args.without)
        taught = [sentence for sentence in marked if part_of(sentence.text) == "train"]
        held_out = [s for s in marked if part_of(s.text) != "train" and not s.by_teacher]
        known = cached(work / f"spelled-{corpus}.pickle", lambda: harvest(texts))

    new, checks, old = (_prepare(part, trainee.featurizer, args.out, work) for part in (taught, held_out, known))
    if not new:
        raise InputError("no mark in --labels chooses among readings that the rules list; write one like {3=native}번")
    training = new * (math.ceil(NEW_SHARE * len(old) / len(new)) if tuning else 1) + old
    log.info("%d examples to learn from and %d held out", len(training), len(checks))

    network = trainee.network.to("cuda" if torch.cuda.is_available() else "cpu")
    rate = args.rate or (5e-5 if network.encoder.config.hidden_size > LARGE else 1.5e-3) / (5 if tuning else 1)
    steps = (args.epochs or (1 if tuning else 7)) * math.ceil(len(training) / BATCH)
    fit(
        network,
        batches(training, BATCH, lambda example: len(example.window.ids)),
        lambda batch: objective.loss(network, batch, trainee.unknown),
        steps=steps,
        rate=rate,
        sparse_rate=2 * rate,
        checkpoint=work / f"checkpoint-{fingerprint([origin, steps, rate, *args.without], labels)}.pt",
        report=lambda: objective.summary(*objective.decide(network, checks or new), "held out" if checks else "marked"),
    )
    if len(checks) >= 100:
        trainee.shortcut = objective.fit_shortcut(new)
        decisions = objective.decide(network, checks, trainee.shortcut)
        trainee.temperature = objective.temperature(*decisions)
        log.info("with the shortcut's vote, %s", objective.summary(*decisions, "held out"))
    elif trainee.shortcut is not None:
        trainee.shortcut = objective.fit_shortcut(training, trainee.shortcut)
    trainee.rehearsal = [*trainee.rehearsal, *read_written(labels)]
    storage.save(trainee, training[0].window, args.out / "numerals")
    log.info("wrote %s", args.out / "numerals")


def _own_encoder(texts: Sequence[Path], folder: Path, threads: int) -> str:
    if not (folder / "model.safetensors").exists():
        build_encoder(texts, folder, threads)
    return str(folder)


def _new_trainee(name: str, without: Sequence[str]) -> Trainee:
    try:
        wrapped = AutoTokenizer.from_pretrained(name)
        encoder = AutoModel.from_pretrained(name, attn_implementation="eager")
    except (OSError, ValueError) as error:
        raise InputError(f"cannot load the encoder {name}: {str(error).splitlines()[0]}") from error
    tokenizer = Tokenizer.from_str(wrapped.backend_tokenizer.to_str())
    tokenizer.no_truncation()
    tokenizer.no_padding()
    unknown = wrapped.unk_token_id or 0
    edges = tokenizer.encode("").ids or [unknown]
    pos, entities = () if "morphemes" in without else POS, () if "entities" in without else LABELS
    return Trainee(Network(encoder, len(TAGS)), Featurizer(tokenizer, (edges[0], edges[-1]), pos, entities), unknown)


def _prepare(sentences: Sequence[Sentence], featurizer: Featurizer, out: Path, work: Path) -> list[Example]:
    lines = [read_by_rule(sentence) for sentence in sentences]
    if featurizer.pos or featurizer.entities:
        for line, layers in zip(lines, _layers([line.text.text for line in lines], out, work), strict=True):
            line.morphemes, line.entities = layers
    return list(examples(zip(sentences, lines, strict=True), featurizer))


def _layers(lines: Sequence[str], out: Path, work: Path) -> list[Layers]:
    """Morphemes and entities, from the stages that this classifier will run beside."""
    stages = ("morphemes", "entities")
    networks = Networks(out if any((out / stage).exists() for stage in stages) else MODELS)
    name = fingerprint(lines, [networks.folders[stage].path / CONFIG for stage in stages])
    return cached(work / f"layers-{name}.pickle", lambda: [networks.layers(line) for line in lines])
