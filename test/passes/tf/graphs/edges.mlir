// RUN: tfopt-c %s --canonicalize --check-equivalence | FileCheck %s
// RUN: tfopt-c %s --tf-standard-pipeline --tf-standard-pipeline --check-equivalence -o /dev/null 2>&1 | FileCheck %s --check-prefix=SAME
// An island that loses its last use of another node's value still depends on that node.
// SAME-COUNT-4: identical on
!f = tensor<f32>
!i = tensor<i32>

// CHECK-LABEL: func @folded_side(
// CHECK: tf_executor.Switch %arg0
// CHECK-NEXT: %{{.*}}, %[[PIVOT:.*]] = tf_executor.island {
// CHECK-NEXT: tf_executor.yield %trueOutput
// CHECK: tf_executor.island(%[[PIVOT]]) wraps "tf.Const"
func.func @folded_side(%x: tensor<2xf32>, %n: !i, %p: tensor<i1>) -> !i {
  %g = tf_executor.graph {
    %nf, %nt, %nc = tf_executor.Switch %n, %p : !i
    %f, %t, %sc = tf_executor.Switch %x, %p : tensor<2xf32>
    %a, %ac = tf_executor.island wraps "tf.Rank"(%t) : (tensor<2xf32>) -> !i
    %m, %i, %mc = tf_executor.Merge %a, %nf : !i
    tf_executor.fetch %m : !i
  }
  return %g : !i
}

// This is how TensorFlow 1 puts a constant on one side.
// CHECK-LABEL: func @pivot(
func.func @pivot(%x: !f, %p: tensor<i1>) -> !f {
  %g = tf_executor.graph {
    %f, %t, %sc = tf_executor.Switch %x, %p : !f
    %pivot, %pc = tf_executor.island wraps "tf.Identity"(%t) : (!f) -> !f
    %a, %ac = tf_executor.island(%pc) wraps "tf.Const"() {value = dense<7.0> : !f} : () -> !f
    %m, %i, %mc = tf_executor.Merge %a, %f : !f
    tf_executor.fetch %m : !f
  }
  return %g : !f
}

// CHECK-LABEL: func @effect_is_still_awaited(
// CHECK: %{{.*}}, %[[PRINTED:.*]] = tf_executor.island wraps "tf.Print"
// CHECK: tf_executor.island(%[[PRINTED]]) wraps "tf.Const"
func.func @effect_is_still_awaited(%x: !f) -> !i {
  %g = tf_executor.graph {
    %a, %ac = tf_executor.island wraps "tf.Print"(%x, %x) : (!f, !f) -> !f
    %b, %bc = tf_executor.island wraps "tf.Rank"(%a) : (!f) -> !i
    tf_executor.fetch %b : !i
  }
  return %g : !i
}

// Here the edge carried a value and nothing else.
// CHECK-LABEL: func @plain(
// CHECK-NOT: tf_executor.island(
// CHECK: return
func.func @plain(%x: !f) -> !i {
  %g = tf_executor.graph {
    %a, %ac = tf_executor.island wraps "tf.Sin"(%x) : (!f) -> !f
    %b, %bc = tf_executor.island wraps "tf.Rank"(%a) : (!f) -> !i
    tf_executor.fetch %b : !i
  }
  return %g : !i
}
