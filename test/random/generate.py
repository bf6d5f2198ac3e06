#!/usr/bin/env python3
"""Print random well-typed TensorFlow programs, one module each, for --split-input-file.

A program depends only on its own seed, which is in the name of its main function.
"""

import argparse
import random

import control_flow
import graphs
import operations
import state
import varying
from program import Program, Step, Tensor, static

SEPARATOR = "\n\n// -----\n\n"
PLAIN_STEPS = operations.STEPS | control_flow.STEPS
# A program has only some of these, so that the ops of each meet one another often.
TOPICS = (
    control_flow.CALL_STEPS, control_flow.CALL_STEPS, varying.STEPS, varying.LIST_STEPS,
    state.VARIABLE_STEPS, state.REFERENCE_STEPS, state.OTHER_STEPS, graphs.STEPS,
)  # fmt: skip


def choose_steps(rng: random.Random) -> dict[Step, int]:
    steps = dict(PLAIN_STEPS)
    emphasis = rng.choice([1, 2, 4])
    for topic in TOPICS:
        if rng.random() < 0.35:
            steps |= {step: weight * emphasis for step, weight in topic.items()}
    return steps


def choose_arguments(p: Program) -> list[Tensor]:
    arguments = [static(dtype, ()) for dtype in ("i1", "i32", "f32") if p.chance(0.5)]
    for _ in range(p.rng.randint(1, 3)):
        dtype, shape = p.rng.choice(operations.ANY), p.random_shape()
        is_static = p.is_runnable or p.chance(0.7)
        arguments.append(static(dtype, shape) if is_static else p.blurred(dtype, shape))
    if varying.change in p.steps and p.chance(0.5):
        arguments.append(varying.VECTOR)
    if state.read_variable in p.steps and p.chance(0.5):
        arguments.append(p.rng.choice(state.VARIABLES))
    return arguments


def choose_results(p: Program) -> list[Tensor]:
    """Most of the tensors that nothing else uses."""
    *earlier, last = (v for v in p.values if not v.holder and not v.is_reference)
    return [v for v in dict.fromkeys(earlier) if v.name not in p.used and p.chance(0.85)] + [last]


def fill_main(p: Program, step_count: int, is_plain: bool) -> list[Tensor]:
    if not is_plain and p.chance(0.25):
        return graphs.graph(p, step_count, lambda: choose_results(p))
    p.add_steps(step_count)
    return choose_results(p)


def generate(seed: int, step_count: int, is_runnable: bool, is_plain: bool = False) -> str:
    rng = random.Random(seed)
    p = Program(rng, is_runnable, PLAIN_STEPS if is_plain else choose_steps(rng))
    count = rng.randint((step_count + 1) // 2, step_count)
    arguments = choose_arguments(p)
    p.function(f"program_{seed}", arguments, lambda _: fill_main(p, count, is_plain), True)
    header = "module attributes {tf.versions = {producer = 1 : i32}} {"
    return "\n".join([header, *(function.text for function in reversed(p.functions)), "}"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first program (default: 0)")
    parser.add_argument("--count", type=int, default=1, help="how many programs (default: 1)")
    parser.add_argument("--steps", type=int, default=12, help="most steps in each (default: 12)")
    parser.add_argument(
        "--runnable",
        action="store_true",
        help="only arguments and ops that let it run on any input",
    )
    parser.add_argument("--plain", action="store_true", help="only arithmetic, branches and loops")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.count)
    programs = (generate(seed, options.steps, options.runnable, options.plain) for seed in seeds)
    print(SEPARATOR.join(programs))


if __name__ == "__main__":
    main()
