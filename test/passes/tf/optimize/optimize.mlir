// RUN: tfopt-c %s --split-input-file --tf-optimize | FileCheck %s
// RUN: tfopt-c %s --split-input-file --strict-math --tf-optimize | FileCheck %s --check-prefix=STRICT

// CHECK-LABEL: @mul_into_conv(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<{{\[}}{{\[}}{{\[}}[6.000000e+00, 8.000000e+00]]]]> : tensor<1x1x1x2xf32>}>
// CHECK-NEXT: %0 = "tf.Conv2D"(%arg0, %cst) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: return %0 : tensor<1x2x2x2xf32>
// STRICT-LABEL: @mul_into_conv(
// STRICT-NEXT: %cst = arith.constant dense<[3.000000e+00, 4.000000e+00]> : tensor<2xf32>
// STRICT-NEXT: %cst_0 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf32>
// STRICT-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_0) <{padding = "SAME", strides = [1, 1, 1, 1]}> {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: %1 = "tf.Mul"(%0, %cst) {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: return %1 : tensor<1x2x2x2xf32>
func.func @mul_into_conv(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x2x2xf32> {
  %c0 = arith.constant dense<2.0> : tensor<1x1x1x2xf32>
  %c = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME", device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %c1 = arith.constant dense<[3.0,4.0]> : tensor<2xf32>
  %r = "tf.Mul"(%c, %c1) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// -----

// CHECK-LABEL: @mul_by_scalar(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<6.000000e+00> : tensor<1x1x1x2xf32>}>
// CHECK-NEXT: %0 = "tf.Conv2D"(%arg0, %cst) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: return %0 : tensor<1x2x2x2xf32>
// STRICT-LABEL: @mul_by_scalar(
// STRICT-NEXT: %cst = arith.constant dense<3.000000e+00> : tensor<f32>
// STRICT-NEXT: %cst_0 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf32>
// STRICT-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_0) <{padding = "SAME", strides = [1, 1, 1, 1]}> {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: %1 = "tf.Mul"(%0, %cst) : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: return %1 : tensor<1x2x2x2xf32>
func.func @mul_by_scalar(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x2x2xf32> {
  %c0 = arith.constant dense<2.0> : tensor<1x1x1x2xf32>
  %c = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME", device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %c1 = arith.constant dense<3.0> : tensor<f32>
  %r = "tf.Mul"(%c, %c1) : (tensor<1x2x2x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// -----

// CHECK-LABEL: @mul_by_one_element(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<6.000000e+00> : tensor<1x1x1x2xf32>}>
// CHECK-NEXT: %0 = "tf.Conv2D"(%arg0, %cst) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: return %0 : tensor<1x2x2x2xf32>
// STRICT-LABEL: @mul_by_one_element(
// STRICT-NEXT: %cst = arith.constant dense<3.000000e+00> : tensor<1xf32>
// STRICT-NEXT: %cst_0 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf32>
// STRICT-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_0) <{padding = "SAME", strides = [1, 1, 1, 1]}> {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: %1 = "tf.Mul"(%0, %cst) : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: return %1 : tensor<1x2x2x2xf32>
func.func @mul_by_one_element(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x2x2xf32> {
  %c0 = arith.constant dense<2.0> : tensor<1x1x1x2xf32>
  %c = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME", device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %c1 = arith.constant dense<3.0> : tensor<1xf32>
  %r = "tf.Mul"(%c, %c1) : (tensor<1x2x2x2xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// -----

// CHECK-LABEL: @mul_by_row(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<{{\[}}{{\[}}{{\[}}[6.000000e+00, 8.000000e+00]]]]> : tensor<1x1x1x2xf32>}>
// CHECK-NEXT: %0 = "tf.Conv2D"(%arg0, %cst) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: return %0 : tensor<1x2x2x2xf32>
// STRICT-LABEL: @mul_by_row(
// STRICT-NEXT: %cst = arith.constant dense<{{\[}}[3.000000e+00, 4.000000e+00]]> : tensor<1x2xf32>
// STRICT-NEXT: %cst_0 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf32>
// STRICT-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_0) <{padding = "SAME", strides = [1, 1, 1, 1]}> {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: %1 = "tf.Mul"(%0, %cst) : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: return %1 : tensor<1x2x2x2xf32>
func.func @mul_by_row(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x2x2xf32> {
  %c0 = arith.constant dense<2.0> : tensor<1x1x1x2xf32>
  %c = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME", device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %c1 = arith.constant dense<[[3.0,4.0]]> : tensor<1x2xf32>
  %r = "tf.Mul"(%c, %c1) : (tensor<1x2x2x2xf32>, tensor<1x2xf32>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// -----

// CHECK-LABEL: @mul_by_matrix(
// CHECK-NEXT: %cst = arith.constant dense<3.000000e+00> : tensor<2x2xf32>
// CHECK-NEXT: %cst_0 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf32>
// CHECK-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_0) <{padding = "SAME", strides = [1, 1, 1, 1]}> {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: %1 = "tf.Mul"(%0, %cst) : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: return %1 : tensor<1x2x2x2xf32>
func.func @mul_by_matrix(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x2x2xf32> {
  %c0 = arith.constant dense<2.0> : tensor<1x1x1x2xf32>
  %c = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME", device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %c1 = arith.constant dense<3.0> : tensor<2x2xf32>
  %r = "tf.Mul"(%c, %c1) : (tensor<1x2x2x2xf32>, tensor<2x2xf32>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// -----

// CHECK-LABEL: @mul_by_other_constant(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<3.000000e+00> : tensor<2xf32>}>
// CHECK-NEXT: %cst_0 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf32>
// CHECK-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_0) <{padding = "SAME", strides = [1, 1, 1, 1]}> {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: %1 = "tf.Mul"(%0, %cst) : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: return %1 : tensor<1x2x2x2xf32>
func.func @mul_by_other_constant(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x2x2xf32> {
  %c0 = arith.constant dense<2.0> : tensor<1x1x1x2xf32>
  %c = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME", device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %c1 = "tf.Const"() {value = dense<3.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %r = "tf.Mul"(%c, %c1) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// -----

// CHECK-LABEL: @mul_widens_channels(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<{{\[}}{{\[}}{{\[}}[6.000000e+00, 8.000000e+00]]]]> : tensor<1x1x1x2xf32>}>
// CHECK-NEXT: %0 = "tf.Conv2D"(%arg0, %cst) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: return %0 : tensor<1x2x2x2xf32>
// STRICT-LABEL: @mul_widens_channels(
// STRICT-NEXT: %cst = arith.constant dense<[3.000000e+00, 4.000000e+00]> : tensor<2xf32>
// STRICT-NEXT: %cst_0 = arith.constant dense<2.000000e+00> : tensor<1x1x1x1xf32>
// STRICT-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_0) <{padding = "SAME", strides = [1, 1, 1, 1]}> : {{.*}} -> tensor<1x2x2x1xf32>
// STRICT-NEXT: %1 = "tf.Mul"(%0, %cst) : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: return %1 : tensor<1x2x2x2xf32>
func.func @mul_widens_channels(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x2x2xf32> {
  %c0 = arith.constant dense<2.0> : tensor<1x1x1x1xf32>
  %c = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x1xf32>, tensor<1x1x1x1xf32>) -> tensor<1x2x2x1xf32>
  %c1 = arith.constant dense<[3.0,4.0]> : tensor<2xf32>
  %r = "tf.Mul"(%c, %c1) : (tensor<1x2x2x1xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// -----

// CHECK-LABEL: @conv_with_other_user(
// CHECK-NEXT: %cst = arith.constant dense<3.000000e+00> : tensor<2xf32>
// CHECK-NEXT: %cst_0 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf32>
// CHECK-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_0) <{padding = "SAME", strides = [1, 1, 1, 1]}> {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: %1 = "tf.Mul"(%0, %cst) : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: return %1, %0 : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>
func.func @conv_with_other_user(%x: tensor<1x2x2x1xf32>) -> (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>) {
  %c0 = arith.constant dense<2.0> : tensor<1x1x1x2xf32>
  %c = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME", device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %c1 = arith.constant dense<3.0> : tensor<2xf32>
  %r = "tf.Mul"(%c, %c1) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %r, %c : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>
}

// -----

// CHECK-LABEL: @channels_first(
// CHECK-NEXT: %cst = arith.constant dense<[3.000000e+00, 4.000000e+00]> : tensor<2xf32>
// CHECK-NEXT: %cst_0 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf32>
// CHECK-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_0) <{data_format = "NCHW", padding = "SAME", strides = [1, 1, 1, 1]}> : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: %1 = "tf.Mul"(%0, %cst) : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: return %1 : tensor<1x2x2x2xf32>
func.func @channels_first(%x: tensor<1x1x2x2xf32>) -> tensor<1x2x2x2xf32> {
  %c0 = arith.constant dense<2.0> : tensor<1x1x1x2xf32>
  %c = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME", data_format = "NCHW"} : (tensor<1x1x2x2xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %c1 = arith.constant dense<[3.0,4.0]> : tensor<2xf32>
  %r = "tf.Mul"(%c, %c1) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// -----

// CHECK-LABEL: @doubles(
// CHECK-NEXT: %cst = arith.constant dense<3.000000e+00> : tensor<2xf64>
// CHECK-NEXT: %cst_0 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf64>
// CHECK-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_0) <{padding = "SAME", strides = [1, 1, 1, 1]}> : {{.*}} -> tensor<1x2x2x2xf64>
// CHECK-NEXT: %1 = "tf.Mul"(%0, %cst) : {{.*}} -> tensor<1x2x2x2xf64>
// CHECK-NEXT: return %1 : tensor<1x2x2x2xf64>
func.func @doubles(%x: tensor<1x2x2x1xf64>) -> tensor<1x2x2x2xf64> {
  %c0 = arith.constant dense<2.0> : tensor<1x1x1x2xf64>
  %c = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x1xf64>, tensor<1x1x1x2xf64>) -> tensor<1x2x2x2xf64>
  %c1 = arith.constant dense<3.0> : tensor<2xf64>
  %r = "tf.Mul"(%c, %c1) : (tensor<1x2x2x2xf64>, tensor<2xf64>) -> tensor<1x2x2x2xf64>
  return %r : tensor<1x2x2x2xf64>
}

// -----

// CHECK-LABEL: @through_bias(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[1.500000e+01, 2.000000e+01]> : tensor<2xf32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<{{\[}}{{\[}}{{\[}}[6.000000e+00, 8.000000e+00]]]]> : tensor<1x1x1x2xf32>}>
// CHECK-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_0) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: %1 = "tf.AddV2"(%0, %cst) : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: return %1 : tensor<1x2x2x2xf32>
// STRICT-LABEL: @through_bias(
// STRICT-NEXT: %cst = arith.constant dense<[3.000000e+00, 4.000000e+00]> : tensor<2xf32>
// STRICT-NEXT: %cst_0 = arith.constant dense<5.000000e+00> : tensor<2xf32>
// STRICT-NEXT: %cst_1 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf32>
// STRICT-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_1) <{padding = "SAME", strides = [1, 1, 1, 1]}> {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: %1 = "tf.BiasAdd"(%0, %cst_0) : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: %2 = "tf.Mul"(%1, %cst) {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: return %2 : tensor<1x2x2x2xf32>
func.func @through_bias(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x2x2xf32> {
  %c0 = arith.constant dense<2.0> : tensor<1x1x1x2xf32>
  %c = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME", device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %c1 = arith.constant dense<5.0> : tensor<2xf32>
  %b = "tf.BiasAdd"(%c, %c1) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  %c2 = arith.constant dense<[3.0,4.0]> : tensor<2xf32>
  %r = "tf.Mul"(%b, %c2) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// -----

// CHECK-LABEL: @through_sum(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[1.500000e+01, 2.000000e+01]> : tensor<2xf32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<{{\[}}{{\[}}{{\[}}[6.000000e+00, 8.000000e+00]]]]> : tensor<1x1x1x2xf32>}>
// CHECK-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_0) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: %1 = "tf.AddV2"(%0, %cst) : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: return %1 : tensor<1x2x2x2xf32>
// STRICT-LABEL: @through_sum(
// STRICT-NEXT: %cst = arith.constant dense<[3.000000e+00, 4.000000e+00]> : tensor<2xf32>
// STRICT-NEXT: %cst_0 = arith.constant dense<5.000000e+00> : tensor<f32>
// STRICT-NEXT: %cst_1 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf32>
// STRICT-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_1) <{padding = "SAME", strides = [1, 1, 1, 1]}> {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: %1 = "tf.AddV2"(%0, %cst_0) : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: %2 = "tf.Mul"(%1, %cst) {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: return %2 : tensor<1x2x2x2xf32>
func.func @through_sum(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x2x2xf32> {
  %c0 = arith.constant dense<2.0> : tensor<1x1x1x2xf32>
  %c = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME", device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %c1 = arith.constant dense<5.0> : tensor<f32>
  %b = "tf.AddV2"(%c, %c1) : (tensor<1x2x2x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  %c2 = arith.constant dense<[3.0,4.0]> : tensor<2xf32>
  %r = "tf.Mul"(%b, %c2) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// -----

// CHECK-LABEL: @through_sum_by_matrix(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<1.500000e+01> : tensor<2x2xf32>}>
// CHECK-NEXT: %cst_0 = arith.constant dense<3.000000e+00> : tensor<2x2xf32>
// CHECK-NEXT: %cst_1 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf32>
// CHECK-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_1) <{padding = "SAME", strides = [1, 1, 1, 1]}> {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: %1 = "tf.Mul"(%0, %cst_0) : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: %2 = "tf.AddV2"(%1, %cst) : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: return %2 : tensor<1x2x2x2xf32>
// STRICT-LABEL: @through_sum_by_matrix(
// STRICT-NEXT: %cst = arith.constant dense<3.000000e+00> : tensor<2x2xf32>
// STRICT-NEXT: %cst_0 = arith.constant dense<5.000000e+00> : tensor<f32>
// STRICT-NEXT: %cst_1 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf32>
// STRICT-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_1) <{padding = "SAME", strides = [1, 1, 1, 1]}> {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: %1 = "tf.AddV2"(%0, %cst_0) : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: %2 = "tf.Mul"(%1, %cst) {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: return %2 : tensor<1x2x2x2xf32>
func.func @through_sum_by_matrix(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x2x2xf32> {
  %c0 = arith.constant dense<2.0> : tensor<1x1x1x2xf32>
  %c = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME", device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %c1 = arith.constant dense<5.0> : tensor<f32>
  %b = "tf.AddV2"(%c, %c1) : (tensor<1x2x2x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  %c2 = arith.constant dense<3.0> : tensor<2x2xf32>
  %r = "tf.Mul"(%b, %c2) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<1x2x2x2xf32>, tensor<2x2xf32>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// -----

// CHECK-LABEL: @sum_with_other_user(
// CHECK-NEXT: %cst = arith.constant dense<5.000000e+00> : tensor<2xf32>
// CHECK-NEXT: %cst_0 = arith.constant dense<3.000000e+00> : tensor<2xf32>
// CHECK-NEXT: %cst_1 = arith.constant dense<5.000000e+00> : tensor<f32>
// CHECK-NEXT: %cst_2 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf32>
// CHECK-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_2) <{padding = "SAME", strides = [1, 1, 1, 1]}> {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: %1 = "tf.AddV2"(%0, %cst_1) : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: %2 = "tf.Mul"(%1, %cst_0) : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: %3 = "tf.BiasAdd"(%0, %cst) : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: %4 = "tf.Mul"(%3, %cst_0) : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: return %2, %1, %4, %3 : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>
func.func @sum_with_other_user(%x: tensor<1x2x2x1xf32>) -> (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>) {
  %c0 = arith.constant dense<2.0> : tensor<1x1x1x2xf32>
  %c = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME", device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %c1 = arith.constant dense<5.0> : tensor<f32>
  %b = "tf.AddV2"(%c, %c1) : (tensor<1x2x2x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  %c2 = arith.constant dense<3.0> : tensor<2xf32>
  %r = "tf.Mul"(%b, %c2) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  %c3 = arith.constant dense<5.0> : tensor<2xf32>
  %d = "tf.BiasAdd"(%c, %c3) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  %c4 = arith.constant dense<3.0> : tensor<2xf32>
  %s = "tf.Mul"(%d, %c4) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %r, %b, %s, %d : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>
}

// -----

// CHECK-LABEL: @bias_with_channels_first(
// CHECK-NEXT: %cst = arith.constant dense<3.000000e+00> : tensor<2xf32>
// CHECK-NEXT: %cst_0 = arith.constant dense<5.000000e+00> : tensor<2xf32>
// CHECK-NEXT: %cst_1 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf32>
// CHECK-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_1) <{padding = "SAME", strides = [1, 1, 1, 1]}> {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: %1 = "tf.BiasAdd"(%0, %cst_0) <{data_format = "NCHW"}> : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: %2 = "tf.Mul"(%1, %cst) : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: return %2 : tensor<1x2x2x2xf32>
func.func @bias_with_channels_first(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x2x2xf32> {
  %c0 = arith.constant dense<2.0> : tensor<1x1x1x2xf32>
  %c = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME", device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %c1 = arith.constant dense<5.0> : tensor<2xf32>
  %b = "tf.BiasAdd"(%c, %c1) {data_format = "NCHW"} : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  %c2 = arith.constant dense<3.0> : tensor<2xf32>
  %r = "tf.Mul"(%b, %c2) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// -----

// CHECK-LABEL: @reshape_of_broadcast(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[2, 3, 1]> : tensor<3xi64>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<[1, 3, 1]> : tensor<3xi64>}>
// CHECK-NEXT: %0 = "tf.Reshape"(%arg0, %cst_0) : {{.*}} -> tensor<1x3x1xf32>
// CHECK-NEXT: %1 = "tf.BroadcastTo"(%0, %cst) : {{.*}} -> tensor<2x3x1xf32>
// CHECK-NEXT: return %1 : tensor<2x3x1xf32>
func.func @reshape_of_broadcast(%x: tensor<1x1x3xf32>, %s: tensor<3xi32>) -> tensor<2x3x1xf32> {
  %b = "tf.BroadcastTo"(%x, %s) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<1x1x3xf32>, tensor<3xi32>) -> tensor<2x1x3xf32>
  %c0 = "tf.Const"() {value = dense<[2, 3, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %r = "tf.Reshape"(%b, %c0) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2x1x3xf32>, tensor<3xi32>) -> tensor<2x3x1xf32>
  return %r : tensor<2x3x1xf32>
}

// -----

// CHECK-LABEL: @reshape_regroups(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[3, 2]> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.BroadcastTo"(%arg0, %arg1) : {{.*}} -> tensor<1x2x3xf32>
// CHECK-NEXT: %1 = "tf.Reshape"(%0, %cst) : {{.*}} -> tensor<3x2xf32>
// CHECK-NEXT: return %1 : tensor<3x2xf32>
func.func @reshape_regroups(%x: tensor<1x1x3xf32>, %s: tensor<3xi32>) -> tensor<3x2xf32> {
  %b = "tf.BroadcastTo"(%x, %s) : (tensor<1x1x3xf32>, tensor<3xi32>) -> tensor<1x2x3xf32>
  %c0 = "tf.Const"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %r = "tf.Reshape"(%b, %c0) : (tensor<1x2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// -----

// CHECK-LABEL: @broadcast_with_other_user(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[2, 3, 1]> : tensor<3xi32>}>
// CHECK-NEXT: %0 = "tf.BroadcastTo"(%arg0, %arg1) : {{.*}} -> tensor<2x1x3xf32>
// CHECK-NEXT: %1 = "tf.Reshape"(%0, %cst) : {{.*}} -> tensor<2x3x1xf32>
// CHECK-NEXT: return %1, %0 : tensor<2x3x1xf32>, tensor<2x1x3xf32>
func.func @broadcast_with_other_user(%x: tensor<1x1x3xf32>, %s: tensor<3xi32>) -> (tensor<2x3x1xf32>, tensor<2x1x3xf32>) {
  %b = "tf.BroadcastTo"(%x, %s) : (tensor<1x1x3xf32>, tensor<3xi32>) -> tensor<2x1x3xf32>
  %c0 = "tf.Const"() {value = dense<[2, 3, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %r = "tf.Reshape"(%b, %c0) : (tensor<2x1x3xf32>, tensor<3xi32>) -> tensor<2x3x1xf32>
  return %r, %b : tensor<2x3x1xf32>, tensor<2x1x3xf32>
}

// -----

// CHECK-LABEL: @broadcast_of_dynamic(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[2, 3, 1]> : tensor<3xi32>}>
// CHECK-NEXT: %0 = "tf.BroadcastTo"(%arg0, %arg1) : {{.*}} -> tensor<2x1x3xf32>
// CHECK-NEXT: %1 = "tf.Reshape"(%0, %cst) : {{.*}} -> tensor<2x3x1xf32>
// CHECK-NEXT: return %1 : tensor<2x3x1xf32>
func.func @broadcast_of_dynamic(%x: tensor<1x1x?xf32>, %s: tensor<3xi32>) -> tensor<2x3x1xf32> {
  %b = "tf.BroadcastTo"(%x, %s) : (tensor<1x1x?xf32>, tensor<3xi32>) -> tensor<2x1x3xf32>
  %c0 = "tf.Const"() {value = dense<[2, 3, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %r = "tf.Reshape"(%b, %c0) : (tensor<2x1x3xf32>, tensor<3xi32>) -> tensor<2x3x1xf32>
  return %r : tensor<2x3x1xf32>
}

// -----

// TensorFlow makes an RFFT, which gives only five of the eight terms.
// CHECK-LABEL: @fft_of_real(
// CHECK-NEXT: %0 = "tf.Cast"(%arg0) : {{.*}} -> tensor<8xcomplex<f32>>
// CHECK-NEXT: %1 = "tf.FFT"(%0) : {{.*}} -> tensor<8xcomplex<f32>>
// CHECK-NEXT: return %1 : tensor<8xcomplex<f32>>
func.func @fft_of_real(%x: tensor<8xf32>) -> tensor<8xcomplex<f32>> {
  %c = "tf.Cast"(%x) : (tensor<8xf32>) -> tensor<8xcomplex<f32>>
  %r = "tf.FFT"(%c) : (tensor<8xcomplex<f32>>) -> tensor<8xcomplex<f32>>
  return %r : tensor<8xcomplex<f32>>
}

// -----

// CHECK-LABEL: @reshape_to_unknown(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[2, 3, 1]> : tensor<3xi64>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<[1, 3, 1]> : tensor<3xi64>}>
// CHECK-NEXT: %0 = "tf.Reshape"(%arg0, %cst_0) : {{.*}} -> tensor<1x3x1xf32>
// CHECK-NEXT: %1 = "tf.BroadcastTo"(%0, %cst) : {{.*}} -> tensor<2x3x1xf32>
// CHECK-NEXT: return %1 : tensor<2x3x1xf32>
func.func @reshape_to_unknown(%x: tensor<1x1x3xf32>, %s: tensor<3xi32>) -> tensor<2x3x1xf32> {
  %b = "tf.BroadcastTo"(%x, %s) : (tensor<1x1x3xf32>, tensor<3xi32>) -> tensor<2x1x3xf32>
  %r = "tf.Reshape"(%b, %s) : (tensor<2x1x3xf32>, tensor<3xi32>) -> tensor<2x3x1xf32>
  return %r : tensor<2x3x1xf32>
}

// -----

// CHECK-LABEL: @reshape_to_higher_rank(
// CHECK-NEXT: %0 = "tf.BroadcastTo"(%arg0, %arg1) : {{.*}} -> tensor<2x1x3xf32>
// CHECK-NEXT: %1 = "tf.Reshape"(%0, %arg1) : {{.*}} -> tensor<2x3x1xf32>
// CHECK-NEXT: return %1 : tensor<2x3x1xf32>
func.func @reshape_to_higher_rank(%x: tensor<3xf32>, %s: tensor<3xi32>) -> tensor<2x3x1xf32> {
  %b = "tf.BroadcastTo"(%x, %s) : (tensor<3xf32>, tensor<3xi32>) -> tensor<2x1x3xf32>
  %r = "tf.Reshape"(%b, %s) : (tensor<2x1x3xf32>, tensor<3xi32>) -> tensor<2x3x1xf32>
  return %r : tensor<2x3x1xf32>
}

// -----

// CHECK-LABEL: @mul_raises_rank(
// CHECK-NEXT: %cst = arith.constant dense<3.000000e+00> : tensor<1x1x1x1x2xf32>
// CHECK-NEXT: %cst_0 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf32>
// CHECK-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_0) <{padding = "SAME", strides = [1, 1, 1, 1]}> : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: %1 = "tf.Mul"(%0, %cst) : {{.*}} -> tensor<1x1x2x2x2xf32>
// CHECK-NEXT: return %1 : tensor<1x1x2x2x2xf32>
func.func @mul_raises_rank(%x: tensor<1x2x2x1xf32>) -> tensor<1x1x2x2x2xf32> {
  %c0 = arith.constant dense<2.0> : tensor<1x1x1x2xf32>
  %c = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %c1 = arith.constant dense<3.0> : tensor<1x1x1x1x2xf32>
  %r = "tf.Mul"(%c, %c1) : (tensor<1x2x2x2xf32>, tensor<1x1x1x1x2xf32>) -> tensor<1x1x2x2x2xf32>
  return %r : tensor<1x1x2x2x2xf32>
}

// -----

// CHECK-LABEL: @sums_of_doubles(
// CHECK-NEXT: %cst = arith.constant dense<3.000000e+00> : tensor<2xf64>
// CHECK-NEXT: %cst_0 = arith.constant dense<5.000000e+00> : tensor<2xf64>
// CHECK-NEXT: %cst_1 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf64>
// CHECK-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_1) <{padding = "SAME", strides = [1, 1, 1, 1]}> : {{.*}} -> tensor<1x2x2x2xf64>
// CHECK-NEXT: %1 = "tf.BiasAdd"(%0, %cst_0) : {{.*}} -> tensor<1x2x2x2xf64>
// CHECK-NEXT: %2 = "tf.Mul"(%1, %cst) : {{.*}} -> tensor<1x2x2x2xf64>
// CHECK-NEXT: %3 = "tf.AddV2"(%0, %cst_0) : {{.*}} -> tensor<1x2x2x2xf64>
// CHECK-NEXT: %4 = "tf.Mul"(%3, %cst) : {{.*}} -> tensor<1x2x2x2xf64>
// CHECK-NEXT: return %2, %4 : tensor<1x2x2x2xf64>, tensor<1x2x2x2xf64>
func.func @sums_of_doubles(%x: tensor<1x2x2x1xf64>) -> (tensor<1x2x2x2xf64>, tensor<1x2x2x2xf64>) {
  %c0 = arith.constant dense<2.0> : tensor<1x1x1x2xf64>
  %c = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x1xf64>, tensor<1x1x1x2xf64>) -> tensor<1x2x2x2xf64>
  %c1 = arith.constant dense<5.0> : tensor<2xf64>
  %b = "tf.BiasAdd"(%c, %c1) : (tensor<1x2x2x2xf64>, tensor<2xf64>) -> tensor<1x2x2x2xf64>
  %c2 = arith.constant dense<3.0> : tensor<2xf64>
  %r = "tf.Mul"(%b, %c2) : (tensor<1x2x2x2xf64>, tensor<2xf64>) -> tensor<1x2x2x2xf64>
  %c3 = arith.constant dense<5.0> : tensor<2xf64>
  %d = "tf.AddV2"(%c, %c3) : (tensor<1x2x2x2xf64>, tensor<2xf64>) -> tensor<1x2x2x2xf64>
  %c4 = arith.constant dense<3.0> : tensor<2xf64>
  %s = "tf.Mul"(%d, %c4) : (tensor<1x2x2x2xf64>, tensor<2xf64>) -> tensor<1x2x2x2xf64>
  return %r, %s : tensor<1x2x2x2xf64>, tensor<1x2x2x2xf64>
}

// -----

// CHECK-LABEL: @dynamic_results(
// CHECK-NEXT: %0 = "tf.BroadcastTo"(%arg0, %arg1) : {{.*}} -> tensor<?x1x3xf32>
// CHECK-NEXT: %1 = "tf.Reshape"(%0, %arg1) : {{.*}} -> tensor<2x3x1xf32>
// CHECK-NEXT: %2 = "tf.BroadcastTo"(%arg0, %arg1) : {{.*}} -> tensor<2x1x3xf32>
// CHECK-NEXT: %3 = "tf.Reshape"(%2, %arg1) : {{.*}} -> tensor<?x3x1xf32>
// CHECK-NEXT: return %1, %3 : tensor<2x3x1xf32>, tensor<?x3x1xf32>
func.func @dynamic_results(%x: tensor<1x1x3xf32>, %s: tensor<3xi32>) -> (tensor<2x3x1xf32>, tensor<?x3x1xf32>) {
  %b = "tf.BroadcastTo"(%x, %s) : (tensor<1x1x3xf32>, tensor<3xi32>) -> tensor<?x1x3xf32>
  %r = "tf.Reshape"(%b, %s) : (tensor<?x1x3xf32>, tensor<3xi32>) -> tensor<2x3x1xf32>
  %c = "tf.BroadcastTo"(%x, %s) : (tensor<1x1x3xf32>, tensor<3xi32>) -> tensor<2x1x3xf32>
  %t = "tf.Reshape"(%c, %s) : (tensor<2x1x3xf32>, tensor<3xi32>) -> tensor<?x3x1xf32>
  return %r, %t : tensor<2x3x1xf32>, tensor<?x3x1xf32>
}

// -----

// CHECK-LABEL: @elided_constants(
// CHECK-NEXT: %cst = arith.constant dense_resource<__elided__> : tensor<2xf32>
// CHECK-NEXT: %cst_0 = arith.constant dense_resource<__elided__> : tensor<1x1x1x2xf32>
// CHECK-NEXT: %cst_1 = arith.constant dense<3.000000e+00> : tensor<2xf32>
// CHECK-NEXT: %cst_2 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf32>
// CHECK-NEXT: %0 = "tf.Mul"(%cst_2, %cst) : {{.*}} -> tensor<1x1x1x2xf32>
// CHECK-NEXT: %1 = "tf.Conv2D"(%arg0, %0) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: %2 = "tf.Mul"(%cst_0, %cst_1) : {{.*}} -> tensor<1x1x1x2xf32>
// CHECK-NEXT: %3 = "tf.Conv2D"(%arg0, %2) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> : {{.*}} -> tensor<1x2x2x2xf32>
// CHECK-NEXT: return %1, %3 : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>
// STRICT-LABEL: @elided_constants(
// STRICT-NEXT: %cst = arith.constant dense_resource<__elided__> : tensor<2xf32>
// STRICT-NEXT: %cst_0 = arith.constant dense_resource<__elided__> : tensor<1x1x1x2xf32>
// STRICT-NEXT: %cst_1 = arith.constant dense<3.000000e+00> : tensor<2xf32>
// STRICT-NEXT: %cst_2 = arith.constant dense<2.000000e+00> : tensor<1x1x1x2xf32>
// STRICT-NEXT: %0 = "tf.Conv2D"(%arg0, %cst_2) <{padding = "SAME", strides = [1, 1, 1, 1]}> : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: %1 = "tf.Mul"(%0, %cst) : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: %2 = "tf.Conv2D"(%arg0, %cst_0) <{padding = "SAME", strides = [1, 1, 1, 1]}> : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: %3 = "tf.Mul"(%2, %cst_1) : {{.*}} -> tensor<1x2x2x2xf32>
// STRICT-NEXT: return %1, %3 : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>
func.func @elided_constants(%x: tensor<1x2x2x1xf32>) -> (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>) {
  %e = "arith.constant"() {value = dense_resource<__elided__> : tensor<2xf32>} : () -> tensor<2xf32>
  %f = "arith.constant"() {value = dense_resource<__elided__> : tensor<1x1x1x2xf32>} : () -> tensor<1x1x1x2xf32>
  %k = "arith.constant"() {value = dense<3.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %c0 = arith.constant dense<2.0> : tensor<1x1x1x2xf32>
  %a = "tf.Conv2D"(%x, %c0) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %r = "tf.Mul"(%a, %e) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  %c = "tf.Conv2D"(%x, %f) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %s = "tf.Mul"(%c, %k) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %r, %s : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>
}
