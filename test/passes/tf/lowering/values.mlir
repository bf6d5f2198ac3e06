// Ops that random inputs do not suit, or that have no kernel: the lowered function is run.

// RUN: tfopt-c %s --tf-lower --run=inverse --arg='dense<[2, 0, 3, 1]> : tensor<4xi32>' | FileCheck %s --check-prefix=INVERSE
// INVERSE{LITERAL}: dense<[1, 3, 0, 2]>
func.func @inverse(%arg0: tensor<4xi32>) -> tensor<4xi32> {
  %0 = "tf.InvertPermutation"(%arg0) : (tensor<4xi32>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// RUN: tfopt-c %s --tf-lower --run=fake_quant --arg='dense<[-9.0, 0.6, 9.0]> : tensor<3xf32>' | FileCheck %s --check-prefix=FAKE_QUANT
// FAKE_QUANT{LITERAL}: dense<[-1.000000e+00, 1.000000e+00, 2.000000e+00]>
// Zero is midway between the first two levels, and goes to the upper.
func.func @fake_quant(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "tf.FakeQuantWithMinMaxArgs"(%arg0) {min = -0.5 : f32, max = 2.5 : f32, num_bits = 2}
      : (tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// RUN: tfopt-c %s --tf-lower --run=narrow_quant --arg='dense<[-9.0, 0.6, 9.0]> : tensor<3xf32>' --arg='dense<-2.0> : tensor<f32>' --arg='dense<4.0> : tensor<f32>' | FileCheck %s --check-prefix=NARROW_QUANT
// NARROW_QUANT{LITERAL}: dense<[-2.000000e+00, 1.000000e+00, 4.000000e+00]>
func.func @narrow_quant(%arg0: tensor<3xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<3xf32> {
  %0 = "tf.FakeQuantWithMinMaxVars"(%arg0, %arg1, %arg2) {num_bits = 3, narrow_range = true}
      : (tensor<3xf32>, tensor<f32>, tensor<f32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// RUN: tfopt-c %s --tf-lower --run=composition --arg='dense<[-4.0, 9.0]> : tensor<2xf32>' | FileCheck %s --check-prefix=COMPOSITION
// COMPOSITION{LITERAL}: dense<[-2.000000e+00, -3.000000e+00]>
func.func @composition(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf._UnaryOpsComposition"(%arg0) {op_names = ["Abs", "Sqrt", "Neg"]}
      : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// RUN: tfopt-c %s --tf-lower | FileCheck %s

// CHECK-LABEL: @unknown_composition(
// CHECK: "tf._UnaryOpsComposition"
func.func @unknown_composition(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf._UnaryOpsComposition"(%arg0) {op_names = ["Abs", "Shape"]}
      : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @dequantize(
// CHECK: dense<1.280000e+02>
// CHECK: "tf.Cast"
// CHECK: "tf.Div"
func.func @dequantize(%arg0: tensor<4x!tf_type.qint8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<4xf32> {
  %0 = "tf.Dequantize"(%arg0, %arg1, %arg2)
      : (tensor<4x!tf_type.qint8>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @dequantize_scaled(
// CHECK: "tf.Dequantize"
func.func @dequantize_scaled(%arg0: tensor<4x!tf_type.qint8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<4xf32> {
  %0 = "tf.Dequantize"(%arg0, %arg1, %arg2) {mode = "SCALED"}
      : (tensor<4x!tf_type.qint8>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
