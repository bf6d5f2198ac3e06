// RUN: tfopt-c %s --mlir-print-op-generic --allow-unregistered-dialect --verify-roundtrip | FileCheck %s --match-full-lines
// In the generic form numbers never restart, and the last region is numbered first.

func.func @first(%x: f32) -> f32 {
  %0 = arith.constant 1.0 : f32
  %1 = arith.addf %x, %0 : f32
  return %1 : f32
}
func.func private @second(%flag: i1) {
  %0 = "toy.op"() <{b = 1}> {a = 2, b = 3} : () -> i32
  "toy.jump"(%flag)[^a, ^a] <"opaque properties"> : (i1) -> ()
^a:
  return
}

// CHECK: "builtin.module"() ({
// CHECK-NEXT:   "func.func"() <{function_type = (f32) -> f32, sym_name = "first"}> ({
// CHECK-NEXT:   ^bb0(%arg1: f32):
// CHECK-NEXT:     %1 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
// CHECK-NEXT:     %2 = "arith.addf"(%arg1, %1) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
// CHECK-NEXT:     "func.return"(%2) : (f32) -> ()
// CHECK-NEXT:   }) : () -> ()
// CHECK-NEXT:   "func.func"() <{function_type = (i1) -> (), sym_name = "second", sym_visibility = "private"}> ({
// CHECK-NEXT:   ^bb0(%arg0: i1):
// CHECK-NEXT:     %0 = "toy.op"() <{b = 1 : i64}> {a = 2 : i64, b = 3 : i64} : () -> i32
// CHECK-NEXT:     "toy.jump"(%arg0)[^bb1, ^bb1] <"opaque properties"> : (i1) -> ()
// CHECK-NEXT:   ^bb1:  // 2 preds: ^bb0, ^bb0
// CHECK-NEXT:     "func.return"() : () -> ()
// CHECK-NEXT:   }) : () -> ()
// CHECK-NEXT: }) : () -> ()
