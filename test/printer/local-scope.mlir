// RUN: tfopt-c %s --mlir-print-debuginfo --mlir-print-local-scope --verify-roundtrip | FileCheck %s --match-full-lines
// Without aliases, locations are written out in place.

#early = loc("model.py":3:4)
module {
  func.func @f(%x: f32 loc("x"), %y: f32 loc(#late)) {
    "tf.A"() : () -> () loc(#early)
    "tf.B"() : () -> () loc("name"(#early))
    "tf.C"() : () -> () loc(callsite("inner" at callsite(#early at "main.py":9:1)))
    "tf.D"() : () -> () loc(fused["a", fused["b", "a"], unknown])
    "tf.E"() : () -> () loc(fused<"why">[#early])
    "tf.F"() {origin = loc("range.py":1:2 to 3:4)} : () -> () loc("range.py":1:2 to :9)
    return loc(#late)
  } loc(unknown)
} loc(unknown)
#late = loc("model.py":8:1)

// CHECK: module {
// CHECK-NEXT:   func.func @f(%arg0: f32 loc("x"), %arg1: f32 loc("model.py":8:1)) {
// CHECK-NEXT:     "tf.A"() : () -> () loc("model.py":3:4)
// CHECK-NEXT:     "tf.B"() : () -> () loc("name"("model.py":3:4))
// CHECK-NEXT:     "tf.C"() : () -> () loc(callsite("inner" at callsite("model.py":3:4 at "main.py":9:1)))
// CHECK-NEXT:     "tf.D"() : () -> () loc(fused["a", "b"])
// CHECK-NEXT:     "tf.E"() : () -> () loc(fused<"why">["model.py":3:4])
// CHECK-NEXT:     "tf.F"() {origin = loc("range.py":1:2 to 3:4)} : () -> () loc("range.py":1:2 to :9)
// CHECK-NEXT:     return loc("model.py":8:1)
// CHECK-NEXT:   } loc(unknown)
// CHECK-NEXT: } loc(unknown)
