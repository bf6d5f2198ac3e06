// Strings, and what is parsed from them.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {

// CHECK-LABEL: @examples(
func.func @examples(%a0: tensor<8x!tf_type.string>, %a1: tensor<0x!tf_type.string>, %a2: tensor<1x!tf_type.string>, %a3: tensor<3xf32>, %a4: tensor<!tf_type.string>, %a5: tensor<1xi1>) {
  // CHECK: "tf.ParseExampleV2"{{.*}} -> (tensor<?x2xi64>, tensor<?xf32>, tensor<2xi64>, tensor<8x3xf32>, tensor<?xf32>, tensor<9xi64>)
  %0:6 = "tf.ParseExampleV2"(%a0, %a1, %a2, %a2, %a2, %a3) {num_sparse = 1, dense_shapes = [#tf_type.shape<3>], resultSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1>} : (tensor<8x!tf_type.string>, tensor<0x!tf_type.string>, tensor<1x!tf_type.string>, tensor<1x!tf_type.string>, tensor<1x!tf_type.string>, tensor<3xf32>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>, tensor<*xf32>, tensor<*xf32>, tensor<*xi64>)
  // CHECK: "tf.ParseSingleExample"{{.*}} -> (tensor<?x1xi64>, tensor<?xf32>, tensor<1xi64>, tensor<3xf32>)
  %1:4 = "tf.ParseSingleExample"(%a4, %a3) {num_sparse = 1, sparse_keys = ["a"], dense_keys = ["b"], sparse_types = [f32], Tdense = [f32], dense_shapes = [#tf_type.shape<3>]} : (tensor<!tf_type.string>, tensor<3xf32>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>, tensor<*xf32>)
  // CHECK: "tf.ParseSequenceExampleV2"{{.*}} -> (tensor<8x?x3xf32>, tensor<8xi64>, tensor<?xf32>, tensor<9xi64>, tensor<?xi64>)
  %2:5 = "tf.ParseSequenceExampleV2"(%a0, %a1, %a1, %a1, %a1, %a1, %a2, %a2, %a5) {Ncontext_sparse = 0, Tcontext_dense = [], context_sparse_types = [], context_ragged_value_types = [], context_ragged_split_types = [], context_dense_shapes = [], Nfeature_list_sparse = 0, Nfeature_list_dense = 1, feature_list_dense_types = [f32], feature_list_sparse_types = [], feature_list_ragged_value_types = [f32], feature_list_ragged_split_types = [i64], feature_list_dense_shapes = [#tf_type.shape<3>]} : (tensor<8x!tf_type.string>, tensor<0x!tf_type.string>, tensor<0x!tf_type.string>, tensor<0x!tf_type.string>, tensor<0x!tf_type.string>, tensor<0x!tf_type.string>, tensor<1x!tf_type.string>, tensor<1x!tf_type.string>, tensor<1xi1>) -> (tensor<*xf32>, tensor<*xi64>, tensor<*xf32>, tensor<*xi64>, tensor<*xi64>)
  return
}

// CHECK-LABEL: @strings(
func.func @strings(%a0: tensor<8x!tf_type.string>, %a1: tensor<!tf_type.string>, %a2: tensor<?xi32>, %a3: tensor<9xi64>, %a4: tensor<8x1xi32>, %a5: tensor<8x3xf32>) {
  // CHECK: "tf.StringSplitV2"{{.*}} -> (tensor<?x2xi64>, tensor<?x!tf_type.string>, tensor<2xi64>)
  %0:3 = "tf.StringSplitV2"(%a0, %a1) : (tensor<8x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
  // CHECK: "tf.StringJoin"{{.*}} -> tensor<8x!tf_type.string>
  %1 = "tf.StringJoin"(%a0, %a1) : (tensor<8x!tf_type.string>, tensor<!tf_type.string>) -> tensor<*x!tf_type.string>
  // CHECK: "tf.DecodeRaw"{{.*}} -> tensor<8x?xf32>
  %2 = "tf.DecodeRaw"(%a0) : (tensor<8x!tf_type.string>) -> tensor<*xf32>
  // CHECK: "tf.UnicodeEncode"{{.*}} -> tensor<8x!tf_type.string>
  %3 = "tf.UnicodeEncode"(%a2, %a3) : (tensor<?xi32>, tensor<9xi64>) -> tensor<*x!tf_type.string>
  // CHECK: "tf.DecodeProtoV2"{{.*}} -> (tensor<8x1xi32>, tensor<8x?xf32>)
  %4:2 = "tf.DecodeProtoV2"(%a0) {field_names = ["a"], output_types = [f32]} : (tensor<8x!tf_type.string>) -> (tensor<*xi32>, tensor<*xf32>)
  // CHECK: "tf.EncodeProto"{{.*}} -> tensor<8x!tf_type.string>
  %5 = "tf.EncodeProto"(%a4, %a5) {field_names = ["a"], Tinput_types = [f32]} : (tensor<8x1xi32>, tensor<8x3xf32>) -> tensor<*x!tf_type.string>
  return
}

}
