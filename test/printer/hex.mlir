// RUN: tfopt-c %s --mlir-print-elementsattrs-with-hex-if-larger=2 --allow-unregistered-dialect --verify-roundtrip | FileCheck %s --match-full-lines
// Constants above the limit print as hex, but for splats and strings.

"tf.Probe"() {a = dense<[1, 2]> : tensor<2xi16>, b = dense<[1, 2, 3]> : tensor<3xi16>, c = dense<1> : tensor<9xi16>} : () -> ()
"tf.Probe"() {a = dense<["a", "b", "c"]> : tensor<3x!tf_type.string>, b = sparse<[[0], [2]], [1, 2]> : tensor<4xi8>} : () -> ()
"tf.Probe"() {a = dense<[true, false, true]> : tensor<3xi1>} : () -> ()

// CHECK: module {
// CHECK-NEXT:   "tf.Probe"() {a = dense<[1, 2]> : tensor<2xi16>, b = dense<"0x010002000300"> : tensor<3xi16>, c = dense<1> : tensor<9xi16>} : () -> ()
// CHECK-NEXT{LITERAL}:   "tf.Probe"() {a = dense<["a", "b", "c"]> : tensor<3x!tf_type.string>, b = sparse<[[0], [2]], [1, 2]> : tensor<4xi8>} : () -> ()
// CHECK-NEXT:   "tf.Probe"() {a = dense<"0x05"> : tensor<3xi1>} : () -> ()
// CHECK-NEXT: }
