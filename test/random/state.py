"""Steps that read and write state: variables, references, tables, prints and random numbers.

There are few names, so that different handles often lead to the same thing.
"""

import dataclasses

import operations
from program import VARYING, Program, Step, Tensor, static
from varying import UNRANKED, VECTOR, fitting, item_of, measured

VARIABLES = [
    dataclasses.replace(held, holder="resource")
    for held in (static("f32", (2,)), static("i32", ()), VECTOR, UNRANKED)
]
TABLE = Tensor("i64", (), (), holder="table")


def open_variable(p: Program, model: Tensor) -> Tensor:
    name = f"{p.rng.choice('aab')}{VARIABLES.index(dataclasses.replace(model, name=''))}"
    return p.effect("VarHandleOp", [], [model], f'container = "", shared_name = "{name}"')[0]


def some_variable(p: Program, model: Tensor | None = None) -> Tensor:
    found = p.find(lambda v: v.holder == "resource" and (not model or v.type == model.type))
    if found and p.chance(0.7):
        return p.op("Identity", [found], found) if p.chance(0.1) else found
    return open_variable(p, model or found or p.rng.choice(VARIABLES))


def read(p: Program, variable: Tensor) -> Tensor:
    return p.effect("ReadVariableOp", [variable], [item_of(variable)])[0]


def read_variable(p: Program) -> None:
    value = read(p, some_variable(p))
    if value.shape == VARYING:
        measured(p, value)


def write_variable(p: Program) -> None:
    variable = some_variable(p)
    if variable.shape == VARYING:
        p.effect("AssignVariableOp", [variable, fitting(p, item_of(variable))])
    else:
        name = p.rng.choice(["Assign", "AssignAdd", "AssignSub"])
        p.effect(f"{name}VariableOp", [variable, p.like(variable)])


def some_reference(p: Program) -> Tensor:
    """Other steps take it for an ordinary value, and so read it."""
    found = p.find(lambda v: v.is_reference)
    if found and p.chance(0.8):
        return found
    dtype, shape = p.rng.choice([("f32", (2, 2)), ("f32", (2, 2)), ("i32", ())])
    attrs = f'shape = #tf_type.shape<{"x".join(map(str, shape))}>, shared_name = "r_{dtype}"'
    return p.effect("VariableV2", [], [static(dtype, shape)], attrs)[0]


def read_reference(p: Program) -> None:
    reference = some_reference(p)
    p.op(p.rng.choice(["Identity", "Neg"]), [reference], reference)


def write_reference(p: Program) -> None:
    reference = some_reference(p)
    name = p.rng.choice(["Assign", "AssignAdd", "AssignSub"])
    p.effect(name, [reference, p.retyped(p.like(reference), reference)], [reference])


def interrupt_reads(p: Program) -> None:
    """A few steps in which an assignment follows each read, so that moving any read shows."""

    def assign_to(reference: Tensor) -> None:
        p.after_read = None
        one = p.literal(reference.dtype, reference.shape, [1])
        p.emit("tf.AssignAdd", [reference, one], [reference])
        p.after_read = assign_to

    p.values.append(some_reference(p))
    outer, p.after_read = p.after_read, assign_to
    for step in p.rng.choices(list(operations.STEPS), list(operations.STEPS.values()), k=3):
        step(p)
    p.after_read = outer


def some_table(p: Program) -> Tensor:
    found = p.find(lambda v: v.holder == "table")
    if found and p.chance(0.7):
        return found
    attrs = f'key_dtype = i64, value_dtype = f32, shared_name = "{p.rng.choice("ssu")}"'
    return p.effect("MutableHashTableV2", [], [TABLE], attrs)[0]


def use_table(p: Program) -> None:
    table, values = some_table(p), static("f32", (2,))
    keys = p.literal("i64", (2,), p.rng.choice([[0, 1], [1, 2]]))
    if p.chance(0.5):
        p.effect("LookupTableInsertV2", [table, keys, p.like(values)])
    elif p.chance(0.7):
        p.effect("LookupTableFindV2", [table, keys, p.literal("f32", (), [-1])], [values])
    else:
        p.effect("LookupTableSizeV2", [table], [static("i64", ())])


def show(p: Program) -> None:
    x = p.pick(["f32", "i32"])
    if p.chance(0.5):
        p.effect("Print", [x, p.pick(["f32", "i32"])], [x])
    else:
        text = Tensor("!tf_type.string", (), ())
        value = f'value = dense<"{p.rng.choice("xyz")}"> : {text.type}'
        p.effect("PrintV2", p.emit("tf.Const", [], [text], value))


def draw(p: Program) -> None:
    shape = p.rng.choice([(2,), (2, 2)])
    attrs = p.rng.choice(["", "seed = 1 : i64, seed2 = 2 : i64"])
    p.effect("RandomUniform", [p.integers(shape)], [static("f32", shape)], attrs)


VARIABLE_STEPS: dict[Step, int] = {read_variable: 22, write_variable: 22}
REFERENCE_STEPS: dict[Step, int] = {read_reference: 8, write_reference: 12, interrupt_reads: 20}
OTHER_STEPS: dict[Step, int] = {use_table: 20, show: 16, draw: 10}
