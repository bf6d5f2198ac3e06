// RUN: tfopt-c %s --split-input-file --verify-diagnostics --tf-executor-update-control-dependencies | FileCheck %s

// CHECK-LABEL: func @replaces_edges
// CHECK: %[[WRITE:.*]] = tf_executor.island wraps "tf.AssignVariableOp"
// CHECK-NEXT: tf_executor.island wraps "tf.Neg"
// CHECK-NEXT: %{{.*}}, %[[READ:.*]] = tf_executor.island(%[[WRITE]]) wraps "tf.ReadVariableOp"
// CHECK-NEXT: tf_executor.fetch %[[READ]] :
!t = tensor<i32>
!r = tensor<!tf_type.resource<!t>>
func.func @replaces_edges(%v: !r, %x: !t) {
  tf_executor.graph {
    %0 = tf_executor.island wraps "tf.AssignVariableOp"(%v, %x) : (!r, !t) -> ()
    %1:2 = tf_executor.island(%0) wraps "tf.Neg"(%x) : (!t) -> !t
    %2:2 = tf_executor.island wraps "tf.ReadVariableOp"(%v) : (!r) -> !t
    tf_executor.fetch %1#1 : !tf_executor.control
  }
  return
}

// -----

// CHECK-LABEL: func @nested_groups
// CHECK: %[[BEFORE:.*]] = tf_executor.island wraps "tf.Before"
// CHECK-NEXT: %[[LEFT:.*]] = tf_executor.island(%[[BEFORE]]) wraps "tf.Left"
// CHECK-NEXT: %[[RIGHT:.*]] = tf_executor.island(%[[BEFORE]]) wraps "tf.Right"
// CHECK-NEXT: %[[ONE:.*]] = tf_executor.island(%[[RIGHT]]) wraps "tf.One"
// CHECK-NEXT: %[[TWO:.*]] = tf_executor.island(%[[RIGHT]]) wraps "tf.Two"
// CHECK-NEXT: %[[AFTER:.*]] = tf_executor.island(%[[LEFT]], %[[ONE]], %[[TWO]]) wraps "tf.After"
// CHECK-NEXT: tf_executor.fetch %[[AFTER]] :
func.func @nested_groups() {
  tf_executor.graph {
    tf_executor.island wraps "tf.Before"() : () -> ()
    tf_executor.island wraps "tf.Left"() {_parallel_execution_ids = "p3:0"} : () -> ()
    tf_executor.island wraps "tf.Right"() {_parallel_execution_ids = "p3:1"} : () -> ()
    tf_executor.island wraps "tf.One"() {_parallel_execution_ids = "p3:1,p4:0"} : () -> ()
    tf_executor.island wraps "tf.Two"() {_parallel_execution_ids = "p4:1,p3:1"} : () -> ()
    tf_executor.island wraps "tf.After"() : () -> ()
    tf_executor.fetch
  }
  return
}

// -----

// Without its edge the constant would be alive on both branches.
// CHECK-LABEL: func @edges_that_choose_a_branch
// CHECK: %{{.*}}, %[[PIVOT:.*]] = tf_executor.island wraps "tf.Identity"
// CHECK-NEXT: tf_executor.island(%[[PIVOT]]) wraps "tf.Const"
!t = tensor<i32>
func.func @edges_that_choose_a_branch(%x: !t, %p: tensor<i1>) -> !t {
  %result = tf_executor.graph {
    %false, %true, %switched = tf_executor.Switch %x, %p : !t
    %pivot:2 = tf_executor.island wraps "tf.Identity"(%true) : (!t) -> !t
    %one:2 = tf_executor.island(%pivot#1) wraps "tf.Const"() {value = dense<1> : !t} : () -> !t
    %merged:3 = tf_executor.Merge %one#0, %false : !t
    tf_executor.fetch %merged#0 : !t
  }
  return %result : !t
}

// -----

// CHECK-LABEL: func @assertion_in_call
// CHECK: %[[CALL:.*]] = tf_executor.island wraps "tf.StatefulPartitionedCall"
// CHECK-NEXT: tf_executor.fetch %[[CALL]] :
func.func @assertion_in_call(%p: tensor<i1>) {
  tf_executor.graph {
    tf_executor.island wraps "tf.StatefulPartitionedCall"(%p) {f = @check, config = "", config_proto = "", executor_type = ""} : (tensor<i1>) -> ()
    tf_executor.fetch
  }
  return
}
func.func private @check(%p: tensor<i1>) {
  tf_executor.graph {
    tf_executor.island wraps "tf.Assert"(%p, %p) : (tensor<i1>, tensor<i1>) -> ()
    tf_executor.fetch
  }
  return
}

// -----

func.func @bad_ids() {
  tf_executor.graph {
    // expected-error@+1 {{Malformed _parallel_execution_ids attribute}}
    tf_executor.island wraps "tf.NoOp"() {_parallel_execution_ids = "p0:0,"} : () -> ()
    tf_executor.fetch
  }
  return
}
