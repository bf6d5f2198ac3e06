// RUN: split-file %s %t
// RUN: tfopt-c %t/placed.mlir --tf-device-attribute-to-launch | FileCheck %s --check-prefix=LAUNCH
// RUN: tfopt-c %t/placed.mlir > %t/before
// RUN: tfopt-c %t/placed.mlir --tf-device-attribute-to-launch --tf-launch-to-device-attribute | diff - %t/before
// RUN: tfopt-c %t/placed.mlir --tf-device-attribute-to-launch --tf-device-launch-outlining --tf-device-convert-launch-func-to-tf-call --canonicalize | FileCheck %s --check-prefix=CALL
// RUN: tfopt-c %t/conflict.mlir --tf-launch-to-device-attribute --verify-diagnostics
// RUN: tfopt-c %t/missing.mlir --tf-device-convert-launch-func-to-tf-call --verify-diagnostics

// LAUNCH: %[[NEGATED:.*]] = "tf_device.launch"() <{device = "GPU"}>
// LAUNCH-NEXT: "tf.Neg"(%arg1) :
// LAUNCH: "tf.Abs"(%[[NEGATED]]) {device = ""}
// LAUNCH-NEXT: "tf_device.launch"() <{device = "CPU"}>

// The write must outlive the erasure of unused calls.
// CALL: "tf.PartitionedCall"(%arg1) {{.*}} {device = "GPU"}
// CALL: "tf.StatefulPartitionedCall"(%arg0, %{{.*}}) {{.*}} {device = "CPU"}

//--- placed.mlir
!t = tensor<i32>
!r = tensor<!tf_type.resource<!t>>
func.func @main(%v: !r, %x: !t) {
  %0 = "tf.Neg"(%x) {device = "GPU"} : (!t) -> !t
  %1 = "tf.Abs"(%0) {device = ""} : (!t) -> !t
  "tf.AssignVariableOp"(%v, %1) {device = "CPU"} : (!r, !t) -> ()
  return
}

//--- conflict.mlir
func.func @main() {
  // expected-error@+1 {{got 'TPU' but expected 'GPU'}}
  "tf_device.launch"() ({
    "tf.NoOp"() {device = "TPU"} : () -> ()
    tf_device.return
  }) {device = "GPU"} : () -> ()
  return
}

//--- missing.mlir
func.func @main() {
  // expected-error@+1 {{refers to an undefined function}}
  "tf_device.launch_func"() {device = "GPU", func = @nowhere} : () -> ()
  return
}
