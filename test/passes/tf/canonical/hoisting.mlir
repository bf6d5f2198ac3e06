// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s
// RUN: tfopt-c %s --split-input-file --strict-math --canonicalize | FileCheck %s --check-prefix=STRICT

// CHECK-LABEL: @unary(
// CHECK-NEXT: %0 = "tf.ConcatV2"(%arg0, %arg1, %arg2) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<4xf32>
// CHECK-NEXT: %1 = "tf.Neg"(%0) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<4xf32>
// CHECK-NEXT: return %1 : tensor<4xf32>
func.func @unary(%x: tensor<2xf32>, %y: tensor<2xf32>, %a: tensor<i32>) -> tensor<4xf32> {
  %p = "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %q = "tf.Neg"(%y) : (tensor<2xf32>) -> tensor<2xf32>
  %r = "tf.ConcatV2"(%p, %q, %a) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2xf32>, tensor<2xf32>, tensor<i32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

// CHECK-LABEL: @unary_of_two_kinds(
// CHECK-NEXT: %0 = "tf.Neg"(%arg0) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %1 = "tf.Log1p"(%arg1) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %2 = "tf.ConcatV2"(%0, %1, %arg2) : {{.*}} -> tensor<4xf32>
// CHECK-NEXT: return %2 : tensor<4xf32>
func.func @unary_of_two_kinds(%x: tensor<2xf32>, %y: tensor<2xf32>, %a: tensor<i32>) -> tensor<4xf32> {
  %p = "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %q = "tf.Log1p"(%y) : (tensor<2xf32>) -> tensor<2xf32>
  %r = "tf.ConcatV2"(%p, %q, %a) : (tensor<2xf32>, tensor<2xf32>, tensor<i32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

// CHECK-LABEL: @scalars_on_right(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<1> : tensor<i64>}>
// CHECK-NEXT: %0 = "tf.ConcatV2"(%arg0, %arg1, %cst) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<?x2xf32>
// CHECK-NEXT: %1 = "tf.Pack"(%arg2, %arg3) <{axis = 0 : i64}> {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %2 = "tf.Sub"(%0, %1) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<?x2xf32>
// CHECK-NEXT: return %2 : tensor<?x2xf32>
func.func @scalars_on_right(%x: tensor<?x1xf32>, %y: tensor<?x1xf32>, %s: tensor<f32>, %t: tensor<f32>) -> tensor<?x2xf32> {
  %p = "tf.Sub"(%x, %s) : (tensor<?x1xf32>, tensor<f32>) -> tensor<?x1xf32>
  %q = "tf.Sub"(%y, %t) : (tensor<?x1xf32>, tensor<f32>) -> tensor<?x1xf32>
  %c0 = "tf.Const"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>
  %r = "tf.ConcatV2"(%p, %q, %c0) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<?x1xf32>, tensor<?x1xf32>, tensor<i64>) -> tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}

// -----

// CHECK-LABEL: @scalars_on_left(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.Pack"(%arg2, %arg3) <{axis = 0 : i64}> : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %1 = "tf.ConcatV2"(%arg0, %arg1, %cst) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %2 = "tf.RealDiv"(%0, %1) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %2 : tensor<2xf32>
func.func @scalars_on_left(%x: tensor<1xf32>, %y: tensor<1xf32>, %s: tensor<f32>, %t: tensor<f32>) -> tensor<2xf32> {
  %p = "tf.RealDiv"(%s, %x) : (tensor<f32>, tensor<1xf32>) -> tensor<1xf32>
  %q = "tf.RealDiv"(%t, %y) : (tensor<f32>, tensor<1xf32>) -> tensor<1xf32>
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.ConcatV2"(%p, %q, %c0) : (tensor<1xf32>, tensor<1xf32>, tensor<i32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @plain_column(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.ConcatV2"(%arg0, %arg2, %arg1, %cst_0) : {{.*}} -> tensor<3xf32>
// CHECK-NEXT: %1 = "tf.Pack"(%arg3, %cst, %arg4) <{axis = 0 : i64}> : {{.*}} -> tensor<3xf32>
// CHECK-NEXT: %2 = "tf.Mul"(%0, %1) : {{.*}} -> tensor<3xf32>
// CHECK-NEXT: return %2 : tensor<3xf32>
// STRICT-LABEL: @plain_column(
// STRICT-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// STRICT-NEXT: %0 = "tf.Mul"(%arg0, %arg3) : {{.*}} -> tensor<1xf32>
// STRICT-NEXT: %1 = "tf.Mul"(%arg1, %arg4) : {{.*}} -> tensor<1xf32>
// STRICT-NEXT: %2 = "tf.ConcatV2"(%0, %arg2, %1, %cst) : {{.*}} -> tensor<3xf32>
// STRICT-NEXT: return %2 : tensor<3xf32>
func.func @plain_column(%x: tensor<1xf32>, %y: tensor<1xf32>, %z: tensor<1xf32>, %s: tensor<f32>, %t: tensor<f32>) -> tensor<3xf32> {
  %p = "tf.Mul"(%x, %s) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
  %q = "tf.Mul"(%y, %t) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.ConcatV2"(%p, %z, %q, %c0) : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<i32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

// CHECK-LABEL: @plain_column_first(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.Mul"(%arg0, %arg3) : {{.*}} -> tensor<1xf32>
// CHECK-NEXT: %1 = "tf.Mul"(%arg1, %arg4) : {{.*}} -> tensor<1xf32>
// CHECK-NEXT: %2 = "tf.ConcatV2"(%arg2, %0, %1, %cst) : {{.*}} -> tensor<3xf32>
// CHECK-NEXT: return %2 : tensor<3xf32>
func.func @plain_column_first(%x: tensor<1xf32>, %y: tensor<1xf32>, %z: tensor<1xf32>, %s: tensor<f32>, %t: tensor<f32>) -> tensor<3xf32> {
  %p = "tf.Mul"(%x, %s) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
  %q = "tf.Mul"(%y, %t) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.ConcatV2"(%z, %p, %q, %c0) : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<i32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

// CHECK-LABEL: @plain_column_with_scalars_on_left(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}>
// CHECK-NEXT: %0 = "tf.Pack"(%arg3, %arg4, %cst_0) <{axis = 0 : i64}> : {{.*}} -> tensor<3xf32>
// CHECK-NEXT: %1 = "tf.ConcatV2"(%arg0, %arg1, %arg2, %cst) : {{.*}} -> tensor<3xf32>
// CHECK-NEXT: %2 = "tf.Mul"(%0, %1) : {{.*}} -> tensor<3xf32>
// CHECK-NEXT: return %2 : tensor<3xf32>
// STRICT-LABEL: @plain_column_with_scalars_on_left(
// STRICT-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// STRICT-NEXT: %0 = "tf.Mul"(%arg3, %arg0) : {{.*}} -> tensor<1xf32>
// STRICT-NEXT: %1 = "tf.Mul"(%arg4, %arg1) : {{.*}} -> tensor<1xf32>
// STRICT-NEXT: %2 = "tf.ConcatV2"(%0, %1, %arg2, %cst) : {{.*}} -> tensor<3xf32>
// STRICT-NEXT: return %2 : tensor<3xf32>
func.func @plain_column_with_scalars_on_left(%x: tensor<1xf32>, %y: tensor<1xf32>, %z: tensor<1xf32>, %s: tensor<f32>, %t: tensor<f32>) -> tensor<3xf32> {
  %p = "tf.Mul"(%s, %x) : (tensor<f32>, tensor<1xf32>) -> tensor<1xf32>
  %q = "tf.Mul"(%t, %y) : (tensor<f32>, tensor<1xf32>) -> tensor<1xf32>
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.ConcatV2"(%p, %q, %z, %c0) : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<i32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

// TensorFlow negates it.
// CHECK-LABEL: @plain_column_is_not_subtracted(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.Sub"(%arg3, %arg0) : {{.*}} -> tensor<1xf32>
// CHECK-NEXT: %1 = "tf.Sub"(%arg4, %arg1) : {{.*}} -> tensor<1xf32>
// CHECK-NEXT: %2 = "tf.ConcatV2"(%0, %1, %arg2, %cst) : {{.*}} -> tensor<3xf32>
// CHECK-NEXT: return %2 : tensor<3xf32>
func.func @plain_column_is_not_subtracted(%x: tensor<1xf32>, %y: tensor<1xf32>, %z: tensor<1xf32>, %s: tensor<f32>, %t: tensor<f32>) -> tensor<3xf32> {
  %p = "tf.Sub"(%s, %x) : (tensor<f32>, tensor<1xf32>) -> tensor<1xf32>
  %q = "tf.Sub"(%t, %y) : (tensor<f32>, tensor<1xf32>) -> tensor<1xf32>
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.ConcatV2"(%p, %q, %z, %c0) : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<i32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

// CHECK-LABEL: @plain_column_in_sum(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.AddV2"(%arg0, %arg3) : {{.*}} -> tensor<1xf32>
// CHECK-NEXT: %1 = "tf.AddV2"(%arg1, %arg4) : {{.*}} -> tensor<1xf32>
// CHECK-NEXT: %2 = "tf.ConcatV2"(%0, %1, %arg2, %cst) : {{.*}} -> tensor<3xf32>
// CHECK-NEXT: return %2 : tensor<3xf32>
func.func @plain_column_in_sum(%x: tensor<1xf32>, %y: tensor<1xf32>, %z: tensor<1xf32>, %s: tensor<f32>, %t: tensor<f32>) -> tensor<3xf32> {
  %p = "tf.AddV2"(%x, %s) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
  %q = "tf.AddV2"(%y, %t) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.ConcatV2"(%p, %q, %z, %c0) : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<i32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

// CHECK-LABEL: @plain_column_of_integers(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.Mul"(%arg0, %arg3) : {{.*}} -> tensor<1xi32>
// CHECK-NEXT: %1 = "tf.Mul"(%arg1, %arg4) : {{.*}} -> tensor<1xi32>
// CHECK-NEXT: %2 = "tf.ConcatV2"(%0, %1, %arg2, %cst) : {{.*}} -> tensor<3xi32>
// CHECK-NEXT: return %2 : tensor<3xi32>
func.func @plain_column_of_integers(%x: tensor<1xi32>, %y: tensor<1xi32>, %z: tensor<1xi32>, %s: tensor<i32>, %t: tensor<i32>) -> tensor<3xi32> {
  %p = "tf.Mul"(%x, %s) : (tensor<1xi32>, tensor<i32>) -> tensor<1xi32>
  %q = "tf.Mul"(%y, %t) : (tensor<1xi32>, tensor<i32>) -> tensor<1xi32>
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.ConcatV2"(%p, %q, %z, %c0) : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<i32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

// CHECK-LABEL: @plain_half(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.Mul"(%arg0, %arg2) : {{.*}} -> tensor<1xf32>
// CHECK-NEXT: %1 = "tf.ConcatV2"(%0, %arg1, %cst) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %1 : tensor<2xf32>
func.func @plain_half(%x: tensor<1xf32>, %z: tensor<1xf32>, %s: tensor<f32>) -> tensor<2xf32> {
  %p = "tf.Mul"(%x, %s) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.ConcatV2"(%p, %z, %c0) : (tensor<1xf32>, tensor<1xf32>, tensor<i32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @not_columns(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.Mul"(%arg0, %arg2) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %1 = "tf.Mul"(%arg1, %arg2) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %2 = "tf.ConcatV2"(%0, %1, %cst) : {{.*}} -> tensor<4xf32>
// CHECK-NEXT: return %2 : tensor<4xf32>
func.func @not_columns(%x: tensor<2xf32>, %y: tensor<2xf32>, %s: tensor<f32>) -> tensor<4xf32> {
  %p = "tf.Mul"(%x, %s) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %q = "tf.Mul"(%y, %s) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.ConcatV2"(%p, %q, %c0) : (tensor<2xf32>, tensor<2xf32>, tensor<i32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

// CHECK-LABEL: @not_scalars(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.Mul"(%arg0, %arg1) : {{.*}} -> tensor<1xf32>
// CHECK-NEXT: %1 = "tf.Mul"(%arg1, %arg1) : {{.*}} -> tensor<1xf32>
// CHECK-NEXT: %2 = "tf.ConcatV2"(%0, %1, %cst) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %2 : tensor<2xf32>
func.func @not_scalars(%x: tensor<1xf32>, %y: tensor<1xf32>) -> tensor<2xf32> {
  %p = "tf.Mul"(%x, %y) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  %q = "tf.Mul"(%y, %y) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.ConcatV2"(%p, %q, %c0) : (tensor<1xf32>, tensor<1xf32>, tensor<i32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @other_axes(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<-1> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.Mul"(%arg0, %arg2) : {{.*}} -> tensor<1xf32>
// CHECK-NEXT: %1 = "tf.Mul"(%arg1, %arg2) : {{.*}} -> tensor<1xf32>
// CHECK-NEXT: %2 = "tf.ConcatV2"(%0, %1, %cst) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %3 = "tf.ConcatV2"(%0, %1, %arg3) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %2, %3 : tensor<2xf32>, tensor<2xf32>
func.func @other_axes(%x: tensor<1xf32>, %y: tensor<1xf32>, %s: tensor<f32>, %a: tensor<i32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %p = "tf.Mul"(%x, %s) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
  %q = "tf.Mul"(%y, %s) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
  %c0 = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.ConcatV2"(%p, %q, %c0) : (tensor<1xf32>, tensor<1xf32>, tensor<i32>) -> tensor<2xf32>
  %t = "tf.ConcatV2"(%p, %q, %a) : (tensor<1xf32>, tensor<1xf32>, tensor<i32>) -> tensor<2xf32>
  return %r, %t : tensor<2xf32>, tensor<2xf32>
}

// -----

// CHECK-LABEL: @unranked(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.Mul"(%arg0, %arg2) : {{.*}} -> tensor<1xf32>
// CHECK-NEXT: %1 = "tf.Mul"(%arg1, %arg2) : {{.*}} -> tensor<1xf32>
// CHECK-NEXT: %2 = "tf.ConcatV2"(%0, %1, %cst) : {{.*}} -> tensor<*xf32>
// CHECK-NEXT: return %2 : tensor<*xf32>
func.func @unranked(%x: tensor<1xf32>, %y: tensor<1xf32>, %s: tensor<f32>) -> tensor<*xf32> {
  %p = "tf.Mul"(%x, %s) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
  %q = "tf.Mul"(%y, %s) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.ConcatV2"(%p, %q, %c0) : (tensor<1xf32>, tensor<1xf32>, tensor<i32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// CHECK-LABEL: @unpack(
// CHECK-NEXT: %0 = "tf.Neg"(%arg0) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<3x2xf32>
// CHECK-NEXT: %1:3 = "tf.Unpack"(%0) <{axis = 0 : i64}> {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>)
// CHECK-NEXT: return %1#0, %1#2 : tensor<2xf32>, tensor<2xf32>
func.func @unpack(%x: tensor<3x2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %a, %b, %c = "tf.Unpack"(%x) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<3x2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>)
  %p = "tf.Neg"(%a) : (tensor<2xf32>) -> tensor<2xf32>
  %q = "tf.Neg"(%c) : (tensor<2xf32>) -> tensor<2xf32>
  return %p, %q : tensor<2xf32>, tensor<2xf32>
}

// -----

// CHECK-LABEL: @unpack_with_other_users(
// CHECK-NEXT: %0:2 = "tf.Unpack"(%arg0) : {{.*}} -> (tensor<2xf32>, tensor<2xf32>)
// CHECK-NEXT: %1 = "tf.Neg"(%0#0) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %2 = "tf.Log1p"(%0#1) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %1, %2 : tensor<2xf32>, tensor<2xf32>
func.func @unpack_with_other_users(%x: tensor<2x2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %a, %b = "tf.Unpack"(%x) : (tensor<2x2xf32>) -> (tensor<2xf32>, tensor<2xf32>)
  %p = "tf.Neg"(%a) : (tensor<2xf32>) -> tensor<2xf32>
  %q = "tf.Log1p"(%b) : (tensor<2xf32>) -> tensor<2xf32>
  return %p, %q : tensor<2xf32>, tensor<2xf32>
}

// -----

// The plain column is multiplied by a one of its own type.
// CHECK-LABEL: @plain_column_of_halves(
// CHECK: dense<[2.000000e+00, 3.000000e+00, 1.000000e+00]> : tensor<3xf16>
func.func @plain_column_of_halves(%a: tensor<?x1xf16>, %b: tensor<?x1xf16>, %c: tensor<?x1xf16>) -> tensor<?x3xf16> {
  %axis = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %two = "tf.Const"() {value = dense<2.0> : tensor<f16>} : () -> tensor<f16>
  %three = "tf.Const"() {value = dense<3.0> : tensor<f16>} : () -> tensor<f16>
  %0 = "tf.Mul"(%a, %two) : (tensor<?x1xf16>, tensor<f16>) -> tensor<?x1xf16>
  %1 = "tf.Mul"(%b, %three) : (tensor<?x1xf16>, tensor<f16>) -> tensor<?x1xf16>
  %2 = "tf.ConcatV2"(%0, %1, %c, %axis) : (tensor<?x1xf16>, tensor<?x1xf16>, tensor<?x1xf16>, tensor<i32>) -> tensor<?x3xf16>
  return %2 : tensor<?x3xf16>
}
