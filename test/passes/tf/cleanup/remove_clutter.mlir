// RUN: tfopt-c %s --tf-remove-clutter | FileCheck %s

// CHECK-LABEL: func @f(
// CHECK-NEXT: %0 = "tf.Sin"(%arg0) :
// CHECK-NEXT: %1 = "tf.Identity"(%0) {device = "/GPU:0"}
// CHECK-NEXT: %2 = "tf.Identity"(%arg1)
// CHECK-NEXT: return %1, %2
func.func @f(%x: tensor<f32>, %ref: tensor<!tf_type.f32ref>) -> (tensor<f32>, tensor<f32>) {
  %0 = "tf.Identity"(%x) {device = ""} : (tensor<f32>) -> tensor<*xf32>
  %1 = "tf.Sin"(%0) {device = ""} : (tensor<*xf32>) -> tensor<f32>
  %2 = "tf.Identity"(%1) {device = "/GPU:0"} : (tensor<f32>) -> tensor<f32>
  %3 = "tf.Identity"(%ref) : (tensor<!tf_type.f32ref>) -> tensor<f32>
  %4:2 = "tf.IdentityN"(%2, %3) : (tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
  return %4#0, %4#1 : tensor<f32>, tensor<f32>
}
