#!/usr/bin/env python3
"""Print random well-typed TensorFlow programs, one function each, for --split-input-file.

A program depends only on its own seed, which is in its name.
"""

import argparse
import random

from operations import ANY, add_steps
from program import Program, names, static, types


def generate(seed: int, step_count: int, is_runnable: bool) -> str:
    p = Program(random.Random(seed), is_runnable)
    for _ in range(p.rng.randint(1, 4)):
        dtype, shape = p.rng.choice(ANY), p.random_shape()
        is_static = is_runnable or p.chance(0.7)
        p.values.append(p.named(static(dtype, shape) if is_static else p.blurred(dtype, shape)))
    arguments = ", ".join(f"{value.name}: {value.type}" for value in p.values)
    add_steps(p, p.rng.randint((step_count + 1) // 2, step_count))
    results = [v for v in p.values[:-1] if v.name not in p.used and p.chance(0.85)] + p.values[-1:]
    p.write(f"return {names(results)} : {types(results)}")
    header = f"func.func @program_{seed}({arguments}) -> ({types(results)}) {{"
    return "\n".join([header, *p.lines, "}"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first program (default: 0)")
    parser.add_argument("--count", type=int, default=1, help="how many programs (default: 1)")
    parser.add_argument("--steps", type=int, default=12, help="most steps in each (default: 12)")
    parser.add_argument(
        "--runnable",
        action="store_true",
        help="only static arguments, and only ops that can be run on any input",
    )
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.count)
    print("\n\n// -----\n\n".join(generate(s, options.steps, options.runnable) for s in seeds))


if __name__ == "__main__":
    main()
