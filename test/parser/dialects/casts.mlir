// RUN: tfopt-c %s --verify-roundtrip | FileCheck %s --match-full-lines
// Casts of one value.

!q = !quant.uniform<i8:f32:0, {0.5, 2.0}>
func.func @casts(%real: tensor<2xf32>) -> tensor<?xf32> {
  %seen = "quantfork.stats"(%real) {layerStats = dense<[0.0, 1.0]> : tensor<2xf32>, axisStats = dense<1.0> : tensor<2x2xf32>, axis = 0} : (tensor<2xf32>) -> tensor<2xf32>
  %small = "quant.qcast"(%seen) {volatile} : (tensor<2xf32>) -> tensor<2x!q>
  %bytes = quant.scast %small : tensor<2x!q> to tensor<2xi8>
  %back = quant.dcast %small : tensor<2x!q> to tensor<2xf32>
  %pair:2 = unrealized_conversion_cast %bytes : tensor<2xi8> to i8, i8 {why = "test"}
  %loose = tensor.cast %back : tensor<2xf32> to tensor<?xf32>
  return %loose : tensor<?xf32>
}

// CHECK: module {
// CHECK-NEXT:   func.func @casts(%arg0: tensor<2xf32>) -> tensor<?xf32> {
// CHECK-NEXT:     %0 = "quantfork.stats"(%arg0) <{axis = 0 : i64, axisStats = dense<1.000000e+00> : tensor<2x2xf32>, layerStats = dense<[0.000000e+00, 1.000000e+00]> : tensor<2xf32>}> : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:     %1 = quant.qcast %0 {volatile} : tensor<2xf32> to tensor<2x!quant.uniform<i8:f32:0, {5.000000e-01,2.000000e+00}>>
// CHECK-NEXT:     %2 = quant.scast %1 : tensor<2x!quant.uniform<i8:f32:0, {5.000000e-01,2.000000e+00}>> to tensor<2xi8>
// CHECK-NEXT:     %3 = quant.dcast %1 : tensor<2x!quant.uniform<i8:f32:0, {5.000000e-01,2.000000e+00}>> to tensor<2xf32>
// CHECK-NEXT:     %4:2 = builtin.unrealized_conversion_cast %2 : tensor<2xi8> to i8, i8 {why = "test"}
// CHECK-NEXT:     %cast = tensor.cast %3 : tensor<2xf32> to tensor<?xf32>
// CHECK-NEXT:     return %cast : tensor<?xf32>
// CHECK-NEXT:   }
// CHECK-NEXT: }
