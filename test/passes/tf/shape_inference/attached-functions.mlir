// The functions that datasets and XLA's ops apply.
// RUN: tfopt-c %s --tf-shape-inference --verify-diagnostics | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {
// CHECK: @mapper(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>)
// CHECK: @reducer(%arg0: tensor<?xf32>, %arg1: tensor<2xf32>)
func.func @datasets(%source: tensor<!tf_type.variant>, %n: tensor<i64>, %x: tensor<3xf32>) {
  %0 = "tf.TakeDataset"(%source, %n) {output_shapes = [#tf_type.shape<2>], output_types = [f32]} : (tensor<!tf_type.variant>, tensor<i64>) -> tensor<!tf_type.variant>
  %1 = "tf.MapDataset"(%0, %x) {f = @mapper, output_shapes = [#tf_type.shape<2>], output_types = [f32]} : (tensor<!tf_type.variant>, tensor<3xf32>) -> tensor<!tf_type.variant>
  %2 = "tf.Identity"(%1) : (tensor<!tf_type.variant>) -> tensor<!tf_type.variant>
  %3 = "tf.ReduceDataset"(%2, %x) {f = @reducer, Tstate = [f32], Targuments = [], output_shapes = [#tf_type.shape<?>], output_types = [f32]} : (tensor<!tf_type.variant>, tensor<3xf32>) -> tensor<*xf32>
  return
}
func.func private @mapper(%element: tensor<*xf32>, %captured: tensor<*xf32>) -> tensor<*xf32> { return %element : tensor<*xf32> }
func.func private @reducer(%state: tensor<*xf32>, %element: tensor<*xf32>) -> tensor<*xf32> { return %state : tensor<*xf32> }

// CHECK: @window({{.*}}) -> tensor<4xf32>
// CHECK: @larger(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<f32>
func.func @window(%x: tensor<9xf32>, %least: tensor<f32>) -> tensor<*xf32> {
  %one = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %two = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %none = "tf.Const"() {value = dense<0> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %0 = "tf.XlaReduceWindow"(%x, %least, %two, %two, %one, %one, %none) {computation = @larger} : (tensor<9xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
func.func private @larger(%x: tensor<*xf32>, %y: tensor<*xf32>) -> tensor<*xf32> {
  %0 = "tf.Maximum"(%x, %y) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK: @host_module(%arg0: tensor<9xf32>) -> tensor<9xf32>
func.func @host_module(%x: tensor<9xf32>) -> tensor<*xf32> {
  %0 = "tf._XlaHostComputeMlir"(%x) {send_key = "s", recv_key = "r", host_mlir_module = "func.func @host_func(%x: tensor<*xf32>) -> tensor<*xf32> { return %x : tensor<*xf32> }"} : (tensor<9xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK: @host_side(%arg0: tensor<2xi32>, %arg1: tensor<f32>) -> tensor<4x5xf32>
func.func @device_side(%value: tensor<f32>) {
  %sizes = "tf.Const"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.XlaHostCompute"(%sizes, %value) {ancestors = [], key = "", send_key = "s", shapes = [#tf_type.shape<*>], shape_inference_graph = @host_side} : (tensor<2xi32>, tensor<f32>) -> tensor<*xf32>
  return
}
func.func private @host_side(%sizes: tensor<*xi32>, %value: tensor<*xf32>) -> tensor<*xf32> {
  %key = "tf._XlaCompileMlirPlaceholderProgramKey"() : () -> tensor<3x!tf_type.string>
  %0:2 = "tf._XlaRecvAtHost"(%key) {device_ordinal = 0, key = "s"} : (tensor<3x!tf_type.string>) -> (tensor<2xi32>, tensor<f32>)
  %1 = "tf.Fill"(%0#0, %0#1) : (tensor<2xi32>, tensor<f32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

// CHECK: @uneven_groups({{.*}}) -> tensor<*xf32>
func.func @uneven_groups(%x: tensor<2x9x6xf32>, %kernel: tensor<3x3x7xf32>) -> tensor<*xf32> {
  %one = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %none = "tf.Const"() {value = dense<0> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %groups = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  // expected-error @+1 {{Expected output feature dimension (value 7) to be divisible by feature_group_count (value 2).}}
  %0 = "tf.XlaConvV2"(%x, %kernel, %one, %none, %one, %one, %groups) {dimension_numbers = "\18\01 \022\01\00@\02P\02Z\01\01b\01\01", precision_config = ""} : (tensor<2x9x6xf32>, tensor<3x3x7xf32>, tensor<1xi32>, tensor<1x2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<i32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
}
