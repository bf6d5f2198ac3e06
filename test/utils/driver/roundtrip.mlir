// RUN: not tfopt-c %s --verify-roundtrip 2>&1 | FileCheck %s
// Equal indices print as one, as they do in MLIR, and then no longer match the values.

// CHECK: error: the custom form does not survive a round trip: expected shape ([4])
"tf.Probe"() {a = sparse<[[1], [1]], [1, 2]> : tensor<4xi32>} : () -> ()
