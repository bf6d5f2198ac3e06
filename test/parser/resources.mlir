// RUN: tfopt-c %s --split-input-file --verify-roundtrip | FileCheck %s --match-full-lines
// Blobs print in order of first use. Unused ones go, and a chunk sees only its own.

"tf.Probe"() {a = dense_resource<bias> : tensor<1xi32>, b = dense_resource<absent> : tensor<1xi32>, c = "{-#"} : () -> ()
"tf.Probe"() {a = dense_resource<kernel> : tensor<1xi8>, b = dense_resource<bias> : tensor<1xf32>} : () -> ()
func.func private @last()
{-#
  external_resources: {tool: {enabled: true, note: "kept elsewhere"}},
  dialect_resources: {builtin: {kernel: "0x01000000ab", unused: "0x0100000000", bias: "0x0400000007000000"}}
#-}
// -----
"tf.Probe"() {a = dense_resource<bias> : tensor<1xi32>} : () -> ()

// CHECK: module {
// CHECK-NEXT:   "tf.Probe"() {a = dense_resource<bias> : tensor<1xi32>, b = dense_resource<absent> : tensor<1xi32>, c = "{-#"} : () -> ()
// CHECK-NEXT:   "tf.Probe"() {a = dense_resource<kernel> : tensor<1xi8>, b = dense_resource<bias> : tensor<1xf32>} : () -> ()
// CHECK-NEXT:   func.func private @last()
// CHECK-NEXT: }
// CHECK: {-#
// CHECK-NEXT:   dialect_resources: {
// CHECK-NEXT:     builtin: {
// CHECK-NEXT:       bias: "0x0400000007000000",
// CHECK-NEXT:       kernel: "0x01000000AB"
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT: #-}
// CHECK: // -----
// CHECK-NEXT: module {
// CHECK-NEXT:   "tf.Probe"() {a = dense_resource<bias> : tensor<1xi32>} : () -> ()
// CHECK-NEXT: }
