// The new axis has the element type of the indices.
// RUN: tfopt-c %s --tf-device-decompose-resource-ops | FileCheck %s

!table = tensor<!tf_type.resource<tensor<5xf32>>>

// CHECK: "tf.ExpandDims"{{.*}} : (tensor<3xi64>, tensor<i64>) -> tensor<3x1xi64>
func.func @scatter(%table: !table, %rows: tensor<3xi64>, %updates: tensor<3xf32>) {
  "tf.ResourceScatterAdd"(%table, %rows, %updates) : (!table, tensor<3xi64>, tensor<3xf32>) -> ()
  return
}
