"""Writes modules large enough for threads, some with what threads must leave alone."""

import pathlib
import sys

sys.path.insert(0, sys.argv[1])
sys.dont_write_bytecode = True
import inputs  # noqa: E402

plain = inputs.branchy_functions(120, 12_000)
late = "  func.func @f90("
modules = {
    "plain": plain,
    "one_function": inputs.branchy_function("main", 20_000),
    "graphs": inputs.models(6000, None, is_graph=True),
    "syntax_error": plain.replace(late, "  func.func @bad() { return %none : i1 }\n" + late),
    "invalid": plain.replace('"tf.AddV2"', '"tf.Neg"'),
    "late_alias": plain.replace(late, "#tag = [1]\n  func.func private @g() "
                                "attributes {tf.tag = #tag} loc(#end)\n" + late)
    + '#end = loc("x")',
    "nested": "module {\n" + plain.replace(late, "module {\n" + late) + "}\n}\n",
}
for name, text in modules.items():
    pathlib.Path(f"{name}.mlir").write_text(text)
