// RUN: tfopt-c %s --tf-xla-rewrite | FileCheck %s

// CHECK: "tf.XlaLaunch"(%arg1, %arg0) <{function = @only_launched,
// CHECK-NEXT: "tf.XlaLaunch"(%arg1, %arg0) <{function = @also_called_0,
// CHECK-NEXT: call @also_called(%arg0, %arg1)
// CHECK: @only_launched(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource> {tf.device = "CPU"})
// CHECK: @also_called(%arg0: tensor<!tf_type.resource>, %arg1: tensor<i32>)
// CHECK: @also_called_0(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource>)
// CHECK-NEXT: "tf.AssignVariableOp"(%arg1, %arg0)
!t = tensor<i32>
!r = tensor<!tf_type.resource>
func.func @main(%v: !r, %x: !t) {
  "tf_device.cluster_func"(%v, %x) {func = @only_launched} : (!r, !t) -> ()
  "tf_device.cluster_func"(%v, %x) {func = @also_called} : (!r, !t) -> ()
  call @also_called(%v, %x) : (!r, !t) -> ()
  return
}
func.func private @only_launched(%v: !r {tf.device = "CPU"}, %x: !t) {
  return
}
func.func private @also_called(%v: !r, %x: !t) {
  "tf.AssignVariableOp"(%v, %x) : (!r, !t) -> ()
  return
}
