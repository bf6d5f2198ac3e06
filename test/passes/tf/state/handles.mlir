// RUN: tfopt-c %s --tf-promote-resources-to-args | FileCheck %s --check-prefix=VALUES
// RUN: tfopt-c %s --tf-promote-var-handles-to-args | FileCheck %s --check-prefix=HANDLES
// RUN: tfopt-c %s --tf-localize-var-handles --check-equivalence | FileCheck %s --check-prefix=LOCAL
// RUN: tfopt-c %s --tf-resource-device-inference | FileCheck %s --check-prefix=DEVICE
// RUN: tfopt-c %s --tf-readonly-references-to-resources | FileCheck %s --check-prefix=REFERENCE

!f = tensor<f32>
!h = tensor<!tf_type.resource<!f>>

// VALUES: @main(%arg0: tensor<f32>, %arg1: tensor<f32> {tf.aliasing_output = 0 : i64, tf.resource_name = "sum"})
// VALUES-SAME: -> (tensor<f32>, tensor<f32> {tf.resource_name = "last"})
// VALUES-NEXT: %[[SUM:.*]] = "tf.PartitionedCall"(%arg1, %arg0)
// VALUES-NEXT: return %[[SUM]], %arg0
// HANDLES: @main(%arg0: tensor<f32>, %arg1: {{.*}} {tf.resource_name = "sum"}, %arg2: {{.*}} {tf.resource_name = "last"})
func.func @main(%x: !f) {
  %sum = "tf.VarHandleOp"() {shared_name = "sum", device = "/CPU:1"} : () -> !h
  %last = "tf.VarHandleOp"() {shared_name = "last"} : () -> !h
  "tf.PartitionedCall"(%sum, %x) {f = @add} : (!h, !f) -> ()
  "tf.AssignVariableOp"(%last, %x) : (!h, !f) -> ()
  return
}

// LOCAL-LABEL: private @add
// LOCAL: %[[OWN:.*]] = "tf.VarHandleOp"() {{.*}}"sum"
// LOCAL-NEXT: "tf.ReadVariableOp"(%[[OWN]])
// DEVICE: @add(%arg0: {{.*}} {tf.device = "/CPU:1"}
// DEVICE-NEXT: "tf.Identity"(%arg0) {device = "/CPU:1"}
func.func private @add(%v: !h, %x: !f) {
  %same = "tf.Identity"(%v) : (!h) -> !h
  %old = "tf.ReadVariableOp"(%same) : (!h) -> !f
  %new = "tf.AddV2"(%old, %x) : (!f, !f) -> !f
  "tf.AssignVariableOp"(%v, %new) : (!h, !f) -> ()
  return
}

// REFERENCE-LABEL: @old_style
// REFERENCE-NEXT: %[[W:.*]] = "tf.VarHandleOp"() <{container = "", shared_name = "w"}>
// REFERENCE-NEXT: "tf.ReadVariableOp"(%[[W]])
func.func @old_style() -> !f {
  %w = "tf.VariableV2"() {_class = ["loc:@w"], shape = #tf_type.shape<>} : () -> tensor<!tf_type.f32ref>
  %read = "tf.Identity"(%w) : (tensor<!tf_type.f32ref>) -> !f
  return %read : !f
}
