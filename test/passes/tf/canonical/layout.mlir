// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: @same_shape(
// CHECK-NEXT: %0 = "tf.Reshape"(%arg1, %arg3) : {{.*}} -> tensor<?xf32>
// CHECK-NEXT: %1 = "tf.Reshape"(%arg0, %arg2) : {{.*}} -> tensor<3x2xf32>
// CHECK-NEXT: return %arg0, %arg0, %0, %1 : tensor<2x3xf32>, tensor<2x3xf32>, tensor<?xf32>, tensor<3x2xf32>
func.func @same_shape(%x: tensor<2x3xf32>, %d: tensor<?xf32>, %s: tensor<2xi32>, %n: tensor<1xi32>) -> (tensor<2x3xf32>, tensor<2x3xf32>, tensor<?xf32>, tensor<3x2xf32>) {
  %r = "tf.Reshape"(%x, %s) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %t = "tf.BroadcastTo"(%x, %s) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %u = "tf.Reshape"(%d, %n) : (tensor<?xf32>, tensor<1xi32>) -> tensor<?xf32>
  %v = "tf.Reshape"(%x, %s) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  return %r, %t, %u, %v : tensor<2x3xf32>, tensor<2x3xf32>, tensor<?xf32>, tensor<3x2xf32>
}

// -----

// CHECK-LABEL: @tile_once(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[2, 1]> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.Tile"(%arg0, %cst) : {{.*}} -> tensor<?x3xf32>
// CHECK-NEXT: return %arg0, %0 : tensor<?x3xf32>, tensor<?x3xf32>
func.func @tile_once(%x: tensor<?x3xf32>) -> (tensor<?x3xf32>, tensor<?x3xf32>) {
  %c0 = "tf.Const"() {value = dense<1> : tensor<2xi32>} : () -> tensor<2xi32>
  %r = "tf.Tile"(%x, %c0) : (tensor<?x3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  %c1 = "tf.Const"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %s = "tf.Tile"(%x, %c1) : (tensor<?x3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  return %r, %s : tensor<?x3xf32>, tensor<?x3xf32>
}

// -----

// CHECK-LABEL: @tile_once_with_looser_type(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<1> : tensor<1xi32>}>
// CHECK-NEXT: %0 = "tf.Tile"(%arg0, %cst) : {{.*}} -> tensor<?xf32>
// CHECK-NEXT: %1 = "tf.Exp"(%0) : {{.*}} -> tensor<?xf32>
// CHECK-NEXT: return %1 : tensor<?xf32>
func.func @tile_once_with_looser_type(%x: tensor<3xf32>) -> tensor<?xf32> {
  %c0 = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %a = "tf.Tile"(%x, %c0) : (tensor<3xf32>, tensor<1xi32>) -> tensor<?xf32>
  %r = "tf.Exp"(%a) : (tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// CHECK-LABEL: @transpose_in_place(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.Transpose"(%arg0, %cst) : {{.*}} -> tensor<2x2xf32>
// CHECK-NEXT: return %arg0, %0 : tensor<2x2xf32>, tensor<2x2xf32>
func.func @transpose_in_place(%x: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %c0 = "tf.Const"() {value = dense<[0, 1]> : tensor<2xi64>} : () -> tensor<2xi64>
  %r = "tf.Transpose"(%x, %c0) : (tensor<2x2xf32>, tensor<2xi64>) -> tensor<2x2xf32>
  %c1 = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %s = "tf.Transpose"(%x, %c1) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
  return %r, %s : tensor<2x2xf32>, tensor<2x2xf32>
}

// -----

// CHECK-LABEL: @transpose_back(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[1, 2, 0]> : tensor<3xi32>}>
// CHECK-NEXT: %0 = "tf.Transpose"(%arg0, %cst) : {{.*}} -> tensor<2x2x2xf32>
// CHECK-NEXT: %1 = "tf.Transpose"(%0, %cst) : {{.*}} -> tensor<2x2x2xf32>
// CHECK-NEXT: return %arg0, %1 : tensor<2x2x2xf32>, tensor<2x2x2xf32>
func.func @transpose_back(%x: tensor<2x2x2xf32>) -> (tensor<2x2x2xf32>, tensor<2x2x2xf32>) {
  %c0 = "tf.Const"() {value = dense<[1, 2, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
  %a = "tf.Transpose"(%x, %c0) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
  %c1 = "tf.Const"() {value = dense<[2, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %r = "tf.Transpose"(%a, %c1) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
  %c2 = "tf.Const"() {value = dense<[1, 2, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
  %s = "tf.Transpose"(%a, %c2) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
  return %r, %s : tensor<2x2x2xf32>, tensor<2x2x2xf32>
}

// -----

// CHECK-LABEL: @transpose_back_in_launch(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.Transpose"(%arg0, %cst) : {{.*}} -> tensor<2x2xf32>
// CHECK-NEXT: %1 = "tf_device.launch"() <{device = "d"}> ({
// CHECK-NEXT: %2 = "tf.Transpose"(%0, %cst) : {{.*}} -> tensor<2x2xf32>
// CHECK-NEXT: tf_device.return %2 : tensor<2x2xf32>
// CHECK-NEXT: })
// CHECK-NEXT: return %1 : tensor<2x2xf32>
func.func @transpose_back_in_launch(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %c0 = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %a = "tf.Transpose"(%x, %c0) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
  %r = "tf_device.launch"() ({
    %c1 = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
    %b = "tf.Transpose"(%a, %c1) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
    "tf_device.return"(%b) : (tensor<2x2xf32>) -> ()
  }) {device = "d"} : () -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// -----

// CHECK-LABEL: @transpose_back_in_cluster(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.Transpose"(%arg0, %cst) : {{.*}} -> tensor<2x2xf32>
// CHECK-NEXT: %1 = "tf_device.cluster"() ({
// CHECK-NEXT: %2 = "tf.Transpose"(%0, %cst) : {{.*}} -> tensor<2x2xf32>
// CHECK-NEXT: tf_device.return %2 : tensor<2x2xf32>
// CHECK-NEXT: })
// CHECK-NEXT: return %1 : tensor<2x2xf32>
func.func @transpose_back_in_cluster(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %c0 = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %a = "tf.Transpose"(%x, %c0) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
  %r = "tf_device.cluster"() ({
    %c1 = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
    %b = "tf.Transpose"(%a, %c1) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
    "tf_device.return"(%b) : (tensor<2x2xf32>) -> ()
  }) : () -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// -----

// CHECK-LABEL: @transpose_back_in_branch(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.Transpose"(%arg0, %cst) : {{.*}} -> tensor<2x2xf32>
// CHECK-NEXT: %1 = "tf.IfRegion"(%arg1) <{is_stateless = true}> ({
// CHECK-NEXT: %2 = "tf.Transpose"(%0, %cst) : {{.*}} -> tensor<2x2xf32>
// CHECK-NEXT: "tf.Yield"(%2) : {{.*}} -> ()
// CHECK-NEXT: }, {
// CHECK-NEXT: "tf.Yield"(%0) : {{.*}} -> ()
// CHECK-NEXT: }) : {{.*}} -> tensor<2x2xf32>
// CHECK-NEXT: return %1 : tensor<2x2xf32>
func.func @transpose_back_in_branch(%x: tensor<2x2xf32>, %p: tensor<i1>) -> tensor<2x2xf32> {
  %c0 = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %a = "tf.Transpose"(%x, %c0) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
  %r = "tf.IfRegion"(%p) ({
    %c1 = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
    %b = "tf.Transpose"(%a, %c1) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
    "tf.Yield"(%b) : (tensor<2x2xf32>) -> ()
  }, {
    "tf.Yield"(%a) : (tensor<2x2xf32>) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// -----

// CHECK-LABEL: @sum_over_nothing(
// CHECK-NEXT: %0 = "tf.Sum"(%arg0, %arg2) <{keep_dims = true}> : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %1 = "tf.Sum"(%arg1, %arg2) : {{.*}} -> tensor<*xf32>
// CHECK-NEXT: %2 = "tf.Sum"(%arg0, %arg2) : {{.*}} -> tensor<f32>
// CHECK-NEXT: return %arg0, %0, %1, %2 : tensor<2xf32>, tensor<2xf32>, tensor<*xf32>, tensor<f32>
func.func @sum_over_nothing(%x: tensor<2xf32>, %u: tensor<*xf32>, %i: tensor<?xi32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<*xf32>, tensor<f32>) {
  %r = "tf.Sum"(%x, %i) : (tensor<2xf32>, tensor<?xi32>) -> tensor<2xf32>
  %s = "tf.Sum"(%x, %i) {keep_dims = true} : (tensor<2xf32>, tensor<?xi32>) -> tensor<2xf32>
  %t = "tf.Sum"(%u, %i) : (tensor<*xf32>, tensor<?xi32>) -> tensor<*xf32>
  %v = "tf.Sum"(%x, %i) : (tensor<2xf32>, tensor<?xi32>) -> tensor<f32>
  return %r, %s, %t, %v : tensor<2xf32>, tensor<2xf32>, tensor<*xf32>, tensor<f32>
}

// -----

// CHECK-LABEL: @reshape_twice(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[2, -1, 1]> : tensor<3xi32>}>
// CHECK-NEXT: %0 = "tf.Reshape"(%arg0, %cst) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2x?x1xf32>
// CHECK-NEXT: return %0 : tensor<2x?x1xf32>
func.func @reshape_twice(%x: tensor<?xf32>, %s: tensor<2xi32>) -> tensor<2x?x1xf32> {
  %a = "tf.Reshape"(%x, %s) : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %c0 = "tf.Const"() {value = dense<[2, -1, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %r = "tf.Reshape"(%a, %c0) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<?x?xf32>, tensor<3xi32>) -> tensor<2x?x1xf32>
  return %r : tensor<2x?x1xf32>
}

// -----

// CHECK-LABEL: @reshape_to_own_shape(
// CHECK-NEXT: %0 = "tf.Shape"(%arg0) : {{.*}} -> tensor<1xi32>
// CHECK-NEXT: %1 = "tf.Reshape"(%arg1, %0) : {{.*}} -> tensor<?xf32>
// CHECK-NEXT: return %arg0, %1 : tensor<?xf32>, tensor<?xf32>
func.func @reshape_to_own_shape(%x: tensor<?xf32>, %y: tensor<?xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %s = "tf.Shape"(%x) : (tensor<?xf32>) -> tensor<1xi32>
  %r = "tf.Reshape"(%x, %s) : (tensor<?xf32>, tensor<1xi32>) -> tensor<?xf32>
  %t = "tf.Reshape"(%y, %s) : (tensor<?xf32>, tensor<1xi32>) -> tensor<?xf32>
  return %r, %t : tensor<?xf32>, tensor<?xf32>
}

// -----

// CHECK-LABEL: @reshape_to_own_shape_with_looser_type(
// CHECK-NEXT: %0 = "tf.Shape"(%arg0) : {{.*}} -> tensor<1xi32>
// CHECK-NEXT: %1 = "tf.Reshape"(%arg0, %0) : {{.*}} -> tensor<*xf32>
// CHECK-NEXT: %2 = "tf.Exp"(%1) : {{.*}} -> tensor<*xf32>
// CHECK-NEXT: return %2 : tensor<*xf32>
func.func @reshape_to_own_shape_with_looser_type(%x: tensor<?xf32>) -> tensor<*xf32> {
  %s = "tf.Shape"(%x) : (tensor<?xf32>) -> tensor<1xi32>
  %a = "tf.Reshape"(%x, %s) : (tensor<?xf32>, tensor<1xi32>) -> tensor<*xf32>
  %r = "tf.Exp"(%a) : (tensor<*xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// CHECK-LABEL: @pack_of_one(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<[2, 1]> : tensor<2xi32>}>
// CHECK-NEXT: %0 = "tf.Reshape"(%arg0, %cst) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2x1xf32>
// CHECK-NEXT: %1 = "tf.Pack"(%arg1) : {{.*}} -> tensor<1x?xf32>
// CHECK-NEXT: %2 = "tf.Pack"(%arg0) : {{.*}} -> tensor<?x2xf32>
// CHECK-NEXT: return %0, %1, %2 : tensor<2x1xf32>, tensor<1x?xf32>, tensor<?x2xf32>
func.func @pack_of_one(%x: tensor<2xf32>, %d: tensor<?xf32>) -> (tensor<2x1xf32>, tensor<1x?xf32>, tensor<?x2xf32>) {
  %r = "tf.Pack"(%x) {axis = 1, device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2xf32>) -> tensor<2x1xf32>
  %s = "tf.Pack"(%d) : (tensor<?xf32>) -> tensor<1x?xf32>
  %t = "tf.Pack"(%x) : (tensor<2xf32>) -> tensor<?x2xf32>
  return %r, %s, %t : tensor<2x1xf32>, tensor<1x?xf32>, tensor<?x2xf32>
}

// -----

// TensorFlow wraps around.
// CHECK-LABEL: @pack_too_large_for_i32(
// CHECK-NEXT: %0 = "tf.Pack"(%arg0) : {{.*}} -> tensor<1x4294967296xi1>
// CHECK-NEXT: return %0 : tensor<1x4294967296xi1>
func.func @pack_too_large_for_i32(%x: tensor<4294967296xi1>) -> tensor<1x4294967296xi1> {
  %r = "tf.Pack"(%x) : (tensor<4294967296xi1>) -> tensor<1x4294967296xi1>
  return %r : tensor<1x4294967296xi1>
}

// -----

// As in TensorFlow, a fold does not hand its users another type.
// CHECK-LABEL: @transposes_that_retype(
// CHECK-COUNT-3: "tf.Transpose"
func.func @transposes_that_retype(%x: tensor<2x3xf32>) -> tensor<*xf32> {
  %same = "tf.Const"() {value = dense<[0, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %swap = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.Transpose"(%x, %same) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  %1 = "tf.Transpose"(%0, %swap) : (tensor<?x3xf32>, tensor<2xi32>) -> tensor<*xf32>
  %r = "tf.Transpose"(%1, %swap) : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
  %user = "tf.Identity"(%r) : (tensor<*xf32>) -> tensor<*xf32>
  return %user : tensor<*xf32>
}
