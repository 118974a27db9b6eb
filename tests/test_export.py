"""An exported graph computes what its network does, at any length."""

from pathlib import Path

import numpy as np
import pytest

pytest.importorskip("torch")

import onnx
import torch
from torch import Tensor, nn

from normalizer.model_folder import NETWORK, ModelFolder, seal
from normalizer.training.export import export
from normalizer.training.layers import BiLSTM, Convolution


class Mixed(nn.Module):
    def __init__(self, start: float) -> None:
        super().__init__()
        self.start = start
        self.odd, self.even = Convolution(6, 4, 3), Convolution(6, 4, 4)
        self.both_ways = BiLSTM(8, 4)
        self.stacked = nn.LSTM(8, 4, num_layers=2, batch_first=True)

    def forward(self, pairs: Tensor) -> Tensor:
        flat = pairs.flatten(2)
        states = self.both_ways(torch.cat([self.odd(flat), self.even(flat)], -1))
        first = torch.full((2, states.shape[0], 4), self.start)
        return self.stacked(states, (first, first))[0]


@pytest.mark.parametrize("start", [0.0, 1.0])
def test_export_keeps_results_and_drops_shape_arithmetic(tmp_path: Path, start: float) -> None:
    torch.manual_seed(0)
    network = Mixed(start)
    export(network, {"pairs": torch.randn(1, 9, 2, 3)}, ["states"], tmp_path / NETWORK)
    seal(tmp_path, [NETWORK], {})
    session = ModelFolder(tmp_path).session()
    for length in (1, 2, 9, 40):
        pairs = torch.randn(1, length, 2, 3)
        found = session.run(None, {"pairs": pairs.numpy()})[0]
        np.testing.assert_allclose(found, network(pairs).detach().numpy(), atol=0.02)
    operators = {node.op_type for node in onnx.load(tmp_path / NETWORK).graph.node}
    assert start or "Shape" not in operators


@pytest.mark.parametrize("width", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("length", [1, 2, 7])
def test_convolution_is_the_same_in_training_and_in_use(width: int, length: int) -> None:
    torch.manual_seed(0)
    convolution, states = Convolution(6, 4, width), torch.randn(3, length, 6)
    torch.testing.assert_close(convolution.train()(states), convolution.eval()(states))
