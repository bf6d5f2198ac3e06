// RUN: tfopt-c %s --canonicalize --trace-rewrites 2>&1 >/dev/null | FileCheck %s --check-prefix=TRACE
// RUN: tfopt-c %s --strict-math --why-not=NotOfCompare 2>&1 >/dev/null | FileCheck %s --check-prefix=WHY
// RUN: tfopt-c %s --why-not=ReciprocalTwice 2>&1 >/dev/null | FileCheck %s --check-prefix=NOWHERE
// RUN: not tfopt-c %s --why-not=NoSuchRule 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: tfopt-c --list-rules | FileCheck %s --check-prefix=LIST

// NOWHERE: remark: ReciprocalTwice does not fire: no op is left that could start
// UNKNOWN: error: unknown rule 'NoSuchRule'
// LIST: // [canonicalize, inexact]{{[[:space:]]}}NotOfCompare:
// LIST: helper inexact_if(bool)

!b = tensor<i1>
func.func @main(%x: tensor<f32>, %n: tensor<i32>, %flag: !b) -> (!b, !b, !b) {
  %pair:2 = "tf.IdentityN"(%x, %x) : (tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
  %less = "tf.Less"(%x, %pair#1) : (tensor<f32>, tensor<f32>) -> !b
  // TRACE: explain.mlir:[[@LINE+8]]:13: NotOfCompare[tf.Less]
  // TRACE-NEXT: - %less = "tf.Less"(%x, %pair#1)
  // TRACE-NEXT: - %floats = "tf.LogicalNot"(%less)
  // TRACE-NEXT: + %new1 = "tf.GreaterEqual"(%x, %pair#1)
  // TRACE-NEXT: = %new1
  // TRACE: EraseUnused
  // TRACE-NEXT: - %less = "tf.Less"
  // WHY: explain.mlir:[[@LINE+1]]:13: remark: NotOfCompare does not fire: the guard 'inexact_if({{.*}})' is false
  %floats = "tf.LogicalNot"(%less) : (!b) -> !b
  %greater = "tf.Greater"(%n, %n) : (tensor<i32>, tensor<i32>) -> !b
  // WHY: explain.mlir:[[@LINE+1]]:11: remark: NotOfCompare would fire here
  %ints = "tf.LogicalNot"(%greater) : (!b) -> !b
  // WHY: explain.mlir:[[@LINE+1]]:12: remark: NotOfCompare does not fire: operand #0 of tf.LogicalNot is a block argument, which does not match '(tf.Less|
  %plain = "tf.LogicalNot"(%flag) : (!b) -> !b
  return %floats, %ints, %plain : !b, !b, !b
}
