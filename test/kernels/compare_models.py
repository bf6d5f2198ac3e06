#!/usr/bin/env python3
"""Exports models from TensorFlow, and compares what --run and TensorFlow make of them.

    test/kernels/compare_models.py build/bin/tfopt-c

Each runs as imported and after the standard pipeline. The exit status is 1 if an error passes 1e-4.
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.python.framework.convert_to_constants import (
    convert_variables_to_constants_v2,
)

MOST_ERROR = 1e-4
layers = tf.keras.layers


def frozen(shape: list[int], *stack: Any) -> Any:
    model = tf.keras.Sequential([tf.keras.Input(shape[1:]), *stack])
    # Fresh biases and statistics would be all zeros or ones.
    noise = np.random.default_rng(0)
    model.set_weights(
        [w + noise.uniform(0, 0.05, w.shape) for w in model.get_weights()]
    )
    traced = tf.function(model).get_concrete_function(tf.TensorSpec(shape))
    return convert_variables_to_constants_v2(traced, lower_control_flow=False)


def image_classifier() -> Any:
    return frozen(
        [2, 20, 20, 3],
        layers.Conv2D(40, 3, strides=2, padding="same"),
        layers.BatchNormalization(),
        layers.ReLU(6),
        layers.DepthwiseConv2D(3, activation="swish"),
        layers.MaxPooling2D(),
        layers.AveragePooling2D(3, 1, "same"),
        layers.Flatten(),
        layers.LayerNormalization(),
        layers.Dense(10),
    )


def recurrent() -> Any:
    return frozen(
        [3, 7, 5],
        layers.LSTM(16, return_sequences=True),
        layers.GRU(8),
        layers.Dense(4, "softmax"),
    )


def control_flow() -> Any:
    def simulate(x: Any) -> Any:
        history = tf.TensorArray(tf.float32, 9)
        for step in tf.range(9):
            x = tf.tanh(x) - 0.5 if tf.reduce_max(x) > 0.5 else x * 1.5 + 0.25
            x = tf.switch_case(
                step % 3, [lambda x=x: x, lambda x=x: tf.sin(x), lambda x=x: -x]
            )
            history = history.write(step, x)
        return history.stack()

    return tf.function(simulate).get_concrete_function(tf.TensorSpec([8]))


def largest_error(tool: str, function: Any, passes: list[str], folder: Path) -> float:
    text = tf.mlir.experimental.convert_function(function, pass_pipeline="")
    name = text.split("func.func @", 1)[1].split("(", 1)[0]
    x = (
        np.random.default_rng(1)
        .uniform(-1, 1, function.inputs[0].shape)
        .astype(np.float32)
    )
    np.save(folder / "x.npy", x)
    flags = [f"--run={name}", f"--arg={folder}/x.npy", f"--save-results={folder}/y"]
    subprocess.run(
        [tool, *passes, *flags],
        input=text,
        text=True,
        check=True,
        stdout=subprocess.DEVNULL,
    )
    expected = tf.nest.flatten(function(tf.constant(x)))[0].numpy()
    return float(np.abs(np.load(folder / "y0.npy") - expected).max())


def main() -> int:
    tf.keras.utils.set_random_seed(0)
    are_close = True
    with tempfile.TemporaryDirectory() as folder:
        for model in (image_classifier, recurrent, control_flow):
            function = model()
            for passes in (list[str](), ["--tf-standard-pipeline"]):
                error = largest_error(sys.argv[1], function, passes, Path(folder))
                print(model.__name__, *passes, f"largest error {error:.1e}")
                are_close &= error <= MOST_ERROR
    return 0 if are_close else 1


if __name__ == "__main__":
    sys.exit(main())
