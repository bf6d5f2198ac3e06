// What test/passes/tfl/equivalence.test cannot show: ops that stay, and ops without a kernel.
// RUN: tfopt-c %s --tfl-legalize-tf --cse --tfl-runtime-verify | FileCheck %s

// CHECK-LABEL: @no_double_kernel(
// CHECK-NEXT: tf.Tanh
func.func @no_double_kernel(%a: tensor<3xf64>) -> tensor<3xf64> {
  %0 = "tf.Tanh"(%a) : (tensor<3xf64>) -> tensor<3xf64>
  return %0 : tensor<3xf64>
}

// CHECK-LABEL: @bad_indices(
// CHECK-NEXT: tf.GatherNd
// CHECK-NEXT: tf.ScatterNd
// CHECK-NEXT: tfl.gather_nd
// CHECK-NEXT: tfl.scatter_nd
func.func @bad_indices(%x: tensor<4xf32>, %at: tensor<4x1xi32>, %dims: tensor<1xi32>) -> tensor<4xf32> {
  %0 = "tf.GatherNd"(%x, %at) {bad_indices_policy = "IGNORE"} : (tensor<4xf32>, tensor<4x1xi32>) -> tensor<4xf32>
  %1 = "tf.ScatterNd"(%at, %0, %dims) {bad_indices_policy = "IGNORE"} : (tensor<4x1xi32>, tensor<4xf32>, tensor<1xi32>) -> tensor<4xf32>
  %2 = "tf.GatherNd"(%1, %at) {bad_indices_policy = "ERROR"} : (tensor<4xf32>, tensor<4x1xi32>) -> tensor<4xf32>
  %3 = "tf.ScatterNd"(%at, %2, %dims) : (tensor<4x1xi32>, tensor<4xf32>, tensor<1xi32>) -> tensor<4xf32>
  return %3 : tensor<4xf32>
}

// CHECK-LABEL: @end_beyond_i32(
// CHECK: tf.StridedSlice
func.func @end_beyond_i32(%a: tensor<9xf32>) -> tensor<8xf32> {
  %b = arith.constant dense<1> : tensor<1xi64>
  %c = arith.constant dense<9223372036854775807> : tensor<1xi64>
  %d = arith.constant dense<1> : tensor<1xi64>
  %0 = "tf.StridedSlice"(%a, %b, %c, %d) : (tensor<9xf32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<8xf32>
  return %0 : tensor<8xf32>
}

// CHECK-LABEL: @unknown_axes(
// CHECK-NEXT: "tfl.cast"(%arg1)
// CHECK-NEXT: tfl.sum
func.func @unknown_axes(%a: tensor<2x3xf32>, %b: tensor<1xi64>) -> tensor<?xf32> {
  %0 = "tf.Sum"(%a, %b) : (tensor<2x3xf32>, tensor<1xi64>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @lenient_equality(
// CHECK-NEXT: tf.Equal
func.func @lenient_equality(%a: tensor<?xf32>, %b: tensor<?xf32>) -> tensor<*xi1> {
  %0 = "tf.Equal"(%a, %b) {incompatible_shape_error = false} : (tensor<?xf32>, tensor<?xf32>) -> tensor<*xi1>
  return %0 : tensor<*xi1>
}

// CHECK-LABEL: @truncating_cast(
// CHECK-NEXT: tf.Cast
func.func @truncating_cast(%a: tensor<3xf32>) -> tensor<3xbf16> {
  %0 = "tf.Cast"(%a) {Truncate = true} : (tensor<3xf32>) -> tensor<3xbf16>
  return %0 : tensor<3xbf16>
}

// CHECK-LABEL: @bias_of_planes(
// CHECK-NEXT: tf.BiasAdd
func.func @bias_of_planes(%a: tensor<1x3x3x3xf32>, %b: tensor<3xf32>) -> tensor<1x3x3x3xf32> {
  %0 = "tf.BiasAdd"(%a, %b) {data_format = "NCHW"} : (tensor<1x3x3x3xf32>, tensor<3xf32>) -> tensor<1x3x3x3xf32>
  return %0 : tensor<1x3x3x3xf32>
}

// CHECK-LABEL: @grouped_convolution(
// CHECK-NEXT: tf.Conv2D
func.func @grouped_convolution(%a: tensor<1x5x5x4xf32>, %b: tensor<1x1x2x6xf32>) -> tensor<*xf32> {
  %0 = "tf.Conv2D"(%a, %b) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x5x5x4xf32>, tensor<1x1x2x6xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: @stride_beyond_i32(
// CHECK-NEXT: tf.MaxPool
func.func @stride_beyond_i32(%a: tensor<1x5x5x4xf32>) -> tensor<*xf32> {
  %0 = "tf.MaxPool"(%a) {padding = "SAME", ksize = [1, 1, 1, 1], strides = [1, 4294967297, 1, 1]} : (tensor<1x5x5x4xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: @deconvolution(
// CHECK: -> tensor<4x2x3x5xf32>
// CHECK-NEXT: tfl.no_value
// CHECK-NEXT: stride_h = 2 : i32, stride_w = 3 : i32
func.func @deconvolution(%a: tensor<4xi32>, %b: tensor<2x3x4x5xf32>, %c: tensor<1x7x7x5xf32>) -> tensor<*xf32> {
  %0 = "tf.Conv2DBackpropInput"(%a, %b, %c) {padding = "SAME", strides = [1, 2, 3, 1]} : (tensor<4xi32>, tensor<2x3x4x5xf32>, tensor<1x7x7x5xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: @eight_bits(
// CHECK-NEXT: !quant.uniform<u8:f32, 0.011764705882352941:85>
// CHECK-NEXT: tfl.dequantize
func.func @eight_bits(%a: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "tf.FakeQuantWithMinMaxArgs"(%a) {min = -1.0 : f32, max = 2.0 : f32, num_bits = 8} : (tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @four_narrow_bits(
// CHECK-NEXT: !quant.uniform<u4<1:15>:f32, 5.000000e-01:7>
func.func @four_narrow_bits(%a: tensor<3xf32>) -> tensor<3xf32> {
  %b = arith.constant dense<-3.0> : tensor<f32>
  %c = arith.constant dense<4.0> : tensor<f32>
  %0 = "tf.FakeQuantWithMinMaxVars"(%a, %b, %c) {num_bits = 4, narrow_range = true} : (tensor<3xf32>, tensor<f32>, tensor<f32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @six_bits(
// CHECK-NEXT: tf.FakeQuantWithMinMaxArgs
func.func @six_bits(%a: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "tf.FakeQuantWithMinMaxArgs"(%a) {min = -1.0 : f32, max = 2.0 : f32, num_bits = 6} : (tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @given_range(
// CHECK-NEXT: !quant.uniform<u8:f32, 2.000000e+00>
func.func @given_range(%a: tensor<3xf32>) -> tensor<3xf32> {
  %b = arith.constant dense<0.0> : tensor<f32>
  %c = arith.constant dense<510.0> : tensor<f32>
  %0 = "tf.QuantizeAndDequantizeV4"(%a, %b, %c) {range_given = true, signed_input = false} : (tensor<3xf32>, tensor<f32>, tensor<f32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @measured_range(
// CHECK: tf.QuantizeAndDequantizeV4
func.func @measured_range(%a: tensor<3xf32>) -> tensor<3xf32> {
  %b = arith.constant dense<0.0> : tensor<f32>
  %c = arith.constant dense<510.0> : tensor<f32>
  %0 = "tf.QuantizeAndDequantizeV4"(%a, %b, %c) {signed_input = false} : (tensor<3xf32>, tensor<f32>, tensor<f32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @unpadded_boxes(
// CHECK-NEXT: tf.NonMaxSuppressionV4
func.func @unpadded_boxes(%a: tensor<9x4xf32>, %b: tensor<9xf32>, %c: tensor<i32>, %d: tensor<f32>, %e: tensor<f32>) -> (tensor<?xi32>, tensor<i32>) {
  %0:2 = "tf.NonMaxSuppressionV4"(%a, %b, %c, %d, %e) : (tensor<9x4xf32>, tensor<9xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<?xi32>, tensor<i32>)
  return %0#0, %0#1 : tensor<?xi32>, tensor<i32>
}

// CHECK-LABEL: @padded_boxes(
// CHECK-NEXT: tfl.non_max_suppression_v4
func.func @padded_boxes(%a: tensor<9x4xf32>, %b: tensor<9xf32>, %c: tensor<i32>, %d: tensor<f32>, %e: tensor<f32>) -> (tensor<?xi32>, tensor<i32>) {
  %0:2 = "tf.NonMaxSuppressionV4"(%a, %b, %c, %d, %e) {pad_to_max_output_size = true} : (tensor<9x4xf32>, tensor<9xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<?xi32>, tensor<i32>)
  return %0#0, %0#1 : tensor<?xi32>, tensor<i32>
}
