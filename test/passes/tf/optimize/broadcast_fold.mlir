// RUN: tfopt-c %s --split-input-file --tf-broadcast-fold | FileCheck %s

// CHECK-LABEL: @elementwise(
// CHECK-NEXT: %0 = "tf.Less"(%arg1, %arg0) : {{.*}} -> tensor<2x3xi1>
// CHECK-NEXT: return %0 : tensor<2x3xi1>
func.func @elementwise(%x: tensor<3xf32>, %y: tensor<2x3xf32>, %s: tensor<2xi32>) -> tensor<2x3xi1> {
  %b = "tf.BroadcastTo"(%x, %s) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tf.Less"(%y, %b) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xi1>
  return %r : tensor<2x3xi1>
}

// -----

// CHECK-LABEL: @both_sides(
// CHECK-NEXT: %0 = "tf.BroadcastTo"(%arg0, %arg1) : {{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: %1 = "tf.Sub"(%arg0, %0) : {{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: return %1 : tensor<2x3xf32>
func.func @both_sides(%x: tensor<3xf32>, %s: tensor<2xi32>) -> tensor<2x3xf32> {
  %b = "tf.BroadcastTo"(%x, %s) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tf.Sub"(%b, %b) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// -----

// CHECK-LABEL: @gives_the_shape(
// CHECK-NEXT: %0 = "tf.BroadcastTo"(%arg0, %arg1) : {{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: %1 = "tf.Sub"(%0, %arg0) : {{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: return %1 : tensor<2x3xf32>
func.func @gives_the_shape(%x: tensor<3xf32>, %s: tensor<2xi32>) -> tensor<2x3xf32> {
  %b = "tf.BroadcastTo"(%x, %s) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tf.Sub"(%b, %x) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// -----

// CHECK-LABEL: @dynamic(
// CHECK-NEXT: %0 = "tf.BroadcastTo"(%arg0, %arg4) : {{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: %1 = "tf.Sub"(%0, %arg2) : {{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: %2 = "tf.BroadcastTo"(%arg1, %arg4) : {{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: %3 = "tf.Sub"(%2, %arg3) : {{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: %4 = "tf.Sub"(%2, %arg2) : {{.*}} -> tensor<?x3xf32>
// CHECK-NEXT: return %1, %3, %4 : tensor<2x3xf32>, tensor<2x3xf32>, tensor<?x3xf32>
func.func @dynamic(%x: tensor<?xf32>, %z: tensor<3xf32>, %y: tensor<2x3xf32>, %d: tensor<?x3xf32>, %s: tensor<2xi32>) -> (tensor<2x3xf32>, tensor<2x3xf32>, tensor<?x3xf32>) {
  %b = "tf.BroadcastTo"(%x, %s) : (tensor<?xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tf.Sub"(%b, %y) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %c = "tf.BroadcastTo"(%z, %s) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %t = "tf.Sub"(%c, %d) : (tensor<2x3xf32>, tensor<?x3xf32>) -> tensor<2x3xf32>
  %u = "tf.Sub"(%c, %y) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<?x3xf32>
  return %r, %t, %u : tensor<2x3xf32>, tensor<2x3xf32>, tensor<?x3xf32>
}

// -----

// CHECK-LABEL: @loose_broadcast(
// CHECK-NEXT: %0 = "tf.Sub"(%arg1, %arg0) : {{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>
func.func @loose_broadcast(%x: tensor<3xf32>, %y: tensor<2x3xf32>, %s: tensor<2xi32>) -> tensor<2x3xf32> {
  %b = "tf.BroadcastTo"(%x, %s) : (tensor<3xf32>, tensor<2xi32>) -> tensor<*xf32>
  %r = "tf.Sub"(%y, %b) : (tensor<2x3xf32>, tensor<*xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// -----

// CHECK-LABEL: @equality(
// CHECK-NEXT: %0 = "tf.BroadcastTo"(%arg0, %arg2) : {{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: %1 = "tf.Equal"(%arg1, %arg0) : {{.*}} -> tensor<2x3xi1>
// CHECK-NEXT: %2 = "tf.NotEqual"(%arg1, %0) <{incompatible_shape_error = false}> : {{.*}} -> tensor<2x3xi1>
// CHECK-NEXT: return %1, %2 : tensor<2x3xi1>, tensor<2x3xi1>
func.func @equality(%x: tensor<3xf32>, %y: tensor<2x3xf32>, %s: tensor<2xi32>) -> (tensor<2x3xi1>, tensor<2x3xi1>) {
  %b = "tf.BroadcastTo"(%x, %s) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tf.Equal"(%y, %b) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xi1>
  %t = "tf.NotEqual"(%y, %b) {incompatible_shape_error = false} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xi1>
  return %r, %t : tensor<2x3xi1>, tensor<2x3xi1>
}

// -----

// CHECK-LABEL: @select(
// CHECK-NEXT: %0 = "tf.BroadcastTo"(%arg0, %arg3) : {{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: %1 = "tf.SelectV2"(%arg2, %arg1, %0) : {{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: return %1 : tensor<2x3xf32>
func.func @select(%x: tensor<3xf32>, %y: tensor<2x3xf32>, %p: tensor<i1>, %s: tensor<2xi32>) -> tensor<2x3xf32> {
  %b = "tf.BroadcastTo"(%x, %s) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tf.SelectV2"(%p, %y, %b) : (tensor<i1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// -----

// CHECK-LABEL: @batch_matmul(
// CHECK-NEXT: %0 = "tf.BatchMatMulV2"(%arg2, %arg0) : {{.*}} -> tensor<2x3x3xf32>
// CHECK-NEXT: %1 = "tf.BroadcastTo"(%arg1, %arg3) : {{.*}} -> tensor<2x3x3xf32>
// CHECK-NEXT: %2 = "tf.BatchMatMulV2"(%arg2, %1) : {{.*}} -> tensor<2x3x3xf32>
// CHECK-NEXT: %3 = "tf.BatchMatMulV2"(%1, %arg2) : {{.*}} -> tensor<2x3x3xf32>
// CHECK-NEXT: return %0, %2, %3 : tensor<2x3x3xf32>, tensor<2x3x3xf32>, tensor<2x3x3xf32>
func.func @batch_matmul(%x: tensor<3x3xf32>, %row: tensor<1x3xf32>, %y: tensor<2x3x3xf32>, %s: tensor<3xi32>) -> (tensor<2x3x3xf32>, tensor<2x3x3xf32>, tensor<2x3x3xf32>) {
  %b = "tf.BroadcastTo"(%x, %s) : (tensor<3x3xf32>, tensor<3xi32>) -> tensor<2x3x3xf32>
  %r = "tf.BatchMatMulV2"(%y, %b) : (tensor<2x3x3xf32>, tensor<2x3x3xf32>) -> tensor<2x3x3xf32>
  %c = "tf.BroadcastTo"(%row, %s) : (tensor<1x3xf32>, tensor<3xi32>) -> tensor<2x3x3xf32>
  %t = "tf.BatchMatMulV2"(%y, %c) : (tensor<2x3x3xf32>, tensor<2x3x3xf32>) -> tensor<2x3x3xf32>
  %u = "tf.BatchMatMulV2"(%c, %y) : (tensor<2x3x3xf32>, tensor<2x3x3xf32>) -> tensor<2x3x3xf32>
  return %r, %t, %u : tensor<2x3x3xf32>, tensor<2x3x3xf32>, tensor<2x3x3xf32>
}
