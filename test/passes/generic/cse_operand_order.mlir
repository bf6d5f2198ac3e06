// RUN: tfopt-c %s --cse | FileCheck %s

// CHECK-LABEL: func @two_terms(
// CHECK-NEXT: %[[SUM:.*]] = "tf.AddN"(%arg0, %arg1)
// CHECK-NEXT: return %[[SUM]], %[[SUM]]
func.func @two_terms(%a: tensor<f32>, %b: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %0 = "tf.AddN"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  %1 = "tf.AddN"(%b, %a) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %0, %1 : tensor<f32>, tensor<f32>
}

// (1e30 + -1e30) + 1 is 1, and (1 + 1e30) + -1e30 is 0.
// CHECK-LABEL: func @three_terms(
// CHECK-NEXT: %[[FIRST:.*]] = "tf.AddN"(%arg0, %arg1, %arg2)
// CHECK-NEXT: %[[SECOND:.*]] = "tf.AddN"(%arg2, %arg0, %arg1)
// CHECK-NEXT: return %[[FIRST]], %[[SECOND]]
func.func @three_terms(%a: tensor<f32>, %b: tensor<f32>, %c: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %0 = "tf.AddN"(%a, %b, %c) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
  %1 = "tf.AddN"(%c, %a, %b) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
  return %0, %1 : tensor<f32>, tensor<f32>
}
