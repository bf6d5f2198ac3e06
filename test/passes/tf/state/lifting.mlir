// RUN: tfopt-c %s --tf-resource-op-lifting --check-equivalence | FileCheck %s

!f = tensor<f32>
!h = tensor<!tf_type.resource<!f>>

// Both calls share one copy of the callee.
// CHECK-LABEL: @through_control_flow
// CHECK: %[[FIRST:.*]] = "tf.ReadVariableOp"
// CHECK-NEXT: %[[LAST:.*]] = "tf_device.cluster"
// CHECK-NEXT: "tf.PartitionedCall"(%[[FIRST]], %arg0) <{f = @add_resource_lifted}>
// CHECK-NOT: Variable
// CHECK: f = @add_resource_lifted}>
// CHECK-NOT: Variable
// CHECK: "tf.AssignVariableOp"(%{{.*}}, %[[LAST]])
func.func @through_control_flow(%x: !f, %p: tensor<i1>) {
  %v = "tf.VarHandleOp"() {shared_name = "v"} : () -> !h
  "tf_device.cluster"() ({
    "tf.PartitionedCall"(%v, %x) {f = @add} : (!h, !f) -> ()
    "tf.IfRegion"(%p) ({
      "tf.PartitionedCall"(%v, %x) {f = @add} : (!h, !f) -> ()
      "tf.Yield"() : () -> ()
    }, {
      "tf.Yield"() : () -> ()
    }) {is_stateless = false} : (tensor<i1>) -> ()
    tf_device.return
  }) : () -> ()
  return
}
func.func private @add(%v: !h, %x: !f) {
  %old = "tf.ReadVariableOp"(%v) : (!h) -> !f
  %new = "tf.AddV2"(%old, %x) : (!f, !f) -> !f
  "tf.AssignVariableOp"(%v, %new) : (!h, !f) -> ()
  return
}

// A read sees what was stored through another handle of the same name.
// CHECK-LABEL: @two_handles
// CHECK: tf_device.return %arg0, %arg0
func.func @two_handles(%x: !f) -> !f {
  %v = "tf.VarHandleOp"() {shared_name = "v"} : () -> !h
  %w = "tf.VarHandleOp"() {shared_name = "v"} : () -> !h
  %r = "tf_device.cluster"() ({
    "tf.AssignVariableOp"(%v, %x) : (!h, !f) -> ()
    %read = "tf.ReadVariableOp"(%w) : (!h) -> !f
    tf_device.return %read : !f
  }) : () -> !f
  return %r : !f
}

// CHECK-LABEL: @passed_twice
// CHECK: "tf.PartitionedCall"(%[[V:.*]], %[[V]], %arg0) <{f = @store_and_read}>
func.func @passed_twice(%x: !f) -> !f {
  %v = "tf.VarHandleOp"() {shared_name = "v"} : () -> !h
  %r = "tf_device.cluster"() ({
    %read = "tf.PartitionedCall"(%v, %v, %x) {f = @store_and_read} : (!h, !h, !f) -> !f
    tf_device.return %read : !f
  }) : () -> !f
  return %r : !f
}
func.func private @store_and_read(%v: !h, %w: !h, %x: !f) -> !f {
  "tf.AssignVariableOp"(%v, %x) : (!h, !f) -> ()
  %read = "tf.ReadVariableOp"(%w) : (!h) -> !f
  return %read : !f
}

// An update that is not a plain assignment keeps the variable inside.
// CHECK-LABEL: @updated_between
// CHECK: "tf.AssignVariableOp"
// CHECK-NEXT: "tf.AssignAddVariableOp"
// CHECK-NEXT: "tf.ReadVariableOp"
func.func @updated_between(%x: !f) -> !f {
  %v = "tf.VarHandleOp"() {shared_name = "v"} : () -> !h
  %r = "tf_device.cluster"() ({
    "tf.AssignVariableOp"(%v, %x) : (!h, !f) -> ()
    "tf.AssignAddVariableOp"(%v, %x) : (!h, !f) -> ()
    %read = "tf.ReadVariableOp"(%v) : (!h) -> !f
    tf_device.return %read : !f
  }) : () -> !f
  return %r : !f
}
