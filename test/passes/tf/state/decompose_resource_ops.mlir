// RUN: tfopt-c %s --tf-device-decompose-resource-ops | FileCheck %s --check-prefixes=CHECK,ALL
// RUN: tfopt-c %s --tf-device-decompose-resource-ops-in-cluster | FileCheck %s --check-prefixes=CHECK,INSIDE

!table = tensor<!tf_type.resource<tensor<5x?xi64>>>
!state = tensor<!tf_type.resource<tensor<2xi64>>>

// CHECK-LABEL: @host
// ALL:         "tf.Sub"
// INSIDE:      "tf.AssignSubVariableOp"
// CHECK:       tf_device.cluster
// CHECK:       %[[OLD:.*]] = "tf.ReadVariableOp"(%arg0) {{.*}} -> tensor<5x?xi64>
// CHECK-NEXT:  "tf.Shape"(%[[OLD]])
func.func @host(%table: !table, %x: tensor<5x?xi64>, %rows: tensor<3xi32>) -> tensor<2xi32> {
  "tf.AssignSubVariableOp"(%table, %x) : (!table, tensor<5x?xi64>) -> ()
  %0 = "tf_device.cluster"() ({
    %dims = "tf.VariableShape"(%table) : (!table) -> tensor<2xi32>
    func.call @device(%table, %rows) : (!table, tensor<3xi32>) -> ()
    tf_device.return %dims : tensor<2xi32>
  }) : () -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: func private @device
// CHECK: "tf.GatherV2"
// CHECK: "tf.ExpandDims"{{.*}} -> tensor<3x1xi32>
// CHECK: "tf.TensorScatterAdd"
// CHECK: "tf.AssignVariableOp"
func.func private @device(%table: !table, %rows: tensor<3xi32>) {
  %0 = "tf.ResourceGather"(%table, %rows) : (!table, tensor<3xi32>) -> tensor<3x?xi64>
  "tf.ResourceScatterAdd"(%table, %rows, %0) : (!table, tensor<3xi32>, tensor<3x?xi64>) -> ()
  func.call @device(%table, %rows) : (!table, tensor<3xi32>) -> ()
  return
}

// CHECK-LABEL: @tokens
// ALL: "tf.CollectiveReduceV2"(%arg0, %arg1, %arg1, %arg1) <
func.func @tokens(%x: tensor<f32>, %n: tensor<i32>, %token: !state) -> tensor<f32> {
  %0 = "tf.CollectiveReduceV2"(%x, %n, %n, %n, %token) {merge_op = "Max", final_op = "Id"}
      : (tensor<f32>, tensor<i32>, tensor<i32>, tensor<i32>, !state) -> tensor<f32>
  return %0 : tensor<f32>
}

// The state is too short for Philox, and right for ThreeFry.
// CHECK-LABEL: @short_state
// ALL: "tf.RngReadAndSkip"
// ALL: "tf.Pad"{{.*}} -> tensor<3xi64>
func.func @short_state(%state: !state, %steps: tensor<ui64>) -> tensor<3xi64> {
  %philox = arith.constant dense<1> : tensor<i32>
  %threefry = arith.constant dense<2> : tensor<i32>
  %0 = "tf.RngReadAndSkip"(%state, %philox, %steps) : (!state, tensor<i32>, tensor<ui64>) -> tensor<3xi64>
  %1 = "tf.RngReadAndSkip"(%state, %threefry, %steps) : (!state, tensor<i32>, tensor<ui64>) -> tensor<3xi64>
  return %1 : tensor<3xi64>
}

// RUN: tfopt-c %s --tf-device-decompose-resource-ops --run=carry | FileCheck %s --check-prefix=CARRY
// CARRY: dense<[511, 8, 9]>
!philox = tensor<!tf_type.resource<tensor<3xi64>>>
func.func @carry() -> tensor<3xi64> {
  %state = "tf.VarHandleOp"() {container = "", shared_name = "state"} : () -> !philox
  %start = arith.constant dense<[-1, 7, 9]> : tensor<3xi64>
  %philox = arith.constant dense<1> : tensor<i32>
  %steps = arith.constant dense<2> : tensor<ui64>
  "tf.AssignVariableOp"(%state, %start) : (!philox, tensor<3xi64>) -> ()
  %old = "tf.RngReadAndSkip"(%state, %philox, %steps) : (!philox, tensor<i32>, tensor<ui64>) -> tensor<3xi64>
  %new = "tf.ReadVariableOp"(%state) : (!philox) -> tensor<3xi64>
  return %new : tensor<3xi64>
}
