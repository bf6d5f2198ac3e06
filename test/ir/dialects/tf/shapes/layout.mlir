// Rearrangements of one tensor.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {

// CHECK-LABEL: @reshaping(
func.func @reshaping(%a0: tensor<4x6xf32>, %a1: tensor<?x6xf32>, %a2: tensor<*xf32>, %a3: tensor<3xi32>, %a4: tensor<1x4x1xf32>, %a5: tensor<1x?x1xf32>, %a6: tensor<1x?x5xf32>, %a7: tensor<4xi32>) {
  %c0 = "tf.Const"() {value = dense<[3, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c1 = "tf.Const"() {value = dense<[3, 4]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c2 = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %c3 = "tf.Const"() {value = dense<[2, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  // CHECK: "tf.Reshape"{{.*}} -> tensor<3x8xf32>
  %0 = "tf.Reshape"(%a0, %c0) : (tensor<4x6xf32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.Reshape"{{.*}} -> tensor<3x?xf32>
  %1 = "tf.Reshape"(%a1, %c0) : (tensor<?x6xf32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.Reshape"{{.*}} -> tensor<3x4xf32>
  %2 = "tf.Reshape"(%a1, %c1) : (tensor<?x6xf32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.Reshape"{{.*}} -> tensor<?x?x?xf32>
  %3 = "tf.Reshape"(%a2, %a3) : (tensor<*xf32>, tensor<3xi32>) -> tensor<*xf32>
  // CHECK: "tf.ExpandDims"{{.*}} -> tensor<4x6x1xf32>
  %4 = "tf.ExpandDims"(%a0, %c2) : (tensor<4x6xf32>, tensor<i32>) -> tensor<*xf32>
  // CHECK: "tf.Squeeze"{{.*}} -> tensor<4xf32>
  %5 = "tf.Squeeze"(%a4) {squeeze_dims = []} : (tensor<1x4x1xf32>) -> tensor<*xf32>
  // CHECK: "tf.Squeeze"{{.*}} -> tensor<*xf32>
  %6 = "tf.Squeeze"(%a5) {squeeze_dims = []} : (tensor<1x?x1xf32>) -> tensor<*xf32>
  // CHECK: "tf.Squeeze"{{.*}} -> tensor<1x1xf32>
  %7 = "tf.Squeeze"(%a5) {squeeze_dims = [-2]} : (tensor<1x?x1xf32>) -> tensor<*xf32>
  // CHECK: "tf.Transpose"{{.*}} -> tensor<5x1x?xf32>
  %8 = "tf.Transpose"(%a6, %c3) : (tensor<1x?x5xf32>, tensor<3xi32>) -> tensor<*xf32>
  // CHECK: "tf.Transpose"{{.*}} -> tensor<?x?x?xf32>
  %9 = "tf.Transpose"(%a2, %a3) : (tensor<*xf32>, tensor<3xi32>) -> tensor<*xf32>
  // CHECK: "tf.ReverseSequence"{{.*}} -> tensor<4x6xf32>
  %10 = "tf.ReverseSequence"(%a1, %a7) {seq_dim = 1, batch_dim = 0} : (tensor<?x6xf32>, tensor<4xi32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @growing(
func.func @growing(%a0: tensor<?x6xf32>, %a1: tensor<1x6xf32>, %a2: tensor<3xi32>, %a3: tensor<*xf32>, %a4: tensor<3x2xi32>, %a5: tensor<8x9xf32>) {
  %c0 = "tf.Const"() {value = dense<[3, 4]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c1 = "tf.Const"() {value = dense<[[1, 1], [2, 3]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  // CHECK: "tf.Tile"{{.*}} -> tensor<?x24xf32>
  %0 = "tf.Tile"(%a0, %c0) : (tensor<?x6xf32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.BroadcastTo"{{.*}} -> tensor<?x?x6xf32>
  %1 = "tf.BroadcastTo"(%a1, %a2) : (tensor<1x6xf32>, tensor<3xi32>) -> tensor<*xf32>
  // CHECK: "tf.Pad"{{.*}} -> tensor<?x11xf32>
  %2 = "tf.Pad"(%a0, %c1) : (tensor<?x6xf32>, tensor<2x2xi32>) -> tensor<*xf32>
  // CHECK: "tf.MirrorPad"{{.*}} -> tensor<?x?x?xf32>
  %3 = "tf.MirrorPad"(%a3, %a4) {mode = "REFLECT"} : (tensor<*xf32>, tensor<3x2xi32>) -> tensor<*xf32>
  // CHECK: "tf.MirrorPadGrad"{{.*}} -> tensor<6x4xf32>
  %4 = "tf.MirrorPadGrad"(%a5, %c1) {mode = "REFLECT"} : (tensor<8x9xf32>, tensor<2x2xi32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @blocks(
func.func @blocks(%a0: tensor<1x4x6x8xf32>, %a1: tensor<8x4x6x1xf32>, %a2: tensor<2xi32>, %a3: tensor<2x2xi32>, %a4: tensor<6x4x6x1xf32>) {
  %c0 = "tf.Const"() {value = dense<[[1, 1], [0, 2]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %c1 = "tf.Const"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  // CHECK: "tf.SpaceToDepth"{{.*}} -> tensor<1x2x3x32xf32>
  %0 = "tf.SpaceToDepth"(%a0) {block_size = 2, data_format = "NHWC"} : (tensor<1x4x6x8xf32>) -> tensor<*xf32>
  // CHECK: "tf.DepthToSpace"{{.*}} -> tensor<1x1x12x16xf32>
  %1 = "tf.DepthToSpace"(%a0) {block_size = 2, data_format = "NCHW"} : (tensor<1x4x6x8xf32>) -> tensor<*xf32>
  // CHECK: "tf.SpaceToBatch"{{.*}} -> tensor<4x3x4x8xf32>
  %2 = "tf.SpaceToBatch"(%a0, %c0) {block_size = 2} : (tensor<1x4x6x8xf32>, tensor<2x2xi32>) -> tensor<*xf32>
  // CHECK: "tf.BatchToSpace"{{.*}} -> tensor<2x6x10x1xf32>
  %3 = "tf.BatchToSpace"(%a1, %c0) {block_size = 2} : (tensor<8x4x6x1xf32>, tensor<2x2xi32>) -> tensor<*xf32>
  // CHECK: "tf.SpaceToBatchND"{{.*}} -> tensor<6x2x4x8xf32>
  %4 = "tf.SpaceToBatchND"(%a0, %c1, %c0) : (tensor<1x4x6x8xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<*xf32>
  // CHECK: "tf.SpaceToBatchND"{{.*}} -> tensor<?x?x?x8xf32>
  %5 = "tf.SpaceToBatchND"(%a0, %a2, %a3) : (tensor<1x4x6x8xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<*xf32>
  // CHECK: "tf.BatchToSpaceND"{{.*}} -> tensor<1x10x10x1xf32>
  %6 = "tf.BatchToSpaceND"(%a4, %c1, %c0) : (tensor<6x4x6x1xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<*xf32>
  // CHECK: "tf.BatchToSpaceND"{{.*}} -> tensor<1x?x?x1xf32>
  %7 = "tf.BatchToSpaceND"(%a4, %c1, %a3) : (tensor<6x4x6x1xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<*xf32>
  return
}

}
