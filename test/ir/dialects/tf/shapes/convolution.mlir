// Convolution and pooling, with their gradients.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {

// CHECK-LABEL: @convolution(
func.func @convolution(%a0: tensor<2x9x9x3xf32>, %a1: tensor<3x3x3x8xf32>, %a2: tensor<2x3x9x9xf32>, %a3: tensor<?x3x3x8xf32>, %a4: tensor<2x5x9x9x3xf32>, %a5: tensor<2x3x3x3x8xf32>, %a6: tensor<4x2x9x9x3xf32>, %a7: tensor<3x2x3xf32>) {
  // CHECK: "tf.Conv2D"{{.*}} -> tensor<2x4x5x8xf32>
  %0 = "tf.Conv2D"(%a0, %a1) {strides = [1, 2, 1, 1], dilations = [1, 1, 2, 1], padding = "VALID"} : (tensor<2x9x9x3xf32>, tensor<3x3x3x8xf32>) -> tensor<*xf32>
  // CHECK: "tf.Conv2D"{{.*}} -> tensor<2x10x7x8xf32>
  %1 = "tf.Conv2D"(%a0, %a1) {strides = [1, 1, 1, 1], padding = "EXPLICIT", explicit_paddings = [0, 0, 1, 2, 0, 0, 0, 0]} : (tensor<2x9x9x3xf32>, tensor<3x3x3x8xf32>) -> tensor<*xf32>
  // CHECK: "tf.Conv2D"{{.*}} -> tensor<2x8x?x5xf32>
  %2 = "tf.Conv2D"(%a2, %a3) {strides = [1, 1, 2, 2], padding = "SAME", data_format = "NCHW"} : (tensor<2x3x9x9xf32>, tensor<?x3x3x8xf32>) -> tensor<*xf32>
  // CHECK: "tf.Conv3D"{{.*}} -> tensor<2x5x5x3x8xf32>
  %3 = "tf.Conv3D"(%a4, %a5) {strides = [1, 1, 2, 3, 1], padding = "SAME"} : (tensor<2x5x9x9x3xf32>, tensor<2x3x3x3x8xf32>) -> tensor<*xf32>
  // CHECK: "tf.Conv"{{.*}} -> tensor<4x2x4x7x8xf32>
  %4 = "tf.Conv"(%a6, %a1) {strides = [1, 2, 1, 1], dilations = [1, 1, 1, 1], padding = "VALID", data_format = "CHANNELS_LAST", batch_dims = 2, groups = 1, explicit_paddings = []} : (tensor<4x2x9x9x3xf32>, tensor<3x3x3x8xf32>) -> tensor<*xf32>
  // CHECK: "tf.DepthwiseConv2dNative"{{.*}} -> tensor<2x5x5x24xf32>
  %5 = "tf.DepthwiseConv2dNative"(%a0, %a1) {strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<2x9x9x3xf32>, tensor<3x3x3x8xf32>) -> tensor<*xf32>
  // CHECK: "tf.Dilation2D"{{.*}} -> tensor<2x5x7x3xf32>
  %6 = "tf.Dilation2D"(%a0, %a7) {strides = [1, 1, 1, 1], rates = [1, 2, 2, 1], padding = "VALID"} : (tensor<2x9x9x3xf32>, tensor<3x2x3xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @gradients(
func.func @gradients(%a0: tensor<3x3x3x8xf32>, %a1: tensor<2x7x7x8xf32>, %a2: tensor<*xi32>, %a3: tensor<*xf32>) {
  %c0 = "tf.Const"() {value = dense<[9, 9]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c1 = "tf.Const"() {value = dense<[2, 9, 9, 3]> : tensor<4xi32>} : () -> tensor<4xi32>
  %c2 = "tf.Const"() {value = dense<[3, 3, 3, 8]> : tensor<4xi32>} : () -> tensor<4xi32>
  // CHECK: "tf.Conv2DBackpropInput"{{.*}} -> tensor<2x9x9x3xf32>
  %0 = "tf.Conv2DBackpropInput"(%c0, %a0, %a1) {strides = [1, 1, 1, 1], padding = "VALID"} : (tensor<2xi32>, tensor<3x3x3x8xf32>, tensor<2x7x7x8xf32>) -> tensor<*xf32>
  // CHECK: "tf.Conv2DBackpropInput"{{.*}} -> tensor<2x9x9x3xf32>
  %1 = "tf.Conv2DBackpropInput"(%c1, %a0, %a1) {strides = [1, 1, 1, 1], padding = "VALID"} : (tensor<4xi32>, tensor<3x3x3x8xf32>, tensor<2x7x7x8xf32>) -> tensor<*xf32>
  // CHECK: "tf.Conv2DBackpropInput"{{.*}} -> tensor<2x?x?x?xf32>
  %2 = "tf.Conv2DBackpropInput"(%a2, %a0, %a1) {strides = [1, 1, 1, 1], padding = "VALID"} : (tensor<*xi32>, tensor<3x3x3x8xf32>, tensor<2x7x7x8xf32>) -> tensor<*xf32>
  // CHECK: "tf.Conv2DBackpropFilter"{{.*}} -> tensor<3x3x3x8xf32>
  %3 = "tf.Conv2DBackpropFilter"(%a3, %c2, %a1) {strides = [1, 1, 1, 1], padding = "VALID"} : (tensor<*xf32>, tensor<4xi32>, tensor<2x7x7x8xf32>) -> tensor<*xf32>
  // CHECK: "tf.AvgPoolGrad"{{.*}} -> tensor<?x?x?x?xf32>
  %4 = "tf.AvgPoolGrad"(%a2, %a1) {ksize = [1, 2, 2, 1], strides = [1, 1, 1, 1], padding = "VALID"} : (tensor<*xi32>, tensor<2x7x7x8xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @pooling(
func.func @pooling(%a0: tensor<2x9x?x3xf32>, %a1: tensor<2x5x9x9x3xf32>, %a2: tensor<2x9x9x3xf32>) {
  %c0 = "tf.Const"() {value = dense<[1, 3, 3, 1]> : tensor<4xi32>} : () -> tensor<4xi32>
  %c1 = "tf.Const"() {value = dense<[1, 2, 2, 1]> : tensor<4xi32>} : () -> tensor<4xi32>
  // CHECK: "tf.MaxPool"{{.*}} -> tensor<2x4x?x3xf32>
  %0 = "tf.MaxPool"(%a0) {ksize = [1, 3, 3, 1], strides = [1, 2, 2, 1], padding = "VALID", explicit_paddings = []} : (tensor<2x9x?x3xf32>) -> tensor<*xf32>
  // CHECK: "tf.AvgPool3D"{{.*}} -> tensor<2x3x5x5x3xf32>
  %1 = "tf.AvgPool3D"(%a1) {ksize = [1, 2, 2, 2, 1], strides = [1, 2, 2, 2, 1], padding = "SAME"} : (tensor<2x5x9x9x3xf32>) -> tensor<*xf32>
  // CHECK: "tf.MaxPoolV2"{{.*}} -> tensor<2x4x?x3xf32>
  %2 = "tf.MaxPoolV2"(%a0, %c0, %c1) {padding = "VALID"} : (tensor<2x9x?x3xf32>, tensor<4xi32>, tensor<4xi32>) -> tensor<*xf32>
  // CHECK: "tf.MaxPoolWithArgmax"{{.*}} -> (tensor<2x5x?x3xf32>, tensor<2x5x?x3xi64>)
  %3:2 = "tf.MaxPoolWithArgmax"(%a0) {ksize = [1, 3, 3, 1], strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<2x9x?x3xf32>) -> (tensor<*xf32>, tensor<*xi64>)
  // CHECK: "tf.ExtractImagePatches"{{.*}} -> tensor<2x3x3x27xf32>
  %4 = "tf.ExtractImagePatches"(%a2) {ksizes = [1, 3, 3, 1], strides = [1, 3, 3, 1], rates = [1, 1, 1, 1], padding = "VALID"} : (tensor<2x9x9x3xf32>) -> tensor<*xf32>
  // CHECK: "tf.ExtractImagePatches"{{.*}} -> tensor<2x?x?x27xf32>
  %5 = "tf.ExtractImagePatches"(%a0) {ksizes = [1, 3, 3, 1], strides = [1, 3, 3, 1], rates = [1, 1, 1, 1], padding = "VALID"} : (tensor<2x9x?x3xf32>) -> tensor<*xf32>
  // CHECK: "tf.ExtractVolumePatches"{{.*}} -> tensor<2x4x3x3x54xf32>
  %6 = "tf.ExtractVolumePatches"(%a1) {ksizes = [1, 2, 3, 3, 1], strides = [1, 1, 3, 3, 1], padding = "VALID"} : (tensor<2x5x9x9x3xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @seven_cells_have_eight_boundaries(
func.func @seven_cells_have_eight_boundaries(%a0: tensor<1x10x10x3xf32>) {
  // CHECK: "tf.FractionalMaxPool"{{.*}} -> (tensor<1x7x7x3xf32>, tensor<8xi64>, tensor<8xi64>)
  %0:3 = "tf.FractionalMaxPool"(%a0) {pooling_ratio = [1.0 : f32, 1.4 : f32, 1.4 : f32, 1.0 : f32]} : (tensor<1x10x10x3xf32>) -> (tensor<*xf32>, tensor<*xi64>, tensor<*xi64>)
  return
}

}
