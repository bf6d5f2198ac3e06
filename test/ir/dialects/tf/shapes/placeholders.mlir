// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s -D'SCALAR=tensor<f32>'
// RUN: sed 's/producer = 22/producer = 21/' %s | tfopt-c --tf-shape-inference | FileCheck %s -D'SCALAR=tensor<*xf32>'

module attributes {tf.versions = {producer = 22 : i32}} {
  // CHECK: @inputs() -> ([[SCALAR]], tensor<?x3xf32>, tensor<*xf32>)
  func.func @inputs() -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
    %scalar = "tf.Placeholder"() {shape = #tf_type.shape<>} : () -> tensor<*xf32>
    %batch = "tf.Placeholder"() {shape = #tf_type.shape<?x3>} : () -> tensor<*xf32>
    %any = "tf.Placeholder"() : () -> tensor<*xf32>
    return %scalar, %batch, %any : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
  }
}
