// RUN: tfopt-c %s --split-input-file --verify-diagnostics

func.func @slice(%a: tensor<6xf32>, %b: tensor<i32>, %c: tensor<1xi32>) {
  // expected-error @below {{requires begin operand to be 1D tensor}}
  "tf.Slice"(%a, %b, %c) : (tensor<6xf32>, tensor<i32>, tensor<1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @slice(%a: tensor<6xf32>, %b: tensor<1xi32>, %c: tensor<i32>) {
  // expected-error @below {{requires size operand to be 1D tensor}}
  "tf.Slice"(%a, %b, %c) : (tensor<6xf32>, tensor<1xi32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @slice(%a: tensor<6xf32>, %b: tensor<1xi32>, %c: tensor<3xi32>) {
  // expected-error @below {{requires begin and size operands to have the same number of elements}}
  "tf.Slice"(%a, %b, %c) : (tensor<6xf32>, tensor<1xi32>, tensor<3xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @slice(%a: tensor<6xf32>, %b: tensor<3xi32>, %c: tensor<3xi32>) {
  // expected-error @below {{requires number of elements in begin and size are equal to input rank}}
  "tf.Slice"(%a, %b, %c) : (tensor<6xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @slice(%a: tensor<6xf32>, %b: tensor<1xi32>, %c: tensor<1xi32>) {
  // expected-error @below {{requires output to have the same rank as input, but got input rank 1 and output rank 2}}
  "tf.Slice"(%a, %b, %c) : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x1xf32>
  return
}

// -----

func.func @slice(%a: tensor<6xf32>) {
  %k0 = "tf.Const"() {value = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k1 = "tf.Const"() {value = dense<[-1]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{requires output size to have the same size of slice, got slice size 4 and output size 3}}
  "tf.Slice"(%a, %k0, %k1) : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  return
}

// -----

func.func @slice(%a: tensor<6xf32>) {
  %k0 = "tf.Const"() {value = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k1 = "tf.Const"() {value = dense<[5]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{requires 0 <= begin[i] <= begin[i] + size[i] <= Di}}
  "tf.Slice"(%a, %k0, %k1) : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @slice(%a: tensor<6xf32>, %b: tensor<1xi32>) {
  %k0 = "tf.Const"() {value = dense<[7]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{requires size[i] <= Di, even if begin[i] is unknown at compile time}}
  "tf.Slice"(%a, %b, %k0) : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @slice_is_accepted(%a: tensor<6x?xf32>) {
  %k0 = "tf.Const"() {value = dense<[2, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %k1 = "tf.Const"() {value = dense<[-1, 9]> : tensor<2xi32>} : () -> tensor<2xi32>
  "tf.Slice"(%a, %k0, %k1) : (tensor<6x?xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<4x9xf32>
  return
}

// -----

func.func @strided_slice(%a: tensor<6xf32>, %b: tensor<i32>, %c: tensor<1xi32>, %d: tensor<1xi32>) {
  // expected-error @below {{requires begin, end and strides to be 1D tensors}}
  "tf.StridedSlice"(%a, %b, %c, %d) : (tensor<6xf32>, tensor<i32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @strided_slice(%a: tensor<6xf32>, %b: tensor<40xi32>, %c: tensor<1xi32>, %d: tensor<1xi32>) {
  // expected-error @below {{requires begin, end and strides operands with less than 32 elements}}
  "tf.StridedSlice"(%a, %b, %c, %d) : (tensor<6xf32>, tensor<40xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @strided_slice(%a: tensor<6xf32>, %b: tensor<1xi32>, %c: tensor<?xi32>, %d: tensor<5xi32>) {
  // expected-error @below {{requires begin, end and strides to have the same number of elements}}
  "tf.StridedSlice"(%a, %b, %c, %d) : (tensor<6xf32>, tensor<1xi32>, tensor<?xi32>, tensor<5xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @strided_slice(%a: tensor<6xf32>, %b: tensor<1xi32>, %c: tensor<1xi32>) {
  %k0 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{requires non-zero strides}}
  "tf.StridedSlice"(%a, %b, %c, %k0) : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @strided_slice(%a: tensor<6xf32>, %b: tensor<1xi32>, %c: tensor<1xi32>) {
  %k0 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{cannot have multiple ellipses}}
  "tf.StridedSlice"(%a, %b, %c, %k0) {ellipsis_mask = 5} : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @strided_slice_grad(%a: tensor<i32>, %b: tensor<1xi32>, %c: tensor<1xi32>, %d: tensor<1xi32>, %e: tensor<6xf32>) {
  // expected-error @below {{'shape' operand must be 1D tensor, but got 0D tensor}}
  "tf.StridedSliceGrad"(%a, %b, %c, %d, %e) : (tensor<i32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<6xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @gather_v2(%a: tensor<6xf32>, %b: tensor<2xi32>, %c: tensor<1x1xi32>) {
  // expected-error @below {{requires axis to have rank at most 1}}
  "tf.GatherV2"(%a, %b, %c) : (tensor<6xf32>, tensor<2xi32>, tensor<1x1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @gather_v2(%a: tensor<6xf32>, %b: tensor<2xi32>, %c: tensor<i32>) {
  // expected-error @below {{batch_dims (2) must be in range [-1, 2)}}
  "tf.GatherV2"(%a, %b, %c) {batch_dims = 2} : (tensor<6xf32>, tensor<2xi32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @gather_v2(%a: tensor<6xf32>, %b: tensor<2xi32>) {
  %k0 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{axis (1) must be in range [-1, 1)}}
  "tf.GatherV2"(%a, %b, %k0) : (tensor<6xf32>, tensor<2xi32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @gather_v2(%a: tensor<6x6xf32>, %b: tensor<6x2xi32>) {
  %k0 = "tf.Const"() {value = dense<-2> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{requires axis (0) to be greater than or equal to batch_dims (1)}}
  "tf.GatherV2"(%a, %b, %k0) {batch_dims = -1} : (tensor<6x6xf32>, tensor<6x2xi32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @tensor_scatter_update(%a: tensor<f32>, %b: tensor<1xi32>, %c: tensor<1xf32>) {
  // expected-error @below {{requires tensor operand to have at least 1 dimension}}
  "tf.TensorScatterUpdate"(%a, %b, %c) : (tensor<f32>, tensor<1xi32>, tensor<1xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @tensor_scatter_update(%a: tensor<6xf32>, %b: tensor<i32>, %c: tensor<1xf32>) {
  // expected-error @below {{requires indices operand to have at least 1 dimension}}
  "tf.TensorScatterUpdate"(%a, %b, %c) : (tensor<6xf32>, tensor<i32>, tensor<1xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @tensor_scatter_update(%a: tensor<6xf32>, %b: tensor<1x2xi32>, %c: tensor<1xf32>) {
  // expected-error @below {{requires tensor operand with rank greater than or equal to the indices operand's last dimensions}}
  "tf.TensorScatterUpdate"(%a, %b, %c) : (tensor<6xf32>, tensor<1x2xi32>, tensor<1xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @one_hot(%a: tensor<6xi32>, %b: tensor<i32>, %c: tensor<f32>, %d: tensor<f32>) {
  // expected-error @below {{expected axis (2) to be -1 or between [0, 1]}}
  "tf.OneHot"(%a, %b, %c, %d) {axis = 2} : (tensor<6xi32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func @one_hot(%a: tensor<*xi32>, %b: tensor<i32>, %c: tensor<f32>, %d: tensor<f32>) {
  // expected-error @below {{expected axis (-5) to be -1 or between [0, rank(indices()))}}
  "tf.OneHot"(%a, %b, %c, %d) {axis = -5} : (tensor<*xi32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func @one_hot(%a: tensor<6xi32>, %b: tensor<f32>, %c: tensor<f32>) {
  %k0 = "tf.Const"() {value = dense<-4> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{depth must be non-negative, got: -4}}
  "tf.OneHot"(%a, %k0, %b, %c) : (tensor<6xi32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func @one_hot(%a: tensor<6xi32>, %b: tensor<1xi32>, %c: tensor<f32>, %d: tensor<f32>) {
  // expected-error @below {{requires depth to be a scalar}}
  "tf.OneHot"(%a, %b, %c, %d) : (tensor<6xi32>, tensor<1xi32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func @one_hot(%a: tensor<6xi32>, %b: tensor<i32>, %c: tensor<1xf32>, %d: tensor<f32>) {
  // expected-error @below {{requires on_value to be a scalar}}
  "tf.OneHot"(%a, %b, %c, %d) : (tensor<6xi32>, tensor<i32>, tensor<1xf32>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func @one_hot(%a: tensor<6xi32>, %b: tensor<i32>, %c: tensor<f32>, %d: tensor<1xf32>) {
  // expected-error @below {{requires off_value to be a scalar}}
  "tf.OneHot"(%a, %b, %c, %d) : (tensor<6xi32>, tensor<i32>, tensor<f32>, tensor<1xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @select(%a: tensor<i1>, %b: tensor<5xf32>, %c: tensor<6xf32>) {
  // expected-error @below {{requires t and e have compatible shapes}}
  "tf.Select"(%a, %b, %c) : (tensor<i1>, tensor<5xf32>, tensor<6xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @select(%a: tensor<5x5xi1>, %b: tensor<5xf32>, %c: tensor<5xf32>) {
  // expected-error @below {{requires that pred is a scalar OR has the same rank as t and e OR is a vector}}
  "tf.Select"(%a, %b, %c) : (tensor<5x5xi1>, tensor<5xf32>, tensor<5xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @select(%a: tensor<5xi1>, %b: tensor<f32>, %c: tensor<f32>) {
  // expected-error @below {{requires that t and e are nonscalar when pred is a vector}}
  "tf.Select"(%a, %b, %c) : (tensor<5xi1>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func @select(%a: tensor<5xi1>, %b: tensor<?x2xf32>, %c: tensor<6x2xf32>) {
  // expected-error @below {{requires that, when pred is a vector, the shape matches the first dimension of t and e}}
  "tf.Select"(%a, %b, %c) : (tensor<5xi1>, tensor<?x2xf32>, tensor<6x2xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @top_kv2(%a: tensor<f32>, %b: tensor<i32>) {
  // expected-error @below {{requires input operand to have at least 1 dimension}}
  "tf.TopKV2"(%a, %b) : (tensor<f32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xi32>)
  return
}

// -----

func.func @top_kv2(%a: tensor<6xf32>, %b: tensor<1xi32>) {
  // expected-error @below {{requires k operand to be 0D tensor}}
  "tf.TopKV2"(%a, %b) : (tensor<6xf32>, tensor<1xi32>) -> (tensor<*xf32>, tensor<*xi32>)
  return
}

// -----

func.func @invert_permutation(%a: tensor<i32>) {
  // expected-error @below {{requires input x to be 1-dimensional}}
  "tf.InvertPermutation"(%a) : (tensor<i32>) -> tensor<*xi32>
  return
}
