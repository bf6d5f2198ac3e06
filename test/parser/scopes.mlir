// RUN: tfopt-c %s --verify-roundtrip | FileCheck %s --match-full-lines
// Values and blocks may be used before they are defined, and sibling regions reuse names.

func.func @blocks(%flag: i1, %x: i32) -> i32 {
  cf.cond_br %flag, ^late, ^join(%x : i32)
^join(%y: i32):
  "tf.Use"(%y) : (i32) -> ()
  cf.br ^exit(%y : i32) {note}
^middle:
  cf.br ^join(%pair#1 : i32)
^late:
  %single, %pair:2 = "tf.Three"() ({
  ^entry(%inner: i32):
    %0 = "tf.Inner"(%inner, %x) : (i32, i32) -> i32
    "tf.End"() : () -> ()
  }, {
    %0 = "tf.Inner"() : () -> i32
    "tf.End"() : () -> ()
  }, {}) : () -> (i32, i32, i32)
  cf.br ^middle
^unreached:
  cf.br ^exit(%x : i32)
^exit(%result: i32):
  return %result : i32
}

// CHECK: module {
// CHECK-NEXT:   func.func @blocks(%arg0: i1, %arg1: i32) -> i32 {
// CHECK-NEXT:     cf.cond_br %arg0, ^bb3, ^bb1(%arg1 : i32)
// CHECK-NEXT:   ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb2
// CHECK-NEXT:     "tf.Use"(%0) : (i32) -> ()
// CHECK-NEXT:     cf.br ^bb5(%0 : i32) {note}
// CHECK-NEXT:   ^bb2:  // pred: ^bb3
// CHECK-NEXT:     cf.br ^bb1(%1#2 : i32)
// CHECK-NEXT:   ^bb3:  // pred: ^bb0
// CHECK-NEXT:     %1:3 = "tf.Three"() ({
// CHECK-NEXT:     ^bb0(%arg2: i32):
// CHECK-NEXT:       %3 = "tf.Inner"(%arg2, %arg1) : (i32, i32) -> i32
// CHECK-NEXT:       "tf.End"() : () -> ()
// CHECK-NEXT:     }, {
// CHECK-NEXT:       %3 = "tf.Inner"() : () -> i32
// CHECK-NEXT:       "tf.End"() : () -> ()
// CHECK-NEXT:     }, {
// CHECK-NEXT:     }) : () -> (i32, i32, i32)
// CHECK-NEXT:     cf.br ^bb2
// CHECK-NEXT:   ^bb4:  // no predecessors
// CHECK-NEXT:     cf.br ^bb5(%arg1 : i32)
// CHECK-NEXT:   ^bb5(%2: i32):  // 2 preds: ^bb1, ^bb4
// CHECK-NEXT:     return %2 : i32
// CHECK-NEXT:   }
// CHECK-NEXT: }
