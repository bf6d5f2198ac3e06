// Small cases of what fuzzing has found.
// RUN: tfopt-c %s --split-input-file --verify-roundtrip --allow-unregistered-dialect | FileCheck %s

// CHECK: sparse<{{\[}}[1], [1]], [1, 2]>
module attributes {tf.same_point_twice = sparse<[[1], [1]], [1, 2]> : tensor<4xi32>} {}

// -----

// CHECK: !other<a<b>, c<d>>, !other.a<b<c>>
module attributes {tf.two_brackets = [!other<a<b>, c<d>>, !other<a<b<c>>>]} {}
