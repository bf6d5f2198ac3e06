// Tensors made from a description, and descriptions of tensors.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {

// CHECK-LABEL: @ranges_and_fills(
func.func @ranges_and_fills(%a0: tensor<i32>, %a1: tensor<4x5xi32>, %a2: tensor<f32>, %a3: tensor<3xi32>, %a4: tensor<2x?xf32>, %a5: tensor<7xf32>, %a6: tensor<1xui64>, %a7: tensor<2xui64>) {
  %c0 = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %c1 = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %c2 = "tf.Const"() {value = dense<[2, 6]> : tensor<2xi32>} : () -> tensor<2xi32>
  // CHECK: "tf.Range"{{.*}} -> tensor<?xi32>
  %0 = "tf.Range"(%c0, %a0, %c1) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
  // CHECK: "tf.OneHot"{{.*}} -> tensor<4x3x5xf32>
  %1 = "tf.OneHot"(%a1, %c1, %a2, %a2) {axis = 1} : (tensor<4x5xi32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
  // CHECK: "tf.LinSpace"{{.*}} -> tensor<3xf32>
  %2 = "tf.LinSpace"(%a2, %a2, %c1) : (tensor<f32>, tensor<f32>, tensor<i32>) -> tensor<*xf32>
  // CHECK: "tf.Fill"{{.*}} -> tensor<?x?x?xf32>
  %3 = "tf.Fill"(%a3, %a2) : (tensor<3xi32>, tensor<f32>) -> tensor<*xf32>
  // CHECK: "tf.Diag"{{.*}} -> tensor<2x?x2x?xf32>
  %4 = "tf.Diag"(%a4) : (tensor<2x?xf32>) -> tensor<*xf32>
  // CHECK: "tf.RandomGamma"{{.*}} -> tensor<2x6x7xf32>
  %5 = "tf.RandomGamma"(%c2, %a5) : (tensor<2xi32>, tensor<7xf32>) -> tensor<*xf32>
  // CHECK: "tf.StatelessRandomUniformIntV2"{{.*}} -> tensor<2x6xi32>
  %6 = "tf.StatelessRandomUniformIntV2"(%c2, %a6, %a7, %a0, %a0, %a0) : (tensor<2xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
  // CHECK: "tf.Multinomial"{{.*}} -> tensor<2x3xi64>
  %7 = "tf.Multinomial"(%a4, %c1) : (tensor<2x?xf32>, tensor<i32>) -> tensor<*xi64>
  return
}

// CHECK-LABEL: @descriptions(
func.func @descriptions(%a0: tensor<2x?xf32>, %a1: tensor<*xf32>, %a2: tensor<2xi32>, %a3: tensor<3xi32>, %a4: tensor<i32>, %a5: tensor<!tf_type.variant>, %a6: tensor<2x5xf32>) {
  // CHECK: "tf.ShapeN"{{.*}} -> (tensor<2xi32>, tensor<?xi32>)
  %0:2 = "tf.ShapeN"(%a0, %a1) : (tensor<2x?xf32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>)
  // CHECK: "tf.BroadcastArgs"{{.*}} -> tensor<3xi32>
  %1 = "tf.BroadcastArgs"(%a2, %a3) : (tensor<2xi32>, tensor<3xi32>) -> tensor<*xi32>
  // CHECK: "tf.ConcatOffset"{{.*}} -> (tensor<2xi32>, tensor<2xi32>)
  %2:2 = "tf.ConcatOffset"(%a4, %a2, %a2) : (tensor<i32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<*xi32>, tensor<*xi32>)
  // CHECK: "tf.UnravelIndex"{{.*}} -> tensor<2x3xi32>
  %3 = "tf.UnravelIndex"(%a3, %a2) : (tensor<3xi32>, tensor<2xi32>) -> tensor<*xi32>
  // CHECK: "tf.EnsureShape"{{.*}} -> tensor<2x3xf32>
  %4 = "tf.EnsureShape"(%a0) {shape = #tf_type.shape<?x3>} : (tensor<2x?xf32>) -> tensor<*xf32>
  // CHECK: "tf.DatasetToSingleElement"{{.*}} -> tensor<?x3xf32>
  %5 = "tf.DatasetToSingleElement"(%a5) {output_shapes = [#tf_type.shape<?x3>], output_types = [f32]} : (tensor<!tf_type.variant>) -> tensor<*xf32>
  // CHECK: "tf.Batch"{{.*}} -> (tensor<?x5xf32>, tensor<?x3xi64>, tensor<i64>)
  %6:3 = "tf.Batch"(%a6) {T = [f32]} : (tensor<2x5xf32>) -> (tensor<*xf32>, tensor<*xi64>, tensor<*xi64>)
  // CHECK: "tf.MapDefun"{{.*}} -> tensor<2x7xf32>
  %7 = "tf.MapDefun"(%a6) {Targuments = [f32], Tcaptured = [], output_types = [f32], output_shapes = [#tf_type.shape<7>], f = @elsewhere} : (tensor<2x5xf32>) -> tensor<*xf32>
  return
}

}
