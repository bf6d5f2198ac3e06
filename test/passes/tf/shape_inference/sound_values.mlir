// Each function computes a shape that TensorFlow's inference gets wrong.
// RUN: tfopt-c %s --tf-shape-inference --canonicalize --tf-shape-inference --canonicalize -o %t
// RUN: tfopt-c %t --run=grows | FileCheck %s --check-prefix=GROWS
// RUN: tfopt-c %t --run=rotates | FileCheck %s --check-prefix=ROTATES
// RUN: tfopt-c %t --run=two_handles | FileCheck %s --check-prefix=HANDLES
// RUN: tfopt-c %t --run=read_before_store | FileCheck %s --check-prefix=BEFORE
// RUN: tfopt-c %t --run=blank_element | FileCheck %s --check-prefix=BLANK
// RUN: tfopt-c %t --run=other_list --arg='dense<false> : tensor<i1>' | FileCheck %s --check-prefix=OTHER
// RUN: tfopt-c %s --tf-clean --run=shared --arg='dense<0.0> : tensor<7xf32>' | FileCheck %s --check-prefix=PUBLIC
// RUN: tfopt-c %s --tf-shape-inference | tfopt-c | FileCheck %s

!any = tensor<*xf32>
!shape = tensor<?xi32>
!int = tensor<i32>
!list = tensor<!tf_type.variant<tensor<*xf32>>>
!handle = tensor<!tf_type.resource<tensor<*xf32>>>
module attributes {tf.versions = {producer = 1 : i32}} {

// Nothing makes a loop without `shape_invariant` keep its shapes.
// GROWS: dense<8>
// CHECK-LABEL: @double(%arg0: tensor<?xf32>) -> tensor<?xf32>
func.func private @double(%a: !any) -> !any {
  %axis = "tf.Const"() {value = dense<0> : !int} : () -> !int
  %b = "tf.ConcatV2"(%a, %a, %axis) : (!any, !any, !int) -> !any
  return %b : !any
}
func.func private @is_short(%a: !any) -> tensor<i1> {
  %size = "tf.Size"(%a) : (!any) -> !int
  %limit = "tf.Const"() {value = dense<5> : !int} : () -> !int
  %short = "tf.Less"(%size, %limit) : (!int, !int) -> tensor<i1>
  return %short : tensor<i1>
}
func.func @grows() -> !shape {
  %x = "tf.Const"() {value = dense<1.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %r = "tf.While"(%x) {cond = @is_short, body = @double, is_stateless = true} : (tensor<1xf32>) -> !any
  %s = "tf.Shape"(%r) : (!any) -> !shape
  return %s : !shape
}

// The third shape reaches the first variable only on the second trip.
// ROTATES: dense<6>
// CHECK-LABEL: @rotates
// CHECK: -> (tensor<?xf32>, tensor<?xf32>, tensor<6xf32>)
func.func @rotates() -> !shape {
  %x = "tf.Const"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %y = "tf.Const"() {value = dense<1.0> : tensor<6xf32>} : () -> tensor<6xf32>
  %r:3 = "tf.WhileRegion"(%x, %x, %y) ({
  ^bb0(%a: !any, %b: !any, %c: !any):
    %size = "tf.Size"(%a) : (!any) -> !int
    %limit = "tf.Const"() {value = dense<5> : !int} : () -> !int
    %short = "tf.Less"(%size, %limit) : (!int, !int) -> tensor<i1>
    "tf.Yield"(%short) : (tensor<i1>) -> ()
  }, {
  ^bb0(%a: !any, %b: !any, %c: !any):
    "tf.Yield"(%b, %c, %c) : (!any, !any, !any) -> ()
  }) {is_stateless = true} : (tensor<2xf32>, tensor<2xf32>, tensor<6xf32>) -> (!any, !any, !any)
  %s = "tf.Shape"(%r#0) : (!any) -> !shape
  return %s : !shape
}

// HANDLES: dense<6>
func.func @two_handles() -> !shape {
  %x = "tf.Const"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %y = "tf.Const"() {value = dense<1.0> : tensor<6xf32>} : () -> tensor<6xf32>
  %g = "tf.VarHandleOp"() {shared_name = "v"} : () -> !handle
  %h = "tf.VarHandleOp"() {shared_name = "v"} : () -> !handle
  "tf.AssignVariableOp"(%g, %x) : (!handle, tensor<2xf32>) -> ()
  "tf.AssignVariableOp"(%h, %y) : (!handle, tensor<6xf32>) -> ()
  %read = "tf.ReadVariableOp"(%g) : (!handle) -> !any
  %s = "tf.Shape"(%read) : (!any) -> !shape
  return %s : !shape
}

// BEFORE: dense<6>
func.func private @swap() -> !shape {
  %x = "tf.Const"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %h = "tf.VarHandleOp"() {shared_name = "w"} : () -> !handle
  %read = "tf.ReadVariableOp"(%h) : (!handle) -> !any
  "tf.AssignVariableOp"(%h, %x) : (!handle, tensor<2xf32>) -> ()
  %s = "tf.Shape"(%read) : (!any) -> !shape
  return %s : !shape
}
func.func @read_before_store() -> !shape {
  %y = "tf.Const"() {value = dense<1.0> : tensor<6xf32>} : () -> tensor<6xf32>
  %h = "tf.VarHandleOp"() {shared_name = "w"} : () -> !handle
  "tf.AssignVariableOp"(%h, %y) : (!handle, tensor<6xf32>) -> ()
  %s = call @swap() : () -> !shape
  return %s : !shape
}

// An element that was never set has the shape that its reader asks for.
// BLANK: dense<[1, 6]>
// CHECK-LABEL: @blank_element
// CHECK-NOT: variant<tensor<2xf32>>
// CHECK: return
func.func @blank_element() -> !shape {
  %x = "tf.Const"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %open = "tf.Const"() {value = dense<-1> : !int} : () -> !int
  %six = "tf.Const"() {value = dense<6> : tensor<1xi32>} : () -> tensor<1xi32>
  %zero = "tf.Const"() {value = dense<0> : !int} : () -> !int
  %one = "tf.Const"() {value = dense<1> : !int} : () -> !int
  %blank = "tf.TensorListReserve"(%open, %one) : (!int, !int) -> !list
  %set = "tf.TensorListSetItem"(%blank, %zero, %x) : (!list, !int, tensor<2xf32>) -> !list
  %stack = "tf.TensorListStack"(%blank, %six) : (!list, tensor<1xi32>) -> !any
  %s = "tf.Shape"(%stack) : (!any) -> !shape
  return %s : !shape
}

// CHECK-LABEL: @blank_of_unknown_shape
// CHECK-NOT: variant<tensor<2xf32>>
// CHECK: return
func.func @blank_of_unknown_shape(%x: tensor<2xf32>, %shape: tensor<1xi32>) -> !any {
  %open = "tf.Const"() {value = dense<-1> : !int} : () -> !int
  %empty = "tf.EmptyTensorList"(%open, %open) : (!int, !int) -> !list
  %filled = "tf.TensorListPushBack"(%empty, %x) : (!list, tensor<2xf32>) -> !list
  %stack = "tf.TensorListStack"(%empty, %shape) : (!list, tensor<1xi32>) -> !any
  return %stack : !any
}

// The list that is asked for its shape may be either.
// OTHER: dense<6>
func.func @other_list(%first: tensor<i1>) -> tensor<*xi32> {
  %x = "tf.Const"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %open = "tf.Const"() {value = dense<-1> : !int} : () -> !int
  %six = "tf.Const"() {value = dense<6> : tensor<1xi32>} : () -> tensor<1xi32>
  %a = "tf.EmptyTensorList"(%open, %open) : (!int, !int) -> !list
  %b = "tf.TensorListPushBack"(%a, %x) : (!list, tensor<2xf32>) -> !list
  %c = "tf.EmptyTensorList"(%six, %open) : (tensor<1xi32>, !int) -> !list
  %either = "tf.IfRegion"(%first) ({
    "tf.Yield"(%b) : (!list) -> ()
  }, {
    "tf.Yield"(%c) : (!list) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> !list
  %s = "tf.TensorListElementShape"(%either) : (!list) -> tensor<*xi32>
  return %s : tensor<*xi32>
}

// PUBLIC: dense<7>
func.func @shared(%x: !any) -> !shape attributes {tf._noinline = true} {
  %s = "tf.Shape"(%x) : (!any) -> !shape
  return %s : !shape
}
func.func @calls_shared(%x: tensor<2xf32>) -> !shape {
  %s = "tf.PartitionedCall"(%x) {f = @shared} : (tensor<2xf32>) -> !shape
  return %s : !shape
}

// A func.call has its callee's types, even those that TensorFlow would not cast.
// CHECK-LABEL: @strings
// CHECK: call @text() : () -> tensor<2x!tf_type.string>
func.func @strings() {
  %t = call @text() : () -> tensor<*x!tf_type.string>
  call @sink(%t) : (tensor<*x!tf_type.string>) -> ()
  return
}
func.func private @sink(tensor<*x!tf_type.string>)
func.func private @text() -> tensor<*x!tf_type.string> {
  %c = "tf.Const"() {value = dense<"a"> : tensor<2x!tf_type.string>} : () -> tensor<2x!tf_type.string>
  %t = "tf.Identity"(%c) : (tensor<2x!tf_type.string>) -> tensor<*x!tf_type.string>
  return %t : tensor<*x!tf_type.string>
}

// CHECK-LABEL: @leaves_frame
// CHECK: tf_executor.Exit
func.func @leaves_frame(%x: tensor<2xf32>) {
  tf_executor.graph {
    %a, %c = tf_executor.island wraps "tf.Sin"(%x) : (tensor<2xf32>) -> !any
    %e:2 = tf_executor.Exit %a : !any
    tf_executor.fetch
  }
  return
}
}
