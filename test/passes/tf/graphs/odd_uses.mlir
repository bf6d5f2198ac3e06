// RUN: tfopt-c %s --inline=default-pipeline= --tf-executor-island-coarsening --tf-executor-to-functional-conversion=skip-unsupported | FileCheck %s
// RUN: tfopt-c %s --tf-remove-unused-arguments | FileCheck %s --check-prefix=TRIMMED

// CHECK-LABEL: func @control_as_data(
// CHECK: %control = tf_executor.island {
// CHECK: "tf.Watch"(%control)
func.func @control_as_data() {
  tf_executor.graph {
    %0 = tf_executor.island { tf_executor.yield }
    %1 = tf_executor.island wraps "tf.Watch"(%0) : (!tf_executor.control) -> ()
    tf_executor.fetch %1 : !tf_executor.control
  }
  return
}

// CHECK-LABEL: func @unreachable(
// CHECK: %0 = call @same(%0)
// TRIMMED: %0 = builtin.unrealized_conversion_cast to f32
// TRIMMED-NEXT: call @same()
func.func @unreachable(%x: f32) -> f32 {
  return %x : f32
^never:
  %0 = call @same(%0) : (f32) -> f32
  return %0 : f32
}
func.func private @same(%x: f32) -> f32 {
  return %x : f32
}
