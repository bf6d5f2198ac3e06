// RUN: tfopt-c %s --tf-einsum | FileCheck %s
// RUN: tfopt-c %s --tf-einsum --check-equivalence -o /dev/null 2>&1 | FileCheck %s --check-prefix=SAME --implicit-check-not=unchecked
// SAME: @sum: {{identical|within tolerance}}

// CHECK-LABEL: @sum(
// CHECK: dense<[0, 2]>
// CHECK: "tf.Sum"
// CHECK: "tf.Transpose"
func.func @sum(%arg0: tensor<2x3x4x5xf32>) -> tensor<5x3xf32> {
  %0 = "tf.Einsum"(%arg0) {equation = "a...bc->c..."} : (tensor<2x3x4x5xf32>) -> tensor<5x3xf32>
  return %0 : tensor<5x3xf32>
}

// CHECK-LABEL: @outer_product(
// CHECK: (tensor<2x3x1xi32>, tensor<1x4xi32>) -> tensor<2x3x4xi32>
func.func @outer_product(%arg0: tensor<2x3xi32>, %arg1: tensor<4xi32>) -> tensor<4x2x3xi32> {
  %0 = "tf.Einsum"(%arg0, %arg1) {equation = "ab,c->cab"}
      : (tensor<2x3xi32>, tensor<4xi32>) -> tensor<4x2x3xi32>
  return %0 : tensor<4x2x3xi32>
}

// The left side keeps its rank, but not its shape.
// CHECK-LABEL: @no_rows(
// CHECK: (tensor<1x6xi32>, tensor<6x4xi32>)
func.func @no_rows(%arg0: tensor<2x3xi32>, %arg1: tensor<2x3x4xi32>) -> tensor<4xi32> {
  %0 = "tf.Einsum"(%arg0, %arg1) {equation = "ab,abc->c"}
      : (tensor<2x3xi32>, tensor<2x3x4xi32>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: @broadcast_batch(
// CHECK: "tf.BatchMatMulV2"
func.func @broadcast_batch(%arg0: tensor<1x2x3xi32>, %arg1: tensor<4x5x3xi32>) -> tensor<2x4x5xi32> {
  %0 = "tf.Einsum"(%arg0, %arg1) {equation = "...ab,...b->a..."}
      : (tensor<1x2x3xi32>, tensor<4x5x3xi32>) -> tensor<2x4x5xi32>
  return %0 : tensor<2x4x5xi32>
}

// CHECK-LABEL: @unknown_sizes(
// CHECK: "tf.UnsortedSegmentProd"
// CHECK: "tf.BatchMatMulV2"
// CHECK: "tf.Concat"
func.func @unknown_sizes(%arg0: tensor<?x?x?x3xi32>, %arg1: tensor<?x3x?xi32>) -> tensor<?x?x?x?xi32> {
  %0 = "tf.Einsum"(%arg0, %arg1) {equation = "abcd,ade->ebac"}
      : (tensor<?x?x?x3xi32>, tensor<?x3x?xi32>) -> tensor<?x?x?x?xi32>
  return %0 : tensor<?x?x?x?xi32>
}

// Either side may be the one that is broadcast.
// CHECK-LABEL: @unknown_broadcast(
// CHECK: "tf.Einsum"
func.func @unknown_broadcast(%arg0: tensor<?x2xi32>, %arg1: tensor<?x2x?x2xi32>) -> tensor<?x?x2xi32> {
  %0 = "tf.Einsum"(%arg0, %arg1) {equation = "...a,...abc->...bc"}
      : (tensor<?x2xi32>, tensor<?x2x?x2xi32>) -> tensor<?x?x2xi32>
  return %0 : tensor<?x?x2xi32>
}

// CHECK-LABEL: @diagonal(
// CHECK: "tf.Einsum"
func.func @diagonal(%arg0: tensor<3x3xi32>) -> tensor<3xi32> {
  %0 = "tf.Einsum"(%arg0) {equation = "aa->a"} : (tensor<3x3xi32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// CHECK-LABEL: @lone_label(
// CHECK: "tf.Einsum"
func.func @lone_label(%arg0: tensor<2x3xi32>, %arg1: tensor<3x4xi32>) -> tensor<4xi32> {
  %0 = "tf.Einsum"(%arg0, %arg1) {equation = "ab,bc->c"}
      : (tensor<2x3xi32>, tensor<3x4xi32>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: @implicit_result(
// CHECK: "tf.Einsum"
func.func @implicit_result(%arg0: tensor<2x3xi32>, %arg1: tensor<3x4xi32>) -> tensor<i32> {
  %0 = "tf.Einsum"(%arg0, %arg1) {equation = "ab,bc->"}
      : (tensor<2x3xi32>, tensor<3x4xi32>) -> tensor<i32>
  return %0 : tensor<i32>
}
