// RUN: tfopt-c %s --split-input-file --verify-diagnostics

func.func @mixed_elements(%a: tensor<3xf32>, %b: tensor<3xi32>) -> tensor<3xf32> {
  // expected-error @below {{failed to verify that binary op operands have same element type}}
  %0 = "tfl.mul"(%a, %b) {fused_activation_function = "NONE"} : (tensor<3xf32>, tensor<3xi32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

func.func @unknown_activation(%a: tensor<3xf32>, %b: tensor<3xf32>) -> tensor<3xf32> {
  // expected-error @below {{attribute 'fused_activation_function' failed to satisfy constraint: string attribute whose value is NONE, or RELU, or RELU_N1_TO_1}}
  %0 = "tfl.add"(%a, %b) {fused_activation_function = "GELU"} : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

func.func @narrow_fake_quant(%a: tensor<3xf32>) -> tensor<3xf32> {
  // expected-error @below {{attribute 'narrow_range' failed to satisfy constraint: bool attribute whose value is false}}
  %0 = "tfl.fake_quant"(%a) {min = 0.0 : f32, max = 1.0 : f32, num_bits = 8 : i32, narrow_range = true} : (tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

func.func @mode_as_string(%a: tensor<3xf32>, %b: tensor<1x2xi32>) -> tensor<?xf32> {
  // expected-error @below {{attribute 'mode' failed to satisfy constraint: mirror_pad_enum}}
  %0 = "tfl.mirror_pad"(%a, %b) {mode = "REFLECT"} : (tensor<3xf32>, tensor<1x2xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

func.func @flat_image(%a: tensor<3x3xf32>) -> tensor<*xf32> {
  // expected-error @below {{failed to verify that operand 0 is 4-D}}
  %0 = "tfl.max_pool_2d"(%a) {fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32, filter_height = 1 : i32, filter_width = 1 : i32} : (tensor<3x3xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @short_paddings(%a: tensor<3x3xf32>, %b: tensor<1x2xi32>) -> tensor<*xf32> {
  // expected-error @below {{failed to verify that operand 0's rank equals operand 1's size}}
  %0 = "tfl.pad"(%a, %b) : (tensor<3x3xf32>, tensor<1x2xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @long_paddings(%a: tensor<*xf32>, %b: tensor<7x2xi32>) -> tensor<*xf32> {
  // expected-error @below {{failed to verify that the first dim size of the padding argument must be at most 5}}
  %0 = "tfl.pad"(%a, %b) : (tensor<*xf32>, tensor<7x2xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @three_corners(%a: tensor<9x3xf32>, %b: tensor<9xf32>, %c: tensor<i32>, %d: tensor<f32>, %e: tensor<f32>) -> (tensor<?xi32>, tensor<i32>) {
  // expected-error @below {{failed to verify that boxes should have dim[1] == 4}}
  %0:2 = "tfl.non_max_suppression_v4"(%a, %b, %c, %d, %e) : (tensor<9x3xf32>, tensor<9xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<?xi32>, tensor<i32>)
  return %0#0, %0#1 : tensor<?xi32>, tensor<i32>
}

// -----

func.func @deep_transpose(%a: tensor<2x2x2x2x2x2x2xf32>, %b: tensor<7xi32>) -> tensor<*xf32> {
  // expected-error @below {{failed to verify that operand 0 is at most 6-D}}
  %0 = "tfl.transpose"(%a, %b) : (tensor<2x2x2x2x2x2x2xf32>, tensor<7xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @other_scale(%a: tensor<6x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2xi32>) -> tensor<2x3x!quant.uniform<i8:f32, 0.25>> {
  // expected-error @below {{quantization parameters violate the same scale constraint: !quant.uniform<i8:f32, 5.000000e-01> vs. !quant.uniform<i8:f32, 2.50000}}
  %0 = "tfl.reshape"(%a, %b) : (tensor<6x!quant.uniform<i8:f32, 0.5>>, tensor<2xi32>) -> tensor<2x3x!quant.uniform<i8:f32, 0.25>>
  return %0 : tensor<2x3x!quant.uniform<i8:f32, 0.25>>
}

// -----

func.func @unsigned_parts_are_rescaled(%a: tensor<2x!quant.uniform<u8:f32, 0.5>>, %b: tensor<2x!quant.uniform<u8:f32, 0.25>>) -> tensor<4x!quant.uniform<u8:f32, 0.5>> {
  %0 = "tfl.concatenation"(%a, %b) {axis = 0 : i32, fused_activation_function = "NONE"} : (tensor<2x!quant.uniform<u8:f32, 0.5>>, tensor<2x!quant.uniform<u8:f32, 0.25>>) -> tensor<4x!quant.uniform<u8:f32, 0.5>>
  return %0 : tensor<4x!quant.uniform<u8:f32, 0.5>>
}

// -----

func.func @matrix_as_shape(%a: tensor<6xf32>, %b: tensor<1x2xi32>) -> tensor<2x3xf32> {
  // expected-error @below {{requires 'shape' to be rank 1, but got 2}}
  %0 = "tfl.reshape"(%a, %b) : (tensor<6xf32>, tensor<1x2xi32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// -----

func.func @negative_size(%a: tensor<6xf32>) -> tensor<*xf32> {
  %b = arith.constant dense<[-2, 3]> : tensor<2xi32>
  // expected-error @below {{requires 'shape' to have dimensions greater than -1, but got -2 at index 0}}
  %0 = "tfl.reshape"(%a, %b) : (tensor<6xf32>, tensor<2xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @two_unknown_sizes(%a: tensor<6xf32>) -> tensor<*xf32> {
  %b = arith.constant dense<[-1, 3, -1]> : tensor<3xi32>
  // expected-error @below {{requires 'shape' to have at most one dynamic dimension, but got multiple dynamic dimensions at indices 0 and 2. You need to set up}}
  %0 = "tfl.reshape"(%a, %b) : (tensor<6xf32>, tensor<3xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @lost_elements(%a: tensor<6xf32>, %b: tensor<2xi32>) -> tensor<2x2xf32> {
  // expected-error @below {{requires 'output' number of elements to match 'input' number of elements, but got 4 and 6}}
  %0 = "tfl.reshape"(%a, %b) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// -----

func.func @short_permutation(%a: tensor<2x3x4xf32>, %b: tensor<2xi32>) -> tensor<*xf32> {
  // expected-error @below {{perm tensor elements size is not equal to input tensor rank}}
  %0 = "tfl.transpose"(%a, %b) : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @axis_out_of_range(%a: tensor<2x3xf32>) -> tensor<*xf32> {
  %b = arith.constant dense<[0, 2]> : tensor<2xi32>
  // expected-error @below {{perm[1] must be in [-rank, rank)}}
  %0 = "tfl.transpose"(%a, %b) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @repeated_axis(%a: tensor<2x3xf32>) -> tensor<*xf32> {
  %b = arith.constant dense<[1, -1]> : tensor<2xi32>
  // expected-error @below {{perm[1] cannot have duplicated axis}}
  %0 = "tfl.transpose"(%a, %b) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @untransposed_result(%a: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %b = arith.constant dense<[1, 0]> : tensor<2xi32>
  // expected-error @below {{expect output type tensor<3x2xf32>, got tensor<2x3xf32>}}
  %0 = "tfl.transpose"(%a, %b) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// -----

func.func @quantized_axis_stays(%a: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>> {
  %b = arith.constant dense<[1, 0]> : tensor<2xi32>
  // expected-error @below {{has mismatched quantized axes of input and output}}
  %0 = "tfl.transpose"(%a, %b) : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>, tensor<2xi32>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>
  return %0 : tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>
}

// -----

func.func @quantized_axis_moves(%a: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>) -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 2.0}>> {
  %b = arith.constant dense<[1, 0]> : tensor<2xi32>
  %0 = "tfl.transpose"(%a, %b) : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>, tensor<2xi32>) -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 2.0}>>
  return %0 : tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 2.0}>>
}

// -----

func.func @slice_before_start(%a: tensor<7xf32>, %c: tensor<1xi32>) -> tensor<?xf32> {
  %b = arith.constant dense<[-1]> : tensor<1xi32>
  // expected-error @below {{begin[0] cannot be negative}}
  %0 = "tfl.slice"(%a, %b, %c) : (tensor<7xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

func.func @slice_of_negative_size(%a: tensor<7xf32>, %b: tensor<1xi32>) -> tensor<?xf32> {
  %c = arith.constant dense<[-3]> : tensor<1xi32>
  // expected-error @below {{size[0] cannot be negative other than -1}}
  %0 = "tfl.slice"(%a, %b, %c) : (tensor<7xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

func.func @slice_after_end(%a: tensor<7xf32>, %c: tensor<1xi32>) -> tensor<?xf32> {
  %b = arith.constant dense<[8]> : tensor<1xi32>
  // expected-error @below {{begin[0] cannot exceed dimension length: 7}}
  %0 = "tfl.slice"(%a, %b, %c) : (tensor<7xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

func.func @slice_over_end(%a: tensor<7xf32>) -> tensor<?xf32> {
  %b = arith.constant dense<[5]> : tensor<1xi32>
  %c = arith.constant dense<[3]> : tensor<1xi32>
  // expected-error @below {{begin[0] + size[0] cannot exceed dimension length: 7}}
  %0 = "tfl.slice"(%a, %b, %c) : (tensor<7xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

func.func @table_of_strings(%a: tensor<2x2x!tf_type.string>, %b: tensor<i32>) -> tensor<2x!tf_type.string> {
  // expected-error @below {{expect 1d input when the given type is string, got 'tensor<2x2x!tf_type.string>'}}
  %0 = "tfl.gather"(%a, %b) {axis = 0 : i32} : (tensor<2x2x!tf_type.string>, tensor<i32>) -> tensor<2x!tf_type.string>
  return %0 : tensor<2x!tf_type.string>
}

// -----

func.func @lost_bits(%a: tensor<3xf32>) -> tensor<3xi16> {
  // expected-error @below {{input and output must have the same number of bits}}
  %0 = "tfl.bitcast"(%a) : (tensor<3xf32>) -> tensor<3xi16>
  return %0 : tensor<3xi16>
}

// -----

func.func @concatenation_axis(%a: tensor<2xf32>, %b: tensor<2xf32>) -> tensor<4xf32> {
  // expected-error @below {{concatenation dimension must be in [-rank, rank)}}
  %0 = "tfl.concatenation"(%a, %b) {axis = 1 : i32, fused_activation_function = "NONE"} : (tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

func.func @concatenation_rank(%a: tensor<2xf32>, %b: tensor<1x2xf32>) -> tensor<4xf32> {
  // expected-error @below {{rank of operand #1 must be equal to rank of output, expected 1, got 2}}
  %0 = "tfl.concatenation"(%a, %b) {axis = 0 : i32, fused_activation_function = "NONE"} : (tensor<2xf32>, tensor<1x2xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

func.func @concatenation_width(%a: tensor<2x?xf32>, %b: tensor<2x5xf32>, %c: tensor<2x6xf32>) -> tensor<6x?xf32> {
  // expected-error @below {{dimension size of dimension #1 of operand #2 must be equal to dimension size of dimension #1 of operand #1, expected 5, got 6}}
  %0 = "tfl.concatenation"(%a, %b, %c) {axis = 0 : i32, fused_activation_function = "NONE"} : (tensor<2x?xf32>, tensor<2x5xf32>, tensor<2x6xf32>) -> tensor<6x?xf32>
  return %0 : tensor<6x?xf32>
}

// -----

func.func @concatenation_sum(%a: tensor<2xf32>, %b: tensor<3xf32>) -> tensor<4xf32> {
  // expected-error @below {{dimension size of dimension #0 of output must be equal to the sum of dimension sizes of dimension #0, expected 5, got 4}}
  %0 = "tfl.concatenation"(%a, %b) {axis = -1 : i32, fused_activation_function = "NONE"} : (tensor<2xf32>, tensor<3xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

func.func @pack_count(%a: tensor<2xf32>) -> tensor<1x2xf32> {
  // expected-error @below {{input count should match 'values_count' attribute}}
  %0 = "tfl.pack"(%a) {axis = 0 : i32, values_count = 3 : i32} : (tensor<2xf32>) -> tensor<1x2xf32>
  return %0 : tensor<1x2xf32>
}

// -----

func.func @pack_axis(%a: tensor<2xf32>) -> tensor<1x2xf32> {
  // expected-error @below {{attribute 'axis' should be in range [-rank - 1, rank + 1), got rank = 1, and axis = -3}}
  %0 = "tfl.pack"(%a) {axis = -3 : i32, values_count = 1 : i32} : (tensor<2xf32>) -> tensor<1x2xf32>
  return %0 : tensor<1x2xf32>
}

// -----

func.func @pack_shapes(%a: tensor<2xf32>, %b: tensor<5xf32>) -> tensor<*xf32> {
  // expected-error @below {{operands should be of the same type}}
  %0 = "tfl.pack"(%a, %b) {axis = 0 : i32, values_count = 2 : i32} : (tensor<2xf32>, tensor<5xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @unpack_count(%a: tensor<2x5xf32>) -> tensor<5xf32> {
  // expected-error @below {{output count should match 'num' attribute}}
  // expected-error @below {{failed to infer returned types}}
  %0 = "tfl.unpack"(%a) {axis = 0 : i32, num = 2 : i32} : (tensor<2x5xf32>) -> tensor<5xf32>
  return %0 : tensor<5xf32>
}

// -----

func.func @unpack_scalar(%a: tensor<f32>) -> tensor<f32> {
  // expected-error @below {{input should be of rank larger than 0}}
  // expected-error @below {{failed to infer returned types}}
  %0 = "tfl.unpack"(%a) {axis = 0 : i32, num = 1 : i32} : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

func.func @unpack_axis(%a: tensor<1xf32>) -> tensor<f32> {
  // expected-error @below {{attribute 'axis' should be in range [-rank, rank), got axis = 1, and rank = 1}}
  // expected-error @below {{failed to infer returned types}}
  %0 = "tfl.unpack"(%a) {axis = 1 : i32, num = 1 : i32} : (tensor<1xf32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

func.func @unpack_part(%a: tensor<1x5xf32>) -> tensor<4xf32> {
  // expected-error @below {{inferred type(s) 'tensor<5xf32>' are incompatible with return type(s) of operation 'tensor<4xf32>'}}
  // expected-error @below {{failed to infer returned types}}
  %0 = "tfl.unpack"(%a) {axis = 0 : i32, num = 1 : i32} : (tensor<1x5xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

func.func @split_by_list(%a: tensor<2xi32>, %b: tensor<6xf32>) -> tensor<6xf32> {
  // expected-error @below {{failed to verify that operand #0 is an 0-d tensor or 1-d tensor w/ 1 element}}
  %0 = "tfl.split"(%a, %b) {num_splits = 1 : i32} : (tensor<2xi32>, tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// -----

func.func @split_count(%a: tensor<i32>, %b: tensor<6xf32>) -> tensor<6xf32> {
  // expected-error @below {{output count should match 'num_splits' attribute}}
  %0 = "tfl.split"(%a, %b) {num_splits = 2 : i32} : (tensor<i32>, tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// -----

func.func @split_axis(%b: tensor<6xf32>) -> tensor<6xf32> {
  %a = arith.constant dense<1> : tensor<i32>
  // expected-error @below {{'split_dim' should be in [-rank, rank)}}
  %0 = "tfl.split"(%a, %b) {num_splits = 1 : i32} : (tensor<i32>, tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// -----

func.func @split_unevenly(%b: tensor<7xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %a = arith.constant dense<0> : tensor<i32>
  // expected-error @below {{'num_splits' should evenly divide 'split_dim' axis}}
  %0:2 = "tfl.split"(%a, %b) {num_splits = 2 : i32} : (tensor<i32>, tensor<7xf32>) -> (tensor<?xf32>, tensor<?xf32>)
  return %0#0, %0#1 : tensor<?xf32>, tensor<?xf32>
}

// -----

func.func @split_part(%b: tensor<6xf32>) -> (tensor<3xf32>, tensor<4xf32>) {
  %a = arith.constant dense<-1> : tensor<i32>
  // expected-error @below {{output #1 should be 'tensor<3xf32>' instead got 'tensor<4xf32>'}}
  %0:2 = "tfl.split"(%a, %b) {num_splits = 2 : i32} : (tensor<i32>, tensor<6xf32>) -> (tensor<3xf32>, tensor<4xf32>)
  return %0#0, %0#1 : tensor<3xf32>, tensor<4xf32>
}

// -----

func.func @sizes_count(%a: tensor<6xf32>) -> tensor<6xf32> {
  %b = arith.constant dense<[3, 3]> : tensor<2xi32>
  %c = arith.constant dense<0> : tensor<i32>
  // expected-error @below {{'size_splits' should be 'tensor<1xi32>'}}
  %0 = "tfl.split_v"(%a, %b, %c) {num_splits = 1 : i32} : (tensor<6xf32>, tensor<2xi32>, tensor<i32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// -----

func.func @sizes_negative(%a: tensor<6xf32>) -> tensor<6xf32> {
  %b = arith.constant dense<[-2]> : tensor<1xi32>
  %c = arith.constant dense<0> : tensor<i32>
  // expected-error @below {{elements of 'size_splits' should be greater than or equal to -1}}
  %0 = "tfl.split_v"(%a, %b, %c) {num_splits = 1 : i32} : (tensor<6xf32>, tensor<1xi32>, tensor<i32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// -----

func.func @sizes_both_open(%a: tensor<6xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %b = arith.constant dense<-1> : tensor<2xi32>
  %c = arith.constant dense<0> : tensor<i32>
  // expected-error @below {{'size_splits' can only have one -1}}
  %0:2 = "tfl.split_v"(%a, %b, %c) {num_splits = 2 : i32} : (tensor<6xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<?xf32>, tensor<?xf32>)
  return %0#0, %0#1 : tensor<?xf32>, tensor<?xf32>
}

// -----

func.func @sizes_too_few(%a: tensor<6xf32>) -> tensor<?xf32> {
  %b = arith.constant dense<[5]> : tensor<1xi32>
  %c = arith.constant dense<0> : tensor<i32>
  // expected-error @below {{sum of 'size_splits' should match the dimension size of 'split_dim' axis}}
  %0 = "tfl.split_v"(%a, %b, %c) {num_splits = 1 : i32} : (tensor<6xf32>, tensor<1xi32>, tensor<i32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

func.func @sizes_too_many(%a: tensor<6xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %b = arith.constant dense<[7, -1]> : tensor<2xi32>
  %c = arith.constant dense<0> : tensor<i32>
  // expected-error @below {{sum of non-negative elements of 'size_splits' is greater than the dimension size of 'split_dim' axis}}
  %0:2 = "tfl.split_v"(%a, %b, %c) {num_splits = 2 : i32} : (tensor<6xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<?xf32>, tensor<?xf32>)
  return %0#0, %0#1 : tensor<?xf32>, tensor<?xf32>
}

// -----

func.func @sizes_part(%a: tensor<6xf32>) -> (tensor<2xf32>, tensor<3xf32>) {
  %b = arith.constant dense<[2, -1]> : tensor<2xi32>
  %c = arith.constant dense<0> : tensor<i32>
  // expected-error @below {{output #1 should be 'tensor<4xf32>' instead got 'tensor<3xf32>'}}
  %0:2 = "tfl.split_v"(%a, %b, %c) {num_splits = 2 : i32} : (tensor<6xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<2xf32>, tensor<3xf32>)
  return %0#0, %0#1 : tensor<2xf32>, tensor<3xf32>
}

// -----

func.func @flat_weights(%a: tensor<6xf32>, %b: tensor<6xf32>, %c: none) -> tensor<*xf32> {
  // expected-error @below {{expect 2d filter, got 'tensor<6xf32>'}}
  %0 = "tfl.fully_connected"(%a, %b, %c) {fused_activation_function = "NONE", weights_format = "DEFAULT", keep_num_dims = false} : (tensor<6xf32>, tensor<6xf32>, none) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @ragged_input(%a: tensor<7xf32>, %b: tensor<4x3xf32>, %c: none) -> tensor<*xf32> {
  // expected-error @below {{expect 'input' num_elements % 3 == 0, got input type 'tensor<7xf32>'}}
  %0 = "tfl.fully_connected"(%a, %b, %c) {fused_activation_function = "NONE", weights_format = "DEFAULT", keep_num_dims = false} : (tensor<7xf32>, tensor<4x3xf32>, none) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @ragged_output(%a: tensor<6xf32>, %b: tensor<4x3xf32>, %c: none) -> tensor<9xf32> {
  // expected-error @below {{expect 'output' num_elements % 4 == 0, got 'tensor<9xf32>'}}
  %0 = "tfl.fully_connected"(%a, %b, %c) {fused_activation_function = "NONE", weights_format = "DEFAULT", keep_num_dims = false} : (tensor<6xf32>, tensor<4x3xf32>, none) -> tensor<9xf32>
  return %0 : tensor<9xf32>
}

// -----

func.func @other_batch(%a: tensor<6xf32>, %b: tensor<4x3xf32>, %c: none) -> tensor<3x4xf32> {
  // expected-error @below {{num_input_elements / z_in != num_output_elements / z_out}}
  %0 = "tfl.fully_connected"(%a, %b, %c) {fused_activation_function = "NONE", weights_format = "DEFAULT", keep_num_dims = false} : (tensor<6xf32>, tensor<4x3xf32>, none) -> tensor<3x4xf32>
  return %0 : tensor<3x4xf32>
}

// -----

func.func @other_batches(%a: tensor<2x3x4xf32>, %b: tensor<5x4x3xf32>) -> tensor<*xf32> {
  // expected-error @below {{found incompatible broadcast batch dimensions for lhs shape 'tensor<2x3x4xf32>' and rhs shape 'tensor<5x4x3xf32>'}}
  %0 = "tfl.batch_matmul"(%a, %b) : (tensor<2x3x4xf32>, tensor<5x4x3xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @other_depth(%a: tensor<3x4xf32>, %b: tensor<4x5xf32>) -> tensor<*xf32> {
  // expected-error @below {{found mismatching contracted dimensions 3 and 4}}
  %0 = "tfl.batch_matmul"(%a, %b) {adj_x = true} : (tensor<3x4xf32>, tensor<4x5xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @matrix_as_bias(%a: tensor<*xf32>, %b: tensor<*xf32>, %c: tensor<2x2xf32>) -> tensor<*xf32> {
  // expected-error @below {{operand #2 must be 1D tensor of any type values or none type, but got 'tensor<2x2xf32>'}}
  %0 = "tfl.conv_2d"(%a, %b, %c) {fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32} : (tensor<*xf32>, tensor<*xf32>, tensor<2x2xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @flat_filter(%a: tensor<*xf32>, %b: tensor<3x3xf32>, %c: none) -> tensor<*xf32> {
  // expected-error @below {{Invalid ranks: the input and the filter must be 4-D}}
  // expected-error @below {{failed to infer returned types}}
  %0 = "tfl.conv_2d"(%a, %b, %c) {fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32} : (tensor<*xf32>, tensor<3x3xf32>, none) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @other_rank(%a: tensor<4xi32>, %b: tensor<*xf32>, %c: tensor<*xf32>, %d: none) -> tensor<3xf32> {
  // expected-error @below {{expect output type has rank = 4, got output type tensor<3xf32>}}
  %0 = "tfl.transpose_conv"(%a, %b, %c, %d) {fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32} : (tensor<4xi32>, tensor<*xf32>, tensor<*xf32>, none) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

func.func @other_shape(%b: tensor<*xf32>, %c: tensor<*xf32>, %d: none) -> tensor<1x5x9x2xf32> {
  %a = arith.constant dense<[1, 6, -1, 2]> : tensor<4xi32>
  // expected-error @below {{expect output type tensor<1x6x?x2xf32>, got tensor<1x5x9x2xf32>}}
  %0 = "tfl.transpose_conv"(%a, %b, %c, %d) {fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32} : (tensor<4xi32>, tensor<*xf32>, tensor<*xf32>, none) -> tensor<1x5x9x2xf32>
  return %0 : tensor<1x5x9x2xf32>
}

// -----

func.func @slopes_rank(%a: tensor<2x3xf32>, %b: tensor<2x3xf32>) -> tensor<2x3xf32> {
  // expected-error @below {{'alpha' should have one less rank than 'input'.}}
  %0 = "tfl.prelu"(%a, %b) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// -----

func.func @slopes_widen(%a: tensor<2x1xf32>, %b: tensor<3xf32>) -> tensor<2x3xf32> {
  // expected-error @below {{'alpha' is not broadcastable at dimension 0.}}
  %0 = "tfl.prelu"(%a, %b) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// -----

func.func @lstm_weights(%a: tensor<2x5xf32>, %b: none, %c: tensor<3x5xf32>, %d: tensor<3x5xf32>, %e: tensor<3x4xf32>, %f: none, %g: tensor<3x3xf32>, %h: tensor<3x3xf32>, %i: tensor<3x3xf32>, %j: none, %k: none, %l: none, %m: none, %n: tensor<3xf32>, %o: tensor<3xf32>, %p: tensor<3xf32>, %q: none, %r: none, %s: tensor<2x3xf32>, %t: tensor<2x3xf32>, %u: none, %v: none, %w: none, %x: none) -> tensor<*xf32> {
  // expected-error @below {{inputs don't match with the dimensions.}}
  %0 = "tfl.lstm"(%a, %b, %c, %d, %e, %f, %g, %h, %i, %j, %k, %l, %m, %n, %o, %p, %q, %r, %s, %t, %u, %v, %w, %x) ({}) {fused_activation_function = "NONE"} : (tensor<2x5xf32>, none, tensor<3x5xf32>, tensor<3x5xf32>, tensor<3x4xf32>, none, tensor<3x3xf32>, tensor<3x3xf32>, tensor<3x3xf32>, none, none, none, none, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, none, none, tensor<2x3xf32>, tensor<2x3xf32>, none, none, none, none) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @lstm_coefficients(%a: tensor<2x5xf32>, %b: none, %c: tensor<3x5xf32>, %d: tensor<3x5xf32>, %e: tensor<3x5xf32>, %f: none, %g: tensor<3x3xf32>, %h: tensor<3x3xf32>, %i: tensor<3x3xf32>, %j: none, %k: none, %l: none, %m: none, %n: tensor<3xf32>, %o: tensor<3xf32>, %p: tensor<3xf32>, %q: none, %r: none, %s: tensor<2x3xf32>, %t: tensor<2x3xf32>, %u: none, %v: tensor<4xf32>, %w: none, %x: none) -> tensor<*xf32> {
  // expected-error @below {{coefficient inputs have more than 2 dimensions or don't match the dimension with input operand `input_to_output_weights`.}}
  %0 = "tfl.lstm"(%a, %b, %c, %d, %e, %f, %g, %h, %i, %j, %k, %l, %m, %n, %o, %p, %q, %r, %s, %t, %u, %v, %w, %x) ({}) {fused_activation_function = "NONE"} : (tensor<2x5xf32>, none, tensor<3x5xf32>, tensor<3x5xf32>, tensor<3x5xf32>, none, tensor<3x3xf32>, tensor<3x3xf32>, tensor<3x3xf32>, none, none, none, none, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, none, none, tensor<2x3xf32>, tensor<2x3xf32>, none, tensor<4xf32>, none, none) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @lstm_bias_without_projection(%a: tensor<2x5xf32>, %b: none, %c: tensor<3x5xf32>, %d: tensor<3x5xf32>, %e: tensor<3x5xf32>, %f: none, %g: tensor<3x3xf32>, %h: tensor<3x3xf32>, %i: tensor<3x3xf32>, %j: none, %k: none, %l: none, %m: none, %n: tensor<3xf32>, %o: tensor<3xf32>, %p: tensor<3xf32>, %q: none, %r: tensor<3xf32>, %s: tensor<2x3xf32>, %t: tensor<2x3xf32>, %u: none, %v: none, %w: none, %x: none) -> tensor<*xf32> {
  // expected-error @below {{failed to verify that either projection weight must be specified or both projection weight and projection bias must not be specifi}}
  %0 = "tfl.lstm"(%a, %b, %c, %d, %e, %f, %g, %h, %i, %j, %k, %l, %m, %n, %o, %p, %q, %r, %s, %t, %u, %v, %w, %x) ({}) {fused_activation_function = "NONE"} : (tensor<2x5xf32>, none, tensor<3x5xf32>, tensor<3x5xf32>, tensor<3x5xf32>, none, tensor<3x3xf32>, tensor<3x3xf32>, tensor<3x3xf32>, none, none, none, none, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, none, tensor<3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, none, none, none, none) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @lstm_negative_clip(%a: tensor<2x5xf32>, %b: none, %c: tensor<3x5xf32>, %d: tensor<3x5xf32>, %e: tensor<3x5xf32>, %f: none, %g: tensor<3x3xf32>, %h: tensor<3x3xf32>, %i: tensor<3x3xf32>, %j: none, %k: none, %l: none, %m: none, %n: tensor<3xf32>, %o: tensor<3xf32>, %p: tensor<3xf32>, %q: none, %r: none, %s: tensor<2x3xf32>, %t: tensor<2x3xf32>, %u: none, %v: none, %w: none, %x: none) -> tensor<*xf32> {
  // expected-error @below {{attribute 'cell_clip' failed to satisfy constraint: 32-bit float attribute whose value is non-negative}}
  %0 = "tfl.lstm"(%a, %b, %c, %d, %e, %f, %g, %h, %i, %j, %k, %l, %m, %n, %o, %p, %q, %r, %s, %t, %u, %v, %w, %x) ({}) {fused_activation_function = "NONE", cell_clip = -1.0 : f32} : (tensor<2x5xf32>, none, tensor<3x5xf32>, tensor<3x5xf32>, tensor<3x5xf32>, none, tensor<3x3xf32>, tensor<3x3xf32>, tensor<3x3xf32>, none, none, none, none, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, none, none, tensor<2x3xf32>, tensor<2x3xf32>, none, none, none, none) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
