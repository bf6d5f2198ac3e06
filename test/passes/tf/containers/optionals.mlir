// RUN: tfopt-c %s --tf-decompose-optionals | FileCheck %s
// RUN: tfopt-c %s --tf-decompose-optionals --run=through_a_branch --arg='true' --arg='dense<[1.0, 2.0]> : tensor<2xf32>' | FileCheck %s --check-prefix=VALUE
// VALUE: dense<[1.000000e+00, 2.000000e+00]>

// CHECK-LABEL: @through_a_branch(
// CHECK-NEXT: %0 = "tf.If"(%arg0, %arg1) {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %0
// CHECK: @some(%arg0: tensor<2xf32>) -> tensor<2xf32>
// CHECK: @none(%arg0: tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT: dense<0.000000e+00> : tensor<2xf32>
func.func @through_a_branch(%has: tensor<i1>, %x: tensor<2xf32>) -> tensor<2xf32> {
  %optional = "tf.If"(%has, %x) {then_branch = @some, else_branch = @none, is_stateless = true} : (tensor<i1>, tensor<2xf32>) -> tensor<!tf_type.variant>
  %value = "tf.OptionalGetValue"(%optional) : (tensor<!tf_type.variant>) -> tensor<2xf32>
  return %value : tensor<2xf32>
}
func.func private @some(%x: tensor<2xf32>) -> tensor<!tf_type.variant> {
  %optional = "tf.OptionalFromValue"(%x) : (tensor<2xf32>) -> tensor<!tf_type.variant>
  return %optional : tensor<!tf_type.variant>
}
func.func private @none(%x: tensor<2xf32>) -> tensor<!tf_type.variant> {
  %optional = "tf.OptionalNone"() : () -> tensor<!tf_type.variant>
  return %optional : tensor<!tf_type.variant>
}

// CHECK-LABEL: @asked_whether_empty(
// CHECK-NEXT: tf.OptionalFromValue
// CHECK-NEXT: tf.OptionalHasValue
func.func @asked_whether_empty(%x: tensor<2xf32>) -> tensor<i1> {
  %optional = "tf.OptionalFromValue"(%x) : (tensor<2xf32>) -> tensor<!tf_type.variant>
  %has = "tf.OptionalHasValue"(%optional) : (tensor<!tf_type.variant>) -> tensor<i1>
  return %has : tensor<i1>
}

// CHECK-LABEL: @list_is_no_optional(%arg0: tensor<!tf_type.variant<tensor<2xf32>>>) -> tensor<!tf_type.variant<tensor<2xf32>>>
func.func @list_is_no_optional(%list: tensor<!tf_type.variant<tensor<2xf32>>>) -> tensor<!tf_type.variant<tensor<2xf32>>> {
  return %list : tensor<!tf_type.variant<tensor<2xf32>>>
}
