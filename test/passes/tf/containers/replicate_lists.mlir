// RUN: tfopt-c %s --tf-replicate-tensor-list-init-ops | FileCheck %s

// CHECK: %0 = "tf.TensorListReserve"(%arg0, %arg1)
// CHECK-NEXT: %1 = "tf.TensorListReserve"(%arg0, %arg1)
// CHECK: return %1, %0
func.func @two_uses(%shape: tensor<1xi32>, %count: tensor<i32>) -> (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<!tf_type.variant<tensor<2xf32>>>) {
  %list = "tf.TensorListReserve"(%shape, %count) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  return %list, %list : tensor<!tf_type.variant<tensor<2xf32>>>, tensor<!tf_type.variant<tensor<2xf32>>>
}
