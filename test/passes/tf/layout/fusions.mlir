// RUN: tfopt-c %s --tf-fused-kernel-matcher --tf-gpu-op-fusion --tf-data-optimization | FileCheck %s
// RUN: tfopt-c %s --tf-fused-kernel-matcher --tf-gpu-op-fusion --check-equivalence -o /dev/null 2>&1 | FileCheck %s --check-prefix=SAME
// SAME-DAG: @conv: identical
// SAME-DAG: @products: identical
// SAME-DAG: @norms: identical

// CHECK-LABEL: @conv(
// CHECK-NEXT: %0 = "tf._FusedConv2D"(%arg0, %arg1, %arg2) {{.*}}fused_ops = ["BiasAdd", "Relu6"]
// CHECK-NEXT: return %0
func.func @conv(%x: tensor<1x4x6x2xf32>, %filter: tensor<3x3x2x2xf32>, %bias: tensor<2xf32>) -> tensor<1x4x6x2xf32> {
  %0 = "tf.Conv2D"(%x, %filter) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x4x6x2xf32>, tensor<3x3x2x2xf32>) -> tensor<1x4x6x2xf32>
  %1 = "tf.BiasAdd"(%0, %bias) : (tensor<1x4x6x2xf32>, tensor<2xf32>) -> tensor<1x4x6x2xf32>
  %2 = "tf.Relu6"(%1) : (tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xf32>
  return %2 : tensor<1x4x6x2xf32>
}

// CHECK-LABEL: @activation_elsewhere(
// CHECK-NEXT: "tf._FusedConv2D"{{.*}}fused_ops = ["BiasAdd"]
// CHECK-NEXT: "tf.Relu"
func.func @activation_elsewhere(%x: tensor<1x4x6x2xf32>, %filter: tensor<3x3x2x2xf32>, %bias: tensor<2xf32>) -> tensor<1x4x6x2xf32> {
  %0 = "tf.Conv2D"(%x, %filter) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x4x6x2xf32>, tensor<3x3x2x2xf32>) -> tensor<1x4x6x2xf32>
  %1 = "tf.BiasAdd"(%0, %bias) : (tensor<1x4x6x2xf32>, tensor<2xf32>) -> tensor<1x4x6x2xf32>
  %2 = "tf.Relu"(%1) {device = "/device:CPU:1"} : (tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xf32>
  return %2 : tensor<1x4x6x2xf32>
}

// CHECK-LABEL: @no_kernel(
// CHECK-NOT: _Fused
func.func @no_kernel(%x: tensor<1x4x6x2xf32>, %filter: tensor<3x3x1x2xf32>, %whole: tensor<3x3x2x2xf32>, %bias: tensor<2xf32>) -> (tensor<1x4x6x2xf32>, tensor<1x4x6x2xf32>) {
  %grouped = "tf.Conv2D"(%x, %filter) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x4x6x2xf32>, tensor<3x3x1x2xf32>) -> tensor<1x4x6x2xf32>
  %0 = "tf.BiasAdd"(%grouped, %bias) : (tensor<1x4x6x2xf32>, tensor<2xf32>) -> tensor<1x4x6x2xf32>
  %on_gpu = "tf.Conv2D"(%x, %whole) {strides = [1, 1, 1, 1], padding = "SAME", device = "/device:GPU:0"} : (tensor<1x4x6x2xf32>, tensor<3x3x2x2xf32>) -> tensor<1x4x6x2xf32>
  %1 = "tf.BiasAdd"(%on_gpu, %bias) {device = "/device:GPU:0"} : (tensor<1x4x6x2xf32>, tensor<2xf32>) -> tensor<1x4x6x2xf32>
  return %0, %1 : tensor<1x4x6x2xf32>, tensor<1x4x6x2xf32>
}

// CHECK-LABEL: @products(
// CHECK-NEXT: "tf._FusedMatMul"{{.*}}fused_ops = ["BiasAdd", "Elu"], transpose_b = true
// CHECK-NEXT: "tf._FusedMatMul"{{.*}}fused_ops = ["BiasAdd"]
// CHECK-NEXT: return
func.func @products(%a: tensor<2x2xf32>, %bias: tensor<2xf32>) -> tensor<2x2xf32> {
  %0 = "tf.MatMul"(%a, %a) {transpose_b = true} : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "tf.BiasAdd"(%0, %bias) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %2 = "tf.Elu"(%1) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %3 = "tf.MatMul"(%2, %a) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %4 = "tf.BiasAdd"(%3, %bias) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %4 : tensor<2x2xf32>
}

// CHECK-LABEL: @norms(
// CHECK-NEXT: "tf._FusedBatchNormEx"(%arg0, %arg1, %arg1, %arg1, %arg1) <{activation_mode = "Relu"
// CHECK-NEXT: "tf._FusedBatchNormEx"(%arg0, %arg1, %arg1, %arg1, %arg1, %y) <{activation_mode = "Relu"
// CHECK-NEXT: return
func.func @norms(%x: tensor<1x4x6x2xf32>, %v: tensor<2xf32>) -> tensor<1x4x6x2xf32> {
  %0:6 = "tf.FusedBatchNormV3"(%x, %v, %v, %v, %v) {is_training = false} : (tensor<1x4x6x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<1x4x6x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<*xf32>)
  %1 = "tf.Relu"(%0#0) : (tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xf32>
  %2:6 = "tf.FusedBatchNormV3"(%x, %v, %v, %v, %v) {is_training = false} : (tensor<1x4x6x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<1x4x6x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<*xf32>)
  %3 = "tf.AddV2"(%2#0, %1) : (tensor<1x4x6x2xf32>, tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xf32>
  %4 = "tf.Relu"(%3) : (tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xf32>
  return %4 : tensor<1x4x6x2xf32>
}

// CHECK-LABEL: @side_input_broadcasts(
// CHECK-NOT: _Fused
func.func @side_input_broadcasts(%x: tensor<1x4x6x2xf32>, %v: tensor<2xf32>) -> tensor<1x4x6x2xf32> {
  %0:6 = "tf.FusedBatchNormV3"(%x, %v, %v, %v, %v) {is_training = false} : (tensor<1x4x6x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<1x4x6x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<*xf32>)
  %1 = "tf.AddV2"(%v, %0#0) : (tensor<2xf32>, tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xf32>
  %2 = "tf.Relu"(%1) : (tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xf32>
  return %2 : tensor<1x4x6x2xf32>
}

// CHECK-LABEL: @datasets(
// CHECK: %[[FIRST:.*]] = "tf.MapAndBatchDataset"(%arg0, %arg1, %arg2, %cst, %arg3) {{.*}}shape<?x2>
// CHECK-NEXT: %[[THREADS:.*]] = "tf.Cast"(%arg4)
// CHECK-NEXT: "tf.MapAndBatchDataset"(%[[FIRST]], %arg1, %arg2, %[[THREADS]], %arg3) {{.*}}shape<?x?x2>
func.func @datasets(%input: tensor<!tf_type.variant>, %x: tensor<f32>, %size: tensor<i64>, %drops: tensor<i1>, %threads: tensor<i32>) -> tensor<!tf_type.variant> {
  %0 = "tf.MapDataset"(%input, %x) {f = @scale, output_types = [f32], output_shapes = [#tf_type.shape<2>]} : (tensor<!tf_type.variant>, tensor<f32>) -> tensor<!tf_type.variant>
  %1 = "tf.BatchDatasetV2"(%0, %size, %drops) {output_types = [f32], output_shapes = [#tf_type.shape<?x2>]} : (tensor<!tf_type.variant>, tensor<i64>, tensor<i1>) -> tensor<!tf_type.variant>
  %2 = "tf.ParallelMapDataset"(%1, %x, %threads) {f = @scale, output_types = [f32], output_shapes = [#tf_type.shape<?x2>]} : (tensor<!tf_type.variant>, tensor<f32>, tensor<i32>) -> tensor<!tf_type.variant>
  %3 = "tf.BatchDatasetV2"(%2, %size, %drops) {output_types = [f32], output_shapes = [#tf_type.shape<?x?x2>]} : (tensor<!tf_type.variant>, tensor<i64>, tensor<i1>) -> tensor<!tf_type.variant>
  return %3 : tensor<!tf_type.variant>
}
func.func private @scale(tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
