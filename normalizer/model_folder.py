"""One trained model on disk: its files and a `config.json` with a format version, settings and checksums."""

import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from normalizer.errors import ModelError

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

FORMAT = 1
CONFIG = "config.json"
NETWORK = "model.onnx"


class ModelFolder:
    """Hands out a model's files, each checked against its checksum."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            config = json.loads((path / CONFIG).read_bytes())
            if config["format"] > FORMAT:
                raise ModelError(f"{path} has model format {config['format']}; upgrade normalizer to open it")
            self.settings: dict[str, Any] = config["settings"]
            self._checksums = dict(config["sha256"])
        except OSError as error:
            raise ModelError(f"cannot read {path / CONFIG}: {error.strerror}") from error
        except (ValueError, KeyError, TypeError) as error:
            raise ModelError(f"{path / CONFIG} is damaged: restore it or train the model again") from error

    def read(self, name: str) -> bytes:
        try:
            content = (self.path / name).read_bytes()
        except OSError as error:
            raise ModelError(f"cannot read {self.path / name}: {error.strerror}") from error
        if hashlib.sha256(content).hexdigest() != self._checksums.get(name):
            raise ModelError(f"{self.path / name} is damaged (wrong checksum): restore it or train the model again")
        return content

    def verify(self) -> None:
        for name in self._checksums:
            self.read(name)

    def session(self, name: str = NETWORK) -> "InferenceSession":
        """A network that runs on the calling thread alone, which leaves the other cores to the voice."""
        # Recent releases otherwise start a thread on import that uploads usage events.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime  # slow to import, and many texts need no network

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 3
        # The level above this only lays convolutions out for many channels, and ours have one.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
        session = onnxruntime.InferenceSession(
            self.read(name),
            options,
            providers=["CPUExecutionProvider"],
            disabled_optimizers=["SkipLayerNormFusion"],  # its kernel takes four times as long as the two it replaces
        )
        # The wrapper keeps a copy of the file only to retry on another provider.
        session.disable_fallback()
        session._model_bytes = None
        return session


def seal(path: Path, files: Iterable[str], settings: Mapping[str, Any]) -> None:
    """Write the `config.json` that makes the named files of `path` a model folder."""
    checksums = {name: hashlib.sha256((path / name).read_bytes()).hexdigest() for name in files}
    config = {"format": FORMAT, "settings": settings, "sha256": checksums}
    (path / CONFIG).write_text(json.dumps(config, ensure_ascii=False, indent=1) + "\n", "utf-8")
