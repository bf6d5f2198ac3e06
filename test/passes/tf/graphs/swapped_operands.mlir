// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s
// An island whose op only swaps its operands loses no edge, and gains none.
// CHECK: %[[TWO:[a-z_0-9]*]], %{{.*}} wraps "tf.Const"
// CHECK-NEXT: tf_executor.island wraps "tf.Mul"(%{{.*}}, %[[TWO]])
module attributes {tf.versions = {producer = 1 : i32}} {
func.func @main(%x: tensor<f32>) -> tensor<*xf32> {
  %g = tf_executor.graph {
    %a, %ac = tf_executor.island wraps "tf.Print"(%x, %x) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %k, %kc = tf_executor.island(%ac) wraps "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
    %b, %bc = tf_executor.island wraps "tf.Mul"(%k, %a) : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
    tf_executor.fetch %b : tensor<*xf32>
  }
  return %g : tensor<*xf32>
}
}
