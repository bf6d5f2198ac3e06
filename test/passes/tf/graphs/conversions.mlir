// RUN: split-file %s %t
// RUN: tfopt-c %t/plain.mlir --tf-functional-to-executor-conversion --tf-functional-to-executor-conversion | FileCheck %s --check-prefix=GRAPH
// RUN: tfopt-c %t/plain.mlir > %t/before
// RUN: tfopt-c %t/plain.mlir --tf-functional-to-executor-conversion --tf-executor-to-functional-conversion | diff - %t/before
// RUN: not tfopt-c %t/switch.mlir --tf-executor-to-functional-conversion 2>&1 | FileCheck %s --check-prefix=REFUSED
// RUN: tfopt-c %t/switch.mlir --tf-executor-to-functional-conversion=skip-unsupported | FileCheck %s --check-prefix=SKIPPED

// GRAPH-LABEL: func @value(
// GRAPH-NEXT: %0 = tf_executor.graph {
// GRAPH-NEXT: %outputs, %control = tf_executor.island {
// GRAPH-NEXT: "tf.Sin"
// GRAPH: tf_executor.fetch %outputs :
// GRAPH-LABEL: func @nothing(
// GRAPH: tf_executor.fetch %control :
// REFUSED: switch.mlir:3:12: error: 'tf_executor.Switch' op is not supported for lifting
// SKIPPED: tf_executor.Switch

//--- plain.mlir
func.func @value(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tf.Sin"(%x) : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
func.func @nothing() {
  "tf.Tick"() : () -> ()
  return
}
func.func private @external()

//--- switch.mlir
func.func @f(%x: tensor<f32>, %p: tensor<i1>) {
  tf_executor.graph {
    %0:3 = tf_executor.Switch %x, %p : tensor<f32>
    tf_executor.fetch
  }
  return
}
