// RUN: tfopt-c %s --tf-executor-break-up-islands > %t
// RUN: FileCheck %s < %t
// RUN: tfopt-c %t --tf-executor-break-up-islands | diff - %t
// RUN: tfopt-c %t --run=untaken_branch --arg='7 : i32' --arg=false | FileCheck %s --check-prefix=VALUE
!t = tensor<i32>
!r = tensor<!tf_type.resource<!t>>

// CHECK-LABEL: func @two_variables
// CHECK: %[[A:.*]], %[[READ:.*]] = tf_executor.island wraps "tf.ReadVariableOp"(%arg0)
// CHECK-NEXT: %[[OTHER:.*]] = tf_executor.island wraps "tf.AssignVariableOp"(%arg1, %arg2)
// CHECK-NEXT: %[[SAME:.*]] = tf_executor.island(%[[READ]]) wraps "tf.AssignVariableOp"(%arg0, %arg2)
// CHECK-NEXT: %[[DONE:.*]] = tf_executor.island(%[[OTHER]], %[[SAME]]) wraps "tf.NoOp"
// CHECK-NEXT: %[[B:.*]], %{{.*}} = tf_executor.island(%[[DONE]]) wraps "tf.Neg"(%[[A]])
// CHECK-NEXT: %[[C:.*]]:2, %{{.*}} = tf_executor.island wraps "tf.IdentityN"(%[[B]], %arg2)
// CHECK-NEXT: tf_executor.fetch %[[C]]#0 :
func.func @two_variables(%v: !r, %w: !r, %x: !t) -> !t {
  %result = tf_executor.graph {
    %old, %done = tf_executor.island {
      %0 = "tf.ReadVariableOp"(%v) : (!r) -> !t
      "tf.AssignVariableOp"(%w, %x) : (!r, !t) -> ()
      "tf.AssignVariableOp"(%v, %x) : (!r, !t) -> ()
      tf_executor.yield %0 : !t
    }
    %negated:2 = tf_executor.island wraps "tf.Neg"(%old) : (!t) -> !t
    %empty:3 = tf_executor.island {
      tf_executor.yield %negated#0, %x : !t, !t loc(unknown)
    } loc(unknown)
    tf_executor.fetch %empty#0 : !t
  }
  return %result : !t
}

// The second write takes nothing from the switch, and yet it is on the true branch.
// CHECK-LABEL: func @untaken_branch
// CHECK: %{{.*}}, %[[TRUE:.*]], %{{.*}} = tf_executor.Switch
// CHECK-NEXT: tf_executor.island wraps "tf.Neg"(%[[TRUE]])
// CHECK-NEXT: %{{.*}}, %[[ALIVE:.*]] = tf_executor.island wraps "tf.Identity"(%[[TRUE]])
// CHECK-NEXT: tf_executor.island(%[[ALIVE]], %{{.*}}) wraps "tf.AssignAddVariableOp"
// VALUE: dense<7>
func.func @untaken_branch(%x: !t, %p: tensor<i1>) -> !t {
  %result = tf_executor.graph {
    %v, %set = tf_executor.island {
      %0 = "tf.VarHandleOp"() {container = "", shared_name = "v"} : () -> !r
      "tf.AssignVariableOp"(%0, %x) : (!r, !t) -> ()
      tf_executor.yield %0 : !r
    }
    %false, %true, %switched = tf_executor.Switch %x, %p : !t
    %taken:2 = tf_executor.island {
      %0 = "tf.Neg"(%true) : (!t) -> !t
      "tf.AssignAddVariableOp"(%v, %x) : (!r, !t) -> ()
      tf_executor.yield %0 : !t
    }
    %merged:3 = tf_executor.Merge %taken#0, %false : !t
    %read:2 = tf_executor.island(%merged#2) wraps "tf.ReadVariableOp"(%v) : (!r) -> !t
    tf_executor.fetch %read#0 : !t
  }
  return %result : !t
}

// CHECK-LABEL: func @stateful_branch
// CHECK: %[[CHOSEN:.*]], %[[RAN:.*]] = tf_executor.island wraps "tf.If"
// CHECK-NEXT: tf_executor.fetch %[[CHOSEN]], %[[RAN]] :
func.func @stateful_branch(%p: tensor<i1>) -> !t {
  %result = tf_executor.graph {
    %0:2 = tf_executor.island wraps "tf.If"(%p) {then_branch = @unknown, else_branch = @unknown, is_stateless = false} : (tensor<i1>) -> !t
    tf_executor.fetch %0#0 : !t
  }
  return %result : !t
}
func.func private @unknown() -> !t
