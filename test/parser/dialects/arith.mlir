// RUN: tfopt-c %s --verify-roundtrip | FileCheck %s --match-full-lines
// Constants are named after their values, and flags print in a fixed order.

func.func @arithmetic(%x: tensor<2xf32>, %n: index) {
  %a = arith.constant -3 : i32
  %b = arith.constant -3 : i32
  %c = arith.constant true
  %d = arith.constant {note} 4 : index
  %e = arith.constant dense<1.0> : tensor<2xf32>
  %0 = "arith.addf"(%x, %e) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %1 = arith.mulf %x, %0 fastmath<afn, nnan> {note} : tensor<2xf32>
  %2 = arith.divf %x, %1 fastmath<fast> : tensor<2xf32>
  %3 = arith.subi %a, %b overflow<nuw, nsw> : i32
  %4 = arith.addi %n, %d overflow<none> : index
  %5 = "arith.muli"(%a, %b) <{overflowFlags = #arith.overflow<nuw>}> : (i32, i32) -> i32
  %6 = arith.floordivsi %a, %b : i32
  return
}

// CHECK: module {
// CHECK-NEXT:   func.func @arithmetic(%arg0: tensor<2xf32>, %arg1: index) {
// CHECK-NEXT:     %c-3_i32 = arith.constant -3 : i32
// CHECK-NEXT:     %c-3_i32_0 = arith.constant -3 : i32
// CHECK-NEXT:     %true = arith.constant true
// CHECK-NEXT:     %c4 = arith.constant {note} 4 : index
// CHECK-NEXT:     %cst = arith.constant dense<1.000000e+00> : tensor<2xf32>
// CHECK-NEXT:     %0 = arith.addf %arg0, %cst : tensor<2xf32>
// CHECK-NEXT:     %1 = arith.mulf %arg0, %0 fastmath<nnan,afn> {note} : tensor<2xf32>
// CHECK-NEXT:     %2 = arith.divf %arg0, %1 fastmath<fast> : tensor<2xf32>
// CHECK-NEXT:     %3 = arith.subi %c-3_i32, %c-3_i32_0 overflow<nsw, nuw> : i32
// CHECK-NEXT:     %4 = arith.addi %arg1, %c4 : index
// CHECK-NEXT:     %5 = arith.muli %c-3_i32, %c-3_i32_0 overflow<nuw> : i32
// CHECK-NEXT:     %6 = arith.floordivsi %c-3_i32, %c-3_i32_0 : i32
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT: }
