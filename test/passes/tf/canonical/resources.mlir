// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: @read_of_cast(
// CHECK-NEXT: %0 = "tf.ReadVariableOp"(%arg0) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %0 : tensor<2xf32>
func.func @read_of_cast(%v: tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<2xf32> {
  %c = "tf.Cast"(%v) : (tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<*x!tf_type.resource>
  %r = "tf.ReadVariableOp"(%c) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<*x!tf_type.resource>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @read_and_write_of_cast(
// CHECK-NEXT: %0 = "tf.Cast"(%arg0) : {{.*}} -> tensor<*x!tf_type.resource>
// CHECK-NEXT: %1 = "tf.ReadVariableOp"(%0) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: "tf.AssignVariableOp"(%0, %1) : {{.*}} -> ()
// CHECK-NEXT: return %1 : tensor<2xf32>
func.func @read_and_write_of_cast(%v: tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<2xf32> {
  %c = "tf.Cast"(%v) : (tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<*x!tf_type.resource>
  %r = "tf.ReadVariableOp"(%c) : (tensor<*x!tf_type.resource>) -> tensor<2xf32>
  "tf.AssignVariableOp"(%c, %r) : (tensor<*x!tf_type.resource>, tensor<2xf32>) -> ()
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @unused_test(
// CHECK-NEXT: return
func.func @unused_test(%v: tensor<!tf_type.resource>) {
  %b = "tf.VarIsInitializedOp"(%v) : (tensor<!tf_type.resource>) -> tensor<i1>
  return
}

// -----

// CHECK-LABEL: @list_item(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.GatherV2"(%arg0, %arg2, %cst) <{batch_dims = 0 : i64}> {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %0 : tensor<2xf32>
func.func @list_item(%x: tensor<4x2xf32>, %s: tensor<1xi32>, %i: tensor<i32>) -> tensor<2xf32> {
  %l = "tf.TensorListFromTensor"(%x, %s) : (tensor<4x2xf32>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  %r = "tf.TensorListGetItem"(%l, %i, %s) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<i32>, tensor<1xi32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @list_with_other_users(
// CHECK-NEXT: %0 = "tf.TensorListFromTensor"(%arg0, %arg1) : {{.*}} -> tensor<!tf_type.variant<tensor<2xf32>>>
// CHECK-NEXT: %1 = "tf.TensorListGetItem"(%0, %arg2, %arg1) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %1, %0 : tensor<2xf32>, tensor<!tf_type.variant<tensor<2xf32>>>
func.func @list_with_other_users(%x: tensor<4x2xf32>, %s: tensor<1xi32>, %i: tensor<i32>) -> (tensor<2xf32>, tensor<!tf_type.variant<tensor<2xf32>>>) {
  %l = "tf.TensorListFromTensor"(%x, %s) : (tensor<4x2xf32>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  %r = "tf.TensorListGetItem"(%l, %i, %s) : (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<i32>, tensor<1xi32>) -> tensor<2xf32>
  return %r, %l : tensor<2xf32>, tensor<!tf_type.variant<tensor<2xf32>>>
}

// -----

// CHECK-LABEL: @named_table(
// CHECK-NEXT: %0 = "tf.HashTableV2"() <{container = "", key_dtype = !tf_type.string, shared_name = "words", use_node_name_sharing = false, value_dtype = i64}> {_tag = 1 : i64, device = "/device:CPU:0"}
// CHECK-NEXT: "tf.InitializeTableFromTextFileV2"(%0, %arg0) <{delimiter = "\09", key_index = -2 : i64, offset = 0 : i64, value_index = -1 : i64, vocab_size = -1 : i64}> {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> ()
// CHECK-NEXT: %1 = "tf.HashTableV2"() <{container = "", key_dtype = !tf_type.string, shared_name = "words", use_node_name_sharing = false, value_dtype = i64}> {_tag = 1 : i64, device = "/device:CPU:0"}
// CHECK-NEXT: %2 = "tf.LookupTableSizeV2"(%1) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<i64>
// CHECK-NEXT: %3 = "tf.HashTableV2"() <{container = "", key_dtype = !tf_type.string, shared_name = "words", use_node_name_sharing = false, value_dtype = i64}>
// CHECK-NEXT: %4 = "tf.LookupTableFindV2"(%3, %arg0, %arg1) : {{.*}} -> tensor<i64>
// CHECK-NEXT: return %2, %4 : tensor<i64>, tensor<i64>
func.func @named_table(%f: tensor<!tf_type.string>, %d: tensor<i64>) -> (tensor<i64>, tensor<i64>) {
  %t = "tf.HashTable"() {shared_name = "words", key_dtype = !tf_type.string, value_dtype = i64, device = "a"} : () -> tensor<*x!tf_type.stringref>
  "tf.InitializeTableFromTextFile"(%t, %f) {key_index = -2, value_index = -1, device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<*x!tf_type.stringref>, tensor<!tf_type.string>) -> ()
  %n = "tf.LookupTableSize"(%t) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<*x!tf_type.stringref>) -> tensor<i64>
  %r = "tf.LookupTableFind"(%t, %f, %d) : (tensor<*x!tf_type.stringref>, tensor<!tf_type.string>, tensor<i64>) -> tensor<i64>
  return %n, %r : tensor<i64>, tensor<i64>
}

// -----

// TensorFlow fills one table and measures another.
// CHECK-LABEL: @private_table(
// CHECK-NEXT: %0 = "tf.HashTable"() <{key_dtype = !tf_type.string, value_dtype = i64}>
// CHECK-NEXT: "tf.InitializeTableFromTextFile"(%0, %arg0) <{key_index = -2 : i64, value_index = -1 : i64}> : {{.*}} -> ()
// CHECK-NEXT: %1 = "tf.LookupTableSize"(%0) : {{.*}} -> tensor<i64>
// CHECK-NEXT: return %1 : tensor<i64>
func.func @private_table(%f: tensor<!tf_type.string>) -> tensor<i64> {
  %t = "tf.HashTable"() {key_dtype = !tf_type.string, value_dtype = i64} : () -> tensor<*x!tf_type.stringref>
  "tf.InitializeTableFromTextFile"(%t, %f) {key_index = -2, value_index = -1} : (tensor<*x!tf_type.stringref>, tensor<!tf_type.string>) -> ()
  %n = "tf.LookupTableSize"(%t) : (tensor<*x!tf_type.stringref>) -> tensor<i64>
  return %n : tensor<i64>
}

// -----

// CHECK-LABEL: @list_of_other_type(
// CHECK-NEXT: %0 = "tf.TensorListFromTensor"(%arg0, %arg1) : {{.*}} -> tensor<!tf_type.variant>
// CHECK-NEXT: %1 = "tf.TensorListGetItem"(%0, %arg2, %arg1) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: return %1 : tensor<2xi32>
func.func @list_of_other_type(%x: tensor<4x2xf32>, %s: tensor<1xi32>, %i: tensor<i32>) -> tensor<2xi32> {
  %l = "tf.TensorListFromTensor"(%x, %s) : (tensor<4x2xf32>, tensor<1xi32>) -> tensor<!tf_type.variant>
  %r = "tf.TensorListGetItem"(%l, %i, %s) : (tensor<!tf_type.variant>, tensor<i32>, tensor<1xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
