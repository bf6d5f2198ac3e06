// Variables, tables, tensor arrays and tensor lists.
// RUN: tfopt-c %s --tf-shape-inference | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {

// CHECK-LABEL: @variables_and_tables(
func.func @variables_and_tables(%a0: tensor<!tf_type.resource<tensor<4x?xf32>>>, %a1: tensor<4x?x!tf_type.f32ref>, %a2: tensor<?x3xf32>, %a3: tensor<!tf_type.resource<tensor<i64>, tensor<3xf32>>>, %a4: tensor<5xi64>, %a5: tensor<3xf32>, %a6: tensor<!tf_type.variant>, %a7: tensor<i64>) {
  // CHECK: "tf.ReadVariableOp"{{.*}} -> tensor<4x?xf32>
  %0 = "tf.ReadVariableOp"(%a0) : (tensor<!tf_type.resource<tensor<4x?xf32>>>) -> tensor<*xf32>
  // CHECK: "tf.VariableShape"{{.*}} -> tensor<2xi32>
  %1 = "tf.VariableShape"(%a0) : (tensor<!tf_type.resource<tensor<4x?xf32>>>) -> tensor<*xi32>
  // CHECK: "tf.Assign"{{.*}} -> tensor<4x3x!tf_type.f32ref>
  %2 = "tf.Assign"(%a1, %a2) {validate_shape = true} : (tensor<4x?x!tf_type.f32ref>, tensor<?x3xf32>) -> tensor<*x!tf_type.f32ref>
  // CHECK: "tf.Assign"{{.*}} -> tensor<?x3x!tf_type.f32ref>
  %3 = "tf.Assign"(%a1, %a2) {validate_shape = false} : (tensor<4x?x!tf_type.f32ref>, tensor<?x3xf32>) -> tensor<*x!tf_type.f32ref>
  // CHECK: "tf.MutableHashTableOfTensorsV2"{{.*}} -> tensor<!tf_type.resource>
  %4 = "tf.MutableHashTableOfTensorsV2"() {key_dtype = i64, value_dtype = f32, value_shape = #tf_type.shape<3>} : () -> tensor<*x!tf_type.resource>
  // CHECK: "tf.LookupTableFindV2"{{.*}} -> tensor<5x3xf32>
  %5 = "tf.LookupTableFindV2"(%a3, %a4, %a5) : (tensor<!tf_type.resource<tensor<i64>, tensor<3xf32>>>, tensor<5xi64>, tensor<3xf32>) -> tensor<*xf32>
  // CHECK: "tf.TakeDataset"{{.*}} -> tensor<!tf_type.variant>
  %6 = "tf.TakeDataset"(%a6, %a7) {output_shapes = [#tf_type.shape<>], output_types = [f32]} : (tensor<!tf_type.variant>, tensor<i64>) -> tensor<*x!tf_type.variant>
  return
}

// CHECK-LABEL: @arrays(
func.func @arrays(%a0: tensor<i32>, %a1: tensor<2x!tf_type.resource<tensor<3xf32>>>, %a2: tensor<f32>, %a3: tensor<2x!tf_type.resource>, %a4: tensor<5xi32>) {
  // CHECK: "tf.TensorArrayV3"{{.*}} -> (tensor<2x!tf_type.resource<tensor<3xf32>>>, tensor<f32>)
  %0:2 = "tf.TensorArrayV3"(%a0) {dtype = f32, element_shape = #tf_type.shape<3>, identical_element_shapes = false} : (tensor<i32>) -> (tensor<*x!tf_type.resource>, tensor<*xf32>)
  // CHECK: "tf.TensorArrayGradV3"{{.*}} -> (tensor<2x!tf_type.resource<tensor<3xf32>>>, tensor<f32>)
  %1:2 = "tf.TensorArrayGradV3"(%a1, %a2) {source = "g"} : (tensor<2x!tf_type.resource<tensor<3xf32>>>, tensor<f32>) -> (tensor<*x!tf_type.resource>, tensor<*xf32>)
  // CHECK: "tf.TensorArrayReadV3"{{.*}} -> tensor<3xf32>
  %2 = "tf.TensorArrayReadV3"(%a1, %a0, %a2) : (tensor<2x!tf_type.resource<tensor<3xf32>>>, tensor<i32>, tensor<f32>) -> tensor<*xf32>
  // CHECK: "tf.TensorArrayGatherV3"{{.*}} -> tensor<5x3xf32>
  %3 = "tf.TensorArrayGatherV3"(%a3, %a4, %a2) {element_shape = #tf_type.shape<3>} : (tensor<2x!tf_type.resource>, tensor<5xi32>, tensor<f32>) -> tensor<*xf32>
  return
}

// CHECK-LABEL: @lists(
func.func @lists(%a0: tensor<?x?xf32>, %a1: tensor<5xi32>, %a2: tensor<i32>, %a3: tensor<!tf_type.variant<tensor<?x3xf32>>>, %a4: tensor<2x3xf32>, %a5: tensor<0xi64>, %a6: tensor<2x!tf_type.variant<tensor<3xf32>>>, %a7: tensor<!tf_type.variant<tensor<2x?xf32>>>) {
  %c0 = "tf.Const"() {value = dense<[-1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %c1 = "tf.Const"() {value = dense<[4]> : tensor<1xi32>} : () -> tensor<1xi32>
  %c2 = "tf.Const"() {value = dense<[2, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c3 = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  // CHECK: "tf.TensorListFromTensor"{{.*}} -> tensor<!tf_type.variant<tensor<?xf32>>>
  %0 = "tf.TensorListFromTensor"(%a0, %c0) : (tensor<?x?xf32>, tensor<1xi32>) -> tensor<*x!tf_type.variant>
  // CHECK: "tf.TensorListScatterV2"{{.*}} -> tensor<!tf_type.variant<tensor<4xf32>>>
  %1 = "tf.TensorListScatterV2"(%a0, %a1, %c1, %a2) {element_dtype = f32} : (tensor<?x?xf32>, tensor<5xi32>, tensor<1xi32>, tensor<i32>) -> tensor<*x!tf_type.variant>
  // CHECK: "tf.TensorListPushBack"{{.*}} -> tensor<!tf_type.variant<tensor<?x3xf32>>>
  %2 = "tf.TensorListPushBack"(%a3, %a4) : (tensor<!tf_type.variant<tensor<?x3xf32>>>, tensor<2x3xf32>) -> tensor<*x!tf_type.variant>
  // CHECK: "tf.TensorListSetItem"{{.*}} -> tensor<!tf_type.variant<tensor<?x3xf32>>>
  %3 = "tf.TensorListSetItem"(%a3, %a2, %a4) : (tensor<!tf_type.variant<tensor<?x3xf32>>>, tensor<i32>, tensor<2x3xf32>) -> tensor<*x!tf_type.variant>
  // CHECK: "tf.TensorListResize"{{.*}} -> tensor<!tf_type.variant<tensor<?x3xf32>>>
  %4 = "tf.TensorListResize"(%a3, %a2) : (tensor<!tf_type.variant<tensor<?x3xf32>>>, tensor<i32>) -> tensor<*x!tf_type.variant>
  // CHECK: "tf.TensorListGetItem"{{.*}} -> tensor<2x3xf32>
  %5 = "tf.TensorListGetItem"(%a3, %a2, %c2) : (tensor<!tf_type.variant<tensor<?x3xf32>>>, tensor<i32>, tensor<2xi32>) -> tensor<*xf32>
  // CHECK: "tf.TensorListGather"{{.*}} -> tensor<5x?x3xf32>
  %6 = "tf.TensorListGather"(%a3, %a1, %c3) : (tensor<!tf_type.variant<tensor<?x3xf32>>>, tensor<5xi32>, tensor<i32>) -> tensor<*xf32>
  // CHECK: "tf.TensorListStack"{{.*}} -> tensor<6x?x3xf32>
  %7 = "tf.TensorListStack"(%a3, %c3) {num_elements = 6} : (tensor<!tf_type.variant<tensor<?x3xf32>>>, tensor<i32>) -> tensor<*xf32>
  // CHECK: "tf.TensorListConcatV2"{{.*}} -> (tensor<?x3xf32>, tensor<?xi64>)
  %8:2 = "tf.TensorListConcatV2"(%a3, %c3, %a5) : (tensor<!tf_type.variant<tensor<?x3xf32>>>, tensor<i32>, tensor<0xi64>) -> (tensor<*xf32>, tensor<*xi64>)
  // CHECK: "tf.TensorListElementShape"{{.*}} -> tensor<2xi32>
  %9 = "tf.TensorListElementShape"(%a3) : (tensor<!tf_type.variant<tensor<?x3xf32>>>) -> tensor<*xi32>
  // CHECK: "tf.TensorListPushBackBatch"{{.*}} -> tensor<2x!tf_type.variant<tensor<3xf32>>>
  %10 = "tf.TensorListPushBackBatch"(%a6, %a4) {element_dtype = f32} : (tensor<2x!tf_type.variant<tensor<3xf32>>>, tensor<2x3xf32>) -> tensor<*x!tf_type.variant>
  // CHECK: "tf.TensorListConcatLists"{{.*}} -> tensor<!tf_type.variant<tensor<2x3xf32>>>
  %11 = "tf.TensorListConcatLists"(%a3, %a7) {element_dtype = f32} : (tensor<!tf_type.variant<tensor<?x3xf32>>>, tensor<!tf_type.variant<tensor<2x?xf32>>>) -> tensor<*x!tf_type.variant>
  return
}

}
