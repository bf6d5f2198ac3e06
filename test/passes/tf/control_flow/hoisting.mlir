// RUN: tfopt-c %s --loop-invariant-code-motion | FileCheck %s --check-prefixes=CHECK,PURE
// RUN: tfopt-c %s --tf-hoist-loop-invariant | FileCheck %s --check-prefixes=CHECK,READS

!variable = tensor<!tf_type.resource<tensor<f32>>>

// CHECK-LABEL: func @reads(
// CHECK: "tf.Sin"
// CHECK-NEXT: "tf.Cos"
// READS-NEXT: "tf.ReadVariableOp"(%0)
// CHECK-NEXT: "tf.WhileRegion"
// PURE: "tf.ReadVariableOp"(%0)
// CHECK: "tf.ReadVariableOp"(%1)
// CHECK-NEXT: "tf.Mul"
func.func @reads(%x: tensor<f32>, %p: tensor<i1>) {
  %fixed = "tf.VarHandleOp"() {shared_name = "fixed"} : () -> !variable
  %changing = "tf.VarHandleOp"() {shared_name = "changing"} : () -> !variable
  %alias = "tf.VarHandleOp"() {shared_name = "changing", device = "/CPU:0"} : () -> !variable
  %0 = "tf.WhileRegion"(%x) ({
  ^bb0(%a: tensor<f32>):
    "tf.Yield"(%p) : (tensor<i1>) -> ()
  }, {
  ^bb0(%a: tensor<f32>):
    %1 = "tf.Sin"(%x) : (tensor<f32>) -> tensor<f32>
    %2 = "tf.Cos"(%1) : (tensor<f32>) -> tensor<f32>
    %3 = "tf.ReadVariableOp"(%fixed) : (!variable) -> tensor<f32>
    %4 = "tf.ReadVariableOp"(%changing) : (!variable) -> tensor<f32>
    %5 = "tf.Mul"(%a, %2) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "tf.AssignVariableOp"(%alias, %5) : (!variable, tensor<f32>) -> ()
    "tf.Yield"(%5) : (tensor<f32>) -> ()
  }) {is_stateless = false} : (tensor<f32>) -> tensor<f32>
  return
}

// CHECK-LABEL: func @callee_may_write(
// CHECK: "tf.WhileRegion"
// CHECK: "tf.ReadVariableOp"
func.func @callee_may_write(%p: tensor<i1>) {
  %counter = "tf.VarHandleOp"() {shared_name = "counter"} : () -> !variable
  "tf.WhileRegion"() ({
    "tf.Yield"(%p) : (tensor<i1>) -> ()
  }, {
    %0 = "tf.ReadVariableOp"(%counter) : (!variable) -> tensor<f32>
    func.call @increment() : () -> ()
    "tf.Yield"() : () -> ()
  }) {is_stateless = false} : () -> ()
  return
}
func.func private @increment()

// CHECK-LABEL: func @argument_may_alias(
// CHECK: "tf.WhileRegion"
// CHECK: "tf.ReadVariableOp"
func.func @argument_may_alias(%p: tensor<i1>, %any: !variable) {
  %counter = "tf.VarHandleOp"() {shared_name = "counter"} : () -> !variable
  "tf.WhileRegion"() ({
    "tf.Yield"(%p) : (tensor<i1>) -> ()
  }, {
    %0 = "tf.ReadVariableOp"(%counter) : (!variable) -> tensor<f32>
    "tf.AssignAddVariableOp"(%any, %0) : (!variable, tensor<f32>) -> ()
    "tf.Yield"() : () -> ()
  }) {is_stateless = false} : () -> ()
  return
}

// CHECK-LABEL: func @returned_handle_may_alias(
// CHECK: "tf.WhileRegion"
// CHECK: "tf.ReadVariableOp"
func.func @returned_handle_may_alias(%p: tensor<i1>) {
  %counter = "tf.VarHandleOp"() {shared_name = "counter"} : () -> !variable
  %any = func.call @some_handle() : () -> !variable
  "tf.WhileRegion"() ({
    "tf.Yield"(%p) : (tensor<i1>) -> ()
  }, {
    %0 = "tf.ReadVariableOp"(%counter) : (!variable) -> tensor<f32>
    "tf.AssignAddVariableOp"(%any, %0) : (!variable, tensor<f32>) -> ()
    "tf.Yield"() : () -> ()
  }) {is_stateless = false} : () -> ()
  return
}
func.func private @some_handle() -> !variable
