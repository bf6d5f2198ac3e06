// Slices, gathers and diagonals.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {

// CHECK-LABEL: @slices(
func.func @slices(%a0: tensor<9x?xf32>, %a1: tensor<2xi32>, %a2: tensor<*xf32>, %a3: tensor<9x5x7xf32>) {
  %c0 = "tf.Const"() {value = dense<[2, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c1 = "tf.Const"() {value = dense<[-1, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c2 = "tf.Const"() {value = dense<[1, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c3 = "tf.Const"() {value = dense<[8, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c4 = "tf.Const"() {value = dense<[3, -2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c5 = "tf.Const"() {value = dense<[0, 0, 2]> : tensor<3xi32>} : () -> tensor<3xi32>
  %c6 = "tf.Const"() {value = dense<[0, 0, 3]> : tensor<3xi32>} : () -> tensor<3xi32>
  %c7 = "tf.Const"() {value = dense<[1, 1, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %c8 = "tf.Const"() {value = dense<[1, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  // CHECK: "tf.Slice"{{.*}} -> tensor<7x3xf32>
  %0 = "tf.Slice"(%a0, %c0, %c1) : (tensor<9x?xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.Slice"{{.*}} -> tensor<?x3xf32>
  %1 = "tf.Slice"(%a0, %a1, %c1) : (tensor<9x?xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.Slice"{{.*}} -> tensor<?x?xf32>
  %2 = "tf.Slice"(%a2, %a1, %a1) : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.StridedSlice"{{.*}} -> tensor<3x2x7xf32>
  %3 = "tf.StridedSlice"(%a3, %c2, %c3, %c4) {begin_mask = 0, end_mask = 0, ellipsis_mask = 0, new_axis_mask = 0, shrink_axis_mask = 0} : (tensor<9x5x7xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.StridedSlice"{{.*}} -> tensor<9x5x1xf32>
  %4 = "tf.StridedSlice"(%a3, %c5, %c6, %c7) {begin_mask = 0, end_mask = 0, ellipsis_mask = 1, new_axis_mask = 2, shrink_axis_mask = 4} : (tensor<9x5x7xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<*xf32>
  // CHECK: "tf.StridedSlice"{{.*}} -> tensor<?x3x7xf32>
  %5 = "tf.StridedSlice"(%a3, %a1, %a1, %c4) {begin_mask = 2, end_mask = 2, ellipsis_mask = 0, new_axis_mask = 0, shrink_axis_mask = 0} : (tensor<9x5x7xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.StridedSlice"{{.*}} -> tensor<0x4x7xf32>
  %6 = "tf.StridedSlice"(%a3, %c3, %c2, %c8) {begin_mask = 0, end_mask = 0, ellipsis_mask = 0, new_axis_mask = 0, shrink_axis_mask = 0} : (tensor<9x5x7xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @gathers(
func.func @gathers(%a0: tensor<9x5x7xf32>, %a1: tensor<2x3xi32>, %a2: tensor<2x5x7xf32>, %a3: tensor<i32>, %a4: tensor<4x2xi32>, %a5: tensor<!tf_type.resource<tensor<9x5xf32>>>, %a6: tensor<4xf32>) {
  %c0 = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %c1 = "tf.Const"() {value = dense<[9, 5]> : tensor<2xi32>} : () -> tensor<2xi32>
  // CHECK: "tf.Gather"{{.*}} -> tensor<2x3x5x7xf32>
  %0 = "tf.Gather"(%a0, %a1) : (tensor<9x5x7xf32>, tensor<2x3xi32>) -> tensor<*xf32>
  // CHECK: "tf.GatherV2"{{.*}} -> tensor<2x5x3xf32>
  %1 = "tf.GatherV2"(%a2, %a1, %c0) {batch_dims = 1} : (tensor<2x5x7xf32>, tensor<2x3xi32>, tensor<i32>) -> tensor<*xf32>
  // CHECK: "tf.GatherV2"{{.*}} -> tensor<?x?x?x?xf32>
  %2 = "tf.GatherV2"(%a2, %a1, %a3) {batch_dims = 0} : (tensor<2x5x7xf32>, tensor<2x3xi32>, tensor<i32>) -> tensor<*xf32>
  // CHECK: "tf.GatherNd"{{.*}} -> tensor<4x7xf32>
  %3 = "tf.GatherNd"(%a0, %a4) : (tensor<9x5x7xf32>, tensor<4x2xi32>) -> tensor<*xf32>
  // CHECK: "tf.ResourceGather"{{.*}} -> tensor<2x3x5xf32>
  %4 = "tf.ResourceGather"(%a5, %a1) {batch_dims = 0} : (tensor<!tf_type.resource<tensor<9x5xf32>>>, tensor<2x3xi32>) -> tensor<*xf32>
  // CHECK: "tf.ResourceGatherNd"{{.*}} -> tensor<4xf32>
  %5 = "tf.ResourceGatherNd"(%a5, %a4) : (tensor<!tf_type.resource<tensor<9x5xf32>>>, tensor<4x2xi32>) -> tensor<*xf32>
  // CHECK: "tf.ScatterNd"{{.*}} -> tensor<9x5xf32>
  %6 = "tf.ScatterNd"(%a4, %a6, %c1) : (tensor<4x2xi32>, tensor<4xf32>, tensor<2xi32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @diagonals(
func.func @diagonals(%a0: tensor<2x?x?x3xf32>, %a1: tensor<9x5x7xf32>, %a2: tensor<f32>, %a3: tensor<9x5xf32>, %a4: tensor<9x2x5xf32>, %a5: tensor<?x5x5xf32>) {
  %c0 = "tf.Const"() {value = dense<[-2, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c1 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %c2 = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %c3 = "tf.Const"() {value = dense<8> : tensor<i32>} : () -> tensor<i32>
  %c4 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  // CHECK: "tf.DiagPart"{{.*}} -> tensor<2x3xf32>
  %0 = "tf.DiagPart"(%a0) : (tensor<2x?x?x3xf32>) -> tensor<*xf32>
  // CHECK: "tf.MatrixDiagPart"{{.*}} -> tensor<9x5xf32>
  %1 = "tf.MatrixDiagPart"(%a1) : (tensor<9x5x7xf32>) -> tensor<*xf32>
  // CHECK: "tf.MatrixDiagPartV3"{{.*}} -> tensor<9x2x4xf32>
  %2 = "tf.MatrixDiagPartV3"(%a1, %c0, %a2) : (tensor<9x5x7xf32>, tensor<2xi32>, tensor<f32>) -> tensor<*xf32>
  // CHECK: "tf.MatrixDiagV3"{{.*}} -> tensor<9x6x6xf32>
  %3 = "tf.MatrixDiagV3"(%a3, %c1, %c2, %c2, %a2) : (tensor<9x5xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>) -> tensor<*xf32>
  // CHECK: "tf.MatrixDiagV3"{{.*}} -> tensor<9x6x8xf32>
  %4 = "tf.MatrixDiagV3"(%a4, %c0, %c2, %c3, %a2) : (tensor<9x2x5xf32>, tensor<2xi32>, tensor<i32>, tensor<i32>, tensor<f32>) -> tensor<*xf32>
  // CHECK: "tf.MatrixSetDiagV3"{{.*}} -> tensor<9x5x5xf32>
  %5 = "tf.MatrixSetDiagV3"(%a5, %a3, %c4) : (tensor<?x5x5xf32>, tensor<9x5xf32>, tensor<i32>) -> tensor<*xf32>
  return
}

}
