// RUN: tfopt-c %s --split-input-file --verify-diagnostics --tf-guarantee-all-funcs-one-use | FileCheck %s

// CHECK: func @main
// CHECK-NEXT: call @outer()
// CHECK-NEXT: hooks = [@outer_0, @main_helper]
// CHECK: func @outer()
// CHECK-NEXT: call @inner()
// CHECK: func private @outer_0()
// CHECK-NEXT: call @inner_1()
// CHECK: func private @inner_1()
func.func @main() {
  call @outer() : () -> ()
  "tf.Custom"() {hooks = [@outer, @main_helper]} : () -> ()
  return
}
func.func @outer() {
  call @inner() : () -> ()
  return
}
func.func private @inner()
func.func private @main_helper()

// -----

// expected-error @+1 {{'forever' is in a cycle}}
module {
  func.func @forever() {
    call @forever() : () -> ()
    return
  }
}
