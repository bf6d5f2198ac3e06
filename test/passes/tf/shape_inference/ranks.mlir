// An unranked input takes its rank from another operand.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {
// Two indices may name a band, whose diagonals have one more axis.
// CHECK-LABEL: @diagonals(
// CHECK-NEXT: -> tensor<2x?x?xf32>
// CHECK-NEXT: -> tensor<*xf32>
func.func @diagonals(%x: tensor<*xf32>, %values: tensor<2x3xf32>, %one: tensor<i32>, %two: tensor<2xi32>) {
  %0 = "tf.MatrixSetDiagV2"(%x, %values, %one) : (tensor<*xf32>, tensor<2x3xf32>, tensor<i32>) -> tensor<*xf32>
  %1 = "tf.MatrixSetDiagV2"(%x, %values, %two) : (tensor<*xf32>, tensor<2x3xf32>, tensor<2xi32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @reverse(
// CHECK-NEXT: -> tensor<?x?x?xf32>
func.func @reverse(%x: tensor<*xf32>, %flags: tensor<3xi1>) {
  %0 = "tf.Reverse"(%x, %flags) : (tensor<*xf32>, tensor<3xi1>) -> tensor<*xf32>
  return
}
}
