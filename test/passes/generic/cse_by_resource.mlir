// RUN: tfopt-c %s --cse=by-resource --check-equivalence | FileCheck %s
// RUN: tfopt-c %s --cse | FileCheck %s --check-prefix=PLAIN

!h = tensor<!tf_type.resource<tensor<f32>>>

// CHECK-LABEL: @reads
// CHECK: %[[FIRST:.*]] = "tf.ReadVariableOp"
// CHECK-NEXT: "tf.AssignVariableOp"
// CHECK-NEXT: "tf.AssignVariableOp"(%arg1
// CHECK-NEXT: %[[LAST:.*]] = "tf.ReadVariableOp"
// CHECK-NEXT: return %[[FIRST]], %[[FIRST]], %[[LAST]]
// PLAIN-COUNT-3: "tf.ReadVariableOp"
func.func @reads(%x: tensor<f32>, %any: !h) -> (tensor<f32>, tensor<f32>, tensor<f32>) {
  %u = "tf.VarHandleOp"() {shared_name = "u"} : () -> !h
  %v = "tf.VarHandleOp"() {shared_name = "v"} : () -> !h
  "tf.AssignVariableOp"(%u, %x) : (!h, tensor<f32>) -> ()
  %0 = "tf.ReadVariableOp"(%u) : (!h) -> tensor<f32>
  "tf.AssignVariableOp"(%v, %x) : (!h, tensor<f32>) -> ()
  %1 = "tf.ReadVariableOp"(%u) : (!h) -> tensor<f32>
  "tf.AssignVariableOp"(%any, %x) : (!h, tensor<f32>) -> ()
  %2 = "tf.ReadVariableOp"(%u) : (!h) -> tensor<f32>
  return %0, %1, %2 : tensor<f32>, tensor<f32>, tensor<f32>
}
