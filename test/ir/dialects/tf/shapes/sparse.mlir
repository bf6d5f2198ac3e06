// Sparse and ragged tensors.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {

// CHECK-LABEL: @sparse(
func.func @sparse(%a0: tensor<4x2xi64>, %a1: tensor<3x2xi64>, %a2: tensor<4xf32>, %a3: tensor<?xf32>, %a4: tensor<2xi64>, %a5: tensor<i64>, %a6: tensor<f32>, %a7: tensor<*xi64>) {
  %c0 = "tf.Const"() {value = dense<[5, 6]> : tensor<2xi64>} : () -> tensor<2xi64>
  %c1 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  %c2 = "tf.Const"() {value = dense<[7, 3]> : tensor<2xi64>} : () -> tensor<2xi64>
  // CHECK: "tf.SparseConcat"{{.*}} -> (tensor<7x2xi64>, tensor<7xf32>, tensor<2xi64>)
  %0:3 = "tf.SparseConcat"(%a0, %a1, %a2, %a3, %a4, %a4) {N = 2, concat_dim = 0} : (tensor<4x2xi64>, tensor<3x2xi64>, tensor<4xf32>, tensor<?xf32>, tensor<2xi64>, tensor<2xi64>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>)
  // CHECK: "tf.SparseSplit"{{.*}} -> (tensor<?x2xi64>, tensor<?xf32>, tensor<2xi64>)
  %1:3 = "tf.SparseSplit"(%a5, %a0, %a2, %a4) {num_split = 1} : (tensor<i64>, tensor<4x2xi64>, tensor<4xf32>, tensor<2xi64>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>)
  // CHECK: "tf.SparseReduceSum"{{.*}} -> tensor<1x6xf32>
  %2 = "tf.SparseReduceSum"(%a0, %a2, %c0, %c1) {keep_dims = true} : (tensor<4x2xi64>, tensor<4xf32>, tensor<2xi64>, tensor<1xi32>) -> tensor<*xf32>
  // CHECK: "tf.SparseFillEmptyRows"{{.*}} -> (tensor<?x2xi64>, tensor<?xf32>, tensor<5xi1>, tensor<4xi64>)
  %3:4 = "tf.SparseFillEmptyRows"(%a0, %a2, %c0, %a6) : (tensor<4x2xi64>, tensor<4xf32>, tensor<2xi64>, tensor<f32>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi1>, tensor<*xi64>)
  // CHECK: "tf.DenseToDenseSetOperation"{{.*}} -> (tensor<?x2xi64>, tensor<?xi64>, tensor<2xi64>)
  %4:3 = "tf.DenseToDenseSetOperation"(%a0, %a7) {set_operation = "union"} : (tensor<4x2xi64>, tensor<*xi64>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>)
  // CHECK: "tf.EditDistance"{{.*}} -> tensor<7xf32>
  %5 = "tf.EditDistance"(%a0, %a2, %c0, %a0, %a2, %c2) {normalize = true} : (tensor<4x2xi64>, tensor<4xf32>, tensor<2xi64>, tensor<4x2xi64>, tensor<4xf32>, tensor<2xi64>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @ragged(
func.func @ragged(%a0: tensor<4xi64>, %a1: tensor<9x5xf32>, %a2: tensor<2xi32>, %a3: tensor<i32>, %a4: tensor<f32>, %a5: tensor<i64>, %a6: tensor<9xi64>, %a7: tensor<3x!tf_type.variant>, %a8: tensor<?xi64>, %a9: tensor<3x2xi64>, %a10: tensor<2x3x!tf_type.string>) {
  %c0 = "tf.Const"() {value = dense<-1> : tensor<i64>} : () -> tensor<i64>
  %c1 = "tf.Const"() {value = dense<[-1, 7, -1]> : tensor<3xi64>} : () -> tensor<3xi64>
  // CHECK: "tf.RaggedGather"{{.*}} -> (tensor<?xi64>, tensor<?x5xf32>)
  %0:2 = "tf.RaggedGather"(%a0, %a1, %a2) : (tensor<4xi64>, tensor<9x5xf32>, tensor<2xi32>) -> (tensor<*xi64>, tensor<*xf32>)
  // CHECK: "tf.RaggedRange"{{.*}} -> (tensor<3xi64>, tensor<?xi32>)
  %1:2 = "tf.RaggedRange"(%a3, %a2, %a3) : (tensor<i32>, tensor<2xi32>, tensor<i32>) -> (tensor<*xi64>, tensor<*xi32>)
  // CHECK: "tf.RaggedTensorToSparse"{{.*}} -> (tensor<45x3xi64>, tensor<45xf32>, tensor<3xi64>)
  %2:3 = "tf.RaggedTensorToSparse"(%a0, %a1) {RAGGED_RANK = 1} : (tensor<4xi64>, tensor<9x5xf32>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>)
  // CHECK: "tf.RaggedTensorToTensor"{{.*}} -> tensor<?x?x5xf32>
  %3 = "tf.RaggedTensorToTensor"(%c0, %a1, %a4, %a0) {row_partition_types = ["ROW_SPLITS"], num_row_partition_tensors = 1} : (tensor<i64>, tensor<9x5xf32>, tensor<f32>, tensor<4xi64>) -> tensor<*xf32>
  // CHECK: "tf.RaggedTensorToTensor"{{.*}} -> tensor<?x7x5xf32>
  %4 = "tf.RaggedTensorToTensor"(%c1, %a1, %a4, %a5, %a6) {row_partition_types = ["FIRST_DIM_SIZE", "VALUE_ROWIDS"], num_row_partition_tensors = 2} : (tensor<3xi64>, tensor<9x5xf32>, tensor<f32>, tensor<i64>, tensor<9xi64>) -> tensor<*xf32>
  // CHECK: "tf.RaggedTensorToVariant"{{.*}} -> tensor<3x!tf_type.variant>
  %5 = "tf.RaggedTensorToVariant"(%a0, %a1) {RAGGED_RANK = 1, batched_input = true, Tvalues = f32} : (tensor<4xi64>, tensor<9x5xf32>) -> tensor<*x!tf_type.variant>
  // CHECK: "tf.RaggedTensorFromVariant"{{.*}} -> (tensor<?xi64>, tensor<*xf32>)
  %6:2 = "tf.RaggedTensorFromVariant"(%a7) {input_ragged_rank = 0, output_ragged_rank = 1} : (tensor<3x!tf_type.variant>) -> (tensor<*xi64>, tensor<*xf32>)
  // CHECK: "tf.RaggedCross"{{.*}} -> (tensor<?xi64>, tensor<4xi64>)
  %7:2 = "tf.RaggedCross"(%a6, %a8, %a9) {Nsparse = 0, ragged_values_types = [i64], ragged_splits_types = [i64], sparse_values_types = [], dense_types = [i64]} : (tensor<9xi64>, tensor<?xi64>, tensor<3x2xi64>) -> (tensor<*xi64>, tensor<*xi64>)
  // CHECK: "tf.UnicodeDecode"{{.*}} -> (tensor<7xi64>, tensor<?xi32>)
  %8:2 = "tf.UnicodeDecode"(%a10) : (tensor<2x3x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi32>)
  return
}

// CHECK-LABEL: @compressed_rows(
func.func @compressed_rows(%a0: tensor<9x5xf32>, %a1: tensor<4x2xi64>, %a2: tensor<4xf32>, %a3: tensor<!tf_type.variant<tensor<2x9x5xf32>>>, %a4: tensor<i32>, %a5: tensor<2x9x4xf32>) {
  %c0 = "tf.Const"() {value = dense<[5, 6]> : tensor<2xi64>} : () -> tensor<2xi64>
  // CHECK: "tf.DenseToCSRSparseMatrix"{{.*}} -> tensor<!tf_type.variant<tensor<9x5xf32>>>
  %0 = "tf.DenseToCSRSparseMatrix"(%a0, %a1) {T = f32} : (tensor<9x5xf32>, tensor<4x2xi64>) -> tensor<*x!tf_type.variant>
  // CHECK: "tf.SparseTensorToCSRSparseMatrix"{{.*}} -> tensor<!tf_type.variant<tensor<5x6xf32>>>
  %1 = "tf.SparseTensorToCSRSparseMatrix"(%a1, %a2, %c0) {T = f32} : (tensor<4x2xi64>, tensor<4xf32>, tensor<2xi64>) -> tensor<*x!tf_type.variant>
  // CHECK: "tf.CSRSparseMatrixToSparseTensor"{{.*}} -> (tensor<?x3xi64>, tensor<?xf32>, tensor<3xi64>)
  %2:3 = "tf.CSRSparseMatrixToSparseTensor"(%a3) : (tensor<!tf_type.variant<tensor<2x9x5xf32>>>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>)
  // CHECK: "tf.SparseMatrixZeros"{{.*}} -> tensor<!tf_type.variant<tensor<5x6xf32>>>
  %3 = "tf.SparseMatrixZeros"(%c0) {type = f32} : (tensor<2xi64>) -> tensor<*x!tf_type.variant>
  // CHECK: "tf.SparseMatrixTranspose"{{.*}} -> tensor<!tf_type.variant<tensor<2x5x9xf32>>>
  %4 = "tf.SparseMatrixTranspose"(%a3) : (tensor<!tf_type.variant<tensor<2x9x5xf32>>>) -> tensor<*x!tf_type.variant>
  // CHECK: "tf.SparseMatrixSoftmax"{{.*}} -> tensor<!tf_type.variant<tensor<2x9x5xf32>>>
  %5 = "tf.SparseMatrixSoftmax"(%a3) : (tensor<!tf_type.variant<tensor<2x9x5xf32>>>) -> tensor<*x!tf_type.variant>
  // CHECK: "tf.SparseMatrixNNZ"{{.*}} -> tensor<2xi32>
  %6 = "tf.SparseMatrixNNZ"(%a3) : (tensor<!tf_type.variant<tensor<2x9x5xf32>>>) -> tensor<*xi32>
  // CHECK: "tf.CSRSparseMatrixComponents"{{.*}} -> (tensor<10xi32>, tensor<?xi32>, tensor<?xf32>)
  %7:3 = "tf.CSRSparseMatrixComponents"(%a3, %a4) : (tensor<!tf_type.variant<tensor<2x9x5xf32>>>, tensor<i32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>)
  // CHECK: "tf.SparseMatrixMatMul"{{.*}} -> tensor<2x4x5xf32>
  %8 = "tf.SparseMatrixMatMul"(%a3, %a5) {transpose_a = true, transpose_b = false, adjoint_a = false, adjoint_b = false, transpose_output = true} : (tensor<!tf_type.variant<tensor<2x9x5xf32>>>, tensor<2x9x4xf32>) -> tensor<*xf32>
  return
}

}
