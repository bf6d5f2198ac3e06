#!/usr/bin/env python3
"""Time and peak memory of tfopt-c beside mlir-opt and other tf-opt-like commands."""

import argparse
import dataclasses
import pathlib
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable

import inputs
from measure import measure_in_turns

ROOT = pathlib.Path(__file__).resolve().parents[2]
CLEAN_UP = ["--pass-pipeline=builtin.module(func.func(canonicalize,cse))"]
LOCATIONS = "--mlir-print-debuginfo"


@dataclasses.dataclass
class Workload:
    name: str
    title: str
    text: Callable[[], str]
    flags: list[str]
    repeats: int = 2  # in each round
    has_locations: bool = False


def workloads(models: pathlib.Path | None) -> list[Workload]:
    return [
        Workload("small", "Ten-line file, canonicalize", inputs.ten_lines, ["--canonicalize"], 7),
        Workload("print", "200,000 ops, parse and print", lambda: inputs.models(200_000, models),
                 []),
        Workload("locations", "100,000 ops with location aliases, parse and print",
                 lambda: inputs.models(100_000, models), [LOCATIONS], has_locations=True),
        Workload("weights", "105 MB of hex weights", lambda: inputs.weights(100), []),
        Workload("clean", "100,000 ops, canonicalize and cse",
                 lambda: inputs.models(100_000, models), CLEAN_UP),
        Workload("function", "One function of 111,000 random ops, the same",
                 lambda: inputs.random_program(3, 42_000, "main"), CLEAN_UP),
        Workload("outline", "1,200 random functions, regions to functional",
                 lambda: inputs.random_functions(1200, 42),
                 ["--tf-region-control-flow-to-functional"]),
        Workload("pipeline", "55,000 ops of raw graphs, standard pipeline",
                 lambda: inputs.models(55_000, models, is_graph=True), ["--tf-standard-pipeline"]),
    ]


def find_mlir_opt() -> list[list[str]]:
    names = ["mlir-opt", *(f"mlir-opt-{version}" for version in range(40, 16, -1))]
    return [[name, "--allow-unregistered-dialect"] for name in names if shutil.which(name)][:1]


def report(workload: Workload, tool: str, peers: list[list[str]], source: pathlib.Path) -> bool:
    source.write_text(workload.text())
    if workload.has_locations:
        source.write_bytes(subprocess.check_output([tool, LOCATIONS, source]))
    print(f"{workload.title} ({source.stat().st_size / 1e6:.1f} MB)")
    commands = [[*command, *workload.flags] for command in [[tool], *peers]]
    ours, *others = measure_in_turns(commands, source, workload.repeats)
    print(f"  {'tfopt-c':14} {ours or 'FAILED'}")
    for peer, theirs in zip(peers if ours else [], others):
        name = pathlib.Path(peer[0]).name
        if ours and theirs:
            print(f"  {name:14} {theirs!s:24} {theirs.seconds / ours.seconds:5.1f}x the time, "
                  f"{theirs.megabytes / ours.megabytes:4.1f}x the memory")
        else:
            print(f"  {name:14} cannot do this")
    sys.stdout.flush()
    return ours is not None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    names = [workload.name for workload in workloads(None)]
    parser.add_argument("only", nargs="*", metavar="WORKLOAD", help=f"any of {', '.join(names)}")
    parser.add_argument("--tool", default=str(ROOT / "build/bin/tfopt-c"))
    parser.add_argument("--peer", action="append", default=[], metavar="COMMAND",
                        help="another tf-opt-like command; repeatable")
    parser.add_argument("--alone", action="store_true", help="leave out mlir-opt")
    parser.add_argument("--models", type=pathlib.Path, metavar="FOLDER",
                        help="repeat its *.func.mlir and *.graph.mlir in place of generated models")
    parser.add_argument("--keep", type=pathlib.Path, metavar="FOLDER", help="leave the inputs here")
    args = parser.parse_args()
    if unknown := set(args.only) - set(names):
        parser.error(f"no workload is called {', '.join(sorted(unknown))}")
    peers = ([] if args.alone else find_mlir_opt()) + [shlex.split(peer) for peer in args.peer]
    with tempfile.TemporaryDirectory() as temporary:
        folder = args.keep or pathlib.Path(temporary)
        folder.mkdir(parents=True, exist_ok=True)
        results = [report(workload, args.tool, peers, folder / f"{workload.name}.mlir")
                   for workload in workloads(args.models) if workload.name in (args.only or names)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
