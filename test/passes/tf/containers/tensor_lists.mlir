// RUN: tfopt-c %s --split-input-file --tf-tensor-list-ops-decomposition --check-equivalence 2>%t | FileCheck %s --implicit-check-not=TensorList
// RUN: FileCheck %s --check-prefix=SAME < %t
// SAME-COUNT-3: @main: identical

// A function that is given lists of two shapes is copied.
// CHECK-LABEL: @main(
// CHECK: call @second(
// CHECK: call @second_tensorlist_decomposed
// CHECK-DAG: func private @second(%arg0: tensor<3x2xf32>, %arg1: tensor<1xi32>)
// CHECK-DAG: func private @second_tensorlist_decomposed{{.*}}(%arg0: tensor<4x2xf32>, %arg1: tensor<1xi32>)
func.func @main(%x: tensor<3x2xf32>, %y: tensor<4x2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %shape = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %xs = "tf.TensorListFromTensor"(%x, %shape) : (tensor<3x2xf32>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  %ys = "tf.TensorListFromTensor"(%y, %shape) : (tensor<4x2xf32>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  %a = func.call @second(%xs) : (tensor<!tf_type.variant<tensor<2xf32>>>) -> tensor<2xf32>
  %b = func.call @second(%ys) : (tensor<!tf_type.variant<tensor<2xf32>>>) -> tensor<2xf32>
  return %a, %b : tensor<2xf32>, tensor<2xf32>
}
func.func private @second(%list: tensor<!tf_type.variant<tensor<2xf32>>>) -> tensor<2xf32> {
  %shape = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %item = "tf.TensorListGetItem"(%list, %one, %shape) : (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<i32>, tensor<1xi32>) -> tensor<2xf32>
  return %item : tensor<2xf32>
}

// -----

// The branches give lists of different lengths.
// CHECK-LABEL: @main(
// CHECK: }) : (tensor<i1>) -> (tensor<3x2xf32>, tensor<1xi32>)
func.func @main(%x: tensor<3x2xf32>, %keeps: tensor<i1>) -> (tensor<i32>, tensor<?x2xf32>) {
  %shape = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %list = "tf.TensorListFromTensor"(%x, %shape) : (tensor<3x2xf32>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  %chosen = "tf.IfRegion"(%keeps) ({
    "tf.Yield"(%list) : (tensor<!tf_type.variant<tensor<2xf32>>>) -> ()
  }, {
    %rest, %last = "tf.TensorListPopBack"(%list, %shape) : (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<1xi32>) -> (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<2xf32>)
    "tf.Yield"(%rest) : (tensor<!tf_type.variant<tensor<2xf32>>>) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  %length = "tf.TensorListLength"(%chosen) : (tensor<!tf_type.variant<tensor<2xf32>>>) -> tensor<i32>
  %all = "tf.TensorListStack"(%chosen, %shape) : (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<1xi32>) -> tensor<?x2xf32>
  return %length, %all : tensor<i32>, tensor<?x2xf32>
}

// -----

// A stacked list is a plain tensor again, although it is the list's buffer.
// CHECK-LABEL: @main(
// CHECK: %[[SET:.*]] = "tf.XlaDynamicUpdateSlice"
// CHECK-NEXT: "tf.Neg"(%[[SET]])
func.func @main(%x: tensor<2xf32>) -> tensor<3x2xf32> {
  %shape = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %three = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %list = "tf.TensorListReserve"(%shape, %three) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  %set = "tf.TensorListSetItem"(%list, %one, %x) : (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<i32>, tensor<2xf32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  %all = "tf.TensorListStack"(%set, %shape) : (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<1xi32>) -> tensor<3x2xf32>
  %negated = "tf.Neg"(%all) : (tensor<3x2xf32>) -> tensor<3x2xf32>
  return %negated : tensor<3x2xf32>
}
