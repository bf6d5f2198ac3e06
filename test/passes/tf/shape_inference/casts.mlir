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

// The callee is first refined by way of the loop, after its func.call has been swept.
// CHECK-LABEL: @called_before_loop
// CHECK-NEXT: call @widen(%arg0) : (tensor<4xi1>) -> tensor<4xi1>
func.func @called_before_loop(%x: tensor<4xi1>) {
  %0 = call @widen(%x) : (tensor<4xi1>) -> tensor<?xi1>
  %1 = "tf.While"(%x) {body = @body, cond = @test, is_stateless = true} : (tensor<4xi1>) -> tensor<4xi1>
  return
}
func.func private @body(%x: tensor<4xi1>) -> tensor<4xi1> {
  %0 = "tf.PartitionedCall"(%x) {f = @widen} : (tensor<4xi1>) -> tensor<?xi1>
  return %x : tensor<4xi1>
}
func.func private @test(%x: tensor<4xi1>) -> tensor<4xi1> {
  return %x : tensor<4xi1>
}
func.func private @widen(%x: tensor<4xi1>) -> tensor<?xi1> {
  %0 = "tf.Cast"(%x) : (tensor<4xi1>) -> tensor<?xi1>
  return %0 : tensor<?xi1>
}

// CHECK-LABEL: @list_of_reference
// CHECK: -> tensor<!tf_type.variant<tensor<2xf32>>>
func.func @list_of_reference(%v: tensor<3x2x!tf_type.f32ref>, %shape: tensor<1xi32>) {
  %list = "tf.TensorListFromTensor"(%v, %shape) : (tensor<3x2x!tf_type.f32ref>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<?xf32>>>
  return
}
}
