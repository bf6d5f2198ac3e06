// RUN: tfopt-c %s --tf-simple-device-assignment=default-device=D | FileCheck %s --check-prefix=ALL -DDEVICE=D
// RUN: tfopt-c %s --tf-device-assignment-by-func-attr | FileCheck %s --check-prefix=ALL -DDEVICE=F
// RUN: tfopt-c %s --constant-op-device-assignment | FileCheck %s --check-prefix=CONSTANT

// ALL: "tf.Const"{{.*}} {device = "[[DEVICE]]"}
// ALL-NEXT: "tf.Neg"{{.*}} {device = "GPU"}
// ALL-NEXT: "tf.Pow"{{.*}} {device = "GPU"}
// ALL-NEXT: "tf.Abs"{{.*}} {device = "[[DEVICE]]"}
// ALL-NEXT: return %{{[^{]*$}}

// CONSTANT: %[[COPY:.*]] = "tf.Const"{{.*}} {device = "GPU"}
// CONSTANT-NEXT: %[[ORIGINAL:.*]] = "tf.Const"() <{value = dense<2> : tensor<i32>}> :
// CONSTANT-NEXT: "tf.Neg"(%[[COPY]])
// CONSTANT-NEXT: "tf.Pow"(%{{.*}}, %[[COPY]])
// CONSTANT-NEXT: "tf.Abs"(%[[ORIGINAL]])
!t = tensor<i32>
func.func @main() -> (!t, !t) attributes {tf.device = "F"} {
  %two = "tf.Const"() {value = dense<2> : !t} : () -> !t
  %0 = "tf.Neg"(%two) {device = "GPU"} : (!t) -> !t
  %1 = "tf.Pow"(%0, %two) {device = "GPU"} : (!t, !t) -> !t
  %2 = "tf.Abs"(%two) : (!t) -> !t
  return %1, %2 : !t, !t
}
