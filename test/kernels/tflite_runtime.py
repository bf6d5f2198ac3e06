"""Runs one op on TensorFlow Lite's builtin kernels, as a model that holds nothing else."""

import multiprocessing
import os
import re
import signal
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from typing import Any

import flatbuffers
import numpy as np
import tensorflow as tf
from cases import Arguments, Array
from tensorflow.lite.python import schema_py_generated as schema

# The table that holds an op's attributes, where it is not named after the op.
OPTIONS = {
    "average_pool_2d": "Pool2D", "max_pool_2d": "Pool2D", "conv_3d_transpose": "Conv3D",
    "batch_matmul": "BatchMatMul", "l2_normalization": "L2Norm", "mean": "Reducer",
    "sum": "Reducer", "reduce_all": "Reducer", "reduce_any": "Reducer", "reduce_max": "Reducer",
    "reduce_min": "Reducer", "reduce_prod": "Reducer",
}  # fmt: skip
ENUMS = {
    "fused_activation_function": schema.ActivationFunctionType,
    "padding": schema.Padding,
    "mode": schema.MirrorPadMode,
    "weights_format": schema.FullyConnectedOptionsWeightsFormat,
}


@dataclass
class Call:
    op: str
    operands: list[Array | None]  # None for one that is left out
    attributes: Arguments
    result_dtypes: list[Any]


def tensor_type(dtype: Any) -> int:
    return int(getattr(schema.TensorType, tf.as_dtype(dtype).name.upper()))


def set_options(operator: Any, call: Call) -> None:
    wanted = OPTIONS.get(call.op, call.op.replace("_", "")).lower() + "options"
    kind = next((name for name in vars(schema.BuiltinOptions) if name.lower() == wanted), None)
    if kind is None:
        return
    options = getattr(schema, kind + "T")()
    for name, value in call.attributes.items():
        field = re.sub("_(.)", lambda match: match[1].upper(), name)
        setattr(options, field, getattr(ENUMS[name], value) if name in ENUMS else value)
    for field in ("outType", "outputType", "idxOutType"):
        setattr(options, field, tensor_type(call.result_dtypes[-1]))
    operator.builtinOptionsType = getattr(schema.BuiltinOptions, kind)
    operator.builtinOptions = options


def declared_shape(call: Call) -> list[int]:
    """Kernels work out their results' shapes, but a selection of one element keeps the model's."""
    shapes = [np.shape(x) for x in call.operands]
    return list(max(shapes, key=len)) if call.op.startswith("select") else []


def model_of(call: Call) -> bytes:
    graph, operator, code = schema.SubGraphT(), schema.OperatorT(), schema.OperatorCodeT()
    graph.tensors = []

    def add_tensor(dtype: Any, shape: Any) -> int:
        tensor = schema.TensorT()
        tensor.type, tensor.shape = tensor_type(dtype), list(shape)
        graph.tensors.append(tensor)
        return len(graph.tensors) - 1

    operator.inputs = [-1 if x is None else add_tensor(x.dtype, x.shape) for x in call.operands]
    operator.outputs = [add_tensor(dtype, declared_shape(call)) for dtype in call.result_dtypes]
    set_options(operator, call)
    graph.inputs = [index for index in operator.inputs if index >= 0]
    graph.outputs, graph.operators = operator.outputs, [operator]
    code.builtinCode = getattr(schema.BuiltinOperator, call.op.upper())
    code.version = 2 if call.op == "broadcast_to" else 1
    code.deprecatedBuiltinCode = min(code.builtinCode, 127)
    model = schema.ModelT()
    model.version, model.operatorCodes, model.subgraphs = 3, [code], [graph]
    model.buffers = [schema.BufferT()]
    builder = flatbuffers.Builder(1024)
    builder.Finish(model.Pack(builder), b"TFL3")
    return bytes(builder.Output())


def is_comparable(call: Call) -> bool:
    """Transposing a scalar writes nothing, and Python passes an empty scalar string as a zero."""
    if call.op == "transpose" and np.ndim(call.operands[0]) == 0:
        return False
    return not any(x is not None and x.shape == () and x.item() == "" for x in call.operands)


def run_here(call: Call) -> list[Array] | str:
    try:
        interpreter = tf.lite.Interpreter(
            model_content=model_of(call),
            experimental_op_resolver_type=(
                tf.lite.experimental.OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
            ),
        )
        interpreter.allocate_tensors()
        given = [x for x in call.operands if x is not None]
        for index, x in enumerate(given):
            if x.size or x.dtype.kind == "O":
                interpreter.set_tensor(index, x.astype(bytes) if x.dtype.kind == "O" else x)
        interpreter.invoke()
        return [
            np.array(interpreter.get_tensor(result["index"]))
            if np.prod(result["shape"])
            else np.zeros(result["shape"], dtype)
            for result, dtype in zip(interpreter.get_output_details(), call.result_dtypes)
        ]
    except (RuntimeError, ValueError) as error:
        return " ".join(str(error).split())[:220]


def run_briefly(call: Call) -> list[Array] | str:
    signal.alarm(5)
    return run_here(call)


def silence() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)


def run_all(calls: list[Call]) -> list[list[Array] | str]:
    """The results of each call, or why it has none. A child runs them, as some crash or hang."""
    outcomes: list[list[Array] | str] = []
    while len(outcomes) < len(calls):
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork"), silence) as child:
            try:
                for call in calls[len(outcomes) :]:
                    outcomes.append(child.submit(run_briefly, call).result())
            except BrokenProcessPool:
                outcomes.append("the runtime crashed or hung")
    return outcomes
