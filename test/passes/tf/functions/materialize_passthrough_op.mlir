// RUN: not tfopt-c %s --split-input-file --tf-materialize-passthrough-op 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=ERROR < %t

// CHECK-LABEL: func @f(
// CHECK-NEXT: %0 = "tf.Sin"(%arg0) : (tensor<2xf32>) -> tensor<?xf32>
// CHECK-NEXT: %1 = "tf.Cast"(%0)
// CHECK-NEXT: return %1
func.func @f(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.MlirPassthroughOp"(%x) {mlir_module = "func.func @main(%a: tensor<?xf32>) -> tensor<?xf32> { %0 = \"tf.Sin\"(%a) : (tensor<?xf32>) -> tensor<?xf32> return %0 : tensor<?xf32> }"} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// ERROR: could not parse attached MLIR module
func.func @garbled() {
  "tf.MlirPassthroughOp"() {mlir_module = "func.func ("} : () -> ()
  return
}
// ERROR: expects a main() entry point
func.func @no_main() {
  "tf.MlirPassthroughOp"() {mlir_module = ""} : () -> ()
  return
}
// ERROR: number of operands (0) and main() entry point in the module (1 args)
func.func @too_few_operands() {
  "tf.MlirPassthroughOp"() {mlir_module = "func.func private @main(f32)"} : () -> ()
  return
}
// ERROR: with a single block
func.func @no_body() {
  "tf.MlirPassthroughOp"() {mlir_module = "func.func private @main()"} : () -> ()
  return
}
// ERROR: has types that do not fit
func.func @other_type(%x: tensor<i32>) {
  "tf.MlirPassthroughOp"(%x) {mlir_module = "func.func @main(%a: tensor<f32>) { return }"} : (tensor<i32>) -> ()
  return
}
