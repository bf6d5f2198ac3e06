// RUN: tfopt-c %s --tf-remove-unused-arguments | FileCheck %s

// CHECK-LABEL: func private @callee(%arg0: tensor<*xf32> {tf.name = "used"}) -> (tensor<*xf32> {tf.name = "sine"})
func.func private @callee(%unused: tensor<i32> {tf.name = "unused"}, %used: tensor<*xf32> {tf.name = "used"}, %passed: tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32> {tf.name = "sine"}) {
  %0 = "tf.Sin"(%used) : (tensor<*xf32>) -> tensor<*xf32>
  return %passed, %0 : tensor<*xf32>, tensor<*xf32>
}

// A dataset calls this with every element, needed or not.
// CHECK-LABEL: func private @named_by_another_op(%arg0: tensor<i32>)
func.func private @named_by_another_op(%unused: tensor<i32>) {
  return
}

// CHECK-LABEL: func @main(%arg0: tensor<i32>, %arg1: tensor<*xf32>, %arg2: tensor<*xf32>)
// CHECK-NEXT: %0 = "tf.Cast"(%arg2)
// CHECK-NEXT: %1 = "tf.PartitionedCall"(%arg1)
// CHECK: return %0, %1
func.func @main(%i: tensor<i32>, %x: tensor<*xf32>, %y: tensor<*xf32>) -> (tensor<2xf32>, tensor<*xf32>) {
  %0:2 = "tf.PartitionedCall"(%i, %x, %y) {f = @callee} : (tensor<i32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<2xf32>, tensor<*xf32>)
  "tf.SomeDataset"() {f = @named_by_another_op} : () -> ()
  return %0#0, %0#1 : tensor<2xf32>, tensor<*xf32>
}
