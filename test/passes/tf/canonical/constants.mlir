// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s
// RUN: tfopt-c %s --split-input-file --strict-math --canonicalize | FileCheck %s --check-prefix=STRICT

// CHECK-LABEL: @fill(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<2> : tensor<1xi32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<1.500000e+00> : tensor<f32>}>
// CHECK-NEXT: %cst_1 = "tf.Const"() <{value = dense<1.500000e+00> : tensor<500x500xf32>}>
// CHECK-NEXT: %cst_2 = "tf.Const"() <{value = dense<7> : tensor<600x600xi32>}>
// CHECK-NEXT: %0 = "tf.Fill"(%arg0, %cst_0) : {{.*}} -> tensor<?x?xf32>
// CHECK-NEXT: %1 = "tf.Fill"(%cst, %arg1) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %cst_1, %cst_2, %0, %1 : tensor<500x500xf32>, tensor<*xi32>, tensor<?x?xf32>, tensor<2xf32>
func.func @fill(%d: tensor<2xi32>, %v: tensor<f32>) -> (tensor<500x500xf32>, tensor<*xi32>, tensor<?x?xf32>, tensor<2xf32>) {
  %c0 = "tf.Const"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>
  %r = "tf.Fill"(%d, %c0) : (tensor<2xi32>, tensor<f32>) -> tensor<500x500xf32>
  %c1 = "tf.Const"() {value = dense<[600, 600]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c2 = "tf.Const"() {value = dense<7> : tensor<i32>} : () -> tensor<i32>
  %s = "tf.Fill"(%c1, %c2) : (tensor<2xi32>, tensor<i32>) -> tensor<*xi32>
  %c3 = "tf.Const"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>
  %t = "tf.Fill"(%d, %c3) : (tensor<2xi32>, tensor<f32>) -> tensor<?x?xf32>
  %c4 = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %u = "tf.Fill"(%c4, %v) : (tensor<1xi32>, tensor<f32>) -> tensor<2xf32>
  return %r, %s, %t, %u : tensor<500x500xf32>, tensor<*xi32>, tensor<?x?xf32>, tensor<2xf32>
}

// -----

// CHECK-LABEL: @fill_of_strings(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<"a"> : tensor<!tf_type.string>}>
// CHECK-NEXT: %0 = "tf.Fill"(%arg0, %cst) : {{.*}} -> tensor<2x!tf_type.string>
// CHECK-NEXT: return %0 : tensor<2x!tf_type.string>
func.func @fill_of_strings(%d: tensor<1xi32>) -> tensor<2x!tf_type.string> {
  %c0 = "tf.Const"() {value = dense<"a"> : tensor<!tf_type.string>} : () -> tensor<!tf_type.string>
  %r = "tf.Fill"(%d, %c0) : (tensor<1xi32>, tensor<!tf_type.string>) -> tensor<2x!tf_type.string>
  return %r : tensor<2x!tf_type.string>
}

// -----

// CHECK-LABEL: @broadcast_to_unknown_shape(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<[1, 2]> : tensor<2xi32>}>
// CHECK-NEXT: %cst_1 = "tf.Const"() <{value = dense<1.500000e+00> : tensor<f32>}>
// CHECK-NEXT: %0 = "tf.BroadcastTo"(%cst_1, %arg0) : {{.*}} -> tensor<500x500xf32>
// CHECK-NEXT: %1 = "tf.BroadcastTo"(%cst_0, %arg0) : {{.*}} -> tensor<2x2xi32>
// CHECK-NEXT: %2 = "tf.BroadcastTo"(%cst, %arg0) : {{.*}} -> tensor<?x2xi32>
// CHECK-NEXT: return %0, %1, %2 : tensor<500x500xf32>, tensor<2x2xi32>, tensor<?x2xi32>
func.func @broadcast_to_unknown_shape(%d: tensor<2xi32>) -> (tensor<500x500xf32>, tensor<2x2xi32>, tensor<?x2xi32>) {
  %c0 = "tf.Const"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>
  %r = "tf.BroadcastTo"(%c0, %d) : (tensor<f32>, tensor<2xi32>) -> tensor<500x500xf32>
  %c1 = "tf.Const"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %s = "tf.BroadcastTo"(%c1, %d) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2x2xi32>
  %c2 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %t = "tf.BroadcastTo"(%c2, %d) : (tensor<i32>, tensor<2xi32>) -> tensor<?x2xi32>
  return %r, %s, %t : tensor<500x500xf32>, tensor<2x2xi32>, tensor<?x2xi32>
}

// -----

// CHECK-LABEL: @broadcast_to_constant_shape(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<1.500000e+00> : tensor<500x500xf32>}>
// CHECK-NEXT: return %cst : tensor<500x500xf32>
func.func @broadcast_to_constant_shape() -> tensor<500x500xf32> {
  %c0 = "tf.Const"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>
  %c1 = "tf.Const"() {value = dense<[500, 500]> : tensor<2xi32>} : () -> tensor<2xi32>
  %r = "tf.BroadcastTo"(%c0, %c1) : (tensor<f32>, tensor<2xi32>) -> tensor<500x500xf32>
  return %r : tensor<500x500xf32>
}

// -----

// CHECK-LABEL: @empty(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<2> : tensor<1xi32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<2xf32>}>
// CHECK-NEXT: %0 = "tf.Empty"(%arg0) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %1 = "tf.Empty"(%cst) : {{.*}} -> tensor<?xi32>
// CHECK-NEXT: %2 = "tf.Empty"(%cst) : {{.*}} -> tensor<2x!tf_type.string>
// CHECK-NEXT: return %cst_0, %0, %1, %2 : tensor<2xf32>, tensor<2xf32>, tensor<?xi32>, tensor<2x!tf_type.string>
func.func @empty(%d: tensor<1xi32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<?xi32>, tensor<2x!tf_type.string>) {
  %c0 = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %r = "tf.Empty"(%c0) : (tensor<1xi32>) -> tensor<2xf32>
  %s = "tf.Empty"(%d) : (tensor<1xi32>) -> tensor<2xf32>
  %c1 = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %t = "tf.Empty"(%c1) : (tensor<1xi32>) -> tensor<?xi32>
  %c2 = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %u = "tf.Empty"(%c2) : (tensor<1xi32>) -> tensor<2x!tf_type.string>
  return %r, %s, %t, %u : tensor<2xf32>, tensor<2xf32>, tensor<?xi32>, tensor<2x!tf_type.string>
}

// -----

// CHECK-LABEL: @integer_range(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[7, 4, 1]> : tensor<3xi32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<> : tensor<0xi64>}>
// CHECK-NEXT: return %cst, %cst_0 : tensor<3xi32>, tensor<?xi64>
func.func @integer_range() -> (tensor<3xi32>, tensor<?xi64>) {
  %c0 = "tf.Const"() {value = dense<7> : tensor<i32>} : () -> tensor<i32>
  %c1 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %c2 = "tf.Const"() {value = dense<-3> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.Range"(%c0, %c1, %c2) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3xi32>
  %c3 = "tf.Const"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>
  %c4 = "tf.Const"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>
  %c5 = "tf.Const"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>
  %s = "tf.Range"(%c3, %c4, %c5) : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<?xi64>
  return %r, %s : tensor<3xi32>, tensor<?xi64>
}

// -----

// CHECK-LABEL: @float_range(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[0.000000e+00, 1.000000e-01, 2.000000e-01, 3.000000e-01, 4.000000e-01, 5.000000e-01, 6.000000e-01, 0.700000048]> : tensor<8xf32>}>
// CHECK-NEXT: return %cst : tensor<8xf32>
// STRICT-LABEL: @float_range(
// STRICT-NEXT: %cst = "tf.Const"() <{value = dense<[0.000000e+00, 1.000000e-01, 2.000000e-01, 3.000000e-01, 4.000000e-01, 5.000000e-01, 6.000000e-01, 0.699999988]> : tensor<8xf32>}>
// STRICT-NEXT: return %cst : tensor<8xf32>
func.func @float_range() -> tensor<8xf32> {
  %c0 = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %c1 = "tf.Const"() {value = dense<0.75> : tensor<f32>} : () -> tensor<f32>
  %c2 = "tf.Const"() {value = dense<0.1> : tensor<f32>} : () -> tensor<f32>
  %r = "tf.Range"(%c0, %c1, %c2) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<8xf32>
  return %r : tensor<8xf32>
}

// -----

// CHECK-LABEL: @long_float_range(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<5000> : tensor<i32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<4.999000e+03> : tensor<f32>}>
// CHECK-NEXT: return %cst, %cst_0 : tensor<i32>, tensor<f32>
// STRICT-LABEL: @long_float_range(
// STRICT-NEXT: %cst = "tf.Const"() <{value = dense<5000> : tensor<i32>}>
// STRICT-NEXT: %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// STRICT-NEXT: %cst_1 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}>
// STRICT-NEXT: %cst_2 = "tf.Const"() <{value = dense<5.000000e+03> : tensor<f32>}>
// STRICT-NEXT: %cst_3 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}>
// STRICT-NEXT: %0 = "tf.Range"(%cst_1, %cst_2, %cst_3) : {{.*}} -> tensor<5000xf32>
// STRICT-NEXT: %1 = "tf.Max"(%0, %cst_0) : {{.*}} -> tensor<f32>
// STRICT-NEXT: return %cst, %1 : tensor<i32>, tensor<f32>
func.func @long_float_range() -> (tensor<i32>, tensor<f32>) {
  %c0 = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %c1 = "tf.Const"() {value = dense<5000.0> : tensor<f32>} : () -> tensor<f32>
  %c2 = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %r = "tf.Range"(%c0, %c1, %c2) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<5000xf32>
  %s = "tf.Size"(%r) : (tensor<5000xf32>) -> tensor<i32>
  %c3 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %t = "tf.Max"(%r, %c3) : (tensor<5000xf32>, tensor<i32>) -> tensor<f32>
  return %s, %t : tensor<i32>, tensor<f32>
}

// -----

// TensorFlow counts four.
// CHECK-LABEL: @float_range_length(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[0.000000e+00, 1.000000e-01, 2.000000e-01]> : tensor<3xf32>}>
// CHECK-NEXT: return %cst : tensor<?xf32>
func.func @float_range_length() -> tensor<?xf32> {
  %c0 = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %c1 = "tf.Const"() {value = dense<0.3> : tensor<f32>} : () -> tensor<f32>
  %c2 = "tf.Const"() {value = dense<0.1> : tensor<f32>} : () -> tensor<f32>
  %r = "tf.Range"(%c0, %c1, %c2) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// TensorFlow makes up [5, 6, 7].
// CHECK-LABEL: @range_the_wrong_way(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<5> : tensor<i32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<2> : tensor<i32>}>
// CHECK-NEXT: %cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.Range"(%cst, %cst_0, %cst_1) : {{.*}} -> tensor<?xi32>
// CHECK-NEXT: return %0 : tensor<?xi32>
func.func @range_the_wrong_way() -> tensor<?xi32> {
  %c0 = "tf.Const"() {value = dense<5> : tensor<i32>} : () -> tensor<i32>
  %c1 = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %c2 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.Range"(%c0, %c1, %c2) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// -----

// TensorFlow computes with +0.0 in its place.
// CHECK-LABEL: @negative_zero_splat(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<2xf32>}>
// CHECK-NEXT: return %cst : tensor<2xf32>
func.func @negative_zero_splat() -> tensor<2xf32> {
  %c0 = "tf.Const"() {value = dense<-0.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %r = "tf.Neg"(%c0) : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @range_too_long(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i64>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<4000000000000> : tensor<i64>}>
// CHECK-NEXT: %cst_1 = "tf.Const"() <{value = dense<1> : tensor<i64>}>
// CHECK-NEXT: %0 = "tf.Range"(%cst, %cst_0, %cst_1) : {{.*}} -> tensor<?xi64>
// CHECK-NEXT: return %0 : tensor<?xi64>
func.func @range_too_long() -> tensor<?xi64> {
  %c0 = "tf.Const"() {value = dense<0> : tensor<i64>} : () -> tensor<i64>
  %c1 = "tf.Const"() {value = dense<4000000000000> : tensor<i64>} : () -> tensor<i64>
  %c2 = "tf.Const"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>
  %r = "tf.Range"(%c0, %c1, %c2) : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<?xi64>
  return %r : tensor<?xi64>
}

// -----

// An empty result prints with its element, but has none to add up.
// CHECK-LABEL: @empty_fill(
// CHECK-DAG: dense<7> : tensor<0xi32>
// CHECK-DAG: dense<0> : tensor<i32>
func.func @empty_fill() -> (tensor<0xi32>, tensor<i32>) {
  %zero = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %seven = "tf.Const"() {value = dense<7> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Fill"(%zero, %seven) : (tensor<1xi32>, tensor<i32>) -> tensor<0xi32>
  %1 = "tf.Sum"(%0, %zero) : (tensor<0xi32>, tensor<1xi32>) -> tensor<i32>
  return %0, %1 : tensor<0xi32>, tensor<i32>
}
