"""Train the classifier that decides how each number is read."""

import argparse
import logging
import math
from collections.abc import Sequence
from pathlib import Path

import torch
from tokenizers import Tokenizer
from transformers import AutoModel, AutoTokenizer, PreTrainedModel

from normalizer.entities import LABELS
from normalizer.errors import InputError
from normalizer.model_folder import NETWORK, seal
from normalizer.morphemes import POS
from normalizer.networks import STAGES, Networks
from normalizer.numerals import objective
from normalizer.numerals.classifier import TOKENIZER
from normalizer.numerals.encoder import build_encoder
from normalizer.numerals.examples import Example, Layers, examples, read_by_rule
from normalizer.numerals.harvest import harvest
from normalizer.numerals.inputs import Featurizer
from normalizer.numerals.labels import TAGS, Sentence, read_labelled
from normalizer.numerals.network import Network
from normalizer.tables import MODELS
from normalizer.training.corpus import batches, files_in
from normalizer.training.export import export
from normalizer.training.loop import fit
from normalizer.training.sources import part_of
from normalizer.training.stages import cached, fingerprint, positive, start_torch

log = logging.getLogger(__name__)
BATCH = 32
LARGE = 256
"""An encoder wider than this is taken to be pretrained, and learns at a gentler rate."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--labels", type=Path, nargs="+", required=True, metavar="PATH", help="files or folders of marked sentences")
    add("--text", type=Path, nargs="+", default=[], metavar="PATH", help="plain text, for words and further labels")
    add("--encoder", metavar="NAME", help="a Hugging Face model or folder (default: a small BERT built from --text)")
    add("--out", type=Path, required=True, metavar="DIR", help="write the model to DIR/numerals")
    add("--work", type=Path, default=Path("runs"), metavar="DIR", help="checkpoints and caches")
    add("--epochs", type=positive, default=6, help="passes over the sentences (default: %(default)s)")
    add("--rate", type=float, help="learning rate (default: 1.5e-3, or 5e-5 for a large encoder)")
    add("--without", choices=("morphemes", "entities"), nargs="+", default=[], help="leave these inputs out")


def run(args: argparse.Namespace) -> None:
    start_torch()
    texts, work, out = files_in(args.text), args.work / "numerals", args.out / "numerals"
    marked = read_labelled(files_in(args.labels), texts)
    if not marked:
        raise InputError("no marked number in --labels; mark one like this: {3=native}번 탔다")
    corpus = fingerprint(texts)
    harvested = cached(work / f"harvest-{corpus}.pickle", lambda: harvest(texts))
    name = args.encoder or _own_encoder(texts, work / f"encoder-{corpus}", args.threads)
    encoder, tokenizer, unknown = _load_encoder(name)
    featurizer = Featurizer(
        tokenizer,
        edges=_edges(tokenizer, unknown),
        pos=() if "morphemes" in args.without else POS,
        entities=() if "entities" in args.without else LABELS,
    )

    def prepare(sentences: Sequence[Sentence]) -> list[Example]:
        layers = _layers(sentences, args.out, work) if featurizer.pos or featurizer.entities else None
        return list(examples(zip(sentences, layers or [([], [])] * len(sentences), strict=True), featurizer))

    held_out = prepare([s for s in marked if part_of(s.text) != "train"])
    taught = [s for s in marked if part_of(s.text) == "train"]
    training = prepare(taught) + prepare(harvested)
    if not training:
        raise InputError("no label in --labels chooses among readings that the rules leave open")
    log.info("%d examples to learn from and %d held out", len(training), len(held_out))

    network = Network(encoder, len(TAGS)).to("cuda" if torch.cuda.is_available() else "cpu")
    rate = args.rate or (5e-5 if encoder.config.hidden_size > LARGE else 1.5e-3)
    run_name = fingerprint([name, corpus, args.epochs, rate, len(training), *args.without], files_in(args.labels))
    fit(
        network,
        batches(training, BATCH, lambda example: len(example.window.ids)),
        lambda batch: objective.loss(network, batch, unknown),
        steps=args.epochs * math.ceil(len(training) / BATCH),
        rate=rate,
        sparse_rate=rate / 2,
        checkpoint=work / f"checkpoint-{run_name}.pt",
        report=lambda: f"held out {objective.accuracy(*objective.decide(network, held_out)):.2%}" if held_out else "",
    )
    temperature = objective.temperature(*objective.decide(network, held_out)) if len(held_out) >= 100 else 1.0
    _save(network, featurizer, temperature, training[0], out)
    log.info("wrote %s", out)


def _own_encoder(texts: Sequence[Path], folder: Path, threads: int) -> str:
    if not texts:
        raise InputError("give --encoder, or --text to build one from")
    if not (folder / "model.safetensors").exists():
        build_encoder(texts, folder, threads)
    return str(folder)


def _load_encoder(name: str) -> tuple[PreTrainedModel, Tokenizer, int]:
    try:
        wrapped = AutoTokenizer.from_pretrained(name)
        encoder = AutoModel.from_pretrained(name, attn_implementation="eager")
    except (OSError, ValueError) as error:
        raise InputError(f"cannot load the encoder {name}: {str(error).splitlines()[0]}") from error
    tokenizer = Tokenizer.from_str(wrapped.backend_tokenizer.to_str())
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return encoder, tokenizer, wrapped.unk_token_id or 0


def _edges(tokenizer: Tokenizer, unknown: int) -> tuple[int, int]:
    ids = tokenizer.encode("").ids or [unknown]
    return ids[0], ids[-1]


def _layers(sentences: Sequence[Sentence], out: Path, work: Path) -> list[Layers]:
    """Morphemes and entities, from the stages that this classifier will run beside."""
    networks = Networks(out if any((out / stage).exists() for stage in STAGES) else MODELS)
    lines = [read_by_rule(sentence).text.text for sentence in sentences]

    def annotate() -> list[Layers]:
        log.info("tagging %d sentences", len(lines))
        return [networks.layers(line) for line in lines]

    stages = [networks.folders[stage].path / NETWORK for stage in ("morphemes", "entities")]
    return cached(work / f"layers-{fingerprint(lines, stages)}.pickle", annotate)


def _save(network: Network, featurizer: Featurizer, temperature: float, example: Example, out: Path) -> None:
    inputs = {"ids": torch.tensor([example.window.ids]), "features": torch.tensor([example.window.features])}
    export(network, inputs, ["logits"], out / NETWORK)
    featurizer.tokenizer.save(str(out / TOKENIZER), pretty=False)
    settings = {"edges": featurizer.edges, "pos": featurizer.pos, "entities": featurizer.entities}
    seal(out, [NETWORK, TOKENIZER], {"tags": TAGS, "temperature": temperature, **settings})
