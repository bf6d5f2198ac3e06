"""Prints DEPTH functions that each call the next one CALLS times."""

import sys

depth, calls = int(sys.argv[1]), int(sys.argv[2])
for level in range(depth + 1):
    print(f"func.func {'private' if level else ''} @f{level}() {{")
    print('  %0 = "tf.GlobalIterId"() : () -> tensor<i64>')
    for _ in range(calls if level < depth else 0):
        print(f"  call @f{level + 1}() : () -> ()")
    print("  return\n}")
