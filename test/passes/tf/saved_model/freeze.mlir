// RUN: tfopt-c %s --tf-freeze | FileCheck %s --implicit-check-not=unused --implicit-check-not='"weights"'
// RUN: tfopt-c %s --tf-freeze --run=lookup --arg='dense<1> : tensor<i32>' | FileCheck %s --check-prefix=VALUE
// RUN: tfopt-c %S/steps.mlir --tf-freeze --check-equivalence 2>&1 | FileCheck %s --check-prefix=CHECKED
// RUN: tfopt-c %s --tf-clean | FileCheck %s --check-prefix=CLEAN --implicit-check-not=unused_copy
// RUN: tfopt-c %s --tf-saved-model-optimize-global-tensors | FileCheck %s --check-prefix=MARKED

// CHECKED: @difference: identical

!f = tensor<f32>
!w = tensor<!tf_type.resource<tensor<2xf32>>>
!h = tensor<!tf_type.resource<!f>>
module attributes {tf_saved_model.semantics} {
// CLEAN: sym_name = "weights"
"tf_saved_model.global_tensor"() {is_mutable, sym_name = "weights", type = tensor<2xf32>, value = dense<[3.0, 5.0]> : tensor<2xf32>, tf_saved_model.exported_names = ["w"]} : () -> ()
"tf_saved_model.asset"() {sym_name = "unused_file", filename = "a"} : () -> ()
"tf_saved_model.global_tensor"() {is_mutable, sym_name = "unused_copy", type = !f, value = dense<1.0> : !f} : () -> ()
// CHECK: <{is_mutable, sym_name = "total", type = tensor<f32>, value = dense<7.000000e+00>
// MARKED: <{is_mutable, sym_name = "total"
// MARKED: <{sym_name = "offset"
"tf_saved_model.global_tensor"() {is_mutable, sym_name = "total", type = !f, value = dense<7.0> : !f} : () -> ()
"tf_saved_model.global_tensor"() {is_mutable, sym_name = "offset", type = !f, value = dense<0.5> : !f} : () -> ()

// CHECK: initializers = [@fill_state]
"tf_saved_model.session_initializer"() {initializers = [@fill_scale, @fill_state]} : () -> ()
func.func @fill_scale() attributes {tf_saved_model.exported_names = ["fill_scale"]} {
  %two = "tf.Const"() {value = dense<2.0> : !f} : () -> !f
  %scale = "tf.VarHandleOp"() {shared_name = "scale"} : () -> !h
  %spare = "tf.VarHandleOp"() {shared_name = "unused"} : () -> !h
  "tf.AssignVariableOp"(%scale, %two) : (!h, !f) -> ()
  "tf.AssignVariableOp"(%spare, %two) : (!h, !f) -> ()
  return
}
// CHECK: func.func @fill_state
// CHECK: "tf.AssignVariableOp"
func.func @fill_state() attributes {tf_saved_model.exported_names = ["fill_state"]} {
  %zero = "tf.Const"() {value = dense<0.0> : !f} : () -> !f
  %state = "tf.VarHandleOp"() {shared_name = "state"} : () -> !h
  "tf.AssignVariableOp"(%state, %zero) : (!h, !f) -> ()
  return
}

// VALUE: dense<1.050000e+01>
// CHECK-LABEL: @lookup(%arg0: tensor<i32> {tf_saved_model.index_path = [0]}) ->
// CHECK-NOT: resource
// CHECK: return
func.func @lookup(%i: tensor<i32> {tf_saved_model.index_path = [0]},
                  %w: !w {tf_saved_model.bound_input = @weights},
                  %offset: !h {tf_saved_model.bound_input = @offset})
    -> (!f {tf_saved_model.index_path = []}) attributes {tf_saved_model.exported_names = ["lookup"]} {
  %row = "tf.PartitionedCall"(%i, %w) {f = @gather} : (tensor<i32>, !w) -> !f
  %handle = "tf.VarHandleOp"() {shared_name = "scale"} : () -> !h
  %scale = "tf.ReadVariableOp"(%handle) : (!h) -> !f
  %shift = "tf.ReadVariableOp"(%offset) : (!h) -> !f
  %scaled = "tf.Mul"(%row, %scale) : (!f, !f) -> !f
  %r = "tf.AddV2"(%scaled, %shift) : (!f, !f) -> !f
  return %r : !f
}
func.func private @gather(%i: tensor<i32>, %w: !w) -> !f attributes {tf._noinline = true} {
  %row = "tf.ResourceGather"(%w, %i) : (!w, tensor<i32>) -> !f
  return %row : !f
}

// CHECK-LABEL: @accumulate
// CHECK-SAME: bound_input = @total
// CHECK: "tf.ReadVariableOp"
func.func @accumulate(%total: !h {tf_saved_model.bound_input = @total},
                      %idle: !h {tf_saved_model.bound_input = @unused_copy})
    attributes {tf_saved_model.exported_names = ["accumulate"]} {
  %state = "tf.VarHandleOp"() {shared_name = "state"} : () -> !h
  %old = "tf.ReadVariableOp"(%state) : (!h) -> !f
  %sum = "tf.ReadVariableOp"(%total) : (!h) -> !f
  "tf.AssignAddVariableOp"(%total, %old) : (!h, !f) -> ()
  "tf.AssignVariableOp"(%state, %sum) : (!h, !f) -> ()
  return
}
}
