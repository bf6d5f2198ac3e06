// RUN: tfopt-c %s --tf-dialect-to-executor-v2 --strip-debuginfo | FileCheck %s
// RUN: tfopt-c %s --tf-functional-to-executor-conversion --tf-executor-break-up-islands --tf-parallel-execute-to-islands | FileCheck %s --check-prefix=LEGACY --implicit-check-not=parallel_execut

// CHECK: %[[START:.*]] = tf_executor.island wraps "tf.Start"
// CHECK-NEXT: %[[A:.*]], %[[A_DONE:.*]] = tf_executor.island(%[[START]]) wraps "tf.A"() {_parallel_execution_ids = "p0:0", device = "GPU"}
// CHECK-NEXT: %[[B:.*]] = tf_executor.island(%[[START]]) wraps "tf.B"() {_parallel_execution_ids = "p0:1,p1:0"}
// CHECK-NEXT: %[[C:.*]] = tf_executor.island(%[[B]]) wraps "tf.C"() {_parallel_execution_ids = "p0:1,p1:0"}
// CHECK-NEXT: %[[D:.*]] = tf_executor.island(%[[START]]) wraps "tf.D"() {_parallel_execution_ids = "p0:1,p1:1"}
// CHECK-NEXT: tf_executor.fetch %[[A]], %[[A_DONE]], %[[C]], %[[D]] :

// LEGACY: %[[START:.*]] = tf_executor.island wraps "tf.Start"
// LEGACY-NEXT: %[[A:.*]], %{{.*}} = tf_executor.island(%[[START]]) {
// LEGACY: %[[BC:.*]] = tf_executor.island(%[[START]]) {
// LEGACY-NEXT: "tf.B"
// LEGACY-NEXT: "tf.C"
// LEGACY: %[[D:.*]] = tf_executor.island(%[[START]]) {
// LEGACY: %[[BOTH:.*]] = tf_executor.island(%[[BC]], %[[D]]) {
// LEGACY: tf_executor.fetch %[[A]], %[[BOTH]] :
!t = tensor<i32>
func.func @f() -> !t {
  "tf.Start"() : () -> ()
  %result = "tf_device.parallel_execute"() ({
    %0 = "tf_device.launch"() ({
      %1 = "tf.A"() : () -> !t
      tf_device.return %1 : !t
    }) {device = "GPU"} : () -> !t
    tf_device.return %0 : !t
  }, {
    "tf_device.parallel_execute"() ({
      "tf.B"() : () -> ()
      "tf.C"() : () -> ()
      tf_device.return
    }, {
      "tf.D"() : () -> ()
      tf_device.return
    }) : () -> ()
    tf_device.return
  }) : () -> !t
  return %result : !t
}
