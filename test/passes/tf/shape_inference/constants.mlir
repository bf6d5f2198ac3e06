// Shapes that are constant wholly or in part.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {
// CHECK-LABEL: @partly_constant(
func.func @partly_constant(%x: tensor<?x5x7xf32>, %n: tensor<i32>, %value: tensor<f32>) {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %nine = "tf.Const"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>
  %picks = "tf.Const"() {value = dense<[4, 1, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
  %shape = "tf.Shape"(%x) : (tensor<?x5x7xf32>) -> tensor<*xi32>
  %pair = "tf.Pack"(%n, %nine) {axis = 0} : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
  %joined = "tf.ConcatV2"(%shape, %pair, %zero) : (tensor<*xi32>, tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
  %picked = "tf.GatherV2"(%joined, %picks, %zero) {batch_dims = 0} : (tensor<*xi32>, tensor<3xi32>, tensor<i32>) -> tensor<*xi32>
  // CHECK: "tf.Fill"{{.*}} -> tensor<?x5x7x?x9xf32>
  %0 = "tf.Fill"(%joined, %value) : (tensor<*xi32>, tensor<f32>) -> tensor<*xf32>
  // CHECK: "tf.Fill"{{.*}} -> tensor<9x5x?xf32>
  %1 = "tf.Fill"(%picked, %value) : (tensor<*xi32>, tensor<f32>) -> tensor<*xf32>
  return
}

// Nothing is folded away, but constants do move to the right.
// CHECK-LABEL: @computed(
// CHECK: "tf.Mul"(%0, %cst)
// CHECK: "tf.Fill"{{.*}} -> tensor<4x6xf32>
// CHECK: "tf.Mul"(%arg1, %cst)
func.func @computed(%x: tensor<2x3xf32>, %n: tensor<i32>, %value: tensor<f32>) {
  %two = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %shape = "tf.Shape"(%x) : (tensor<2x3xf32>) -> tensor<*xi32>
  %doubled = "tf.Mul"(%shape, %two) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
  %0 = "tf.Fill"(%doubled, %value) : (tensor<*xi32>, tensor<f32>) -> tensor<*xf32>
  %1 = "tf.Mul"(%two, %n) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
  return
}

// CHECK: @through_islands(%arg0: tensor<f32>) -> tensor<2x3xf32>
func.func @through_islands(%value: tensor<f32>) -> tensor<*xf32> {
  %0 = tf_executor.graph {
    %sizes, %c0 = tf_executor.island wraps "tf.Const"() {value = dense<[2, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
    %filled, %c1 = tf_executor.island wraps "tf.Fill"(%sizes, %value) : (tensor<2xi32>, tensor<f32>) -> tensor<*xf32>
    tf_executor.fetch %filled : tensor<*xf32>
  }
  return %0 : tensor<*xf32>
}

// An empty result is known to be a constant if it is a shape, but not merely for being empty.
// CHECK-LABEL: @empty_products(
// CHECK: "tf.Reshape"{{.*}} -> tensor<?x1xf32>
func.func @empty_products(%x: tensor<?xf32>, %scalar: tensor<f32>, %sizes: tensor<2xi32>) {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %none = "tf.Const"() {value = dense<> : tensor<0xi32>} : () -> tensor<0xi32>
  %0 = "tf.GatherV2"(%sizes, %none, %zero) {batch_dims = 0} : (tensor<2xi32>, tensor<0xi32>, tensor<i32>) -> tensor<0xi32>
  %1 = "tf.Shape"(%scalar) : (tensor<f32>) -> tensor<0xi32>
  %2 = "tf.Prod"(%0, %zero) {keep_dims = false} : (tensor<0xi32>, tensor<i32>) -> tensor<i32>
  %3 = "tf.Prod"(%1, %zero) {keep_dims = false} : (tensor<0xi32>, tensor<i32>) -> tensor<i32>
  %4 = "tf.Pack"(%2, %3) {axis = 0} : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
  %5 = "tf.Reshape"(%x, %4) : (tensor<?xf32>, tensor<2xi32>) -> tensor<*xf32>
  return
}

// A slice of a partly known shape is known only if its bounds are written as constants.
// CHECK-LABEL: @computed_bounds(
// CHECK: "tf.Fill"{{.*}} -> tensor<5xf32>
// CHECK: "tf.Fill"{{.*}} -> tensor<?xf32>
func.func @computed_bounds(%x: tensor<?x5xf32>, %value: tensor<f32>) {
  %one = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %two = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %sum = "tf.AddV2"(%one, %one) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  %shape = "tf.Shape"(%x) : (tensor<?x5xf32>) -> tensor<2xi32>
  %0 = "tf.StridedSlice"(%shape, %one, %two, %one) : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  %1 = "tf.StridedSlice"(%shape, %one, %sum, %one) : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  %2 = "tf.Fill"(%0, %value) : (tensor<1xi32>, tensor<f32>) -> tensor<*xf32>
  %3 = "tf.Fill"(%1, %value) : (tensor<1xi32>, tensor<f32>) -> tensor<*xf32>
  return
}
}
