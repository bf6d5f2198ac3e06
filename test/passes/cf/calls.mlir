// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: @known_callee(
// CHECK-NEXT: %0 = call @callee(%arg0) : {{.*}} -> i32
// CHECK-NEXT: return %0 : i32
func.func @known_callee(%x: i32) -> i32 {
  %f = func.constant @callee : (i32) -> i32
  %r = func.call_indirect %f(%x) : (i32) -> i32
  return %r : i32
}
func.func private @callee(i32) -> i32

// -----

// CHECK-LABEL: @unknown_callee(
// CHECK-NEXT: %0 = call_indirect %arg0(%arg1) : {{.*}} -> i32
// CHECK-NEXT: return %0 : i32
func.func @unknown_callee(%f: (i32) -> i32, %x: i32) -> i32 {
  %r = func.call_indirect %f(%x) : (i32) -> i32
  return %r : i32
}
