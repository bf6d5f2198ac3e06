// What a shape function hands on of the contents of a variant.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

!any = tensor<*x!tf_type.variant>
!threes = tensor<!tf_type.variant<tensor<3xf32>>>
!fours = tensor<!tf_type.variant<tensor<4xf32>>>

module attributes {tf.versions = {producer = 1994 : i32}} {
// CHECK-LABEL: @optionals(
// CHECK-NEXT: -> tensor<!tf_type.variant<tensor<3xf32>>>
// CHECK-NEXT: -> tensor<!tf_type.variant>
func.func @optionals(%x: tensor<3xf32>) {
  %0 = "tf.OptionalFromValue"(%x) : (tensor<3xf32>) -> !any
  %1 = "tf.OptionalFromValue"(%x, %x) : (tensor<3xf32>, tensor<3xf32>) -> !any
  return
}

// CHECK-LABEL: @list_of_lists(
// CHECK-NEXT: -> tensor<!tf_type.variant<tensor<!tf_type.variant>>>
func.func @list_of_lists(%outer: tensor<!tf_type.variant<tensor<!tf_type.variant>>>, %inner: !threes) {
  %0 = "tf.TensorListPushBack"(%outer, %inner) : (tensor<!tf_type.variant<tensor<!tf_type.variant>>>, !threes) -> !any
  return
}

// CHECK-LABEL: @alternatives(
// CHECK-NEXT: -> tensor<2x!tf_type.variant<tensor<?xf32>>>
// CHECK-NEXT: -> tensor<2x!tf_type.variant>
// CHECK-NEXT: -> tensor<!tf_type.variant<tensor<3xf32>>>
// CHECK-NEXT: -> tensor<?x!tf_type.variant<tensor<3xf32>>>
func.func @alternatives(%a: !threes, %b: !fours, %unknown: !any, %c: tensor<i1>, %dims: tensor<1xi32>) {
  %0 = "tf.Pack"(%a, %b) {axis = 0} : (!threes, !fours) -> !any
  %1 = "tf.Pack"(%a, %unknown) {axis = 0} : (!threes, !any) -> !any
  %2 = "tf.SelectV2"(%c, %a, %a) : (tensor<i1>, !threes, !threes) -> !any
  %3 = "tf.Fill"(%dims, %a) : (tensor<1xi32>, !threes) -> !any
  return
}

// CHECK-LABEL: @sums(
// CHECK-NEXT: -> tensor<!tf_type.variant<tensor<3xf32>>>
// CHECK-NEXT: -> tensor<!tf_type.variant>
func.func @sums(%a: !threes, %unknown: !any) {
  %0 = "tf.AddN"(%unknown, %a) : (!any, !threes) -> !any
  %1 = "tf.AddN"(%a, %unknown) : (!threes, !any) -> !any
  return
}

// A sum of lists learns nothing if its last term's elements have no rank.
// CHECK-LABEL: @sum_with_unranked_list(
// CHECK: "tf.AddN"{{.*}} -> tensor<!tf_type.variant>
// CHECK: "tf.AddN"{{.*}} -> tensor<!tf_type.variant<tensor<3xf32>>>
func.func @sum_with_unranked_list(%a: !threes, %b: tensor<!tf_type.variant<tensor<*xf32>>>) {
  %0 = "tf.AddN"(%a, %b) : (!threes, tensor<!tf_type.variant<tensor<*xf32>>>) -> !any
  %1 = "tf.AddN"(%b, %a) : (tensor<!tf_type.variant<tensor<*xf32>>>, !threes) -> !any
  return
}
}
