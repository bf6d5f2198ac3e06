"""The body of a function as a `tf_executor.graph`, with Switch, Merge and control edges.

Every island with an effect waits for the one before it, so the graph has only one meaning.
"""

import dataclasses
from collections.abc import Callable, Sequence

from control_flow import FLAG, another, call, selector_of, some_value
from operations import ANY
from program import Program, Step, Tensor, names, types
from varying import COUNT

CONTROL = "!tf_executor.control"
DEEPEST_SWITCH = 2


@dataclasses.dataclass
class Scope:
    """The whole graph, or one side of a Switch."""

    last_effects: list[str]  # what the next effect waits for
    controls: list[str]  # those that are live here
    depth: int = 0


def island(
    p: Program, scope: Scope, fill: Callable[[], Sequence[Tensor]], must_wait: bool = False
) -> list[Tensor]:
    start, effect_count = len(p.lines), p.effect_count
    with p.region():
        yielded = fill()
        p.write("tf_executor.yield" + (f" {names(yielded)} : {types(yielded)}" if yielded else ""))
    p.write("}")
    results = [p.named(value, value.is_reference) for value in yielded]
    control = p.new_name("%c")
    awaited = p.rng.sample(scope.controls, min(len(scope.controls), p.rng.choice([0, 0, 0, 1, 2])))
    if must_wait or p.effect_count > effect_count:
        awaited += scope.last_effects
        scope.last_effects = [control]
    scope.controls.append(control)
    outputs = ", ".join([*(result.name for result in results), control])
    header = f"{outputs} = tf_executor.island({', '.join(dict.fromkeys(awaited))}) {{"
    p.lines.insert(start, "  " * p.depth + header.replace("()", ""))
    p.values += results
    return results


def fill_with_step(p: Program) -> list[Tensor]:
    count = len(p.values)
    p.add_steps(1)
    return list(dict.fromkeys(p.values[count:]))


def fill_with_selector(p: Program, model: Tensor) -> list[Tensor]:
    x = p.pick(ANY)
    return [selector_of(p, model), p.retyped(x, x)]


def switch(p: Program, x: Tensor, selector: Tensor) -> list[Tensor]:
    sides = [p.named(x) for _ in range(2 if selector.dtype == "i1" else 3)]
    outputs = f"{names(sides)}, {p.new_name('%c')}"
    if selector.dtype == "i1":
        p.write(f"{outputs} = tf_executor.Switch {x.name}, {selector.name} : {x.type}")
    else:
        p.write(f"{outputs} = tf_executor._SwitchN {x.name}, {selector.name} of 3 : {x.type}")
    return sides


def side(p: Program, outer: Scope, inputs: Sequence[Tensor], model: Tensor) -> Tensor:
    """Its result waits for its effects, and is dead if the side is not taken."""
    count = len(p.values)
    scope = Scope(list(outer.last_effects), list(outer.controls), outer.depth + 1)
    island(p, scope, lambda: [p.op("Identity", inputs[:1], inputs[0])], must_wait=True)
    p.values += inputs
    add_nodes(p, scope, p.rng.randrange(4))
    result = island(p, scope, lambda: [another(p, model)], must_wait=True)[0]
    del p.values[count:]
    return result


def conditional(p: Program, scope: Scope) -> None:
    model = COUNT if p.chance(0.2) else FLAG
    selector, x = island(p, scope, lambda: fill_with_selector(p, model))
    switched = [switch(p, value, selector) for value in [x, selector][: p.rng.choice([1, 2])]]
    results = [side(p, scope, inputs, x) for inputs in zip(*switched, strict=True)]
    merged, index, control = p.named(x), p.named(COUNT), p.new_name("%c")
    signature = f"({types(results)}) -> ({types([merged, index])}, {CONTROL})"
    outputs = f"{names([merged, index])}, {control}"
    p.write(f"{outputs} = tf_executor.Merge {names(results)} : {signature}")
    p.values += [index, merged]
    scope.last_effects = [control]
    scope.controls.append(control)


def add_nodes(p: Program, scope: Scope, count: int) -> None:
    for _ in range(count):
        if scope.depth < DEEPEST_SWITCH and p.chance(0.15):
            conditional(p, scope)
        else:
            island(p, scope, lambda: fill_with_step(p))


def graph(p: Program, node_count: int, choose: Callable[[], Sequence[Tensor]]) -> list[Tensor]:
    """`choose` picks the values to fetch."""
    start, scope = len(p.lines), Scope([], [])
    p.depth += 1
    add_nodes(p, scope, node_count)
    fetched = choose()
    operands = [value.name for value in fetched] + scope.last_effects
    kinds = [value.type for value in fetched] + [CONTROL] * len(scope.last_effects)
    p.write(f"tf_executor.fetch {', '.join(operands)} : {', '.join(kinds)}")
    p.depth -= 1
    p.write("}")
    results = [p.named(value) for value in fetched]
    p.lines.insert(start, "  " * p.depth + f"{names(results)} = tf_executor.graph {{")
    return results


def define_graph(p: Program) -> None:
    """A function for later steps to call."""

    def choose() -> list[Tensor]:
        return [v for v in p.values if not v.is_reference][-2:]

    if p.nesting <= 2:
        p.function(p.new_name("f"), [COUNT, some_value(p)], lambda _: graph(p, 4, choose))
        call(p)


STEPS: dict[Step, int] = {define_graph: 5}
