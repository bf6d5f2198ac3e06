// RUN: tfopt-c %s --split-input-file --verify-diagnostics --verify-roundtrip --cse | FileCheck %s

// Two spellings of one record are one attribute, so the two products merge.
// CHECK-LABEL: @spellings
// CHECK-NEXT: %[[ONE:.*]] = "mhlo.dot_general"{{.*}}#mhlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>
// CHECK-NEXT: return %[[ONE]], %[[ONE]]
func.func @spellings(%x: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = "mhlo.dot_general"(%x, %x) {dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "mhlo.dot_general"(%x, %x) {dot_dimension_numbers = #mhlo.dot<
    rhs_contracting_dimensions=[0], lhs_batching_dimensions = [], lhs_contracting_dimensions=[1],
  >} : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return %0, %1 : tensor<2x2xf32>, tensor<2x2xf32>
}

// CHECK-LABEL: @layouts
// CHECK-SAME: x.a = #mhlo.conv<[b, ?, 0, f]x[0, i, o]->[f, 0, b]>
// CHECK-SAME: x.b = #mhlo.conv<[b, ?, 0, f]x[0, i, o]->[f, 0, b]>
// CHECK-SAME: x.c = #mhlo.conv<raw input_feature_dimension = 1>
// CHECK-SAME: x.d = #mhlo.undeclared<kept as text>
func.func private @layouts() attributes {
  x.a = #mhlo.conv<[b,?,0,f] x [0,i,o] -> [f,0,b]>,
  x.b = #mhlo.conv<raw input_feature_dimension = 3, input_spatial_dimensions = [2],
    kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0],
    output_batch_dimension = 2, output_spatial_dimensions = [1]>,
  x.c = #mhlo.conv<raw input_feature_dimension = 1>,
  x.d = #mhlo.undeclared<kept as text>}

// -----

func.func @another_attribute(%x: tensor<2x2xf32>) {
  // expected-error@below {{attribute 'dot_dimension_numbers' failed to satisfy constraint}}
  %0 = "mhlo.dot_general"(%x, %x) {dot_dimension_numbers = #mhlo.banana<x>} : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return
}

// -----

// expected-error@below {{#mhlo.gather has no field 'offset_dim'; did you mean 'offset_dims'?}}
module attributes {x.a = #mhlo.gather<offset_dim = [1]>} {}

// -----

// expected-error@below {{duplicate field 'index_vector_dim'}}
module attributes {x.a = #mhlo.gather<index_vector_dim = 1, index_vector_dim = 2>} {}

// -----

// expected-error@below {{the layout has this axis twice}}
module attributes {x.a = #mhlo.conv<[b, 0, 0, f]x[0, i, o]->[b, 0, f]>} {}

// -----

// expected-error@below {{the layout needs i, o and spatial axes that count from 0}}
module attributes {x.a = #mhlo.conv<[b, 0, f]x[1, i, o]->[b, 0, f]>} {}
