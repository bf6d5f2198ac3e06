// RUN: tfopt-c %s --tf-standard-pipeline | FileCheck %s --check-prefix=STANDARD --implicit-check-not=tf_executor
// RUN: tfopt-c %s --tf-standard-pipeline=enable-inliner | FileCheck %s --check-prefix=INLINED --implicit-check-not=@count
// RUN: tfopt-c %s --tf-clean | FileCheck %s --check-prefix=CLEAN

// STANDARD: func @model({{.*}}) -> tensor<2xf32>
// STANDARD-NEXT: "tf.LegacyCall"
// STANDARD-NEXT: "tf.If"
// STANDARD-NEXT: "tf.Identity"
// INLINED: "tf.AssignAddVariableOp"
// INLINED-NEXT: "tf.If"

// CLEAN: func @model({{.*}}) -> tensor<2xf32> {
// CLEAN-NEXT: "tf.AssignAddVariableOp"(%arg2, %arg1) :
// CLEAN-NEXT: %0 = "tf.IfRegion"(%arg0)
// CLEAN-NEXT: %1 = "tf.Sin"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
// CLEAN-NEXT: "tf.Yield"(%1)
// CLEAN-NEXT: }, {
// CLEAN-NEXT: "tf.Yield"(%arg1)
// CLEAN-NEXT: })
// CLEAN-NEXT: return %0
// CLEAN-NOT: func
!variable = tensor<!tf_type.resource<tensor<2xf32>>>
module attributes {tf.versions = {producer = 2129 : i32}} {
  func.func @model(%p: tensor<i1>, %x: tensor<2xf32>, %total: !variable) -> tensor<*xf32> {
    %result = tf_executor.graph {
      %0:2 = tf_executor.island wraps "tf.LegacyCall"(%total, %x) {f = @count, device = ""} : (!variable, tensor<2xf32>) -> tensor<2xf32>
      %1:2 = tf_executor.island wraps "tf.If"(%p, %0#0) {then_branch = @sine, else_branch = @same, is_stateless = true, device = ""} : (tensor<i1>, tensor<2xf32>) -> tensor<*xf32>
      %2:2 = tf_executor.island wraps "tf.Identity"(%1#0) {device = ""} : (tensor<*xf32>) -> tensor<*xf32>
      tf_executor.fetch %2#0 : tensor<*xf32>
    }
    return %result : tensor<*xf32>
  }
  func.func private @count(%total: !variable, %x: tensor<2xf32>) -> tensor<2xf32> {
    "tf.AssignAddVariableOp"(%total, %x) : (!variable, tensor<2xf32>) -> ()
    return %x : tensor<2xf32>
  }
  func.func private @sine(%x: tensor<*xf32>) -> tensor<*xf32> {
    %0 = "tf.Sin"(%x) {device = ""} : (tensor<*xf32>) -> tensor<*xf32>
    return %0 : tensor<*xf32>
  }
  func.func private @same(%x: tensor<*xf32>) -> tensor<*xf32> {
    return %x : tensor<*xf32>
  }
}
