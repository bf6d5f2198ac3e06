// RUN: tfopt-c %s --mlir-elide-elementsattrs-if-larger=2 --allow-unregistered-dialect --verify-roundtrip | FileCheck %s --match-full-lines
// Constants above the limit lose their contents, but splats never do.

"tf.Probe"() {a = dense<[1, 2]> : tensor<2xi16>, b = dense<[1, 2, 3]> : tensor<3xi16>, c = dense<1> : tensor<9xi16>} : () -> ()
"tf.Probe"() {a = dense<["a", "b", "c"]> : tensor<3x!tf_type.string>, b = sparse<[[0], [2]], [1, 2]> : tensor<4xi8>} : () -> ()
"tf.Probe"() {a = dense<[true, false, true]> : tensor<3xi1>} : () -> ()

// CHECK: module {
// CHECK-NEXT:   "tf.Probe"() {a = dense<[1, 2]> : tensor<2xi16>, b = dense_resource<__elided__> : tensor<3xi16>, c = dense<1> : tensor<9xi16>} : () -> ()
// CHECK-NEXT{LITERAL}:   "tf.Probe"() {a = dense_resource<__elided__> : tensor<3x!tf_type.string>, b = sparse<[[0], [2]], [1, 2]> : tensor<4xi8>} : () -> ()
// CHECK-NEXT:   "tf.Probe"() {a = dense_resource<__elided__> : tensor<3xi1>} : () -> ()
// CHECK-NEXT: }
