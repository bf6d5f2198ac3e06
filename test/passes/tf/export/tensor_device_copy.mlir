// RUN: tfopt-c %s --tf-tensor-device-copy | FileCheck %s
!t = tensor<i32>

// CHECK-LABEL: func @devices
// CHECK-NEXT: %[[COPY:.*]] = "tf.Identity"(%arg0) {device = "CPU"}
// CHECK-NEXT: return %arg0, %[[COPY]], %[[COPY]], %arg1
func.func @devices(%x: !t {tf.device = "GPU"}, %anywhere: !t) -> (!t, !t, !t, !t) {
  %same = "tf.Identity"(%x) {device = "GPU"} : (!t) -> !t
  %copy = "tf.Identity"(%x) {device = "CPU"} : (!t) -> !t
  %both:2 = "tf.IdentityN"(%copy, %anywhere) {device = "CPU"} : (!t, !t) -> (!t, !t)
  return %same, %copy, %both#0, %both#1 : !t, !t, !t, !t
}

// CHECK-LABEL: func @reads_or_casts
// CHECK-COUNT-2: "tf.Identity"
func.func @reads_or_casts(%v: tensor<!tf_type.int32ref>, %x: !t) -> (!t, tensor<*xi32>) {
  %old = "tf.Identity"(%v) : (tensor<!tf_type.int32ref>) -> !t
  %negated = "tf.Neg"(%old) : (!t) -> !t
  %unranked = "tf.Identity"(%x) : (!t) -> tensor<*xi32>
  return %negated, %unranked : !t, tensor<*xi32>
}
