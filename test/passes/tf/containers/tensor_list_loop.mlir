// RUN: tfopt-c %s --tf-tensor-list-ops-decomposition | FileCheck %s --implicit-check-not=TensorList
// RUN: tfopt-c %s --tf-tensor-list-ops-decomposition --run=main --arg='dense<[1.0, 3.0]> : tensor<2xf32>' | FileCheck %s --check-prefix=VALUE
// VALUE: dense<{{\[}}[1.000000e+00, 3.000000e+00], [2.000000e+00, 6.000000e+00]]> : tensor<2x2xf32>
// VALUE-NEXT: dense<[4.000000e+00, 1.200000e+01]>
// VALUE-NEXT: dense<2> : tensor<i32>

// A list that is not full stacks to what it holds, and no more.
// CHECK-LABEL: @main(
// CHECK: "tf.While"({{.*}} -> (tensor<i32>, tensor<5x2xf32>, tensor<2xf32>, tensor<1xi32>)
// CHECK: "tf.Slice"({{.*}} -> tensor<?x2xf32>
// CHECK: func private @more(%arg0: tensor<i32>, %arg1: tensor<5x2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<1xi32>)
func.func @main(%x: tensor<2xf32>) -> (tensor<?x2xf32>, tensor<2xf32>, tensor<i32>) {
  %shape = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %five = "tf.Const"() {value = dense<5> : tensor<i32>} : () -> tensor<i32>
  %empty = "tf.EmptyTensorList"(%shape, %five) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  %loop:3 = "tf.While"(%zero, %empty, %x) {cond = @more, body = @push, is_stateless = true} : (tensor<i32>, tensor<!tf_type.variant<tensor<2xf32>>>, tensor<2xf32>) -> (tensor<i32>, tensor<!tf_type.variant<tensor<2xf32>>>, tensor<2xf32>)
  %rest, %last = "tf.TensorListPopBack"(%loop#1, %shape) : (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<1xi32>) -> (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<2xf32>)
  %all = "tf.TensorListStack"(%rest, %shape) : (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<1xi32>) -> tensor<?x2xf32>
  %length = "tf.TensorListLength"(%rest) : (tensor<!tf_type.variant<tensor<2xf32>>>) -> tensor<i32>
  return %all, %last, %length : tensor<?x2xf32>, tensor<2xf32>, tensor<i32>
}
func.func private @more(%i: tensor<i32>, %list: tensor<!tf_type.variant<tensor<2xf32>>>, %x: tensor<2xf32>) -> tensor<i1> {
  %three = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %more = "tf.Less"(%i, %three) : (tensor<i32>, tensor<i32>) -> tensor<i1>
  return %more : tensor<i1>
}
func.func private @push(%i: tensor<i32>, %list: tensor<!tf_type.variant<tensor<2xf32>>>, %x: tensor<2xf32>) -> (tensor<i32>, tensor<!tf_type.variant<tensor<2xf32>>>, tensor<2xf32>) {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %next = "tf.AddV2"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %longer = "tf.TensorListPushBack"(%list, %x) : (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<2xf32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  %twice = "tf.AddV2"(%x, %x) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %next, %longer, %twice : tensor<i32>, tensor<!tf_type.variant<tensor<2xf32>>>, tensor<2xf32>
}
