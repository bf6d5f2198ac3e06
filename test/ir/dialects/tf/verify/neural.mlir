// RUN: tfopt-c %s --split-input-file --verify-diagnostics

func.func @conv3d(%a: tensor<1x9x9x4xf32>, %b: tensor<*xf32>) {
  // expected-error @below {{requires operands to be 5D tensor}}
  "tf.Conv3D"(%a, %b) {padding = "SAME", strides = [1, 1, 1, 1, 1]} : (tensor<1x9x9x4xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @conv2d(%a: tensor<*xf32>, %b: tensor<*xf32>) {
  // expected-error @below {{requires attribute 'explicit_paddings' with 'EXPLICIT' padding mode}}
  "tf.Conv2D"(%a, %b) {padding = "EXPLICIT", strides = [1, 1, 1, 1]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @conv2d(%a: tensor<*xf32>, %b: tensor<*xf32>) {
  // expected-error @below {{requires explicit_paddings attribute length to be 8}}
  "tf.Conv2D"(%a, %b) {padding = "EXPLICIT", explicit_paddings = [0], strides = [1, 1, 1, 1]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @conv2d(%a: tensor<*xf32>, %b: tensor<*xf32>) {
  // expected-error @below {{requires non negative explicit paddings}}
  "tf.Conv2D"(%a, %b) {padding = "EXPLICIT", explicit_paddings = [0, 0, 0, -1, 0, 0, 0, 0], strides = [1, 1, 1, 1]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @conv2d(%a: tensor<*xf32>, %b: tensor<*xf32>) {
  // expected-error @below {{requires strides attribute length to be 4}}
  "tf.Conv2D"(%a, %b) {padding = "SAME", strides = [1]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @conv2d(%a: tensor<*xf32>, %b: tensor<*xf32>) {
  // expected-error @below {{requires positive dilations}}
  "tf.Conv2D"(%a, %b) {padding = "SAME", strides = [1, 1, 1, 1], dilations = [1, 0, 1, 1]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @conv2d(%a: tensor<1x9x9x4xf32>, %b: tensor<2x2x3x5xf32>) {
  // expected-error @below {{requires the number of input channels to be divisible by the number of filter input channels; found 4 and 3, respectively}}
  "tf.Conv2D"(%a, %b) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x9x9x4xf32>, tensor<2x2x3x5xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @conv2d(%a: tensor<1x2x2x4xf32>, %b: tensor<7x7x4x5xf32>) {
  // expected-error @below {{failed to infer returned types}}
  "tf.Conv2D"(%a, %b) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<1x2x2x4xf32>, tensor<7x7x4x5xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @conv2d(%a: tensor<1x4x9x9xf32>, %b: tensor<2x2x4x5xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<1x5x4x8xf32>' are incompatible with return type(s) of operation 'tensor<1x5x9x9xf32>'}}
  // expected-error @below {{failed to infer returned types}}
  "tf.Conv2D"(%a, %b) {padding = "VALID", strides = [1, 1, 2, 1], data_format = "NCHW"} : (tensor<1x4x9x9xf32>, tensor<2x2x4x5xf32>) -> tensor<1x5x9x9xf32>
  return
}

// -----

func.func @conv2d_is_accepted(%a: tensor<1x9x9x4xf32>, %b: tensor<2x2x2x6xf32>) {
  "tf.Conv2D"(%a, %b) {padding = "EXPLICIT", explicit_paddings = [0, 0, 1, 2, 0, 0, 0, 0], strides = [1, 1, 1, 1]} : (tensor<1x9x9x4xf32>, tensor<2x2x2x6xf32>) -> tensor<1x11x8x6xf32>
  return
}

// -----

func.func @conv2dbackprop_input(%a: tensor<4xi32>, %b: tensor<2xf32>, %c: tensor<*xf32>) {
  // expected-error @below {{requires operands to be 4D tensor}}
  "tf.Conv2DBackpropInput"(%a, %b, %c) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<4xi32>, tensor<2xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @conv2dbackprop_input(%a: tensor<4xi32>, %b: tensor<*xf32>, %c: tensor<*xf32>) {
  // expected-error @below {{requires result to be 4D tensor}}
  "tf.Conv2DBackpropInput"(%a, %b, %c) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<4xi32>, tensor<*xf32>, tensor<*xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @conv2dbackprop_input(%a: tensor<4xi32>, %b: tensor<*xf32>, %c: tensor<*xf32>) {
  // expected-error @below {{requires positive strides}}
  "tf.Conv2DBackpropInput"(%a, %b, %c) {padding = "SAME", strides = [1, 0, 1, 1]} : (tensor<4xi32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @max_pool_grad(%a: tensor<*xf32>, %b: tensor<*xf32>, %c: tensor<2xf32>) {
  // expected-error @below {{requires grad to be rank 4}}
  "tf.MaxPoolGrad"(%a, %b, %c) {ksize = [1, 1, 1, 1], padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<*xf32>, tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @fused_batch_norm(%a: tensor<2xf32>, %b: tensor<*xf32>, %c: tensor<*xf32>, %d: tensor<*xf32>, %e: tensor<*xf32>) {
  // expected-error @below {{requires x to be a 4D float tensor}}
  "tf.FusedBatchNorm"(%a, %b, %c, %d, %e) : (tensor<2xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @fused_batch_norm(%a: tensor<*xf32>, %b: tensor<*xf32>, %c: tensor<*xf32>, %d: tensor<f32>, %e: tensor<*xf32>) {
  // expected-error @below {{requires mean to be a 1D float tensor}}
  "tf.FusedBatchNorm"(%a, %b, %c, %d, %e) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<f32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @bias_add(%a: tensor<6xf32>, %b: tensor<6xf32>) {
  // expected-error @below {{requires value operand to have rank at least two with `NHWC` data format}}
  "tf.BiasAdd"(%a, %b) : (tensor<6xf32>, tensor<6xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @bias_add(%a: tensor<6x6xf32>, %b: tensor<f32>) {
  // expected-error @below {{requires bias operand to have rank exactly one}}
  "tf.BiasAdd"(%a, %b) : (tensor<6x6xf32>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func @bias_add(%a: tensor<1x6x9xf32>, %b: tensor<9xf32>) {
  // expected-error @below {{requires channel dimension and feature dimension to match; found 6 and 9, respectively}}
  "tf.BiasAdd"(%a, %b) {data_format = "NCHW"} : (tensor<1x6x9xf32>, tensor<9xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @bias_add_grad(%a: tensor<6x6xf32>) {
  // expected-error @below {{requires out_backprop operand to have rank at least three with `NCHW` data format}}
  "tf.BiasAddGrad"(%a) {data_format = "NCHW"} : (tensor<6x6xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @softmax(%a: tensor<f32>) {
  // expected-error @below {{requires operand to have rank at least 1}}
  "tf.Softmax"(%a) : (tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @softmax_cross_entropy_with_logits(%a: tensor<6xf32>, %b: tensor<6xf32>) {
  // expected-error @below {{requires features and labels to be broadcast compatible to rank two}}
  "tf.SoftmaxCrossEntropyWithLogits"(%a, %b) : (tensor<6xf32>, tensor<6xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @sparse_softmax_cross_entropy_with_logits(%a: tensor<6xf32>, %b: tensor<6xi32>) {
  // expected-error @below {{requires features operand of rank two}}
  "tf.SparseSoftmaxCrossEntropyWithLogits"(%a, %b) : (tensor<6xf32>, tensor<6xi32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @sparse_softmax_cross_entropy_with_logits(%a: tensor<6x2xf32>, %b: tensor<i32>) {
  // expected-error @below {{requires labels operand of rank one}}
  "tf.SparseSoftmaxCrossEntropyWithLogits"(%a, %b) : (tensor<6x2xf32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @sparse_softmax_cross_entropy_with_logits(%a: tensor<6x2xf32>, %b: tensor<2xi32>) {
  // expected-error @below {{requires features and labels with matching first dimension}}
  "tf.SparseSoftmaxCrossEntropyWithLogits"(%a, %b) : (tensor<6x2xf32>, tensor<2xi32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}
