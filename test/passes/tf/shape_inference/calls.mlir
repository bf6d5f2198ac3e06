// Types and constants go into callees and come back.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {
// CHECK-LABEL: @both_ways(
// CHECK-SAME: -> tensor<2x6xf32>
func.func @both_ways(%x: tensor<3x4xf32>) -> tensor<*xf32> {
  %sizes = "tf.Const"() {value = dense<[2, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.PartitionedCall"(%x, %sizes) {f = @reshape} : (tensor<3x4xf32>, tensor<2xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
// CHECK: @reshape(%arg0: tensor<3x4xf32>, %arg1: tensor<2xi32>) -> tensor<2x6xf32>
func.func private @reshape(%x: tensor<*xf32>, %sizes: tensor<*xi32>) -> tensor<*xf32> {
  %0 = "tf.Reshape"(%x, %sizes) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: @constant_result(
// CHECK: "tf.Fill"{{.*}} -> tensor<5x7xf32>
func.func @constant_result(%x: tensor<5x7xf32>, %value: tensor<f32>) {
  %0 = "tf.PartitionedCall"(%x) {f = @measure} : (tensor<5x7xf32>) -> tensor<*xi32>
  %1 = "tf.Fill"(%0, %value) : (tensor<*xi32>, tensor<f32>) -> tensor<*xf32>
  return
}
func.func private @measure(%x: tensor<*xf32>) -> tensor<*xi32> {
  %0 = "tf.Shape"(%x) : (tensor<*xf32>) -> tensor<*xi32>
  return %0 : tensor<*xi32>
}

// CHECK: @shared_alike(%arg0: tensor<2xf32>) -> tensor<2xf32>
// CHECK: @shared_unlike(%arg0: tensor<*xf32>) -> tensor<*xf32>
func.func @callers(%x: tensor<2xf32>, %y: tensor<3xf32>) {
  %0 = "tf.PartitionedCall"(%x) {f = @shared_alike} : (tensor<2xf32>) -> tensor<*xf32>
  %1 = "tf.PartitionedCall"(%x) {f = @shared_alike} : (tensor<2xf32>) -> tensor<*xf32>
  %2 = "tf.PartitionedCall"(%x) {f = @shared_unlike} : (tensor<2xf32>) -> tensor<*xf32>
  %3 = "tf.PartitionedCall"(%y) {f = @shared_unlike} : (tensor<3xf32>) -> tensor<*xf32>
  return
}
func.func private @shared_alike(%x: tensor<*xf32>) -> tensor<*xf32> { return %x : tensor<*xf32> }
func.func private @shared_unlike(%x: tensor<*xf32>) -> tensor<*xf32> { return %x : tensor<*xf32> }

// The caller comes first, so it is refined again once the callee is.
// CHECK: @early_caller() -> tensor<2xi32>
func.func @early_caller() -> tensor<*xi32> {
  %0 = call @late_callee() : () -> tensor<*xi32>
  return %0 : tensor<*xi32>
}
func.func private @late_callee() -> tensor<*xi32> {
  %0 = "tf.Const"() {value = dense<1> : tensor<2xi32>} : () -> tensor<*xi32>
  return %0 : tensor<*xi32>
}

// The caller knows less than the callee declares, and the island and the graph follow the argument.
// CHECK-LABEL: @vague_caller(
// CHECK: @exact_graph(%arg0: tensor<?x?xf32>) -> tensor<?x?xf32>
// CHECK: tf_executor.yield %arg0 : tensor<?x?xf32>
// CHECK: tf_executor.fetch %{{.*}} : tensor<?x?xf32>
func.func @vague_caller(%x: tensor<?x?xf32>) {
  %0 = "tf.PartitionedCall"(%x) {f = @exact_graph} : (tensor<?x?xf32>) -> tensor<*xf32>
  return
}
func.func private @exact_graph(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = tf_executor.graph {
    %same, %control = tf_executor.island {
      tf_executor.yield %x : tensor<?x3xf32>
    }
    tf_executor.fetch %same : tensor<?x3xf32>
  }
  return %0 : tensor<?x3xf32>
}
}
