#!/usr/bin/env python3
"""Put random programs through pipelines, and report each one that they change or break.

Every program goes through --tf-clean, the standard pipeline and a random order of passes, under
--strict-math --check-equivalence. The output must also verify, read back, and keep the types of
the arguments of public functions. The exit status is 1 if any program fails.
"""

import argparse
import collections
import dataclasses
import multiprocessing
import random
import re
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from generate import SEPARATOR, generate

# Those that keep the meaning of any program, and refuse none.
PASSES = """
    canonicalize canonicalize cse cse=by-resource inline symbol-dce sccp
    loop-invariant-code-motion tf-broadcast-fold tf-optimize
    tf-shape-inference=keep-public-arguments tf-shape-inference=keep-public-arguments
    tf-region-control-flow-to-functional tf-functional-control-flow-to-regions
    tf-functional-control-flow-to-regions=allow-passthrough-args tf-executor-graph-pruning
    tf-executor-island-coarsening tf-executor-to-functional-conversion=skip-unsupported
    tf-functional-to-executor-conversion tf-remove-unused-arguments tf-remove-unused-while-results
    tf-hoist-loop-invariant tf-guarantee-all-funcs-one-use tf-remove-clutter
    tf-device-decompose-resource-ops tf-device-cluster-formation tf-device-launch-outlining
    tf-lower tf-functionalize-control-flow=skip-unsupported tf-localize-var-handles
    tf-merge-control-flow
""".split()
CHECKS = ["--split-input-file", "--strict-math", "--check-equivalence", "--verify-roundtrip"]
TIME_LIMIT = 300  # seconds


@dataclasses.dataclass
class Outcome:
    counts: collections.Counter[str] = dataclasses.field(default_factory=collections.Counter)
    failures: list[str] = dataclasses.field(default_factory=list)

    def add(self, other: "Outcome") -> None:
        self.counts += other.counts
        self.failures += other.failures


def public_argument_types(text: str) -> list[tuple[str, list[str]]]:
    functions = re.findall(r"func\.func @(\w+)\(([^)]*)\)", text)
    return sorted((name, re.findall(r": (tensor\S*>)", types)) for name, types in functions)


def run(command: Sequence[str], text: str) -> tuple[str, str | None]:
    """The report, and what went wrong if anything did."""
    try:
        done = subprocess.run(
            command, input=text, capture_output=True, text=True, timeout=TIME_LIMIT, check=False
        )
    except subprocess.TimeoutExpired:
        return "", "it does not end"
    if done.returncode:
        error = re.search(r"error: (.*)", done.stderr)
        return "", error[1] if error else f"exit status {done.returncode}"
    if public_argument_types(done.stdout) != public_argument_types(text):
        return "", "the arguments of a public function have changed"
    return done.stderr, None


def check(
    options: argparse.Namespace, label: str, flags: Sequence[str], programs: list[tuple[int, str]]
) -> Outcome:
    """Halves a batch that fails, down to single programs."""
    command = [options.tool, *CHECKS, *flags]
    report, fault = run(command, SEPARATOR.join(text for _, text in programs))
    outcome = Outcome()
    if not fault:
        compared = len(re.findall(r"^@program_\d+: identical", report, re.MULTILINE))
        outcome.counts.update({f"{label}: compared": compared})
        outcome.counts.update({f"{label}: could not be compared": len(programs) - compared})
    elif len(programs) > 1:
        outcome.add(check(options, label, flags, programs[: len(programs) // 2]))
        outcome.add(check(options, label, flags, programs[len(programs) // 2 :]))
    else:
        seed, text = programs[0]
        outcome.counts[f"{label}: failed"] += 1
        outcome.failures.append(f"seed {seed}, {' '.join(flags)}: {fault}")
        if options.keep:
            path = options.keep / f"{seed}-{label}.mlir"
            path.write_text(f"{text}\n// {shlex.join([*command, str(path)])}\n")
    return outcome


def check_batch(job: tuple[argparse.Namespace, range]) -> Outcome:
    options, seeds = job
    programs = [(seed, generate(seed, options.steps, True)) for seed in seeds]
    rng = random.Random(seeds[0])
    passes = [name for name in PASSES if name not in options.without]
    pipelines = {
        "clean": ["--tf-clean"],
        "standard": [f"--tf-standard-pipeline=enable-inliner={rng.choice(['true', 'false'])}"],
        "random": [f"--{name}" for name in rng.choices(passes, k=rng.randint(2, 8))],
    }
    if options.passes:
        pipelines = {"given": options.passes.split()}
    outcome = Outcome()
    for label, flags in pipelines.items():
        if label in (options.only or pipelines):
            outcome.add(check(options, label, flags, programs))
    return outcome


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", help="the path of tfopt-c")
    parser.add_argument("--seed", type=int, default=0, help="of the first program (default: 0)")
    parser.add_argument("--count", type=int, default=1000, help="of programs (default: 1000)")
    parser.add_argument("--steps", type=int, default=12, help="most steps in each (default: 12)")
    parser.add_argument("--batch", type=int, default=25, help="programs per process (default: 25)")
    parser.add_argument("--jobs", type=int, default=1, help="processes at once (default: 1)")
    parser.add_argument("--only", action="append", choices=["clean", "standard", "random"])
    parser.add_argument("--passes", help="flags to check in place of the three pipelines")
    parser.add_argument(
        "--without", action="append", default=[], help="a pass to leave out of random orders"
    )
    parser.add_argument("--keep", type=Path, help="a folder for the programs that fail")
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    seeds = range(options.seed, options.seed + options.count)
    jobs = [(options, seeds[i : i + options.batch]) for i in range(0, len(seeds), options.batch)]
    total = Outcome()
    with multiprocessing.Pool(options.jobs) as pool:
        for outcome in pool.imap(check_batch, jobs):
            for failure in outcome.failures:
                print(failure, flush=True)
            total.add(outcome)
    for what, count in sorted(total.counts.items()):
        print(f"{what} {count}")
    return bool(total.failures)


if __name__ == "__main__":
    sys.exit(main())
