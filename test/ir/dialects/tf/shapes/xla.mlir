// The ops that mirror XLA's.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {

// CHECK-LABEL: @dimension_numbers(
func.func @dimension_numbers(%a0: tensor<4x2x3xf32>, %a1: tensor<4x3x5xf32>, %a2: tensor<8x6xf32>, %a3: tensor<5x1xi32>, %a4: tensor<2x9x3xf32>, %a5: tensor<3x3x8xf32>) {
  %c0 = "tf.Const"() {value = dense<[1, 4]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c1 = "tf.Const"() {value = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>
  %c2 = "tf.Const"() {value = dense<[[1, 1]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %c3 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %c4 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  // CHECK: "tf.XlaDotV2"{{.*}} -> tensor<4x2x5xf32>
  %0 = "tf.XlaDotV2"(%a0, %a1) {dimension_numbers = "\0A\01\02\12\01\01\1A\01\00\22\01\00", precision_config = ""} : (tensor<4x2x3xf32>, tensor<4x3x5xf32>) -> tensor<*xf32>
  // CHECK: "tf.XlaGather"{{.*}} -> tensor<5x4xf32>
  %1 = "tf.XlaGather"(%a2, %a3, %c0) {dimension_numbers = "\0A\01\01\12\01\00\1A\01\00 \01", indices_are_sorted = false} : (tensor<8x6xf32>, tensor<5x1xi32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.XlaConvV2"{{.*}} -> tensor<2x4x8xf32>
  %2 = "tf.XlaConvV2"(%a4, %a5, %c1, %c2, %c3, %c1, %c4) {dimension_numbers = "\18\01 \022\01\00@\02P\02Z\01\01b\01\01", precision_config = ""} : (tensor<2x9x3xf32>, tensor<3x3x8xf32>, tensor<1xi32>, tensor<1x2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<i32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @sizes(
func.func @sizes(%a0: tensor<8x6xf32>, %a1: tensor<f32>, %a2: tensor<2xi32>, %a3: tensor<i32>, %a4: tensor<6xf32>, %a5: tensor<3xui64>) {
  %c0 = "tf.Const"() {value = dense<[1, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c1 = "tf.Const"() {value = dense<[0, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c2 = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c3 = "tf.Const"() {value = dense<[1, 4]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c4 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %c5 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  // CHECK: "tf.XlaPad"{{.*}} -> tensor<16x7xf32>
  %0 = "tf.XlaPad"(%a0, %a1, %c0, %c1, %c2) : (tensor<8x6xf32>, tensor<f32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.XlaDynamicSlice"{{.*}} -> tensor<1x4xf32>
  %1 = "tf.XlaDynamicSlice"(%a0, %a2, %c3) : (tensor<8x6xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.XlaSetDynamicDimensionSize"{{.*}} -> tensor<8x?xf32>
  %2 = "tf.XlaSetDynamicDimensionSize"(%a0, %c4, %a3) : (tensor<8x6xf32>, tensor<i32>, tensor<i32>) -> tensor<*xf32>
  // CHECK: "tf.XlaBroadcastHelper"{{.*}} -> (tensor<1x6xf32>, tensor<8x6xf32>)
  %3:2 = "tf.XlaBroadcastHelper"(%a4, %a0, %c5) : (tensor<6xf32>, tensor<8x6xf32>, tensor<1xi32>) -> (tensor<*xf32>, tensor<*xf32>)
  // CHECK: "tf.XlaRngBitGenerator"{{.*}} -> (tensor<3xui64>, tensor<1x4xui32>)
  %4:2 = "tf.XlaRngBitGenerator"(%a3, %a5, %c3) : (tensor<i32>, tensor<3xui64>, tensor<2xi32>) -> (tensor<*xui64>, tensor<*xui32>)
  return
}

// CHECK-LABEL: @declared_beside_the_module(
func.func @declared_beside_the_module(%a0: tensor<6xf32>) {
  // CHECK: "tf.XlaCallModule"{{.*}} -> tensor<?x2xf32>
  %0 = "tf.XlaCallModule"(%a0) {Sout = [#tf_type.shape<?x2>], module = "ML\EFR", version = 9} : (tensor<6xf32>) -> tensor<*xf32>
  return
}

}
