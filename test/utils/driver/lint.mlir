// RUN: tfopt-c %s --lint --verify-diagnostics
// Without the flag, only the loss of a property is worth a warning.
// RUN: tfopt-c %s -o /dev/null 2>&1 | FileCheck %s --implicit-check-not=warning:
// CHECK: warning: 'tf.MatMul' has no property 'transposeb'

func.func @slips(%x: tensor<2x2xf32>) {
  // expected-warning@+1 {{'tf.Logg' is not a known op; did you mean 'tf.Log'?}}
  %0 = "tf.Logg"(%x) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  // expected-warning-re@+1 {{'tf.SomethingOfMyOwn' is not a known op{{$}}}}
  "tf.SomethingOfMyOwn"() : () -> ()
  // expected-warning@+2 {{'tf.MatMul' has no attribute 'transpose_A'; did you mean 'transpose_a'?}}
  // expected-warning@+1 {{'tf.MatMul' has no attribute 'devise'; did you mean 'device'?}}
  %1 = "tf.MatMul"(%x, %x) {transpose_A = true, devise = ""} : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  // expected-warning@+1 {{'tf.MatMul' has no property 'transposeb', so it is dropped; did you mean 'transpose_b'?}}
  %3 = "tf.MatMul"(%x, %x) <{transposeb = true}> : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  // What importers leave on ops is no slip.
  %2 = "tf.MatMul"(%x, %x) {T = f32, _class = [], device = "", name = "product"} : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return
}
