// Joining tensors, and taking one apart.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {

// CHECK-LABEL: @joining(
func.func @joining(%a0: tensor<2x?xf32>, %a1: tensor<3x4xf32>, %a2: tensor<*xf32>, %a3: tensor<i32>, %a4: tensor<?x4xf32>, %a5: tensor<2x4xf32>, %a6: tensor<?xf32>, %a7: tensor<2xi32>) {
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %c1 = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %c2 = "tf.Const"() {value = dense<[0, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c3 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  // CHECK: "tf.ConcatV2"{{.*}} -> tensor<5x4xf32>
  %0 = "tf.ConcatV2"(%a0, %a1, %c0) : (tensor<2x?xf32>, tensor<3x4xf32>, tensor<i32>) -> tensor<*xf32>
  // CHECK: "tf.ConcatV2"{{.*}} -> tensor<2x?xf32>
  %1 = "tf.ConcatV2"(%a0, %a2, %c1) : (tensor<2x?xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
  // CHECK: "tf.Concat"{{.*}} -> tensor<?x?xf32>
  %2 = "tf.Concat"(%a3, %a0, %a1) : (tensor<i32>, tensor<2x?xf32>, tensor<3x4xf32>) -> tensor<*xf32>
  // CHECK: "tf.Pack"{{.*}} -> tensor<2x4x3xf32>
  %3 = "tf.Pack"(%a0, %a4, %a2) {axis = -1} : (tensor<2x?xf32>, tensor<?x4xf32>, tensor<*xf32>) -> tensor<*xf32>
  // CHECK: "tf.DynamicStitch"{{.*}} -> tensor<3x4xf32>
  %4 = "tf.DynamicStitch"(%c2, %c3, %a5, %a6) : (tensor<2xi32>, tensor<i32>, tensor<2x4xf32>, tensor<?xf32>) -> tensor<*xf32>
  // CHECK: "tf.DynamicStitch"{{.*}} -> tensor<?x4xf32>
  %5 = "tf.DynamicStitch"(%a7, %a5) : (tensor<2xi32>, tensor<2x4xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @splitting(
func.func @splitting(%a0: tensor<2x?xf32>, %a1: tensor<3x4xf32>, %a2: tensor<i32>, %a3: tensor<2xi32>, %a4: tensor<3xi32>) {
  %c0 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %c1 = "tf.Const"() {value = dense<[-1, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  // CHECK: "tf.Unpack"{{.*}} -> (tensor<?xf32>, tensor<?xf32>)
  %0:2 = "tf.Unpack"(%a0) {axis = 0} : (tensor<2x?xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  // CHECK: "tf.Split"{{.*}} -> (tensor<3x2xf32>, tensor<3x2xf32>)
  %1:2 = "tf.Split"(%c0, %a1) : (tensor<i32>, tensor<3x4xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  // CHECK: "tf.Split"{{.*}} -> (tensor<?x?xf32>, tensor<?x?xf32>)
  %2:2 = "tf.Split"(%a2, %a1) : (tensor<i32>, tensor<3x4xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  // CHECK: "tf.SplitV"{{.*}} -> (tensor<3x3xf32>, tensor<3x1xf32>)
  %3:2 = "tf.SplitV"(%a1, %c1, %c0) : (tensor<3x4xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>)
  // CHECK: "tf.SplitV"{{.*}} -> (tensor<3x?xf32>, tensor<3x?xf32>)
  %4:2 = "tf.SplitV"(%a1, %a3, %c0) : (tensor<3x4xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>)
  // CHECK: "tf.DynamicPartition"{{.*}} -> (tensor<?x4xf32>, tensor<?x4xf32>)
  %5:2 = "tf.DynamicPartition"(%a1, %a4) : (tensor<3x4xf32>, tensor<3xi32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// CHECK-LABEL: @across_devices(
func.func @across_devices(%a0: tensor<8x3xf32>, %a1: tensor<1x2xi32>) {
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  // CHECK: "tf.AllToAll"{{.*}} -> tensor<4x6xf32>
  %0 = "tf.AllToAll"(%a0, %a1) {concat_dimension = 1, split_dimension = 0, split_count = 2} : (tensor<8x3xf32>, tensor<1x2xi32>) -> tensor<*xf32>
  // CHECK: "tf.TPUPartitionedInput"{{.*}} -> tensor<8x6xf32>
  %1 = "tf.TPUPartitionedInput"(%a0, %a0) {partition_dim = 1} : (tensor<8x3xf32>, tensor<8x3xf32>) -> tensor<*xf32>
  // CHECK: "tf.TPUPartitionedOutput"{{.*}} -> (tensor<4x3xf32>, tensor<4x3xf32>)
  %2:2 = "tf.TPUPartitionedOutput"(%a0) {partition_dim = 0} : (tensor<8x3xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  // CHECK: "tf.TPUPartitionedInputV2"{{.*}} -> tensor<8x6xf32>
  %3 = "tf.TPUPartitionedInputV2"(%a0, %a0) {partition_dims = [1, 2], is_packed = false} : (tensor<8x3xf32>, tensor<8x3xf32>) -> tensor<*xf32>
  // CHECK: "tf.TPUPartitionedOutputV2"{{.*}} -> (tensor<4x3xf32>, tensor<4x3xf32>)
  %4:2 = "tf.TPUPartitionedOutputV2"(%a0) {partition_dims = [2, 1]} : (tensor<8x3xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  // CHECK: "tf.XlaReduceScatter"{{.*}} -> tensor<4x3xf32>
  %5 = "tf.XlaReduceScatter"(%a0, %a1, %c0) {reduce_op = "Add"} : (tensor<8x3xf32>, tensor<1x2xi32>, tensor<i32>) -> tensor<*xf32>
  return
}

}
