// The edges alone must give the right values, in whatever order the nodes then run.
// RUN: tfopt-c %s --run=main --arg='5 : i32' | FileCheck %s
// RUN: tfopt-c %s --tf-dialect-to-executor-v2 | %python %S/Inputs/latest_first.py | tfopt-c --run=main --arg='5 : i32' | FileCheck %s
// RUN: tfopt-c %s --tf-region-control-flow-to-functional --tf-launch-to-device-attribute --tf-functional-to-executor-conversion --tf-executor-break-up-islands | %python %S/Inputs/latest_first.py | tfopt-c --run=main --arg='5 : i32' | FileCheck %s
// RUN: tfopt-c %s --tf-dialect-to-executor-v2 --check-equivalence 2>&1 | FileCheck %s --check-prefix=SAME

// CHECK: dense<5>
// CHECK-NEXT: dense<15>
// CHECK-NEXT: dense<30>
// SAME: @main: identical
!t = tensor<i32>
!r = tensor<!tf_type.resource<!t>>
func.func @main(%x: !t) -> (!t, !t, !t) attributes {tf.entry_function = {}} {
  %v = "tf.VarHandleOp"() {container = "", shared_name = "v"} : () -> !r
  "tf.AssignVariableOp"(%v, %x) : (!r, !t) -> ()
  %first = "tf.ReadVariableOp"(%v) : (!r) -> !t
  "tf_device.launch"() ({
    "tf.AssignAddVariableOp"(%v, %x) : (!r, !t) -> ()
    tf_device.return
  }) {device = "/device:CPU:0"} : () -> ()
  "tf.StatefulPartitionedCall"(%v, %x) {f = @add, config = "", config_proto = "", executor_type = ""} : (!r, !t) -> ()
  %second = "tf.ReadVariableOp"(%v) : (!r) -> !t
  %grew = "tf.Greater"(%second, %first) : (!t, !t) -> tensor<i1>
  "tf.IfRegion"(%grew) ({
    "tf.AssignAddVariableOp"(%v, %second) : (!r, !t) -> ()
    "tf.Yield"() : () -> ()
  }, {
    "tf.Yield"() : () -> ()
  }) {is_stateless = false} : (tensor<i1>) -> ()
  %third = "tf.ReadVariableOp"(%v) : (!r) -> !t
  return %first, %second, %third : !t, !t, !t
}

func.func private @add(%v: !r, %x: !t) {
  "tf.AssignAddVariableOp"(%v, %x) : (!r, !t) -> ()
  return
}
