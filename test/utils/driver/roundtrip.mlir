// RUN: not tfopt-c %s --verify-roundtrip 2>&1 | FileCheck %s
// As in TensorFlow, an Exit prints only the type of its result.

// CHECK: error: the custom form does not survive a round trip: use of value
func.func @f(%x: tensor<2xf32>) {
  tf_executor.graph {
    %0:2 = "tf_executor.Exit"(%x) : (tensor<2xf32>) -> (tensor<*xf32>, !tf_executor.control)
    tf_executor.fetch
  }
  return
}
