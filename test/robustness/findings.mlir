// Small cases of what fuzzing has found.
// RUN: tfopt-c %s --split-input-file --verify-roundtrip | FileCheck %s

// CHECK: sparse<{{\[}}[1], [1]], [1, 2]>
module attributes {tf.same_point_twice = sparse<[[1], [1]], [1, 2]> : tensor<4xi32>} {}
