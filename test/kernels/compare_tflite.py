#!/usr/bin/env python3
"""Compares the `tfl` kernels with TensorFlow Lite's builtin ones. Needs the tensorflow package.

    test/kernels/compare_tflite.py build/bin/tfopt-c [--count=N] [--seed=N] [--verbose] [OP...]

Each op runs on seeded operands of each element type that --tfl-runtime-verify accepts. A case is
  exact, close, declined, refused or wrong, as in compare.py; or
  lenient   if tfopt-c computes what the runtime refuses.
Where the op has a counterpart in `tf`, and TensorFlow computes that, a case is also
  unsound   if the runtime gives other bits, yet --strict-math lowers the one op to the other;
  fragile   if it is lowered likewise, but the runtime refuses it.
The exit status is 1 if any case is wrong or unsound.
"""

import argparse
import re
import sys
from collections import Counter
from dataclasses import dataclass
from typing import Any

import compare
import numpy as np
from cases import Array
from compare import Case
from tflite_cases import COUNTERPARTS, OWN_CASES, RESULT_DTYPES
from tflite_runtime import Call, is_comparable, run_all

# The runtime's Python interface has no bf16.
DTYPES = [dtype for dtype in compare.MLIR_TYPES if dtype != "bfloat16"]
VERDICTS = "exact close declined refused lenient wrong unsound fragile".split()
# In these the sign of a zero depends on the order of a sum, or on an element's place in a vector.
UNSIGNED_ZEROS = ("conv", "pool", "matmul", "fully_connected", "rfft")

RECORD_HEADER = """\
// Written by compare_tflite.py --record. TensorFlow Lite gave each of these results, to the bit.
// RUN: tfopt-c %s --split-input-file --run=main | FileCheck %s
func.func @main() { return }
"""


@dataclass
class Trial:
    dtype: str
    call: Call
    counterpart: Case | None
    outcome: list[Array] | str = ""


def attribute_text(name: str, value: Any) -> str:
    if name == "mode":
        return f"#tfl<mirror_pad_attr {value}>"
    if type(value) is int:
        return f"{value} : i32"
    kinds = {float: "float", list: "list(float)", str: "string", bool: "bool"}
    return compare.attribute_text(kinds[type(value)], value)


def case_of(trial: Trial) -> Case:
    call, is_refused = trial.call, isinstance(trial.outcome, str)
    attributes = ", ".join(f"{k} = {attribute_text(k, v)}" for k, v in call.attributes.items())
    types = [compare.type_text(dtype, None) for dtype in call.result_dtypes]
    text = compare.program_text(f"tfl.{call.op}", call.operands, attributes, types)
    expected, refusal = (None, trial.outcome) if is_refused else (trial.outcome, "")
    return Case(call.op, trial.dtype, call.operands, text, expected, refusal)


def make_trials(op: str, dtype: str, options: argparse.Namespace) -> list[Trial]:
    trials = []
    for index in range(options.count):
        if op in COUNTERPARTS:
            name, adapt = COUNTERPARTS[op]
            case = compare.make_case(name, dtype, options.seed, index)
            call = Call(op, *adapt(case.operands, case.attributes), case.result_dtypes)
            is_trusted = case.expected and (name, dtype) not in compare.FAULTY_IN_TENSORFLOW
            trials.append(Trial(dtype, call, case if is_trusted else None))
        if op in OWN_CASES:
            draw = compare.draw_for(op, dtype, options.seed, index)
            operands, attributes = OWN_CASES[op](draw)
            operands = [None if x is None else np.asarray(x) for x in operands]
            dtypes = [np.dtype(name) for name in RESULT_DTYPES.get(op, [draw.dtype])]
            call = Call(op, operands, attributes, dtypes)
            trials.append(Trial(dtype, call, None))
    return trials


def run_trials(op: str, options: argparse.Namespace) -> list[Trial]:
    """Those that are valid for the runtime, which would take others for quantized, or for f32."""
    trials = [trial for dtype in DTYPES for trial in make_trials(op, dtype, options)]
    trials = [trial for trial in trials if is_comparable(trial.call)]
    programs = [case_of(trial).text for trial in trials]
    verified = compare.outputs_of(options.tool, ["--tfl-runtime-verify"], programs)
    trials = [trial for trial, output in zip(trials, verified, strict=True) if output.strip()]
    for trial, outcome in zip(trials, run_all([trial.call for trial in trials]), strict=True):
        trial.outcome = outcome
    return trials


def error_of(op: str, expected: list[Array], actual: list[Array]) -> float:
    is_signed = not any(word in op for word in UNSIGNED_ZEROS)
    return max(
        compare.error_of(a, b, is_signed and a.dtype.kind != "c")
        for a, b in zip(expected, actual, strict=True)
    )


def judge_kernel(case: Case, output: str) -> str:
    if case.expected is None:
        return "lenient" if output else "refused"
    if not output:
        return "declined"
    lines = zip(output.splitlines(), case.expected, strict=True)
    error = error_of(case.op, case.expected, [compare.read_dense(s, x.dtype) for s, x in lines])
    return "exact" if error == 0 else "close" if error <= compare.MOST_ERROR else "wrong"


def makes_call(program: str, call: Call) -> bool:
    """A rule may avoid a fault of the runtime by giving the op other masks or adjoints."""
    settings = [
        f"{name} = {attribute_text(name, value)}"
        for name, value in call.attributes.items()
        if name.endswith("_mask") or name == "adj_x"
    ]
    has_op = re.search(rf"\btfl\.{call.op}\b", program)
    return bool(has_op) and all(setting in program for setting in settings)


def judge_lowerings(trials: list[Trial], tool: str) -> list[tuple[str, Trial]]:
    """The trials whose counterparts are lowered, although the runtime does not agree."""
    suspects = [
        trial
        for trial in trials
        if trial.counterpart
        and (
            isinstance(trial.outcome, str)
            or compare.largest_error(trial.counterpart, trial.outcome) > 0
        )
    ]
    programs = [trial.counterpart.text for trial in suspects]
    outputs = compare.outputs_of(tool, ["--strict-math", "--tfl-legalize-tf"], programs)
    return [
        ("fragile" if isinstance(trial.outcome, str) else "unsound", trial)
        for trial, output in zip(suspects, outputs, strict=True)
        if makes_call(output, trial.call)
    ]


def show(verdict: str, trial: Trial, other: str) -> None:
    call, outcome = trial.call, trial.outcome
    print(
        f"{verdict} {call.op} {trial.dtype} {call.attributes}\n"
        f"  operands: {[x if x is None else (x.shape, x.tolist()) for x in call.operands]}\n"
        f"  runtime: {outcome if isinstance(outcome, str) else [x.tolist() for x in outcome]}\n"
        f"  {other}"
    )


def record(matches: list[tuple[Case, str]]) -> str:
    """The usual sample, and the shortest case that holds NaN or infinity but gives no NaN."""
    extremes = [
        (case, output)
        for case, output in matches
        if '"0x' in case.text and "dense<[" in output and "0x7FC" not in output
        if "0xFFC" not in output and case.dtype == "float32"
    ]
    extremes.sort(key=lambda match: abs(len(match[0].text + match[1]) - 560))
    return compare.record(matches) + "".join(compare.lit_case(*match) for match in extremes[:1])


def compare_op(op: str, options: argparse.Namespace) -> Counter[str]:
    trials = run_trials(op, options)
    cases = [case_of(trial) for trial in trials]
    outputs = compare.outputs_of(options.tool, ["--run=main"], [case.text for case in cases])
    verdicts = [judge_kernel(case, output) for case, output in zip(cases, outputs, strict=True)]
    findings = [
        (verdict, trial, f"tfopt-c: {output.strip()}")
        for verdict, trial, output in zip(verdicts, trials, outputs)
    ] + [
        (verdict, trial, f"TensorFlow: {[x.tolist() for x in trial.counterpart.expected]}")
        for verdict, trial in judge_lowerings(trials, options.tool)
    ]
    for verdict in ("wrong", "unsound", "fragile", "declined") if options.verbose else ():
        found = [finding for finding in findings if finding[0] == verdict]
        found.sort(key=lambda finding: sum(np.size(x) for x in finding[1].call.operands))
        for finding in found[:2]:
            show(*finding)
    if options.record:
        matches = zip(cases, outputs, verdicts)
        options.record.write(record([(c, o) for c, o, verdict in matches if verdict == "exact"]))
    counts = Counter(verdict for verdict, _, _ in findings)
    print(f"{op}: {summary(counts)}", flush=True)
    return counts


def summary(counts: Counter[str]) -> str:
    return ", ".join(f"{counts[verdict]} {verdict}" for verdict in VERDICTS if counts[verdict])


def main() -> int:
    options = compare.read_options(__doc__, sorted(COUNTERPARTS | OWN_CASES))
    if options.record:
        options.record.write(RECORD_HEADER)
    np.seterr(all="ignore")
    total = sum((compare_op(op, options) for op in options.ops), Counter[str]())
    print(f"{len(options.ops)} ops: {summary(total)}")
    return 1 if total["wrong"] or total["unsound"] else 0


if __name__ == "__main__":
    sys.exit(main())
