// RUN: tfopt-c %s --tfl-legalize-tf | FileCheck %s --implicit-check-not=tf.Assert
// RUN: tfopt-c %s --tfl-legalize-tf='preserve-assert-op run-tfl-runtime-verification=false' \
// RUN:   | FileCheck %s --check-prefix=LENIENT
// RUN: tfopt-c %s --tfl-legalize-tf --strict-math | FileCheck %s --check-prefix=STRICT

// CHECK: tf.Cos
// CHECK: tfl.log
// LENIENT: tf.Assert
// LENIENT: tfl.cos
// STRICT: tf.Softplus
func.func @main(%holds: tensor<i1>, %x: tensor<f64>, %y: tensor<f32>) -> (tensor<f64>, tensor<f32>) {
  "tf.Assert"(%holds, %x) : (tensor<i1>, tensor<f64>) -> ()
  %0 = "tf.Cos"(%x) : (tensor<f64>) -> tensor<f64>
  %1 = "tf.Softplus"(%y) : (tensor<f32>) -> tensor<f32>
  return %0, %1 : tensor<f64>, tensor<f32>
}
