// RUN: tfopt-c %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// expected-error @below {{unknown tf_saved_model dialect attribute 'tf_saved_model.colour'}}
module attributes {tf_saved_model.colour} {
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{unknown tf_saved_model dialect arg attribute 'tf_saved_model.colour'}}
  func.func @run(%x: tensor<6xf32> {tf_saved_model.index_path = [], tf_saved_model.colour}) attributes {tf_saved_model.exported_names = ["run"]} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{unknown tf_saved_model dialect result attribute 'tf_saved_model.colour'}}
  func.func @run(%x: tensor<6xf32> {tf_saved_model.index_path = []}) -> (tensor<6xf32> {tf_saved_model.index_path = [], tf_saved_model.colour}) attributes {tf_saved_model.exported_names = ["run"]} { return %x : tensor<6xf32> }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{'tf_saved_model.semantics' must be on a module op}}
  "tf.NoOp"() {tf_saved_model.semantics} : () -> ()
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{'tf_saved_model.exported_names' must be on a 'func' or 'tf_saved_model.global_tensor' op}}
  "tf.NoOp"() {tf_saved_model.exported_names = []} : () -> ()
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{'tf_saved_model.exported_names' must be an array of strings}}
  func.func @run() attributes {tf_saved_model.exported_names = [1]} { return }
}

// -----

module attributes {} {
  // expected-error @below {{'tf_saved_model.exported_names' must be on an op whose immediate parent has attribute 'tf_saved_model.semantics'}}
  func.func @run() attributes {tf_saved_model.exported_names = ["run"]} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-note @below {{previously seen here}}
  func.func @run() attributes {tf_saved_model.exported_names = ["run"]} { return }
  // expected-error @below {{duplicate exported name 'run'}}
  func.func @other() attributes {tf_saved_model.exported_names = ["run"]} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{non-exported function @run should be private}}
  func.func @run() { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{exported function @run should be public}}
  func.func private @run() attributes {tf_saved_model.exported_names = ["run"]} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{can only apply 'tf_saved_model' argument attributes to exported functions}}
  func.func private @run(%x: tensor<6xf32> {tf_saved_model.index_path = []}) { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{all arguments should have 'tf_saved_model.index_path', 'tf_saved_model.bound_input' or 'tf.resource_name' attributes}}
  func.func @run(%x: tensor<6xf32>) attributes {tf_saved_model.exported_names = ["run"]} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{'tf.resource_name' attribute is not allowed unless it is being under construction}}
  func.func @run(%x: tensor<6xf32> {tf.resource_name = "w"}) attributes {tf_saved_model.exported_names = ["run"]} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{'tf_saved_model.index_path' attribute should be an ArrayAttr}}
  func.func @run(%x: tensor<6xf32> {tf_saved_model.index_path = 0}) attributes {tf_saved_model.exported_names = ["run"]} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{'tf_saved_model.index_path' elements should be strings or 64-bit integers}}
  func.func @run(%x: tensor<6xf32> {tf_saved_model.index_path = [0 : i8]}) attributes {tf_saved_model.exported_names = ["run"]} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{all results should have 'tf_saved_model.index_path' attributes}}
  func.func @run(%x: tensor<6xf32> {tf_saved_model.index_path = []}) -> tensor<6xf32> attributes {tf_saved_model.exported_names = ["run"]} { return %x : tensor<6xf32> }
}

// -----

module attributes {tf_saved_model.semantics} {
  "tf_saved_model.global_tensor"() {sym_name = "w", type = tensor<6xf32>, value = dense<0.0> : tensor<6xf32>} : () -> ()
  // expected-error @below {{all 'tf_saved_model.index_path' arg attributes should precede all 'tf_saved_model.bound_input' arg attributes}}
  func.func @run(%w: tensor<!tf_type.resource<tensor<6xf32>>> {tf_saved_model.bound_input = @w}, %x: tensor<6xf32> {tf_saved_model.index_path = []}) attributes {tf_saved_model.exported_names = ["run"]} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  "tf_saved_model.global_tensor"() {sym_name = "w", type = tensor<6xf32>, value = dense<0.0> : tensor<6xf32>} : () -> ()
  // expected-error @below {{duplicate 'tf_saved_model.bound_input' binding}}
  func.func @run(%w: tensor<!tf_type.resource<tensor<6xf32>>> {tf_saved_model.bound_input = @w}, %v: tensor<!tf_type.resource<tensor<6xf32>>> {tf_saved_model.bound_input = @w}) attributes {tf_saved_model.exported_names = ["run"]} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{'tf_saved_model.bound_input' attribute should be a FlatSymbolRefAttr}}
  func.func @run(%w: tensor<6xf32> {tf_saved_model.bound_input = "w"}) attributes {tf_saved_model.exported_names = ["run"]} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{'tf_saved_model.bound_input' attribute must reference a valid symbol, got invalid symbol 'w'}}
  func.func @run(%w: tensor<6xf32> {tf_saved_model.bound_input = @w}) attributes {tf_saved_model.exported_names = ["run"]} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  "tf_saved_model.global_tensor"() {sym_name = "w", type = tensor<6xf32>, value = dense<0.0> : tensor<6xf32>} : () -> ()
  // expected-error @below {{bound input with type 'tensor<6xf32>' expected to have type 'tensor<!tf_type.resource<tensor<6xf32>>>'}}
  func.func @run(%w: tensor<6xf32> {tf_saved_model.bound_input = @w}) attributes {tf_saved_model.exported_names = ["run"]} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  "tf_saved_model.asset"() {sym_name = "w", filename = "w.txt"} : () -> ()
  // expected-error @below {{bound input with type 'tensor<6xf32>' expected to have type 'tensor<!tf_type.string>'}}
  func.func @run(%w: tensor<6xf32> {tf_saved_model.bound_input = @w}) attributes {tf_saved_model.exported_names = ["run"]} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{unknown symbol operation}}
  func.func private @w()
  func.func @run(%w: tensor<6xf32> {tf_saved_model.bound_input = @w}) attributes {tf_saved_model.exported_names = ["run"]} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{'type' and 'value' attributes should have compatible tensor types}}
  "tf_saved_model.global_tensor"() {sym_name = "w", type = tensor<i32>, value = dense<0.0> : tensor<6xf32>} : () -> ()
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{'type' attribute for immutable 'tf_saved_model.global_tensor' should have a static shape}}
  "tf_saved_model.global_tensor"() {sym_name = "w", type = tensor<?xf32>, value = dense<0.0> : tensor<6xf32>} : () -> ()
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{'tf_saved_model.global_tensor' op 'type' attribute should be a tensor type}}
  "tf_saved_model.global_tensor"() {sym_name = "w", type = f32, value = dense<0.0> : tensor<6xf32>} : () -> ()
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{'tf_saved_model.session_initializer' op the initializer function does not exist}}
  "tf_saved_model.session_initializer"() {initializers = [@run]} : () -> ()
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{'tf_saved_model.session_initializer' op the initializer function should have no output}}
  "tf_saved_model.session_initializer"() {initializers = [@run]} : () -> ()
  func.func private @run() -> tensor<6xf32>
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{'tf_saved_model.session_initializer' op the initializer function should be exported}}
  "tf_saved_model.session_initializer"() {initializers = [@run]} : () -> ()
  func.func private @run()
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{'tf_saved_model.session_initializer' op the initializer function should have only one exported name}}
  "tf_saved_model.session_initializer"() {initializers = [@run]} : () -> ()
  func.func @run() attributes {tf_saved_model.exported_names = ["a", "b"]} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  "tf_saved_model.session_initializer"() {initializers = [@run]} : () -> ()
  // expected-error @below {{there must be no more than one session_initializer op}}
  "tf_saved_model.session_initializer"() {initializers = [@run]} : () -> ()
  func.func @run() attributes {tf_saved_model.exported_names = ["run"]} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-note @below {{references this exported function}}
  func.func @run() attributes {tf_saved_model.exported_names = ["run"]} { return }
  // expected-error @below {{exported function cannot be internally referenced}}
  "tf.Use"() {f = [@run]} : () -> ()
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{Attribute tf_saved_model.initializer_type should be on a func::FuncOp.}}
  "tf.NoOp"() {tf_saved_model.initializer_type = "init_op"} : () -> ()
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{Attribute tf_saved_model.initializer_type should be a StringAttr.}}
  func.func @run() attributes {tf_saved_model.exported_names = ["run"], tf_saved_model.initializer_type = 1} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @below {{tf_saved_model.initializer_type should be one of 'restore_op' or 'init_op'. Got: boot}}
  func.func @run() attributes {tf_saved_model.exported_names = ["run"], tf_saved_model.initializer_type = "boot"} { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  "tf_saved_model.session_initializer"() {initializers = [@run, @other]} : () -> ()
  func.func @run() attributes {tf_saved_model.exported_names = ["run"], tf_saved_model.initializer_type = "init_op"} { return }
  // expected-error @below {{Attribute tf_saved_model.initializer_type should not have duplicate values. Found duplicate: "init_op"}}
  func.func @other() attributes {tf_saved_model.exported_names = ["other"], tf_saved_model.initializer_type = "init_op"} { return }
}

// -----

// expected-error @below {{modules with 'tf_saved_model.semantics' must have analyzable symbol uses}}
module attributes {tf_saved_model.semantics} {
  "my.scope"() ({}) : () -> ()
}

// -----

module attributes {tf_saved_model.semantics, tf_saved_model.under_construction} {
  "tf_saved_model.global_tensor"() {sym_name = "w", type = tensor<6xf32>, value = dense<0.0> : tensor<6xf32>} : () -> ()
  "tf_saved_model.session_initializer"() {initializers = [@run]} : () -> ()
  func.func @run(%x: tensor<6xf32> {tf_saved_model.index_path = [0, "x"]}, %w: tensor<!tf_type.resource<tensor<6xf32>>> {tf_saved_model.bound_input = @w}, %v: tensor<!tf_type.resource<tensor<6xf32>>> {tf_saved_model.bound_input = @w}) attributes {tf_saved_model.exported_names = ["run"], tf_saved_model.initializer_type = "restore_op"} { return }
}
