// RUN: tfopt-c %s --tf-executor-island-coarsening | FileCheck %s

// CHECK-LABEL: func @around_a_switch(
// CHECK-NEXT: tf_executor.graph {
// CHECK-NEXT: %outputs, %control = tf_executor.island {
// CHECK-NEXT: %1 = "tf.First"(%arg0)
// CHECK-NEXT: %2 = "tf.Second"(%1)
// CHECK-NEXT: tf_executor.yield %2
// CHECK-NEXT: }
// CHECK-NEXT: %falseOutput, %trueOutput, %control_0 = tf_executor.Switch %outputs, %arg1
// CHECK-NEXT: %outputs_1, %control_2 = tf_executor.island(%control_0, %control) {
// CHECK-NEXT: "tf.Left"(%falseOutput)
// CHECK-NEXT: "tf.Right"(%falseOutput)
// CHECK: tf_executor.fetch %outputs_1, %control_2
func.func @around_a_switch(%x: tensor<f32>, %p: tensor<i1>) -> tensor<f32> {
  %result = tf_executor.graph {
    %0:2 = tf_executor.island wraps "tf.First"(%x) : (tensor<f32>) -> tensor<f32>
    %1:2 = tf_executor.island(%0#1) wraps "tf.Second"(%0#0) : (tensor<f32>) -> tensor<f32>
    %2:3 = tf_executor.Switch %1#0, %p : tensor<f32>
    %3:2 = tf_executor.island(%2#2) wraps "tf.Left"(%2#0) : (tensor<f32>) -> tensor<f32>
    %4 = tf_executor.island(%2#2, %0#1) wraps "tf.Right"(%2#0) : (tensor<f32>) -> ()
    tf_executor.fetch %3#0, %4, %3#1 : tensor<f32>, !tf_executor.control, !tf_executor.control
  }
  return %result : tensor<f32>
}
