// A Tile is bypassed when its user's turn comes, not its own.
// RUN: tfopt-c %s --canonicalize | FileCheck %s

// The repeated constant queues the Tile before its input folds, but the Tile still folds.
// CHECK-LABEL: @tile_first(
// CHECK-NEXT: dense<3.000000e+00> : tensor<4xf32>
func.func @tile_first(%x: tensor<4xf32>) -> tensor<4xf32> {
  %first = "tf.Const"() {value = dense<4> : tensor<1xi32>} : () -> tensor<1xi32>
  %again = "tf.Const"() {value = dense<4> : tensor<1xi32>} : () -> tensor<1xi32>
  %c = "tf.Const"() {value = dense<-3.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %0 = "tf.Neg"(%c) : (tensor<1xf32>) -> tensor<1xf32>
  %1 = "tf.Tile"(%0, %again) : (tensor<1xf32>, tensor<1xi32>) -> tensor<4xf32>
  %2 = "tf.Sub"(%x, %1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %2 : tensor<4xf32>
}

// Only one can go, and it is the left operand wherever that stands.
// CHECK-LABEL: @two_tiles(
// CHECK: %[[TILED:.*]] = "tf.Tile"(%arg0,
// CHECK-NEXT: "tf.Sub"(%arg1, %[[TILED]])
func.func @two_tiles(%x: tensor<1xf32>, %y: tensor<1xf32>) -> tensor<4xf32> {
  %four = "tf.Const"() {value = dense<4> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.Tile"(%x, %four) : (tensor<1xf32>, tensor<1xi32>) -> tensor<4xf32>
  %1 = "tf.Tile"(%y, %four) : (tensor<1xf32>, tensor<1xi32>) -> tensor<4xf32>
  %2 = "tf.Sub"(%1, %0) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %2 : tensor<4xf32>
}

// CHECK-LABEL: @third_operand(
// CHECK-NEXT: "tf.SelectV2"(%arg0, %arg1, %arg2)
func.func @third_operand(%p: tensor<4xi1>, %x: tensor<4xf32>, %y: tensor<1xf32>) -> tensor<4xf32> {
  %four = "tf.Const"() {value = dense<4> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.Tile"(%y, %four) : (tensor<1xf32>, tensor<1xi32>) -> tensor<4xf32>
  %1 = "tf.SelectV2"(%p, %x, %0) : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}
