// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s
// RUN: tfopt-c %s --split-input-file --strict-math --canonicalize | FileCheck %s --check-prefix=STRICT

// CHECK-LABEL: @slope_one(
// CHECK-NEXT: %0 = "tf.LeakyRelu"(%arg0) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %1 = "tf.LeakyRelu"(%arg0) <{alpha = 1.000000e+00 : f32}> : {{.*}} -> tensor<?xf32>
// CHECK-NEXT: return %arg0, %0, %1 : tensor<2xf32>, tensor<2xf32>, tensor<?xf32>
// STRICT-LABEL: @slope_one(
// STRICT-NEXT: %0 = "tf.LeakyRelu"(%arg0) <{alpha = 1.000000e+00 : f32}> : {{.*}} -> tensor<2xf32>
// STRICT-NEXT: %1 = "tf.LeakyRelu"(%arg0) : {{.*}} -> tensor<2xf32>
// STRICT-NEXT: %2 = "tf.LeakyRelu"(%arg0) <{alpha = 1.000000e+00 : f32}> : {{.*}} -> tensor<?xf32>
// STRICT-NEXT: return %0, %1, %2 : tensor<2xf32>, tensor<2xf32>, tensor<?xf32>
func.func @slope_one(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<?xf32>) {
  %r = "tf.LeakyRelu"(%x) {alpha = 1.0 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  %s = "tf.LeakyRelu"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %t = "tf.LeakyRelu"(%x) {alpha = 1.0 : f32} : (tensor<2xf32>) -> tensor<?xf32>
  return %r, %s, %t : tensor<2xf32>, tensor<2xf32>, tensor<?xf32>
}

// -----

// TensorFlow gives 0.
// CHECK-LABEL: @leak_of_half_splat(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<-5.000000e-01> : tensor<2xf16>}>
// CHECK-NEXT: return %cst : tensor<2xf16>
func.func @leak_of_half_splat() -> tensor<2xf16> {
  %c0 = "tf.Const"() {value = dense<-2.0> : tensor<2xf16>} : () -> tensor<2xf16>
  %r = "tf.LeakyRelu"(%c0) {alpha = 0.25 : f32} : (tensor<2xf16>) -> tensor<2xf16>
  return %r : tensor<2xf16>
}

// -----

// CHECK-LABEL: @maximum_of_zero(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.Relu"(%arg0) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<?x2xf32>
// CHECK-NEXT: %1 = "tf.Relu"(%arg1) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: %2 = "tf.Maximum"(%arg1, %cst) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: %3 = "tf.Maximum"(%cst_0, %arg1) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: return %0, %1, %2, %3 : tensor<?x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
// STRICT-LABEL: @maximum_of_zero(
// STRICT-NEXT: %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}>
// STRICT-NEXT: %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// STRICT-NEXT: %cst_1 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<2xf32>}>
// STRICT-NEXT: %0 = "tf.Maximum"(%arg0, %cst_1) {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<?x2xf32>
// STRICT-NEXT: %1 = "tf.Relu"(%arg1) : {{.*}} -> tensor<2xi32>
// STRICT-NEXT: %2 = "tf.Maximum"(%arg1, %cst) : {{.*}} -> tensor<2xi32>
// STRICT-NEXT: %3 = "tf.Maximum"(%cst_0, %arg1) : {{.*}} -> tensor<2xi32>
// STRICT-NEXT: return %0, %1, %2, %3 : tensor<?x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
func.func @maximum_of_zero(%x: tensor<?x2xf32>, %n: tensor<2xi32>) -> (tensor<?x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) {
  %c0 = "tf.Const"() {value = dense<0.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %r = "tf.Maximum"(%x, %c0) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<?x2xf32>, tensor<2xf32>) -> tensor<?x2xf32>
  %c1 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %s = "tf.Maximum"(%n, %c1) : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  %c2 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %t = "tf.Maximum"(%n, %c2) : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  %c3 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %u = "tf.Maximum"(%c3, %n) : (tensor<i32>, tensor<2xi32>) -> tensor<2xi32>
  return %r, %s, %t, %u : tensor<?x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
}

// -----

// CHECK-LABEL: @maximum_of_negative_zero(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<-0.000000e+00> : tensor<f32>}>
// CHECK-NEXT: %0 = "tf.Maximum"(%arg0, %cst) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %0 : tensor<2xf32>
func.func @maximum_of_negative_zero(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = "tf.Const"() {value = dense<-0.0> : tensor<f32>} : () -> tensor<f32>
  %r = "tf.Maximum"(%x, %c0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// TensorFlow drops the broadcast.
// CHECK-LABEL: @maximum_may_broadcast(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<3xf32>}>
// CHECK-NEXT: %0 = "tf.Maximum"(%arg0, %cst) : {{.*}} -> tensor<?xf32>
// CHECK-NEXT: return %0 : tensor<?xf32>
func.func @maximum_may_broadcast(%x: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = "tf.Const"() {value = dense<0.0> : tensor<3xf32>} : () -> tensor<3xf32>
  %r = "tf.Maximum"(%x, %c0) : (tensor<?xf32>, tensor<3xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// CHECK-LABEL: @maximum_on_gpu(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<ui32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.Maximum"(%arg0, %cst_0) {device = "/device:GPU:0"} : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: %1 = "tf.Relu"(%arg1) {device = "/device:GPU:0"} : {{.*}} -> tensor<2xi16>
// CHECK-NEXT: %2 = "tf.Maximum"(%arg2, %cst) {device = "/device:GPU:0"} : {{.*}} -> tensor<2xui32>
// CHECK-NEXT: return %0, %1, %2 : tensor<2xi32>, tensor<2xi16>, tensor<2xui32>
func.func @maximum_on_gpu(%n: tensor<2xi32>, %m: tensor<2xi16>, %u: tensor<2xui32>) -> (tensor<2xi32>, tensor<2xi16>, tensor<2xui32>) {
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.Maximum"(%n, %c0) {device = "/device:GPU:0"} : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  %c1 = "tf.Const"() {value = dense<0> : tensor<i16>} : () -> tensor<i16>
  %s = "tf.Maximum"(%m, %c1) {device = "/device:GPU:0"} : (tensor<2xi16>, tensor<i16>) -> tensor<2xi16>
  %c2 = "tf.Const"() {value = dense<0> : tensor<ui32>} : () -> tensor<ui32>
  %t = "tf.Maximum"(%u, %c2) {device = "/device:GPU:0"} : (tensor<2xui32>, tensor<ui32>) -> tensor<2xui32>
  return %r, %s, %t : tensor<2xi32>, tensor<2xi16>, tensor<2xui32>
}

// -----

// CHECK-LABEL: @relu6(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<5> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.Relu6"(%arg0) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %1 = "tf.Minimum"(%arg1, %cst) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: %2 = "tf.Relu"(%1) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: return %0, %2 : tensor<2xf32>, tensor<2xi32>
// STRICT-LABEL: @relu6(
// STRICT-NEXT: %cst = "tf.Const"() <{value = dense<5> : tensor<i32>}>
// STRICT-NEXT: %cst_0 = "tf.Const"() <{value = dense<6.000000e+00> : tensor<f32>}>
// STRICT-NEXT: %0 = "tf.Minimum"(%arg0, %cst_0) : {{.*}} -> tensor<2xf32>
// STRICT-NEXT: %1 = "tf.Relu"(%0) {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<2xf32>
// STRICT-NEXT: %2 = "tf.Minimum"(%arg1, %cst) : {{.*}} -> tensor<2xi32>
// STRICT-NEXT: %3 = "tf.Relu"(%2) : {{.*}} -> tensor<2xi32>
// STRICT-NEXT: return %1, %3 : tensor<2xf32>, tensor<2xi32>
func.func @relu6(%x: tensor<2xf32>, %n: tensor<2xi32>) -> (tensor<2xf32>, tensor<2xi32>) {
  %c0 = "tf.Const"() {value = dense<6.0> : tensor<f32>} : () -> tensor<f32>
  %a = "tf.Minimum"(%x, %c0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %r = "tf.Relu"(%a) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2xf32>) -> tensor<2xf32>
  %c1 = "tf.Const"() {value = dense<5> : tensor<i32>} : () -> tensor<i32>
  %b = "tf.Minimum"(%n, %c1) : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  %s = "tf.Relu"(%b) : (tensor<2xi32>) -> tensor<2xi32>
  return %r, %s : tensor<2xf32>, tensor<2xi32>
}

// -----

// CHECK-LABEL: @relu6_on_gpu(
// CHECK-NEXT: %0 = "tf.Relu6"(%arg0) {device = "/device:GPU:0"} : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: return %0 : tensor<2xi32>
func.func @relu6_on_gpu(%n: tensor<2xi32>) -> tensor<2xi32> {
  %c0 = "tf.Const"() {value = dense<6> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.Minimum"(%n, %c0) : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  %r = "tf.Relu"(%a) {device = "/device:GPU:0"} : (tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

// TensorFlow drops the broadcast.
// CHECK-LABEL: @relu6_may_broadcast(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<6.000000e+00> : tensor<3xf32>}>
// CHECK-NEXT: %0 = "tf.Minimum"(%arg0, %cst) : {{.*}} -> tensor<?xf32>
// CHECK-NEXT: %1 = "tf.Relu"(%0) : {{.*}} -> tensor<?xf32>
// CHECK-NEXT: return %1 : tensor<?xf32>
func.func @relu6_may_broadcast(%x: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = "tf.Const"() {value = dense<6.0> : tensor<3xf32>} : () -> tensor<3xf32>
  %a = "tf.Minimum"(%x, %c0) : (tensor<?xf32>, tensor<3xf32>) -> tensor<?xf32>
  %r = "tf.Relu"(%a) : (tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// CHECK-LABEL: @log_of_softmax(
// CHECK-NEXT: %0 = "tf.LogSoftmax"(%arg0) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: return %0 : tensor<2x3xf32>
// STRICT-LABEL: @log_of_softmax(
// STRICT-NEXT: %0 = "tf.Softmax"(%arg0) : {{.*}} -> tensor<2x3xf32>
// STRICT-NEXT: %1 = "tf.Log"(%0) {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<2x3xf32>
// STRICT-NEXT: return %1 : tensor<2x3xf32>
func.func @log_of_softmax(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %a = "tf.Softmax"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %r = "tf.Log"(%a) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}
