// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1 : i32}} {
func.func private @sink(tensor<?xf32>)

// The cast that a call needs is not refined, even though it folds.
// CHECK-LABEL: @constant_for_call
// CHECK: "tf.Cast"
// CHECK-NEXT: call @sink
// CHECK-NOT: "tf.Cast"
// CHECK: return
func.func @constant_for_call(%go: tensor<i1>) {
  "tf.WhileRegion"() ({
    "tf.Yield"(%go) : (tensor<i1>) -> ()
  }, {
    %c = "tf.Const"() {value = dense<0.0> : tensor<3xf32>} : () -> tensor<3xf32>
    %x = "tf.Cast"(%c) : (tensor<3xf32>) -> tensor<?xf32>
    func.call @sink(%x) : (tensor<?xf32>) -> ()
    "tf.Yield"() : () -> ()
  }) {is_stateless = false} : () -> ()
  return
}

// CHECK-LABEL: @reads_before_update
// CHECK-NEXT: %[[OLD:.*]] = "tf.Cast"
// CHECK-NEXT: "tf.AssignAdd"
// CHECK-NEXT: return %[[OLD]]
func.func @reads_before_update(%v: tensor<2x!tf_type.f32ref>, %d: tensor<2xf32>) -> tensor<?xf32> {
  %old = "tf.Cast"(%v) : (tensor<2x!tf_type.f32ref>) -> tensor<?xf32>
  %a = "tf.AssignAdd"(%v, %d) : (tensor<2x!tf_type.f32ref>, tensor<2xf32>) -> tensor<2x!tf_type.f32ref>
  return %old : tensor<?xf32>
}
}
