"""Writes modules large enough for threads, some with what threads must leave alone."""

import pathlib
import subprocess
import sys

sys.path.insert(0, sys.argv[1])
sys.dont_write_bytecode = True
import inputs  # noqa: E402


def with_locations(text):
    return subprocess.check_output(["tfopt-c", "--mlir-print-debuginfo"], input=text, text=True)


def with_late_line(function, line):
    head, _, tail = function.rpartition("\n  return")
    return f"{head}\n  {line}\n  return{tail}"


plain = inputs.random_functions(120, 42)
late = "func.func @program_90("
function = inputs.random_program(3, 5000, "main")
located = with_locations(plain)
chain = "".join(f'  %{i + 1} = "tf.Neg"(%{i}) : (tensor<f32>) -> tensor<f32>{" " * 80}\n'
                for i in range(12_000))
chain = f"func.func @chain(%0: tensor<f32>) {{\n{chain}  return\n}}\n"
calls = "".join(f"  func.call @callee() : () -> ()  // {i}\n" for i in range(4000))
calls = f"func.func private @callee()\nfunc.func @calls() {{\n{calls * 3}  return\n}}\n"
modules = {
    "plain": plain,
    "one_function": function,
    "graphs": inputs.models(6000, None, is_graph=True),
    "syntax_error": plain.replace(late, "func.func @bad() { return %none : i1 }\n" + late),
    "invalid": plain.replace('"tf.AddV2"', '"tf.Neg"'),
    "late_alias": plain.replace(late, "#tag = [1]\nfunc.func private @g() "
                                "attributes {tf.tag = #tag} loc(#end)\n" + late)
    + '#end = loc("x")',
    "nested": "module {\n" + plain.replace(late, "module {\n" + late) + "}\n}\n",
    "located": located,
    "located_function": with_locations(function),
    "lost_location": located.replace("\n#loc9000 =", "\n#other ="),
    "repeated_location": located + '#loc9000 = loc("again")\n',
    "redefined": with_late_line(chain, '%5 = "tf.Neg"(%0) : (tensor<f32>) -> tensor<f32>'),
    "retyped": with_late_line(chain, '"tf.Neg"(%5) : (tensor<f16>) -> tensor<f16>'),
    "used_early": chain.replace("(%3000)", "(%11000)"),
    "long_among_short": plain.replace(late, chain + late),
    "twice_invalid": chain.replace('"tf.Neg"(%4000)', '"tf.AddV2"(%4000)')
    .replace('"tf.Neg"(%9000)', '"tf.Mul"(%9000)'),
    "lost_callees": calls.replace("@callee() : () -> ()  // 2500", "@lost() : () -> ()"),
    "branch": with_late_line(chain, "cf.br ^end\n^end:"),
}
for name, text in modules.items():
    pathlib.Path(f"{name}.mlir").write_text(text)
