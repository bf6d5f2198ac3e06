// RUN: tfopt-c %s --split-input-file --verify-diagnostics
// Functions, calls and branches.

// expected-error@below {{'func.func' op symbol declaration cannot have public visibility}}
func.func @declared()

// -----

// expected-error@below {{'func.func' op arguments may only have dialect attributes}}
func.func private @f(i32 {plain})

// -----

// expected-error@below {{'func.func' op expects result attribute array to have the same number of elements as the number of function results, got 1, but expected 0}}
"func.func"() <{sym_name = "f", function_type = () -> (), sym_visibility = "private", res_attrs = [{}]}> ({}) : () -> ()

// -----

// expected-error@below {{'func.func' op entry block must have 1 arguments to match function signature}}
"func.func"() <{sym_name = "f", function_type = (i32) -> ()}> ({
  return
}) : () -> ()

// -----

// expected-error@below {{'func.func' op type of entry block argument #0('f32') must match the type of the corresponding argument in function signature('i32')}}
"func.func"() <{sym_name = "f", function_type = (i32) -> ()}> ({
^entry(%x: f32):
  return
}) : () -> ()

// -----

func.func @f() -> i32 {
  // expected-error@below {{'func.return' op has 0 operands, but enclosing function (@f) returns 1}}
  return
}

// -----

ml_program.func @f(%x: f32) -> i32 {
  // expected-error@below {{type of return operand 0 ('f32') doesn't match function result type ('i32') in function @f}}
  ml_program.return %x : f32
}

// -----

func.func @f() {
  // expected-error@below {{'func.call' op 'absent' does not reference a valid function}}
  call @absent() : () -> ()
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error@below {{'func.call' op incorrect number of operands for callee}}
  call @f() : () -> ()
  return
}

// -----

func.func @f(%x: i32, %y: f32) {
  // expected-error@below {{'func.call' op operand type mismatch: expected operand type 'i32', but provided 'f32' for operand number 0}}
  call @f(%y, %x) : (f32, i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error@below {{'func.call' op incorrect number of results for callee}}
  %0 = call @f() : () -> i32
  return
}

// -----

func.func private @g() -> f32
// expected-error@below {{'func.call' op result type mismatch at index 0}}
// expected-note@below {{      op result types: 'i32'}}
// expected-note@below {{function result types: 'f32'}}
%0 = func.call @g() : () -> i32

// -----

// expected-error@below {{'func.constant' op reference to undefined function 'absent'}}
%0 = func.constant @absent : () -> ()

// -----

func.func private @g()
// expected-error@below {{'func.constant' op reference to function with mismatched type}}
%0 = func.constant @g : () -> i32

// -----

func.func @f(%g: i32) {
  // expected-error@below {{'func.call_indirect' op operand #0 must be function type, but got 'i32'}}
  "func.call_indirect"(%g) : (i32) -> ()
  return
}

// -----

func.func @f(%g: (i32) -> ()) {
  // expected-error@below {{'func.call_indirect' op failed to verify that callee input types match argument types}}
  "func.call_indirect"(%g) : ((i32) -> ()) -> ()
  return
}

// -----

func.func @f(%g: () -> i32) {
  // expected-error@below {{'func.call_indirect' op failed to verify that callee result types match result types}}
  "func.call_indirect"(%g) : (() -> i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error@below {{branch has 0 operands for successor #0, but target block has 1}}
  cf.br ^next
^next(%x: i32):
  return
}

// -----

func.func @f(%y: f32) {
  // expected-error@below {{type mismatch for bb argument #0 of successor #0}}
  cf.br ^next(%y : f32)
^next(%x: i32):
  return
}
