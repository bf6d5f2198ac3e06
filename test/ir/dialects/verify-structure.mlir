// RUN: tfopt-c %s --split-input-file --verify-diagnostics
// What is checked of every op: counts, constraints, traits, symbols and dominance.

func.func @f() {
  // expected-error@below {{operand #0 does not dominate this use}}
  "tf.A"(%0) : (i32) -> ()
  // expected-note@below {{operand defined here (op in the same block)}}
  %0 = "tf.B"() : () -> i32
  return
}

// -----

func.func @f(%c: i1) {
  cf.cond_br %c, ^left, ^right
^left:
  // expected-note@below {{operand defined here (op in the same region)}}
  %0 = "tf.B"() : () -> i32
  cf.br ^right
^right:
  // expected-error@below {{operand #0 does not dominate this use}}
  "tf.A"(%0) : (i32) -> ()
  return
}

// -----

%0 = "tf.B"() : () -> i32
// expected-note@below {{required by region isolation constraints}}
"func.func"() <{sym_name = "f", function_type = () -> i32}> ({
  // expected-error@below {{'func.return' op using value defined outside the region}}
  return %0 : i32
}) : () -> ()

// -----

func.func @f() {
  // expected-error@below {{block with no terminator, has 'arith.constant' last}}
  %0 = arith.constant 1 : i32
}

// -----

func.func @f() {
  // expected-error@below {{'func.return' op must be the last operation in the parent block}}
  return
  return
}

// -----

// expected-error@below {{empty block: expect at least a terminator}}
func.func @f() {
  cf.br ^empty
^empty:
}

// -----

// expected-error@below {{entry block of region may not have predecessors}}
func.func @f() {
^entry:
  cf.br ^entry
}

// -----

func.func @f() {
  // expected-error@below {{'cf.br' op requires 1 successor}}
  "cf.br"() : () -> ()
}

// -----

// expected-note@below {{see existing symbol definition here}}
func.func private @twice()
// expected-error@below {{redefinition of symbol named 'twice'}}
func.func private @twice()

// -----

// expected-error@below {{'func.func' op visibility expected to be one of ["public", "private", "nested"], but got "secret"}}
"func.func"() <{sym_name = "f", function_type = () -> (), sym_visibility = "secret"}> ({}) : () -> ()

// -----

// expected-error@below {{'func.func' op requires attribute 'function_type'}}
"func.func"() <{sym_name = "f"}> ({}) : () -> ()

// -----

// expected-error@below {{'func.func' op attribute 'sym_name' failed to satisfy constraint: string attribute}}
"func.func"() <{sym_name = 1, function_type = () -> ()}> ({}) : () -> ()

// -----

// expected-error@below {{'func.func' op requires one region}}
"func.func"() <{sym_name = "f", function_type = () -> ()}> : () -> ()

// -----

// expected-error@below {{'builtin.module' op region should have no arguments}}
"builtin.module"() ({
^entry(%x: i32):
}) : () -> ()

// -----

// expected-error@below {{'builtin.module' op expects region #0 to have 0 or 1 blocks}}
"builtin.module"() ({
^one:
^two:
}) : () -> ()

// -----

// expected-error@below {{'builtin.module' op can only contain attributes with dialect-prefixed names, found: 'plain'}}
module attributes {plain} {}

// -----

module {
  // expected-error@below {{'func.return' op expects parent op 'func.func'}}
  func.return
}

// -----

func.func @f(%x: tensor<f32>) {
  // expected-error@below {{'tf.Abs' op requires a single operand}}
  %0 = "tf.Abs"(%x, %x) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @f(%x: tensor<f32>) {
  // expected-error@below {{'tf.Abs' op requires one result}}
  "tf.Abs"(%x) : (tensor<f32>) -> ()
  return
}

// -----

func.func @f(%x: tensor<i32>) {
  // expected-error@below {{'tf.LogicalNot' op operand #0 must be tensor of bool values, but got 'tensor<i32>'}}
  %0 = "tf.LogicalNot"(%x) : (tensor<i32>) -> tensor<i1>
  return
}

// -----

func.func @f(%x: tensor<2xf32>) {
  // expected-error@below {{'tf.Abs' op requires the same shape for all operands and results}}
  %0 = "tf.Abs"(%x) : (tensor<2xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%x: tensor<2xf32>, %y: tensor<3xf32>) {
  // expected-error@below {{'tf.Mul' op operands don't have broadcast-compatible shapes}}
  %0 = "tf.Mul"(%x, %y) : (tensor<2xf32>, tensor<3xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%x: tensor<2xf32>) {
  // expected-error@below {{'tf.Mul' op result type '3' not broadcast compatible with broadcasted operands's shapes '2'}}
  %0 = "tf.Mul"(%x, %x) : (tensor<2xf32>, tensor<2xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%x: tensor<f32>, %y: tensor<f64>) {
  // expected-error@below {{'tf.Mul' op requires compatible element types for all operands and results}}
  %0 = "tf.Mul"(%x, %y) : (tensor<f32>, tensor<f64>) -> tensor<f32>
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error@below {{'cf.cond_br' op operand count (1) does not match with the total size (0) specified in attribute 'operandSegmentSizes'}}
  "cf.cond_br"(%c)[^a, ^a] : (i1) -> ()
^a:
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error@below {{'cf.cond_br' op operand count (1) does not match with the total size (2) specified in attribute 'operandSegmentSizes'}}
  "cf.cond_br"(%c)[^a, ^a] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1) -> ()
^a:
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error@below {{'cf.cond_br' op 'operandSegmentSizes' attribute for specifying operand segments must have 3 elements, but got 2}}
  "cf.cond_br"(%c)[^a, ^a] <{operandSegmentSizes = array<i32: 1, 0>}> : (i1) -> ()
^a:
  return
}

// -----

// An unranked result does not excuse operands that disagree.
func.func @f(%x: tensor<2xf32>, %y: tensor<3xf32>) {
  // expected-error@below {{'tf.ReluGrad' op requires the same shape for all operands and results}}
  %0 = "tf.ReluGrad"(%x, %y) : (tensor<2xf32>, tensor<3xf32>) -> tensor<*xf32>
  return
}
