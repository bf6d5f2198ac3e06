// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: module @some_idle
// CHECK-NEXT: initializers = [@busy]
// CHECK-NEXT: func.func @busy
// CHECK-NOT: func.func
module @some_idle attributes {tf_saved_model.semantics} {
  "tf_saved_model.session_initializer"() {initializers = [@idle, @busy]} : () -> ()
  func.func @idle() attributes {tf_saved_model.exported_names = ["idle"]} {
    "tf.NoOp"() : () -> ()
    return
  }
  func.func @busy() attributes {tf_saved_model.exported_names = ["busy"]} {
    "tf.Work"() : () -> ()
    return
  }
}

// -----

// CHECK-LABEL: module @all_idle
// CHECK-NEXT: {{^}}}
module @all_idle attributes {tf_saved_model.semantics} {
  "tf_saved_model.session_initializer"() {initializers = [@idle]} : () -> ()
  func.func @idle() attributes {tf_saved_model.exported_names = ["idle"]} {
    return
  }
}
