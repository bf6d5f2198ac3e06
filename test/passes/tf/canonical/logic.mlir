// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s
// RUN: tfopt-c %s --split-input-file --strict-math --canonicalize | FileCheck %s --check-prefix=STRICT

// CHECK-LABEL: @and_of_false(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<false> : tensor<2xi1>}>
// CHECK-NEXT: return %cst, %cst : tensor<2xi1>, tensor<2xi1>
func.func @and_of_false(%x: tensor<2xi1>) -> (tensor<2xi1>, tensor<2xi1>) {
  %c0 = "tf.Const"() {value = dense<false> : tensor<2xi1>} : () -> tensor<2xi1>
  %r = "tf.LogicalAnd"(%x, %c0) : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  %c1 = "tf.Const"() {value = dense<false> : tensor<2xi1>} : () -> tensor<2xi1>
  %s = "tf.LogicalAnd"(%c1, %x) : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  return %r, %s : tensor<2xi1>, tensor<2xi1>
}

// -----

// CHECK-LABEL: @and_of_other_constants(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<false> : tensor<2xi1>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<true> : tensor<2xi1>}>
// CHECK-NEXT: %cst_1 = "tf.Const"() <{value = dense<false> : tensor<i1>}>
// CHECK-NEXT: %0 = "tf.LogicalAnd"(%arg0, %cst_1) : {{.*}} -> tensor<2xi1>
// CHECK-NEXT: %1 = "tf.LogicalAnd"(%arg0, %cst_0) : {{.*}} -> tensor<2xi1>
// CHECK-NEXT: %2 = "tf.LogicalAnd"(%arg1, %cst) : {{.*}} -> tensor<?xi1>
// CHECK-NEXT: return %0, %1, %2 : tensor<2xi1>, tensor<2xi1>, tensor<?xi1>
func.func @and_of_other_constants(%x: tensor<2xi1>, %d: tensor<?xi1>) -> (tensor<2xi1>, tensor<2xi1>, tensor<?xi1>) {
  %c0 = "tf.Const"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>
  %r = "tf.LogicalAnd"(%x, %c0) : (tensor<2xi1>, tensor<i1>) -> tensor<2xi1>
  %c1 = "tf.Const"() {value = dense<true> : tensor<2xi1>} : () -> tensor<2xi1>
  %s = "tf.LogicalAnd"(%x, %c1) : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  %c2 = "tf.Const"() {value = dense<false> : tensor<2xi1>} : () -> tensor<2xi1>
  %t = "tf.LogicalAnd"(%d, %c2) : (tensor<?xi1>, tensor<2xi1>) -> tensor<?xi1>
  return %r, %s, %t : tensor<2xi1>, tensor<2xi1>, tensor<?xi1>
}

// -----

// CHECK-LABEL: @not_of_equality(
// CHECK-NEXT: %0 = "tf.NotEqual"(%arg0, %arg1) <{incompatible_shape_error = false}> {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<*xi1>
// CHECK-NEXT: %1 = "tf.Equal"(%arg0, %arg1) <{incompatible_shape_error = true}> : {{.*}} -> tensor<*xi1>
// CHECK-NEXT: return %0, %1 : tensor<*xi1>, tensor<*xi1>
func.func @not_of_equality(%x: tensor<*xf32>, %y: tensor<*xf32>) -> (tensor<*xi1>, tensor<*xi1>) {
  %a = "tf.Equal"(%x, %y) {incompatible_shape_error = false} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xi1>
  %r = "tf.LogicalNot"(%a) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<*xi1>) -> tensor<*xi1>
  %b = "tf.NotEqual"(%x, %y) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xi1>
  %s = "tf.LogicalNot"(%b) : (tensor<*xi1>) -> tensor<*xi1>
  return %r, %s : tensor<*xi1>, tensor<*xi1>
}

// -----

// CHECK-LABEL: @not_of_integer_compare(
// CHECK-NEXT: %0 = "tf.GreaterEqual"(%arg0, %arg1) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2xi1>
// CHECK-NEXT: %1 = "tf.Less"(%arg0, %arg1) : {{.*}} -> tensor<2xi1>
// CHECK-NEXT: return %0, %1 : tensor<2xi1>, tensor<2xi1>
func.func @not_of_integer_compare(%x: tensor<2xi32>, %y: tensor<2xi32>) -> (tensor<2xi1>, tensor<2xi1>) {
  %a = "tf.Less"(%x, %y) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
  %r = "tf.LogicalNot"(%a) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2xi1>) -> tensor<2xi1>
  %b = "tf.GreaterEqual"(%x, %y) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
  %s = "tf.LogicalNot"(%b) : (tensor<2xi1>) -> tensor<2xi1>
  return %r, %s : tensor<2xi1>, tensor<2xi1>
}

// -----

// CHECK-LABEL: @not_of_float_compare(
// CHECK-NEXT: %0 = "tf.LessEqual"(%arg0, %arg1) : {{.*}} -> tensor<2xi1>
// CHECK-NEXT: return %0 : tensor<2xi1>
// STRICT-LABEL: @not_of_float_compare(
// STRICT-NEXT: %0 = "tf.Greater"(%arg0, %arg1) : {{.*}} -> tensor<2xi1>
// STRICT-NEXT: %1 = "tf.LogicalNot"(%0) : {{.*}} -> tensor<2xi1>
// STRICT-NEXT: return %1 : tensor<2xi1>
func.func @not_of_float_compare(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xi1> {
  %a = "tf.Greater"(%x, %y) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  %r = "tf.LogicalNot"(%a) : (tensor<2xi1>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// -----

// CHECK-LABEL: @compatible_shapes(
// CHECK-NEXT: %0 = "tf.Equal"(%arg0, %arg1) <{incompatible_shape_error = true}> {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2xi1>
// CHECK-NEXT: %1 = "tf.NotEqual"(%arg2, %arg2) <{incompatible_shape_error = true}> : {{.*}} -> tensor<i1>
// CHECK-NEXT: return %0, %1 : tensor<2xi1>, tensor<i1>
func.func @compatible_shapes(%x: tensor<2xf32>, %y: tensor<?xf32>, %s: tensor<f32>) -> (tensor<2xi1>, tensor<i1>) {
  %r = "tf.Equal"(%x, %y) {incompatible_shape_error = false, device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2xf32>, tensor<?xf32>) -> tensor<2xi1>
  %t = "tf.NotEqual"(%s, %s) {incompatible_shape_error = false} : (tensor<f32>, tensor<f32>) -> tensor<i1>
  return %r, %t : tensor<2xi1>, tensor<i1>
}

// -----

// CHECK-LABEL: @compatible_shapes_refine(
// CHECK-NEXT: %0 = "tf.Equal"(%arg0, %arg0) <{incompatible_shape_error = true}> : {{.*}} -> tensor<2xi1>
// CHECK-NEXT: %1 = "tf.Identity"(%0) : {{.*}} -> tensor<?xi1>
// CHECK-NEXT: return %1 : tensor<?xi1>
func.func @compatible_shapes_refine(%x: tensor<2xf32>) -> tensor<?xi1> {
  %a = "tf.Equal"(%x, %x) {incompatible_shape_error = false} : (tensor<2xf32>, tensor<2xf32>) -> tensor<?xi1>
  %r = "tf.Identity"(%a) : (tensor<?xi1>) -> tensor<?xi1>
  return %r : tensor<?xi1>
}

// -----

// CHECK-LABEL: @compatible_with_unranked(
// CHECK-NEXT: %0 = "tf.Equal"(%arg0, %arg1) <{incompatible_shape_error = true}> : {{.*}} -> tensor<*xi1>
// CHECK-NEXT: %1 = "tf.Identity"(%0) : {{.*}} -> tensor<2xi1>
// CHECK-NEXT: return %1 : tensor<2xi1>
func.func @compatible_with_unranked(%x: tensor<2xf32>, %y: tensor<*xf32>) -> tensor<2xi1> {
  %a = "tf.Equal"(%x, %y) {incompatible_shape_error = false} : (tensor<2xf32>, tensor<*xf32>) -> tensor<2xi1>
  %r = "tf.Identity"(%a) : (tensor<2xi1>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// -----

// CHECK-LABEL: @shapes_may_be_incompatible(
// CHECK-NEXT: %0 = "tf.Equal"(%arg0, %arg1) <{incompatible_shape_error = false}> : {{.*}} -> tensor<*xi1>
// CHECK-NEXT: %1 = "tf.Equal"(%arg0, %arg1) <{incompatible_shape_error = false}> : {{.*}} -> tensor<i1>
// CHECK-NEXT: return %0, %1 : tensor<*xi1>, tensor<i1>
func.func @shapes_may_be_incompatible(%x: tensor<?xf32>, %y: tensor<?xf32>) -> (tensor<*xi1>, tensor<i1>) {
  %r = "tf.Equal"(%x, %y) {incompatible_shape_error = false} : (tensor<?xf32>, tensor<?xf32>) -> tensor<*xi1>
  %s = "tf.Equal"(%x, %y) {incompatible_shape_error = false} : (tensor<?xf32>, tensor<?xf32>) -> tensor<i1>
  return %r, %s : tensor<*xi1>, tensor<i1>
}

// -----

// CHECK-LABEL: @to_bool_of_scalars(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<""> : tensor<!tf_type.string>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i64>}>
// CHECK-NEXT: %0 = "tf.NotEqual"(%arg1, %cst_0) <{incompatible_shape_error = true}> {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<i1>
// CHECK-NEXT: %1 = "tf.NotEqual"(%arg2, %cst) <{incompatible_shape_error = true}> : {{.*}} -> tensor<i1>
// CHECK-NEXT: %2 = "tf.ToBool"(%arg3) : {{.*}} -> tensor<i1>
// CHECK-NEXT: return %arg0, %0, %1, %2 : tensor<i1>, tensor<i1>, tensor<i1>, tensor<i1>
func.func @to_bool_of_scalars(%b: tensor<i1>, %n: tensor<i64>, %s: tensor<!tf_type.string>, %z: tensor<complex<f32>>) -> (tensor<i1>, tensor<i1>, tensor<i1>, tensor<i1>) {
  %r = "tf.ToBool"(%b) : (tensor<i1>) -> tensor<i1>
  %t = "tf.ToBool"(%n) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<i64>) -> tensor<i1>
  %u = "tf.ToBool"(%s) : (tensor<!tf_type.string>) -> tensor<i1>
  %v = "tf.ToBool"(%z) : (tensor<complex<f32>>) -> tensor<i1>
  return %r, %t, %u, %v : tensor<i1>, tensor<i1>, tensor<i1>, tensor<i1>
}

// -----

// CHECK-LABEL: @to_bool_of_tensors(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<true> : tensor<i1>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<false> : tensor<i1>}>
// CHECK-NEXT: %0 = "tf.ToBool"(%arg2) : {{.*}} -> tensor<i1>
// CHECK-NEXT: return %cst, %cst_0, %0 : tensor<i1>, tensor<i1>, tensor<i1>
func.func @to_bool_of_tensors(%x: tensor<2xf32>, %e: tensor<?x0xf32>, %u: tensor<*xf32>) -> (tensor<i1>, tensor<i1>, tensor<i1>) {
  %r = "tf.ToBool"(%x) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2xf32>) -> tensor<i1>
  %s = "tf.ToBool"(%e) : (tensor<?x0xf32>) -> tensor<i1>
  %t = "tf.ToBool"(%u) : (tensor<*xf32>) -> tensor<i1>
  return %r, %s, %t : tensor<i1>, tensor<i1>, tensor<i1>
}

// -----

// TensorFlow says true.
// CHECK-LABEL: @to_bool_may_be_empty(
// CHECK-NEXT: %0 = "tf.ToBool"(%arg0) : {{.*}} -> tensor<i1>
// CHECK-NEXT: return %0 : tensor<i1>
func.func @to_bool_may_be_empty(%x: tensor<?xf32>) -> tensor<i1> {
  %r = "tf.ToBool"(%x) : (tensor<?xf32>) -> tensor<i1>
  return %r : tensor<i1>
}

// -----

// CHECK-LABEL: @assertions(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<false> : tensor<i1>}>
// CHECK-NEXT: "tf.Assert"(%cst, %arg0) : {{.*}} -> ()
// CHECK-NEXT: "tf.Assert"(%arg1, %arg0) : {{.*}} -> ()
// CHECK-NEXT: return
func.func @assertions(%x: tensor<f32>, %b: tensor<i1>) {
  %c0 = "tf.Const"() {value = dense<true> : tensor<i1>} : () -> tensor<i1>
  "tf.Assert"(%c0, %x) : (tensor<i1>, tensor<f32>) -> ()
  %c1 = "tf.Const"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>
  "tf.Assert"(%c1, %x) : (tensor<i1>, tensor<f32>) -> ()
  "tf.Assert"(%b, %x) : (tensor<i1>, tensor<f32>) -> ()
  return
}

// -----

// CHECK-LABEL: @to_bool_of_handle(
// CHECK-NEXT: %0 = "tf.ToBool"(%arg0) : {{.*}} -> tensor<i1>
// CHECK-NEXT: return %0 : tensor<i1>
func.func @to_bool_of_handle(%v: tensor<!tf_type.resource>) -> tensor<i1> {
  %r = "tf.ToBool"(%v) : (tensor<!tf_type.resource>) -> tensor<i1>
  return %r : tensor<i1>
}

// -----

// With an unranked result, even a boolean is compared.
// CHECK-LABEL: @unranked_truth(
// CHECK: "tf.NotEqual"(%arg0, %cst) <{incompatible_shape_error = false}>
func.func @unranked_truth(%x: tensor<i1>) -> tensor<*xi1> {
  %r = "tf.ToBool"(%x) : (tensor<i1>) -> tensor<*xi1>
  %user = "tf.Identity"(%r) : (tensor<*xi1>) -> tensor<*xi1>
  return %user : tensor<*xi1>
}
