// RUN: tfopt-c %s --verify-diagnostics --tf-executor-check-control-dependencies
!t = tensor<i32>
!r = tensor<!tf_type.resource<!t>>
func.func @main(%v: !r, %w: !r, %x: !t) {
  tf_executor.graph {
    // expected-warning@+1 {{path 0, node 0 (source)}}
    %write = tf_executor.island wraps "tf.AssignVariableOp"(%v, %x) : (!r, !t) -> ()
    // expected-warning@+1 {{path 0, node 1 (intermediate)}}
    %join = tf_executor.island(%write) wraps "tf.NoOp"() : () -> ()
    %same:2 = tf_executor.island(%join) wraps "tf.ReadVariableOp"(%v) : (!r) -> !t
    // expected-warning@+1 {{path 0, node 2 (target)}}
    %other:2 = tf_executor.island(%join) wraps "tf.ReadVariableOp"(%w) : (!r) -> !t
    tf_executor.fetch %same#1, %other#1 : !tf_executor.control, !tf_executor.control
  }
  return
}
