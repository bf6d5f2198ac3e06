// RUN: tfopt-c %s --tf-unroll-batch-matmul | FileCheck %s
// RUN: tfopt-c %s --tf-unroll-batch-matmul --check-equivalence -o /dev/null 2>&1 | FileCheck %s --check-prefix=SAME --implicit-check-not=unchecked
// SAME: @broadcast: {{identical|within tolerance}}

// CHECK-LABEL: @broadcast(
// CHECK: :2 = "tf.Split"
// CHECK: :3 = "tf.Split"
// CHECK: transpose_a = true, transpose_b = true
// CHECK: -> tensor<6x2x4xf32>
func.func @broadcast(%arg0: tensor<2x1x3x2xf32>, %arg1: tensor<3x4x3xf32>) -> tensor<2x3x2x4xf32> {
  %0 = "tf.BatchMatMulV2"(%arg0, %arg1) {adj_x = true, adj_y = true}
      : (tensor<2x1x3x2xf32>, tensor<3x4x3xf32>) -> tensor<2x3x2x4xf32>
  return %0 : tensor<2x3x2x4xf32>
}

// CHECK-LABEL: @matrices(
// CHECK: "tf.MatMul"(%arg0, %arg1)
func.func @matrices(%arg0: tensor<?x3xi32>, %arg1: tensor<3x2xi32>) -> tensor<?x2xi32> {
  %0 = "tf.BatchMatMulV2"(%arg0, %arg1) : (tensor<?x3xi32>, tensor<3x2xi32>) -> tensor<?x2xi32>
  return %0 : tensor<?x2xi32>
}

// CHECK-LABEL: @unknown_batch(
// CHECK: "tf.BatchMatMulV2"
func.func @unknown_batch(%arg0: tensor<?x2x3xi32>, %arg1: tensor<1x3x2xi32>) -> tensor<?x2x2xi32> {
  %0 = "tf.BatchMatMulV2"(%arg0, %arg1)
      : (tensor<?x2x3xi32>, tensor<1x3x2xi32>) -> tensor<?x2x2xi32>
  return %0 : tensor<?x2x2xi32>
}

// CHECK-LABEL: @complex_adjoint(
// CHECK: "tf.BatchMatMulV2"
func.func @complex_adjoint(%arg0: tensor<2x2x3xcomplex<f32>>, %arg1: tensor<2x2x3xcomplex<f32>>) -> tensor<2x2x2xcomplex<f32>> {
  %0 = "tf.BatchMatMulV2"(%arg0, %arg1) {adj_y = true}
      : (tensor<2x2x3xcomplex<f32>>, tensor<2x2x3xcomplex<f32>>) -> tensor<2x2x2xcomplex<f32>>
  return %0 : tensor<2x2x2xcomplex<f32>>
}
