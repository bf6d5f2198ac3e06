// RUN: tfopt-c %s --tf-executor-graph-pruning | FileCheck %s --implicit-check-not=tf.Unfetched
// RUN: tfopt-c %s --tf-executor-graph-pruning=ops-to-preserve=tf.Other,tf.UnfetchedToo | FileCheck %s --check-prefix=PRESERVED

// CHECK-LABEL: func @prunes(
// CHECK: NextIteration.Source
// CHECK: tf.FeedsTheSink
// CHECK: NextIteration.Sink
// CHECK: tf.CheckNumerics
// CHECK: tf.ByControl
// PRESERVED: "tf.Unfetched"
// PRESERVED: "tf.UnfetchedToo"
func.func @prunes(%x: tensor<f32>) -> tensor<f32> {
  %result = tf_executor.graph {
    %source:3 = tf_executor.NextIteration.Source : tensor<f32>
    %0:2 = tf_executor.island wraps "tf.FeedsTheSink"() : () -> tensor<f32>
    tf_executor.NextIteration.Sink [%source#1] %0#0 : tensor<f32>
    %1:2 = tf_executor.island wraps "tf.Unfetched"() : () -> tensor<f32>
    %2 = tf_executor.island wraps "tf.UnfetchedToo"(%1#0) : (tensor<f32>) -> ()
    %3:2 = tf_executor.island wraps "tf.CheckNumerics"(%x) {message = ""} : (tensor<f32>) -> tensor<f32>
    %4 = tf_executor.island wraps "tf.ByControl"() : () -> ()
    tf_executor.fetch %source#0, %4 : tensor<f32>, !tf_executor.control
  }
  return %result : tensor<f32>
}

// CHECK-LABEL: func @main(
// CHECK: tf.MayBeFetchedLater
func.func @main() {
  tf_executor.graph {
    %0 = tf_executor.island wraps "tf.MayBeFetchedLater"() : () -> ()
    tf_executor.fetch
  }
  return
}
