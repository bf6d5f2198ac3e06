"""Seeded operands and attributes for each `tfl` op that has a kernel.

Most ops borrow the cases of the `tf` op that is lowered to them.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from cases import Arguments, Array, Draw, i32, image, window

Case = tuple[list[Any], Arguments]
Adapter = Callable[[list[Array], Arguments], Case]

# For each op, its counterpart and how that one's operands and attributes become its own.
COUNTERPARTS: dict[str, tuple[str, Adapter]] = {}
# The ops that have cases of their own. Unless listed below, a result has the case's element type.
OWN_CASES: dict[str, Callable[[Draw], Case]] = {}
RESULT_DTYPES = {
    "dequantize": ["float32"],
    "rfft2d": ["complex64"],
    "non_max_suppression_v4": ["int32", "int32"],
    "non_max_suppression_v5": ["int32", "float32", "int32"],
}


def keeping(*names: str, **fixed: Any) -> Adapter:
    return lambda operands, given: (
        operands,
        {name: given[name] for name in names if name in given} | fixed,
    )


def like(pairs: str, adapter: Adapter = keeping()) -> None:
    """Each word is `op=TfOp`, or just `op` if the two names differ only in style."""
    for pair in pairs.split():
        op, _, counterpart = pair.partition("=")
        COUNTERPARTS[op] = (counterpart or op.title().replace("_", ""), adapter)


like(
    """abs add_n atan2 batch_to_space_nd=BatchToSpaceND bitcast bitwise_xor broadcast_args
    broadcast_to cast ceil complex_abs cos elu equal exp expand_dims fill floor floor_div floor_mod
    gather_nd greater greater_equal imag less less_equal log log_softmax logical_and logical_not
    logical_or logistic=Sigmoid matrix_diag matrix_set_diag maximum minimum neg not_equal pad
    padv2=PadV2 pow range rank real relu relu6 reshape reverse_v2 right_shift round rsqrt scatter_nd
    segment_sum select select_v2 shape sign sin slice space_to_batch_nd=SpaceToBatchND sqrt square
    squared_difference squeeze tanh tile topk_v2=TopKV2 transpose unique unsorted_segment_max
    unsorted_segment_min unsorted_segment_prod unsorted_segment_sum where zeros_like arg_max arg_min
    sparse_to_dense"""
)
like("add=AddV2 sub mul div", keeping(fused_activation_function="NONE"))
like(
    "sum mean reduce_prod=Prod reduce_max=Max reduce_min=Min reduce_all=All reduce_any=Any",
    keeping("keep_dims"),
)
like("batch_matmul=BatchMatMulV2", keeping("adj_x", "adj_y"))
like("cumsum", keeping("exclusive", "reverse"))
like("depth_to_space space_to_depth", keeping("block_size"))
like("leaky_relu", keeping("alpha"))
like("mirror_pad", keeping("mode"))
like("one_hot", keeping("axis"))
like("resize_bilinear resize_nearest_neighbor", keeping("align_corners", "half_pixel_centers"))
like("reverse_sequence", keeping("seq_dim", batch_dim=0))
like("softmax", keeping(beta=1.0))
like("unpack", keeping("axis", "num"))
like("bucketize", keeping("boundaries"))
like("pack", lambda x, a: (x, {"axis": a["axis"], "values_count": len(x)}))
like("split split_v", lambda x, a: (x, {"num_splits": a["num_split"]}))
like("strided_slice", lambda x, a: (x, a | {"offset": False}))
like("gather=GatherV2", lambda x, a: (x[:2], a | {"axis": int(x[2])}))
like(
    "concatenation=ConcatV2",
    lambda x, a: (x[:-1], {"axis": int(x[-1]), "fused_activation_function": "NONE"}),
)
like(
    "local_response_normalization=LRN",
    lambda x, a: keeping("bias", "alpha", "beta", radius=a["depth_radius"])(x, a),
)


def sliding(given: Arguments, activation: str = "NONE") -> Arguments:
    """The attributes of a `tf` op with a window, as `tfl` spells them."""
    axes = "dhw"[5 - len(given["strides"]) :]
    spellings = {"strides": "stride_{}", "dilations": "dilation_{}_factor"}
    attributes = {"padding": given["padding"], "fused_activation_function": activation}
    for name, spelling in spellings.items():
        for axis, size in zip(axes, given.get(name, [])[1:]):
            attributes[spelling.format(axis)] = size
    if "ksize" in given:
        attributes["filter_height"], attributes["filter_width"] = given["ksize"][1:3]
    return attributes


like("max_pool_2d=MaxPool average_pool_2d=AvgPool", lambda x, a: (x, sliding(a)))


def own(names: str) -> Callable[[Callable[[Draw], Case]], Callable[[Draw], Case]]:
    def register(maker: Callable[[Draw], Case]) -> Callable[[Draw], Case]:
        OWN_CASES.update(dict.fromkeys(names.split(), maker))
        return maker

    return register


def activation(d: Draw) -> str:
    return str(d.one_of("NONE", "NONE", "RELU", "RELU6", "RELU_N1_TO_1"))


def bias(d: Draw, size: int) -> Array | None:
    return d.one_of(None, d.data([size]))


def dilated_window(d: Draw, rank: int) -> Arguments:
    dilations = [1] + [d.one_of(1, 1, 1, 2) for _ in range(rank)] + [1]
    return sliding(window(d, rank) | {"dilations": dilations}, activation(d))


own("hard_swish relu_0_to_1 relu_n1_to_1")(lambda d: ([d.any()], {}))
own("gelu")(lambda d: ([d.any()], {"approximate": d.flag()}))
own("softmax")(lambda d: ([d.any(1)], {"beta": d.one_of(0.5, 2.0, 0.0)}))
own("l2_normalization")(lambda d: ([d.any(1, 4)], {"fused_activation_function": activation(d)}))
own("embedding_lookup")(lambda d: ([d.ints(0, 2, 4), d.data([3] + d.shape(1, 2))], {}))
own("dequantize")(lambda d: ([d.any()], {}))
own("rfft2d")(lambda d: ([d.any(2, 3), i32([d.one_of(1, 2, 4, 8), d.one_of(2, 4, 8, 6)])], {}))
own("pow")(lambda d: ([d.any(), d.ints(0, 5, *d.one_of([], [1])).astype(d.dtype)], {}))


@own("cast")
def cast_out_of_range(d: Draw) -> Case:
    far = d.reals([5]) * d.one_of(100, 2e4, 1e9)
    return [far.astype(d.one_of("float32", "float32", "float64"))], {}


@own("add sub mul div")
def fused_arithmetic(d: Draw) -> Case:
    shape = d.shape()
    return [d.data(shape), d.data(d.narrowed(shape))], {"fused_activation_function": activation(d)}


@own("concatenation")
def fused_concatenation(d: Draw) -> Case:
    return [d.data([2, 3]), d.data([1, 3])], {"axis": 0, "fused_activation_function": activation(d)}


@own("max_pool_2d average_pool_2d")
def fused_pooling(d: Draw) -> Case:
    return [image(d, 2, 2)], sliding(window(d, 2) | {"ksize": [1, 2, 3, 1]}, activation(d))


@own("strided_slice")
def slice_by_offset(d: Draw) -> Case:
    masks = {f"{name}_mask": 0 for name in ("begin", "end", "ellipsis", "new_axis", "shrink_axis")}
    bounds = [d.ints(-3, 2, 2), d.ints(-1, 2, 2), i32([d.one_of(1, 1, 2, -1), 1])]
    return [d.data([4, 5]), *bounds], masks | {"offset": True}


@own("prelu")
def prelu(d: Draw) -> Case:
    shape = d.shape(1, 4)
    return [d.data(shape), d.data(d.narrowed(shape[1:]))], {}


@own("dynamic_update_slice")
def update_slice(d: Draw) -> Case:
    shape = d.shape(1)
    update = d.data([d.number(min(size, 1), size) for size in shape])
    return [d.data(shape), update, d.ints(-2, 6, len(shape))], {}


@own("dilate")
def dilate(d: Draw) -> Case:
    shape = d.shape(1)
    return [d.data(shape), d.ints(1, 3, len(shape)), d.data([])], {}


@own("fully_connected")
def fully_connected(d: Draw) -> Case:
    depth, units = d.number(1, 5), d.number(1, 4)
    return [d.data(d.shape(1, 2) + [depth]), d.data([units, depth]), bias(d, units)], {
        "fused_activation_function": activation(d),
        "weights_format": "DEFAULT",
        "keep_num_dims": d.flag(),
    }


@own("conv_2d")
def convolution(d: Draw) -> Case:
    weights = d.data([2, d.number(1, 3), d.number(1, 3), d.one_of(4, 4, 2)])
    return [image(d, 2, 4), weights, d.data([2])], dilated_window(d, 2)


@own("depthwise_conv_2d")
def depthwise_convolution(d: Draw) -> Case:
    multiplier = d.number(1, 2)
    weights = d.data([1, d.number(1, 3), d.number(1, 3), 2 * multiplier])
    return [image(d, 2, 2), weights, d.data([2 * multiplier])], dilated_window(d, 2) | {
        "depth_multiplier": multiplier
    }


@own("conv_3d")
def convolution_3d(d: Draw) -> Case:
    return [image(d, 3, 2), d.data([2, 1, 2, 2, 3]), bias(d, 3)], dilated_window(d, 3)


def transposed(d: Draw, rank: int) -> tuple[Array, list[int], Array, Arguments]:
    """The sizes of a result with 3 channels, of a window, and an input with 2 that suits them."""
    given = window(d, rank)
    sizes, taps = [d.number(3, 6) for _ in range(rank)], [d.number(1, 3) for _ in range(rank)]
    reaches = [size - (tap - 1) * (given["padding"] == "VALID") for size, tap in zip(sizes, taps)]
    places = [-(-reach // stride) for reach, stride in zip(reaches, given["strides"][1:])]
    return i32([2, *sizes, 3]), taps, d.data([2, *places, 2]), given


@own("transpose_conv")
def transposed_convolution(d: Draw) -> Case:
    sizes, taps, x, given = transposed(d, 2)
    return [sizes, d.data([3, *taps, 2]), x, bias(d, 3)], sliding(given, activation(d))


@own("conv_3d_transpose")
def transposed_convolution_3d(d: Draw) -> Case:
    sizes, taps, x, given = transposed(d, 3)
    attributes = sliding(given | {"dilations": [1] * 5}, activation(d))
    return [sizes, d.data([*taps, 3, 2]), x, bias(d, 3)], attributes


@own("fake_quant")
def fake_quant(d: Draw) -> Case:
    bounds = {"min": d.one_of(-3.0, -0.25, 0.0), "max": d.one_of(1.0, 3.5)}
    return [d.any()], bounds | {"num_bits": d.one_of(2, 4, 8), "narrow_range": False}


@own("non_max_suppression_v4")
def suppression(d: Draw) -> Case:
    count = d.number(1, 9)
    corners, scores = d.random.random([count, 4]), d.random.random(count)
    thresholds = [np.array(d.one_of(0, 0.1, 0.3, 0.6), d.dtype) for _ in range(2)]
    return [corners.astype(d.dtype), scores.astype(d.dtype), d.ints(0, 6), *thresholds], {}


@own("non_max_suppression_v5")
def soft_suppression(d: Draw) -> Case:
    return [*suppression(d)[0], np.array(d.one_of(0, 0.1, 0.5), d.dtype)], {}
