// Reductions over axes and over segments.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {

// CHECK-LABEL: @axes(
func.func @axes(%a0: tensor<2x3x4xf32>, %a1: tensor<1xi32>, %a2: tensor<i32>, %a3: tensor<7xf32>, %a4: tensor<2x3xi1>) {
  %c0 = "tf.Const"() {value = dense<[0, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c1 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %c2 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  // CHECK: "tf.Sum"{{.*}} -> tensor<3xf32>
  %0 = "tf.Sum"(%a0, %c0) {keep_dims = false} : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.Max"{{.*}} -> tensor<2x1x4xf32>
  %1 = "tf.Max"(%a0, %c1) {keep_dims = true} : (tensor<2x3x4xf32>, tensor<i32>) -> tensor<*xf32>
  // CHECK: "tf.Mean"{{.*}} -> tensor<?x?x?xf32>
  %2 = "tf.Mean"(%a0, %a1) {keep_dims = true} : (tensor<2x3x4xf32>, tensor<1xi32>) -> tensor<*xf32>
  // CHECK: "tf.Mean"{{.*}} -> tensor<*xf32>
  %3 = "tf.Mean"(%a0, %a1) {keep_dims = false} : (tensor<2x3x4xf32>, tensor<1xi32>) -> tensor<*xf32>
  // CHECK: "tf.ArgMax"{{.*}} -> tensor<2x4xi64>
  %4 = "tf.ArgMax"(%a0, %c1) : (tensor<2x3x4xf32>, tensor<i32>) -> tensor<*xi64>
  // CHECK: "tf.ArgMax"{{.*}} -> tensor<?x?xi64>
  %5 = "tf.ArgMax"(%a0, %a2) : (tensor<2x3x4xf32>, tensor<i32>) -> tensor<*xi64>
  // CHECK: "tf.ArgMin"{{.*}} -> tensor<i64>
  %6 = "tf.ArgMin"(%a3, %a2) : (tensor<7xf32>, tensor<i32>) -> tensor<*xi64>
  // CHECK: "tf.TopKV2"{{.*}} -> (tensor<2x3x1xf32>, tensor<2x3x1xi32>)
  %7:2 = "tf.TopKV2"(%a0, %c1) : (tensor<2x3x4xf32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xi32>)
  // CHECK: "tf.ApproxTopK"{{.*}} -> (tensor<2x2x4xf32>, tensor<2x2x4xi32>)
  %8:2 = "tf.ApproxTopK"(%a0) {k = 2, reduction_dimension = 1, aggregate_to_topk = true, recall_target = 0.9 : f32, reduction_input_size_override = -1} : (tensor<2x3x4xf32>) -> (tensor<*xf32>, tensor<*xi32>)
  // CHECK: "tf.UniqueV2"{{.*}} -> (tensor<?x?x?xf32>, tensor<3xi32>)
  %9:2 = "tf.UniqueV2"(%a0, %c2) : (tensor<2x3x4xf32>, tensor<1xi32>) -> (tensor<*xf32>, tensor<*xi32>)
  // CHECK: "tf.UniqueV2"{{.*}} -> (tensor<?x?x?xf32>, tensor<?xi32>)
  %10:2 = "tf.UniqueV2"(%a0, %a1) : (tensor<2x3x4xf32>, tensor<1xi32>) -> (tensor<*xf32>, tensor<*xi32>)
  // CHECK: "tf.Where"{{.*}} -> tensor<?x2xi64>
  %11 = "tf.Where"(%a4) : (tensor<2x3xi1>) -> tensor<*xi64>
  return
}

// CHECK-LABEL: @segments_and_counts(
func.func @segments_and_counts(%a0: tensor<6x5xf32>, %a1: tensor<6xi32>, %a2: tensor<6x5x2xf32>, %a3: tensor<6x5xi32>, %a4: tensor<0xf32>, %a5: tensor<i32>, %a6: tensor<6x2xi64>) {
  %c0 = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %c1 = "tf.Const"() {value = dense<[4, 9]> : tensor<2xi64>} : () -> tensor<2xi64>
  // CHECK: "tf.SegmentSum"{{.*}} -> tensor<?x5xf32>
  %0 = "tf.SegmentSum"(%a0, %a1) : (tensor<6x5xf32>, tensor<6xi32>) -> tensor<*xf32>
  // CHECK: "tf.UnsortedSegmentSum"{{.*}} -> tensor<3x2xf32>
  %1 = "tf.UnsortedSegmentSum"(%a2, %a3, %c0) : (tensor<6x5x2xf32>, tensor<6x5xi32>, tensor<i32>) -> tensor<*xf32>
  // CHECK: "tf.SparseSegmentSumGrad"{{.*}} -> tensor<3x5xf32>
  %2 = "tf.SparseSegmentSumGrad"(%a0, %a1, %a1, %c0) : (tensor<6x5xf32>, tensor<6xi32>, tensor<6xi32>, tensor<i32>) -> tensor<*xf32>
  // CHECK: "tf.DenseBincount"{{.*}} -> tensor<6x3xf32>
  %3 = "tf.DenseBincount"(%a3, %c0, %a4) {Tidx = i32} : (tensor<6x5xi32>, tensor<i32>, tensor<0xf32>) -> tensor<*xf32>
  // CHECK: "tf.DenseBincount"{{.*}} -> tensor<?xf32>
  %4 = "tf.DenseBincount"(%a1, %a5, %a4) : (tensor<6xi32>, tensor<i32>, tensor<0xf32>) -> tensor<*xf32>
  // CHECK: "tf.SparseBincount"{{.*}} -> tensor<4x3xf32>
  %5 = "tf.SparseBincount"(%a6, %a1, %c1, %c0, %a4) {Tidx = i32} : (tensor<6x2xi64>, tensor<6xi32>, tensor<2xi64>, tensor<i32>, tensor<0xf32>) -> tensor<*xf32>
  return
}

}
