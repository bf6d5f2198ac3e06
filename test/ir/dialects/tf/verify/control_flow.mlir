// RUN: tfopt-c %s --split-input-file --verify-diagnostics

func.func private @unary(tensor<f32>) -> tensor<f32>
func.func @if(%a: tensor<i1>, %b: tensor<f32>) {
  // expected-error @below {{expects 'else_branch' (@missing) to point to a defined function}}
  "tf.If"(%a, %b) {then_branch = @unary, else_branch = @missing, is_stateless = true} : (tensor<i1>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func private @unary(tensor<f32>) -> tensor<f32>
func.func private @binary(tensor<f32>, tensor<f32>) -> tensor<f32>
func.func @if(%a: tensor<i1>, %b: tensor<f32>) {
  // expected-error @below {{'else_branch' inputs (size = 2) should have the same number of values as inputs (size = 1)}}
  "tf.If"(%a, %b) {then_branch = @unary, else_branch = @binary, is_stateless = true} : (tensor<i1>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func private @unary(tensor<f32>) -> tensor<f32>
func.func @if(%a: tensor<i1>, %b: tensor<f32>) {
  // expected-error @below {{'then_branch' result type tensor<f32> is incompatible with result type tensor<6xf32> at index 0}}
  "tf.If"(%a, %b) {then_branch = @unary, else_branch = @unary, is_stateless = true} : (tensor<i1>, tensor<f32>) -> tensor<6xf32>
  return
}

// -----

func.func private @unary(tensor<f32>) -> tensor<f32>
func.func @case(%a: tensor<1xi32>, %b: tensor<f32>) {
  // expected-error @below {{expects 'branch_index' to be a scalar, but got 'tensor<1xi32>'}}
  "tf.Case"(%a, %b) {branches = [@unary], is_stateless = true} : (tensor<1xi32>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func private @unary(tensor<f32>) -> tensor<f32>
func.func private @vector(tensor<6xf32>) -> tensor<f32>
func.func @case(%a: tensor<i32>, %b: tensor<*xf32>) {
  // expected-error @below {{expects all branch input type(s) (tensor<f32>, tensor<6xf32>) at index 0 to be cast compatible}}
  "tf.Case"(%a, %b) {branches = [@unary, @vector], is_stateless = true} : (tensor<i32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func private @unary(tensor<f32>) -> tensor<f32>
func.func @case_is_accepted(%a: tensor<i32>, %b: tensor<*xf32>) {
  "tf.Case"(%a, %b) {branches = [@unary, @unary], is_stateless = true} : (tensor<i32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func private @unary(tensor<f32>) -> tensor<f32>
func.func @while() {
  // expected-error @below {{cond refers to an undefined function : missing}}
  "tf.While"() {cond = @missing, body = @unary, is_stateless = true} : () -> ()
  return
}

// -----

func.func private @unary(tensor<f32>) -> tensor<f32>
func.func private @sink(tensor<f32>)
func.func @while() {
  // expected-error @below {{requires cond function to have exactly one result}}
  "tf.While"() {cond = @sink, body = @unary, is_stateless = true} : () -> ()
  return
}

// -----

func.func private @unary(tensor<f32>) -> tensor<f32>
func.func private @compare(tensor<f32>, tensor<f32>) -> tensor<i1>
func.func @while(%a: tensor<*xf32>, %b: tensor<*xf32>) {
  // expected-error @below {{inputs (size = 2) should have the same number of values as results (size = 1)}}
  "tf.While"(%a, %b) {cond = @compare, body = @unary, is_stateless = true} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func private @unary(tensor<f32>) -> tensor<f32>
func.func private @vector(tensor<6xf32>) -> tensor<f32>
func.func @while(%a: tensor<*xf32>) {
  // expected-error @below {{body result type tensor<f32> is incompatible with body input type tensor<6xf32> at index 0}}
  "tf.While"(%a) {cond = @unary, body = @vector, is_stateless = true} : (tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func private @unary(tensor<f32>) -> tensor<f32>
func.func @while_is_accepted(%a: tensor<*xf32>) {
  "tf.While"(%a) {cond = @unary, body = @unary, is_stateless = true, shape_invariant} : (tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  // expected-error @below {{region control flow edge from Region #1 to parent results: source has 0 operands, but target successor needs 1}}
  "tf.IfRegion"(%p) ({
    "tf.Yield"(%x) : (tensor<6xf32>) -> ()
  }, {
    "tf.Yield"() : () -> ()
  }) {is_stateless = true} : (tensor<i1>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  // expected-error @below {{else result type tensor<i32> is incompatible with result type tensor<6xf32> at index 0}}
  "tf.IfRegion"(%p) ({
    "tf.Yield"(%x) : (tensor<6xf32>) -> ()
  }, {
    "tf.Yield"(%i) : (tensor<i32>) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  // expected-error @below {{expects to have at least 1 region}}
  "tf.CaseRegion"(%i) {is_stateless = true} : (tensor<i32>) -> ()
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  // expected-error @below {{branch #1 results (size = 0) should have the same number of values as results (size = 1)}}
  "tf.CaseRegion"(%i) ({
    "tf.Yield"(%x) : (tensor<6xf32>) -> ()
  }, {
    "tf.Yield"() : () -> ()
  }) {is_stateless = true} : (tensor<i32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  // expected-error @below {{condition should yield a tensor<i1> and forward the arguments}}
  "tf.WhileRegion"(%x) ({
  ^bb0(%y: tensor<6xf32>):
    "tf.Yield"() : () -> ()
  }, {
  ^bb0(%y: tensor<6xf32>):
    "tf.Yield"(%y) : (tensor<6xf32>) -> ()
  }) {is_stateless = true} : (tensor<6xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  // expected-error @below {{arguments on condition block aren't forwarded to yield}}
  "tf.WhileRegion"(%x) ({
  ^bb0(%y: tensor<6xf32>):
    "tf.Yield"(%p, %x) : (tensor<i1>, tensor<6xf32>) -> ()
  }, {
  ^bb0(%y: tensor<6xf32>):
    "tf.Yield"(%y) : (tensor<6xf32>) -> ()
  }) {is_stateless = true} : (tensor<6xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  // expected-error @below {{condition should have a single tensor<i1> result}}
  "tf.WhileRegion"(%x) ({
  ^bb0(%y: tensor<6xf32>):
    "tf.Yield"(%i) : (tensor<i32>) -> ()
  }, {
  ^bb0(%y: tensor<6xf32>):
    "tf.Yield"(%y) : (tensor<6xf32>) -> ()
  }) {is_stateless = true} : (tensor<6xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  // expected-error @below {{result type tensor<6xf32> is incompatible with body result type tensor<i32> at index 0}}
  "tf.WhileRegion"(%x) ({
  ^bb0(%y: tensor<6xf32>):
    "tf.Yield"(%p, %y) : (tensor<i1>, tensor<6xf32>) -> ()
  }, {
  ^bb0(%y: tensor<6xf32>):
    "tf.Yield"(%i) : (tensor<i32>) -> ()
  }) {is_stateless = true} : (tensor<6xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  // expected-error @below {{region control flow edge from parent operands to Region #0: source has 0 operands, but target successor needs 1}}
  "tf.GeneratorDatasetRegion"() ({
  ^bb0(%y: tensor<6xf32>):
    "tf.Yield"() : () -> ()
  }, {
    "tf.Yield"() : () -> ()
  }, {
    "tf.Yield"() : () -> ()
  }) {output_shapes = [#tf_type.shape<>], output_types = [f32]} : () -> tensor<!tf_type.variant>
  return
}
