// RUN: tfopt-c %s --tf-move-transposes=direction=end --check-equivalence 2>%t | FileCheck %s --check-prefix=END
// RUN: FileCheck %s --check-prefix=SAME < %t
// RUN: tfopt-c %s --tf-move-transposes --check-equivalence 2>%t | FileCheck %s --check-prefix=BEGIN
// RUN: FileCheck %s --check-prefix=SAME < %t
// SAME-COUNT-5: {{identical|within}}

// END-LABEL: @cancels(
// END: %[[SUM:.*]] = "tf.AddV2"{{.*}} -> tensor<1x4x6x2xf32>
// END: return %[[SUM]]
// BEGIN-LABEL: @cancels(
// BEGIN: "tf.Tanh"(%arg0)
// BEGIN: %[[SUM:.*]] = "tf.AddV2"{{.*}} -> tensor<1x4x6x2xf32>
// BEGIN-NEXT: return %[[SUM]]
func.func @cancels(%x: tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xf32> {
  %there = "tf.Const"() {value = dense<[0, 3, 1, 2]> : tensor<4xi32>} : () -> tensor<4xi32>
  %back = "tf.Const"() {value = dense<[0, 2, 3, 1]> : tensor<4xi32>} : () -> tensor<4xi32>
  %0 = "tf.Transpose"(%x, %there) : (tensor<1x4x6x2xf32>, tensor<4xi32>) -> tensor<1x2x4x6xf32>
  %1 = "tf.Tanh"(%0) : (tensor<1x2x4x6xf32>) -> tensor<1x2x4x6xf32>
  %2 = "tf.AddV2"(%1, %1) : (tensor<1x2x4x6xf32>, tensor<1x2x4x6xf32>) -> tensor<1x2x4x6xf32>
  %3 = "tf.Transpose"(%2, %back) : (tensor<1x2x4x6xf32>, tensor<4xi32>) -> tensor<1x4x6x2xf32>
  return %3 : tensor<1x4x6x2xf32>
}

// END-LABEL: @pad_and_mean(
// END: dense<{{\[}}[0, 0], [1, 0], [0, 2], [0, 0]]>
// END-NEXT: %[[PADDED:.*]] = "tf.Pad"(%arg0,
// END-NEXT: dense<2> : tensor<1xi32>
// END-NEXT: "tf.Mean"(%[[PADDED]], {{.*}} -> tensor<1x5x1x2xf32>
// END-NEXT: "tf.Transpose"
func.func @pad_and_mean(%x: tensor<1x4x6x2xf32>) -> tensor<1x2x5x1xf32> {
  %there = "tf.Const"() {value = dense<[0, 3, 1, 2]> : tensor<4xi32>} : () -> tensor<4xi32>
  %paddings = "tf.Const"() {value = dense<[[0, 0], [0, 0], [1, 0], [0, 2]]> : tensor<4x2xi32>} : () -> tensor<4x2xi32>
  %last = "tf.Const"() {value = dense<-1> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.Transpose"(%x, %there) : (tensor<1x4x6x2xf32>, tensor<4xi32>) -> tensor<1x2x4x6xf32>
  %1 = "tf.Pad"(%0, %paddings) : (tensor<1x2x4x6xf32>, tensor<4x2xi32>) -> tensor<1x2x5x8xf32>
  %2 = "tf.Mean"(%1, %last) {keep_dims = true} : (tensor<1x2x5x8xf32>, tensor<1xi32>) -> tensor<1x2x5x1xf32>
  return %2 : tensor<1x2x5x1xf32>
}

// The axes that are left would come out in another order.
// END-LABEL: @mean_of_one_axis(
// END: "tf.Transpose"(%arg0
// END-NEXT: "tf.Mean"
func.func @mean_of_one_axis(%x: tensor<1x4x6x2xf32>) -> tensor<1x2x4xf32> {
  %there = "tf.Const"() {value = dense<[0, 3, 1, 2]> : tensor<4xi32>} : () -> tensor<4xi32>
  %last = "tf.Const"() {value = dense<3> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.Transpose"(%x, %there) : (tensor<1x4x6x2xf32>, tensor<4xi32>) -> tensor<1x2x4x6xf32>
  %1 = "tf.Mean"(%0, %last) : (tensor<1x2x4x6xf32>, tensor<1xi32>) -> tensor<1x2x4xf32>
  return %1 : tensor<1x2x4xf32>
}

// BEGIN-LABEL: @broadcasts(
// BEGIN: "tf.AddV2"(%arg0, %arg1)
// BEGIN-NEXT: "tf.Transpose"
func.func @broadcasts(%x: tensor<1x4x6x2xf32>, %y: tensor<2xf32>) -> tensor<1x2x4x6xf32> {
  %there = "tf.Const"() {value = dense<[0, 3, 1, 2]> : tensor<4xi32>} : () -> tensor<4xi32>
  %0 = "tf.AddV2"(%x, %y) : (tensor<1x4x6x2xf32>, tensor<2xf32>) -> tensor<1x4x6x2xf32>
  %1 = "tf.Transpose"(%0, %there) : (tensor<1x4x6x2xf32>, tensor<4xi32>) -> tensor<1x2x4x6xf32>
  return %1 : tensor<1x2x4x6xf32>
}

// BEGIN-LABEL: @also_used_as_it_is(
// BEGIN: "tf.Relu"(%arg0)
// BEGIN-NEXT: "tf.Transpose"
func.func @also_used_as_it_is(%x: tensor<1x4x6x2xf32>) -> (tensor<1x4x6x2xf32>, tensor<1x2x4x6xf32>) {
  %there = "tf.Const"() {value = dense<[0, 3, 1, 2]> : tensor<4xi32>} : () -> tensor<4xi32>
  %0 = "tf.Relu"(%x) : (tensor<1x4x6x2xf32>) -> tensor<1x4x6x2xf32>
  %1 = "tf.Transpose"(%0, %there) : (tensor<1x4x6x2xf32>, tensor<4xi32>) -> tensor<1x2x4x6xf32>
  return %0, %1 : tensor<1x4x6x2xf32>, tensor<1x2x4x6xf32>
}
