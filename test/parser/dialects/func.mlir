// RUN: tfopt-c %s --verify-roundtrip | FileCheck %s --match-full-lines
// Functions, calls and modules.

module @outer attributes {tf.note = 1} {
  func.func private @declared(i32 {tf.name = "n"}, f32) -> (i32 {tf.name = "r"})
  func.func nested @"returns function"() -> ((i32, f32) -> i32) attributes {hot} {
    %f = func.constant {note} @declared : (i32, f32) -> i32
    return %f : (i32, f32) -> i32
  }
  func.func @caller(%n: i32, %x: f32) -> (i32, i32) {
    %f = constant @declared : (i32, f32) -> i32
    %0 = func.call @declared(%n, %x) {note} : (i32, f32) -> i32
    %1 = call_indirect %f(%0, %x) : (i32, f32) -> i32
    func.return {note} %0, %1 : i32, i32
  }
  ml_program.func @program(%x: f32) -> f32 {
    ml_program.return %x : f32
  }
  module {}
}

// CHECK: module @outer attributes {tf.note = 1 : i64} {
// CHECK-NEXT:   func.func private @declared(i32 {tf.name = "n"}, f32) -> (i32 {tf.name = "r"})
// CHECK-NEXT:   func.func nested @"returns function"() -> ((i32, f32) -> i32) attributes {hot} {
// CHECK-NEXT:     %f = constant {note} @declared : (i32, f32) -> i32
// CHECK-NEXT:     return %f : (i32, f32) -> i32
// CHECK-NEXT:   }
// CHECK-NEXT:   func.func @caller(%arg0: i32, %arg1: f32) -> (i32, i32) {
// CHECK-NEXT:     %f = constant @declared : (i32, f32) -> i32
// CHECK-NEXT:     %0 = call @declared(%arg0, %arg1) {note} : (i32, f32) -> i32
// CHECK-NEXT:     %1 = call_indirect %f(%0, %arg1) : (i32, f32) -> i32
// CHECK-NEXT:     return {note} %0, %1 : i32, i32
// CHECK-NEXT:   }
// CHECK-NEXT:   ml_program.func @program(%arg0: f32) -> f32 {
// CHECK-NEXT:     ml_program.return %arg0 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   module {
// CHECK-NEXT:   }
// CHECK-NEXT: }
