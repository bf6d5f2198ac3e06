// RUN: tfopt-c %s --verify-roundtrip | FileCheck %s --match-full-lines
// Inherent attributes become properties wherever they are written. Unknown properties go.

%0 = "tf.Const"() {value = dense<1> : tensor<i32>, _kept} : () -> tensor<i32>
%1 = "tf.Const"() <{value = dense<1> : tensor<i32>, dropped}> {_kept} : () -> tensor<i32>
"tf.Undefined"() <{kept}> {kept} : () -> ()

// CHECK: module {
// CHECK-NEXT:   %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> {_kept} : () -> tensor<i32>
// CHECK-NEXT:   %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> {_kept} : () -> tensor<i32>
// CHECK-NEXT:   "tf.Undefined"() <{kept}> {kept} : () -> ()
// CHECK-NEXT: }
