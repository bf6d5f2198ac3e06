// All of these are valid, but the runtime has no kernel for those with an error.
// RUN: tfopt-c %s -o /dev/null
// RUN: tfopt-c %s --tfl-runtime-verify --split-input-file --verify-diagnostics

func.func @double_tanh(%a: tensor<3xf64>) -> tensor<3xf64> {
  // expected-error @below {{operand #0 must be tensor of 32-bit float or QI8 type or QUI8 type or QI16 type or TFLite quint8 type values, but got 'tensor<3xf6}}
  %0 = "tfl.tanh"(%a) : (tensor<3xf64>) -> tensor<3xf64>
  return %0 : tensor<3xf64>
}

// -----

func.func @wide_index(%a: tensor<1x1xi32>, %b: tensor<1xf32>, %c: tensor<1xi64>) -> tensor<?xf32> {
  // expected-error @below {{operand #2 must be 1D tensor of 32-bit signless integer values, but got 'tensor<1xi64>'}}
  %0 = "tfl.scatter_nd"(%a, %b, %c) : (tensor<1x1xi32>, tensor<1xf32>, tensor<1xi64>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

func.func @wide_bias(%a: tensor<3xf32>, %b: tensor<4x3xf32>, %c: tensor<4xf64>) -> tensor<*xf32> {
  // expected-error @below {{operand #2 must be tensor of 32-bit float or QI32 type or QUI32 type values or none type, but got 'tensor<4xf64>'}}
  %0 = "tfl.fully_connected"(%a, %b, %c) {fused_activation_function = "NONE", weights_format = "DEFAULT", keep_num_dims = false} : (tensor<3xf32>, tensor<4x3xf32>, tensor<4xf64>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @deep_broadcast(%a: tensor<1x2x1x2x3xf32>, %b: tensor<3xf32>) -> tensor<1x2x1x2x3xf32> {
  // expected-error @below {{failed to verify that operands do not have the same shape or broadcastable shapes within the rank 4}}
  %0 = "tfl.pow"(%a, %b) : (tensor<1x2x1x2x3xf32>, tensor<3xf32>) -> tensor<1x2x1x2x3xf32>
  return %0 : tensor<1x2x1x2x3xf32>
}

// -----

func.func @deep_but_even(%a: tensor<1x2x1x2x3xf32>, %b: tensor<1x2x1x2x3xf32>) -> tensor<1x2x1x2x3xf32> {
  %0 = "tfl.pow"(%a, %b) : (tensor<1x2x1x2x3xf32>, tensor<1x2x1x2x3xf32>) -> tensor<1x2x1x2x3xf32>
  return %0 : tensor<1x2x1x2x3xf32>
}

// -----

func.func @wide_quantized_broadcast(%a: tensor<2x3x!quant.uniform<i16:f32, 0.5>>, %b: tensor<3x!quant.uniform<i16:f32, 0.5>>) -> tensor<2x3x!quant.uniform<i16:f32, 0.5>> {
  // expected-error @below {{failed to verify that Operands should have valid shapes and element type needs to match}}
  %0 = "tfl.add"(%a, %b) {fused_activation_function = "NONE"} : (tensor<2x3x!quant.uniform<i16:f32, 0.5>>, tensor<3x!quant.uniform<i16:f32, 0.5>>) -> tensor<2x3x!quant.uniform<i16:f32, 0.5>>
  return %0 : tensor<2x3x!quant.uniform<i16:f32, 0.5>>
}

// -----

func.func @narrowing_broadcast(%a: tensor<2x3x!quant.uniform<i16:f32, 0.5>>, %b: tensor<3x!quant.uniform<i16:f32, 0.5>>) -> tensor<2x3x!quant.uniform<i8:f32, 0.5>> {
  // expected-error @below {{failed to verify that Operands do not have valid shapes}}
  %0 = "tfl.mul"(%a, %b) {fused_activation_function = "NONE"} : (tensor<2x3x!quant.uniform<i16:f32, 0.5>>, tensor<3x!quant.uniform<i16:f32, 0.5>>) -> tensor<2x3x!quant.uniform<i8:f32, 0.5>>
  return %0 : tensor<2x3x!quant.uniform<i8:f32, 0.5>>
}

// -----

func.func @float_product_as_integers(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>) -> tensor<2x2xi32> {
  // expected-error @below {{failed to verify that x and output must have same element type or they are int8 and int32}}
  %0 = "tfl.batch_matmul"(%a, %b) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}

// -----

func.func @byte_product_as_integers(%a: tensor<2x2xi8>, %b: tensor<2x2xi8>) -> tensor<2x2xi32> {
  %0 = "tfl.batch_matmul"(%a, %b) : (tensor<2x2xi8>, tensor<2x2xi8>) -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}

// -----

func.func @too_many_new_axes(%a: tensor<2x2x2xf32>, %b: tensor<3xi32>, %c: tensor<3xi32>, %d: tensor<3xi32>) -> tensor<*xf32> {
  // expected-error @below {{failed to verify that input (with new_axis) must have rank at most 5}}
  %0 = "tfl.strided_slice"(%a, %b, %c, %d) {begin_mask = 0 : i32, end_mask = 0 : i32, ellipsis_mask = 0 : i32, shrink_axis_mask = 0 : i32, offset = false, new_axis_mask = 7 : i32} : (tensor<2x2x2xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
