// Recursive and external functions, and chains of calls deeper than the pass descends.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s
// RUN: %python %S/Inputs/call_chain.py 1000 | tfopt-c --tf-shape-inference | FileCheck %s --check-prefix=CHAIN

// CHAIN: @main(%arg0: tensor<4xf32>) -> tensor<4xf32>
// CHAIN-NOT: tensor<*

module attributes {tf.versions = {producer = 1994 : i32}} {
// It may be called from outside with anything.
// CHECK: @calls_itself(%arg0: tensor<*xf32>) -> tensor<*xf32>
func.func @calls_itself(%x: tensor<*xf32>) -> tensor<*xf32> {
  %one = "tf.Const"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %0 = "tf.PartitionedCall"(%one) {f = @calls_itself} : (tensor<2xf32>) -> tensor<*xf32>
  return %x : tensor<*xf32>
}

// CHECK: @calls_out(%arg0: tensor<2xf32>) -> tensor<?xf32>
// CHECK: @external(tensor<*xf32>) -> tensor<?xf32>
func.func @calls_out(%x: tensor<2xf32>) -> tensor<*xf32> {
  %0 = "tf.PartitionedCall"(%x) {f = @external} : (tensor<2xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
func.func private @external(tensor<*xf32>) -> tensor<?xf32>
}
