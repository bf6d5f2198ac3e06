"""Building the text of one random function, and keeping track of its values.

Most values have a shape that they really take when the function runs, and a type that may tell
less. The shape of the others is VARYING: it depends on the path that the program takes.
"""

import contextlib
import dataclasses
import math
import random
from collections.abc import Callable, Iterator, Sequence

Shape = tuple[int, ...]
# What a type tells of a shape: None for an unknown dimension, or for an unknown rank.
Dims = tuple[int | None, ...] | None

FLOATS = ("f32", "f64")
INTEGERS = ("i32", "i64")
VARYING: Shape = (-1,)
GIVE_REFERENCES = ("tf.VariableV2", "tf.Assign", "tf.AssignAdd", "tf.AssignSub")


@dataclasses.dataclass(frozen=True)
class Tensor:
    dtype: str
    shape: Shape
    dims: Dims
    name: str = ""
    # For a "variant" (a list), a "resource" or a "table", the other fields describe what it holds.
    holder: str = ""
    is_reference: bool = False

    @property
    def type(self) -> str:
        if self.holder == "table":
            return "tensor<!tf_type.resource>"
        sizes = ["*"] if self.dims is None else ["?" if d is None else str(d) for d in self.dims]
        reference = f"!tf_type.{self.dtype.replace('i', 'int')}ref"
        held = f"tensor<{'x'.join([*sizes, reference if self.is_reference else self.dtype])}>"
        return f"tensor<!tf_type.{self.holder}<{held}>>" if self.holder else held

    @property
    def is_ordinary(self) -> bool:
        return not self.holder and self.shape != VARYING

    @property
    def is_static(self) -> bool:
        return self.dims == self.shape


def static(dtype: str, shape: Sequence[int]) -> Tensor:
    return Tensor(dtype, tuple(shape), tuple(shape))


def names(values: Sequence[Tensor]) -> str:
    return ", ".join(value.name for value in values)


def types(values: Sequence[Tensor]) -> str:
    return ", ".join(value.type for value in values)


def nested(items: Sequence[str], shape: Shape) -> str:
    if not shape:
        return items[0]
    step = len(items) // shape[0]
    rows = (nested(items[i : i + step], shape[1:]) for i in range(0, len(items), step))
    return f"[{', '.join(rows)}]"


@dataclasses.dataclass(frozen=True)
class Function:
    name: str
    arguments: Sequence[Tensor]
    results: Sequence[Tensor]
    is_stateless: bool
    text: str


Step = Callable[["Program"], object]


class Program:
    def __init__(self, rng: random.Random, is_runnable: bool, steps: dict[Step, int]) -> None:
        self.steps = steps  # with their weights
        self.functions: list[Function] = []
        self.effect_count = 0  # of ops that read or write state
        self.after_read: Callable[[Tensor], None] | None = None  # of a reference
        self.nesting = 0  # of regions and calls
        self.rng = rng
        self.is_runnable = is_runnable
        self.lines: list[str] = []
        self.values: list[Tensor] = []  # those in scope, oldest first
        self.used: set[str] = set()
        self.depth = 1
        self.name_count = 0

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def add_steps(self, count: int) -> None:
        for step in self.rng.choices(list(self.steps), list(self.steps.values()), k=count):
            step(self)

    def new_name(self, prefix: str) -> str:
        self.name_count += 1
        return f"{prefix}{self.name_count}"

    def named(self, tensor: Tensor, is_reference: bool = False) -> Tensor:
        return dataclasses.replace(tensor, name=self.new_name("%v"), is_reference=is_reference)

    def use(self, operands: Sequence[Tensor]) -> None:
        self.used.update(operand.name for operand in operands)
        self.effect_count += any(operand.is_reference for operand in operands)

    def write(self, line: str) -> None:
        self.lines.append("  " * self.depth + line)

    def random_shape(self) -> Shape:
        rank = self.rng.choice([0, 1, 1, 2, 2, 2, 3])
        return tuple(self.rng.choice([1, 2, 2, 3, 4]) for _ in range(rank))

    def blurred(self, dtype: str, shape: Sequence[int]) -> Tensor:
        """A tensor whose type hides some of its shape."""
        if self.chance(0.15):
            return Tensor(dtype, tuple(shape), None)
        return Tensor(dtype, tuple(shape), tuple(None if self.chance(0.5) else d for d in shape))

    def derived(self, dtype: str, shape: Sequence[int], *sources: Tensor) -> Tensor:
        """A result whose type is as precise as shape inference might have left it."""
        is_static = all(source.is_static for source in sources)
        return static(dtype, shape) if is_static else self.blurred(dtype, shape)

    def emit(
        self, op: str, operands: Sequence[Tensor], results: Sequence[Tensor], attrs: str = ""
    ) -> list[Tensor]:
        results = [self.named(result, op in GIVE_REFERENCES) for result in results]
        self.use(operands)
        if results and self.chance(0.1):
            attrs = ", ".join(filter(None, [attrs, 'device = "/device:CPU:0"']))
        self.write(
            f"{names(results) + ' = ' if results else ''}\"{op}\"({names(operands)})"
            f"{' {' + attrs + '}' if attrs else ''} : ({types(operands)}) -> ({types(results)})"
        )
        for operand in operands:
            if operand.is_reference and self.after_read:
                self.after_read(operand)
        return results

    def op(self, name: str, operands: Sequence[Tensor], result: Tensor, attrs: str = "") -> Tensor:
        """Emits a TensorFlow op, and offers its result to later ones."""
        self.values += self.emit(f"tf.{name}", operands, [result], attrs)
        return self.values[-1]

    def effect(
        self, name: str, operands: Sequence[Tensor], results: Sequence[Tensor] = (), attrs: str = ""
    ) -> list[Tensor]:
        """Likewise, for an op that reads or writes state."""
        self.effect_count += 1
        results = self.emit(f"tf.{name}", operands, results, attrs)
        self.values += results
        return results

    def literal(self, dtype: str, shape: Shape, items: Sequence[float]) -> Tensor:
        """A constant of these items, or a splat of just one."""
        spell: Callable[[float], str] = (
            (lambda x: str(bool(x)).lower())
            if dtype == "i1"
            else (lambda x: repr(float(x)) if dtype in FLOATS else str(int(x)))
        )
        texts = [spell(item) for item in items]
        body = "" if not texts else texts[0] if len(texts) == 1 else nested(texts, shape)
        tensor = static(dtype, shape)
        return self.emit("tf.Const", [], [tensor], f"value = dense<{body}> : {tensor.type}")[0]

    def integer(self, value: int) -> Tensor:
        return self.literal("i32", (), [value])

    def integers(self, values: Sequence[int]) -> Tensor:
        return self.literal("i32", (len(values),), values)

    def constant(self, dtype: str, shape: Shape, avoids_zero: bool = False) -> Tensor:
        """Mostly the numbers that rules look for."""
        numbers: list[float] = [0, 0, 1, 1, 1, 2, 3, 6, -1, -4]
        if dtype in FLOATS:
            numbers += [0.5, -0.25, 1.5, 0.1]
        if dtype == "i1":
            numbers = [0, 1]
        numbers = [number for number in numbers if number or not avoids_zero]
        count = 1 if self.chance(0.6) else math.prod(shape)
        return self.literal(dtype, shape, self.rng.choices(numbers, k=count))

    def find(self, fits: Callable[[Tensor], bool]) -> Tensor | None:
        """Prefers the newest value, so that ops form chains."""
        candidates = [value for value in self.values if fits(value)]
        if not candidates:
            return None
        return candidates[-1] if self.chance(0.55) else self.rng.choice(candidates)

    def pick(self, dtypes: Sequence[str], least_rank: int = 0) -> Tensor:
        found = self.find(
            lambda v: v.is_ordinary and v.dtype in dtypes and len(v.shape) >= least_rank
        )
        if found and self.chance(0.92):
            return found
        shape = self.random_shape()
        return self.constant(self.rng.choice(dtypes), (2,) * (least_rank - len(shape)) + shape)

    def like(self, model: Tensor) -> Tensor:
        """A value with the dtype and shape of `model`."""
        found = self.find(lambda v: (v.dtype, v.shape, v.holder) == (model.dtype, model.shape, ""))
        return found if found and self.chance(0.8) else self.constant(model.dtype, model.shape)

    def retyped(self, value: Tensor, model: Tensor) -> Tensor:
        wanted = dataclasses.replace(model, is_reference=False)
        if value.type == wanted.type:
            return value
        return self.op("Identity" if value.is_reference else "Cast", [value], wanted)

    @contextlib.contextmanager
    def region(self, arguments: Sequence[Tensor] = ()) -> Iterator[list[Tensor]]:
        outer_count = len(self.values)
        arguments = [self.named(argument) for argument in arguments]
        if arguments:
            self.write(f"^bb0({', '.join(f'{a.name}: {a.type}' for a in arguments)}):")
        self.values += arguments
        self.depth += 1
        self.nesting += 1
        yield arguments
        self.depth -= 1
        self.nesting -= 1
        del self.values[outer_count:]

    def function(
        self,
        name: str,
        models: Sequence[Tensor],
        fill: Callable[[list[Tensor]], Sequence[Tensor]],
        is_public: bool = False,
    ) -> Function:
        """Defines a function. `fill` writes its body and gives its results."""
        outer = self.lines, self.values, self.depth, self.effect_count
        arguments = [self.named(model) for model in models]
        self.lines, self.values, self.depth, self.effect_count = [], list(arguments), 1, 0
        self.nesting += 1
        results = fill(arguments)
        self.nesting -= 1
        self.write(f"return {names(results)} : {types(results)}" if results else "return")
        signature = ", ".join(f"{argument.name}: {argument.type}" for argument in arguments)
        header = f"func.func {'' if is_public else 'private '}@{name}({signature})"
        text = "\n".join([f"{header} -> ({types(results)}) {{", *self.lines, "}"])
        self.functions.append(Function(name, arguments, results, not self.effect_count, text))
        self.lines, self.values, self.depth, self.effect_count = outer
        return self.functions[-1]
