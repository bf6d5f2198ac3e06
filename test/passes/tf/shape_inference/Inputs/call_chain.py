"""Print a module in which each function calls the next: call_chain.py DEPTH."""

import sys

UNRANKED = "tensor<*xf32>"


def link(name: str, argument: str, callee: str) -> str:
    return f"""func.func @{name}(%x: {argument}) -> {UNRANKED} {{
  %0 = "tf.PartitionedCall"(%x) {{f = @{callee}}} : ({argument}) -> {UNRANKED}
  return %0 : {UNRANKED}
}}"""


depth = int(sys.argv[1])
print("module attributes {tf.versions = {producer = 1994 : i32}} {")
print(link("main", "tensor<4xf32>", "f0"))
for level in range(depth):
    print(link(f"f{level}", UNRANKED, f"f{level + 1}"))
print(f"func.func @f{depth}(%x: {UNRANKED}) -> {UNRANKED} {{ return %x : {UNRANKED} }}\n}}")
