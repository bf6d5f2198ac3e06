// RUN: tfopt-c %s --split-input-file --tf-region-control-flow-to-functional | FileCheck %s

// Captures become arguments of both branches, and constants are copied in.
// CHECK: func.func private @tf.IfRegion_else(%arg0: tensor<f32>, %arg1: tensor<f32>)
// CHECK-NEXT: return %arg1
// CHECK: func.func private @tf.IfRegion_then(%arg0: tensor<f32>, %arg1: tensor<f32>)
// CHECK-NEXT: %[[C:.*]] = "tf.Const"
// CHECK-NEXT: "tf.Mul"(%arg0, %[[C]])
// CHECK: func.func @choose
// CHECK-NOT: tf.ToBool
// CHECK: "tf.If"(%arg0, %arg1, %arg2) <{else_branch = @tf.IfRegion_else, is_stateless = true, then_branch = @tf.IfRegion_then}> {_xla_propagate_compile_time_consts = true, device = "/cpu:0"} :
!t = tensor<f32>
func.func @choose(%n: tensor<i32>, %a: !t, %b: !t) -> !t {
  %c = "tf.Const"() {value = dense<3.0> : !t} : () -> !t
  %p = "tf.ToBool"(%n) : (tensor<i32>) -> tensor<i1>
  %r = "tf.IfRegion"(%p) ({
    %m = "tf.Mul"(%a, %c) : (!t, !t) -> !t
    "tf.Yield"(%m) : (!t) -> ()
  }, {
    "tf.Yield"(%b) : (!t) -> ()
  }) {is_stateless = true, device = "/cpu:0", dropped} : (tensor<i1>) -> !t
  return %r : !t
}

// -----

// A loop hands its captures on. Names come from the location, and never clash.
// CHECK: func.func private @outer_body_0(%arg0: tensor<f32>, %arg1: tensor<f32>) -> (tensor<f32>, tensor<f32>)
// CHECK: return %0, %arg1
// CHECK: func.func private @outer_cond(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<i1>
// CHECK: %[[W:.*]]:2 = "tf.While"(%arg0, %arg1) <{body = @outer_body_0, cond = @outer_cond, is_stateless = false, parallel_iterations = 10 : i64, shape_invariant}>
// CHECK: return %[[W]]#0
!t = tensor<f32>
func.func private @outer_body()
func.func @loop(%start: !t, %limit: !t) -> !t {
  %r = "tf.WhileRegion"(%start) ({
  ^bb0(%x: !t):
    %go = "tf.Less"(%x, %limit) : (!t, !t) -> tensor<i1>
    "tf.Yield"(%go, %x) : (tensor<i1>, !t) -> ()
  }, {
  ^bb0(%x: !t):
    %y = "tf.Exp"(%x) : (!t) -> !t
    "tf.Yield"(%y) : (!t) -> ()
  }) {is_stateless = false, shape_invariant} : (!t) -> !t loc(fused["While:", callsite("outer@main" at "model.py":3:1)])
  return %r : !t
}

// -----

// Both regions swap their arguments, so the functions that they call cannot stand for them.
// CHECK-LABEL: func.func @swapped
// CHECK-NEXT: "tf.While"(%arg0, %arg1) <{body = @tf.WhileRegion_body, cond = @tf.WhileRegion_cond,
!t = tensor<f32>
func.func private @test(!t, !t) -> tensor<i1>
func.func private @step(!t, !t) -> (!t, !t)
func.func @swapped(%a: !t, %b: !t) {
  %r:2 = "tf.WhileRegion"(%a, %b) ({
  ^bb0(%x: !t, %y: !t):
    %go = func.call @test(%y, %x) : (!t, !t) -> tensor<i1>
    "tf.Yield"(%go) : (tensor<i1>) -> ()
  }, {
  ^bb0(%x: !t, %y: !t):
    %z:2 = func.call @step(%y, %x) : (!t, !t) -> (!t, !t)
    "tf.Yield"(%z#0, %z#1) : (!t, !t) -> ()
  }) {is_stateless = false} : (!t, !t) -> (!t, !t)
  return
}

// -----

// A generator's capture joins the operands of the function that needs it.
// CHECK-LABEL: func.func @generate
// CHECK-NEXT: "tf.GeneratorDataset"(%arg0, %arg1) <{finalize_func = @tf.GeneratorDatasetRegion_finalize, init_func = @begin,
// CHECK-SAME: operandSegmentSizes = array<i32: 1, 1, 0>
!t = tensor<f32>
func.func private @begin(!t) -> !t
func.func @generate(%seed: !t, %step: !t) {
  %d = "tf.GeneratorDatasetRegion"(%seed) ({
  ^bb0(%x: !t):
    %y = func.call @begin(%x) : (!t) -> !t
    "tf.Yield"(%y) : (!t) -> ()
  }, {
  ^bb0(%x: !t):
    %y = "tf.Sub"(%x, %step) : (!t, !t) -> !t
    "tf.Yield"(%y) : (!t) -> ()
  }, {
  ^bb0(%x: !t):
    "tf.Yield"(%x) : (!t) -> ()
  }) {operandSegmentSizes = array<i32: 1, 0, 0>, output_shapes = [#tf_type.shape<>], output_types = [f32]} : (!t) -> tensor<!tf_type.variant>
  return
}
