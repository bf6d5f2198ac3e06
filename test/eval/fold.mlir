// When an op on constants is folded, and when it is left alone.
// RUN: tfopt-c %s --canonicalize | FileCheck %s

// CHECK-LABEL: func @result_of_8_kib
// CHECK-NOT: tf.Tile
func.func @result_of_8_kib() -> tensor<2048xf32> {
  %x = "tf.Const"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %n = "tf.Const"() {value = dense<1024> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.Tile"(%x, %n) : (tensor<2xf32>, tensor<1xi32>) -> tensor<2048xf32>
  return %0 : tensor<2048xf32>
}

// CHECK-LABEL: func @result_just_larger
// CHECK: tf.Tile
func.func @result_just_larger() -> tensor<2050xf32> {
  %x = "tf.Const"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %n = "tf.Const"() {value = dense<1025> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.Tile"(%x, %n) : (tensor<2xf32>, tensor<1xi32>) -> tensor<2050xf32>
  return %0 : tensor<2050xf32>
}

// CHECK-LABEL: func @huge_behind_a_dynamic_shape
// CHECK: tf.Tile
func.func @huge_behind_a_dynamic_shape() -> tensor<?xf32> {
  %x = "tf.Const"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %n = "tf.Const"() {value = dense<2000000000> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.Tile"(%x, %n) : (tensor<2xf32>, tensor<1xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func @splats_stay_splats
// CHECK-NEXT: dense<3.000000e+00> : tensor<5000x5000xf32>
// CHECK-NEXT: return
func.func @splats_stay_splats() -> tensor<5000x5000xf32> {
  %x = "tf.Const"() {value = dense<9.0> : tensor<5000x5000xf32>} : () -> tensor<5000x5000xf32>
  %0 = "tf.Sqrt"(%x) : (tensor<5000x5000xf32>) -> tensor<5000x5000xf32>
  return %0 : tensor<5000x5000xf32>
}

// CHECK-LABEL: func @empty_result_of_unknown_operand
// CHECK-NEXT: dense<> : tensor<0x3xf32>
// CHECK-NEXT: return
func.func @empty_result_of_unknown_operand(%x: tensor<0x3xf32>) -> tensor<0x3xf32> {
  %0 = "tf.Exp"(%x) : (tensor<0x3xf32>) -> tensor<0x3xf32>
  return %0 : tensor<0x3xf32>
}

// CHECK-LABEL: func @elided
// CHECK: tf.Exp
func.func @elided() -> tensor<3xf32> {
  %x = "tf.Const"() {value = dense_resource<__elided__> : tensor<3xf32>} : () -> tensor<3xf32>
  %0 = "tf.Exp"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: func @would_fail
// CHECK: tf.FloorDiv
// CHECK: tf.Pow
// CHECK: tf.GatherV2
// CHECK: tf.RealDiv
func.func @would_fail() -> (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) {
  %x = "tf.Const"() {value = dense<[5, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.FloorDiv"(%x, %zero) : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  %1 = "tf.Pow"(%x, %x) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %2 = "tf.GatherV2"(%x, %x, %zero) : (tensor<2xi32>, tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  %3 = "tf.RealDiv"(%x, %x) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0, %1, %2, %3 : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
}

// CHECK-LABEL: func @contradicts_its_type
// CHECK: tf.Unique
func.func @contradicts_its_type() -> tensor<3xi32> {
  %x = "tf.Const"() {value = dense<[1, 1, 2]> : tensor<3xi32>} : () -> tensor<3xi32>
  %0:2 = "tf.Unique"(%x) : (tensor<3xi32>) -> (tensor<3xi32>, tensor<3xi32>)
  return %0#0 : tensor<3xi32>
}
