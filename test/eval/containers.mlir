// RUN: tfopt-c %s --run=variables --arg='dense<[1.0, 2.0]> : tensor<2xf32>' | FileCheck %s --check-prefix=VARIABLES
// RUN: tfopt-c %s --run=lists | FileCheck %s --check-prefix=LISTS
!pair = tensor<2xf32>
!handle = tensor<!tf_type.resource<tensor<2xf32>>>
!list = tensor<!tf_type.variant<tensor<2xf32>>>
!int = tensor<i32>

// Two handles with one name are one variable. A read is not changed by a later write.
// VARIABLES: dense<[1.000000e+00, 2.000000e+00]>
// VARIABLES-NEXT: dense<[2.000000e+00, 4.000000e+00]>
// VARIABLES-NEXT: dense<0.000000e+00>
// VARIABLES-NEXT: dense<2> : tensor<1xi32>
// VARIABLES-NEXT: dense<true>
// VARIABLES-NEXT: dense<4.000000e+00> : tensor<f32>
func.func @variables(%given: !handle) -> (!pair, !pair, !handle, tensor<1xi32>, tensor<i1>, tensor<f32>) {
  %a = "tf.VarHandleOp"() {shared_name = "v"} : () -> !handle
  %b = "tf.VarHandleOp"() {shared_name = "v"} : () -> !handle
  %0 = "tf.ReadVariableOp"(%given) : (!handle) -> !pair
  "tf.AssignVariableOp"(%a, %0) {validate_shape = true} : (!handle, !pair) -> ()
  "tf.AssignAddVariableOp"(%b, %0) : (!handle, !pair) -> ()
  "tf.AssignSubVariableOp"(%given, %0) : (!handle, !pair) -> ()
  %1 = "tf.ReadVariableOp"(%a) : (!handle) -> !pair
  %2 = "tf.VariableShape"(%a) : (!handle) -> tensor<1xi32>
  %3 = "tf.VarIsInitializedOp"(%a) : (!handle) -> tensor<i1>
  %one = "tf.Const"() {value = dense<1> : !int} : () -> !int
  %4 = "tf.ResourceGather"(%a, %one) : (!handle, !int) -> tensor<f32>
  return %0, %1, %given, %2, %3, %4 : !pair, !pair, !handle, tensor<1xi32>, tensor<i1>, tensor<f32>
}

// An item that was never set reads as zeros, and no change reaches an earlier list.
// LISTS: [unset, unset]
// LISTS-NEXT{LITERAL}: dense<[[0.000000e+00, 0.000000e+00], [3.000000e+00, 4.000000e+00]]>
// LISTS-NEXT: dense<3> : tensor<i32>
// LISTS-NEXT: dense<[3.000000e+00, 4.000000e+00]>
// LISTS-NEXT: [dense<[3.000000e+00, 4.000000e+00]> : tensor<2xf32>]
// LISTS-NEXT{LITERAL}: dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]>
// LISTS-NEXT: dense<> : tensor<0x2xf32>
// LISTS-NEXT: dense<2> : tensor<1xi32>
func.func @lists() -> (!list, tensor<2x2xf32>, !int, !pair, !list, tensor<2x2xf32>, tensor<?x2xf32>, tensor<1xi32>) {
  %shape = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %any = "tf.Const"() {value = dense<-1> : !int} : () -> !int
  %one = "tf.Const"() {value = dense<1> : !int} : () -> !int
  %two = "tf.Const"() {value = dense<2> : !int} : () -> !int
  %swap = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %rows = "tf.Const"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %full = "tf.TensorListFromTensor"(%rows, %shape) : (tensor<2x2xf32>, tensor<1xi32>) -> !list
  %row = "tf.TensorListGetItem"(%full, %one, %any) : (!list, !int, !int) -> !pair
  %blank = "tf.TensorListReserve"(%any, %two) : (!int, !int) -> !list
  %half = "tf.TensorListSetItem"(%blank, %one, %row) : (!list, !int, !pair) -> !list
  %stacked = "tf.TensorListStack"(%half, %any) : (!list, !int) -> tensor<2x2xf32>
  %longer = "tf.TensorListPushBack"(%half, %row) : (!list, !pair) -> !list
  %length = "tf.TensorListLength"(%longer) : (!list) -> !int
  %popped:2 = "tf.TensorListPopBack"(%longer, %any) : (!list, !int) -> (!list, !pair)
  %empty = "tf.EmptyTensorList"(%shape, %any) : (tensor<1xi32>, !int) -> !list
  %swapped = "tf.TensorListScatterIntoExistingList"(%empty, %rows, %swap) : (!list, tensor<2x2xf32>, tensor<2xi32>) -> !list
  %cut = "tf.TensorListResize"(%swapped, %one) : (!list, !int) -> !list
  %back = "tf.TensorListGather"(%swapped, %swap, %any) : (!list, tensor<2xi32>, !int) -> tensor<2x2xf32>
  %nothing = "tf.TensorListStack"(%empty, %any) : (!list, !int) -> tensor<?x2xf32>
  %known = "tf.TensorListElementShape"(%empty) : (!list) -> tensor<1xi32>
  return %blank, %stacked, %length, %popped#1, %cut, %back, %nothing, %known
      : !list, tensor<2x2xf32>, !int, !pair, !list, tensor<2x2xf32>, tensor<?x2xf32>, tensor<1xi32>
}
