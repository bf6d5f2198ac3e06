// RUN: tfopt-c %s --mlir-print-local-scope --verify-roundtrip | FileCheck %s
// Affine expressions are simplified as they are read, exactly as far as MLIR goes.

// CHECK: {a = affine_map<() -> ()>}
"tf.Probe"() {a = affine_map<() -> ()>} : () -> ()
// CHECK: {a = affine_map<(d0, d1)[s0] -> (d0 + 5, d1 + s0, d0 + d1 + 1, d0, 3)>}
"tf.Probe"() {a = affine_map<(i, j)[n] -> (2 + i + 3, n + j, (i + 1) + j, i + 0, 1 + 2)>} : () -> ()
// CHECK: {a = affine_map<(d0, d1)[s0] -> (d0 - d1, d0 - d1 * 2, d0 - 5, -d0, -(d0 + d1), d0 - (d1 + s0), 0, d0 * 3)>}
"tf.Probe"() {a = affine_map<(i, j)[n] -> (i - j, i - 2 * j, i - 5, -i, -(i + j), i - (j + n), i - i, i * 2 + i)>} : () -> ()
// CHECK: {a = affine_map<(d0)[s0] -> (d0 * 6, d0 * s0, d0, 0, (d0 * s0) * 2, (d0 + 1) * 2)>}
"tf.Probe"() {a = affine_map<(i)[n] -> (2 * i * 3, n * i, i * 1, i * 0, (i * 2) * n, (i + 1) * 2)>} : () -> ()
// CHECK: {a = affine_map<(d0, d1) -> (-4, -3, 4, 1, d0, d0 floordiv 0)>}
"tf.Probe"() {a = affine_map<(i, j) -> (-7 floordiv 2, -7 ceildiv 2, 7 ceildiv 2, -7 mod 4, i floordiv 1, i floordiv 0)>} : () -> ()
// CHECK: {a = affine_map<(d0, d1) -> (d0 * 2, d0 * 2, d0 + d1 floordiv 4, (d0 + d1) ceildiv 4)>}
"tf.Probe"() {a = affine_map<(i, j) -> ((i * 8) floordiv 4, (i * 8) ceildiv 4, (i * 4 + j) floordiv 4, (i + j) ceildiv 4)>} : () -> ()
// CHECK: {a = affine_map<(d0, d1)[s0] -> (0, d1 mod 2, d1 mod 2, d0 mod 4, d0 mod s0)>}
"tf.Probe"() {a = affine_map<(i, j)[n] -> ((i * 8) mod 4, (i * 4 + j) mod 2, (j + i * 4) mod 2, (i mod 8) mod 4, i mod n)>} : () -> ()
// CHECK: {a = affine_map<(d0)[s0] -> (d0 mod 4, d0 mod s0, 0)>}
"tf.Probe"() {a = affine_map<(i)[n] -> (i - (i floordiv 4) * 4, i - (i floordiv n) * n, ((i * 8 + 16) ceildiv 2) mod 4)>} : () -> ()
// CHECK: {a = affine_set<(d0)[s0] : (d0 >= 0, -d0 + s0 - 1 >= 0, d0 mod 2 == 0)>}
"tf.Probe"() {a = affine_set<(i)[n] : (i >= 0, i <= n - 1, i mod 2 == 0)>} : () -> ()
// CHECK: {a = affine_set<() : (0 == 0)>}
"tf.Probe"() {a = affine_set<() : ()>} : () -> ()
