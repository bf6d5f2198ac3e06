"""Seeded operands and attributes for each op that has a kernel, as arguments of tf.raw_ops.

Most are valid, and some are not: an op that TensorFlow refuses must be refused here too.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

Array = Any  # of NumPy
Arguments = dict[str, Any]


class Draw:
    """Random choices for one case, whose data have one element type."""

    def __init__(self, seed: Sequence[int], dtype: Any, is_special: bool) -> None:
        self.random = np.random.default_rng(seed)
        self.dtype = np.dtype(dtype)
        self.is_special = is_special

    def number(self, low: int, high: int) -> int:
        return int(self.random.integers(low, high + 1))

    def one_of(self, *options: Any) -> Any:
        return options[self.number(0, len(options) - 1)]

    def flag(self) -> bool:
        return bool(self.number(0, 1))

    def ints(self, low: int, high: int, *shape: int) -> Array:
        return self.random.integers(low, high + 1, shape).astype(np.int32)

    def shape(self, least_rank: int = 0, most_rank: int = 3) -> list[int]:
        sizes = (1, 2, 2, 3, 3, 4, 5, 9) + ((0,) if self.is_special else ())
        return [self.one_of(*sizes) for _ in range(self.number(least_rank, most_rank))]

    def narrowed(self, shape: Sequence[int]) -> list[int]:
        """A shape that broadcasts to the given one."""
        return [self.one_of(size, size, 1) for size in shape[self.one_of(0, 0, 1, 9) :]]

    def axis(self, shape: Sequence[int]) -> int:
        return self.number(-len(shape), max(len(shape) - 1, 0))

    def mixed(self, ordinary: Array, specials: Array) -> Array:
        chosen = self.random.random(ordinary.shape) < (0.4 if self.is_special else 0)
        return np.where(chosen, self.random.choice(specials, ordinary.shape), ordinary)

    def reals(self, shape: Sequence[int]) -> Array:
        specials = np.array(
            [np.nan, np.inf, -np.inf, 0, -0.0, 1, -1, 0.5, 2.5, -3, 6e4, 1e-3]
        )
        return self.mixed(
            self.random.uniform(self.one_of(-4, -1, 0), 4, shape), specials
        )

    def data(self, shape: Sequence[int]) -> Array:
        if self.number(0, 7) == 0 and len(shape):
            return np.broadcast_to(self.data([]), shape).copy()
        if self.dtype.kind in "iu":
            limits = np.iinfo(self.dtype)
            ordinary = self.random.integers(
                max(limits.min, -9), 10, shape, self.dtype.type
            )
            return self.mixed(
                ordinary, np.array([limits.min, limits.max, 0, 70], self.dtype)
            )
        if self.dtype.kind == "b":
            return np.asarray(self.random.random(shape) < 0.5)
        if self.dtype.kind == "O":
            return np.array(
                self.random.choice(["", "a", "bc", "def"], shape), dtype=object
            )
        values = np.array(self.reals(shape), self.dtype)
        if self.dtype.kind == "c":
            values.imag = self.reals(shape)
        return values

    def any(self, least_rank: int = 0, most_rank: int = 3) -> Array:
        return self.data(self.shape(least_rank, most_rank))


Maker = Callable[[Draw], tuple[list[Any], Arguments]]
CASES: dict[str, Maker] = {}


def case(names: str) -> Callable[[Maker], Maker]:
    """Registers a function that gives the operands in order, and the attributes."""

    def register(maker: Maker) -> Maker:
        CASES.update(dict.fromkeys(names.split(), maker))
        return maker

    return register


def i32(values: Any) -> Array:
    return np.array(values, np.int32)


def on_shape(
    names: str,
    maker: Callable[[Draw, list[int]], list[Any]],
    least_rank: int = 0,
    **attributes: Callable[[Draw], Any],
) -> None:
    """Registers operands that are made for one random shape."""
    case(names)(
        lambda d: (
            maker(d, d.shape(least_rank, max(least_rank, 3))),
            {name: choose(d) for name, choose in attributes.items()},
        )
    )


def choice(*options: Any) -> Callable[[Draw], Any]:
    return lambda d: d.one_of(*options)


NUMBERS = [
    "bool",
    "int8",
    "int16",
    "int32",
    "int64",
    "uint8",
    "uint16",
    "uint32",
    "uint64",
    "float16",
    "bfloat16",
    "float32",
    "float64",
    "complex64",
    "complex128",
]

on_shape(
    """Abs Neg Sign Floor Ceil Rint Round Inv Reciprocal Square Sqrt Rsqrt Exp Expm1 Log Log1p Sin
    Cos Tan Asin Acos Atan Sinh Cosh Tanh Asinh Acosh Atanh Erf Erfc Erfinv Ndtri Lgamma Digamma
    Sigmoid Softplus IsNan IsInf IsFinite Invert LogicalNot PopulationCount Conj Relu Relu6 Elu Selu
    Softsign Identity Snapshot StopGradient PreventGradient Shape Size Rank ZerosLike OnesLike Where
    Softmax LogSoftmax L2Loss Squeeze Diag MatrixDiag Unique BiasAddGrad ToBool""",
    lambda d, s: [d.data(s)],
)
on_shape(
    """Add AddV2 Sub Mul MulNoNan Div RealDiv DivNoNan FloorDiv TruncateDiv Mod FloorMod TruncateMod
    Pow Atan2 Maximum Minimum Xdivy Xlogy Xlog1py LogicalAnd LogicalOr BitwiseAnd BitwiseOr
    BitwiseXor LeftShift RightShift Less LessEqual Greater GreaterEqual SquaredDifference""",
    lambda d, s: [d.data(d.narrowed(s)), d.data(d.narrowed(s))],
)
on_shape(
    """ReluGrad Relu6Grad LeakyReluGrad EluGrad SeluGrad SoftplusGrad SoftsignGrad TanhGrad
    SigmoidGrad SqrtGrad RsqrtGrad ReciprocalGrad""",
    lambda d, s: [d.data(s), d.data(s)],
)
on_shape(
    "ApproximateEqual", lambda d, s: [d.data(s), d.data(s)], tolerance=choice(0.0, 1.0)
)
on_shape(
    "Equal NotEqual",
    lambda d, s: [d.data(s), d.data(d.one_of(s, d.shape()))],
    incompatible_shape_error=Draw.flag,
)
on_shape("LeakyRelu", lambda d, s: [d.data(s)], alpha=choice(0.2, 0.0, 1.5, -0.5))
on_shape(
    "ComplexAbs Angle Real Imag",
    lambda d, s: [d.data(s)],
    Tout=choice("float32", "float64"),
)
on_shape(
    "Complex",
    lambda d, s: [d.data(s), d.data(d.narrowed(s))],
    Tout=choice("complex64", "complex128"),
)
on_shape(
    "Cast",
    lambda d, s: [d.data(s)],
    DstT=choice(*NUMBERS),
    Truncate=choice(False, False, False, True),
)
on_shape(
    "Bitcast", lambda d, s: [d.data(s + [d.one_of(2, 4)])], type=choice(*NUMBERS[1:9])
)
on_shape(
    "Select",
    lambda d, s: [d.ints(0, 1, *d.one_of(s, s[:1], [])) > 0, d.data(s), d.data(s)],
)
on_shape(
    "SelectV2",
    lambda d, s: [d.ints(0, 1, *d.narrowed(s)) > 0, d.data(d.narrowed(s)), d.data(s)],
)
on_shape(
    "ClipByValue",
    lambda d, s: [d.data(s), d.data(d.one_of(s, [])), d.data(d.one_of(s, []))],
)
on_shape(
    "AddN", lambda d, s: [[d.data(s) for _ in range(d.one_of(1, 2, 3, 8, 9, 10, 19))]]
)
on_shape("IdentityN ShapeN", lambda d, s: [[d.data(s), d.any()]])
on_shape("EnsureShape", lambda d, s: [d.data(s)], shape=choice([-1], [2, -1], []))
on_shape("PlaceholderWithDefault", lambda d, s: [d.data(s)], shape=choice(None))

on_shape("Fill", lambda d, s: [i32(s), d.data([])])
on_shape(
    "Range",
    lambda d, s: (
        [d.data([]) for _ in range(3)]
        if not d.is_special or d.dtype.kind in "Ob"
        else [
            np.array(v, d.dtype)
            for v in (0, d.one_of(0.3, 1, 7), d.one_of(0.1, 0.3, 2))
        ]
    ),
)
on_shape("LinSpace", lambda d, s: [d.data([]), d.data([]), d.ints(0, 9)])
on_shape(
    "BroadcastArgs BroadcastGradientArgs",
    lambda d, s: [i32(d.narrowed(s)), i32(d.narrowed(s))],
)
on_shape(
    "ConcatOffset",
    lambda d, s: [d.ints(0, 1), [i32([d.number(0, 4)] + s) for _ in range(3)]],
)
on_shape(
    "InvertPermutation",
    lambda d, s: [d.one_of(i32(d.random.permutation(5)), d.ints(0, 2, 3))],
)
on_shape(
    "DataFormatVecPermute",
    lambda d, s: [d.ints(0, 9, *d.one_of([4], [4, 2]))],
    dst_format=choice("NCHW", "HWNC"),
)
on_shape(
    "DataFormatDimMap",
    lambda d, s: [d.ints(-4, 3, *s)],
    dst_format=choice("NCHW", "HWNC"),
)

on_shape(
    "Reshape",
    lambda d, s: [
        d.data(s),
        i32(d.one_of(s[::-1], [-1], [2, -1], [-1, 0], s[1:] + [-1])),
    ],
)
on_shape("ExpandDims", lambda d, s: [d.data(s), d.ints(-3, 3)])
on_shape(
    "Transpose ConjugateTranspose",
    lambda d, s: [d.data(s), i32(d.random.permutation(len(s)))],
)
on_shape("BroadcastTo", lambda d, s: [d.data(d.narrowed(s)), i32(s)])
on_shape("Tile", lambda d, s: [d.data(s), d.ints(0, 3, len(s))])
on_shape(
    "ConcatV2",
    lambda d, s: [
        [d.data(s), d.data(s), d.data(d.one_of(s, [2] + s[1:]))],
        i32(d.axis(s)),
    ],
)
on_shape("Concat", lambda d, s: [i32(d.axis(s)), [d.data(s), d.data(s)]], 1)
on_shape(
    "Pack",
    lambda d, s: [[d.data(s) for _ in range(d.number(1, 3))]],
    axis=choice(0, 1, -1, -2),
)
on_shape(
    "Unpack", lambda d, s: [d.data([3] + s + [3])], axis=choice(0, -1, 1), num=choice(3)
)
on_shape("Split", lambda d, s: [i32(d.axis(s)), d.data(s)], num_split=choice(1, 2, 3))
on_shape(
    "SplitV",
    lambda d, s: [
        d.data(s + [4]),
        i32(d.one_of([1, 3], [-1, 2], [0, -1], [1, 1])),
        i32(-1),
    ],
    num_split=choice(2),
)
on_shape("Pad", lambda d, s: [d.data(s), d.ints(0, 2, len(s), 2)])
on_shape("PadV2", lambda d, s: [d.data(s), d.ints(0, 2, len(s), 2), d.data([])])
on_shape(
    "MirrorPad",
    lambda d, s: [d.data(s), d.ints(0, 2, len(s), 2)],
    mode=choice("REFLECT", "SYMMETRIC"),
)
on_shape("Reverse", lambda d, s: [d.data(s), d.ints(0, 1, len(s)) > 0])
on_shape("ReverseV2", lambda d, s: [d.data(s), d.ints(-2, 1, d.number(0, 2))])
on_shape(
    "ReverseSequence",
    lambda d, s: [d.data([2, 3] + s), d.ints(0, 3, 2)],
    seq_dim=choice(1),
)
on_shape(
    "Roll", lambda d, s: [d.data(s), d.ints(-7, 7, 2), i32([d.axis(s), d.axis(s)])]
)
on_shape(
    "SpaceToDepth DepthToSpace",
    lambda d, s: [d.data([2, 2, 4, d.one_of(3, 4, 8)])],
    block_size=choice(2),
)
on_shape(
    "SpaceToBatch BatchToSpace",
    lambda d, s: [d.data([4, 2, 4, 2]), d.one_of(1, 2) * d.ints(0, 1, 2, 2)],
    block_size=choice(2),
)
on_shape(
    "SpaceToBatchND BatchToSpaceND",
    lambda d, s: [
        d.data([6, 6, 2] + s[:1]),
        d.ints(1, 2, 2),
        d.one_of(1, 2) * d.ints(0, 1, 2, 2),
    ],
)
on_shape("Slice", lambda d, s: [d.data(s), d.ints(0, 1, len(s)), d.ints(-1, 2, len(s))])

on_shape("Gather", lambda d, s: [d.data(s), d.ints(0, 1, *d.shape(0, 2))])
on_shape(
    "GatherV2",
    lambda d, s: [
        d.data([2] + s),
        d.ints(0, 1, 2, *d.shape(0, 2)),
        i32(d.axis([2] + s)),
    ],
    batch_dims=choice(0, 0, 1, -1),
)
on_shape(
    "GatherNd", lambda d, s: [d.data(s), d.ints(0, 1, *d.shape(0, 2), d.number(0, 2))]
)
on_shape("ScatterNd", lambda d, s: [d.ints(0, 1, 3, 1), d.data([3] + s[1:]), i32(s)], 1)
on_shape(
    "TensorScatterUpdate TensorScatterAdd TensorScatterSub TensorScatterMax TensorScatterMin",
    lambda d, s: [d.data(s), d.ints(0, 1, 3, 2), d.data([3] + s[2:])],
    2,
)
on_shape(
    "SegmentSum SegmentProd", lambda d, s: [d.data(s), np.sort(d.ints(0, 3, s[0]))], 1
)
on_shape(
    "UnsortedSegmentSum UnsortedSegmentProd UnsortedSegmentMax UnsortedSegmentMin",
    lambda d, s: [d.data(s), d.ints(-1, 3, *s[: d.number(1, 2)]), d.ints(3, 5)],
    1,
)
on_shape(
    "DynamicStitch",
    lambda d, s: [
        [i32([[2], [0]]), i32([1, 2])],
        [d.data([2, 1] + s), d.data([2] + s)],
    ],
)
on_shape(
    "DynamicPartition",
    lambda d, s: [d.data(s), d.ints(0, 2, *s[: d.number(0, 2)])],
    num_partitions=choice(3),
)
on_shape(
    "OneHot",
    lambda d, s: [d.ints(-1, 4, *s), d.ints(0, 4), d.data([]), d.data([])],
    axis=choice(-1, 0, 1),
)

on_shape(
    "Sum Prod Mean Max Min All Any",
    lambda d, s: [
        d.data(s + d.one_of([], [], [40])),
        i32(d.one_of(d.axis(s), d.ints(-1, 2, d.number(0, 2)))),
    ],
    keep_dims=Draw.flag,
)
on_shape(
    "Cumsum Cumprod",
    lambda d, s: [d.data(s), i32(d.axis(s))],
    exclusive=Draw.flag,
    reverse=Draw.flag,
)
on_shape(
    "ArgMax ArgMin",
    lambda d, s: [d.data(s), i32(d.axis(s))],
    output_type=choice("int32", "int64"),
)
on_shape("TopKV2", lambda d, s: [d.data(s), d.ints(0, 3)])
on_shape("ListDiff", lambda d, s: [d.any(1, 1), d.any(1, 1)])
on_shape(
    "LowerBound UpperBound", lambda d, s: [np.sort(d.data([2, 5])), d.data([2, 3])]
)
on_shape(
    "Bincount", lambda d, s: [d.ints(0, 5, *s), d.ints(0, 5), d.data(d.one_of(s, [0]))]
)

on_shape(
    "MatMul",
    lambda d, s: [d.data([s[0], s[0]]), d.data(d.one_of(s[:2], s[1::-1]))],
    2,
    transpose_a=Draw.flag,
    transpose_b=Draw.flag,
)
on_shape(
    "BatchMatMul BatchMatMulV2",
    lambda d, s: [
        d.data(s[:2] + [3, 3]),
        d.data(d.narrowed(s[:2]) + [3, d.one_of(3, 40)]),
    ],
    adj_x=Draw.flag,
    adj_y=Draw.flag,
)
on_shape(
    "BatchMatMulV3",
    lambda d, s: [d.data(s[:1] + [2, 3]), d.data([3, 2])],
    Tout=lambda d: d.one_of(d.dtype, "int32"),
)
on_shape("DiagPart", lambda d, s: [d.data(s[:2] * 2)])
on_shape(
    "MatrixDiagV2 MatrixDiagV3",
    lambda d, s: [
        d.data(s),
        i32(0),
        i32(d.one_of(-1, -1, 3)),
        i32(d.one_of(-1, -1, 3)),
        d.data([]),
    ],
)
on_shape("MatrixDiagPartV3", lambda d, s: [d.data(s), i32(0), d.data([])])
on_shape("MatrixSetDiag", lambda d, s: [d.data(s), d.data(s[:-2] + [min(s[-2:])])], 2)
on_shape(
    "MatrixSetDiagV2 MatrixSetDiagV3",
    lambda d, s: [d.data(s), d.data(s[:-2] + [min(s[-2:])]), i32(0)],
    2,
)
on_shape("MatrixBandPart", lambda d, s: [d.data(s), d.ints(-1, 2), d.ints(-1, 2)])

on_shape("BiasAddV1", lambda d, s: [d.data(s), d.data(s[-1:])])
on_shape(
    "BiasAdd",
    lambda d, s: [d.data(s), d.data(d.one_of(s[-1:], s[1:2]))],
    data_format=choice("NHWC", "NCHW"),
)
on_shape(
    "SoftmaxCrossEntropyWithLogits", lambda d, s: [d.data(s[:2]), d.data(s[:2])], 2
)
on_shape(
    "SparseSoftmaxCrossEntropyWithLogits",
    lambda d, s: [d.data(s[:2]), d.ints(0, 1, s[0])],
    2,
)
on_shape(
    "FusedBatchNorm FusedBatchNormV2 FusedBatchNormV3",
    lambda d, s: (
        [d.data([2, 3, 2, 3])] + [d.random.random(3, np.float32) for _ in range(4)]
    ),
    epsilon=choice(0.1),
    is_training=Draw.flag,
    data_format=choice("NHWC", "NCHW"),
    exponential_avg_factor=choice(1.0, 0.25),
)


def strided_slice(d: Draw, shape: list[int]) -> tuple[list[Array], Arguments]:
    count = d.number(0, len(shape) + 1)
    steps = i32([d.one_of(1, 1, 1, 2, -1, -2, 3) for _ in range(count)])
    masks = {
        f"{name}_mask": d.one_of(0, d.number(0, 2**count - 1))
        for name in ("begin", "end", "new_axis", "shrink_axis")
    }
    masks["ellipsis_mask"] = d.one_of(0, 0, 1, 2)
    return [d.ints(-3, 2, count), d.ints(-4, 5, count), steps], masks


@case("StridedSlice")
def read_slice(d: Draw) -> tuple[list[Any], Arguments]:
    data = d.any()
    bounds, masks = strided_slice(d, list(data.shape))
    return [data, *bounds], masks


@case("TensorStridedSliceUpdate")
def update_slice(d: Draw) -> tuple[list[Any], Arguments]:
    operands, masks = read_slice(d)
    return [*operands, d.data([])], masks


@case("StridedSliceGrad")
def slice_gradient(d: Draw) -> tuple[list[Any], Arguments]:
    return [i32([4, 3]), i32([3]), i32([0]), i32([-2]), d.data([2, 3])], {
        "end_mask": d.number(0, 1)
    }


@case("Einsum")
def einsum(d: Draw) -> tuple[list[Any], Arguments]:
    equation = d.one_of(
        "ab,bc->ac",
        "abc,acd->dab",
        "aa->a",
        "ab->",
        "...a,...a->...",
        "ab,cd->ac",
        "a...b,b->...a",
        "aab,b->a",
        "abc->ca",
        ",a->a",
    )
    sizes = {label: d.number(1, 4) for label in "abcd."}
    terms = equation.replace("...", ".").split("->")[0].split(",")
    return [[d.data([sizes[label] for label in term]) for term in terms]], {
        "equation": equation
    }


def window(d: Draw, rank: int, *paddings: str) -> Arguments:
    return {
        "strides": [1] + [d.number(1, 2)] * rank + [1],
        "padding": d.one_of("SAME", "VALID", *paddings),
    }


def image(d: Draw, rank: int, channels: int) -> Array:
    # TensorFlow sums some f16 convolutions in f16, which overflows where f32 does not.
    d.is_special &= d.dtype != np.float16
    return d.data([d.number(1, 2), *(d.number(3, 6) for _ in range(rank)), channels])


@case("Conv2D DepthwiseConv2dNative")
def convolution(d: Draw) -> tuple[list[Any], Arguments]:
    attributes = window(d, 2, "EXPLICIT")
    attributes["dilations"] = [1, d.one_of(1, 1, 1, 2), 1, 1]
    if attributes["padding"] == "EXPLICIT":
        attributes["explicit_paddings"] = [0, 0, *d.ints(0, 2, 4).tolist(), 0, 0]
    return [
        image(d, 2, 4),
        d.data([d.number(1, 3), d.number(1, 3), d.one_of(4, 4, 2), 2]),
    ], attributes


@case("Conv3D")
def convolution_3d(d: Draw) -> tuple[list[Any], Arguments]:
    return [image(d, 3, 2), d.data([2, 1, 3, 2, 3])], window(d, 3)


@case("MaxPool AvgPool")
def pooling(d: Draw) -> tuple[list[Any], Arguments]:
    return [image(d, 2, 2)], {
        "ksize": [1, d.number(1, 3), d.number(1, 3), 1],
        **window(d, 2),
    }


@case("MaxPool3D AvgPool3D")
def pooling_3d(d: Draw) -> tuple[list[Any], Arguments]:
    return [image(d, 3, 2)], {"ksize": [1, 2, d.number(1, 3), 1, 1], **window(d, 3)}


@case("MaxPoolV2")
def pooling_by_operands(d: Draw) -> tuple[list[Any], Arguments]:
    operands, attributes = pooling(d)
    return [
        *operands,
        i32(attributes.pop("ksize")),
        i32(attributes.pop("strides")),
    ], attributes


@case("ResizeBilinear ResizeBicubic ResizeNearestNeighbor ResizeNearestNeighborGrad")
def resize(d: Draw) -> tuple[list[Any], Arguments]:
    # A fused multiply-add decides whether a neighbour of weight zero spreads its NaN.
    d.is_special = False
    attributes = {
        "align_corners": d.one_of(False, False, True),
        "half_pixel_centers": d.flag(),
    }
    return [d.any(4, 4), d.ints(1, 7, 2)], attributes


on_shape(
    "LRN",
    lambda d, s: [d.any(4, 4)],
    depth_radius=choice(0, 1, 2, 5),
    bias=choice(1.0, 2.0),
    alpha=choice(1.0, 0.25),
    beta=choice(0.5, 0.75, 1.0),
)
on_shape(
    "Bucketize",
    lambda d, s: [d.data(s)],
    boundaries=choice([0.0], [-3.0, 0.5, 1.0, 1.0, 2.5]),
)
