// RUN: tfopt-c %s --tf-device-index-selector | FileCheck %s

// CHECK: %[[DEFAULT:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[SEEN:.*]] = "tf.DeviceIndex"
// CHECK-NEXT: "tf.Case"(%[[DEFAULT]], %[[SEEN]])
func.func @main() -> tensor<i32> {
  %chooses = "tf.DeviceIndex"() {device_names = ["GPU"]} : () -> tensor<i32>
  %seen = "tf.DeviceIndex"() {device_names = ["GPU"]} : () -> tensor<i32>
  %0 = "tf.Case"(%chooses, %seen) {branches = [@on_gpu, @elsewhere], is_stateless = true} : (tensor<i32>, tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}
func.func private @on_gpu(tensor<i32>) -> tensor<i32>
func.func private @elsewhere(tensor<i32>) -> tensor<i32>
