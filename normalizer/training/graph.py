"""Removes from a traced ONNX graph the shape arithmetic that would otherwise run on every call."""

import numpy as np
from onnx import GraphProto, ModelProto, NodeProto, TensorProto, helper, numpy_helper
from onnx.shape_inference import infer_shapes

Shape = list[int | str]  # an axis of free length has a name, which is empty if nothing is known of it


def simplified(model: ModelProto) -> ModelProto:
    """A graph with the same results, in standard operators only."""
    _drop_zero_states(model.graph)
    while _fix_reshapes(model.graph, _shapes(model)):  # each fixed shape lets more of the later ones be inferred
        pass
    _prune(model.graph)
    return model


def _drop_zero_states(graph: GraphProto) -> None:
    """An LSTM starts from zeros by default, but torch builds them from the shape of its input."""
    makers = {name: node for node in graph.node for name in node.output}

    def is_zero(name: str) -> bool:
        node = makers.get(name)
        if node is None:
            return False
        if node.op_type in ("Expand", "Slice"):
            return is_zero(node.input[0])
        values = [numpy_helper.to_array(field.t) for field in node.attribute if field.name == "value"]
        return node.op_type in ("Constant", "ConstantOfShape") and bool(values) and not values[0].any()

    for node in graph.node:
        if node.op_type == "LSTM":
            node.input[5:7] = ["" if is_zero(name) else name for name in node.input[5:7]]


def _shapes(model: ModelProto) -> dict[str, Shape]:
    """Inference copies the model several times, so it gets an outline whose weights are inputs."""
    full = model.graph
    integers = [tensor for tensor in full.initializer if tensor.data_type == TensorProto.INT64]
    weights = [
        helper.make_tensor_value_info(tensor.name, tensor.data_type, tensor.dims)
        for tensor in full.initializer
        if tensor.data_type != TensorProto.INT64
    ]
    outline = helper.make_graph(full.node, full.name, [*full.input, *weights], full.output, integers)
    graph = infer_shapes(helper.make_model(outline, opset_imports=model.opset_import), data_prop=True).graph
    return {
        value.name: [axis.dim_value or axis.dim_param for axis in value.type.tensor_type.shape.dim]
        for value in (*graph.input, *graph.value_info, *graph.output)
    }


def _fix_reshapes(graph: GraphProto, shapes: dict[str, Shape]) -> bool:
    """Give a constant shape to each Reshape that can have one, and say whether any was changed."""
    constants = {node.output[0] for node in graph.node if node.op_type == "Constant"}
    constants.update(tensor.name for tensor in graph.initializer)
    changed = False
    for node in graph.node:
        if node.op_type == "Reshape" and node.input[1] not in constants and (target := _target(node, shapes)):
            node.input[1] = f"{node.output[0]}/shape"
            graph.initializer.append(numpy_helper.from_array(np.array(target, np.int64), node.input[1]))
            del node.attribute[:]  # `allowzero` would make 0 a length
            changed = True
    return changed


def _target(reshape: NodeProto, shapes: dict[str, Shape]) -> list[int] | None:
    """The result's shape, with 0 for an axis that is copied and -1 for the one that takes the rest."""
    before, after = (shapes.get(name, []) for name in (reshape.input[0], reshape.output[0]))
    target = [
        size if isinstance(size, int) else 0 if size and before[axis : axis + 1] == [size] else -1
        for axis, size in enumerate(after)
    ]
    return target if target.count(-1) <= 1 else None


def _prune(graph: GraphProto) -> None:
    needed = {value.name for value in graph.output}
    for at, node in reversed(list(enumerate(graph.node))):
        if needed.isdisjoint(node.output):
            del graph.node[at]
        else:
            needed.update(filter(None, node.input))
            needed.update(_read_by_branches(node))


def _read_by_branches(node: NodeProto) -> set[str]:
    branches = [field.g for field in node.attribute]
    names = {value.name for branch in branches for value in branch.output}
    return names.union(*({*inner.input, *_read_by_branches(inner)} for branch in branches for inner in branch.node))
