// RUN: tfopt-c %s --tf-device-cluster-formation | FileCheck %s
// RUN: tfopt-c %s --tf-device-cluster-formation --strict-math --check-equivalence -o /dev/null
// RUN: tfopt-c %s --tf-standard-pipeline=form-clusters | FileCheck %s --check-prefix=PIPELINE
// PIPELINE: "tf_device.launch"() <{device = "gpu"}>

!f = tensor<f32>
!variable = tensor<!tf_type.resource<tensor<f32>>>

// The op that feeds the launch stays above it, and the one that uses it moves below.
// CHECK-LABEL: func @around_other_ops(
// CHECK-NEXT: %0 = "tf.Cos"(%arg0) {device = ""}
// CHECK-NEXT: %1:2 = "tf_device.launch"() <{device = "gpu"}>
// CHECK-NEXT:   %3 = "tf.Sin"(%arg0) :
// CHECK-NEXT:   %4 = "tf.Mul"(%3, %0) :
// CHECK-NEXT:   tf_device.return %3, %4
// CHECK:      %2 = "tf.Exp"(%1#0)
// CHECK-NEXT: return %2, %1#1
func.func @around_other_ops(%x: !f) -> (!f, !f) {
  %sin = "tf.Sin"(%x) {device = "gpu"} : (!f) -> !f
  %exp = "tf.Exp"(%sin) : (!f) -> !f
  %cos = "tf.Cos"(%x) {device = ""} : (!f) -> !f
  %product = "tf.Mul"(%sin, %cos) {device = "gpu"} : (!f, !f) -> !f
  return %exp, %product : !f, !f
}

// CHECK-LABEL: func @through_the_host(
// CHECK-NEXT: %0 = "tf_device.launch"() <{device = "gpu"}>
// CHECK:      %1 = "tf.Exp"(%0)
// CHECK-NEXT: %2 = "tf_device.launch"() <{device = "gpu"}>
// CHECK-NEXT:   "tf.Cos"(%1)
func.func @through_the_host(%x: !f) -> !f {
  %sin = "tf.Sin"(%x) {device = "gpu"} : (!f) -> !f
  %exp = "tf.Exp"(%sin) : (!f) -> !f
  %cos = "tf.Cos"(%exp) {device = "gpu"} : (!f) -> !f
  return %cos : !f
}

// Two launches that needed each other's results could not run.
// CHECK-LABEL: func @crossing(
// CHECK-COUNT-3: "tf_device.launch"
// CHECK-NOT: "tf_device.launch"
func.func @crossing(%x: !f) -> (!f, !f) {
  %a = "tf.Sin"(%x) {device = "gpu"} : (!f) -> !f
  %b = "tf.Cos"(%x) {device = "cpu"} : (!f) -> !f
  %c = "tf.Exp"(%b) {device = "gpu"} : (!f) -> !f
  %d = "tf.Exp"(%a) {device = "cpu"} : (!f) -> !f
  return %c, %d : !f, !f
}

// CHECK-LABEL: func @read_before_write(
// CHECK-NEXT: "tf_device.launch"
// CHECK-NEXT:   "tf.ReadVariableOp"
// CHECK-NEXT:   "tf.Cos"
// CHECK:      "tf.AssignVariableOp"
func.func @read_before_write(%v: !variable, %x: !f) -> (!f, !f) {
  %old = "tf.ReadVariableOp"(%v) {device = "gpu"} : (!variable) -> !f
  "tf.AssignVariableOp"(%v, %x) : (!variable, !f) -> ()
  %cos = "tf.Cos"(%x) {device = "gpu"} : (!f) -> !f
  return %old, %cos : !f, !f
}

// CHECK-LABEL: func @write_between_reads(
// CHECK:      "tf.ReadVariableOp"
// CHECK:      "tf.AssignVariableOp"
// CHECK-NEXT: "tf_device.launch"
// CHECK-NEXT:   "tf.ReadVariableOp"
func.func @write_between_reads(%v: !variable, %x: !f) -> (!f, !f) {
  %old = "tf.ReadVariableOp"(%v) {device = "gpu"} : (!variable) -> !f
  "tf.AssignVariableOp"(%v, %x) : (!variable, !f) -> ()
  %new = "tf.ReadVariableOp"(%v) {device = "gpu"} : (!variable) -> !f
  return %old, %new : !f, !f
}

// CHECK-LABEL: func @in_an_island(
// CHECK: tf_executor.island {
// CHECK-NEXT: "tf_device.launch"() <{device = "gpu"}>
func.func @in_an_island(%x: !f) -> !f {
  %result = tf_executor.graph {
    %sin, %control = tf_executor.island wraps "tf.Sin"(%x) {device = "gpu"} : (!f) -> !f
    tf_executor.fetch %sin : !f
  }
  return %result : !f
}
