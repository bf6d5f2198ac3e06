// RUN: tfopt-c %s --cse | FileCheck %s

!t = tensor<2xf32>
!var = tensor<!tf_type.resource<!t>>

// CHECK-LABEL: @operand_order
// CHECK-NEXT: %[[M:.*]] = "tf.Mul"(%arg0, %arg1)
// CHECK-NEXT: %[[A:.*]] = "tf.Sub"(%arg0, %arg1)
// CHECK-NEXT: %[[B:.*]] = "tf.Sub"(%arg1, %arg0)
// CHECK-NEXT: return %[[M]], %[[M]], %[[A]], %[[B]]
func.func @operand_order(%a: !t, %b: !t) -> (!t, !t, !t, !t) {
  %0 = "tf.Mul"(%a, %b) : (!t, !t) -> !t
  %1 = "tf.Mul"(%b, %a) : (!t, !t) -> !t
  %2 = "tf.Sub"(%a, %b) : (!t, !t) -> !t
  %3 = "tf.Sub"(%b, %a) : (!t, !t) -> !t
  return %0, %1, %2, %3 : !t, !t, !t, !t
}

// CHECK-LABEL: @differences
// CHECK-COUNT-3: "tf.Exp"
func.func @differences(%a: !t) -> (!t, !t, tensor<*xf32>) {
  %0 = "tf.Exp"(%a) : (!t) -> !t
  %1 = "tf.Exp"(%a) {device = "/cpu:0"} : (!t) -> !t
  %2 = "tf.Exp"(%a) : (!t) -> tensor<*xf32>
  return %0, %1, %2 : !t, !t, tensor<*xf32>
}

// CHECK-LABEL: @reads
// CHECK-NEXT: %[[OLD:.*]] = "tf.ReadVariableOp"
// CHECK-NEXT: "tf.AssignVariableOp"
// CHECK-NEXT: %[[NEW:.*]] = "tf.ReadVariableOp"
// CHECK-NEXT: return %[[OLD]], %[[OLD]], %[[NEW]]
func.func @reads(%v: !var, %a: !t) -> (!t, !t, !t) {
  %0 = "tf.ReadVariableOp"(%v) : (!var) -> !t
  %1 = "tf.ReadVariableOp"(%v) : (!var) -> !t
  "tf.AssignVariableOp"(%v, %a) : (!var, !t) -> ()
  %2 = "tf.ReadVariableOp"(%v) : (!var) -> !t
  return %0, %1, %2 : !t, !t, !t
}

// CHECK-LABEL: @undefined_ops
// CHECK-NEXT: "tf.MatrixDeterminant"
// CHECK-NEXT: "tf.Mystery"
// CHECK-NEXT: "tf.Mystery"
// CHECK-NEXT: return
func.func @undefined_ops(%a: !t) {
  %0 = "tf.MatrixDeterminant"(%a) : (!t) -> !t
  %1 = "tf.MatrixDeterminant"(%a) : (!t) -> !t
  %2 = "tf.Mystery"(%a) : (!t) -> !t
  %3 = "tf.Mystery"(%a) : (!t) -> !t
  return
}

// CHECK-LABEL: @regions
// CHECK-NEXT: %[[E:.*]] = "tf.Exp"
// CHECK-NEXT: "tf.IfRegion"
// CHECK-NEXT: "tf.Sin"(%[[E]])
// CHECK: "tf.Sin"(%[[E]])
func.func @regions(%c: tensor<i1>, %a: !t) -> !t {
  %e = "tf.Exp"(%a) : (!t) -> !t
  %r = "tf.IfRegion"(%c) ({
    %0 = "tf.Exp"(%a) : (!t) -> !t
    %1 = "tf.Sin"(%0) : (!t) -> !t
    "tf.Yield"(%1) : (!t) -> ()
  }, {
    %1 = "tf.Sin"(%e) : (!t) -> !t
    "tf.Yield"(%1) : (!t) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> !t
  return %r : !t
}

// CHECK-LABEL: @dominators
// CHECK-NEXT: %[[E:.*]] = "tf.Exp"
// CHECK: ^bb1:
// CHECK-NEXT: "tf.Sin"(%[[E]])
// CHECK: ^bb2:
// CHECK-NEXT: "tf.Sin"(%[[E]])
func.func @dominators(%c: i1, %a: !t) -> !t {
  %e = "tf.Exp"(%a) : (!t) -> !t
  cf.cond_br %c, ^left, ^right
^left:
  %0 = "tf.Exp"(%a) : (!t) -> !t
  %1 = "tf.Sin"(%0) : (!t) -> !t
  return %1 : !t
^right:
  %2 = "tf.Sin"(%e) : (!t) -> !t
  return %2 : !t
}
