"""Steps on tensors whose shape depends on the path taken, and on lists of them.

These hold f32. No op here minds what shape it gets, and no list is ever empty.
"""

import dataclasses

from program import VARYING, Program, Step, Tensor, static

VECTOR = Tensor("f32", VARYING, (None,))
UNRANKED = Tensor("f32", VARYING, None)
LIST = dataclasses.replace(VECTOR, holder="variant")
UNRANKED_LIST = dataclasses.replace(UNRANKED, holder="variant")
COUNT = static("i32", ())


def fixed(p: Program, model: Tensor) -> Tensor:
    """A value that fits `model`, and whose shape is in its own type."""
    shape = p.random_shape() if model.dims is None else (p.rng.randint(1, 5),)
    return p.retyped(p.like(static("f32", shape)), static("f32", shape))


def flattened(p: Program, x: Tensor) -> Tensor:
    return x if x.dims is not None else p.op("Reshape", [x, p.integers([-1])], VECTOR)


def varying(p: Program, model: Tensor) -> Tensor:
    """A value of exactly the type of VECTOR or UNRANKED."""
    found = p.find(lambda v: (v.dtype, v.shape, v.holder) == ("f32", VARYING, ""))
    if not found or p.chance(0.3):
        return p.op(p.rng.choice(["Cast", "Identity", "Neg"]), [fixed(p, model)], model)
    return p.retyped(found if model.dims is None else flattened(p, found), model)


def fitting(p: Program, model: Tensor) -> Tensor:
    """Likewise, but its type may tell more."""
    return fixed(p, model) if p.chance(0.5) else varying(p, model)


def changed(p: Program, x: Tensor) -> Tensor:
    """A value of the same type, mostly with another shape."""
    if x.dims is None and p.chance(0.4):
        return p.op("ExpandDims", [flattened(p, x), p.integer(0)], UNRANKED)
    if p.chance(0.2):
        return p.op("Neg", [x], x)
    return p.op("ConcatV2", [flattened(p, x), fixed(p, VECTOR), p.integer(0)], x)


def measured(p: Program, x: Tensor) -> Tensor:
    name = p.rng.choice(["Size", "Size", "Rank", "Shape", "Shape"])
    if name != "Shape":
        return p.op(name, [x], COUNT)
    dims = p.emit("tf.Shape", [x], [Tensor("i32", VARYING, (None if x.dims is None else 1,))])
    return p.op("Sum", [*dims, p.integer(0)], COUNT)


def change(p: Program) -> None:
    changed(p, varying(p, p.rng.choice([VECTOR, UNRANKED])))


def measure(p: Program) -> None:
    measured(p, varying(p, p.rng.choice([VECTOR, UNRANKED])))


def item_of(holder: Tensor) -> Tensor:
    return dataclasses.replace(holder, holder="")


def item_shape(p: Program, model: Tensor) -> Tensor:
    return p.integer(-1) if model.dims is None else p.integers([-1])


def new_list(p: Program, model: Tensor) -> Tensor:
    shape = item_shape(p, model)
    if p.chance(0.2):
        rows = p.like(static("f32", (p.rng.randint(1, 3), p.rng.randint(1, 4))))
        return p.op("TensorListFromTensor", [rows, shape], model)
    item = fitting(p, item_of(model))
    if p.chance(0.5):
        empty = p.emit("tf.EmptyTensorList", [shape, p.integer(-1)], [model])
        return p.op("TensorListPushBack", [*empty, item], model)
    reserved = p.emit("tf.TensorListReserve", [shape, p.integer(1)], [model])
    return p.op("TensorListSetItem", [*reserved, p.integer(0), item], model)


def some_list(p: Program, model: Tensor | None = None) -> Tensor:
    found = p.find(lambda v: v.holder == "variant" and (not model or v.type == model.type))
    if found and p.chance(0.8):
        return found
    return new_list(p, model or p.rng.choice([LIST, LIST, UNRANKED_LIST]))


def written(p: Program, items: Tensor) -> Tensor:
    item = fitting(p, item_of(items))
    if p.chance(0.6):
        return p.op("TensorListPushBack", [items, item], items)
    return p.op("TensorListSetItem", [items, p.integer(0), item], items)


def taken(p: Program, items: Tensor) -> Tensor:
    shape = item_shape(p, items)
    if p.chance(0.5):
        return p.op("TensorListGetItem", [items, p.integer(0), shape], item_of(items))
    p.values.append(p.emit("tf.TensorListPopBack", [items, shape], [items, item_of(items)])[1])
    return p.values[-1]


def write_list(p: Program) -> None:
    written(p, some_list(p))


def read_list(p: Program) -> None:
    items = some_list(p)
    if p.chance(0.2):
        p.op("TensorListLength", [items], COUNT)
    else:
        measured(p, taken(p, items))


STEPS: dict[Step, int] = {change: 10, measure: 14}
LIST_STEPS: dict[Step, int] = {write_list: 14, read_list: 14}
