// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: @tile_into_sum(
// CHECK-NEXT: %0 = "tf.AddV2"(%arg0, %arg1) {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: return %0 : tensor<4x3xf32>
func.func @tile_into_sum(%x: tensor<1x3xf32>, %y: tensor<4x3xf32>) -> tensor<4x3xf32> {
  %c0 = "tf.Const"() {value = dense<[4, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %t = "tf.Tile"(%x, %c0) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %r = "tf.AddV2"(%t, %y) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<4x3xf32>
  return %r : tensor<4x3xf32>
}

// -----

// CHECK-LABEL: @tile_into_compare(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[4, 1]> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.Tile"(%arg0, %cst) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: %1 = "tf.Less"(%arg1, %arg0) : {{.*}} -> tensor<4x3xi1>
// CHECK-NEXT: %2 = "tf.Equal"(%0, %arg1) : {{.*}} -> tensor<4x3xi1>
// CHECK-NEXT: %3 = "tf.Maximum"(%arg0, %arg1) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: %4 = "tf.Sub"(%arg0, %arg1) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: %5 = "tf.Mul"(%arg0, %arg1) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: return %1, %2, %3, %4, %5 : tensor<4x3xi1>, tensor<4x3xi1>, tensor<4x3xf32>, tensor<4x3xf32>, tensor<4x3xf32>
func.func @tile_into_compare(%x: tensor<1x3xf32>, %y: tensor<4x3xf32>) -> (tensor<4x3xi1>, tensor<4x3xi1>, tensor<4x3xf32>, tensor<4x3xf32>, tensor<4x3xf32>) {
  %c0 = "tf.Const"() {value = dense<[4, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %t = "tf.Tile"(%x, %c0) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %r = "tf.Less"(%y, %t) : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<4x3xi1>
  %s = "tf.Equal"(%t, %y) : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<4x3xi1>
  %u = "tf.Maximum"(%t, %y) : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<4x3xf32>
  %v = "tf.Sub"(%t, %y) : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<4x3xf32>
  %w = "tf.Mul"(%t, %y) : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<4x3xf32>
  return %r, %s, %u, %v, %w : tensor<4x3xi1>, tensor<4x3xi1>, tensor<4x3xf32>, tensor<4x3xf32>, tensor<4x3xf32>
}

// -----

// CHECK-LABEL: @tile_with_other_user(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[4, 1]> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.Tile"(%arg0, %cst) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: %1 = "tf.AddV2"(%arg0, %arg1) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: return %1, %0 : tensor<4x3xf32>, tensor<4x3xf32>
func.func @tile_with_other_user(%x: tensor<1x3xf32>, %y: tensor<4x3xf32>) -> (tensor<4x3xf32>, tensor<4x3xf32>) {
  %c0 = "tf.Const"() {value = dense<[4, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %t = "tf.Tile"(%x, %c0) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %r = "tf.AddV2"(%t, %y) : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<4x3xf32>
  return %r, %t : tensor<4x3xf32>, tensor<4x3xf32>
}

// -----

// CHECK-LABEL: @tile_gives_the_shape(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[4, 1]> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.Tile"(%arg0, %cst) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: %1 = "tf.AddV2"(%0, %arg1) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: return %1 : tensor<4x3xf32>
func.func @tile_gives_the_shape(%x: tensor<1x3xf32>, %y: tensor<3xf32>) -> tensor<4x3xf32> {
  %c0 = "tf.Const"() {value = dense<[4, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %t = "tf.Tile"(%x, %c0) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %r = "tf.AddV2"(%t, %y) : (tensor<4x3xf32>, tensor<3xf32>) -> tensor<4x3xf32>
  return %r : tensor<4x3xf32>
}

// -----

// CHECK-LABEL: @tile_on_both_sides(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[4, 1]> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.Tile"(%arg0, %cst) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: %1 = "tf.AddV2"(%arg0, %0) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: return %1 : tensor<4x3xf32>
func.func @tile_on_both_sides(%x: tensor<1x3xf32>) -> tensor<4x3xf32> {
  %c0 = "tf.Const"() {value = dense<[4, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %t = "tf.Tile"(%x, %c0) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %r = "tf.AddV2"(%t, %t) : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<4x3xf32>
  return %r : tensor<4x3xf32>
}

// -----

// CHECK-LABEL: @two_tiles(
// CHECK-NEXT: %0 = "tf.AddV2"(%arg0, %arg1) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: return %0 : tensor<4x3xf32>
func.func @two_tiles(%x: tensor<1x3xf32>, %y: tensor<4x1xf32>) -> tensor<4x3xf32> {
  %c0 = "tf.Const"() {value = dense<[4, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %t = "tf.Tile"(%x, %c0) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %c1 = "tf.Const"() {value = dense<[1, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
  %u = "tf.Tile"(%y, %c1) : (tensor<4x1xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %r = "tf.AddV2"(%t, %u) : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<4x3xf32>
  return %r : tensor<4x3xf32>
}

// -----

// CHECK-LABEL: @two_like_tiles(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[4, 1]> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.Tile"(%arg1, %cst) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: %1 = "tf.AddV2"(%arg0, %0) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: return %1 : tensor<4x3xf32>
func.func @two_like_tiles(%x: tensor<1x3xf32>, %y: tensor<1x3xf32>) -> tensor<4x3xf32> {
  %c0 = "tf.Const"() {value = dense<[4, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %t = "tf.Tile"(%x, %c0) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %c1 = "tf.Const"() {value = dense<[4, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %u = "tf.Tile"(%y, %c1) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %r = "tf.AddV2"(%t, %u) : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<4x3xf32>
  return %r : tensor<4x3xf32>
}

// -----

// CHECK-LABEL: @tile_of_wide_axis(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[2, 3]> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.Tile"(%arg0, %cst) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: %1 = "tf.AddV2"(%0, %arg1) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: return %1 : tensor<4x3xf32>
func.func @tile_of_wide_axis(%x: tensor<2x1xf32>, %y: tensor<4x3xf32>) -> tensor<4x3xf32> {
  %c0 = "tf.Const"() {value = dense<[2, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
  %t = "tf.Tile"(%x, %c0) : (tensor<2x1xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %r = "tf.AddV2"(%t, %y) : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<4x3xf32>
  return %r : tensor<4x3xf32>
}

// -----

// CHECK-LABEL: @tile_with_dynamic_axis(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[4, 1]> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.Tile"(%arg0, %cst) : {{.*}} -> tensor<4x?xf32>
// CHECK-NEXT: %1 = "tf.AddV2"(%0, %arg1) : {{.*}} -> tensor<4x?xf32>
// CHECK-NEXT: return %1 : tensor<4x?xf32>
func.func @tile_with_dynamic_axis(%x: tensor<1x?xf32>, %y: tensor<4x?xf32>) -> tensor<4x?xf32> {
  %c0 = "tf.Const"() {value = dense<[4, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %t = "tf.Tile"(%x, %c0) : (tensor<1x?xf32>, tensor<2xi32>) -> tensor<4x?xf32>
  %r = "tf.AddV2"(%t, %y) : (tensor<4x?xf32>, tensor<4x?xf32>) -> tensor<4x?xf32>
  return %r : tensor<4x?xf32>
}

// -----

// CHECK-LABEL: @tile_with_dynamic_partner(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[4, 1]> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.Tile"(%arg0, %cst) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: %1 = "tf.AddV2"(%0, %arg1) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: %2 = "tf.AddV2"(%0, %arg2) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: return %1, %2 : tensor<4x3xf32>, tensor<4x3xf32>
func.func @tile_with_dynamic_partner(%x: tensor<1x3xf32>, %y: tensor<?x3xf32>, %z: tensor<4x?xf32>) -> (tensor<4x3xf32>, tensor<4x3xf32>) {
  %c0 = "tf.Const"() {value = dense<[4, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %t = "tf.Tile"(%x, %c0) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %r = "tf.AddV2"(%t, %y) : (tensor<4x3xf32>, tensor<?x3xf32>) -> tensor<4x3xf32>
  %s = "tf.AddV2"(%t, %z) : (tensor<4x3xf32>, tensor<4x?xf32>) -> tensor<4x3xf32>
  return %r, %s : tensor<4x3xf32>, tensor<4x3xf32>
}

// -----

// CHECK-LABEL: @tile_with_unknown_multiples(
// CHECK-NEXT: %0 = "tf.Tile"(%arg0, %arg2) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: %1 = "tf.AddV2"(%0, %arg1) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: return %1 : tensor<4x3xf32>
func.func @tile_with_unknown_multiples(%x: tensor<1x3xf32>, %y: tensor<4x3xf32>, %m: tensor<2xi32>) -> tensor<4x3xf32> {
  %t = "tf.Tile"(%x, %m) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %r = "tf.AddV2"(%t, %y) : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<4x3xf32>
  return %r : tensor<4x3xf32>
}

// -----

// CHECK-LABEL: @tile_with_loose_result(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[4, 1]> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.Tile"(%arg0, %cst) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: %1 = "tf.AddV2"(%0, %arg1) : {{.*}} -> tensor<?x?xf32>
// CHECK-NEXT: return %1 : tensor<?x?xf32>
func.func @tile_with_loose_result(%x: tensor<1x3xf32>, %y: tensor<4x3xf32>) -> tensor<?x?xf32> {
  %c0 = "tf.Const"() {value = dense<[4, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %t = "tf.Tile"(%x, %c0) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %r = "tf.AddV2"(%t, %y) : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// -----

// CHECK-LABEL: @loose_tile(
// CHECK-NEXT: %0 = "tf.AddV2"(%arg0, %arg1) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: return %0 : tensor<4x3xf32>
func.func @loose_tile(%x: tensor<1x3xf32>, %y: tensor<4x3xf32>) -> tensor<4x3xf32> {
  %c0 = "tf.Const"() {value = dense<[4, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %t = "tf.Tile"(%x, %c0) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  %r = "tf.AddV2"(%t, %y) : (tensor<?x3xf32>, tensor<4x3xf32>) -> tensor<4x3xf32>
  return %r : tensor<4x3xf32>
}

// -----

// CHECK-LABEL: @tile_with_larger_partner(
// CHECK-NEXT: %0 = "tf.AddV2"(%arg1, %arg0) : {{.*}} -> tensor<2x4x3xf32>
// CHECK-NEXT: return %0 : tensor<2x4x3xf32>
func.func @tile_with_larger_partner(%x: tensor<1x3xf32>, %y: tensor<2x4x3xf32>) -> tensor<2x4x3xf32> {
  %c0 = "tf.Const"() {value = dense<[4, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %t = "tf.Tile"(%x, %c0) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %r = "tf.AddV2"(%y, %t) : (tensor<2x4x3xf32>, tensor<4x3xf32>) -> tensor<2x4x3xf32>
  return %r : tensor<2x4x3xf32>
}

// -----

// CHECK-LABEL: @tile_into_select(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<4> : tensor<1xi32>}>
// CHECK-NEXT: %0 = "tf.Tile"(%arg0, %cst) : {{.*}} -> tensor<4xi1>
// CHECK-NEXT: %1 = "tf.SelectV2"(%arg0, %arg2, %arg1) : {{.*}} -> tensor<4xf32>
// CHECK-NEXT: %2 = "tf.SelectV2"(%0, %arg2, %arg2) : {{.*}} -> tensor<4xf32>
// CHECK-NEXT: return %1, %2 : tensor<4xf32>, tensor<4xf32>
func.func @tile_into_select(%p: tensor<1xi1>, %x: tensor<4xf32>, %s: tensor<f32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %c0 = "tf.Const"() {value = dense<4> : tensor<1xi32>} : () -> tensor<1xi32>
  %t = "tf.Tile"(%p, %c0) : (tensor<1xi1>, tensor<1xi32>) -> tensor<4xi1>
  %r = "tf.SelectV2"(%t, %s, %x) : (tensor<4xi1>, tensor<f32>, tensor<4xf32>) -> tensor<4xf32>
  %u = "tf.SelectV2"(%t, %s, %s) : (tensor<4xi1>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
  return %r, %u : tensor<4xf32>, tensor<4xf32>
}

// -----

// CHECK-LABEL: @tile_with_too_few_multiples(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<4> : tensor<1xi32>}>
// CHECK-NEXT: %0 = "tf.Tile"(%arg0, %cst) : {{.*}} -> tensor<*xf32>
// CHECK-NEXT: %1 = "tf.AddV2"(%arg1, %0) : {{.*}} -> tensor<4x3xf32>
// CHECK-NEXT: return %1 : tensor<4x3xf32>
func.func @tile_with_too_few_multiples(%x: tensor<1x3xf32>, %y: tensor<4x3xf32>) -> tensor<4x3xf32> {
  %m = "tf.Const"() {value = dense<4> : tensor<1xi32>} : () -> tensor<*xi32>
  %t = "tf.Tile"(%x, %m) : (tensor<1x3xf32>, tensor<*xi32>) -> tensor<*xf32>
  %r = "tf.AddV2"(%y, %t) : (tensor<4x3xf32>, tensor<*xf32>) -> tensor<4x3xf32>
  return %r : tensor<4x3xf32>
}

// -----

// The batch is not the axis that is tiled.
// CHECK-LABEL: @tile_under_unknown_batch(
// CHECK-NEXT: "tf.Mul"(%arg0, %arg1)
func.func @tile_under_unknown_batch(%x: tensor<1x3xf32>, %y: tensor<?x4x3xf32>) -> tensor<?x4x3xf32> {
  %m = "tf.Const"() {value = dense<[4, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %t = "tf.Tile"(%x, %m) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %r = "tf.Mul"(%t, %y) : (tensor<4x3xf32>, tensor<?x4x3xf32>) -> tensor<?x4x3xf32>
  %user = "tf.Identity"(%r) : (tensor<?x4x3xf32>) -> tensor<?x4x3xf32>
  return %user : tensor<?x4x3xf32>
}

// -----

// If %y has one row, only the Tile gives the result its four.
// CHECK-LABEL: @tile_along_unknown_axis(
// CHECK: "tf.Tile"
func.func @tile_along_unknown_axis(%x: tensor<1x3xf32>, %y: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %m = "tf.Const"() {value = dense<[4, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %t = "tf.Tile"(%x, %m) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %r = "tf.Mul"(%t, %y) : (tensor<4x3xf32>, tensor<?x3xf32>) -> tensor<?x3xf32>
  %user = "tf.Identity"(%r) : (tensor<?x3xf32>) -> tensor<?x3xf32>
  return %user : tensor<?x3xf32>
}

// -----

// TensorFlow asks for ranks.
// CHECK-LABEL: @unranked_tile(
// CHECK: "tf.Tile"
func.func @unranked_tile(%x: tensor<1x3xf32>, %y: tensor<4x3xf32>) -> tensor<4x3xf32> {
  %m = "tf.Const"() {value = dense<[4, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %t = "tf.Tile"(%x, %m) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<*xf32>
  %r = "tf.Mul"(%t, %y) : (tensor<*xf32>, tensor<4x3xf32>) -> tensor<4x3xf32>
  %user = "tf.Identity"(%r) : (tensor<4x3xf32>) -> tensor<4x3xf32>
  return %user : tensor<4x3xf32>
}
