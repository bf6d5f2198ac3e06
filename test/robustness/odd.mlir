// Valid IR that is merely odd goes through every pass, in little time and memory. A pass may refuse
// it with an error, but must not crash or leave invalid IR.
// RUN: %python %S/Inputs/every_pass.py %s

module {}

// -----

func.func private @external(tensor<*xf32>) -> tensor<*xf32>
func.func private @external_test(tensor<*xf32>) -> tensor<i1>
func.func @main(%p: tensor<i1>, %n: tensor<i32>, %x: tensor<*xf32>) -> tensor<*xf32> {
  %0 = call @external(%x) : (tensor<*xf32>) -> tensor<*xf32>
  %1 = "tf.If"(%p, %0) {then_branch = @external, else_branch = @external, is_stateless = true} : (tensor<i1>, tensor<*xf32>) -> tensor<*xf32>
  %2:1 = "tf.While"(%1) {cond = @external_test, body = @external, is_stateless = false} : (tensor<*xf32>) -> tensor<*xf32>
  %3 = "tf.Case"(%n, %2) {branches = [@external], is_stateless = true} : (tensor<i32>, tensor<*xf32>) -> tensor<*xf32>
  %4 = "tf.PartitionedCall"(%3) {f = @external} : (tensor<*xf32>) -> tensor<*xf32>
  return %4 : tensor<*xf32>
}

// -----

func.func @main(%p: tensor<i1>) {
  "tf.IfRegion"(%p) ({ "tf.Yield"() : () -> () }, { "tf.Yield"() : () -> () }) {is_stateless = true} : (tensor<i1>) -> ()
  "tf.WhileRegion"() ({ "tf.Yield"(%p) : (tensor<i1>) -> () }, { "tf.Yield"() : () -> () }) {is_stateless = true} : () -> ()
  "tf_device.cluster"() ({ tf_device.return }) : () -> ()
  "tf.Mystery"() ({}, { ^empty: }) : () -> ()
  tf_executor.graph {
    %done = tf_executor.island { tf_executor.yield }
    tf_executor.fetch
  }
  return
}

// -----

!none = tensor<0x3xf32>
func.func @main(%x: !none, %any: tensor<*xf32>) -> (!none, tensor<*xf32>, tensor<3xf32>, tensor<0x0xf32>) {
  %c = "tf.Const"() {value = dense<> : !none} : () -> !none
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.AddV2"(%x, %c) : (!none, !none) -> !none
  %1 = "tf.ConcatV2"(%c, %any, %zero) : (!none, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
  %2 = "tf.Mean"(%c, %zero) : (!none, tensor<i32>) -> tensor<3xf32>
  %3 = "tf.BatchMatMulV2"(%x, %c) {adj_y = true} : (!none, !none) -> tensor<0x0xf32>
  %4 = "tf.Softmax"(%0) : (!none) -> !none
  return %4, %1, %2, %3 : !none, tensor<*xf32>, tensor<3xf32>, tensor<0x0xf32>
}

// -----

func.func @main(%x: tensor<2x2xf32>) -> tensor<*xf32> {
  %weights = "tf.Const"() {value = dense_resource<__elided__> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %order = "tf.Const"() {value = dense_resource<__elided__> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.RealDiv"(%x, %weights) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "tf.Transpose"(%0, %order) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<*xf32>
  %2 = "tf.Reshape"(%1, %order) : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
  %3 = "tf.Sum"(%2, %order) : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
  return %3 : tensor<*xf32>
}

// -----

func.func private @ping(%x: tensor<*xf32>) -> tensor<*xf32> {
  %0 = "tf.StatefulPartitionedCall"(%x) {f = @pong, config = "", config_proto = "", executor_type = ""} : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
func.func private @pong(%x: tensor<*xf32>) -> tensor<*xf32> {
  %0 = call @ping(%x) : (tensor<*xf32>) -> tensor<*xf32>
  %1 = call @pong(%0) : (tensor<*xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}
func.func @main(%x: tensor<3xf32>) -> tensor<*xf32> {
  %0 = "tf.PartitionedCall"(%x) {f = @ping} : (tensor<3xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

// Splats of 2^60 elements.
!floats = tensor<1073741824x1073741824xf32>
!ints = tensor<1152921504606846976xi32>
!batch = tensor<1152921504606846976x1x1xf32>
func.func @main(%x: !floats, %y: !batch) -> (!floats, tensor<*xf32>, tensor<*xi32>, tensor<*xi64>, tensor<*xf32>, !batch) {
  %f = "tf.Const"() {value = dense<2.0> : !floats} : () -> !floats
  %i = "tf.Const"() {value = dense<1> : !ints} : () -> !ints
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Mul"(%f, %f) : (!floats, !floats) -> !floats
  %1 = "tf.RealDiv"(%x, %0) : (!floats, !floats) -> !floats
  %2 = "tf.Sum"(%f, %axis) : (!floats, tensor<i32>) -> tensor<*xf32>
  %3 = "tf.Cumsum"(%i, %axis) : (!ints, tensor<i32>) -> tensor<*xi32>
  %4 = "tf.Size"(%f) : (!floats) -> tensor<*xi64>
  %5 = "tf.Mean"(%2, %i) : (tensor<*xf32>, !ints) -> tensor<*xf32>
  %6 = "tf.BatchMatMulV2"(%y, %y) : (!batch, !batch) -> !batch
  return %1, %2, %3, %4, %5, %6 : !floats, tensor<*xf32>, tensor<*xi32>, tensor<*xi64>, tensor<*xf32>, !batch
}
