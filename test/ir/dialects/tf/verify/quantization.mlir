// RUN: tfopt-c %s --split-input-file --verify-diagnostics

func.func @fake_quant_with_min_max_args(%a: tensor<6xf32>) {
  // expected-error @below {{range is invalid: [7.000000,6.000000]}}
  "tf.FakeQuantWithMinMaxArgs"(%a) {min = 7.0 : f32} : (tensor<6xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @fake_quant_with_min_max_args(%a: tensor<6xf32>) {
  // expected-error @below {{requires num_bits to be between 2 and 16, inclusive}}
  "tf.FakeQuantWithMinMaxArgs"(%a) {num_bits = 17} : (tensor<6xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @fake_quant_with_min_max_vars(%a: tensor<6xf32>, %b: tensor<1xf32>, %c: tensor<f32>) {
  // expected-error @below {{requires min to be a 0d float tensor}}
  "tf.FakeQuantWithMinMaxVars"(%a, %b, %c) : (tensor<6xf32>, tensor<1xf32>, tensor<f32>) -> tensor<6xf32>
  return
}

// -----

func.func @fake_quant_with_min_max_vars_per_channel(%a: tensor<6xf32>, %b: tensor<6xf32>, %c: tensor<f32>) {
  // expected-error @below {{requires max to be a 1d float tensor}}
  "tf.FakeQuantWithMinMaxVarsPerChannel"(%a, %b, %c) : (tensor<6xf32>, tensor<6xf32>, tensor<f32>) -> tensor<6xf32>
  return
}

// -----

func.func @fake_quant_with_min_max_vars_per_channel(%a: tensor<f32>, %b: tensor<6xf32>, %c: tensor<6xf32>) {
  // expected-error @below {{requires inputs to be at least 1d float tensor}}
  "tf.FakeQuantWithMinMaxVarsPerChannel"(%a, %b, %c) : (tensor<f32>, tensor<6xf32>, tensor<6xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @fake_quant_with_min_max_vars_per_channel(%a: tensor<6xf32>, %b: tensor<6xf32>, %c: tensor<5xf32>) {
  // expected-error @below {{requires min and max to have same size as last dimension of inputs}}
  "tf.FakeQuantWithMinMaxVarsPerChannel"(%a, %b, %c) : (tensor<6xf32>, tensor<6xf32>, tensor<5xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @uniform_quantize(%a: tensor<6xf32>, %b: tensor<6xf32>, %c: tensor<i32>) {
  // expected-error @below {{quantization_axis is -1, scales must have 0 rank.}}
  "tf.UniformQuantize"(%a, %b, %c) {quantization_min_val = -8, quantization_max_val = 7} : (tensor<6xf32>, tensor<6xf32>, tensor<i32>) -> tensor<6x!tf_type.qint8>
  return
}

// -----

func.func @uniform_quantize(%a: tensor<6xf32>, %b: tensor<6xf32>, %c: tensor<i32>) {
  // expected-error @below {{quantization_axis is not -1, zero_points must have 1 rank.}}
  "tf.UniformQuantize"(%a, %b, %c) {quantization_axis = 0, quantization_min_val = -8, quantization_max_val = 7} : (tensor<6xf32>, tensor<6xf32>, tensor<i32>) -> tensor<6x!tf_type.qint8>
  return
}

// -----

func.func @uniform_dequantize(%a: tensor<6x!tf_type.qint8>, %b: tensor<6xf32>, %c: tensor<5xi32>) {
  // expected-error @below {{scales and zero points must have same number of elements.}}
  "tf.UniformDequantize"(%a, %b, %c) {quantization_axis = 0, quantization_min_val = -8, quantization_max_val = 7} : (tensor<6x!tf_type.qint8>, tensor<6xf32>, tensor<5xi32>) -> tensor<6xf32>
  return
}
