// RUN: tfopt-c %s --split-input-file --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @forms(
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: } {note}
// CHECK-NEXT: scf.while (%arg2 = %arg1) : (i32) -> () {
// CHECK-NEXT: scf.condition(%arg0){{$}}
// CHECK-NEXT: } do {
// CHECK-NEXT: scf.yield %arg1 : i32
// CHECK-NEXT: } attributes {note}
func.func @forms(%flag: i1, %x: i32) {
  scf.if %flag {
  } {note}
  scf.while (%y = %x) : (i32) -> () {
    scf.condition(%flag)
  } do {
    scf.yield %x : i32
  } attributes {note}
  return
}

// -----

func.func @no_else(%flag: i1) {
  // expected-error @+1 {{must have an else block if defining values}}
  %0 = scf.if %flag -> (i1) {
    scf.yield %flag : i1
  }
  return
}

// -----

func.func @other_type(%flag: i1, %x: i32) {
  scf.while (%y = %x) : (i32) -> () {
    scf.condition(%flag)
  } do {
    // expected-error @+1 {{expects its operands to have the types of the condition's arguments}}
    scf.yield %flag : i1
  }
  return
}
