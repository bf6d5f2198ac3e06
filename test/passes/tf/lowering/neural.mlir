// RUN: tfopt-c %s --test-tf-lower-tf | FileCheck %s
// RUN: tfopt-c %s --test-tf-lower-tf --check-equivalence -o /dev/null 2>&1 | FileCheck %s --check-prefix=SAME --implicit-check-not=unchecked
// SAME: @softmax: {{identical|within tolerance}}

// CHECK-LABEL: @softmax(
// CHECK: "tf.Max"
// CHECK: "tf.Exp"
// CHECK: "tf.Sum"
// CHECK: "tf.Div"
func.func @softmax(%arg0: tensor<2x?x5xf32>) -> tensor<2x?x5xf32> {
  %0 = "tf.Softmax"(%arg0) : (tensor<2x?x5xf32>) -> tensor<2x?x5xf32>
  return %0 : tensor<2x?x5xf32>
}

// CHECK-LABEL: @cross_entropy(
// CHECK: "tf.Max"(%arg0
// CHECK: "tf.Log"
// CHECK: "tf.SelectV2"
func.func @cross_entropy(%arg0: tensor<?x4xf64>, %arg1: tensor<?x4xf64>) -> (tensor<?xf64>, tensor<?x4xf64>) {
  %0, %1 = "tf.SoftmaxCrossEntropyWithLogits"(%arg0, %arg1)
      : (tensor<?x4xf64>, tensor<?x4xf64>) -> (tensor<?xf64>, tensor<?x4xf64>)
  return %0, %1 : tensor<?xf64>, tensor<?x4xf64>
}

// The logits may have one class where the labels have many.
// CHECK-LABEL: @unknown_classes(
// CHECK: "tf.BroadcastTo"
// CHECK: "tf.Max"
func.func @unknown_classes(%arg0: tensor<3x?xf32>, %arg1: tensor<3x?xf32>) -> (tensor<3xf32>, tensor<3x?xf32>) {
  %0, %1 = "tf.SoftmaxCrossEntropyWithLogits"(%arg0, %arg1)
      : (tensor<3x?xf32>, tensor<3x?xf32>) -> (tensor<3xf32>, tensor<3x?xf32>)
  return %0, %1 : tensor<3xf32>, tensor<3x?xf32>
}

// CHECK-LABEL: @sparse_labels(
// CHECK: "tf.Max"
// CHECK: "tf.Div"
func.func @sparse_labels(%arg0: tensor<3x5xf32>) -> (tensor<3xf32>, tensor<3x5xf32>) {
  %c1 = "tf.Const"() {value = dense<[4, 0, 2]> : tensor<3xi64>} : () -> tensor<3xi64>
  %0, %1 = "tf.SparseSoftmaxCrossEntropyWithLogits"(%arg0, %c1)
      : (tensor<3x5xf32>, tensor<3xi64>) -> (tensor<3xf32>, tensor<3x5xf32>)
  return %0, %1 : tensor<3xf32>, tensor<3x5xf32>
}

// CHECK-LABEL: @selu(
// CHECK: "tf.Exp"
// CHECK: "tf.SelectV2"
func.func @selu(%arg0: tensor<7xf64>) -> tensor<7xf64> {
  %0 = "tf.Selu"(%arg0) : (tensor<7xf64>) -> tensor<7xf64>
  return %0 : tensor<7xf64>
}

// CHECK-LABEL: @selu_gradient_at_zero(
// CHECK: dense<[true, false, false]>
// CHECK: "tf.SelectV2"
func.func @selu_gradient_at_zero(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %c1 = "tf.Const"() {value = dense<[-1.0, 0.0, 1.0]> : tensor<3xf32>} : () -> tensor<3xf32>
  %0 = "tf.SeluGrad"(%arg0, %c1) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @bias_gradient(
// CHECK: dense<[0, 2]>
// CHECK: "tf.Sum"
func.func @bias_gradient(%arg0: tensor<2x3x4xf32>) -> tensor<3xf32> {
  %0 = "tf.BiasAddGrad"(%arg0) {data_format = "NCHW"} : (tensor<2x3x4xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @l2_loss(
// CHECK: dense<[0, 1, 2]>
// CHECK: "tf.Sum"
func.func @l2_loss(%arg0: tensor<2x1x3xf64>) -> tensor<f64> {
  %0 = "tf.L2Loss"(%arg0) : (tensor<2x1x3xf64>) -> tensor<f64>
  return %0 : tensor<f64>
}

// CHECK-LABEL: @unranked_l2_loss(
// CHECK: "tf.L2Loss"
func.func @unranked_l2_loss(%arg0: tensor<*xf64>) -> tensor<f64> {
  %0 = "tf.L2Loss"(%arg0) : (tensor<*xf64>) -> tensor<f64>
  return %0 : tensor<f64>
}
