// What cannot be compared is unchecked, and never passed.
// RUN: tfopt-c %s --canonicalize --check-equivalence 2> %t | FileCheck %s --check-prefix=OUTPUT
// RUN: FileCheck %s --check-prefixes=CHECK,INEXACT < %t
// RUN: tfopt-c %s --canonicalize --check-equivalence --strict-math 2>&1 >/dev/null | FileCheck %s --check-prefixes=CHECK,STRICT

// OUTPUT: tf.Rsqrt
// INEXACT: @rounds: within tolerance on 8 inputs
// STRICT: @rounds: identical on 16 inputs
func.func @rounds(%x: tensor<40xf32>, %y: tensor<40xf32>) -> tensor<40xf32> {
  %0 = func.call @magnitude(%y) : (tensor<40xf32>) -> tensor<40xf32>
  %1 = "tf.Sqrt"(%0) : (tensor<40xf32>) -> tensor<40xf32>
  %2 = "tf.Div"(%x, %1) : (tensor<40xf32>, tensor<40xf32>) -> tensor<40xf32>
  return %2 : tensor<40xf32>
}

// CHECK-NOT: @magnitude
func.func private @magnitude(%x: tensor<40xf32>) -> tensor<40xf32> {
  %0 = "tf.Abs"(%x) : (tensor<40xf32>) -> tensor<40xf32>
  return %0 : tensor<40xf32>
}

// CHECK: @unknown_op: unchecked: tf.Unknown cannot be run: there is no kernel for it
func.func @unknown_op() -> tensor<f32> {
  %0 = "tf.Unknown"() : () -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK: @always_fails: unchecked: tf.Div fails: an integer is divided by zero
func.func @always_fails(%x: tensor<i32>) -> tensor<i32> {
  %0 = "tf.ZerosLike"(%x) : (tensor<i32>) -> tensor<i32>
  %1 = "tf.Div"(%x, %0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  return %1 : tensor<i32>
}

// CHECK: @only_nan: unchecked: it gives only NaN, or nothing
func.func @only_nan(%v: tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32> {
  %nan = "tf.Const"() {value = dense<0x7FC00000> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
  %1 = "tf.Mul"(%0, %nan) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %1 : tensor<f32>
}

// CHECK: @opaque_argument: unchecked: no tensor<!tf_type.variant> can be made up
func.func @opaque_argument(%x: tensor<!tf_type.variant>) -> tensor<!tf_type.variant> {
  return %x : tensor<!tf_type.variant>
}
