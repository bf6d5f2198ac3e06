// RUN: tfopt-c %s --split-input-file --tfl-legalize-tf --canonicalize | FileCheck %s
// Valid programs on which the runtime's kernels fail, or give other values, if lowered as they are.

// x[..., 1:] on a vector. The runtime would give all of it.
// CHECK-LABEL: @empty_ellipsis(
// CHECK: %[[ONE:.*]] = arith.constant dense<1> : tensor<1xi32>
// CHECK: "tfl.strided_slice"(%arg0, %[[ONE]], %{{.*}}, %[[ONE]]) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 1 : i32,
// CHECK: "tfl.strided_slice"(%arg1, {{.*}} ellipsis_mask = 1 : i32, end_mask = 2 : i32,
func.func @empty_ellipsis(%x: tensor<4xf32>, %y: tensor<2x4xf32>) -> (tensor<3xf32>, tensor<2x3xf32>) {
  %begin = "tf.Const"() {value = dense<[0, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %end = "tf.Const"() {value = dense<0> : tensor<2xi32>} : () -> tensor<2xi32>
  %step = "tf.Const"() {value = dense<1> : tensor<2xi32>} : () -> tensor<2xi32>
  %r = "tf.StridedSlice"(%x, %begin, %end, %step) {ellipsis_mask = 1, end_mask = 2} : (tensor<4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<3xf32>
  %s = "tf.StridedSlice"(%y, %begin, %end, %step) {ellipsis_mask = 1, end_mask = 2} : (tensor<2x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %r, %s : tensor<3xf32>, tensor<2x3xf32>
}

// -----

// TensorFlow takes element 1, and the runtime element 0.
// CHECK-LABEL: @shrunk_without_beginning(
// CHECK: "tf.StridedSlice"
func.func @shrunk_without_beginning(%x: tensor<4xf32>) -> tensor<f32> {
  %one = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %two = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %r = "tf.StridedSlice"(%x, %one, %two, %one) {begin_mask = 1, shrink_axis_mask = 1} : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<f32>
  return %r : tensor<f32>
}

// -----

// CHECK-LABEL: @reversed_axes(
// CHECK: "tf.ReverseV2"
// CHECK: "tfl.reverse_v2"
func.func @reversed_axes(%x: tensor<2x3x4xf32>) -> (tensor<2x3x4xf32>, tensor<2x3x4xf32>) {
  %apart = "tf.Const"() {value = dense<[0, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %together = "tf.Const"() {value = dense<[-1, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %r = "tf.ReverseV2"(%x, %apart) : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<2x3x4xf32>
  %s = "tf.ReverseV2"(%x, %together) : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<2x3x4xf32>
  return %r, %s : tensor<2x3x4xf32>, tensor<2x3x4xf32>
}

// -----

// CHECK-LABEL: @nothing_to_do(
// CHECK-NEXT: return %arg0
func.func @nothing_to_do(%x: tensor<f32>, %order: tensor<0xi32>) -> tensor<f32> {
  %r = "tf.Transpose"(%x, %order) : (tensor<f32>, tensor<0xi32>) -> tensor<f32>
  %s = "tf.AddN"(%r) : (tensor<f32>) -> tensor<f32>
  return %s : tensor<f32>
}

// -----

// CHECK-LABEL: @mean_of_bytes(
// CHECK: "tf.Mean"
func.func @mean_of_bytes(%x: tensor<4xui8>, %axis: tensor<i32>) -> tensor<ui8> {
  %r = "tf.Mean"(%x, %axis) : (tensor<4xui8>, tensor<i32>) -> tensor<ui8>
  return %r : tensor<ui8>
}

// -----

// CHECK-LABEL: @blocks_without_channels(
// CHECK: "tf.SpaceToBatchND"
func.func @blocks_without_channels(%x: tensor<1x4x4xf32>, %block: tensor<2xi32>, %margins: tensor<2x2xi32>) -> tensor<?x?x?xf32> {
  %r = "tf.SpaceToBatchND"(%x, %block, %margins) : (tensor<1x4x4xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<?x?x?xf32>
  return %r : tensor<?x?x?xf32>
}

// -----

// The builtin kernel gives the largest float, and a delegate infinity.
// CHECK-LABEL: @overflow_is_not_folded(
// CHECK: tfl.div
func.func @overflow_is_not_folded() -> tensor<f32> {
  %one = arith.constant dense<1.0> : tensor<f32>
  %zero = arith.constant dense<0.0> : tensor<f32>
  %r = tfl.div %one, %zero {fused_activation_function = "NONE"} : tensor<f32>
  return %r : tensor<f32>
}

// -----

// CHECK-LABEL: @transposed_batches(
// CHECK: %[[X:.*]] = "tfl.transpose"(%arg0,
// CHECK: "tfl.batch_matmul"(%[[X]], %arg1) <{adj_x = false,
// CHECK: "tfl.batch_matmul"(%arg0, %arg0) <{adj_x = true,
func.func @transposed_batches(%x: tensor<3x5x2xf32>, %y: tensor<1x5x7xf32>) -> (tensor<3x2x7xf32>, tensor<3x2x2xf32>) {
  %r = "tf.BatchMatMulV2"(%x, %y) {adj_x = true} : (tensor<3x5x2xf32>, tensor<1x5x7xf32>) -> tensor<3x2x7xf32>
  %s = "tf.BatchMatMulV2"(%x, %x) {adj_x = true} : (tensor<3x5x2xf32>, tensor<3x5x2xf32>) -> tensor<3x2x2xf32>
  return %r, %s : tensor<3x2x7xf32>, tensor<3x2x2xf32>
}

// -----

// CHECK-LABEL: @deeper_padding(
// CHECK: "tf.Conv3DBackpropInputV2"
// CHECK: "tfl.conv_3d_transpose"
func.func @deeper_padding(%x: tensor<1x4x4x4x1xf32>, %tall: tensor<3x1x1x1x1xf32>, %cube: tensor<3x3x3x1x1xf32>) -> (tensor<1x4x4x4x1xf32>, tensor<1x4x4x4x1xf32>) {
  %sizes = "tf.Const"() {value = dense<[1, 4, 4, 4, 1]> : tensor<5xi32>} : () -> tensor<5xi32>
  %r = "tf.Conv3DBackpropInputV2"(%sizes, %tall, %x) {padding = "SAME", strides = [1, 1, 1, 1, 1]} : (tensor<5xi32>, tensor<3x1x1x1x1xf32>, tensor<1x4x4x4x1xf32>) -> tensor<1x4x4x4x1xf32>
  %s = "tf.Conv3DBackpropInputV2"(%sizes, %cube, %x) {padding = "SAME", strides = [1, 1, 1, 1, 1]} : (tensor<5xi32>, tensor<3x3x3x1x1xf32>, tensor<1x4x4x4x1xf32>) -> tensor<1x4x4x4x1xf32>
  return %r, %s : tensor<1x4x4x4x1xf32>, tensor<1x4x4x4x1xf32>
}

// -----

// CHECK-LABEL: @one_value_for_all(
// CHECK: "tf.SparseToDense"
func.func @one_value_for_all(%indices: tensor<3x2xi32>, %sizes: tensor<2xi32>, %value: tensor<f32>) -> tensor<?x?xf32> {
  %r = "tf.SparseToDense"(%indices, %sizes, %value, %value) : (tensor<3x2xi32>, tensor<2xi32>, tensor<f32>, tensor<f32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
