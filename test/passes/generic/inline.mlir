// RUN: tfopt-c %s --split-input-file --inline=default-pipeline= | FileCheck %s

// A callee is copied to each call, and goes with the last if it is private.
// CHECK-NOT: @twice
// CHECK: func @kept(
// CHECK: func @copies(
// CHECK-NEXT: %0 = "tf.AddV2"(%arg0, %arg0)
// CHECK-NEXT: %1 = "tf.AddV2"(%0, %0)
// CHECK-NEXT: %2 = "tf.Sin"(%1)
// CHECK-NEXT: return %2
// CHECK-NOT: @unused
func.func private @twice(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tf.AddV2"(%x, %x) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
func.func @kept(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tf.Sin"(%x) : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
func.func @copies(%x: tensor<f32>) -> tensor<f32> {
  %0 = call @twice(%x) : (tensor<f32>) -> tensor<f32>
  %1 = "tf.LegacyCall"(%0) {f = @twice} : (tensor<f32>) -> tensor<f32>
  %2 = call @kept(%1) : (tensor<f32>) -> tensor<f32>
  return %2 : tensor<f32>
}
func.func private @unused() {
  return
}

// -----

// CHECK-LABEL: func @casts_and_devices(
// CHECK-NEXT: %0 = "tf.Cast"(%arg0) {{.*}} -> tensor<?xf32>
// CHECK-NEXT: %1 = "tf.Sin"(%0) {device = "/job:w/task:03/cpu:1"}
// CHECK-NEXT: %2 = "tf.Cos"(%1) {device = "/job:w/replica:2/task:3/device:GPU:1"}
// CHECK-NEXT: %3 = "tf.Tan"(%2) {device = "elsewhere"}
// CHECK-NEXT: %4 = "tf.Cast"(%3) {{.*}} -> tensor<3xf32>
func.func @casts_and_devices(%x: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "tf.PartitionedCall"(%x) {f = @placed, device = "/job:w/task:03/cpu:1"} : (tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}
func.func private @placed(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = "tf.Sin"(%x) : (tensor<?xf32>) -> tensor<?xf32>
  %1 = "tf.Cos"(%0) {device = "/replica:2/device:GPU:*"} : (tensor<?xf32>) -> tensor<?xf32>
  %2 = "tf.Tan"(%1) {device = "elsewhere"} : (tensor<?xf32>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// -----

// CHECK-LABEL: func @stays_a_call(
// CHECK-NEXT: call @external
// CHECK-NEXT: f = @marked
// CHECK-NEXT: call @stateful
// CHECK-NEXT: call @stateful
// CHECK-NEXT: call @recursive
// CHECK-NEXT: call @graph
// CHECK-NEXT: cluster_func
func.func @stays_a_call() {
  call @external() : () -> ()
  "tf.PartitionedCall"() {f = @marked} : () -> ()
  call @stateful() : () -> ()
  call @stateful() : () -> ()
  call @recursive() : () -> ()
  call @graph() : () -> ()
  "tf_device.cluster_func"() {func = @marked} : () -> ()
  return
}
func.func private @external()
func.func private @marked() attributes {tf._noinline = true} {
  return
}
func.func private @stateful() {
  "tf.Tick"() : () -> ()
  return
}
func.func private @recursive() {
  call @recursive() : () -> ()
  return
}
func.func private @graph() {
  tf_executor.graph {
    tf_executor.fetch
  }
  return
}

// -----

// Returns become branches, so such a callee fits in a function but not in a single-block region.
// CHECK-LABEL: func @blocks(
// CHECK-NEXT: "tf.IfRegion"
// CHECK-NEXT: call @choose
// CHECK: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK: cf.br ^bb3(%arg1 : f32)
// CHECK: cf.br ^bb3(%arg2 : f32)
// CHECK: ^bb3(%[[R:.*]]: f32)
// CHECK-NEXT: return %[[R]]
func.func @blocks(%c: i1, %x: f32, %y: f32, %p: tensor<i1>) -> f32 {
  "tf.IfRegion"(%p) ({
    %1 = func.call @choose(%c, %x, %y) : (i1, f32, f32) -> f32
    "tf.Yield"() : () -> ()
  }, {
    "tf.Yield"() : () -> ()
  }) {is_stateless = false} : (tensor<i1>) -> ()
  %0 = call @choose(%c, %x, %y) : (i1, f32, f32) -> f32
  return %0 : f32
}
func.func private @choose(%c: i1, %x: f32, %y: f32) -> f32 {
  cf.cond_br %c, ^first, ^second
^first:
  return %x : f32
^second:
  return %y : f32
}

// -----

// CHECK-LABEL: func @enters_a_cycle(
// CHECK-NEXT: call @ping
// CHECK: func private @ping
// CHECK-NEXT: call @pong
func.func @enters_a_cycle() {
  call @ping() : () -> ()
  return
}
func.func private @ping() {
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}

// -----

// Only a partitioned call hands its device down.
// CHECK-LABEL: func @legacy_call_with_device(
// CHECK-NEXT: "tf.Sin"(%arg0) : (
func.func @legacy_call_with_device(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tf.LegacyCall"(%x) {f = @unplaced, device = "/device:CPU:0"} : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
func.func private @unplaced(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tf.Sin"(%x) : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
