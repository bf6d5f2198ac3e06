// Biases, normalisation, losses and recurrent cells.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {

// CHECK-LABEL: @channels(
func.func @channels(%a0: tensor<2x?x?xf32>, %a1: tensor<6xf32>, %a2: tensor<2x5x6xf32>, %a3: tensor<2x5x5x?xf32>, %a4: tensor<?xf32>, %a5: tensor<0xf32>, %a6: tensor<*xf32>) {
  // CHECK: "tf.BiasAdd"{{.*}} -> tensor<2x6x?xf32>
  %0 = "tf.BiasAdd"(%a0, %a1) {data_format = "NCHW"} : (tensor<2x?x?xf32>, tensor<6xf32>) -> tensor<*xf32>
  // CHECK: "tf.BiasAddGrad"{{.*}} -> tensor<6xf32>
  %1 = "tf.BiasAddGrad"(%a2) : (tensor<2x5x6xf32>) -> tensor<*xf32>
  // CHECK: "tf.FusedBatchNormV3"{{.*}} -> (tensor<2x5x5x6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<*xf32>)
  %2:6 = "tf.FusedBatchNormV3"(%a3, %a1, %a4, %a5, %a5) {data_format = "NHWC", is_training = true, exponential_avg_factor = 1.0 : f32} : (tensor<2x5x5x?xf32>, tensor<6xf32>, tensor<?xf32>, tensor<0xf32>, tensor<0xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  // CHECK: "tf.FusedBatchNormGrad"{{.*}} -> (tensor<2x5x5x6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<0xf32>, tensor<0xf32>)
  %3:5 = "tf.FusedBatchNormGrad"(%a3, %a6, %a1, %a4, %a4) {data_format = "NHWC", is_training = true} : (tensor<2x5x5x?xf32>, tensor<*xf32>, tensor<6xf32>, tensor<?xf32>, tensor<?xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  return
}

// CHECK-LABEL: @losses(
func.func @losses(%a0: tensor<4x?xf32>, %a1: tensor<?x9xf32>, %a2: tensor<4x9xf32>, %a3: tensor<1x9xf32>, %a4: tensor<4xi32>, %a5: tensor<7x?x9xf32>) {
  // CHECK: "tf.SoftmaxCrossEntropyWithLogits"{{.*}} -> (tensor<4xf32>, tensor<4x9xf32>)
  %0:2 = "tf.SoftmaxCrossEntropyWithLogits"(%a0, %a1) : (tensor<4x?xf32>, tensor<?x9xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  // CHECK: "tf.SoftmaxCrossEntropyWithLogits"{{.*}} -> (tensor<4xf32>, tensor<4x9xf32>)
  %1:2 = "tf.SoftmaxCrossEntropyWithLogits"(%a2, %a3) : (tensor<4x9xf32>, tensor<1x9xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  // CHECK: "tf.SparseSoftmaxCrossEntropyWithLogits"{{.*}} -> (tensor<4xf32>, tensor<4x9xf32>)
  %2:2 = "tf.SparseSoftmaxCrossEntropyWithLogits"(%a1, %a4) : (tensor<?x9xf32>, tensor<4xi32>) -> (tensor<*xf32>, tensor<*xf32>)
  // CHECK: "tf.CTCBeamSearchDecoder"{{.*}} -> (tensor<?x2xi64>, tensor<?xi64>, tensor<2xi64>, tensor<4x1xf32>)
  %3:4 = "tf.CTCBeamSearchDecoder"(%a5, %a4) {beam_width = 3, top_paths = 1} : (tensor<7x?x9xf32>, tensor<4xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>)
  return
}

// CHECK-LABEL: @recurrent(
func.func @recurrent(%a0: tensor<7x4x9xf32>, %a1: tensor<2x4x5xf32>, %a2: tensor<?xf32>, %a3: tensor<i64>, %a4: tensor<4x5xf32>, %a5: tensor<14x20xf32>, %a6: tensor<5xf32>, %a7: tensor<20xf32>) {
  // CHECK: "tf.CudnnRNN"{{.*}} -> (tensor<7x4x10xf32>, tensor<2x4x5xf32>, tensor<2x4x5xf32>, tensor<*xf32>)
  %0:4 = "tf.CudnnRNN"(%a0, %a1, %a1, %a2) {rnn_mode = "lstm", direction = "bidirectional"} : (tensor<7x4x9xf32>, tensor<2x4x5xf32>, tensor<2x4x5xf32>, tensor<?xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  // CHECK: "tf.BlockLSTMV2"{{.*}} -> (tensor<7x4x5xf32>, tensor<7x4x5xf32>, tensor<7x4x5xf32>, tensor<7x4x5xf32>, tensor<7x4x5xf32>, tensor<7x4x5xf32>, tensor<7x4x5xf32>)
  %1:7 = "tf.BlockLSTMV2"(%a3, %a0, %a4, %a4, %a5, %a6, %a6, %a6, %a7) : (tensor<i64>, tensor<7x4x9xf32>, tensor<4x5xf32>, tensor<4x5xf32>, tensor<14x20xf32>, tensor<5xf32>, tensor<5xf32>, tensor<5xf32>, tensor<20xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  return
}

// CHECK-LABEL: @optimizers(
func.func @optimizers(%a0: tensor<*x!tf_type.f32ref>, %a1: tensor<4x?x!tf_type.f32ref>, %a2: tensor<f32>, %a3: tensor<?x9xf32>, %a4: tensor<2x9xf32>, %a5: tensor<2xi32>) {
  // CHECK: "tf.ApplyMomentum"{{.*}} -> tensor<4x9x!tf_type.f32ref>
  %0 = "tf.ApplyMomentum"(%a0, %a1, %a2, %a3, %a2) : (tensor<*x!tf_type.f32ref>, tensor<4x?x!tf_type.f32ref>, tensor<f32>, tensor<?x9xf32>, tensor<f32>) -> tensor<*x!tf_type.f32ref>
  // CHECK: "tf.SparseApplyAdagrad"{{.*}} -> tensor<4x9x!tf_type.f32ref>
  %1 = "tf.SparseApplyAdagrad"(%a0, %a1, %a2, %a4, %a5) : (tensor<*x!tf_type.f32ref>, tensor<4x?x!tf_type.f32ref>, tensor<f32>, tensor<2x9xf32>, tensor<2xi32>) -> tensor<*x!tf_type.f32ref>
  return
}

}
