"""Writes a torch network as 8-bit ONNX."""

import logging
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from normalizer.training.graph import simplified


def export(network: nn.Module, example: Mapping[str, Tensor], outputs: Sequence[str], path: Path) -> None:
    """Export `network.forward` for a batch of one, with one free length on axis 1 of every input and output.

    Activations are scaled per call, so sentences run one at a time and never change each other's result.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        full = Path(folder, "float.onnx")
        torch.onnx.export(
            network.cpu().eval(),
            tuple(example.values()),
            full,
            input_names=list(example),
            output_names=list(outputs),
            dynamic_axes={name: {1: "length"} for name in (*example, *outputs)},
            opset_version=17,
            dynamo=False,
        )
        onnx.save(simplified(onnx.load(full)), full)
        logging.disable(logging.WARNING)  # the quantizer logs every tensor that it passes over
        try:
            # Seven-bit weights cannot overflow on processors without VNNI, so all processors agree.
            quantize_dynamic(
                full,
                path,
                op_types_to_quantize=["MatMul", "Gather", "LSTM"],
                per_channel=True,
                reduce_range=True,
                weight_type=QuantType.QInt8,
            )
        finally:
            logging.disable(logging.NOTSET)
