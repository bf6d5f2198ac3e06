"""Prints a function with a long chain: long_chains.py reshapes|nodes COUNT."""

import sys

count = int(sys.argv[2])
if sys.argv[1] == "reshapes":
    print("func.func @main(%0: tensor<*xf32>, %s: tensor<?xi32>) -> tensor<*xf32> {")
    for i in range(count):
        print(f'%{i + 1} = "tf.Reshape"(%{i}, %s) : (tensor<*xf32>, tensor<?xi32>)'
              f' -> tensor<*xf32> loc("n{i % 200}")')
    print(f"return %{count} : tensor<*xf32>\n}}")
else:
    print("func.func @main() {\ntf_executor.graph {\n%c0 = tf_executor.ControlTrigger {}")
    for i in range(count):
        print(f"%c{i + 1} = tf_executor.ControlTrigger %c{i}")
    controls = ", ".join(f"%c{i}" for i in range(count))
    print('%first = tf_executor.island wraps "tf.First"() : () -> ()')
    print(f'%last = tf_executor.island({controls}, %first) wraps "tf.Last"() : () -> ()')
    print(f"tf_executor.fetch %last, {controls} : !tf_executor.control"
          + ", !tf_executor.control" * count + "\n}\nreturn\n}")
