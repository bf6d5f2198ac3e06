// RUN: tfopt-c %s --tf-saved-model-freeze-global-tensors | FileCheck %s --check-prefix=FROZEN
// RUN: tfopt-c %s --tf-saved-model-dedup-bound-input-binding-pass | FileCheck %s --check-prefix=DEDUP
// RUN: tfopt-c %s --tf-saved-model-freeze-assets | FileCheck %s --check-prefix=ASSET
// RUN: tfopt-c %s --tf-saved-model-asset-sinking=saved-model-dir=home | FileCheck %s --check-prefix=SUNK
// RUN: tfopt-c %s --tf-saved-model-remove-vars-in-session-initializer | FileCheck %s --check-prefix=REMOVED
// RUN: tfopt-c %s --tf-saved-model-add-functions-for-exported-names | FileCheck %s --check-prefix=NAMED
// RUN: tfopt-c %s --tf-saved-model-freeze-assets --tf-saved-model-convert-session-initializer-to-function | FileCheck %s --check-prefix=CALLED
// RUN: not tfopt-c %s --tf-saved-model-convert-session-initializer-to-function 2>&1 | FileCheck %s --check-prefix=BOUND
// RUN: tfopt-c %s --tf-saved-model-freeze-assets --tf-saved-model-convert-session-initializer-to-function --tf-strip-saved-module-metadata | not grep -E 'semantics|exported_names|bound_input|index_path'

!f = tensor<f32>
!h = tensor<!tf_type.resource<!f>>
!s = tensor<!tf_type.string>
module attributes {tf_saved_model.semantics, tf_saved_model.under_construction} {
// FROZEN-NOT: global_tensor
"tf_saved_model.global_tensor"() {sym_name = "g", type = !f, value = dense<4.0> : !f} : () -> ()
"tf_saved_model.asset"() {sym_name = "words", filename = "assets/words.txt"} : () -> ()
// CALLED: @session_initializer()
// CALLED-NEXT: call @start()
"tf_saved_model.session_initializer"() {initializers = [@start]} : () -> ()

// BOUND: error: 'func.func' op has bound inputs
// ASSET: @start()
// ASSET-NEXT: dense<"assets/words.txt"> : tensor<1x!tf_type.string>
// SUNK: @start()
// SUNK-NEXT: dense<"home/assets/words.txt"> : tensor<!tf_type.string>
// REMOVED: @start(
// REMOVED-NEXT: tf.HashTableV2
// REMOVED-NEXT: tf.InitializeTableFromTextFileV2
// REMOVED-NEXT: return
func.func @start(%path: !s {tf_saved_model.bound_input = @words}) attributes {tf_saved_model.exported_names = ["begin"]} {
  %table = "tf.HashTableV2"() {key_dtype = !tf_type.string, value_dtype = i64, shared_name = "t"} : () -> tensor<!tf_type.resource>
  "tf.InitializeTableFromTextFileV2"(%table, %path) {key_index = -2, value_index = -1} : (tensor<!tf_type.resource>, !s) -> ()
  %v = "tf.VarHandleOp"() {shared_name = "v"} : () -> !h
  %one = "tf.Const"() {value = dense<1.0> : !f} : () -> !f
  "tf.AssignVariableOp"(%v, %one) : (!h, !f) -> ()
  return
}

// FROZEN: @difference() ->
// FROZEN-NEXT: dense<4.000000e+00>
// DEDUP: @difference(
// DEDUP-NEXT: "tf.ReadVariableOp"(%arg0)
// DEDUP-NEXT: "tf.ReadVariableOp"(%arg0)
// NAMED: func.func @serve(
// NAMED-NEXT: call @difference_internal(%arg0, %arg1)
// NAMED: func.func private @difference_internal(
func.func @difference(%a: !h {tf_saved_model.bound_input = @g}, %b: !h {tf_saved_model.bound_input = @g})
    -> (!f {tf_saved_model.index_path = []}) attributes {tf_saved_model.exported_names = ["serve"]} {
  %x = "tf.ReadVariableOp"(%a) : (!h) -> !f
  %y = "tf.ReadVariableOp"(%b) : (!h) -> !f
  %r = "tf.Sub"(%x, %y) : (!f, !f) -> !f
  return %r : !f
}
}
