// RUN: tfopt-c %s --canonicalize=test-convergence | FileCheck %s
// RUN: tfopt-c %s --canonicalize='top-down=false' | FileCheck %s
// RUN: tfopt-c %s --canonicalize='region-simplify=disabled' | FileCheck %s --check-prefix=KEPT
// RUN: tfopt-c %s --canonicalize='disable-patterns=NotOfCompare' | FileCheck %s --check-prefix=OFF
// RUN: tfopt-c %s --canonicalize='enable-patterns=NotOfEquality' | FileCheck %s --check-prefix=OFF
// RUN: not tfopt-c %s --canonicalize='max-iterations=1 test-convergence' 2>&1 | FileCheck %s --check-prefix=SHORT
// RUN: not tfopt-c %s --canonicalize='disable-patterns=NotOfCompar' 2>&1 | FileCheck %s --check-prefix=TYPO

// SHORT: error: canonicalization did not converge within max-iterations=1
// TYPO: error: unknown rule 'NotOfCompar'; did you mean 'NotOfCompare'?

!t = tensor<f32>

// A leading constant stays; later ones go to the very front, and equal ones merge.
// CHECK-LABEL: @hoisting
// CHECK-NEXT: dense<4.0
// CHECK-NEXT: dense<3.0
// CHECK-NEXT: %[[TWO:.*]] = "tf.Const"{{.*}}dense<2.0
// CHECK-NEXT: "tf.Atan2"(%arg0, %[[TWO]])
// CHECK-NEXT: "tf.Use"(%{{.*}}, %{{.*}}, %{{.*}}, %[[TWO]])
func.func @hoisting(%x: !t) {
  %two = "tf.Const"() {value = dense<2.0> : !t} : () -> !t
  %y = "tf.Atan2"(%x, %two) : (!t, !t) -> !t
  %three = "tf.Const"() {value = dense<3.0> : !t} : () -> !t
  %four = "tf.Const"() {value = dense<4.0> : !t} : () -> !t
  %again = "tf.Const"() {value = dense<2.0> : !t} : () -> !t
  "tf.Use"(%y, %three, %four, %again) : (!t, !t, !t, !t) -> ()
  return
}

// CHECK-LABEL: @constants_go_right
// CHECK: "tf.Mul"(%arg0, %cst)
func.func @constants_go_right(%x: !t) -> !t {
  %c = "tf.Const"() {value = dense<2.0> : !t} : () -> !t
  %y = "tf.Mul"(%c, %x) : (!t, !t) -> !t
  return %y : !t
}

// CHECK-LABEL: @placement
// CHECK-NEXT: "tf.GreaterEqual"(%arg0, %arg1) {_tag, device = "/gpu:1"} :
// OFF: "tf.LogicalNot"
func.func @placement(%x: !t, %y: !t) -> tensor<i1> {
  %less = "tf.Less"(%x, %y) : (!t, !t) -> tensor<i1>
  %not = "tf.LogicalNot"(%less) {_tag, device = "/gpu:1", other = 1} : (tensor<i1>) -> tensor<i1>
  return %not : tensor<i1>
}

// A value that only feeds itself round a loop is dead, and so is a block that nothing reaches.
// CHECK-LABEL: @dead_cycle
// CHECK-NOT: tf.Exp
// CHECK-NOT: tf.Lost
// CHECK: return
// KEPT: "tf.Exp"
// KEPT: "tf.Lost"
func.func @dead_cycle(%x: !t) {
  cf.br ^loop(%x : !t)
^loop(%v: !t):
  %next = "tf.Exp"(%v) : (!t) -> !t
  %again = "tf.Coin"() : () -> i1
  cf.cond_br %again, ^loop(%next : !t), ^done
^nowhere:
  "tf.Lost"() : () -> ()
  cf.br ^loop(%x : !t)
^done:
  return
}
