// RUN: tfopt-c %s --split-input-file --verify-diagnostics --tf-tensor-array-ops-decomposition

func.func @main() {
  %two = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  // expected-error @+1 {{dynamic size is not supported}}
  %array:2 = "tf.TensorArrayV3"(%two) {dtype = f32, element_shape = #tf_type.shape<2>, dynamic_size = true} : (tensor<i32>) -> (tensor<!tf_type.resource>, tensor<f32>)
  return
}

// -----

func.func @main(%at: tensor<i32>, %x: tensor<2xf32>, %y: tensor<1x2xf32>) {
  %two = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %array:2 = "tf.TensorArrayV3"(%two) {dtype = f32} : (tensor<i32>) -> (tensor<!tf_type.resource>, tensor<f32>)
  %0 = "tf.TensorArrayWriteV3"(%array#0, %at, %x, %array#1) : (tensor<!tf_type.resource>, tensor<i32>, tensor<2xf32>, tensor<f32>) -> tensor<f32>
  // expected-error @+1 {{has an element of type 'tensor<1x2xf32>' where the others have 'tensor<2xf32>'}}
  %1 = "tf.TensorArrayWriteV3"(%array#0, %at, %y, %0) : (tensor<!tf_type.resource>, tensor<i32>, tensor<1x2xf32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @main() {
  %two = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  // expected-error @+1 {{cannot be decomposed into a buffer of type 'tensor<2x!tf_type.string>'}}
  %array:2 = "tf.TensorArrayV3"(%two) {dtype = !tf_type.string, element_shape = #tf_type.shape<>} : (tensor<i32>) -> (tensor<!tf_type.resource>, tensor<f32>)
  return
}
