// RUN: tfopt-c %s | FileCheck %s
// The parser recalls what it has met. Spellings that are nearly the same must stay apart.

// CHECK-LABEL: func.func @names(
// CHECK-NEXT: "tf.Use"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9)
func.func @names(%1: i1, %01: i2, %a1: i3, %a01: i4, %a1b: i5, %a1-b: i6, %a_long_stem1: i7,
                 %b_long_stem1: i8, %18446744073709551617: i9, %a.1: i10) {
  "tf.Use"(%1, %01, %a1, %a01, %a1b, %a1-b, %a_long_stem1, %b_long_stem1, %18446744073709551617, %a.1)
      : (i1, i2, i3, i4, i5, i6, i7, i8, i9, i10) -> ()
  return
}

// CHECK-LABEL: func.func @many_stems(
// CHECK-NEXT: "tf.Use"(%arg7, %arg6, %arg5, %arg4, %arg3, %arg2, %arg1, %arg0)
func.func @many_stems(%b0: i1, %c0: i1, %d0: i1, %e0: i1, %f0: i1, %g0: i1, %h0: i1, %i0: i1) {
  "tf.Use"(%i0, %h0, %g0, %f0, %e0, %d0, %c0, %b0) : (i1, i1, i1, i1, i1, i1, i1, i1) -> ()
  return
}

// CHECK: @closing_together(tensor<2xf32>, tuple<tensor<2xf32>>, tensor<2xf32>, tuple<tensor<2xf32>>)
func.func private @closing_together(tensor<2xf32>, tuple<tensor<2xf32>>, tensor<2xf32>, tuple<tensor<2xf32>>)

// CHECK: @closing_later(tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>, "a">, tensor<2xcomplex<f32>, "b">)
func.func private @closing_later(tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>, "a">, tensor<2xcomplex<f32>, "b">)

// CHECK: @quoted_bracket(tensor<2xf32, ">a">, tensor<2xf32, ">b">)
func.func private @quoted_bracket(tensor<2xf32, ">a">, tensor<2xf32, ">b">)

// CHECK-LABEL: func.func @attributes_and_types(
// CHECK-NEXT: {text = "a : (b"} : (i1) -> i1
// CHECK-NEXT: {text = "a : (c"} : (i1) -> i2
// CHECK-NEXT: {text = "a : (b"} : (i1) -> i3
// CHECK-NEXT: {n = 1 : i64} : (i1) -> tensor<f32>
// CHECK-NEXT: {n = 1 : i64} : (i1) -> tensor<f32>
func.func @attributes_and_types(%x: i1) {
  "tf.Use"(%x) {text = "a : (b"} : (i1) -> i1
  "tf.Use"(%x) {text = "a : (c"} : (i1) -> i2
  "tf.Use"(%x) {text = "a : (b"} : (i1) -> i3
  "tf.Use"(%x) {n = 1} : // then :
      (i1) -> tensor<f32> // then >
  "tf.Use"(%x) {n = 1} : // then : (i1) -> i4
      (i1) -> tensor<f32> // then > more
  return
}

// CHECK: "tf.A\\41"()
// CHECK-NEXT: "tf.AA"()
"tf.A\\41"() : () -> ()
"tf.A\41"() : () -> ()
