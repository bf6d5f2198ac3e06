// RUN: tfopt-c %s --tf-strip-debug-ops | FileCheck %s

// CHECK-LABEL: func @plain(
// CHECK-NEXT: %0 = "tf.Cos"(%arg0)
// CHECK-NEXT: %1 = "tf.Sin"(%arg0)
// CHECK-NEXT: %2 = "tf.Stateful"()
// CHECK-NEXT: %3 = "tf.Cast"(%1)
// CHECK-NEXT: return %3
func.func @plain(%x: tensor<f32>) -> tensor<*xf32> {
  %dead_already = "tf.Cos"(%x) : (tensor<f32>) -> tensor<f32>
  %shared = "tf.Sin"(%x) : (tensor<f32>) -> tensor<f32>
  %stateful = "tf.Stateful"() : () -> tensor<f32>
  %finite = "tf.IsFinite"(%shared) : (tensor<f32>) -> tensor<i1>
  "tf.Assert"(%finite, %stateful) : (tensor<i1>, tensor<f32>) -> ()
  %text = "tf.StringFormat"(%shared) : (tensor<f32>) -> tensor<!tf_type.string>
  "tf.PrintV2"(%text) : (tensor<!tf_type.string>) -> ()
  %checked = "tf.CheckNumerics"(%shared) {message = ""} : (tensor<f32>) -> tensor<f32>
  %printed = "tf.Print"(%checked, %finite) : (tensor<f32>, tensor<i1>) -> tensor<*xf32>
  return %printed : tensor<*xf32>
}

// The island of the assertion stays, empty, to keep what ran before it ahead of what ran after.
// CHECK-LABEL: func @graph(
// CHECK-NEXT: tf_executor.graph {
// CHECK-NEXT: %control = tf_executor.island wraps "tf.Before"
// CHECK-NEXT: %control_0 = tf_executor.island(%control) {
// CHECK-NEXT: tf_executor.yield
// CHECK-NEXT: }
// CHECK-NEXT: tf_executor.island(%control_0) wraps "tf.After"
// CHECK-NEXT: tf_executor.fetch
func.func @graph(%x: tensor<f32>) {
  tf_executor.graph {
    %before = tf_executor.island wraps "tf.Before"() : () -> ()
    %finite:2 = tf_executor.island wraps "tf.IsFinite"(%x) : (tensor<f32>) -> tensor<i1>
    %assert = tf_executor.island(%before) wraps "tf.Assert"(%finite#0) : (tensor<i1>) -> ()
    %after = tf_executor.island(%assert) wraps "tf.After"() : () -> ()
    %unfetched = tf_executor.island wraps "tf.Assert"(%finite#0) : (tensor<i1>) -> ()
    tf_executor.fetch %after : !tf_executor.control
  }
  return
}
