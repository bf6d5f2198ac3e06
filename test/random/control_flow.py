"""Steps that branch, loop and call, with regions or with functions."""

import dataclasses
from collections.abc import Callable, Sequence

from operations import ANY
from program import VARYING, Function, Program, Step, Tensor, names, static, types
from state import some_table, some_variable
from varying import COUNT, changed, fitting, measured, some_list, taken, varying, written

DEEPEST_NESTING = 4
FLAG = static("i1", ())


def some_value(p: Program) -> Tensor:
    """A value of any kind, to be carried somewhere."""
    found = p.find(lambda v: not v.is_ordinary)
    if found and p.chance(0.65):
        return found
    x = p.pick(ANY)
    return p.retyped(x, x)


def another(p: Program, model: Tensor) -> Tensor:
    """A value of exactly the type of `model`, which may stand in its place."""
    if model.holder == "variant":
        return some_list(p, model)
    if model.holder:
        return some_table(p) if model.holder == "table" else some_variable(p, model)
    return varying(p, model) if model.shape == VARYING else p.retyped(p.like(model), model)


def handed_in(p: Program, model: Tensor) -> Tensor:
    """Likewise, but its type may tell more."""
    return fitting(p, model) if model.shape == VARYING and not model.holder else another(p, model)


def next_value(p: Program, x: Tensor) -> Tensor:
    """What a loop's body gives for its argument `x`."""
    if p.chance(0.25):
        return x
    if x.shape == VARYING and x.holder != "resource" and p.chance(0.6):
        return written(p, x) if x.holder else changed(p, x)
    return another(p, x)


def offer(p: Program, results: Sequence[Tensor]) -> None:
    """A wrong shape shows best where something asks for it."""
    p.values += results
    for result in results:
        if result.shape == VARYING and result.holder != "resource" and p.chance(0.5):
            measured(p, taken(p, result) if result.holder else result)


def statelessness(is_stateless: bool) -> str:
    return f"is_stateless = {str(is_stateless).lower()}"


def selector_of(p: Program, model: Tensor) -> Tensor:
    if model is FLAG and p.chance(0.5):
        return p.op("Less", [p.like(static("f32", ())), p.literal("f32", (), [1])], FLAG)
    return p.retyped(p.like(model), model)


def fill_branch(p: Program, models: Sequence[Tensor]) -> list[Tensor]:
    p.add_steps(p.rng.randrange(3))
    return [another(p, model) for model in models]


def helper(
    p: Program, models: Sequence[Tensor], fill: Callable[[list[Tensor]], Sequence[Tensor]]
) -> Function:
    """Only a function that any arguments of its types suit may be public."""
    may_be_public = all(model.is_static or model.shape == VARYING for model in models)
    return p.function(p.new_name("f"), models, fill, may_be_public and p.chance(0.3))


def emit_with_functions(
    p: Program,
    op: str,
    operands: Sequence[Tensor],
    models: Sequence[Tensor],
    functions: Sequence[Function],
    attrs: str,
) -> None:
    is_stateless = all(function.is_stateless for function in functions)
    p.effect_count += not is_stateless
    offer(p, p.emit(op, operands, models, f"{attrs}, {statelessness(is_stateless)}"))


def branch_to_functions(p: Program, selector: Tensor, models: Sequence[Tensor]) -> None:
    inputs = [some_value(p) for _ in range(p.rng.randrange(3))]
    count = 2 if selector.dtype == "i1" else 3
    branches = [helper(p, inputs, lambda _: fill_branch(p, models)) for _ in range(count)]
    symbols = [f"@{function.name}" for function in branches]
    op, attrs = (
        ("tf.If", f"then_branch = {symbols[0]}, else_branch = {symbols[1]}")
        if count == 2
        else ("tf.Case", f"branches = [{', '.join(symbols)}]")
    )
    operands = [selector, *(handed_in(p, x) for x in inputs)]
    emit_with_functions(p, op, operands, models, branches, attrs)


def branch(p: Program) -> None:
    if p.nesting >= DEEPEST_NESTING:
        return
    is_case = p.chance(0.3)
    selector = selector_of(p, COUNT if is_case else FLAG)
    models = [some_value(p) for _ in range(p.rng.choice([1, 2]))]
    if p.chance(0.35):
        branch_to_functions(p, selector, models)
        return
    results, effect_count = [p.named(model) for model in models], p.effect_count
    p.write(f'{names(results)} = "tf.{"Case" if is_case else "If"}Region"({selector.name}) ({{')
    for i in range(3 if is_case else 2):
        if i:
            p.write("}, {")
        with p.region():
            p.emit("tf.Yield", fill_branch(p, models), [])
    close_regions(p, [selector], results, statelessness(p.effect_count == effect_count))


def close_regions(
    p: Program, operands: Sequence[Tensor], results: Sequence[Tensor], attrs: str
) -> None:
    p.use(operands)
    p.write(f"}}) {{{attrs}}} : ({types(operands)}) -> ({types(results)})")
    offer(p, results)


def fill_condition(p: Program, arguments: Sequence[Tensor]) -> list[Tensor]:
    if p.chance(0.15):
        p.add_steps(1)
    return [p.op("Less", [arguments[0], p.integer(p.rng.randrange(4))], FLAG)]


def fill_body(p: Program, arguments: Sequence[Tensor]) -> list[Tensor]:
    counter, *carried = arguments
    p.add_steps(p.rng.randrange(4))
    carried = [next_value(p, x) for x in carried]
    return [p.op("AddV2", [counter, p.integer(1)], COUNT), *carried]


def first_count(p: Program) -> Tensor:
    """From 0 to 3, so that the loop may make no trip."""
    if p.chance(0.5):
        return p.integer(0)
    return p.op("FloorMod", [selector_of(p, COUNT), p.integer(4)], COUNT)


def loop(p: Program) -> None:
    if p.nesting >= DEEPEST_NESTING:
        return
    carried = [some_value(p) for _ in range(p.rng.choice([1, 2]))]
    operands = [first_count(p), *(handed_in(p, x) for x in carried)]
    models = [COUNT, *carried]
    changes_shapes = any(x.shape == VARYING and not x.holder for x in carried)
    invariance = ", shape_invariant" if p.chance(0.7 if changes_shapes else 0.1) else ""
    if p.chance(0.35):
        cond = helper(p, models, lambda arguments: fill_condition(p, arguments))
        body = helper(p, models, lambda arguments: fill_body(p, arguments))
        attrs = f"cond = @{cond.name}, body = @{body.name}{invariance}"
        emit_with_functions(p, "tf.While", operands, models, [cond, body], attrs)
        return
    results, effect_count = [p.named(model) for model in models], p.effect_count
    p.write(f'{names(results)} = "tf.WhileRegion"({names(operands)}) ({{')
    with p.region(models) as arguments:
        forwarded = arguments if p.chance(0.1) else []
        p.emit("tf.Yield", [*fill_condition(p, arguments), *forwarded], [])
    p.write("}, {")
    with p.region(models) as arguments:
        p.emit("tf.Yield", fill_body(p, arguments), [])
    close_regions(p, operands, results, statelessness(p.effect_count == effect_count) + invariance)


def fill_callee(p: Program) -> list[Tensor]:
    p.add_steps(p.rng.randint(1, 4))
    return [some_value(p) for _ in range(p.rng.choice([0, 1, 1, 2]))]


def call(p: Program) -> None:
    """The callee may already be another call's, or a branch, or a part of a loop."""
    if p.functions and p.chance(0.5):
        callee = p.rng.choice(p.functions)
    elif p.nesting < DEEPEST_NESTING:
        models = [some_value(p) for _ in range(p.rng.randrange(4))]
        callee = helper(p, models, lambda _: fill_callee(p))
    else:
        return
    p.effect_count += not callee.is_stateless
    models = [dataclasses.replace(argument, name="") for argument in callee.arguments]
    if p.chance(0.25):
        operands = [another(p, model) for model in models]
        offer(p, p.emit("func.call", operands, callee.results, f"callee = @{callee.name}"))
        return
    op = "tf.PartitionedCall" if callee.is_stateless else "tf.StatefulPartitionedCall"
    attrs = f'f = @{callee.name}, config = "", config_proto = "", executor_type = ""'
    offer(p, p.emit(op, [handed_in(p, model) for model in models], callee.results, attrs))


STEPS: dict[Step, int] = {branch: 4, loop: 3}
CALL_STEPS: dict[Step, int] = {branch: 8, loop: 12, call: 14}
