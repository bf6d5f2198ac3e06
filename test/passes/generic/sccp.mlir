// RUN: tfopt-c %s --split-input-file --sccp | FileCheck %s

// The back edge brings the same constant, and the other branch is never taken.
// CHECK-LABEL: func @blocks(
// CHECK: return %c7_i32
func.func @blocks(%again: i1, %other: i32) -> i32 {
  %seven = arith.constant 7 : i32
  %true = arith.constant true
  cf.cond_br %true, ^loop(%seven : i32), ^exit(%other : i32)
^loop(%x: i32):
  cf.cond_br %again, ^loop(%x : i32), ^exit(%x : i32)
^exit(%y: i32):
  return %y : i32
}

// -----

// CHECK-LABEL: func @calls(
// CHECK: %[[MINUS:.*]] = "tf.Const"() <{value = dense<-2>
// CHECK: %[[VARIES:.*]] = call @called_twice(%arg0)
// CHECK: %[[EXTERNAL:.*]] = call @external
// CHECK: return %[[MINUS]], %[[VARIES]], %[[EXTERNAL]]
func.func @calls(%x: tensor<i32>) -> (tensor<i32>, tensor<i32>, tensor<i32>) {
  %two = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %0 = call @called_once(%two) : (tensor<i32>) -> tensor<i32>
  %1 = call @called_twice(%two) : (tensor<i32>) -> tensor<i32>
  %2 = call @called_twice(%x) : (tensor<i32>) -> tensor<i32>
  %3 = call @external(%two) : (tensor<i32>) -> tensor<i32>
  %4 = call @escapes(%two) : (tensor<i32>) -> tensor<i32>
  "tf.Custom"() {f = @escapes} : () -> ()
  return %0, %2, %3 : tensor<i32>, tensor<i32>, tensor<i32>
}
func.func private @external(tensor<i32>) -> tensor<i32>
func.func private @called_once(%x: tensor<i32>) -> tensor<i32> {
  %0 = "tf.Neg"(%x) : (tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}
// CHECK-LABEL: func private @called_twice(
// CHECK-NEXT: return %arg0
func.func private @called_twice(%x: tensor<i32>) -> tensor<i32> {
  return %x : tensor<i32>
}
// CHECK-LABEL: func private @escapes(
// CHECK-NEXT: return %arg0
func.func private @escapes(%x: tensor<i32>) -> tensor<i32> {
  return %x : tensor<i32>
}

// -----

// CHECK-LABEL: func @regions(
// CHECK: %[[LOOP:.*]]:2 = "tf.WhileRegion"
// CHECK: return %cst, %cst, %[[LOOP]]#1
func.func @regions(%p: tensor<i1>) -> (tensor<i32>, tensor<i32>, tensor<i32>) {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.IfRegion"(%p) ({
    "tf.Yield"(%one) : (tensor<i32>) -> ()
  }, {
    "tf.Yield"(%one) : (tensor<i32>) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> tensor<i32>
  %1:2 = "tf.WhileRegion"(%one, %one) ({
  ^bb0(%step: tensor<i32>, %sum: tensor<i32>):
    "tf.Yield"(%p, %step, %sum) : (tensor<i1>, tensor<i32>, tensor<i32>) -> ()
  }, {
  ^bb0(%step: tensor<i32>, %sum: tensor<i32>):
    %next = "tf.AddV2"(%sum, %step) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    "tf.Yield"(%step, %next) : (tensor<i32>, tensor<i32>) -> ()
  }) {is_stateless = true} : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>)
  return %0, %1#0, %1#1 : tensor<i32>, tensor<i32>, tensor<i32>
}
