// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: @convolution(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<1x2x2x1xf32>}>
// CHECK-NEXT: return %cst : tensor<1x2x2x1xf32>
func.func @convolution() -> tensor<1x2x2x1xf32> {
  %c0 = "tf.Const"() {value = dense<0.0> : tensor<1x2x2x2xf32>} : () -> tensor<1x2x2x2xf32>
  %c1 = "tf.Const"() {value = dense<-1.0> : tensor<1x1x2x1xf32>} : () -> tensor<1x1x2x1xf32>
  %r = "tf.Conv2D"(%c0, %c1) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x2x2x2xf32>, tensor<1x1x2x1xf32>) -> tensor<1x2x2x1xf32>
  return %r : tensor<1x2x2x1xf32>
}

// -----

// CHECK-LABEL: @tiny_product(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<-0.000000e+00> : tensor<2x2xf32>}>
// CHECK-NEXT: return %cst : tensor<2x2xf32>
func.func @tiny_product() -> tensor<2x2xf32> {
  %c0 = "tf.Const"() {value = dense<0.0> : tensor<2x1xf32>} : () -> tensor<2x1xf32>
  %c1 = "tf.Const"() {value = dense<-1.0> : tensor<1x2xf32>} : () -> tensor<1x2xf32>
  %r = "tf.MatMul"(%c0, %c1) : (tensor<2x1xf32>, tensor<1x2xf32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// -----

// CHECK-LABEL: @einsum(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<-0.000000e+00> : tensor<2x2xf32>}>
// CHECK-NEXT: return %cst : tensor<2x2xf32>
func.func @einsum() -> tensor<2x2xf32> {
  %c0 = "tf.Const"() {value = dense<0.0> : tensor<2x1xf32>} : () -> tensor<2x1xf32>
  %c1 = "tf.Const"() {value = dense<-1.0> : tensor<1x2xf32>} : () -> tensor<1x2xf32>
  %r = "tf.Einsum"(%c0, %c1) {equation = "ab,bc->ac"} : (tensor<2x1xf32>, tensor<1x2xf32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// -----

// CHECK-LABEL: @proper_matrices(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<2x2xf32>}>
// CHECK-NEXT: return %cst : tensor<2x2xf32>
func.func @proper_matrices() -> tensor<2x2xf32> {
  %c0 = "tf.Const"() {value = dense<0.0> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %c1 = "tf.Const"() {value = dense<-1.0> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %r = "tf.MatMul"(%c0, %c1) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}
