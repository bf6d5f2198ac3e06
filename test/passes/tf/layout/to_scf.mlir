// RUN: tfopt-c %s --convert-tf-control-flow-to-scf --check-equivalence 2>%t | tfopt-c | FileCheck %s
// RUN: FileCheck %s --check-prefix=SAME < %t
// SAME: @doubles: identical

// CHECK-LABEL: @doubles(
// CHECK: %[[START:.*]] = "tf.Cast"(%arg0) {{.*}} -> tensor<?xf32>
// CHECK: scf.while (%[[I:.*]] = %{{.*}}, %[[X:.*]] = %[[START]]) : (tensor<i32>, tensor<?xf32>) -> (tensor<i32>, tensor<?xf32>) {
// CHECK: scf.condition(%{{.*}}) %[[I]], %[[X]] : tensor<i32>, tensor<?xf32>
// CHECK-NEXT: } do {
// CHECK: %[[FLAG:.*]] = tensor.extract %arg1[]
// CHECK-NEXT: scf.if %[[FLAG]] -> (tensor<?xf32>) {
// CHECK: } else {
// CHECK: scf.yield %{{.*}}, %{{.*}} : tensor<i32>, tensor<?xf32>
func.func @doubles(%x: tensor<2xf32>, %grows: tensor<i1>) -> tensor<*xf32> {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %three = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %loop:2 = "tf.WhileRegion"(%zero, %x) ({
  ^bb0(%i: tensor<i32>, %y: tensor<?xf32>):
    %more = "tf.Less"(%i, %three) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%more) : (tensor<i1>) -> ()
  }, {
  ^bb0(%i: tensor<i32>, %y: tensor<*xf32>):
    %next = "tf.AddV2"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %chosen = "tf.IfRegion"(%grows) ({
      %longer = "tf.ConcatV2"(%y, %y, %zero) : (tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
      "tf.Yield"(%longer) : (tensor<*xf32>) -> ()
    }, {
      "tf.Yield"(%x) : (tensor<2xf32>) -> ()
    }) {is_stateless = true} : (tensor<i1>) -> tensor<?xf32>
    "tf.Yield"(%next, %chosen) : (tensor<i32>, tensor<?xf32>) -> ()
  }) {is_stateless = true, shape_invariant} : (tensor<i32>, tensor<2xf32>) -> (tensor<i32>, tensor<*xf32>)
  return %loop#1 : tensor<*xf32>
}
