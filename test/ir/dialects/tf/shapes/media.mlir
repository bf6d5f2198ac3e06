// Images, sound and Fourier transforms.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {

// CHECK-LABEL: @sound(
func.func @sound(%a0: tensor<3x?xf32>, %a1: tensor<3x?x?xf32>, %a2: tensor<3xi32>, %a3: tensor<3x9xcomplex<f32>>, %a4: tensor<100x2xf32>, %a5: tensor<!tf_type.string>) {
  %c0 = "tf.Const"() {value = dense<[16]> : tensor<1xi32>} : () -> tensor<1xi32>
  %c1 = "tf.Const"() {value = dense<[4, 16]> : tensor<2xi32>} : () -> tensor<2xi32>
  // CHECK: "tf.RFFT"{{.*}} -> tensor<3x9xcomplex<f32>>
  %0 = "tf.RFFT"(%a0, %c0) : (tensor<3x?xf32>, tensor<1xi32>) -> tensor<*xcomplex<f32>>
  // CHECK: "tf.RFFT2D"{{.*}} -> tensor<3x4x9xcomplex<f32>>
  %1 = "tf.RFFT2D"(%a1, %c1) : (tensor<3x?x?xf32>, tensor<2xi32>) -> tensor<*xcomplex<f32>>
  // CHECK: "tf.RFFT3D"{{.*}} -> tensor<?x?x?xcomplex<f32>>
  %2 = "tf.RFFT3D"(%a1, %a2) : (tensor<3x?x?xf32>, tensor<3xi32>) -> tensor<*xcomplex<f32>>
  // CHECK: "tf.IRFFT"{{.*}} -> tensor<3x16xf32>
  %3 = "tf.IRFFT"(%a3, %c0) : (tensor<3x9xcomplex<f32>>, tensor<1xi32>) -> tensor<*xf32>
  // CHECK: "tf.AudioSpectrogram"{{.*}} -> tensor<2x9x17xf32>
  %4 = "tf.AudioSpectrogram"(%a4) {window_size = 20, stride = 10} : (tensor<100x2xf32>) -> tensor<*xf32>
  // CHECK: "tf.DecodeWav"{{.*}} -> (tensor<?x2xf32>, tensor<i32>)
  %5:2 = "tf.DecodeWav"(%a5) {desired_channels = 2, desired_samples = -1} : (tensor<!tf_type.string>) -> (tensor<*xf32>, tensor<*xi32>)
  return
}

// CHECK-LABEL: @images(
func.func @images(%a0: tensor<!tf_type.string>, %a1: tensor<2x?x?x3xf32>, %a2: tensor<2xi32>, %a3: tensor<5x4xf32>, %a4: tensor<?xi32>, %a5: tensor<?x2xf32>, %a6: tensor<?x8xf32>, %a7: tensor<5xf32>, %a8: tensor<f32>, %a9: tensor<2x5x1x4xf32>, %a10: tensor<2x5x2xf32>) {
  %c0 = "tf.Const"() {value = dense<[0, 0, 8, 9]> : tensor<4xi32>} : () -> tensor<4xi32>
  %c1 = "tf.Const"() {value = dense<[8, 9]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c2 = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %c3 = "tf.Const"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>
  // CHECK: "tf.DecodePng"{{.*}} -> tensor<?x?x3xui8>
  %0 = "tf.DecodePng"(%a0) {channels = 3} : (tensor<!tf_type.string>) -> tensor<*xui8>
  // CHECK: "tf.DecodeImage"{{.*}} -> tensor<?x?x?xui8>
  %1 = "tf.DecodeImage"(%a0) {channels = 0, expand_animations = false} : (tensor<!tf_type.string>) -> tensor<*xui8>
  // CHECK: "tf.DecodeAndCropJpeg"{{.*}} -> tensor<8x9x1xui8>
  %2 = "tf.DecodeAndCropJpeg"(%a0, %c0) {channels = 1} : (tensor<!tf_type.string>, tensor<4xi32>) -> tensor<*xui8>
  // CHECK: "tf.ResizeBilinear"{{.*}} -> tensor<2x8x9x3xf32>
  %3 = "tf.ResizeBilinear"(%a1, %c1) : (tensor<2x?x?x3xf32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.ResizeBilinear"{{.*}} -> tensor<2x?x?x3xf32>
  %4 = "tf.ResizeBilinear"(%a1, %a2) : (tensor<2x?x?x3xf32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.CropAndResize"{{.*}} -> tensor<5x8x9x3xf32>
  %5 = "tf.CropAndResize"(%a1, %a3, %a4, %c1) : (tensor<2x?x?x3xf32>, tensor<5x4xf32>, tensor<?xi32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.ExtractGlimpse"{{.*}} -> tensor<2x8x9x3xf32>
  %6 = "tf.ExtractGlimpse"(%a1, %c1, %a5) {uniform_noise = true, noise = "uniform"} : (tensor<2x?x?x3xf32>, tensor<2xi32>, tensor<?x2xf32>) -> tensor<*xf32>
  // CHECK: "tf.ImageProjectiveTransformV2"{{.*}} -> tensor<2x8x9x3xf32>
  %7 = "tf.ImageProjectiveTransformV2"(%a1, %a6, %c1) : (tensor<2x?x?x3xf32>, tensor<?x8xf32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.NonMaxSuppressionV4"{{.*}} -> (tensor<3xi32>, tensor<i32>)
  %8:2 = "tf.NonMaxSuppressionV4"(%a3, %a7, %c2, %a8, %a8) {pad_to_max_output_size = true} : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>)
  // CHECK: "tf.CombinedNonMaxSuppression"{{.*}} -> (tensor<2x6x4xf32>, tensor<2x6xf32>, tensor<2x6xf32>, tensor<2xi32>)
  %9:4 = "tf.CombinedNonMaxSuppression"(%a9, %a10, %c2, %c3, %a8, %a8) {pad_per_class = true} : (tensor<2x5x1x4xf32>, tensor<2x5x2xf32>, tensor<i32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>)
  return
}

}
