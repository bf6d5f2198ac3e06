// RUN: tfopt-c %s --tf-layout-assignment | FileCheck %s --check-prefix=BEST
// RUN: tfopt-c %s --tf-layout-optimization=force-data-format=NCHW --canonicalize | FileCheck %s
// RUN: tfopt-c %s --tf-layout-optimization=force-data-format=NCHW --tf-layout-optimization=force-data-format=NHWC --check-equivalence -o /dev/null 2>&1 | FileCheck %s --check-prefix=SAME
// RUN: not tfopt-c %s --tf-layout-assignment=force-data-format=HWCN 2>&1 | FileCheck %s --check-prefix=BAD
// SAME: @block: identical
// BAD: error: {{.*}}force-data-format

module attributes {tf.devices = {"/device:GPU:0" = #tf_type.gpu_device_metadata<cc_major = 8, cc_minor = 0>}} {

// Only the transposes at both ends are left.
// CHECK-LABEL: @block(
// CHECK: "tf.Transpose"(%arg0
// CHECK-NEXT: "tf.Conv2D"{{.*}}"NCHW"
// CHECK-NEXT: "tf.BiasAdd"{{.*}}"NCHW"
// CHECK-NEXT: "tf.Relu"
// CHECK-NEXT: "tf.MaxPool"{{.*}}"NCHW"{{.*}}ksize = [1, 1, 2, 3]
// CHECK-NEXT: "tf.Transpose"
// CHECK-NEXT: return
// BEST-LABEL: @block(
// BEST: "tf.Conv2D"{{.*}}"NCHW"
// BEST: "tf.BiasAdd"(%{{.*}}, %arg2) :
func.func @block(%x: tensor<1x4x6x2xf32>, %filter: tensor<3x3x2x2xf32>, %bias: tensor<2xf32>) -> tensor<1x2x2x2xf32> {
  %conv = "tf.Conv2D"(%x, %filter) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x4x6x2xf32>, tensor<3x3x2x2xf32>) -> tensor<1x4x6x2xf32>
  %sum = "tf.BiasAdd"(%conv, %bias) : (tensor<1x4x6x2xf32>, tensor<2xf32>) -> tensor<1x4x6x2xf32>
  %relu = "tf.Relu"(%sum) : (tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xf32>
  %pool = "tf.MaxPool"(%relu) {ksize = [1, 2, 3, 1], strides = [1, 2, 3, 1], padding = "VALID"} : (tensor<1x4x6x2xf32>) -> tensor<1x2x2x2xf32>
  return %pool : tensor<1x2x2x2xf32>
}

// A filter is 3x3x2x2 in either format. TensorFlow permutes these sizes, and the op then fails.
// CHECK-LABEL: @filter_gradient(
// CHECK-NOT: DataFormatVecPermute
// CHECK: "tf.Conv2DBackpropFilter"(%{{.*}}, %arg1, %{{.*}}"NCHW"
func.func @filter_gradient(%x: tensor<1x4x6x2xf32>, %sizes: tensor<4xi32>, %gradient: tensor<1x4x6x2xf32>) -> tensor<3x3x2x2xf32> {
  %0 = "tf.Conv2DBackpropFilter"(%x, %sizes, %gradient) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x4x6x2xf32>, tensor<4xi32>, tensor<1x4x6x2xf32>) -> tensor<3x3x2x2xf32>
  return %0 : tensor<3x3x2x2xf32>
}

// CHECK-LABEL: @input_gradient(
// CHECK: %[[SIZES:.*]] = "tf.DataFormatVecPermute"(%arg0) <{dst_format = "NCHW", src_format = "NHWC"}>
// CHECK: "tf.Conv2DBackpropInput"(%[[SIZES]], %arg1,
func.func @input_gradient(%sizes: tensor<4xi32>, %filter: tensor<3x3x2x2xf32>, %gradient: tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xf32> {
  %0 = "tf.Conv2DBackpropInput"(%sizes, %filter, %gradient) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<4xi32>, tensor<3x3x2x2xf32>, tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xf32>
  return %0 : tensor<1x4x6x2xf32>
}

// CHECK-LABEL: @maybe_no_image(
// CHECK-NEXT: "tf.BiasAdd"(%arg0, %arg1)
func.func @maybe_no_image(%x: tensor<*xf32>, %bias: tensor<2xf32>) -> tensor<*xf32> {
  %0 = "tf.BiasAdd"(%x, %bias) : (tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// BEST-LABEL: @on_cpu(
// BEST-NEXT: "tf.Conv2D"(%arg0, %arg1)
func.func @on_cpu(%x: tensor<1x4x6x2xf32>, %filter: tensor<3x3x2x2xf32>) -> tensor<1x4x6x2xf32> {
  %0 = "tf.Conv2D"(%x, %filter) {strides = [1, 1, 1, 1], padding = "SAME", device = "/device:CPU:0"} : (tensor<1x4x6x2xf32>, tensor<3x3x2x2xf32>) -> tensor<1x4x6x2xf32>
  return %0 : tensor<1x4x6x2xf32>
}

}
