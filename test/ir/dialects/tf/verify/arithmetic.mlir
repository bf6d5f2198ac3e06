// RUN: tfopt-c %s --split-input-file --verify-diagnostics

func.func @equal(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{operands don't have broadcast-compatible shapes}}
  "tf.Equal"(%a, %b) : (tensor<2xf32>, tensor<3xf32>) -> tensor<*xi1>
  return
}

// -----

func.func @equal_is_accepted(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  "tf.Equal"(%a, %b) {incompatible_shape_error = false} : (tensor<2xf32>, tensor<3xf32>) -> tensor<*xi1>
  return
}

// -----

func.func @broadcast_gradient_args() {
  %k0 = "tf.Const"() {value = dense<[2, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
  %k1 = "tf.Const"() {value = dense<[5]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{requires broadcast compatible shape tensors for 's0' and 's1', but got dense<[2, 3]> : tensor<2xi32> and dense<5> : tensor<1xi32>}}
  "tf.BroadcastGradientArgs"(%k0, %k1) : (tensor<2xi32>, tensor<1xi32>) -> (tensor<?xi32>, tensor<?xi32>)
  return
}

// -----

func.func @broadcast_gradient_args() {
  %k0 = "tf.Const"() {value = dense<[6, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %k1 = "tf.Const"() {value = dense<[5]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{requires dimension 0 size of 'r0' to be 1 but got 2}}
  "tf.BroadcastGradientArgs"(%k0, %k1) : (tensor<2xi32>, tensor<1xi32>) -> (tensor<2xi32>, tensor<?xi32>)
  return
}

// -----

func.func @broadcast_gradient_args_is_accepted() {
  %k0 = "tf.Const"() {value = dense<[6, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %k1 = "tf.Const"() {value = dense<[5]> : tensor<1xi32>} : () -> tensor<1xi32>
  "tf.BroadcastGradientArgs"(%k0, %k1) : (tensor<2xi32>, tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>)
  return
}

// -----

func.func @broadcast_gradient_args_is_accepted() {
  %k0 = "tf.Const"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>
  %k1 = "tf.Const"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>
  "tf.BroadcastGradientArgs"(%k0, %k1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<0xi32>, tensor<0xi32>)
  return
}

// -----

func.func @all(%a: tensor<2xi1>, %b: tensor<1x1xi32>) {
  // expected-error @below {{dimensions can only be 0D or 1D tensor}}
  "tf.All"(%a, %b) : (tensor<2xi1>, tensor<1x1xi32>) -> tensor<*xi1>
  return
}

// -----

func.func @any(%a: tensor<2xi1>) {
  %k0 = "tf.Const"() {value = dense<[0, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  // expected-error @below {{1-th dimension should be in the range of [-1, 1)}}
  "tf.Any"(%a, %k0) : (tensor<2xi1>, tensor<2xi32>) -> tensor<*xi1>
  return
}

// -----

func.func @any_is_accepted(%a: tensor<2xi1>) {
  %k0 = "tf.Const"() {value = dense<[-1]> : tensor<1xi32>} : () -> tensor<1xi32>
  "tf.Any"(%a, %k0) : (tensor<2xi1>, tensor<1xi32>) -> tensor<*xi1>
  return
}

// -----

func.func @cumsum(%a: tensor<5xf32>, %b: tensor<1xi32>) {
  // expected-error @below {{requires scalar axis operand}}
  "tf.Cumsum"(%a, %b) : (tensor<5xf32>, tensor<1xi32>) -> tensor<5xf32>
  return
}

// -----

func.func @cumprod(%a: tensor<5xf32>) {
  %k0 = "tf.Const"() {value = dense<-2> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{axis operand should be within range [-1, 1); actual value: -2}}
  "tf.Cumprod"(%a, %k0) : (tensor<5xf32>, tensor<i32>) -> tensor<5xf32>
  return
}

// -----

func.func @unsorted_segment_sum(%a: tensor<5xf32>, %b: tensor<5xi32>, %c: tensor<1xi32>) {
  // expected-error @below {{number of segments should be a 0-D tensor}}
  "tf.UnsortedSegmentSum"(%a, %b, %c) : (tensor<5xf32>, tensor<5xi32>, tensor<1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @unsorted_segment_max(%a: tensor<5xf32>, %b: tensor<5x5xi32>, %c: tensor<i32>) {
  // expected-error @below {{requires segment ids rank to be less than or equal to data's rank}}
  "tf.UnsortedSegmentMax"(%a, %b, %c) : (tensor<5xf32>, tensor<5x5xi32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @unsorted_segment_min(%a: tensor<5x2xf32>, %b: tensor<6xi32>, %c: tensor<i32>) {
  // expected-error @below {{requires segment ids shape to be a prefix of data shape, but dimension #0 differs: 6 vs. 5}}
  "tf.UnsortedSegmentMin"(%a, %b, %c) : (tensor<5x2xf32>, tensor<6xi32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @unsorted_segment_prod(%a: tensor<5xf32>, %b: tensor<5xi32>) {
  %k0 = "tf.Const"() {value = dense<-3> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{num of segments cannot be negative}}
  "tf.UnsortedSegmentProd"(%a, %b, %k0) : (tensor<5xf32>, tensor<5xi32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @unsorted_segment_prod_is_accepted(%a: tensor<*xf32>, %b: tensor<5xi32>) {
  %k0 = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  "tf.UnsortedSegmentProd"(%a, %b, %k0) : (tensor<*xf32>, tensor<5xi32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @batch_mat_mul(%a: tensor<5xf32>, %b: tensor<5x5xf32>) {
  // expected-error @below {{requires lhs operand to have rank at least two}}
  "tf.BatchMatMul"(%a, %b) : (tensor<5xf32>, tensor<5x5xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @batch_mat_mul(%a: tensor<5x5xf32>, %b: tensor<5xf32>) {
  // expected-error @below {{requires rhs operand to have rank at least two}}
  "tf.BatchMatMul"(%a, %b) : (tensor<5x5xf32>, tensor<5xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @batch_mat_mul(%a: tensor<1x5x5xf32>, %b: tensor<7x5x5xf32>) {
  // expected-error @below {{found mismatching batch dimensions for lhs shape 'tensor<1x5x5xf32>' and rhs shape 'tensor<7x5x5xf32>'}}
  "tf.BatchMatMul"(%a, %b) : (tensor<1x5x5xf32>, tensor<7x5x5xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @batch_mat_mul_v2(%a: tensor<6x5x5xf32>, %b: tensor<7x5x5xf32>) {
  // expected-error @below {{found incompatible broadcast batch dimensions for lhs shape 'tensor<6x5x5xf32>' and rhs shape 'tensor<7x5x5xf32>'}}
  "tf.BatchMatMulV2"(%a, %b) : (tensor<6x5x5xf32>, tensor<7x5x5xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @batch_mat_mul_v2(%a: tensor<7x5x5xf32>, %b: tensor<5x5xf32>) {
  // expected-error @below {{found invalid output rank, expected 3 but got 2}}
  "tf.BatchMatMulV2"(%a, %b) : (tensor<7x5x5xf32>, tensor<5x5xf32>) -> tensor<5x5xf32>
  return
}

// -----

func.func @batch_mat_mul_v2(%a: tensor<7x5x5xf32>, %b: tensor<1x5x5xf32>) {
  // expected-error @below {{has mismatching input batch dimension 7 and output batch dimension 6}}
  "tf.BatchMatMulV2"(%a, %b) : (tensor<7x5x5xf32>, tensor<1x5x5xf32>) -> tensor<6x5x5xf32>
  return
}

// -----

func.func @batch_mat_mul_v2(%a: tensor<5x6xf32>, %b: tensor<5x7xf32>) {
  // expected-error @below {{found invalid output dimension on row, expected 6 but got 5}}
  "tf.BatchMatMulV2"(%a, %b) {adj_x = true} : (tensor<5x6xf32>, tensor<5x7xf32>) -> tensor<5x7xf32>
  return
}

// -----

func.func @batch_mat_mul_v2(%a: tensor<5x6xf32>, %b: tensor<7x6xf32>) {
  // expected-error @below {{found invalid output dimension on col, expected 7 but got 6}}
  "tf.BatchMatMulV2"(%a, %b) {adj_y = true} : (tensor<5x6xf32>, tensor<7x6xf32>) -> tensor<5x6xf32>
  return
}

// -----

func.func @batch_mat_mul_v2_is_accepted(%a: tensor<9x1x5x6xf32>, %b: tensor<?x6x7xf32>) {
  "tf.BatchMatMulV2"(%a, %b) : (tensor<9x1x5x6xf32>, tensor<?x6x7xf32>) -> tensor<9x3x5x7xf32>
  return
}

// -----

func.func @einsum(%a: tensor<1xf32>, %b: tensor<1xf32>, %c: tensor<1xf32>) {
  // expected-error @below {{must have 1 or 2 operands}}
  "tf.Einsum"(%a, %b, %c) {equation = "a,b,c->"} : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @matrix_band_part(%a: tensor<7xf32>, %b: tensor<i32>, %c: tensor<i32>) {
  // expected-error @below {{requires `input` to have rank of at least 2, but found 'tensor<7xf32>'}}
  "tf.MatrixBandPart"(%a, %b, %c) : (tensor<7xf32>, tensor<i32>, tensor<i32>) -> tensor<7xf32>
  return
}

// -----

func.func @matrix_band_part(%a: tensor<7x7xf32>, %b: tensor<i32>, %c: tensor<1xi32>) {
  // expected-error @below {{requires `num_upper` to have 0 dimensions, but found 'tensor<1xi32>'}}
  "tf.MatrixBandPart"(%a, %b, %c) : (tensor<7x7xf32>, tensor<i32>, tensor<1xi32>) -> tensor<7x7xf32>
  return
}

// -----

func.func @qr(%a: tensor<7xf32>) {
  // expected-error @below {{requires ranked input tensor to be of rank 2 or more}}
  "tf.Qr"(%a) : (tensor<7xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}
