// RUN: tfopt-c %s | tfopt-c | FileCheck %s
// A trigger without operands does not take the next op's result for one.

// CHECK: %0 = tf_executor.ControlTrigger{{ *$}}
// CHECK-NEXT: %1 = tf_executor.ControlTrigger %0
func.func @lone() {
  tf_executor.graph {
    %first = "tf_executor.ControlTrigger"() : () -> !tf_executor.control
    %second = "tf_executor.ControlTrigger"(%first) : (!tf_executor.control) -> !tf_executor.control
    tf_executor.fetch %second : !tf_executor.control
  }
  return
}
