// RUN: tfopt-c %s --tf-tensor-array-ops-decomposition | FileCheck %s --implicit-check-not=tf.TensorArray
// RUN: tfopt-c %s --tf-tensor-array-ops-decomposition --run=main --arg='dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>' | FileCheck %s --check-prefix=VALUE

// VALUE: dense<[3.000000e+00, 4.000000e+00, 0.000000e+00, 0.000000e+00, 1.000000e+00, 2.000000e+00]>
// The gradient is first asked for in the loop, and adds up over its three trips and the call.
// VALUE-NEXT: dense<[4.000000e+00, 8.000000e+00]>

// CHECK-LABEL: func @main(
// CHECK-COUNT-2: "tf.MlirLocalVarOp"() : () -> tensor<!tf_type.resource<tensor<3x2xf32>>>
// CHECK: "tf.WhileRegion"
// CHECK-NOT: tf.MlirLocalVarOp
func.func @main(%x: tensor<2x2xf32>) -> (tensor<6xf32>, tensor<2xf32>) {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %two = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %three = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %places = "tf.Const"() {value = dense<[2, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %array, %flow = "tf.TensorArrayV3"(%three) {dtype = f32} : (tensor<i32>) -> (tensor<!tf_type.resource>, tensor<f32>)
  %filled = "tf.TensorArrayScatterV3"(%array, %places, %x, %flow) : (tensor<!tf_type.resource>, tensor<2xi32>, tensor<2x2xf32>, tensor<f32>) -> tensor<f32>
  %joined, %lengths = "tf.TensorArrayConcatV3"(%array, %filled) : (tensor<!tf_type.resource>, tensor<f32>) -> (tensor<6xf32>, tensor<3xi64>)
  %item = "tf.TensorArrayReadV3"(%array, %two, %filled) : (tensor<!tf_type.resource>, tensor<i32>, tensor<f32>) -> tensor<2xf32>
  %trips = "tf.WhileRegion"(%zero) ({
  ^bb0(%i: tensor<i32>):
    %more = "tf.Less"(%i, %three) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%more) : (tensor<i1>) -> ()
  }, {
  ^bb0(%i: tensor<i32>):
    %gradient:2 = "tf.TensorArrayGradV3"(%array, %filled) {source = "loss"} : (tensor<!tf_type.resource>, tensor<f32>) -> (tensor<!tf_type.resource>, tensor<f32>)
    %written = "tf.TensorArrayWriteV3"(%gradient#0, %one, %item, %gradient#1) : (tensor<!tf_type.resource>, tensor<i32>, tensor<2xf32>, tensor<f32>) -> tensor<f32>
    %next = "tf.AddV2"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    "tf.Yield"(%next) : (tensor<i32>) -> ()
  }) {is_stateless = false} : (tensor<i32>) -> tensor<i32>
  %sum = func.call @add_and_read(%array, %one, %item, %filled) : (tensor<!tf_type.resource>, tensor<i32>, tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %joined, %sum : tensor<6xf32>, tensor<2xf32>
}
func.func private @add_and_read(%array: tensor<!tf_type.resource>, %at: tensor<i32>, %item: tensor<2xf32>, %flow: tensor<f32>) -> tensor<2xf32> {
  %gradient:2 = "tf.TensorArrayGradV3"(%array, %flow) {source = "loss"} : (tensor<!tf_type.resource>, tensor<f32>) -> (tensor<!tf_type.resource>, tensor<f32>)
  %written = "tf.TensorArrayWriteV3"(%gradient#0, %at, %item, %gradient#1) : (tensor<!tf_type.resource>, tensor<i32>, tensor<2xf32>, tensor<f32>) -> tensor<f32>
  %sum = "tf.TensorArrayReadV3"(%gradient#0, %at, %written) : (tensor<!tf_type.resource>, tensor<i32>, tensor<f32>) -> tensor<2xf32>
  return %sum : tensor<2xf32>
}
