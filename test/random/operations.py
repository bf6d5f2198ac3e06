"""Steps of arithmetic and layout. Each adds a few well-typed ops that cannot fail."""

import dataclasses
import itertools
import math

from program import FLOATS, INTEGERS, Dims, Program, Shape, Step, Tensor, static

NUMBERS = ("f32", "f32", "f32", "f64", "i32", "i32", "i64")
ANY = (*NUMBERS, "i1")
LARGEST_SIZE = 256

UNARY = ["Neg", "Neg", "Abs", "Sign", "Square", "Relu", "Relu6", "Identity", "ZerosLike"]
FLOAT_UNARY = ["Floor", "Ceil", "Round", "Sqrt", "Sqrt", "Reciprocal", "Log", "Log1p", "Tanh"]
BINARY = ["Add", "AddV2", "AddV2", "Sub", "Sub", "Mul", "Mul", "Maximum", "Minimum"]
FLOAT_BINARY = ["RealDiv", "RealDiv", "Div", "DivNoNan", "MulNoNan", "Xdivy", "Pow"]
COMPARISONS = ["Less", "LessEqual", "Greater", "GreaterEqual", "Equal", "NotEqual"]


def broadcast_dims(a: Dims, b: Dims) -> Dims:
    if a is None or b is None:
        return None
    pairs = itertools.zip_longest(reversed(a), reversed(b), fillvalue=1)
    return tuple(y if x == 1 or (x is None and y != 1) else x for x, y in pairs)[::-1]


def broadcast_shape(a: Shape, b: Shape) -> Shape | None:
    pairs = list(itertools.zip_longest(reversed(a), reversed(b), fillvalue=1))
    fits = all(x == y or 1 in (x, y) for x, y in pairs)
    return tuple(max(x, y) for x, y in pairs)[::-1] if fits else None


def broadcast(dtype: str, *operands: Tensor) -> Tensor:
    result = static(dtype, ())
    for operand in operands:
        shape = broadcast_shape(result.shape, operand.shape)
        assert shape is not None
        result = Tensor(dtype, shape, broadcast_dims(result.dims, operand.dims))
    return result


def partner(p: Program, x: Tensor) -> Tensor:
    """A value that broadcasts with `x`."""
    found = p.find(
        lambda v: v.is_ordinary
        and v.dtype == x.dtype
        and broadcast_shape(v.shape, x.shape) is not None
    )
    if found and p.chance(0.55):
        return found
    shape = p.rng.choices([(), x.shape, x.shape[-1:], (2, *x.shape)[-3:]], [12, 4, 3, 1])[0]
    return p.constant(x.dtype, shape)


def unary(p: Program) -> None:
    x = p.pick(NUMBERS)
    name = p.rng.choice(UNARY + (FLOAT_UNARY if x.dtype in FLOATS else ["Invert"]))
    for _ in range(p.rng.choice([1, 1, 1, 2])):
        x = p.op(name, [x], x)


def binary(p: Program) -> None:
    x = p.pick(NUMBERS)
    name = p.rng.choice(BINARY + (FLOAT_BINARY if x.dtype in FLOATS else ["BitwiseAnd"]))
    operands = [x, partner(p, x)]
    p.op(name, operands[::-1] if p.chance(0.3) else operands, broadcast(x.dtype, *operands))


def integer_division(p: Program) -> None:
    x = p.pick(INTEGERS)
    divisor = p.literal(x.dtype, (), [p.rng.choice([1, 2, 3, -4])])
    p.op(p.rng.choice(["Div", "FloorDiv", "FloorMod"]), [x, divisor], x)


def add_n(p: Program) -> None:
    x = p.pick(NUMBERS)
    terms = [x] + [p.like(x) for _ in range(p.rng.randrange(3))]
    p.rng.shuffle(terms)
    p.op("AddN", terms, x)


def compare(p: Program) -> Tensor:
    x = p.pick(NUMBERS)
    y = partner(p, x)
    return p.op(p.rng.choice(COMPARISONS), [x, y], broadcast("i1", x, y))


def logic(p: Program) -> None:
    x = compare(p) if p.chance(0.6) else p.pick(["i1"])
    if p.chance(0.5):
        p.op("LogicalNot", [x], x)
    else:
        y = partner(p, x)
        p.op(p.rng.choice(["LogicalAnd", "LogicalOr"]), [x, y], broadcast("i1", x, y))


def select(p: Program) -> None:
    x = p.pick(NUMBERS)
    operands = [p.like(static("i1", x.shape)), x, partner(p, x)]
    p.op("SelectV2", operands, broadcast(x.dtype, *operands))


def cast(p: Program) -> None:
    x = p.pick(ANY)
    if p.chance(0.5):
        p.op("Cast", [x], p.blurred(x.dtype, x.shape))
    else:
        # A float may not fit an integer.
        dtype = p.rng.choice(FLOATS if x.dtype in FLOATS else NUMBERS)
        p.op("Cast", [x], dataclasses.replace(x, dtype=dtype))


def shape_of(p: Program, x: Tensor) -> Tensor:
    rank = len(x.shape)
    return p.op("Shape", [x], Tensor("i32", (rank,), (None if x.dims is None else rank,)))


def measure(p: Program) -> None:
    x = p.pick(ANY, least_rank=1)
    if p.chance(0.3):
        p.op(p.rng.choice(["Size", "Rank"]), [x], static("i32", ()))
        return
    axis = p.rng.randrange(len(x.shape))
    operands = [shape_of(p, x), *(p.integers([bound]) for bound in (axis, axis + 1, 1))]
    p.op("StridedSlice", operands, static("i32", ()), "shrink_axis_mask = 1 : i64")


def reshape(p: Program) -> None:
    x = p.pick(ANY, least_rank=1)
    if p.chance(0.25):
        p.op("Reshape", [x, shape_of(p, x)], x)
        return
    shape = p.rng.choice([x.shape, x.shape[::-1], (math.prod(x.shape),), (*x.shape, 1)])
    p.op("Reshape", [x, p.integers(shape)], static(x.dtype, shape))


def transpose(p: Program) -> None:
    x = p.pick(ANY, least_rank=2)
    for _ in range(p.rng.choice([1, 2])):
        order = p.rng.sample(range(len(x.shape)), len(x.shape))
        dims = x.dims and tuple(x.dims[axis] for axis in order)
        result = Tensor(x.dtype, tuple(x.shape[axis] for axis in order), dims)
        x = p.op("Transpose", [x, p.integers(order)], result)


def repeat(p: Program) -> None:
    x = p.pick(ANY, least_rank=1)
    multiples = [p.rng.choice([1, 2, 3]) if d == 1 or p.chance(0.2) else 1 for d in x.shape]
    shape = [d * m for d, m in zip(x.shape, multiples, strict=True)]
    if math.prod(shape) > LARGEST_SIZE:
        return
    if broadcast_shape(x.shape, tuple(shape)) and p.chance(0.4):
        p.op("BroadcastTo", [x, p.integers(shape)], static(x.dtype, shape))
    else:
        p.op("Tile", [x, p.integers(multiples)], p.derived(x.dtype, shape, x))


def concat(p: Program) -> None:
    x = p.pick(NUMBERS, least_rank=1)
    parts = [x] + [p.like(x) for _ in range(p.rng.choice([1, 2]))]
    name = p.rng.choice(["Neg", "Mul", "Sub", "AddV2", None, None])
    for i, part in enumerate(parts):
        if name and p.chance(0.9):
            scalars = [] if name == "Neg" else [p.like(static(x.dtype, ()))]
            parts[i] = p.op(name, [part, *scalars], part)
    axis = p.rng.choice([len(x.shape) - 1, p.rng.randrange(len(x.shape))])
    shape = [d * len(parts) if i == axis else d for i, d in enumerate(x.shape)]
    if math.prod(shape) <= LARGEST_SIZE:
        p.op("ConcatV2", [*parts, p.integer(axis)], p.derived(x.dtype, shape, *parts))


def pack(p: Program) -> None:
    x = p.pick(ANY)
    parts = [x] + [p.like(x) for _ in range(p.rng.randrange(3))]
    axis = p.rng.randint(0, len(x.shape))
    shape = (*x.shape[:axis], len(parts), *x.shape[axis:])
    if math.prod(shape) <= LARGEST_SIZE:
        p.op("Pack", parts, p.derived(x.dtype, shape, *parts), f"axis = {axis} : i64")


def unpack(p: Program) -> None:
    x = p.pick(NUMBERS, least_rank=1)
    if x.shape[0] <= 4:
        part = Tensor(x.dtype, x.shape[1:], x.dims and x.dims[1:])
        p.values += p.emit("tf.Unpack", [x], [part] * x.shape[0])


def reduce(p: Program) -> None:
    x = p.pick(NUMBERS, least_rank=1)
    axes = p.rng.sample(range(len(x.shape)), p.rng.randint(0, len(x.shape)))
    keeps = p.chance(0.3)
    shape = [1 if i in axes else d for i, d in enumerate(x.shape) if keeps or i not in axes]
    attrs = f"keep_dims = {str(keeps).lower()}"
    name = p.rng.choice(["Sum", "Sum", "Max"])
    p.op(name, [x, p.integers(axes)], p.derived(x.dtype, shape, x), attrs)


def fill(p: Program) -> None:
    value, shape = p.like(static(p.rng.choice(NUMBERS), ())), p.random_shape()
    p.op("Fill", [p.integers(shape), value], static(value.dtype, shape))


def count(p: Program) -> None:
    start, step, length = p.rng.randint(-2, 2), p.rng.choice([1, 2, -1]), p.rng.randint(1, 4)
    dtype = p.rng.choice(NUMBERS)
    bounds = [p.literal(dtype, (), [n]) for n in (start, start + step * length, step)]
    p.op("Range", bounds, static(dtype, (length,)))


def matmul(p: Program) -> None:
    x = p.pick(FLOATS, least_rank=2)
    y = p.like(x)
    shape = (*x.shape[:-1], x.shape[-2])
    if math.prod(shape) <= LARGEST_SIZE:
        name = p.rng.choice(["BatchMatMul", "BatchMatMulV2"])
        p.op(name, [x, y], p.derived(x.dtype, shape, x, y), "adj_y = true")


def opaque(p: Program) -> None:
    """An op that nothing is known about, so that it can neither be folded, erased nor run."""
    if not p.is_runnable:
        x = p.pick(ANY)
        p.op("Opaque", [x], p.derived(x.dtype, p.random_shape(), x))


STEPS: dict[Step, int] = {
    unary: 18, binary: 26, integer_division: 2, add_n: 3, logic: 6, select: 2, cast: 6, measure: 4,
    reshape: 5, transpose: 3, repeat: 4, concat: 4, pack: 3, unpack: 2, reduce: 3, fill: 2,
    count: 1, matmul: 2, opaque: 1,
}  # fmt: skip
