// RUN: not tfopt-c %s --verify-roundtrip 2>&1 | FileCheck %s
// As in TensorFlow, a _SwitchN prints only the type of its first result.

// CHECK: error: the custom form does not survive a round trip
func.func @f(%x: tensor<2xf32>, %i: tensor<i32>) {
  tf_executor.graph {
    %0:3 = "tf_executor._SwitchN"(%x, %i) {num_outs = 2 : i64}
      : (tensor<2xf32>, tensor<i32>) -> (tensor<*xf32>, tensor<2xf32>, !tf_executor.control)
    tf_executor.fetch
  }
  return
}
