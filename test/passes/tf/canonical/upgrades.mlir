// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: @batch_matmul(
// CHECK-NEXT: %0 = "tf.BatchMatMulV2"(%arg0, %arg0) <{adj_x = true, adj_y = false, grad_x = false, grad_y = true}> {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2x3x3xf32>
// CHECK-NEXT: %1 = "tf.BatchMatMul"(%arg0, %arg1) : {{.*}} -> tensor<2x3x3xf32>
// CHECK-NEXT: %2 = "tf.BatchMatMul"(%arg1, %arg0) : {{.*}} -> tensor<?x3x3xf32>
// CHECK-NEXT: return %0, %1, %2 : tensor<2x3x3xf32>, tensor<2x3x3xf32>, tensor<?x3x3xf32>
func.func @batch_matmul(%x: tensor<2x3x3xf32>, %d: tensor<?x3x3xf32>) -> (tensor<2x3x3xf32>, tensor<2x3x3xf32>, tensor<?x3x3xf32>) {
  %r = "tf.BatchMatMul"(%x, %x) {adj_x = true, grad_y = true, device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2x3x3xf32>, tensor<2x3x3xf32>) -> tensor<2x3x3xf32>
  %s = "tf.BatchMatMul"(%x, %d) : (tensor<2x3x3xf32>, tensor<?x3x3xf32>) -> tensor<2x3x3xf32>
  %t = "tf.BatchMatMul"(%d, %x) : (tensor<?x3x3xf32>, tensor<2x3x3xf32>) -> tensor<?x3x3xf32>
  return %r, %s, %t : tensor<2x3x3xf32>, tensor<2x3x3xf32>, tensor<?x3x3xf32>
}

// -----

// CHECK-LABEL: @matmul(
// CHECK-NEXT: %0 = "tf.MatMul"(%arg0, %arg0) <{grad_a = true, grad_b = false, transpose_a = false, transpose_b = true}> {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<3x3xf32>
// CHECK-NEXT: %1 = "tf.BatchMatMulV2"(%arg1, %arg0) : {{.*}} -> tensor<2x3x3xf32>
// CHECK-NEXT: %2 = "tf.BatchMatMulV2"(%arg0, %arg1) : {{.*}} -> tensor<2x3x3xf32>
// CHECK-NEXT: return %0, %1, %2 : tensor<3x3xf32>, tensor<2x3x3xf32>, tensor<2x3x3xf32>
func.func @matmul(%x: tensor<3x3xf32>, %b: tensor<2x3x3xf32>) -> (tensor<3x3xf32>, tensor<2x3x3xf32>, tensor<2x3x3xf32>) {
  %r = "tf.BatchMatMulV2"(%x, %x) {adj_y = true, grad_x = true, device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  %s = "tf.BatchMatMulV2"(%b, %x) : (tensor<2x3x3xf32>, tensor<3x3xf32>) -> tensor<2x3x3xf32>
  %t = "tf.BatchMatMulV2"(%x, %b) : (tensor<3x3xf32>, tensor<2x3x3xf32>) -> tensor<2x3x3xf32>
  return %r, %s, %t : tensor<3x3xf32>, tensor<2x3x3xf32>, tensor<2x3x3xf32>
}

// -----

// CHECK-LABEL: @matmul_dynamic(
// CHECK-NEXT: %0 = "tf.BatchMatMul"(%arg0, %arg0) <{adj_y = true}> : {{.*}} -> tensor<?x?xf32>
// CHECK-NEXT: return %0 : tensor<?x?xf32>
func.func @matmul_dynamic(%x: tensor<?x3xf32>) -> tensor<?x?xf32> {
  %r = "tf.BatchMatMul"(%x, %x) {adj_y = true} : (tensor<?x3xf32>, tensor<?x3xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// -----

// TensorFlow forgets to conjugate.
// CHECK-LABEL: @matmul_adjoint(
// CHECK-NEXT: %0 = "tf.BatchMatMulV2"(%arg0, %arg0) <{adj_x = true}> : {{.*}} -> tensor<3x3xcomplex<f32>>
// CHECK-NEXT: %1 = "tf.MatMul"(%arg0, %arg0) <{grad_a = false, grad_b = false, transpose_a = false, transpose_b = false}> : {{.*}} -> tensor<3x3xcomplex<f32>>
// CHECK-NEXT: return %0, %1 : tensor<3x3xcomplex<f32>>, tensor<3x3xcomplex<f32>>
func.func @matmul_adjoint(%x: tensor<3x3xcomplex<f32>>) -> (tensor<3x3xcomplex<f32>>, tensor<3x3xcomplex<f32>>) {
  %r = "tf.BatchMatMulV2"(%x, %x) {adj_x = true} : (tensor<3x3xcomplex<f32>>, tensor<3x3xcomplex<f32>>) -> tensor<3x3xcomplex<f32>>
  %s = "tf.BatchMatMulV2"(%x, %x) : (tensor<3x3xcomplex<f32>>, tensor<3x3xcomplex<f32>>) -> tensor<3x3xcomplex<f32>>
  return %r, %s : tensor<3x3xcomplex<f32>>, tensor<3x3xcomplex<f32>>
}

// -----

// CHECK-LABEL: @batch_to_space(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<2> : tensor<2xi64>}>
// CHECK-NEXT: %0 = "tf.BatchToSpaceND"(%arg0, %cst, %arg2) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<?x?x?x?xf32>
// CHECK-NEXT: %1 = "tf.BatchToSpace"(%arg1, %arg2) <{block_size = 2 : i64}> : {{.*}} -> tensor<*xf32>
// CHECK-NEXT: %2 = "tf.BatchToSpace"(%arg0, %arg3) <{block_size = 2 : i64}> : {{.*}} -> tensor<?x?x?x?xf32>
// CHECK-NEXT: return %0, %1, %2 : tensor<?x?x?x?xf32>, tensor<*xf32>, tensor<?x?x?x?xf32>
func.func @batch_to_space(%x: tensor<?x?x?x?xf32>, %u: tensor<*xf32>, %c: tensor<2x2xi32>, %d: tensor<*xi32>) -> (tensor<?x?x?x?xf32>, tensor<*xf32>, tensor<?x?x?x?xf32>) {
  %r = "tf.BatchToSpace"(%x, %c) {block_size = 2, device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<?x?x?x?xf32>, tensor<2x2xi32>) -> tensor<?x?x?x?xf32>
  %s = "tf.BatchToSpace"(%u, %c) {block_size = 2} : (tensor<*xf32>, tensor<2x2xi32>) -> tensor<*xf32>
  %t = "tf.BatchToSpace"(%x, %d) {block_size = 2} : (tensor<?x?x?x?xf32>, tensor<*xi32>) -> tensor<?x?x?x?xf32>
  return %r, %s, %t : tensor<?x?x?x?xf32>, tensor<*xf32>, tensor<?x?x?x?xf32>
}

// -----

// CHECK-LABEL: @bias_add(
// CHECK-NEXT: %0 = "tf.BiasAdd"(%arg0, %arg1) <{data_format = "NHWC"}> {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>
func.func @bias_add(%x: tensor<2x3xf32>, %b: tensor<3xf32>) -> tensor<2x3xf32> {
  %r = "tf.BiasAddV1"(%x, %b) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// -----

// CHECK-LABEL: @concat(
// CHECK-NEXT: %0 = "tf.ConcatV2"(%arg0, %arg0, %arg1) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<4xf32>
// CHECK-NEXT: return %0 : tensor<4xf32>
func.func @concat(%x: tensor<2xf32>, %a: tensor<i32>) -> tensor<4xf32> {
  %r = "tf.Concat"(%a, %x, %x) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<i32>, tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

// CHECK-LABEL: @batch_norm(
// CHECK-NEXT: %y, %batch_mean, %batch_variance, %reserve_space_1, %reserve_space_2, %reserve_space_3 = "tf.FusedBatchNormV3"(%arg0, %arg1, %arg1, %arg1, %arg1) <{epsilon = 5.000000e-01 : f32}> {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> (tensor<1x2x2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<*xf32>)
// CHECK-NEXT: return %y, %reserve_space_2 : tensor<1x2x2x3xf32>, tensor<3xf32>
func.func @batch_norm(%x: tensor<1x2x2x3xf32>, %c: tensor<3xf32>) -> (tensor<1x2x2x3xf32>, tensor<3xf32>) {
  %y, %m, %v, %p, %q = "tf.FusedBatchNorm"(%x, %c, %c, %c, %c) {epsilon = 0.5 : f32, device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<1x2x2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<1x2x2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>)
  return %y, %q : tensor<1x2x2x3xf32>, tensor<3xf32>
}

// -----

// CHECK-LABEL: @gather(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.GatherV2"(%arg0, %arg1, %cst) <{batch_dims = 0 : i64}> {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %0 : tensor<2xf32>
func.func @gather(%x: tensor<5xf32>, %i: tensor<2xi64>) -> tensor<2xf32> {
  %r = "tf.Gather"(%x, %i) {validate_indices = false, device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<5xf32>, tensor<2xi64>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @matrix_diag(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}>
// CHECK-NEXT: %cst_1 = "tf.Const"() <{value = dense<0> : tensor<i64>}>
// CHECK-NEXT: %0 = "tf.MatrixDiagV3"(%arg0, %cst, %cst_0, %cst_0, %cst_1) <{align = "RIGHT_LEFT"}> {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2x2xi64>
// CHECK-NEXT: return %0 : tensor<2x2xi64>
func.func @matrix_diag(%x: tensor<2xi64>) -> tensor<2x2xi64> {
  %r = "tf.MatrixDiag"(%x) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2xi64>) -> tensor<2x2xi64>
  return %r : tensor<2x2xi64>
}

// -----

// CHECK-LABEL: @matrix_diag_complex(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}>
// CHECK-NEXT: %cst_1 = "tf.Const"() <{value = dense<(0.000000e+00,0.000000e+00)> : tensor<complex<f32>>}>
// CHECK-NEXT: %0 = "tf.MatrixDiagV3"(%arg0, %cst, %cst_0, %cst_0, %cst_1) <{align = "RIGHT_LEFT"}> : {{.*}} -> tensor<2x2xcomplex<f32>>
// CHECK-NEXT: return %0 : tensor<2x2xcomplex<f32>>
func.func @matrix_diag_complex(%x: tensor<2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>> {
  %r = "tf.MatrixDiag"(%x) : (tensor<2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>>
  return %r : tensor<2x2xcomplex<f32>>
}

// -----

// CHECK-LABEL: @matrix_set_diag(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.MatrixSetDiagV3"(%arg0, %arg1, %cst) <{align = "RIGHT_LEFT"}> {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2x2xf32>
// CHECK-NEXT: %1 = "tf.MatrixSetDiagV3"(%arg0, %arg1, %arg2) <{align = "LEFT_LEFT"}> : {{.*}} -> tensor<2x2xf32>
// CHECK-NEXT: return %0, %1 : tensor<2x2xf32>, tensor<2x2xf32>
func.func @matrix_set_diag(%x: tensor<2x2xf32>, %d: tensor<2xf32>, %k: tensor<i32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %r = "tf.MatrixSetDiag"(%x, %d) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %s = "tf.MatrixSetDiagV2"(%x, %d, %k) : (tensor<2x2xf32>, tensor<2xf32>, tensor<i32>) -> tensor<2x2xf32>
  return %r, %s : tensor<2x2xf32>, tensor<2x2xf32>
}

// -----

// CHECK-LABEL: @non_max_suppression(
// CHECK-NEXT: %selected_indices, %valid_outputs = "tf.NonMaxSuppressionV4"(%arg0, %arg1, %arg2, %arg3, %arg3) <{pad_to_max_output_size = false}> {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> (tensor<?xi32>, tensor<i32>)
// CHECK-NEXT: return %selected_indices : tensor<?xi32>
func.func @non_max_suppression(%b: tensor<3x4xf32>, %s: tensor<3xf32>, %n: tensor<i32>, %t: tensor<f32>) -> tensor<?xi32> {
  %r = "tf.NonMaxSuppressionV3"(%b, %s, %n, %t, %t) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<3x4xf32>, tensor<3xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// -----

// CHECK-LABEL: @quantize(
// CHECK-NEXT: %0 = "tf.QuantizeAndDequantizeV4"(%arg0, %arg1, %arg1) <{axis = -1 : i64, narrow_range = false, num_bits = 4 : i64, range_given = false, round_mode = "HALF_TO_EVEN", signed_input = true}> {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %0 : tensor<2xf32>
func.func @quantize(%x: tensor<2xf32>, %b: tensor<f32>) -> tensor<2xf32> {
  %r = "tf.QuantizeAndDequantizeV2"(%x, %b, %b) {num_bits = 4, device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2xf32>, tensor<f32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @variable(
// CHECK-NEXT: %0 = "tf.VariableV2"() <{container = "", shape = #tf_type.shape<2>, shared_name = "v"}> {_tag = 1 : i64, device = "/device:CPU:0"}
// CHECK-NEXT: return %0 : tensor<2x!tf_type.f32ref>
func.func @variable() -> tensor<2x!tf_type.f32ref> {
  %r = "tf.Variable"() {shape = #tf_type.shape<2>, shared_name = "v", device = "/device:CPU:0", _tag = 1, other = 2} : () -> tensor<2x!tf_type.f32ref>
  return %r : tensor<2x!tf_type.f32ref>
}

// -----

// CHECK-LABEL: @xla_conv(
// CHECK-NEXT: %0 = "tf.XlaConvV2"(%arg0, %arg0, %arg1, %arg1, %arg1, %arg1, %arg1) <{batch_group_count = 1 : i64, dimension_numbers = "", precision_config = ""}> {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<*xf32>
// CHECK-NEXT: return %0 : tensor<*xf32>
func.func @xla_conv(%x: tensor<*xf32>, %v: tensor<*xi32>) -> tensor<*xf32> {
  %r = "tf.XlaConv"(%x, %x, %v, %v, %v, %v, %v) {dimension_numbers = "", precision_config = "", device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// CHECK-LABEL: @xla_reduce(
// CHECK-NEXT: %0 = "tf.XlaVariadicReduceV2"(%arg0, %arg1) <{dimensions_to_reduce = [0], operandSegmentSizes = array<i32: 1, 1>, reducer = @add}> : {{.*}} -> tensor<f32>
// CHECK-NEXT: return %0 : tensor<f32>
func.func @xla_reduce(%x: tensor<2xf32>, %zero: tensor<f32>) -> tensor<f32> {
  %r = "tf.XlaReduce"(%x, %zero) {dimensions_to_reduce = [0], reducer = @add} : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}
func.func private @add(%a: tensor<f32>, %b: tensor<f32>) -> tensor<f32> {
  %r = "tf.AddV2"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}

// -----

// CHECK-LABEL: @matrix_diag_of_handles(
// CHECK-NEXT: %0 = "tf.MatrixDiag"(%arg0) : {{.*}} -> tensor<2x2x!tf_type.resource>
// CHECK-NEXT: return %0 : tensor<2x2x!tf_type.resource>
func.func @matrix_diag_of_handles(%x: tensor<2x!tf_type.resource>) -> tensor<2x2x!tf_type.resource> {
  %r = "tf.MatrixDiag"(%x) : (tensor<2x!tf_type.resource>) -> tensor<2x2x!tf_type.resource>
  return %r : tensor<2x2x!tf_type.resource>
}
