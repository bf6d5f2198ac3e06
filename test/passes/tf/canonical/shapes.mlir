// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: @shape(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[2, 3]> : tensor<2xi32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<> : tensor<0xi32>}>
// CHECK-NEXT: %cst_1 = "tf.Const"() <{value = dense<[2, 3]> : tensor<2xi64>}>
// CHECK-NEXT: %0 = "tf.Shape"(%arg1) : {{.*}} -> tensor<1xi32>
// CHECK-NEXT: return %cst_1, %0, %cst_0, %cst : tensor<2xi64>, tensor<1xi32>, tensor<0xi32>, tensor<?xi32>
func.func @shape(%x: tensor<2x3xf32>, %d: tensor<?xf32>, %s: tensor<f32>) -> (tensor<2xi64>, tensor<1xi32>, tensor<0xi32>, tensor<?xi32>) {
  %r = "tf.Shape"(%x) : (tensor<2x3xf32>) -> tensor<2xi64>
  %t = "tf.Shape"(%d) : (tensor<?xf32>) -> tensor<1xi32>
  %u = "tf.Shape"(%s) : (tensor<f32>) -> tensor<0xi32>
  %v = "tf.Shape"(%x) : (tensor<2x3xf32>) -> tensor<?xi32>
  return %r, %t, %u, %v : tensor<2xi64>, tensor<1xi32>, tensor<0xi32>, tensor<?xi32>
}

// -----

// TensorFlow wraps around.
// CHECK-LABEL: @shape_too_large(
// CHECK-NEXT: %0 = "tf.Shape"(%arg0) : {{.*}} -> tensor<1xi32>
// CHECK-NEXT: return %0 : tensor<1xi32>
func.func @shape_too_large(%x: tensor<4294967296xi1>) -> tensor<1xi32> {
  %r = "tf.Shape"(%x) : (tensor<4294967296xi1>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}

// -----

// CHECK-LABEL: @rank(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<2> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.Rank"(%arg1) : {{.*}} -> tensor<i32>
// CHECK-NEXT: %1 = "tf.Rank"(%arg0) : {{.*}} -> tensor<*xi32>
// CHECK-NEXT: return %cst, %0, %1 : tensor<i32>, tensor<i32>, tensor<*xi32>
func.func @rank(%x: tensor<?x3xf32>, %u: tensor<*xf32>) -> (tensor<i32>, tensor<i32>, tensor<*xi32>) {
  %r = "tf.Rank"(%x) : (tensor<?x3xf32>) -> tensor<i32>
  %s = "tf.Rank"(%u) : (tensor<*xf32>) -> tensor<i32>
  %t = "tf.Rank"(%x) : (tensor<?x3xf32>) -> tensor<*xi32>
  return %r, %s, %t : tensor<i32>, tensor<i32>, tensor<*xi32>
}

// -----

// CHECK-LABEL: @size(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<6> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.Size"(%arg1) : {{.*}} -> tensor<i32>
// CHECK-NEXT: return %cst, %0 : tensor<i32>, tensor<i32>
func.func @size(%x: tensor<2x3xf32>, %d: tensor<?xf32>) -> (tensor<i32>, tensor<i32>) {
  %r = "tf.Size"(%x) : (tensor<2x3xf32>) -> tensor<i32>
  %s = "tf.Size"(%d) : (tensor<?xf32>) -> tensor<i32>
  return %r, %s : tensor<i32>, tensor<i32>
}

// -----

// CHECK-LABEL: @size_unranked(
// CHECK-NEXT: %0 = "tf.Size"(%arg0) : {{.*}} -> tensor<*xi32>
// CHECK-NEXT: return %0 : tensor<*xi32>
func.func @size_unranked(%x: tensor<2x3xf32>) -> tensor<*xi32> {
  %r = "tf.Size"(%x) : (tensor<2x3xf32>) -> tensor<*xi32>
  return %r : tensor<*xi32>
}

// -----

// TensorFlow wraps around.
// CHECK-LABEL: @size_beyond_i32(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<2147488281> : tensor<i64>}>
// CHECK-NEXT: %0 = "tf.Size"(%arg0) : {{.*}} -> tensor<i32>
// CHECK-NEXT: return %cst, %0 : tensor<i64>, tensor<i32>
func.func @size_beyond_i32(%x: tensor<46341x46341xi1>) -> (tensor<i64>, tensor<i32>) {
  %r = "tf.Size"(%x) : (tensor<46341x46341xi1>) -> tensor<i64>
  %s = "tf.Size"(%x) : (tensor<46341x46341xi1>) -> tensor<i32>
  return %r, %s : tensor<i64>, tensor<i32>
}

// -----

// CHECK-LABEL: @shape_of_subtype(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[2, 3]> : tensor<2xi32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<4> : tensor<1xi64>}>
// CHECK-NEXT: %0 = "tf.VariableShape"(%arg2) : {{.*}} -> tensor<1xi32>
// CHECK-NEXT: %1 = "tf.VariableShape"(%arg3) : {{.*}} -> tensor<?xi32>
// CHECK-NEXT: return %cst, %cst_0, %0, %1 : tensor<2xi32>, tensor<1xi64>, tensor<1xi32>, tensor<?xi32>
func.func @shape_of_subtype(%v: tensor<!tf_type.resource<tensor<2x3xf32>>>, %l: tensor<!tf_type.variant<tensor<4xf32>>>, %d: tensor<!tf_type.resource<tensor<?xf32>>>, %u: tensor<!tf_type.resource>) -> (tensor<2xi32>, tensor<1xi64>, tensor<1xi32>, tensor<?xi32>) {
  %r = "tf.VariableShape"(%v) : (tensor<!tf_type.resource<tensor<2x3xf32>>>) -> tensor<2xi32>
  %s = "tf.TensorListElementShape"(%l) : (tensor<!tf_type.variant<tensor<4xf32>>>) -> tensor<1xi64>
  %t = "tf.VariableShape"(%d) : (tensor<!tf_type.resource<tensor<?xf32>>>) -> tensor<1xi32>
  %w = "tf.VariableShape"(%u) : (tensor<!tf_type.resource>) -> tensor<?xi32>
  return %r, %s, %t, %w : tensor<2xi32>, tensor<1xi64>, tensor<1xi32>, tensor<?xi32>
}

// -----

// CHECK-LABEL: @slice_of_shape(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[2, 4]> : tensor<2xi32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<4> : tensor<i32>}>
// CHECK-NEXT: %cst_1 = "tf.Const"() <{value = dense<[4, 3, 2]> : tensor<3xi32>}>
// CHECK-NEXT: return %cst, %cst_0, %cst_1 : tensor<2xi32>, tensor<i32>, tensor<?xi32>
func.func @slice_of_shape(%x: tensor<?x2x3x4xf32>) -> (tensor<2xi32>, tensor<i32>, tensor<?xi32>) {
  %s = "tf.Shape"(%x) : (tensor<?x2x3x4xf32>) -> tensor<4xi32>
  %c0 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %c1 = "tf.Const"() {value = dense<9> : tensor<1xi32>} : () -> tensor<1xi32>
  %c2 = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %a = "tf.StridedSlice"(%s, %c0, %c1, %c2) : (tensor<4xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %c3 = "tf.Const"() {value = dense<-1> : tensor<1xi32>} : () -> tensor<1xi32>
  %c4 = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %c5 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %b = "tf.StridedSlice"(%s, %c3, %c4, %c5) {shrink_axis_mask = 1} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  %c6 = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %c7 = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %c8 = "tf.Const"() {value = dense<-1> : tensor<1xi32>} : () -> tensor<1xi32>
  %c = "tf.StridedSlice"(%s, %c6, %c7, %c8) {begin_mask = 1} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %a, %b, %c : tensor<2xi32>, tensor<i32>, tensor<?xi32>
}

// -----

// CHECK-LABEL: @slice_of_unknown_dimension(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<2> : tensor<1xi32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}>
// CHECK-NEXT: %cst_1 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}>
// CHECK-NEXT: %cst_2 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}>
// CHECK-NEXT: %0 = "tf.Shape"(%arg0) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: %1 = "tf.StridedSlice"(%0, %cst_2, %cst_1, %cst_0) <{end_mask = 1 : i64}> : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: %2 = "tf.StridedSlice"(%0, %arg1, %cst, %cst_2) : {{.*}} -> tensor<?xi32>
// CHECK-NEXT: %3 = "tf.StridedSlice"(%0, %cst_2, %cst, %cst_2) <{new_axis_mask = 1 : i64}> : {{.*}} -> tensor<1x2xi32>
// CHECK-NEXT: %4 = "tf.StridedSlice"(%0, %cst_2, %cst, %cst_2) <{ellipsis_mask = 1 : i64}> : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: return %1, %2, %3, %4 : tensor<2xi32>, tensor<?xi32>, tensor<1x2xi32>, tensor<2xi32>
func.func @slice_of_unknown_dimension(%x: tensor<?x2xf32>, %i: tensor<1xi32>) -> (tensor<2xi32>, tensor<?xi32>, tensor<1x2xi32>, tensor<2xi32>) {
  %s = "tf.Shape"(%x) : (tensor<?x2xf32>) -> tensor<2xi32>
  %c0 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %c1 = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %c2 = "tf.Const"() {value = dense<-1> : tensor<1xi32>} : () -> tensor<1xi32>
  %a = "tf.StridedSlice"(%s, %c0, %c1, %c2) {end_mask = 1} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %c3 = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %c4 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %b = "tf.StridedSlice"(%s, %i, %c3, %c4) : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  %c5 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %c6 = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %c7 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %c = "tf.StridedSlice"(%s, %c5, %c6, %c7) {new_axis_mask = 1} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x2xi32>
  %c8 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %c9 = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %c10 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %d = "tf.StridedSlice"(%s, %c8, %c9, %c10) {ellipsis_mask = 1} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  return %a, %b, %c, %d : tensor<2xi32>, tensor<?xi32>, tensor<1x2xi32>, tensor<2xi32>
}

// -----

// CHECK-LABEL: @pack_of_shape(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<3> : tensor<i32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}>
// CHECK-NEXT: %cst_1 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}>
// CHECK-NEXT: %0 = "tf.Shape"(%arg0) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: %1 = "tf.StridedSlice"(%0, %cst_1, %cst_0, %cst_0) <{shrink_axis_mask = 1 : i64}> : {{.*}} -> tensor<i32>
// CHECK-NEXT: %2 = "tf.Pack"(%1, %cst) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: %3 = "tf.Pack"(%1, %1) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: return %0, %2, %3 : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
func.func @pack_of_shape(%x: tensor<?x2xf32>) -> (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) {
  %s = "tf.Shape"(%x) : (tensor<?x2xf32>) -> tensor<2xi32>
  %c0 = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %c1 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %c2 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %n = "tf.StridedSlice"(%s, %c0, %c1, %c2) {shrink_axis_mask = 1} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  %c3 = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.Pack"(%n, %c3) : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
  %c4 = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %t = "tf.Pack"(%n, %c4) : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
  %u = "tf.Pack"(%n, %n) : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
  return %r, %t, %u : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
}

// -----

// CHECK-LABEL: @pack_of_unknown_dimensions(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<-1> : tensor<i32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}>
// CHECK-NEXT: %cst_1 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}>
// CHECK-NEXT: %0 = "tf.Shape"(%arg0) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: %1 = "tf.StridedSlice"(%0, %cst_1, %cst_0, %cst_0) <{shrink_axis_mask = 1 : i64}> : {{.*}} -> tensor<i32>
// CHECK-NEXT: %2 = "tf.Pack"(%1, %cst) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: return %2 : tensor<2xi32>
func.func @pack_of_unknown_dimensions(%x: tensor<?x?xf32>) -> tensor<2xi32> {
  %s = "tf.Shape"(%x) : (tensor<?x?xf32>) -> tensor<2xi32>
  %c0 = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %c1 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %c2 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %n = "tf.StridedSlice"(%s, %c0, %c1, %c2) {shrink_axis_mask = 1} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  %c3 = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.Pack"(%n, %c3) : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

// CHECK-LABEL: @shape_n(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<2> : tensor<1xi32>}>
// CHECK-NEXT: %0:2 = "tf.ShapeN"(%arg1, %arg1) : {{.*}} -> (tensor<1xi32>, tensor<1xi32>)
// CHECK-NEXT: return %0#0, %cst, %0#1 : tensor<1xi32>, tensor<1xi32>, tensor<1xi32>
func.func @shape_n(%x: tensor<2xf32>, %d: tensor<?xf32>) -> (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) {
  %a, %b, %c = "tf.ShapeN"(%d, %x, %d) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<?xf32>, tensor<2xf32>, tensor<?xf32>) -> (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>)
  return %a, %b, %c : tensor<1xi32>, tensor<1xi32>, tensor<1xi32>
}

// -----

// CHECK-LABEL: @shape_n_refines(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<2> : tensor<1xi32>}>
// CHECK-NEXT: %0 = "tf.Identity"(%cst) : {{.*}} -> tensor<?xi32>
// CHECK-NEXT: return %0 : tensor<?xi32>
func.func @shape_n_refines(%x: tensor<2xf32>) -> tensor<?xi32> {
  %a, %b = "tf.ShapeN"(%x, %x) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<?xi32>, tensor<?xi32>)
  %r = "tf.Identity"(%a) : (tensor<?xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// -----

// CHECK-LABEL: @shape_n_of_dynamic(
// CHECK-NEXT: %0:2 = "tf.ShapeN"(%arg0, %arg0) : {{.*}} -> (tensor<1xi32>, tensor<1xi32>)
// CHECK-NEXT: %1 = "tf.Shape"(%arg0) : {{.*}} -> tensor<1xi64>
// CHECK-NEXT: return %0#0, %0#1, %1 : tensor<1xi32>, tensor<1xi32>, tensor<1xi64>
func.func @shape_n_of_dynamic(%d: tensor<?xf32>) -> (tensor<1xi32>, tensor<1xi32>, tensor<1xi64>) {
  %a, %b = "tf.ShapeN"(%d, %d) : (tensor<?xf32>, tensor<?xf32>) -> (tensor<1xi32>, tensor<1xi32>)
  %c = "tf.ShapeN"(%d) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<?xf32>) -> tensor<1xi64>
  return %a, %b, %c : tensor<1xi32>, tensor<1xi32>, tensor<1xi64>
}

// -----

// CHECK-LABEL: @shape_n_of_one_refines(
// CHECK-NEXT: %0 = "tf.Shape"(%arg0) : {{.*}} -> tensor<?xi64>
// CHECK-NEXT: %1 = "tf.Identity"(%0) : {{.*}} -> tensor<?xi64>
// CHECK-NEXT: return %1 : tensor<?xi64>
func.func @shape_n_of_one_refines(%d: tensor<?xf32>) -> tensor<?xi64> {
  %c = "tf.ShapeN"(%d) : (tensor<?xf32>) -> tensor<?xi64>
  %r = "tf.Identity"(%c) : (tensor<?xi64>) -> tensor<?xi64>
  return %r : tensor<?xi64>
}

// -----

// CHECK-LABEL: @slice_out_of_range(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<1> : tensor<1xi32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<3> : tensor<1xi32>}>
// CHECK-NEXT: %cst_1 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}>
// CHECK-NEXT: %0 = "tf.Shape"(%arg0) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: %1 = "tf.StridedSlice"(%0, %cst_1, %cst_0, %cst) <{shrink_axis_mask = 1 : i64}> : {{.*}} -> tensor<i32>
// CHECK-NEXT: return %1 : tensor<i32>
func.func @slice_out_of_range(%x: tensor<?x2xf32>) -> tensor<i32> {
  %s = "tf.Shape"(%x) : (tensor<?x2xf32>) -> tensor<2xi32>
  %c0 = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %c1 = "tf.Const"() {value = dense<3> : tensor<1xi32>} : () -> tensor<1xi32>
  %c2 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %a = "tf.StridedSlice"(%s, %c0, %c1, %c2) {shrink_axis_mask = 1} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  return %a : tensor<i32>
}

// -----

// CHECK-LABEL: @pack_of_other_slices(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<2> : tensor<i32>}>
// CHECK-NEXT: %cst_1 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}>
// CHECK-NEXT: %0 = "tf.Shape"(%arg0) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: %1 = "tf.StridedSlice"(%0, %arg1, %cst_1, %cst_1) <{shrink_axis_mask = 1 : i64}> : {{.*}} -> tensor<i32>
// CHECK-NEXT: %2 = "tf.Pack"(%1, %cst_0) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: %3 = "tf.StridedSlice"(%0, %cst, %arg1, %cst_1) <{shrink_axis_mask = 1 : i64}> : {{.*}} -> tensor<i32>
// CHECK-NEXT: %4 = "tf.Pack"(%3, %cst_0) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: %5 = "tf.StridedSlice"(%0, %cst, %cst_1, %arg1) <{shrink_axis_mask = 1 : i64}> : {{.*}} -> tensor<i32>
// CHECK-NEXT: %6 = "tf.Pack"(%5, %cst_0) : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: return %2, %4, %6 : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
func.func @pack_of_other_slices(%x: tensor<?x2xf32>, %i: tensor<1xi32>) -> (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) {
  %s = "tf.Shape"(%x) : (tensor<?x2xf32>) -> tensor<2xi32>
  %c0 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %c1 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %a = "tf.StridedSlice"(%s, %i, %c0, %c1) {shrink_axis_mask = 1} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  %c2 = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.Pack"(%a, %c2) : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
  %c3 = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %c4 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %b = "tf.StridedSlice"(%s, %c3, %i, %c4) {shrink_axis_mask = 1} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  %c5 = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %t = "tf.Pack"(%b, %c5) : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
  %c6 = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %c7 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %c = "tf.StridedSlice"(%s, %c6, %c7, %i) {shrink_axis_mask = 1} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  %c8 = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %u = "tf.Pack"(%c, %c8) : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
  return %r, %t, %u : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
}

// -----

// CHECK-LABEL: @pack_of_only_dimension(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<1> : tensor<1xi32>}>
// CHECK-NEXT: %cst_0 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}>
// CHECK-NEXT: %0 = "tf.Shape"(%arg0) : {{.*}} -> tensor<1xi32>
// CHECK-NEXT: %1 = "tf.StridedSlice"(%0, %cst_0, %cst, %cst) <{shrink_axis_mask = 1 : i64}> : {{.*}} -> tensor<i32>
// CHECK-NEXT: %2 = "tf.Pack"(%1) : {{.*}} -> tensor<?xi32>
// CHECK-NEXT: return %2 : tensor<?xi32>
func.func @pack_of_only_dimension(%x: tensor<?xf32>) -> tensor<?xi32> {
  %s = "tf.Shape"(%x) : (tensor<?xf32>) -> tensor<1xi32>
  %c0 = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %c1 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %c2 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %n = "tf.StridedSlice"(%s, %c0, %c1, %c2) {shrink_axis_mask = 1} : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  %r = "tf.Pack"(%n) : (tensor<i32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// -----

// The shape would not have the type of the Pack.
// CHECK-LABEL: @pack_of_shape_of_other_type(
// CHECK: "tf.Pack"
func.func @pack_of_shape_of_other_type(%x: tensor<?x5xf32>) -> tensor<?xi32> {
  %zero = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %one = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %five = "tf.Const"() {value = dense<5> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Shape"(%x) : (tensor<?x5xf32>) -> tensor<2xi32>
  %1 = "tf.StridedSlice"(%0, %zero, %one, %one) {shrink_axis_mask = 1} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  %r = "tf.Pack"(%1, %five) : (tensor<i32>, tensor<i32>) -> tensor<?xi32>
  %user = "tf.Identity"(%r) : (tensor<?xi32>) -> tensor<?xi32>
  return %user : tensor<?xi32>
}
