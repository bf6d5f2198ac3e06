// RUN: tfopt-c %s --tf-stack-ops-decomposition | FileCheck %s --implicit-check-not=tf.Stack
// RUN: tfopt-c %s --tf-stack-ops-decomposition --run=main --arg='dense<[1.0, 2.0]> : tensor<2xf32>' | FileCheck %s --check-prefix=VALUE

// The last in is the first out, and only the callee shows the shape.
// VALUE: dense<[-1.000000e+00, -2.000000e+00]>
// VALUE-NEXT: dense<[1.000000e+00, 2.000000e+00]>

// CHECK-LABEL: func @main(
// CHECK: %[[BUFFER:.*]] = "tf.MlirLocalVarOp"() : () -> tensor<!tf_type.resource<tensor<4x2xf32>>>
// CHECK: %[[SIZE:.*]] = "tf.MlirLocalVarOp"() : () -> tensor<!tf_type.resource<tensor<1xi32>>>
// CHECK-COUNT-2: call @push(%[[BUFFER]], %{{.*}}, %[[SIZE]])
// CHECK: func private @push(
// CHECK-NOT: func
func.func @main(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %four = "tf.Const"() {value = dense<4> : tensor<i32>} : () -> tensor<i32>
  %stack = "tf.StackV2"(%four) {elem_type = f32} : (tensor<i32>) -> tensor<!tf_type.resource>
  %negated = "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %same = func.call @push(%stack, %x) : (tensor<!tf_type.resource>, tensor<2xf32>) -> tensor<!tf_type.resource>
  %again = func.call @push(%same, %negated) : (tensor<!tf_type.resource>, tensor<2xf32>) -> tensor<!tf_type.resource>
  %first = "tf.StackPopV2"(%again) : (tensor<!tf_type.resource>) -> tensor<2xf32>
  %second = "tf.StackPopV2"(%stack) : (tensor<!tf_type.resource>) -> tensor<2xf32>
  "tf.StackCloseV2"(%stack) : (tensor<!tf_type.resource>) -> ()
  return %first, %second : tensor<2xf32>, tensor<2xf32>
}
func.func private @push(%stack: tensor<!tf_type.resource>, %x: tensor<2xf32>) -> tensor<!tf_type.resource> {
  %pushed = "tf.StackPushV2"(%stack, %x) : (tensor<!tf_type.resource>, tensor<2xf32>) -> tensor<2xf32>
  return %stack : tensor<!tf_type.resource>
}
