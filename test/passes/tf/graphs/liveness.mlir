// RUN: tfopt-c %s --tf-executor-island-coarsening --check-equivalence | FileCheck %s
// Islands merge only if that changes nothing about when their ops are dead.
!f = tensor<f32>
!control = !tf_executor.control

// The print must happen on both sides.
// CHECK-LABEL: func @effect_stays_outside(
// CHECK: island wraps "tf.Print"
// CHECK: island wraps "tf.AddV2"
func.func @effect_stays_outside(%x: !f, %p: tensor<i1>) -> !f {
  %g = tf_executor.graph {
    %k, %kc = tf_executor.island wraps "tf.Print"(%x, %x) : (!f, !f) -> !f
    %f, %t, %sc = tf_executor.Switch %x, %p : !f
    %a, %ac = tf_executor.island wraps "tf.AddV2"(%t, %k) : (!f, !f) -> !f
    %m, %i, %mc = tf_executor.Merge %a, %f : !f
    tf_executor.fetch %m : !f
  }
  return %g : !f
}

// Two Switches on one predicate agree, a pure op joins its only user, and after the Merge all is
// live again.
// CHECK-LABEL: func @same_side(
// CHECK: tf_executor.island {
// CHECK-DAG: "tf.Cos"
// CHECK-DAG: "tf.Print"
// CHECK: "tf.AddN"
// CHECK-NEXT: tf_executor.yield
// CHECK: tf_executor.Merge
// CHECK-NEXT: tf_executor.island {
// CHECK-NEXT: "tf.Print"
// CHECK-NEXT: "tf.Mul"
func.func @same_side(%x: !f, %y: !f, %p: tensor<i1>) -> !f {
  %g = tf_executor.graph {
    %k, %kc = tf_executor.island wraps "tf.Cos"(%x) : (!f) -> !f
    %xf, %xt, %xc = tf_executor.Switch %x, %p : !f
    %yf, %yt, %yc = tf_executor.Switch %y, %p : !f
    %a, %ac = tf_executor.island wraps "tf.Print"(%xt, %xt) : (!f, !f) -> !f
    %b, %bc = tf_executor.island wraps "tf.AddN"(%a, %yt, %k) : (!f, !f, !f) -> !f
    %after, %afterc = tf_executor.island wraps "tf.Print"(%y, %y) : (!f, !f) -> !f
    %m, %i, %mc = tf_executor.Merge %b, %yf : !f
    %r, %rc = tf_executor.island wraps "tf.Mul"(%m, %after) : (!f, !f) -> !f
    tf_executor.fetch %r : !f
  }
  return %g : !f
}

// A control that is fetched may be dead, and must not take the value with it.
// CHECK-LABEL: func @dead_control_is_fetched(
// CHECK: tf_executor.fetch %{{.*}}, %{{.*}} : tensor<f32>, !tf_executor.control
func.func @dead_control_is_fetched(%x: !f, %p: tensor<i1>) -> !f {
  %g = tf_executor.graph {
    %n, %nc = tf_executor.island wraps "tf.Neg"(%x) : (!f) -> !f
    %f, %t, %sc = tf_executor.Switch %x, %p : !f
    %a, %ac = tf_executor.island wraps "tf.Print"(%t, %t) : (!f, !f) -> !f
    tf_executor.fetch %n, %ac : !f, !control
  }
  return %g : !f
}

// CHECK-LABEL: func @switch_of_reference(
// CHECK: island wraps "tf.RefSwitch"
// CHECK-NEXT: island wraps "tf.Neg"
// CHECK-NEXT: island wraps "tf.Abs"
func.func @switch_of_reference(%v: tensor<!tf_type.f32ref>, %p: tensor<i1>) -> !f {
  %g = tf_executor.graph {
    %f, %t, %sc = tf_executor.island wraps "tf.RefSwitch"(%v, %p) : (tensor<!tf_type.f32ref>, tensor<i1>) -> (tensor<!tf_type.f32ref>, tensor<!tf_type.f32ref>)
    %a, %ac = tf_executor.island wraps "tf.Neg"(%f) : (tensor<!tf_type.f32ref>) -> !f
    %b, %bc = tf_executor.island wraps "tf.Abs"(%t) : (tensor<!tf_type.f32ref>) -> !f
    %m, %i, %mc = tf_executor.Merge %a, %b : !f
    tf_executor.fetch %m : !f
  }
  return %g : !f
}
