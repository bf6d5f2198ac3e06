// RUN: tfopt-c %s --tf-lower | FileCheck %s
// RUN: tfopt-c %s --tf-lower --check-equivalence -o /dev/null 2>&1 | FileCheck %s --check-prefix=SAME --implicit-check-not=unchecked
// SAME: @ones_like: {{identical|within tolerance}}

// CHECK-LABEL: @ones_like(
// CHECK: "tf.Shape"
// CHECK: "tf.BroadcastTo"
func.func @ones_like(%arg0: tensor<?x2xcomplex<f32>>) -> tensor<?x2xcomplex<f32>> {
  %0 = "tf.OnesLike"(%arg0) : (tensor<?x2xcomplex<f32>>) -> tensor<?x2xcomplex<f32>>
  return %0 : tensor<?x2xcomplex<f32>>
}

// CHECK-LABEL: @empty(
// CHECK: dense<0> : tensor<1x2xi64>
func.func @empty() -> tensor<1x2xi64> {
  %c0 = "tf.Const"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.Empty"(%c0) {init = true} : (tensor<2xi32>) -> tensor<1x2xi64>
  return %0 : tensor<1x2xi64>
}

// CHECK-LABEL: @fill(
// CHECK: "tf.BroadcastTo"
func.func @fill(%arg0: tensor<i8>) -> tensor<2x3xi8> {
  %c0 = "tf.Const"() {value = dense<[2, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.Fill"(%c0, %arg0) : (tensor<2xi32>, tensor<i8>) -> tensor<2x3xi8>
  return %0 : tensor<2x3xi8>
}

// CHECK-LABEL: @size(
// CHECK: "tf.Shape"
// CHECK: "tf.Prod"
func.func @size(%arg0: tensor<?x3xi1>) -> tensor<i64> {
  %0 = "tf.Size"(%arg0) : (tensor<?x3xi1>) -> tensor<i64>
  return %0 : tensor<i64>
}

// CHECK-LABEL: @pad(
// CHECK: "tf.PadV2"
func.func @pad(%arg0: tensor<2xi8>) -> tensor<5xi8> {
  %c1 = "tf.Const"() {value = dense<[[2, 1]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %0 = "tf.Pad"(%arg0, %c1) : (tensor<2xi8>, tensor<1x2xi32>) -> tensor<5xi8>
  return %0 : tensor<5xi8>
}

// CHECK-LABEL: @pack(
// CHECK: "tf.ExpandDims"
// CHECK: "tf.ExpandDims"
// CHECK: "tf.ConcatV2"
func.func @pack(%arg0: tensor<2x3xi32>, %arg1: tensor<2x3xi32>) -> tensor<2x3x2xi32> {
  %0 = "tf.Pack"(%arg0, %arg1) {axis = -1} : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3x2xi32>
  return %0 : tensor<2x3x2xi32>
}

// CHECK-LABEL: @pack_of_one(
// CHECK: %0 = "tf.ExpandDims"
// CHECK: return %0
func.func @pack_of_one(%arg0: tensor<?xi32>) -> tensor<?x1xi32> {
  %0 = "tf.Pack"(%arg0) {axis = 1} : (tensor<?xi32>) -> tensor<?x1xi32>
  return %0 : tensor<?x1xi32>
}

// CHECK-LABEL: @roll(
// CHECK: -> tensor<3x5xi32>
// CHECK: -> tensor<4x3xi32>
func.func @roll(%arg0: tensor<4x5xi32>) -> tensor<4x5xi32> {
  %c1 = "tf.Const"() {value = dense<[7, -1, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %c2 = "tf.Const"() {value = dense<[-1, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %0 = "tf.Roll"(%arg0, %c1, %c2)
      : (tensor<4x5xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<4x5xi32>
  return %0 : tensor<4x5xi32>
}

// CHECK-LABEL: @roll_by_variable(
// CHECK: "tf.Roll"
func.func @roll_by_variable(%arg0: tensor<4xi32>, %arg1: tensor<i32>) -> tensor<4xi32> {
  %c2 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Roll"(%arg0, %arg1, %c2) : (tensor<4xi32>, tensor<i32>, tensor<i32>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: @band(
// CHECK: "tf.StridedSlice"
// CHECK: "tf.Range"
// CHECK: "tf.SelectV2"
func.func @band(%arg0: tensor<2x?x?xi32>) -> tensor<2x?x?xi32> {
  %c1 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %c2 = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.MatrixBandPart"(%arg0, %c1, %c2)
      : (tensor<2x?x?xi32>, tensor<i32>, tensor<i32>) -> tensor<2x?x?xi32>
  return %0 : tensor<2x?x?xi32>
}

// CHECK-LABEL: @space_to_batch(
// CHECK: -> tensor<2x4x6x2xi32>
// CHECK: -> tensor<2x3x2x2x2x2xi32>
func.func @space_to_batch(%arg0: tensor<2x3x4x2xi32>) -> tensor<12x2x2x2xi32> {
  %c1 = "tf.Const"() {value = dense<[2, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c2 = "tf.Const"() {value = dense<[[1, 0], [0, 2]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %0 = "tf.SpaceToBatchND"(%arg0, %c1, %c2)
      : (tensor<2x3x4x2xi32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<12x2x2x2xi32>
  return %0 : tensor<12x2x2x2xi32>
}

// CHECK-LABEL: @space_to_unknown_batch(
// CHECK: "tf.Split"
// CHECK: "tf.Transpose"
func.func @space_to_unknown_batch(%arg0: tensor<?x3x4xi32>) -> tensor<?x2x2xi32> {
  %c1 = "tf.Const"() {value = dense<[2, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c2 = "tf.Const"() {value = dense<[[1, 0], [0, 2]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %0 = "tf.SpaceToBatchND"(%arg0, %c1, %c2)
      : (tensor<?x3x4xi32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<?x2x2xi32>
  return %0 : tensor<?x2x2xi32>
}

// CHECK-LABEL: @batch_to_space(
// CHECK: "tf.Transpose"
// CHECK: "tf.Slice"
func.func @batch_to_space(%arg0: tensor<12x2x2xi32>) -> tensor<2x3x4xi32> {
  %c1 = "tf.Const"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>
  %c2 = "tf.Const"() {value = dense<[[1, 0], [0, 2]]> : tensor<2x2xi64>} : () -> tensor<2x2xi64>
  %0 = "tf.BatchToSpaceND"(%arg0, %c1, %c2)
      : (tensor<12x2x2xi32>, tensor<2xi64>, tensor<2x2xi64>) -> tensor<2x3x4xi32>
  return %0 : tensor<2x3x4xi32>
}

// CHECK-LABEL: @scatter(
// CHECK: "tf.TensorScatterAdd"
func.func @scatter(%arg0: tensor<3x2xi32>) -> tensor<4x2xi32> {
  %c0 = "tf.Const"() {value = dense<[[1], [0], [1]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>
  %c2 = "tf.Const"() {value = dense<[4, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.ScatterNd"(%c0, %arg0, %c2)
      : (tensor<3x1xi32>, tensor<3x2xi32>, tensor<2xi32>) -> tensor<4x2xi32>
  return %0 : tensor<4x2xi32>
}

// CHECK-LABEL: @update_booleans(
// CHECK: "tf.TensorScatterAdd"
// CHECK: "tf.Cast"
func.func @update_booleans(%arg0: tensor<2x3xi1>, %arg1: tensor<2xi1>) -> tensor<2x3xi1> {
  %c1 = "tf.Const"() {value = dense<[[0, 2], [1, 0]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %0 = "tf.TensorScatterUpdate"(%arg0, %c1, %arg1)
      : (tensor<2x3xi1>, tensor<2x2xi32>, tensor<2xi1>) -> tensor<2x3xi1>
  return %0 : tensor<2x3xi1>
}

// CHECK-LABEL: @update_twice(
// CHECK: "tf.TensorScatterUpdate"
func.func @update_twice(%arg0: tensor<3xi32>, %arg1: tensor<2xi32>) -> tensor<3xi32> {
  %c1 = "tf.Const"() {value = dense<[[1], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>
  %0 = "tf.TensorScatterUpdate"(%arg0, %c1, %arg1)
      : (tensor<3xi32>, tensor<2x1xi32>, tensor<2xi32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// CHECK-LABEL: @stitch(
// CHECK: "tf.Unpack"
// CHECK: "tf.ConcatV2"
func.func @stitch(%arg0: tensor<2x3xf32>, %arg1: tensor<1x2x3xf32>) -> tensor<3x3xf32> {
  %c0 = "tf.Const"() {value = dense<[2, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %c1 = "tf.Const"() {value = dense<[[1, 2]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %0 = "tf.DynamicStitch"(%c0, %c1, %arg0, %arg1)
      : (tensor<2xi32>, tensor<1x2xi32>, tensor<2x3xf32>, tensor<1x2x3xf32>) -> tensor<3x3xf32>
  return %0 : tensor<3x3xf32>
}

// CHECK-LABEL: @resize(
// CHECK: "tf.GatherV2"
func.func @resize(%arg0: tensor<2x?x5x3xf32>) -> tensor<2x7x2x3xf32> {
  %c1 = "tf.Const"() {value = dense<[7, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.ResizeNearestNeighbor"(%arg0, %c1)
      : (tensor<2x?x5x3xf32>, tensor<2xi32>) -> tensor<2x7x2x3xf32>
  return %0 : tensor<2x7x2x3xf32>
}

// CHECK-LABEL: @resize_centered(
// CHECK: "tf.ResizeNearestNeighbor"
func.func @resize_centered(%arg0: tensor<1x2x2x1xf32>) -> tensor<1x3x3x1xf32> {
  %c1 = "tf.Const"() {value = dense<[3, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.ResizeNearestNeighbor"(%arg0, %c1) {half_pixel_centers = true}
      : (tensor<1x2x2x1xf32>, tensor<2xi32>) -> tensor<1x3x3x1xf32>
  return %0 : tensor<1x3x3x1xf32>
}
