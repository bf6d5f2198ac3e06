// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: @empty_graph(
// CHECK-NEXT: return %arg0 : tensor<f32>
func.func @empty_graph(%x: tensor<f32>) -> tensor<f32> {
  %r = tf_executor.graph {
    tf_executor.fetch %x : tensor<f32>
  }
  return %r : tensor<f32>
}

// -----

// CHECK-LABEL: @one_island(
// CHECK-NEXT: %0 = "tf.Exp"(%arg0) : {{.*}} -> tensor<f32>
// CHECK-NEXT: return %arg0, %0 : tensor<f32>, tensor<f32>
func.func @one_island(%x: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %r:2 = tf_executor.graph {
    %y, %done = tf_executor.island wraps "tf.Exp"(%x) : (tensor<f32>) -> tensor<f32>
    tf_executor.fetch %x, %y, %done : tensor<f32>, tensor<f32>, !tf_executor.control
  }
  return %r#0, %r#1 : tensor<f32>, tensor<f32>
}

// -----

// CHECK-LABEL: @one_other_node(
// CHECK-NEXT: %0 = tf_executor.graph {
// CHECK-NEXT: %output, %control = tf_executor.Exit %arg0 : tensor<f32>
// CHECK-NEXT: tf_executor.fetch %output : tensor<f32>
// CHECK-NEXT: }
// CHECK-NEXT: return %0 : tensor<f32>
func.func @one_other_node(%x: tensor<f32>) -> tensor<f32> {
  %r = tf_executor.graph {
    %y, %done = tf_executor.Exit %x : tensor<f32>
    tf_executor.fetch %y : tensor<f32>
  }
  return %r : tensor<f32>
}

// -----

// CHECK-LABEL: @idle_nodes(
// CHECK-NEXT: tf_executor.graph {
// CHECK-NEXT: %control = tf_executor.island wraps "tf.First"(%arg0) : {{.*}} -> ()
// CHECK-NEXT: %control_0 = tf_executor.island(%control) wraps "tf.Second"()
// CHECK-NEXT: tf_executor.fetch %control_0 : !tf_executor.control
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @idle_nodes(%x: tensor<f32>) {
  tf_executor.graph {
    %idle = tf_executor.island {
      tf_executor.yield
    }
    %trigger = tf_executor.ControlTrigger %idle
    %y, %passed = tf_executor.island {
      tf_executor.yield %x : tensor<f32>
    }
    %first = tf_executor.island(%idle, %trigger) wraps "tf.First"(%y) : (tensor<f32>) -> ()
    %relay = tf_executor.island(%first) {
      tf_executor.yield
    }
    %second = tf_executor.island(%relay) wraps "tf.Second"() : () -> ()
    tf_executor.fetch %second, %idle : !tf_executor.control, !tf_executor.control
  }
  return
}

// -----

// CHECK-LABEL: @nodes_that_order(
// CHECK-NEXT: %0 = tf_executor.graph {
// CHECK-NEXT: %control = tf_executor.island wraps "tf.First"()
// CHECK-NEXT: %outputs, %control_0 = tf_executor.island {
// CHECK-NEXT: tf_executor.yield %arg0 : tensor<f32>
// CHECK-NEXT: }
// CHECK-NEXT: %control_1 = tf_executor.island(%control, %control_0) {
// CHECK-NEXT: tf_executor.yield
// CHECK-NEXT: }
// CHECK-NEXT: %1 = tf_executor.ControlTrigger %control_1
// CHECK-NEXT: %outputs_2, %control_3 = tf_executor.island(%1) {
// CHECK-NEXT: tf_executor.yield %outputs : tensor<f32>
// CHECK-NEXT: }
// CHECK-NEXT: tf_executor.fetch %outputs_2 : tensor<f32>
// CHECK-NEXT: }
// CHECK-NEXT: return %0 : tensor<f32>
func.func @nodes_that_order(%x: tensor<f32>) -> tensor<f32> {
  %r = tf_executor.graph {
    %first = tf_executor.island wraps "tf.First"() : () -> ()
    %y, %awaited = tf_executor.island {
      tf_executor.yield %x : tensor<f32>
    }
    %join = tf_executor.island(%first, %awaited) {
      tf_executor.yield
    }
    %trigger = tf_executor.ControlTrigger %join
    %late, %done = tf_executor.island(%trigger) {
      tf_executor.yield %y : tensor<f32>
    }
    tf_executor.fetch %late : tensor<f32>
  }
  return %r : tensor<f32>
}

// -----

// An op made from two has neither's location, so the island no longer wraps it.
// CHECK-LABEL: @fused_location(
// CHECK-NEXT: %0 = tf_executor.graph {
// CHECK-NEXT: %outputs, %control = tf_executor.island {
// CHECK-NEXT: %1 = "tf.ReadVariableOp"(%arg0) : {{.*}} -> tensor<f32>
// CHECK-NEXT: tf_executor.yield %1 : tensor<f32>
// CHECK-NEXT: }
// CHECK-NEXT: %outputs_0, %control_1 = tf_executor.island wraps "tf.AddV2"(%outputs, %outputs) : {{.*}} -> tensor<f32>
// CHECK-NEXT: tf_executor.fetch %outputs_0 : tensor<f32>
// CHECK-NEXT: }
// CHECK-NEXT: return %0 : tensor<f32>
func.func @fused_location(%v: tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32> {
  %cast = "tf.Cast"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<!tf_type.resource>
  %r = tf_executor.graph {
    %x, %read = tf_executor.island wraps "tf.ReadVariableOp"(%cast) : (tensor<!tf_type.resource>) -> tensor<f32>
    %y, %done = tf_executor.island wraps "tf.Add"(%x, %x) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    tf_executor.fetch %y : tensor<f32>
  }
  return %r : tensor<f32>
}
