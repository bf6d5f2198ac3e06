// RUN: tfopt-c %s --canonicalize | FileCheck %s
// Folding leaves constants whose op is unranked. Their contents say whether they can broadcast.

!any = tensor<*xf32>

// CHECK-LABEL: @scalar_exponent
// CHECK-NEXT: return %arg0
func.func @scalar_exponent(%x: !any) -> !any {
  %one = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> !any
  %0 = "tf.Pow"(%x, %one) : (!any, !any) -> !any
  return %0 : !any
}

// CHECK-LABEL: @widening_exponent
// CHECK: "tf.Pow"
func.func @widening_exponent(%x: !any) -> !any {
  %ones = "tf.Const"() {value = dense<1.0> : tensor<3xf32>} : () -> !any
  %0 = "tf.Pow"(%x, %ones) : (!any, !any) -> !any
  return %0 : !any
}
