// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s
// RUN: tfopt-c %s --split-input-file --strict-math --canonicalize | FileCheck %s --check-prefix=STRICT

// CHECK-LABEL: @involution(
// CHECK-NEXT: return %arg0, %arg0, %arg1, %arg2 : tensor<4xi32>, tensor<4xi32>, tensor<4xi1>, tensor<4xcomplex<f32>>
func.func @involution(%x: tensor<4xi32>, %b: tensor<4xi1>, %z: tensor<4xcomplex<f32>>) -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi1>, tensor<4xcomplex<f32>>) {
  %a = "tf.Neg"(%x) : (tensor<4xi32>) -> tensor<4xi32>
  %a2 = "tf.Neg"(%a) : (tensor<4xi32>) -> tensor<4xi32>
  %i = "tf.Invert"(%x) : (tensor<4xi32>) -> tensor<4xi32>
  %i2 = "tf.Invert"(%i) : (tensor<4xi32>) -> tensor<4xi32>
  %n = "tf.LogicalNot"(%b) : (tensor<4xi1>) -> tensor<4xi1>
  %n2 = "tf.LogicalNot"(%n) : (tensor<4xi1>) -> tensor<4xi1>
  %j = "tf.Conj"(%z) : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
  %j2 = "tf.Conj"(%j) : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
  return %a2, %i2, %n2, %j2 : tensor<4xi32>, tensor<4xi32>, tensor<4xi1>, tensor<4xcomplex<f32>>
}

// -----

// CHECK-LABEL: @involution_of_other_op(
// CHECK-NEXT: %0 = "tf.Neg"(%arg0) : {{.*}} -> tensor<4xi32>
// CHECK-NEXT: %1 = "tf.Invert"(%0) : {{.*}} -> tensor<4xi32>
// CHECK-NEXT: return %1 : tensor<4xi32>
func.func @involution_of_other_op(%x: tensor<4xi32>) -> tensor<4xi32> {
  %a = "tf.Neg"(%x) : (tensor<4xi32>) -> tensor<4xi32>
  %r = "tf.Invert"(%a) : (tensor<4xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// -----

// An op of TensorFlow's takes the more precise type.
// CHECK-LABEL: @involution_with_looser_type(
// CHECK-NEXT: %0 = "tf.Exp"(%arg0) : {{.*}} -> tensor<*xf32>
// CHECK-NEXT: return %0 : tensor<*xf32>
func.func @involution_with_looser_type(%x: tensor<4xf32>) -> tensor<*xf32> {
  %a = "tf.Neg"(%x) : (tensor<4xf32>) -> tensor<*xf32>
  %b = "tf.Neg"(%a) : (tensor<*xf32>) -> tensor<*xf32>
  %r = "tf.Exp"(%b) : (tensor<*xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// A return does not.
// CHECK-LABEL: @involution_with_looser_result(
// CHECK-NEXT: %0 = "tf.Neg"(%arg0) : {{.*}} -> tensor<*xf32>
// CHECK-NEXT: %1 = "tf.Neg"(%0) : {{.*}} -> tensor<*xf32>
// CHECK-NEXT: return %1 : tensor<*xf32>
func.func @involution_with_looser_result(%x: tensor<4xf32>) -> tensor<*xf32> {
  %a = "tf.Neg"(%x) : (tensor<4xf32>) -> tensor<*xf32>
  %b = "tf.Neg"(%a) : (tensor<*xf32>) -> tensor<*xf32>
  return %b : tensor<*xf32>
}

// -----

// CHECK-LABEL: @reciprocal_twice(
// CHECK-NEXT: return %arg0 : tensor<4xf32>
// STRICT-LABEL: @reciprocal_twice(
// STRICT-NEXT: %0 = "tf.Reciprocal"(%arg0) : {{.*}} -> tensor<4xf32>
// STRICT-NEXT: %1 = "tf.Reciprocal"(%0) : {{.*}} -> tensor<4xf32>
// STRICT-NEXT: return %1 : tensor<4xf32>
func.func @reciprocal_twice(%x: tensor<4xf32>) -> tensor<4xf32> {
  %a = "tf.Reciprocal"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  %r = "tf.Reciprocal"(%a) : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

// CHECK-LABEL: @idempotence(
// CHECK-NEXT: %0 = "tf.Floor"(%arg0) : {{.*}} -> tensor<4xf32>
// CHECK-NEXT: %1 = "tf.Abs"(%arg0) : {{.*}} -> tensor<4xf32>
// CHECK-NEXT: return %0, %1 : tensor<4xf32>, tensor<4xf32>
func.func @idempotence(%x: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %a = "tf.Floor"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  %r = "tf.Floor"(%a) : (tensor<4xf32>) -> tensor<4xf32>
  %b = "tf.Abs"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  %s = "tf.Abs"(%b) : (tensor<4xf32>) -> tensor<4xf32>
  return %r, %s : tensor<4xf32>, tensor<4xf32>
}

// -----

// CHECK-LABEL: @idempotence_with_looser_type(
// CHECK-NEXT: %0 = "tf.Floor"(%arg0) : {{.*}} -> tensor<4xf32>
// CHECK-NEXT: %1 = "tf.Exp"(%0) : {{.*}} -> tensor<?xf32>
// CHECK-NEXT: return %1 : tensor<?xf32>
func.func @idempotence_with_looser_type(%x: tensor<4xf32>) -> tensor<?xf32> {
  %a = "tf.Floor"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  %b = "tf.Floor"(%a) : (tensor<4xf32>) -> tensor<?xf32>
  %r = "tf.Exp"(%b) : (tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// CHECK-LABEL: @sign_twice(
// CHECK-NEXT: %0 = "tf.Sign"(%arg0) : {{.*}} -> tensor<4xf32>
// CHECK-NEXT: return %0 : tensor<4xf32>
func.func @sign_twice(%x: tensor<4xf32>) -> tensor<4xf32> {
  %a = "tf.Sign"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  %r = "tf.Sign"(%a) : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

// CHECK-LABEL: @sign_twice_complex(
// CHECK-NEXT: %0 = "tf.Sign"(%arg0) : {{.*}} -> tensor<4xcomplex<f32>>
// CHECK-NEXT: return %0 : tensor<4xcomplex<f32>>
// STRICT-LABEL: @sign_twice_complex(
// STRICT-NEXT: %0 = "tf.Sign"(%arg0) : {{.*}} -> tensor<4xcomplex<f32>>
// STRICT-NEXT: %1 = "tf.Sign"(%0) : {{.*}} -> tensor<4xcomplex<f32>>
// STRICT-NEXT: return %1 : tensor<4xcomplex<f32>>
func.func @sign_twice_complex(%x: tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>> {
  %a = "tf.Sign"(%x) : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
  %r = "tf.Sign"(%a) : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
  return %r : tensor<4xcomplex<f32>>
}

// -----

// CHECK-LABEL: @identities(
// CHECK-NEXT: return %arg0 : tensor<?xi32>
func.func @identities(%x: tensor<?xi32>) -> tensor<?xi32> {
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.AddV2"(%x, %c0) : (tensor<?xi32>, tensor<i32>) -> tensor<?xi32>
  %c1 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %b = "tf.Sub"(%a, %c1) : (tensor<?xi32>, tensor<i32>) -> tensor<?xi32>
  %c2 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %c = "tf.Mul"(%c2, %b) : (tensor<i32>, tensor<?xi32>) -> tensor<?xi32>
  %c3 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.Div"(%c, %c3) : (tensor<?xi32>, tensor<i32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// -----

// CHECK-LABEL: @identities_of_floats(
// CHECK-NEXT: return %arg0 : tensor<2x3xf32>
// STRICT-LABEL: @identities_of_floats(
// STRICT-NEXT: %cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<2x1xf32>}>
// STRICT-NEXT: %cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<3xf32>}>
// STRICT-NEXT: %0 = "tf.AddV2"(%arg0, %cst_0) : {{.*}} -> tensor<2x3xf32>
// STRICT-NEXT: %1 = "tf.Mul"(%0, %cst) : {{.*}} -> tensor<2x3xf32>
// STRICT-NEXT: return %1 : tensor<2x3xf32>
func.func @identities_of_floats(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = "tf.Const"() {value = dense<0.0> : tensor<3xf32>} : () -> tensor<3xf32>
  %a = "tf.AddV2"(%c0, %x) : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %c1 = "tf.Const"() {value = dense<1.0> : tensor<2x1xf32>} : () -> tensor<2x1xf32>
  %r = "tf.RealDiv"(%a, %c1) : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// -----

// CHECK-LABEL: @identity_is_negative_zero(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<-0.000000e+00> : tensor<f32>}>
// CHECK-NEXT: %0 = "tf.Sub"(%arg0, %cst) : {{.*}} -> tensor<3xf32>
// CHECK-NEXT: return %0 : tensor<3xf32>
func.func @identity_is_negative_zero(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c0 = "tf.Const"() {value = dense<-0.0> : tensor<f32>} : () -> tensor<f32>
  %r = "tf.Sub"(%x, %c0) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

// CHECK-LABEL: @identity_is_complex(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<(1.000000e+00,0.000000e+00)> : tensor<complex<f32>>}>
// CHECK-NEXT: %0 = "tf.Mul"(%arg0, %cst) : {{.*}} -> tensor<3xcomplex<f32>>
// CHECK-NEXT: return %0 : tensor<3xcomplex<f32>>
func.func @identity_is_complex(%x: tensor<3xcomplex<f32>>) -> tensor<3xcomplex<f32>> {
  %c0 = "tf.Const"() {value = dense<(1.0, 0.0)> : tensor<complex<f32>>} : () -> tensor<complex<f32>>
  %r = "tf.Mul"(%x, %c0) : (tensor<3xcomplex<f32>>, tensor<complex<f32>>) -> tensor<3xcomplex<f32>>
  return %r : tensor<3xcomplex<f32>>
}

// -----

// CHECK-LABEL: @identity_broadcasts(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<1> : tensor<3xi32>}>
// CHECK-NEXT: %0 = "tf.Mul"(%arg0, %cst) : {{.*}} -> tensor<3xi32>
// CHECK-NEXT: %1 = "tf.Mul"(%arg0, %cst) : {{.*}} -> tensor<3xi32>
// CHECK-NEXT: return %0, %1 : tensor<3xi32>, tensor<3xi32>
func.func @identity_broadcasts(%x: tensor<1xi32>) -> (tensor<3xi32>, tensor<3xi32>) {
  %c0 = "tf.Const"() {value = dense<1> : tensor<3xi32>} : () -> tensor<3xi32>
  %r = "tf.Mul"(%x, %c0) : (tensor<1xi32>, tensor<3xi32>) -> tensor<3xi32>
  %c1 = "tf.Const"() {value = dense<1> : tensor<3xi32>} : () -> tensor<3xi32>
  %s = "tf.Mul"(%c1, %x) : (tensor<3xi32>, tensor<1xi32>) -> tensor<3xi32>
  return %r, %s : tensor<3xi32>, tensor<3xi32>
}

// -----

// CHECK-LABEL: @identity_may_broadcast(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<3xi32>}>
// CHECK-NEXT: %0 = "tf.AddV2"(%arg0, %cst) : {{.*}} -> tensor<?xi32>
// CHECK-NEXT: return %0 : tensor<?xi32>
func.func @identity_may_broadcast(%x: tensor<?xi32>) -> tensor<?xi32> {
  %c0 = "tf.Const"() {value = dense<0> : tensor<3xi32>} : () -> tensor<3xi32>
  %r = "tf.AddV2"(%x, %c0) : (tensor<?xi32>, tensor<3xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// -----

// CHECK-LABEL: @identity_with_dynamic_operand(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<3xi32>}>
// CHECK-NEXT: %0 = "tf.AddV2"(%arg0, %cst) : {{.*}} -> tensor<?x3xi32>
// CHECK-NEXT: return %0 : tensor<?x3xi32>
func.func @identity_with_dynamic_operand(%x: tensor<?x3xi32>) -> tensor<?x3xi32> {
  %c0 = "tf.Const"() {value = dense<0> : tensor<3xi32>} : () -> tensor<3xi32>
  %r = "tf.AddV2"(%x, %c0) : (tensor<?x3xi32>, tensor<3xi32>) -> tensor<?x3xi32>
  return %r : tensor<?x3xi32>
}

// -----

// CHECK-LABEL: @identity_changes_type(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.AddV2"(%arg0, %cst) : {{.*}} -> tensor<?xi32>
// CHECK-NEXT: %1 = "tf.Neg"(%0) : {{.*}} -> tensor<?xi32>
// CHECK-NEXT: return %1 : tensor<?xi32>
func.func @identity_changes_type(%x: tensor<3xi32>) -> tensor<?xi32> {
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.AddV2"(%x, %c0) : (tensor<3xi32>, tensor<i32>) -> tensor<?xi32>
  %r = "tf.Neg"(%a) : (tensor<?xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// -----

// CHECK-LABEL: @identity_on_wrong_side(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.Sub"(%cst, %arg0) : {{.*}} -> tensor<3xi32>
// CHECK-NEXT: return %0 : tensor<3xi32>
func.func @identity_on_wrong_side(%x: tensor<3xi32>) -> tensor<3xi32> {
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.Sub"(%c0, %x) : (tensor<i32>, tensor<3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

// CHECK-LABEL: @add_n_of_one(
// CHECK-NEXT: return %arg0 : tensor<?xf32>
func.func @add_n_of_one(%x: tensor<?xf32>) -> tensor<?xf32> {
  %r = "tf.AddN"(%x) : (tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// CHECK-LABEL: @add_n_of_zeros(
// CHECK-NEXT: return %arg0, %arg1 : tensor<2xf32>, tensor<2xi32>
// STRICT-LABEL: @add_n_of_zeros(
// STRICT-NEXT: %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<2xf32>}>
// STRICT-NEXT: %0 = "tf.AddN"(%cst, %arg0, %cst) : {{.*}} -> tensor<2xf32>
// STRICT-NEXT: return %0, %arg1 : tensor<2xf32>, tensor<2xi32>
func.func @add_n_of_zeros(%x: tensor<2xf32>, %n: tensor<2xi32>) -> (tensor<2xf32>, tensor<2xi32>) {
  %c0 = "tf.Const"() {value = dense<0.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %c1 = "tf.Const"() {value = dense<0.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %r = "tf.AddN"(%c0, %x, %c1) : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %c2 = "tf.Const"() {value = dense<0> : tensor<2xi32>} : () -> tensor<2xi32>
  %s = "tf.AddN"(%n, %c2) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %r, %s : tensor<2xf32>, tensor<2xi32>
}

// -----

// CHECK-LABEL: @add_n_of_two_terms(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.AddN"(%arg0, %arg0, %cst) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: return %0 : tensor<2xi32>
func.func @add_n_of_two_terms(%x: tensor<2xi32>) -> tensor<2xi32> {
  %c0 = "tf.Const"() {value = dense<0> : tensor<2xi32>} : () -> tensor<2xi32>
  %r = "tf.AddN"(%x, %x, %c0) : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

// CHECK-LABEL: @add_n_dynamic(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.AddN"(%arg0, %cst) : {{.*}} -> tensor<?xi32>
// CHECK-NEXT: %1 = "tf.AddN"(%arg0, %cst) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: return %0, %1 : tensor<?xi32>, tensor<2xi32>
func.func @add_n_dynamic(%x: tensor<?xi32>) -> (tensor<?xi32>, tensor<2xi32>) {
  %c0 = "tf.Const"() {value = dense<0> : tensor<2xi32>} : () -> tensor<2xi32>
  %r = "tf.AddN"(%x, %c0) : (tensor<?xi32>, tensor<2xi32>) -> tensor<?xi32>
  %c1 = "tf.Const"() {value = dense<0> : tensor<2xi32>} : () -> tensor<2xi32>
  %s = "tf.AddN"(%x, %c1) : (tensor<?xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %r, %s : tensor<?xi32>, tensor<2xi32>
}

// -----

// CHECK-LABEL: @pow_of_zero(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}>
// CHECK-NEXT: %cst_1 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<2xf32>}>
// CHECK-NEXT: %0 = "tf.Pow"(%arg1, %cst_0) : {{.*}} -> tensor<?xf32>
// CHECK-NEXT: %1 = "tf.Pow"(%arg2, %cst) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: return %cst_1, %0, %1 : tensor<2xf32>, tensor<?xf32>, tensor<2xi32>
func.func @pow_of_zero(%x: tensor<2xf32>, %d: tensor<?xf32>, %n: tensor<2xi32>) -> (tensor<2xf32>, tensor<?xf32>, tensor<2xi32>) {
  %c0 = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %r = "tf.Pow"(%x, %c0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %c1 = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %s = "tf.Pow"(%d, %c1) : (tensor<?xf32>, tensor<f32>) -> tensor<?xf32>
  %c2 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %t = "tf.Pow"(%n, %c2) : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  return %r, %s, %t : tensor<2xf32>, tensor<?xf32>, tensor<2xi32>
}

// -----

// CHECK-LABEL: @pow_of_one(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.Pow"(%arg1, %cst) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: return %arg0, %0 : tensor<?xf32>, tensor<2xi32>
// STRICT-LABEL: @pow_of_one(
// STRICT-NEXT: %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}>
// STRICT-NEXT: %cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}>
// STRICT-NEXT: %0 = "tf.Pow"(%arg0, %cst_0) : {{.*}} -> tensor<?xf32>
// STRICT-NEXT: %1 = "tf.Pow"(%arg1, %cst) : {{.*}} -> tensor<2xi32>
// STRICT-NEXT: return %0, %1 : tensor<?xf32>, tensor<2xi32>
func.func @pow_of_one(%x: tensor<?xf32>, %n: tensor<2xi32>) -> (tensor<?xf32>, tensor<2xi32>) {
  %c0 = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %r = "tf.Pow"(%x, %c0) : (tensor<?xf32>, tensor<f32>) -> tensor<?xf32>
  %c1 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %t = "tf.Pow"(%n, %c1) : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  return %r, %t : tensor<?xf32>, tensor<2xi32>
}

// -----

// TensorFlow drops the broadcast.
// CHECK-LABEL: @pow_of_ones_may_broadcast(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<3xf32>}>
// CHECK-NEXT: %0 = "tf.Pow"(%arg0, %cst) : {{.*}} -> tensor<?xf32>
// CHECK-NEXT: return %0 : tensor<?xf32>
func.func @pow_of_ones_may_broadcast(%x: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = "tf.Const"() {value = dense<1.0> : tensor<3xf32>} : () -> tensor<3xf32>
  %r = "tf.Pow"(%x, %c0) : (tensor<?xf32>, tensor<3xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// CHECK-LABEL: @add_to_v2(
// CHECK-NEXT: %0 = "tf.AddV2"(%arg0, %arg0) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %1 = "tf.Add"(%arg1, %arg1) : {{.*}} -> tensor<2x!tf_type.string>
// CHECK-NEXT: return %0, %1 : tensor<2xf32>, tensor<2x!tf_type.string>
func.func @add_to_v2(%x: tensor<2xf32>, %s: tensor<2x!tf_type.string>) -> (tensor<2xf32>, tensor<2x!tf_type.string>) {
  %r = "tf.Add"(%x, %x) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %t = "tf.Add"(%s, %s) : (tensor<2x!tf_type.string>, tensor<2x!tf_type.string>) -> tensor<2x!tf_type.string>
  return %r, %t : tensor<2xf32>, tensor<2x!tf_type.string>
}

// -----

// CHECK-LABEL: @negated_terms(
// CHECK-NEXT: %0 = "tf.Neg"(%arg0) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %1 = "tf.Sub"(%arg1, %arg0) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %2 = "tf.Sub"(%arg1, %arg0) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %3 = "tf.AddV2"(%arg1, %arg0) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %4 = "tf.Sub"(%0, %arg0) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %1, %2, %3, %4 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
func.func @negated_terms(%x: tensor<2xf32>, %y: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %n = "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %a = "tf.AddV2"(%n, %y) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %b = "tf.AddV2"(%y, %n) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %c = "tf.Sub"(%y, %n) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %d = "tf.AddV2"(%n, %n) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %a, %b, %c, %d : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
}

// -----

// CHECK-LABEL: @square_of_sub(
// CHECK-NEXT: %0 = "tf.SquaredDifference"(%arg0, %arg1) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %0 : tensor<2xf32>
func.func @square_of_sub(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %d = "tf.Sub"(%x, %y) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %r = "tf.Square"(%d) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// TensorFlow turns (1+2i)^2 into 5.
// CHECK-LABEL: @square_of_complex_sub(
// CHECK-NEXT: %0 = "tf.Sub"(%arg0, %arg1) : {{.*}} -> tensor<2xcomplex<f32>>
// CHECK-NEXT: %1 = "tf.Square"(%0) : {{.*}} -> tensor<2xcomplex<f32>>
// CHECK-NEXT: return %1 : tensor<2xcomplex<f32>>
func.func @square_of_complex_sub(%x: tensor<2xcomplex<f32>>, %y: tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>> {
  %d = "tf.Sub"(%x, %y) : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
  %r = "tf.Square"(%d) : (tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
  return %r : tensor<2xcomplex<f32>>
}

// -----

// CHECK-LABEL: @divide_by_sqrt(
// CHECK-NEXT: %0 = "tf.Rsqrt"(%arg1) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<f32>
// CHECK-NEXT: %1 = "tf.Mul"(%arg0, %0) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %2 = "tf.Rsqrt"(%arg1) : {{.*}} -> tensor<f32>
// CHECK-NEXT: %3 = "tf.Mul"(%arg0, %2) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %4 = "tf.Rsqrt"(%arg1) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<f32>
// CHECK-NEXT: %5 = "tf.MulNoNan"(%4, %arg0) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %1, %3, %5 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
// STRICT-LABEL: @divide_by_sqrt(
// STRICT-NEXT: %0 = "tf.Sqrt"(%arg1) : {{.*}} -> tensor<f32>
// STRICT-NEXT: %1 = "tf.Div"(%arg0, %0) {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<2xf32>
// STRICT-NEXT: %2 = "tf.RealDiv"(%arg0, %0) : {{.*}} -> tensor<2xf32>
// STRICT-NEXT: %3 = "tf.Xdivy"(%arg0, %0) {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<2xf32>
// STRICT-NEXT: return %1, %2, %3 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
func.func @divide_by_sqrt(%x: tensor<2xf32>, %y: tensor<f32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %s = "tf.Sqrt"(%y) : (tensor<f32>) -> tensor<f32>
  %a = "tf.Div"(%x, %s) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %b = "tf.RealDiv"(%x, %s) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %c = "tf.Xdivy"(%x, %s) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %a, %b, %c : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
}

// -----

// TensorFlow forgets to truncate.
// CHECK-LABEL: @truncate_divide_by_sqrt(
// CHECK-NEXT: %0 = "tf.Sqrt"(%arg1) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %1 = "tf.TruncateDiv"(%arg0, %0) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %1 : tensor<2xf32>
func.func @truncate_divide_by_sqrt(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %s = "tf.Sqrt"(%y) : (tensor<2xf32>) -> tensor<2xf32>
  %r = "tf.TruncateDiv"(%x, %s) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @divide_by_powers_of_two(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[4.000000e+00, -1.250000e-01]> : tensor<2xf32>}>
// CHECK-NEXT: %0 = "tf.Mul"(%arg0, %cst) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %0 : tensor<2xf32>
func.func @divide_by_powers_of_two(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = "tf.Const"() {value = dense<[0.25, -8.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %r = "tf.RealDiv"(%x, %c0) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @divide_by_three(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0.333333343> : tensor<f32>}>
// CHECK-NEXT: %0 = "tf.Mul"(%arg0, %cst) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %0 : tensor<2xf32>
// STRICT-LABEL: @divide_by_three(
// STRICT-NEXT: %cst = "tf.Const"() <{value = dense<3.000000e+00> : tensor<f32>}>
// STRICT-NEXT: %0 = "tf.RealDiv"(%arg0, %cst) : {{.*}} -> tensor<2xf32>
// STRICT-NEXT: return %0 : tensor<2xf32>
func.func @divide_by_three(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %r = "tf.RealDiv"(%x, %c0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @divide_by_other_constants(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense_resource<__elided__> : tensor<2xf32>}>
// CHECK-NEXT: %cst_0 = arith.constant dense<2.000000e+00> : tensor<f32>
// CHECK-NEXT: %cst_1 = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f64>}>
// CHECK-NEXT: %0 = "tf.RealDiv"(%arg1, %cst_1) : {{.*}} -> tensor<2xf64>
// CHECK-NEXT: %1 = "tf.RealDiv"(%arg0, %cst_0) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %2 = "tf.RealDiv"(%arg0, %cst) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %0, %1, %2 : tensor<2xf64>, tensor<2xf32>, tensor<2xf32>
func.func @divide_by_other_constants(%x: tensor<2xf32>, %d: tensor<2xf64>) -> (tensor<2xf64>, tensor<2xf32>, tensor<2xf32>) {
  %c0 = "tf.Const"() {value = dense<2.0> : tensor<f64>} : () -> tensor<f64>
  %r = "tf.RealDiv"(%d, %c0) : (tensor<2xf64>, tensor<f64>) -> tensor<2xf64>
  %c1 = arith.constant dense<2.0> : tensor<f32>
  %s = "tf.RealDiv"(%x, %c1) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %c2 = "tf.Const"() {value = dense_resource<__elided__> : tensor<2xf32>} : () -> tensor<2xf32>
  %t = "tf.RealDiv"(%x, %c2) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r, %s, %t : tensor<2xf64>, tensor<2xf32>, tensor<2xf32>
}

// -----

// CHECK-LABEL: @no_nan_by_zero(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<3xf32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<2xf32>}>
// CHECK-NEXT: return %cst_0, %cst : tensor<2xf32>, tensor<3xf32>
func.func @no_nan_by_zero(%x: tensor<2xf32>, %d: tensor<?xf32>) -> (tensor<2xf32>, tensor<3xf32>) {
  %c0 = "tf.Const"() {value = dense<0.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %r = "tf.DivNoNan"(%x, %c0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %c1 = "tf.Const"() {value = dense<0.0> : tensor<3xf32>} : () -> tensor<3xf32>
  %s = "tf.MulNoNan"(%d, %c1) : (tensor<?xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %r, %s : tensor<2xf32>, tensor<3xf32>
}

// -----

// CHECK-LABEL: @no_nan_by_negative_zero(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<-0.000000e+00> : tensor<2xf32>}>
// CHECK-NEXT: return %cst : tensor<2xf32>
// STRICT-LABEL: @no_nan_by_negative_zero(
// STRICT-NEXT: %cst = "tf.Const"() <{value = dense<-0.000000e+00> : tensor<2xf32>}>
// STRICT-NEXT: %0 = "tf.MulNoNan"(%arg0, %cst) : {{.*}} -> tensor<2xf32>
// STRICT-NEXT: return %0 : tensor<2xf32>
func.func @no_nan_by_negative_zero(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = "tf.Const"() {value = dense<-0.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %r = "tf.MulNoNan"(%x, %c0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// TensorFlow gives the scalar.
// CHECK-LABEL: @no_nan_by_smaller_zero(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<2xf32>}>
// CHECK-NEXT: %0 = "tf.DivNoNan"(%arg1, %cst) : {{.*}} -> tensor<?xf32>
// CHECK-NEXT: return %cst_0, %0 : tensor<2xf32>, tensor<?xf32>
func.func @no_nan_by_smaller_zero(%x: tensor<2xf32>, %d: tensor<?xf32>) -> (tensor<2xf32>, tensor<?xf32>) {
  %c0 = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %r = "tf.DivNoNan"(%x, %c0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %c1 = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %s = "tf.DivNoNan"(%d, %c1) : (tensor<?xf32>, tensor<f32>) -> tensor<?xf32>
  return %r, %s : tensor<2xf32>, tensor<?xf32>
}

// -----

// CHECK-LABEL: @no_nan_by_nonzero(
// CHECK-NEXT: %cst = arith.constant dense<2.000000e+00> : tensor<f32>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<[0.000000e+00, 2.000000e+00]> : tensor<2xf32>}>
// CHECK-NEXT: %cst_1 = "tf.Const"() <{value = dense<(0.000000e+00,2.000000e+00)> : tensor<complex<f32>>}>
// CHECK-NEXT: %cst_2 = "tf.Const"() <{value = dense<[1.500000e+00, 2.000000e+00]> : tensor<2xf32>}>
// CHECK-NEXT: %0 = "tf.Div"(%arg0, %cst_2) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %1 = "tf.Mul"(%arg1, %cst_1) : {{.*}} -> tensor<2xcomplex<f32>>
// CHECK-NEXT: %2 = "tf.MulNoNan"(%arg0, %cst_0) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %3 = "tf.MulNoNan"(%arg0, %cst) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %0, %1, %2, %3 : tensor<2xf32>, tensor<2xcomplex<f32>>, tensor<2xf32>, tensor<2xf32>
func.func @no_nan_by_nonzero(%x: tensor<2xf32>, %z: tensor<2xcomplex<f32>>) -> (tensor<2xf32>, tensor<2xcomplex<f32>>, tensor<2xf32>, tensor<2xf32>) {
  %c0 = "tf.Const"() {value = dense<[1.5, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %r = "tf.DivNoNan"(%x, %c0) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %c1 = "tf.Const"() {value = dense<(0.0, 2.0)> : tensor<complex<f32>>} : () -> tensor<complex<f32>>
  %s = "tf.MulNoNan"(%z, %c1) : (tensor<2xcomplex<f32>>, tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
  %c2 = "tf.Const"() {value = dense<[0.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %t = "tf.MulNoNan"(%x, %c2) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %c3 = arith.constant dense<2.0> : tensor<f32>
  %u = "tf.MulNoNan"(%x, %c3) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %r, %s, %t, %u : tensor<2xf32>, tensor<2xcomplex<f32>>, tensor<2xf32>, tensor<2xf32>
}

// -----

// CHECK-LABEL: @no_nan_by_subnormal(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<9.999940e-41> : tensor<f32>}>
// CHECK-NEXT: %0 = "tf.Div"(%arg0, %cst) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %0 : tensor<2xf32>
// STRICT-LABEL: @no_nan_by_subnormal(
// STRICT-NEXT: %cst = "tf.Const"() <{value = dense<9.999940e-41> : tensor<f32>}>
// STRICT-NEXT: %0 = "tf.DivNoNan"(%arg0, %cst) : {{.*}} -> tensor<2xf32>
// STRICT-NEXT: return %0 : tensor<2xf32>
func.func @no_nan_by_subnormal(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = "tf.Const"() {value = dense<1.0e-40> : tensor<f32>} : () -> tensor<f32>
  %r = "tf.DivNoNan"(%x, %c0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @log_to_log1p(
// CHECK-NEXT: %0 = "tf.Log1p"(%arg0) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %0 : tensor<2xf32>
// STRICT-LABEL: @log_to_log1p(
// STRICT-NEXT: %cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}>
// STRICT-NEXT: %0 = "tf.AddV2"(%arg0, %cst) : {{.*}} -> tensor<2xf32>
// STRICT-NEXT: %1 = "tf.Log"(%0) {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<2xf32>
// STRICT-NEXT: return %1 : tensor<2xf32>
func.func @log_to_log1p(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %a = "tf.AddV2"(%x, %c0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %r = "tf.Log"(%a) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @log_of_other_sums(
// CHECK-NEXT: %cst = arith.constant dense<1.000000e+00> : tensor<f32>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f64>}>
// CHECK-NEXT: %cst_1 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<2xf32>}>
// CHECK-NEXT: %cst_2 = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}>
// CHECK-NEXT: %0 = "tf.AddV2"(%arg0, %cst_2) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %1 = "tf.Log"(%0) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %2 = "tf.AddV2"(%arg0, %cst_1) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %3 = "tf.Log"(%2) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %4 = "tf.AddV2"(%arg1, %cst_0) : {{.*}} -> tensor<2xf64>
// CHECK-NEXT: %5 = "tf.Log"(%4) : {{.*}} -> tensor<2xf64>
// CHECK-NEXT: %6 = "tf.AddV2"(%arg0, %cst) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %7 = "tf.Log"(%6) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %1, %3, %5, %7 : tensor<2xf32>, tensor<2xf32>, tensor<2xf64>, tensor<2xf32>
func.func @log_of_other_sums(%x: tensor<2xf32>, %d: tensor<2xf64>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf64>, tensor<2xf32>) {
  %c0 = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %a = "tf.AddV2"(%x, %c0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %r = "tf.Log"(%a) : (tensor<2xf32>) -> tensor<2xf32>
  %c1 = "tf.Const"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %b = "tf.AddV2"(%x, %c1) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %s = "tf.Log"(%b) : (tensor<2xf32>) -> tensor<2xf32>
  %c2 = "tf.Const"() {value = dense<1.0> : tensor<f64>} : () -> tensor<f64>
  %c = "tf.AddV2"(%d, %c2) : (tensor<2xf64>, tensor<f64>) -> tensor<2xf64>
  %t = "tf.Log"(%c) : (tensor<2xf64>) -> tensor<2xf64>
  %c3 = arith.constant dense<1.0> : tensor<f32>
  %e = "tf.AddV2"(%x, %c3) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %u = "tf.Log"(%e) : (tensor<2xf32>) -> tensor<2xf32>
  return %r, %s, %t, %u : tensor<2xf32>, tensor<2xf32>, tensor<2xf64>, tensor<2xf32>
}

// -----

// CHECK-LABEL: @identities_on_left(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<3xf32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}>
// CHECK-NEXT: %0 = "tf.Mul"(%arg0, %cst_0) : {{.*}} -> tensor<*xf32>
// CHECK-NEXT: %1 = "tf.Mul"(%arg0, %cst) : {{.*}} -> tensor<?xf32>
// CHECK-NEXT: %2 = "tf.Mul"(%arg1, %cst) : {{.*}} -> tensor<?x3xf32>
// CHECK-NEXT: return %0, %1, %2, %arg2 : tensor<*xf32>, tensor<?xf32>, tensor<?x3xf32>, tensor<3xf32>
// STRICT-LABEL: @identities_on_left(
// STRICT-NEXT: %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}>
// STRICT-NEXT: %cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<3xf32>}>
// STRICT-NEXT: %cst_1 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}>
// STRICT-NEXT: %0 = "tf.Mul"(%arg0, %cst_1) : {{.*}} -> tensor<*xf32>
// STRICT-NEXT: %1 = "tf.Mul"(%arg0, %cst_0) : {{.*}} -> tensor<?xf32>
// STRICT-NEXT: %2 = "tf.Mul"(%arg1, %cst_0) : {{.*}} -> tensor<?x3xf32>
// STRICT-NEXT: %3 = "tf.AddV2"(%arg2, %cst) : {{.*}} -> tensor<3xf32>
// STRICT-NEXT: return %0, %1, %2, %3 : tensor<*xf32>, tensor<?xf32>, tensor<?x3xf32>, tensor<3xf32>
func.func @identities_on_left(%x: tensor<?xf32>, %y: tensor<?x3xf32>, %z: tensor<3xf32>) -> (tensor<*xf32>, tensor<?xf32>, tensor<?x3xf32>, tensor<3xf32>) {
  %c0 = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %a = "tf.Mul"(%c0, %x) : (tensor<f32>, tensor<?xf32>) -> tensor<*xf32>
  %c1 = "tf.Const"() {value = dense<1.0> : tensor<3xf32>} : () -> tensor<3xf32>
  %b = "tf.Mul"(%c1, %x) : (tensor<3xf32>, tensor<?xf32>) -> tensor<?xf32>
  %c2 = "tf.Const"() {value = dense<1.0> : tensor<3xf32>} : () -> tensor<3xf32>
  %c = "tf.Mul"(%c2, %y) : (tensor<3xf32>, tensor<?x3xf32>) -> tensor<?x3xf32>
  %c3 = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %d = "tf.AddV2"(%c3, %z) : (tensor<f32>, tensor<3xf32>) -> tensor<3xf32>
  return %a, %b, %c, %d : tensor<*xf32>, tensor<?xf32>, tensor<?x3xf32>, tensor<3xf32>
}

// -----

// TensorFlow goes by the types, which say too little here.
// CHECK-LABEL: @identities_of_other_types(
// CHECK: "tf.AddV2"
// CHECK-NEXT: "tf.Pow"
func.func @identities_of_other_types(%x: tensor<2x3xf32>) -> tensor<*xf32> {
  %zeros = "tf.Const"() {value = dense<0.0> : tensor<3xf32>} : () -> tensor<*xf32>
  %one = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.AddV2"(%x, %zeros) : (tensor<2x3xf32>, tensor<*xf32>) -> tensor<2x3xf32>
  %r = "tf.Pow"(%0, %one) : (tensor<2x3xf32>, tensor<f32>) -> tensor<*xf32>
  %user = "tf.Identity"(%r) : (tensor<*xf32>) -> tensor<*xf32>
  return %user : tensor<*xf32>
}

// -----

// CHECK-LABEL: @square_of_f64_sub(
// CHECK-NEXT: "tf.Sub"
// CHECK-NEXT: "tf.Square"
func.func @square_of_f64_sub(%x: tensor<2xf64>, %y: tensor<2xf64>) -> tensor<2xf64> {
  %0 = "tf.Sub"(%x, %y) : (tensor<2xf64>, tensor<2xf64>) -> tensor<2xf64>
  %1 = "tf.Square"(%0) : (tensor<2xf64>) -> tensor<2xf64>
  return %1 : tensor<2xf64>
}
