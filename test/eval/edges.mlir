// Values at the edges of their types.
// RUN: tfopt-c %s --split-input-file --run=main | FileCheck %s

// Integers wrap.
// CHECK: dense<[-9223372036854775808, -9223372036854775807]>
// CHECK-NEXT: dense<[0, 1]>
// CHECK-NEXT: dense<[-9223372036854775808, 9223372036854775807]>
func.func @main() -> (tensor<2xi64>, tensor<2xi64>, tensor<2xi64>) {
  %x = "tf.Const"() {value = dense<[-9223372036854775808, 9223372036854775807]> : tensor<2xi64>} : () -> tensor<2xi64>
  %minus = "tf.Const"() {value = dense<-1> : tensor<i64>} : () -> tensor<i64>
  %0 = "tf.FloorDiv"(%x, %minus) : (tensor<2xi64>, tensor<i64>) -> tensor<2xi64>
  %1 = "tf.Square"(%x) : (tensor<2xi64>) -> tensor<2xi64>
  %2 = "tf.Abs"(%x) : (tensor<2xi64>) -> tensor<2xi64>
  return %0, %1, %2 : tensor<2xi64>, tensor<2xi64>, tensor<2xi64>
}

// -----

// Casts out of range give what they give on x86, and a large integer is rounded once.
// CHECK: dense<[-1, 300, -2147483648, -2147483648]> : tensor<4xi32>
// CHECK-NEXT: dense<[255, 44, 0, 0]> : tensor<4xui8>
// CHECK-NEXT: dense<1.15292164E+18> : tensor<f32>
func.func @main() -> (tensor<4xi32>, tensor<4xui8>, tensor<f32>) {
  %x = "tf.Const"() {value = dense<[-1.5, 300.0, 1.0e30, 0x7FC00000]> : tensor<4xf32>} : () -> tensor<4xf32>
  %big = "tf.Const"() {value = dense<1152921573326323713> : tensor<i64>} : () -> tensor<i64>
  %0 = "tf.Cast"(%x) : (tensor<4xf32>) -> tensor<4xi32>
  %1 = "tf.Cast"(%x) : (tensor<4xf32>) -> tensor<4xui8>
  %2 = "tf.Cast"(%big) : (tensor<i64>) -> tensor<f32>
  return %0, %1, %2 : tensor<4xi32>, tensor<4xui8>, tensor<f32>
}

// -----

// Eight elements are summed as a vector is, so the two large ones cancel first. Seven are not.
// CHECK: dense<6.000000e+00>
// CHECK-NEXT: dense<2.000000e+00>
func.func @main() -> (tensor<f32>, tensor<f32>) {
  %eight = "tf.Const"() {value = dense<[1.0e20, 1.0, 1.0, 1.0, -1.0e20, 1.0, 1.0, 1.0]> : tensor<8xf32>} : () -> tensor<8xf32>
  %seven = "tf.Const"() {value = dense<[1.0e20, 1.0, 1.0, 1.0, -1.0e20, 1.0, 1.0]> : tensor<7xf32>} : () -> tensor<7xf32>
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Sum"(%eight, %axis) : (tensor<8xf32>, tensor<i32>) -> tensor<f32>
  %1 = "tf.Sum"(%seven, %axis) : (tensor<7xf32>, tensor<i32>) -> tensor<f32>
  return %0, %1 : tensor<f32>, tensor<f32>
}

// -----

// Rounding leaves integers alone, and subnormals are kept.
// CHECK: dense<[1, -7]>
// CHECK-NEXT: dense<1.999990e-40>
// CHECK-NEXT: dense<["ab", "b"]>
func.func @main() -> (tensor<2xi32>, tensor<f32>, tensor<2x!tf_type.string>) {
  %whole = "tf.Const"() {value = dense<[1, -7]> : tensor<2xi32>} : () -> tensor<2xi32>
  %tiny = "tf.Const"() {value = dense<1.0e-40> : tensor<f32>} : () -> tensor<f32>
  %heads = "tf.Const"() {value = dense<["a", ""]> : tensor<2x!tf_type.string>} : () -> tensor<2x!tf_type.string>
  %tail = "tf.Const"() {value = dense<"b"> : tensor<!tf_type.string>} : () -> tensor<!tf_type.string>
  %0 = "tf.Round"(%whole) : (tensor<2xi32>) -> tensor<2xi32>
  %1 = "tf.AddV2"(%tiny, %tiny) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  %2 = "tf.Add"(%heads, %tail) : (tensor<2x!tf_type.string>, tensor<!tf_type.string>) -> tensor<2x!tf_type.string>
  return %0, %1, %2 : tensor<2xi32>, tensor<f32>, tensor<2x!tf_type.string>
}
