// Users that cannot take a refined type keep the old one through a cast.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {
func.func private @sink(tensor<*xf32>, tensor<*x!tf_type.string>)

// There is no cast for strings, so that result stays as it was.
// CHECK-LABEL: @rigid_user(
// CHECK-NEXT: %0 = "tf.Neg"(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT: %1 = "tf.Cast"(%0) <{Truncate = false}> : (tensor<2xf32>) -> tensor<*xf32>
// CHECK-NEXT: %2 = "tf.Identity"(%arg1) : (tensor<2x!tf_type.string>) -> tensor<*x!tf_type.string>
// CHECK-NEXT: call @sink(%1, %2)
func.func @rigid_user(%x: tensor<2xf32>, %s: tensor<2x!tf_type.string>) {
  %0 = "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<*xf32>
  %1 = "tf.Identity"(%s) : (tensor<2x!tf_type.string>) -> tensor<*x!tf_type.string>
  call @sink(%0, %1) : (tensor<*xf32>, tensor<*x!tf_type.string>) -> ()
  return
}

// CHECK-LABEL: @casts_on_the_way_out(
// CHECK-NEXT: %0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<2xf32>) -> tensor<2xi32>
// CHECK-NEXT: return %arg0, %0
func.func @casts_on_the_way_out(%x: tensor<2xf32>) -> (tensor<*xf32>, tensor<*xi32>) {
  %0 = "tf.Cast"(%x) : (tensor<2xf32>) -> tensor<*xf32>
  %1 = "tf.Cast"(%x) : (tensor<2xf32>) -> tensor<*xi32>
  return %0, %1 : tensor<*xf32>, tensor<*xi32>
}

// CHECK: @two_returns(%arg0: tensor<2xf32>, %arg1: tensor<*xf32>, %arg2: i1) -> tensor<*xf32>
// CHECK: "tf.Neg"(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT: "tf.Cast"
func.func @two_returns(%x: tensor<2xf32>, %y: tensor<*xf32>, %which: i1) -> tensor<*xf32> {
  cf.cond_br %which, ^negate, ^keep
^negate:
  %0 = "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
^keep:
  return %y : tensor<*xf32>
}
}
