// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 900 : i32}} {
  // CHECK: @dilated({{.*}}) -> tensor<?x3x8x7xf32>
  func.func @dilated(%x: tensor<?x9x10x2xf32>, %w: tensor<7x3x2x2xf32>, %b: none) -> tensor<*xf32> {
    %0 = "tfl.conv_2d"(%x, %w, %b) {fused_activation_function = "NONE", padding = "VALID", stride_h = 3 : i32, stride_w = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 2 : i32} : (tensor<?x9x10x2xf32>, tensor<7x3x2x2xf32>, none) -> tensor<*xf32>
    return %0 : tensor<*xf32>
  }
}
