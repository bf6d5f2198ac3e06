// RUN: tfopt-c %s --split-input-file --verify-diagnostics

func.func @const() {
  // expected-error @below {{inferred type(s) 'tensor<2xf32>' are incompatible with return type(s) of operation 'tensor<3xf32>'}}
  // expected-error @below {{failed to infer returned types}}
  "tf.Const"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<3xf32>
  return
}

// -----

func.func @const() {
  // expected-error @below {{inferred type(s) 'tensor<2xf32>' are incompatible with return type(s) of operation 'tensor<2xf16>'}}
  // expected-error @below {{failed to infer returned types}}
  "tf.Const"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<2xf16>
  return
}

// -----

func.func @const_is_accepted() {
  "tf.Const"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<?xf32>
  return
}

// -----

func.func @to_bool(%a: tensor<3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<i1>' are incompatible with return type(s) of operation 'tensor<3xi1>'}}
  // expected-error @below {{failed to infer returned types}}
  "tf.ToBool"(%a) : (tensor<3xf32>) -> tensor<3xi1>
  return
}

// -----

func.func @shape(%a: tensor<3xf32>) {
  // expected-error @below {{requires 1D type for result}}
  "tf.Shape"(%a) : (tensor<3xf32>) -> tensor<i32>
  return
}

// -----

func.func @shape(%a: tensor<3xf32>) {
  // expected-error @below {{requires dimension size of result to match rank of operand}}
  "tf.Shape"(%a) : (tensor<3xf32>) -> tensor<2xi32>
  return
}

// -----

func.func @shape_is_accepted(%a: tensor<*xf32>) {
  // expected-warning @below {{has static shape result for unranked operand}}
  "tf.Shape"(%a) : (tensor<*xf32>) -> tensor<5xi32>
  return
}

// -----

func.func @shape_n(%a: tensor<3xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{requires 2 result(s), got 1 result(s)}}
  "tf.ShapeN"(%a, %b) : (tensor<3xf32>, tensor<3xf32>) -> tensor<1xi32>
  return
}

// -----

func.func @shape_n(%a: tensor<3xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{requires dimension size of result #1 to match rank of operand #1}}
  "tf.ShapeN"(%a, %b) : (tensor<3xf32>, tensor<3xf32>) -> (tensor<1xi32>, tensor<5xi32>)
  return
}

// -----

func.func @size(%a: tensor<3xf32>) {
  // expected-error @below {{requires scalar output}}
  "tf.Size"(%a) : (tensor<3xf32>) -> tensor<1xi32>
  return
}

// -----

func.func @variable_shape(%a: tensor<3x!tf_type.resource>) {
  // expected-error @below {{requires input to have one resource}}
  "tf.VariableShape"(%a) : (tensor<3x!tf_type.resource>) -> tensor<*xi32>
  return
}

// -----

func.func @variable_shape(%a: tensor<!tf_type.resource<tensor<f32>, tensor<f32>>>) {
  // expected-error @below {{requires resource input type to have at most 1 subtype}}
  "tf.VariableShape"(%a) : (tensor<!tf_type.resource<tensor<f32>, tensor<f32>>>) -> tensor<*xi32>
  return
}

// -----

func.func @variable_shape(%a: tensor<!tf_type.resource<tensor<3xf32>>>) {
  // expected-error @below {{requires dimension size of result to match rank of operand}}
  "tf.VariableShape"(%a) : (tensor<!tf_type.resource<tensor<3xf32>>>) -> tensor<2xi32>
  return
}

// -----

func.func @reshape(%a: tensor<6xf32>, %b: tensor<i32>) {
  // expected-error @below {{requires 'shape' to be rank 1, but got 0}}
  "tf.Reshape"(%a, %b) : (tensor<6xf32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @reshape(%a: tensor<6xf32>) {
  %k0 = "tf.Const"() {value = dense<[-3]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{requires 'shape' to have dimensions greater than -1, but got -3 at index 0}}
  "tf.Reshape"(%a, %k0) : (tensor<6xf32>, tensor<1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @reshape(%a: tensor<6xf32>) {
  %k0 = "tf.Const"() {value = dense<[-1, 2, -1]> : tensor<3xi32>} : () -> tensor<3xi32>
  // expected-error @below {{requires 'shape' to have at most one dynamic dimension, but got multiple dynamic dimensions at indices 0 and 2}}
  "tf.Reshape"(%a, %k0) : (tensor<6xf32>, tensor<3xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @reshape(%a: tensor<6xf32>) {
  %k0 = "tf.Const"() {value = dense<[-1, 4]> : tensor<2xi32>} : () -> tensor<2xi32>
  // expected-error @below {{requires 'tensor' number of elements be a multiple of 4, but got 6}}
  "tf.Reshape"(%a, %k0) : (tensor<6xf32>, tensor<2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @reshape(%a: tensor<6xf32>) {
  %k0 = "tf.Const"() {value = dense<[7]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{requires 'output' number of elements to match 'tensor' number of elements, but got 7 and 6}}
  "tf.Reshape"(%a, %k0) : (tensor<6xf32>, tensor<1xi32>) -> tensor<7xf32>
  return
}

// -----

func.func @reshape(%a: tensor<6xf32>) {
  %k0 = "tf.Const"() {value = dense<[-1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  // expected-error @below {{requires 'output' type 'tensor<?x3xf32>' to be cast compatible with expected type 'tensor<3x2xf32>'}}
  "tf.Reshape"(%a, %k0) : (tensor<6xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  return
}

// -----

func.func @reshape(%a: tensor<6xf32>, %b: tensor<2xi32>) {
  // expected-error @below {{requires 'output' type 'tensor<?xf32>' to be cast compatible with expected type 'tensor<?x?xf32>'}}
  "tf.Reshape"(%a, %b) : (tensor<6xf32>, tensor<2xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @reshape(%a: tensor<6xf32>, %b: tensor<?xi32>) {
  // expected-error @below {{requires 'output' type 'tensor<?xf16>' to be cast compatible with expected type 'tensor<*xf32>'}}
  "tf.Reshape"(%a, %b) : (tensor<6xf32>, tensor<?xi32>) -> tensor<?xf16>
  return
}

// -----

func.func @reshape_is_accepted(%a: tensor<0x6xf32>) {
  %k0 = "tf.Const"() {value = dense<[-1, 0, 2]> : tensor<3xi32>} : () -> tensor<3xi32>
  "tf.Reshape"(%a, %k0) : (tensor<0x6xf32>, tensor<3xi32>) -> tensor<3x0x2xf32>
  return
}

// -----

func.func @reshape_is_accepted(%a: tensor<4611686018427387904x8xf32>) {
  %k0 = "tf.Const"() {value = dense<[-1, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
  "tf.Reshape"(%a, %k0) : (tensor<4611686018427387904x8xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  return
}

// -----

func.func @reshape_is_accepted(%a: tensor<6xf32>) {
  %k0 = "tf.Const"() {value = dense<1> : tensor<4000000000xi32>} : () -> tensor<4000000000xi32>
  "tf.Reshape"(%a, %k0) : (tensor<6xf32>, tensor<4000000000xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @reshape_is_accepted(%a: tensor<6xf32>) {
  %k0 = "tf.Const"() {value = dense_resource<__elided__> : tensor<2xi32>} : () -> tensor<2xi32>
  "tf.Reshape"(%a, %k0) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @squeeze(%a: tensor<1x2xf32>) {
  // expected-error @below {{squeeze dimension 2 not in [-2, 2)}}
  "tf.Squeeze"(%a) {squeeze_dims = [2]} : (tensor<1x2xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @fill(%a: tensor<i32>, %b: tensor<f32>) {
  // expected-error @below {{requires dims to be a 1D tensor}}
  "tf.Fill"(%a, %b) : (tensor<i32>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func @fill(%a: tensor<1xi32>, %b: tensor<1xf32>) {
  // expected-error @below {{requires value to be a scalar}}
  "tf.Fill"(%a, %b) : (tensor<1xi32>, tensor<1xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @random_uniform(%a: tensor<i32>) {
  // expected-error @below {{shape must be 1D tensor}}
  "tf.RandomUniform"(%a) : (tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @bitcast(%a: tensor<3xf32>) {
  // expected-error @below {{output tensor shape shall be equal to input tensor shape}}
  "tf.Bitcast"(%a) : (tensor<3xf32>) -> tensor<4xi32>
  return
}

// -----

func.func @bitcast(%a: tensor<3xf32>) {
  // expected-error @below {{rank of input tensor is 1. rank of output tensor is expected to be 2, instead of 1.}}
  "tf.Bitcast"(%a) : (tensor<3xf32>) -> tensor<3xi8>
  return
}

// -----

func.func @bitcast(%a: tensor<3xf32>) {
  // expected-error @below {{output rightmost dimension size is not equal to the divisor. the last dimension of output is expected to be 4}}
  "tf.Bitcast"(%a) : (tensor<3xf32>) -> tensor<3x2xi8>
  return
}

// -----

func.func @bitcast(%a: tensor<3x4xi8>) {
  // expected-error @below {{the 0th dim of output tensor is 5. It is not equal to the one in input tensor, which is 3}}
  "tf.Bitcast"(%a) : (tensor<3x4xi8>) -> tensor<5xf32>
  return
}

// -----

func.func @bitcast_is_accepted(%a: tensor<3x4xi8>) {
  "tf.Bitcast"(%a) : (tensor<3x4xi8>) -> tensor<3xf32>
  return
}

// -----

func.func @set_static_dimension_bounds(%a: tensor<1x1x1xf32>, %b: tensor<3xi32>) {
  // expected-error @below {{was used with an input tensor with rank > 2, only tensors of rank 1,2 are supported}}
  "tf.SetStaticDimensionBounds"(%a, %b) : (tensor<1x1x1xf32>, tensor<3xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @set_static_dimension_bounds(%a: tensor<1xf32>, %b: tensor<i32>) {
  // expected-error @below {{static shape must be of rank 1 (vector)}}
  "tf.SetStaticDimensionBounds"(%a, %b) : (tensor<1xf32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @set_static_dimension_bounds(%a: tensor<1xf32>, %b: tensor<3xi32>) {
  // expected-error @below {{static shape must have num_elements == rank of input tensor}}
  "tf.SetStaticDimensionBounds"(%a, %b) : (tensor<1xf32>, tensor<3xi32>) -> tensor<*xf32>
  return
}
