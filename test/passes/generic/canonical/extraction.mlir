// RUN: tfopt-c %s --canonicalize | FileCheck %s

// CHECK-LABEL: @splats(
// CHECK-DAG: arith.constant true
// CHECK-DAG: arith.constant -3 : i8
// CHECK-DAG: arith.constant 2.500000e+00 : f32
// CHECK-NOT: tensor.extract
func.func @splats(%i: index) -> (i1, i8, f32) {
  %truth = "tf.Const"() {value = dense<true> : tensor<i1>} : () -> tensor<i1>
  %bytes = arith.constant dense<-3> : tensor<4xi8>
  %floats = arith.constant dense<2.5> : tensor<4xf32>
  %0 = tensor.extract %truth[] : tensor<i1>
  %1 = tensor.extract %bytes[%i] : tensor<4xi8>
  %2 = tensor.extract %floats[%i] : tensor<4xf32>
  return %0, %1, %2 : i1, i8, f32
}

// CHECK-LABEL: @kept(
// CHECK-COUNT-2: tensor.extract
func.func @kept(%i: index) -> (i32, ui8) {
  %varied = arith.constant dense<[1, 2]> : tensor<2xi32>
  %unsigned = "tf.Const"() {value = dense<200> : tensor<ui8>} : () -> tensor<ui8>
  %0 = tensor.extract %varied[%i] : tensor<2xi32>
  %1 = tensor.extract %unsigned[] : tensor<ui8>
  return %0, %1 : i32, ui8
}
