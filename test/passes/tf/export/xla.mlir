// RUN: tfopt-c %s --tf-canonicalize-compile-and-replicate-attributes --tf-xla-validate-inputs > %t
// RUN: FileCheck %s --check-prefix=MARKED --implicit-check-not=_XlaMustCompile < %t
// RUN: tfopt-c %t --tf-xla-cluster-formation --tf-xla-cluster-formation | FileCheck %s --implicit-check-not='"tf_device.cluster"'
// RUN: tfopt-c %t --tf-xla-cluster-formation --tf-xla-inline-device-ops | sed 's/ attributes {tf._noinline = true}//' | diff - %t
// RUN: tfopt-c %t --tf-xla-cluster-formation --tf-device-cluster-outlining --tf-xla-rewrite --check-equivalence 2>&1 | FileCheck %s --check-prefix=LAUNCH

// MARKED: f = @compiled}> {_xla_compile_device_type = "GPU", device = "/gpu:0"}
// MARKED: f = @inner}> {_xla_compile_device_type = ""}

// CHECK: func private @outer{{.*}} attributes {tf._noinline = true}
// CHECK-NEXT: "tf_device.cluster"
// CHECK-NEXT: f = @compiled
// CHECK: {_cluster_outlined_function_name = "compiled", _xla_compile_device_type = "GPU", allow_soft_placement = true, device = "/gpu:0"}
// CHECK-NOT: tf._noinline

// LAUNCH: @main: identical
// LAUNCH: "tf.XlaLaunch"(%arg1, %arg0) <{function = @compiled_0, operandSegmentSizes = array<i32: 0, 1, 1>}>
// LAUNCH: func private @compiled_0(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<i32>>>)
!t = tensor<i32>
!r = tensor<!tf_type.resource<!t>>
func.func @main(%v: !r, %x: !t) -> !t attributes {tf.entry_function = {}} {
  %0 = "tf.StatefulPartitionedCall"(%v, %x) {f = @outer, config = "", config_proto = "", executor_type = "", _XlaMustCompile = false} : (!r, !t) -> !t
  return %0 : !t
}
func.func private @outer(%v: !r, %x: !t) -> !t {
  %0 = "tf.StatefulPartitionedCall"(%v, %x) {f = @compiled, config = "", config_proto = "", executor_type = "", _XlaMustCompile = true, device = "/gpu:0"} : (!r, !t) -> !t
  return %0 : !t
}
func.func private @compiled(%v: !r, %x: !t) -> !t {
  "tf.AssignAddVariableOp"(%v, %x) : (!r, !t) -> ()
  %0 = "tf.PartitionedCall"(%x) {f = @inner, _XlaMustCompile = true} : (!t) -> !t
  return %0 : !t
}
func.func private @inner(%x: !t) -> !t {
  return %x : !t
}
