// RUN: tfopt-c %s | FileCheck %s --match-full-lines
// RUN: tfopt-c %s --mlir-print-debuginfo | tfopt-c | FileCheck %s --match-full-lines

func.func @replicas(%x: tensor<6xf32>, %y: tensor<6xf32>, %i: tensor<i32>) {
  %r:4 = tf_device.replicate(%i as %packed: tensor<i32>, [%x, %y] as %own: tensor<6xf32>) {n = 2 : i32, devices = {core = ["a", "b"]}} {
    tf_device.return {tag} %own, %packed : tensor<6xf32>, tensor<i32>
  }
  tf_device.replicate() {n = 3 : i32} {}
  return
}
func.func @transfers(%x: tensor<6xf32>) {
  tf_device.send %x "key" "there" {tag} : tensor<6xf32>
  %0 = tf_device.receive "key" "here" : tensor<6xf32>
  %1 = tf_device.remote_run "there" @work(%x, %0) {tag} : (tensor<6xf32>, tensor<6xf32>) -> tensor<f32>
  return
}

// CHECK: module {
// CHECK-NEXT:   func.func @replicas(%arg0: tensor<6xf32>, %arg1: tensor<6xf32>, %arg2: tensor<i32>) {
// CHECK-NEXT:     %0:4 = tf_device.replicate([%arg0, %arg1] as %arg3: tensor<6xf32>, %arg2 as %arg4: tensor<i32>) {devices = {core = ["a", "b"]}, n = 2 : i32} {
// CHECK-NEXT:       tf_device.return {tag} %arg3, %arg4 : tensor<6xf32>, tensor<i32>
// CHECK-NEXT:     }
// CHECK-NEXT:     tf_device.replicate {n = 3 : i32} {
// CHECK-NEXT:       tf_device.return
// CHECK-NEXT:     }
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT:   func.func @transfers(%arg0: tensor<6xf32>) {
// CHECK-NEXT:     tf_device.send %arg0 "key" "there" {tag} : tensor<6xf32>
// CHECK-NEXT:     %0 = tf_device.receive "key" "here" : tensor<6xf32>
// CHECK-NEXT:     %1 = tf_device.remote_run "there" @work(%arg0, %0) {tag} : (tensor<6xf32>, tensor<6xf32>) -> tensor<f32>
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT: }
