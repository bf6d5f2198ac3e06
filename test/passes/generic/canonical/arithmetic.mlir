// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: @wrapping(
// CHECK-NEXT: %c-23_i8 = arith.constant -23 : i8
// CHECK-NEXT: %c79_i8 = arith.constant 79 : i8
// CHECK-NEXT: %c-20_i8 = arith.constant -20 : i8
// CHECK-NEXT: %c12_i8 = arith.constant 12 : i8
// CHECK-NEXT: %c-35_i8 = arith.constant -35 : i8
// CHECK-NEXT: %c-47_i8 = arith.constant -47 : i8
// CHECK-NEXT: %c77_i8 = arith.constant 77 : i8
// CHECK-NEXT: %c-100_i8 = arith.constant -100 : i8
// CHECK-NEXT: return %c-23_i8, %c79_i8, %c-20_i8, %c12_i8, %c-35_i8, %c-47_i8, %c77_i8, %c-100_i8, %c-100_i8, %c77_i8 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
func.func @wrapping() -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %c0 = arith.constant -100 : i8
  %c1 = arith.constant 77 : i8
  %r0 = arith.addi %c0, %c1 : i8
  %r1 = arith.subi %c0, %c1 : i8
  %r2 = arith.muli %c0, %c1 : i8
  %r3 = arith.andi %c0, %c1 : i8
  %r4 = arith.ori %c0, %c1 : i8
  %r5 = arith.xori %c0, %c1 : i8
  %r6 = arith.maxsi %c0, %c1 : i8
  %r7 = arith.minsi %c0, %c1 : i8
  %r8 = arith.maxui %c0, %c1 : i8
  %r9 = arith.minui %c0, %c1 : i8
  return %r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}

// -----

// CHECK-LABEL: @division(
// CHECK-NEXT: %c-14_i8 = arith.constant -14 : i8
// CHECK-NEXT: %c-2_i8 = arith.constant -2 : i8
// CHECK-NEXT: %c-15_i8 = arith.constant -15 : i8
// CHECK-NEXT: %c22_i8 = arith.constant 22 : i8
// CHECK-NEXT: %c2_i8 = arith.constant 2 : i8
// CHECK-NEXT: %c23_i8 = arith.constant 23 : i8
// CHECK-NEXT: return %c-14_i8, %c-2_i8, %c-14_i8, %c-15_i8, %c22_i8, %c2_i8, %c23_i8 : i8, i8, i8, i8, i8, i8, i8
func.func @division() -> (i8, i8, i8, i8, i8, i8, i8) {
  %c0 = arith.constant -100 : i8
  %c1 = arith.constant 7 : i8
  %r0 = arith.divsi %c0, %c1 : i8
  %r1 = arith.remsi %c0, %c1 : i8
  %r2 = arith.ceildivsi %c0, %c1 : i8
  %r3 = arith.floordivsi %c0, %c1 : i8
  %r4 = arith.divui %c0, %c1 : i8
  %r5 = arith.remui %c0, %c1 : i8
  %r6 = arith.ceildivui %c0, %c1 : i8
  return %r0, %r1, %r2, %r3, %r4, %r5, %r6 : i8, i8, i8, i8, i8, i8, i8
}

// -----

// CHECK-LABEL: @shifts(
// CHECK-NEXT: %c112_i8 = arith.constant 112 : i8
// CHECK-NEXT: %c-25_i8 = arith.constant -25 : i8
// CHECK-NEXT: %c39_i8 = arith.constant 39 : i8
// CHECK-NEXT: return %c112_i8, %c-25_i8, %c39_i8 : i8, i8, i8
func.func @shifts() -> (i8, i8, i8) {
  %c0 = arith.constant -100 : i8
  %c1 = arith.constant 2 : i8
  %r0 = arith.shli %c0, %c1 : i8
  %r1 = arith.shrsi %c0, %c1 : i8
  %r2 = arith.shrui %c0, %c1 : i8
  return %r0, %r1, %r2 : i8, i8, i8
}

// -----

// CHECK-LABEL: @undefined(
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c5_i8 = arith.constant 5 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c8_i8 = arith.constant 8 : i8
// CHECK-NEXT: %0 = arith.divsi %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT: %1 = arith.divui %c5_i8, %c0_i8 : i8
// CHECK-NEXT: %2 = arith.shli %c5_i8, %c8_i8 : i8
// CHECK-NEXT: return %0, %1, %2 : i8, i8, i8
func.func @undefined() -> (i8, i8, i8) {
  %c0 = arith.constant -128 : i8
  %c1 = arith.constant -1 : i8
  %c2 = arith.constant 5 : i8
  %c3 = arith.constant 0 : i8
  %c4 = arith.constant 8 : i8
  %r0 = arith.divsi %c0, %c1 : i8
  %r1 = arith.divui %c2, %c3 : i8
  %r2 = arith.shli %c2, %c4 : i8
  return %r0, %r1, %r2 : i8, i8, i8
}

// -----

// CHECK-LABEL: @floats(
// CHECK-NEXT: %cst = arith.constant 4.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant -2.000000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant 3.000000e+00 : f32
// CHECK-NEXT: %cst_2 = arith.constant 0.333333343 : f32
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2 : f32, f32, f32, f32
func.func @floats() -> (f32, f32, f32, f32) {
  %c0 = arith.constant 1.0 : f32
  %c1 = arith.constant 3.0 : f32
  %r0 = arith.addf %c0, %c1 : f32
  %r1 = arith.subf %c0, %c1 : f32
  %r2 = arith.mulf %c0, %c1 : f32
  %r3 = arith.divf %c0, %c1 : f32
  return %r0, %r1, %r2, %r3 : f32, f32, f32, f32
}

// -----

// CHECK-LABEL: @tensors(
// CHECK-NEXT: %cst = arith.constant dense<[1, 2]> : tensor<2xi32>
// CHECK-NEXT: %cst_0 = arith.constant dense<[6, 7]> : tensor<2xi32>
// CHECK-NEXT: %cst_1 = arith.constant dense<25> : tensor<2xi32>
// CHECK-NEXT: %cst_2 = arith.constant dense<0> : tensor<2xi32>
// CHECK-NEXT: %0 = arith.addi %arg0, %cst : tensor<2xi32>
// CHECK-NEXT: return %cst_0, %cst_1, %cst_2, %0 : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
func.func @tensors(%x: tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) {
  %c0 = arith.constant dense<[1,2]> : tensor<2xi32>
  %c1 = arith.constant dense<5> : tensor<2xi32>
  %r0 = arith.addi %c0, %c1 : tensor<2xi32>
  %r1 = arith.muli %c1, %c1 : tensor<2xi32>
  %r2 = arith.subi %x, %x : tensor<2xi32>
  %r3 = arith.addi %x, %c0 : tensor<2xi32>
  return %r0, %r1, %r2, %r3 : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
}

// -----

// CHECK-LABEL: @identities(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %c2_i32 = arith.constant 2 : i32
// CHECK-NEXT: %0 = arith.subi %arg0, %arg1 : i32
// CHECK-NEXT: %1 = arith.addi %0, %arg0 : i32
// CHECK-NEXT: %2 = arith.muli %arg0, %c2_i32 : i32
// CHECK-NEXT: return %arg0, %arg0, %c0_i32, %c0_i32, %c0_i32, %arg0, %0, %arg0, %1, %2 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32
func.func @identities(%x: i32, %y: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %r0 = arith.addi %c0, %x : i32
  %r1 = arith.muli %x, %c1 : i32
  %r2 = arith.andi %x, %c0 : i32
  %r3 = arith.remui %x, %c1 : i32
  %r4 = arith.xori %x, %x : i32
  %r5 = arith.minsi %x, %x : i32
  %r6 = arith.subi %x, %y : i32
  %r7 = arith.addi %r6, %y : i32
  %r8 = arith.addi %r6, %x : i32
  %r9 = arith.muli %x, %c2 : i32
  return %r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32
}

// -----

// CHECK-LABEL: @float_identities(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %0 = arith.addf %arg0, %cst : f32
// CHECK-NEXT: return %arg0, %0, %arg0, %arg0 : f32, f32, f32, f32
func.func @float_identities(%x: f32) -> (f32, f32, f32, f32) {
  %c0 = arith.constant -0.0 : f32
  %c1 = arith.constant 0.0 : f32
  %c2 = arith.constant 1.0 : f32
  %r0 = arith.addf %x, %c0 : f32
  %r1 = arith.addf %x, %c1 : f32
  %r2 = arith.subf %x, %c1 : f32
  %r3 = arith.divf %x, %c2 : f32
  return %r0, %r1, %r2, %r3 : f32, f32, f32, f32
}

// -----

// CHECK-LABEL: @remainder_of_two(
// CHECK-NEXT: %c2_i32 = arith.constant 2 : i32
// CHECK-NEXT: %0 = arith.remsi %arg0, %c2_i32 : i32
// CHECK-NEXT: return %0 : i32
func.func @remainder_of_two(%x: i32) -> i32 {
  %two = arith.constant 2 : i32
  %r = arith.remsi %x, %two : i32
  return %r : i32
}
