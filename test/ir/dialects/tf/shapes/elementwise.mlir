// Results that have the shapes of their operands.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {

// CHECK-LABEL: @forwarding(
func.func @forwarding(%a0: tensor<2x?xf32>, %a1: tensor<!tf_type.resource<tensor<4xf32>>>, %a2: tensor<i1>, %a3: tensor<2x3xf32>, %a4: tensor<2x5xf32>, %a5: tensor<?x3xf32>, %a6: tensor<*xf32>, %a7: tensor<!tf_type.variant<tensor<2x?xf32>>>, %a8: tensor<!tf_type.variant<tensor<?x3xf32>>>) {
  // CHECK: "tf.Snapshot"{{.*}} -> tensor<2x?xf32>
  %0 = "tf.Snapshot"(%a0) : (tensor<2x?xf32>) -> tensor<*xf32>
  // CHECK: "tf.Switch"{{.*}} -> (tensor<!tf_type.resource<tensor<4xf32>>>, tensor<!tf_type.resource<tensor<4xf32>>>)
  %1:2 = "tf.Switch"(%a1, %a2) {T = !tf_type.resource} : (tensor<!tf_type.resource<tensor<4xf32>>>, tensor<i1>) -> (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>)
  // CHECK: "tf.Merge"{{.*}} -> (tensor<2x?xf32>, tensor<i32>)
  %2:2 = "tf.Merge"(%a3, %a4) {N = 2} : (tensor<2x3xf32>, tensor<2x5xf32>) -> (tensor<*xf32>, tensor<*xi32>)
  // CHECK: "tf.AddN"{{.*}} -> tensor<2x3xf32>
  %3 = "tf.AddN"(%a0, %a5, %a6) : (tensor<2x?xf32>, tensor<?x3xf32>, tensor<*xf32>) -> tensor<*xf32>
  // CHECK: "tf.AddN"{{.*}} -> tensor<!tf_type.variant<tensor<2x3xf32>>>
  %4 = "tf.AddN"(%a7, %a8) : (tensor<!tf_type.variant<tensor<2x?xf32>>>, tensor<!tf_type.variant<tensor<?x3xf32>>>) -> tensor<*x!tf_type.variant>
  // CHECK: "tf.XlaOptimizationBarrier"{{.*}} -> (tensor<2x?xf32>, tensor<i1>)
  %5:2 = "tf.XlaOptimizationBarrier"(%a0, %a2) : (tensor<2x?xf32>, tensor<i1>) -> (tensor<*xf32>, tensor<*xi1>)
  // CHECK: "tf.TanhGrad"{{.*}} -> tensor<2x3xf32>
  %6 = "tf.TanhGrad"(%a0, %a5) : (tensor<2x?xf32>, tensor<?x3xf32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @broadcasting(
func.func @broadcasting(%a0: tensor<4x1x?xf32>, %a1: tensor<5x1xf32>, %a2: tensor<*xf32>, %a3: tensor<2x?xf32>, %a4: tensor<?x3xf32>, %a5: tensor<4x1x1xi1>, %a6: tensor<f32>, %a7: tensor<2x3xi1>) {
  // CHECK: "tf.Sub"{{.*}} -> tensor<4x5x?xf32>
  %0 = "tf.Sub"(%a0, %a1) : (tensor<4x1x?xf32>, tensor<5x1xf32>) -> tensor<*xf32>
  // CHECK: "tf.Sub"{{.*}} -> tensor<*xf32>
  %1 = "tf.Sub"(%a0, %a2) : (tensor<4x1x?xf32>, tensor<*xf32>) -> tensor<*xf32>
  // CHECK: "tf.Sub"{{.*}} -> tensor<2x3xf32>
  %2 = "tf.Sub"(%a3, %a4) : (tensor<2x?xf32>, tensor<?x3xf32>) -> tensor<*xf32>
  // CHECK: "tf.SelectV2"{{.*}} -> tensor<4x5x1xf32>
  %3 = "tf.SelectV2"(%a5, %a1, %a6) : (tensor<4x1x1xi1>, tensor<5x1xf32>, tensor<f32>) -> tensor<*xf32>
  // CHECK: "tf.Select"{{.*}} -> tensor<2x3xf32>
  %4 = "tf.Select"(%a7, %a3, %a2) : (tensor<2x3xi1>, tensor<2x?xf32>, tensor<*xf32>) -> tensor<*xf32>
  // CHECK: "tf.Betainc"{{.*}} -> tensor<2x3xf32>
  %5 = "tf.Betainc"(%a6, %a3, %a4) : (tensor<f32>, tensor<2x?xf32>, tensor<?x3xf32>) -> tensor<*xf32>
  // CHECK: "tf.Betainc"{{.*}} -> tensor<f32>
  %6 = "tf.Betainc"(%a6, %a6, %a6) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @comparisons_that_may_mismatch(
func.func @comparisons_that_may_mismatch(%a0: tensor<5x1xf32>, %a1: tensor<3xf32>, %a2: tensor<5xf32>, %a3: tensor<?xf32>) {
  // CHECK: "tf.Equal"{{.*}} -> tensor<5x3xi1>
  %0 = "tf.Equal"(%a0, %a1) {incompatible_shape_error = false} : (tensor<5x1xf32>, tensor<3xf32>) -> tensor<*xi1>
  // CHECK: "tf.Equal"{{.*}} -> tensor<i1>
  %1 = "tf.Equal"(%a2, %a1) {incompatible_shape_error = false} : (tensor<5xf32>, tensor<3xf32>) -> tensor<*xi1>
  // CHECK: "tf.Equal"{{.*}} -> tensor<*xi1>
  %2 = "tf.Equal"(%a3, %a1) {incompatible_shape_error = false} : (tensor<?xf32>, tensor<3xf32>) -> tensor<*xi1>
  // CHECK: "tf.Equal"{{.*}} -> tensor<3xi1>
  %3 = "tf.Equal"(%a3, %a1) {incompatible_shape_error = true} : (tensor<?xf32>, tensor<3xf32>) -> tensor<*xi1>
  return
}

// CHECK-LABEL: @element_sizes(
func.func @element_sizes(%a0: tensor<3xf32>, %a1: tensor<3x2xf32>, %a2: tensor<3x!tf_type.string>, %a3: tensor<f32>, %a4: tensor<?xf32>) {
  %c0 = "tf.Const"() {value = dense<8> : tensor<i32>} : () -> tensor<i32>
  // CHECK: "tf.Bitcast"{{.*}} -> tensor<3x4xui8>
  %0 = "tf.Bitcast"(%a0) : (tensor<3xf32>) -> tensor<*xui8>
  // CHECK: "tf.Bitcast"{{.*}} -> tensor<3xf64>
  %1 = "tf.Bitcast"(%a1) : (tensor<3x2xf32>) -> tensor<*xf64>
  // CHECK: "tf.Bitcast"{{.*}} -> tensor<3x!tf_type.qint32>
  %2 = "tf.Bitcast"(%a0) : (tensor<3xf32>) -> tensor<*x!tf_type.qint32>
  // CHECK: "tf.DecodePaddedRaw"{{.*}} -> tensor<3x2xf32>
  %3 = "tf.DecodePaddedRaw"(%a2, %c0) : (tensor<3x!tf_type.string>, tensor<i32>) -> tensor<*xf32>
  // CHECK: "tf.QuantizeV2"{{.*}} -> (tensor<3x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %4:3 = "tf.QuantizeV2"(%a0, %a3, %a3) {axis = -1} : (tensor<3xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>)
  // CHECK: "tf.QuantizeAndDequantizeV4Grad"{{.*}} -> (tensor<3xf32>, tensor<f32>, tensor<f32>)
  %5:3 = "tf.QuantizeAndDequantizeV4Grad"(%a0, %a4, %a3, %a3) {axis = -1} : (tensor<3xf32>, tensor<?xf32>, tensor<f32>, tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  return
}

}
