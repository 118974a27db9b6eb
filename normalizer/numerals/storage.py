"""Writes a trained classifier as a model folder, and opens one again to train it further."""

import io
import json
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from transformers import AutoConfig, AutoModel

from normalizer.model_folder import NETWORK, ModelFolder, seal
from normalizer.numerals.classifier import TOKENIZER, featurizer_of
from normalizer.numerals.inputs import Featurizer, Window
from normalizer.numerals.labels import TAGS, Label, Sentence
from normalizer.numerals.network import Network
from normalizer.numerals.shortcut import SHORTCUT, weights_of
from normalizer.training.export import export

WEIGHTS, REHEARSAL = "weights.npz", "rehearsal.json"
REHEARSED = 8000
SURE = 0.8


@dataclass
class Trainee:
    """A classifier under training. `rehearsal` holds sentences that it knows, to keep tuning from undoing them."""

    network: Network
    featurizer: Featurizer
    unknown: int
    temperature: float = 1.0
    rehearsal: Sequence[Sentence] = ()
    shortcut: Tensor | None = None


def save(trainee: Trainee, example: Window, folder: Path) -> None:
    network, featurizer = trainee.network.cpu(), trainee.featurizer
    inputs = {"ids": torch.tensor([example.ids]), "features": torch.tensor([example.features])}
    export(network, inputs, ["logits"], folder / NETWORK)
    featurizer.tokenizer.save(str(folder / TOKENIZER), pretty=False)

    arrays = {}
    for name, tensor in network.state_dict().items():
        if tensor.dim() == 2:  # a byte a weight, and a scale for each row
            scale = tensor.abs().amax(1, keepdim=True).clamp(min=1e-8) / 127
            arrays[name + "/scale"], tensor = scale.numpy(), (tensor / scale).round().to(torch.int8)
        arrays[name] = tensor.numpy()
    np.savez_compressed(folder / WEIGHTS, **arrays)

    kept = random.Random(0).sample(trainee.rehearsal, min(REHEARSED, len(trainee.rehearsal)))
    rows = [(s.text, [(label.start, label.end, sorted(label.tags)) for label in s.labels]) for s in kept]
    (folder / REHEARSAL).write_text(json.dumps(rows, ensure_ascii=False), "utf-8")

    files = [NETWORK, TOKENIZER, WEIGHTS, REHEARSAL]
    if trainee.shortcut is not None:
        (folder / SHORTCUT).write_bytes(trainee.shortcut.numpy().tobytes())
        files.append(SHORTCUT)

    settings = {
        "shortcut": SHORTCUT in files,
        "tags": TAGS,
        "temperature": trainee.temperature,
        "sure": SURE if featurizer.pos or featurizer.entities else 0.0,
        "edges": featurizer.edges,
        "unknown": trainee.unknown,
        "pos": featurizer.pos,
        "entities": featurizer.entities,
        "encoder": network.encoder.config.to_diff_dict(),
    }
    seal(folder, files, settings)


def load(folder: ModelFolder) -> Trainee:
    settings = folder.settings
    encoder = AutoModel.from_config(AutoConfig.for_model(**settings["encoder"]), attn_implementation="eager")
    network = Network(encoder, len(TAGS))
    arrays = np.load(io.BytesIO(folder.read(WEIGHTS)))
    weights = {name: arrays[name] * arrays.get(name + "/scale", 1) for name in network.state_dict()}
    network.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})
    rehearsal = [
        Sentence(text, tuple(Label(start, end, frozenset(tags)) for start, end, tags in labels))
        for text, labels in json.loads(folder.read(REHEARSAL))
    ]
    trainee = Trainee(network, featurizer_of(folder), settings["unknown"], settings["temperature"], rehearsal)
    if (linear := weights_of(folder)) is not None:
        trainee.shortcut = torch.tensor(linear)
    return trainee
