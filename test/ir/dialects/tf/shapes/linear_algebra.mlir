// Products, decompositions and solvers.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {

// CHECK-LABEL: @products(
func.func @products(%a0: tensor<3x2xf32>, %a1: tensor<5x3xf32>, %a2: tensor<*xf32>, %a3: tensor<?x2x3xf32>, %a4: tensor<7x3x5xf32>, %a5: tensor<4x1x2x3xf32>, %a6: tensor<?x2xi64>, %a7: tensor<?xf32>) {
  %c0 = "tf.Const"() {value = dense<[9, 5]> : tensor<2xi64>} : () -> tensor<2xi64>
  // CHECK: "tf.MatMul"{{.*}} -> tensor<2x5xf32>
  %0 = "tf.MatMul"(%a0, %a1) {transpose_a = true, transpose_b = true} : (tensor<3x2xf32>, tensor<5x3xf32>) -> tensor<*xf32>
  // CHECK: "tf.MatMul"{{.*}} -> tensor<?x3xf32>
  %1 = "tf.MatMul"(%a2, %a1) {transpose_a = false, transpose_b = false} : (tensor<*xf32>, tensor<5x3xf32>) -> tensor<*xf32>
  // CHECK: "tf.BatchMatMul"{{.*}} -> tensor<7x2x5xf32>
  %2 = "tf.BatchMatMul"(%a3, %a4) {adj_x = false, adj_y = false} : (tensor<?x2x3xf32>, tensor<7x3x5xf32>) -> tensor<*xf32>
  // CHECK: "tf.BatchMatMulV2"{{.*}} -> tensor<4x7x2x5xf32>
  %3 = "tf.BatchMatMulV2"(%a5, %a4) {adj_x = false, adj_y = false} : (tensor<4x1x2x3xf32>, tensor<7x3x5xf32>) -> tensor<*xf32>
  // CHECK: "tf.SparseTensorDenseMatMul"{{.*}} -> tensor<9x3xf32>
  %4 = "tf.SparseTensorDenseMatMul"(%a6, %a7, %c0, %a1) {adjoint_a = false, adjoint_b = false} : (tensor<?x2xi64>, tensor<?xf32>, tensor<2xi64>, tensor<5x3xf32>) -> tensor<*xf32>
  // CHECK: "tf.Einsum"{{.*}} -> tensor<5x4x7x2xf32>
  %5 = "tf.Einsum"(%a5, %a4) {equation = "...ij,...jk->k...i"} : (tensor<4x1x2x3xf32>, tensor<7x3x5xf32>) -> tensor<*xf32>
  // CHECK: "tf.Einsum"{{.*}} -> tensor<3x?xf32>
  %6 = "tf.Einsum"(%a2, %a1) {equation = "ab,bc->ca"} : (tensor<*xf32>, tensor<5x3xf32>) -> tensor<*xf32>
  // CHECK: "tf.Einsum"{{.*}}"ab,->ba"{{.*}} -> tensor<*xf32>
  %7 = "tf.Einsum"(%a1) {equation = "ab,->ba"} : (tensor<5x3xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @a_default_left_out_stops_inference(
func.func @a_default_left_out_stops_inference(%a0: tensor<3x2xf32>, %a1: tensor<2x3xf32>) {
  // CHECK: "tf.MatMul"{{.*}} -> tensor<*xf32>
  %0 = "tf.MatMul"(%a0, %a1) : (tensor<3x2xf32>, tensor<2x3xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @decompositions(
func.func @decompositions(%a0: tensor<7x?x5xf32>, %a1: tensor<7x3x5xf32>, %a2: tensor<4x1x3x?xf32>) {
  // CHECK: "tf.Cholesky"{{.*}} -> tensor<7x5x5xf32>
  %0 = "tf.Cholesky"(%a0) : (tensor<7x?x5xf32>) -> tensor<*xf32>
  // CHECK: "tf.MatrixDeterminant"{{.*}} -> tensor<7xf32>
  %1 = "tf.MatrixDeterminant"(%a0) : (tensor<7x?x5xf32>) -> tensor<*xf32>
  // CHECK: "tf.SelfAdjointEigV2"{{.*}} -> (tensor<7x5xf32>, tensor<7x5x5xf32>)
  %2:2 = "tf.SelfAdjointEigV2"(%a0) {compute_v = true} : (tensor<7x?x5xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  // CHECK: "tf.Qr"{{.*}} -> (tensor<7x3x3xf32>, tensor<7x3x5xf32>)
  %3:2 = "tf.Qr"(%a1) {full_matrices = false} : (tensor<7x3x5xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  // CHECK: "tf.Svd"{{.*}} -> (tensor<7x3xf32>, tensor<7x3x3xf32>, tensor<7x5x5xf32>)
  %4:3 = "tf.Svd"(%a1) {compute_uv = true, full_matrices = true} : (tensor<7x3x5xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  // CHECK: "tf.Svd"{{.*}} -> (tensor<7x3xf32>, tensor<0xf32>, tensor<0xf32>)
  %5:3 = "tf.Svd"(%a1) {compute_uv = false} : (tensor<7x3x5xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  // CHECK: "tf.MatrixTriangularSolve"{{.*}} -> tensor<4x7x3x5xf32>
  %6 = "tf.MatrixTriangularSolve"(%a2, %a1) : (tensor<4x1x3x?xf32>, tensor<7x3x5xf32>) -> tensor<*xf32>
  return
}

}
