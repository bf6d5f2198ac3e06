// RUN: tfopt-c %s --mlir-print-debuginfo --verify-roundtrip | FileCheck %s --match-full-lines
// Aliases that only ops use come after the module.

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

// CHECK: #loc1 = loc("x")
// CHECK-NEXT: #loc2 = loc("model.py":8:1)
// CHECK-NEXT: #loc9 = loc("range.py":1:2 to 3:4)
// CHECK-NEXT: module {
// CHECK-NEXT:   func.func @f(%arg0: f32 loc("x"), %arg1: f32 loc("model.py":8:1)) {
// CHECK-NEXT:     "tf.A"() : () -> () loc(#loc3)
// CHECK-NEXT:     "tf.B"() : () -> () loc(#loc10)
// CHECK-NEXT:     "tf.C"() : () -> () loc(#loc14)
// CHECK-NEXT:     "tf.D"() : () -> () loc(#loc12)
// CHECK-NEXT:     "tf.E"() : () -> () loc(#loc13)
// CHECK-NEXT:     "tf.F"() {origin = #loc9} : () -> () loc(#loc8)
// CHECK-NEXT:     return loc(#loc2)
// CHECK-NEXT:   } loc(#loc)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc3 = loc("model.py":3:4)
// CHECK-NEXT: #loc4 = loc("inner")
// CHECK-NEXT: #loc5 = loc("main.py":9:1)
// CHECK-NEXT: #loc6 = loc("a")
// CHECK-NEXT: #loc7 = loc("b")
// CHECK-NEXT: #loc8 = loc("range.py":1:2 to :9)
// CHECK-NEXT: #loc10 = loc("name"(#loc3))
// CHECK-NEXT: #loc11 = loc(callsite(#loc3 at #loc5))
// CHECK-NEXT: #loc12 = loc(fused[#loc6, #loc7])
// CHECK-NEXT: #loc13 = loc(fused<"why">[#loc3])
// CHECK-NEXT: #loc14 = loc(callsite(#loc4 at #loc11))
