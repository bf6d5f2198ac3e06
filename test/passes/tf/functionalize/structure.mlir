// RUN: tfopt-c %s --tf-functionalize-control-flow --check-equivalence | FileCheck %s
// RUN: tfopt-c %s --tf-clean | FileCheck %s --check-prefix=CLEAN
// RUN: tfopt-c %s --tf-clean --run=power --arg='dense<3.0> : tensor<f32>' --arg='dense<4> : tensor<i32>' | FileCheck %s --check-prefix=POWER
// RUN: tfopt-c %s --tf-clean --run=last_first --arg='dense<3> : tensor<i32>' | FileCheck %s --check-prefix=STACK
// CLEAN-NOT: tf_executor

!f = tensor<f32>
!i = tensor<i32>
!p = tensor<i1>

// Two Merges on one predicate share a branch, also when an Identity stands between.
// CHECK-LABEL: @two_results
// CHECK: :3 = "tf.IfRegion"(%arg1) <{is_stateless = true}>
// CHECK-NEXT: "tf.Sin"(%arg0)
// CHECK: }, {
// CHECK-NEXT: "tf.Neg"(%arg0)
// CHECK-NOT: tf.IfRegion
func.func @two_results(%x: !f, %p: !p) -> (!f, !f, !i) {
  %r:3 = tf_executor.graph {
    %q:2 = tf_executor.island wraps "tf.Identity"(%p) : (!p) -> !p
    %s:3 = tf_executor.Switch %x, %p : !f
    %t:3 = tf_executor.Switch %x, %q#0 : !f
    %a:2 = tf_executor.island wraps "tf.Neg"(%s#0) : (!f) -> !f
    %b:2 = tf_executor.island wraps "tf.Sin"(%s#1) : (!f) -> !f
    %m:3 = tf_executor.Merge %a#0, %b#0 : !f
    %c:2 = tf_executor.island wraps "tf.Mul"(%t#1, %b#0) : (!f, !f) -> !f
    %n:3 = tf_executor.Merge %c#0, %t#0 : !f
    tf_executor.fetch %m#0, %n#0, %n#1 : !f, !f, !i
  }
  return %r#0, %r#1, %r#2 : !f, !f, !i
}

// A gradient uses a branch's value again after its Merge, so the value leaves the first branch.
// CHECK-LABEL: @gradient
// CHECK: %[[FIRST:.*]]:2 = "tf.IfRegion"
// CHECK: "tf.IfRegion"
// CHECK-NEXT: "tf.Mul"(%[[FIRST]]#0, %[[FIRST]]#1)
func.func @gradient(%x: !f, %p: !p) -> !f {
  %r = tf_executor.graph {
    %s:3 = tf_executor.Switch %x, %p : !f
    %e:2 = tf_executor.island wraps "tf.Exp"(%s#1) : (!f) -> !f
    %m:3 = tf_executor.Merge %s#0, %e#0 : !f
    %t:3 = tf_executor.Switch %m#0, %p : !f
    %g:2 = tf_executor.island wraps "tf.Mul"(%t#1, %e#0) : (!f, !f) -> !f
    %n:3 = tf_executor.Merge %t#0, %g#0 : !f
    tf_executor.fetch %n#0 : !f
  }
  return %r : !f
}

// CHECK-LABEL: @three_ways
// CHECK: "tf.CaseRegion"(%arg1)
func.func @three_ways(%x: !f, %k: !i) -> !f {
  %r = tf_executor.graph {
    %s:4 = tf_executor._SwitchN %x, %k of 3 : !f
    %a:2 = tf_executor.island wraps "tf.Neg"(%s#0) : (!f) -> !f
    %b:2 = tf_executor.island wraps "tf.Sin"(%s#2) : (!f) -> !f
    %m:3 = tf_executor.Merge %b#0, %s#1, %a#0 : (!f, !f, !f) -> (!f, !i, !tf_executor.control)
    tf_executor.fetch %m#0 : !f
  }
  return %r : !f
}

// A node under both sides of one predicate never runs.
// CHECK-LABEL: @never
// CHECK-NOT: tf.Sub
func.func @never(%x: !f, %p: !p) -> !f {
  %r = tf_executor.graph {
    %s:3 = tf_executor.Switch %x, %p : !f
    %d:2 = tf_executor.island wraps "tf.Sub"(%s#0, %s#1) : (!f, !f) -> !f
    %m:3 = tf_executor.Merge %d#0, %x : !f
    tf_executor.fetch %m#0 : !f
  }
  return %r : !f
}

// The body also needs the sum that the test computes.
// POWER: dense<8.100000e+01>
// CHECK-LABEL: @power
// CHECK: "tf.WhileRegion"
// CHECK: "tf.AddV2"
// CHECK: "tf.LessEqual"
// CHECK: }, {
// CHECK: "tf.AddV2"
func.func @power(%x: !f, %n: !i) -> !f {
  %r = tf_executor.graph {
    %zero:2 = tf_executor.island wraps "tf.Const"() {value = dense<0> : !i} : () -> !i
    %one:2 = tf_executor.island wraps "tf.Const"() {value = dense<1> : !i} : () -> !i
    %unit:2 = tf_executor.island wraps "tf.Const"() {value = dense<1.0> : !f} : () -> !f
    %cx:2 = tf_executor.Enter %x frame "loop" constant : !f
    %cn:2 = tf_executor.Enter %n frame "loop" constant : !i
    %c1:2 = tf_executor.Enter %one#0 frame "loop" constant : !i
    %ei:2 = tf_executor.Enter %zero#0 frame "loop" : !i
    %ey:2 = tf_executor.Enter %unit#0 frame "loop" : !f
    %ni:3 = tf_executor.NextIteration.Source : !i
    %ny:3 = tf_executor.NextIteration.Source : !f
    %i:3 = tf_executor.Merge %ei#0, %ni#0 : !i
    %y:3 = tf_executor.Merge %ey#0, %ny#0 : !f
    %next:2 = tf_executor.island wraps "tf.AddV2"(%i#0, %c1#0) : (!i, !i) -> !i
    %less:2 = tf_executor.island wraps "tf.LessEqual"(%next#0, %cn#0) : (!i, !i) -> !p
    %go:2 = tf_executor.LoopCond %less#0 : !p
    %si:3 = tf_executor.Switch %next#0, %go#0 : !i
    %sy:3 = tf_executor.Switch %y#0, %go#0 : !f
    %product:2 = tf_executor.island wraps "tf.Mul"(%sy#1, %cx#0) : (!f, !f) -> !f
    tf_executor.NextIteration.Sink[%ni#1] %si#1 : !i
    tf_executor.NextIteration.Sink[%ny#1] %product#0 : !f
    %out:2 = tf_executor.Exit %sy#0 : !f
    tf_executor.fetch %out#0 : !f
  }
  return %r : !f
}

// STACK: dense<-6>
func.func @last_first(%n: !i) -> !i {
  %stack = "tf.StackV2"(%n) {elem_type = i32} : (!i) -> tensor<2x!tf_type.resource>
  %square = "tf.Square"(%n) : (!i) -> !i
  %0 = "tf.StackPushV2"(%stack, %square) : (tensor<2x!tf_type.resource>, !i) -> !i
  %1 = "tf.StackPushV2"(%stack, %n) : (tensor<2x!tf_type.resource>, !i) -> !i
  %a = "tf.StackPopV2"(%stack) : (tensor<2x!tf_type.resource>) -> !i
  %b = "tf.StackPopV2"(%stack) : (tensor<2x!tf_type.resource>) -> !i
  %r = "tf.Sub"(%a, %b) : (!i, !i) -> !i
  return %r : !i
}
