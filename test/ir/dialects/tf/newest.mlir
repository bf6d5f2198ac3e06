// RUN: tfopt-c %s --verify-roundtrip 2>&1 | FileCheck %s --implicit-check-not=warning:
// What TensorFlow 2.21 has and 2.19 lacks is inherent, so it prints among the properties.

func.func private @callee(tensor<f32>) -> tensor<f32>

func.func @main(%x: tensor<f32>, %keys: tensor<!tf_type.string>, %step: tensor<i64>, %ids: tensor<4xi32>) {
  // CHECK: call @callee(%arg0) {arg_attrs = [{a.b}], res_attrs = [{c.d}]}
  %0 = "func.call"(%x) <{callee = @callee, arg_attrs = [{a.b}], res_attrs = [{c.d}]}> : (tensor<f32>) -> tensor<f32>
  // CHECK: write_vector_predictions = true}>
  "tf.WriteTrainingPredictions"(%keys, %x, %step, %step) <{file_path = "p", prediction_names = ["n"], training = true, write_vector_predictions = true}> : (tensor<!tf_type.string>, tensor<f32>, tensor<i64>, tensor<i64>) -> ()
  // CHECK: "tf.TPUDummyInput"() <{shape = #tf_type.shape<>}>
  %1 = "tf.TPUDummyInput"() {shape = #tf_type.shape<>} : () -> tensor<f32>
  // CHECK: "tf.XlaSparseGradientsStack"(%arg0, %arg0) <{interleaved = false}>
  %2 = "tf.XlaSparseGradientsStack"(%x, %x) {interleaved = false} : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
  // CHECK: "tf.XlaSparseDenseMatmulCustomCombinerOnTcWithCsrInput"({{.*}}) <{combiner_computation = @callee,
  %3:3 = "tf.XlaSparseDenseMatmulCustomCombinerOnTcWithCsrInput"(%ids, %ids, %ids, %ids, %x, %x, %x) {combiner_computation = @callee, input_size = 4, max_valency = 2, num_weights = 1, table_name = "t"} : (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>)
  return
}
