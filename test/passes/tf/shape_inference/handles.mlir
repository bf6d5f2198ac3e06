// What lists and variables hold, from what is written to them.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {
// CHECK-LABEL: @uniform_list(
// CHECK: "tf.EmptyTensorList"{{.*}} -> tensor<!tf_type.variant<tensor<4xf32>>>
// CHECK: "tf.TensorListPopBack"{{.*}} -> (tensor<!tf_type.variant<tensor<4xf32>>>, tensor<4xf32>)
// CHECK: "tf.Opaque"(%cst)
func.func @uniform_list(%n: tensor<i32>, %x: tensor<4xf32>, %rows: tensor<2x4xf32>, %places: tensor<2xi32>) {
  %open = "tf.Const"() {value = dense<-1> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.EmptyTensorList"(%open, %n) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
  %1 = "tf.TensorListPushBack"(%0, %x) : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<4xf32>) -> tensor<*x!tf_type.variant>
  %2 = "tf.TensorListScatterIntoExistingList"(%1, %rows, %places) : (tensor<*x!tf_type.variant>, tensor<2x4xf32>, tensor<2xi32>) -> tensor<*x!tf_type.variant>
  %3:2 = "tf.TensorListPopBack"(%2, %open) : (tensor<*x!tf_type.variant>, tensor<1xi32>) -> (tensor<*x!tf_type.variant>, tensor<*xf32>)
  %4 = "tf.TensorListElementShape"(%3#0) : (tensor<*x!tf_type.variant>) -> tensor<*xi32>
  "tf.Opaque"(%4) : (tensor<*xi32>) -> ()
  return
}

// CHECK-LABEL: @mixed_list(
// CHECK: "tf.TensorListReserve"{{.*}} -> tensor<!tf_type.variant<tensor<?xf32>>>
func.func @mixed_list(%n: tensor<i32>, %c: tensor<i1>, %x: tensor<4xf32>, %y: tensor<5xf32>) {
  %open = "tf.Const"() {value = dense<-1> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.TensorListReserve"(%open, %n) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
  %1 = "tf.WhileRegion"(%0) ({
  ^bb0(%list: tensor<!tf_type.variant>):
    "tf.Yield"(%c) : (tensor<i1>) -> ()
  }, {
  ^bb0(%list: tensor<!tf_type.variant>):
    %next = "tf.TensorListSetItem"(%list, %n, %x) : (tensor<!tf_type.variant>, tensor<i32>, tensor<4xf32>) -> tensor<!tf_type.variant>
    "tf.Yield"(%next) : (tensor<!tf_type.variant>) -> ()
  }) {is_stateless = true} : (tensor<!tf_type.variant<tensor<*xf32>>>) -> tensor<!tf_type.variant>
  %2 = "tf.TensorListSetItem"(%1, %n, %y) : (tensor<!tf_type.variant>, tensor<i32>, tensor<5xf32>) -> tensor<!tf_type.variant>
  return
}

// CHECK-LABEL: @variables(
// CHECK: "one"}> : () -> tensor<!tf_type.resource<tensor<4xf32>>>
// CHECK: "many"}> : () -> tensor<!tf_type.resource<tensor<?xf32>>>
func.func @variables(%x: tensor<4xf32>, %y: tensor<5xf32>) {
  %0 = "tf.VarHandleOp"() {shared_name = "one"} : () -> tensor<!tf_type.resource<tensor<*xf32>>>
  "tf.AssignVariableOp"(%0, %x) : (tensor<!tf_type.resource<tensor<*xf32>>>, tensor<4xf32>) -> ()
  %1 = "tf.VarHandleOp"() {shared_name = "many"} : () -> tensor<!tf_type.resource<tensor<*xf32>>>
  "tf.AssignVariableOp"(%1, %x) : (tensor<!tf_type.resource<tensor<*xf32>>>, tensor<4xf32>) -> ()
  "tf.AssignVariableOp"(%1, %y) : (tensor<!tf_type.resource<tensor<*xf32>>>, tensor<5xf32>) -> ()
  return
}

// CHECK-LABEL: @restore(
// CHECK: "tf.RestoreV2"{{.*}} -> tensor<4xf32>
func.func @restore(%path: tensor<!tf_type.string>, %names: tensor<1x!tf_type.string>, %v: tensor<!tf_type.resource<tensor<4xf16>>>) {
  %0 = "tf.RestoreV2"(%path, %names, %names) : (tensor<!tf_type.string>, tensor<1x!tf_type.string>, tensor<1x!tf_type.string>) -> tensor<*xf32>
  %1 = "tf.Cast"(%0) : (tensor<*xf32>) -> tensor<*xf16>
  "tf.AssignVariableOp"(%v, %1) : (tensor<!tf_type.resource<tensor<4xf16>>>, tensor<*xf16>) -> ()
  return
}
}
