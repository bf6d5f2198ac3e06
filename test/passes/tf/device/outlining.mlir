// RUN: tfopt-c %s --tf-device-constant-sinking --tf-device-cluster-outlining --tf-device-launch-outlining | FileCheck %s

// CHECK-LABEL: func.func @main
// CHECK-NEXT: %[[A:.*]] = "tf_device.cluster_func"(%arg0) <{func = @_func}> {cores = 2 : i64}
// CHECK-NEXT: "tf_device.launch_func"(%[[A]], %arg0) <{device = "/gpu:0", func = @_func_0}>
// CHECK: func.func private @_func(%arg0: tensor<i32>)
// CHECK-NEXT: %[[C:.*]] = "tf.Const"
// CHECK-NEXT: "tf.Pow"(%arg0, %[[C]])
// CHECK: func.func private @_func_0(%arg0: tensor<i32>, %arg1: tensor<i32>)
// CHECK-NEXT: "tf.Sub"(%arg0, %arg1)
!t = tensor<i32>
func.func @main(%x: !t) -> !t {
  %three = "tf.Const"() {value = dense<3> : !t} : () -> !t
  %cube = "tf_device.cluster"() ({
    %0 = "tf.Pow"(%x, %three) : (!t, !t) -> !t
    tf_device.return %0 : !t
  }) {cores = 2} : () -> !t
  %result = "tf_device.launch"() ({
    %0 = "tf.Sub"(%cube, %x) : (!t, !t) -> !t
    tf_device.return %0 : !t
  }) {device = "/gpu:0"} : () -> !t
  return %result : !t
}
