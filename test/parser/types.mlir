// RUN: tfopt-c %s --mlir-print-local-scope --verify-roundtrip | FileCheck %s
// The builtin types.

// CHECK: {a = [i1, si7, ui64, i16777215, index, none, complex<f32>, complex<i8>]}
"tf.Probe"() {a = [i1, si7, ui64, i16777215, index, none, complex<f32>, complex<i8>]} : () -> ()
// CHECK: {a = [tensor<f32>, tensor<*xi1>, tensor<0x?x3xbf16>, tensor<0xf32>, tensor<2xf32, "sparse">]}
"tf.Probe"() {a = [tensor<f32>, tensor<*xi1>, tensor< 0 x ? x 3 x bf16 >, tensor<0xf32>, tensor<2xf32, "sparse">]} : () -> ()
// CHECK: {a = [tuple<>, tuple<i32, tuple<f32>>, () -> (), (i32) -> f32, (i1, i1) -> (i1, i1), () -> (() -> i1)]}
"tf.Probe"() {a = [tuple<>, tuple<i32, tuple<f32>>, () -> (), (i32) -> (f32), (i1, i1) -> (i1, i1), () -> (() -> i1)]} : () -> ()
// CHECK: {a = [vector<f32>, vector<2x3xindex>, vector<[4]x2x[8]xf16>, tensor<2xvector<2xi8>>]}
"tf.Probe"() {a = [vector<f32>, vector<2x3xindex>, vector<[4]x2x[8]xf16>, tensor<2xvector<2xi8>>]} : () -> ()
// CHECK: {a = [memref<f32>, memref<*xf32, 2>, memref<2x?xcomplex<f32>, "shared">, memref<2xmemref<1xi8>, 3 : i32>]}
"tf.Probe"() {a = [memref<f32>, memref<*xf32, 2>, memref<2x?xcomplex<f32>, "shared">, memref<2xmemref<1xi8>, 3 : i32>]} : () -> ()

// The identity layout and memory space 0 are the defaults.
// CHECK: {a = memref<2x3xf32>}
"tf.Probe"() {a = memref<2x3xf32, affine_map<(i, j) -> (i, j)>, 0>} : () -> ()
// CHECK: {a = memref<2x3xf32, affine_map<(d0, d1) -> (d1, d0)>, 1>}
"tf.Probe"() {a = memref<2x3xf32, affine_map<(i, j) -> (j, i)>, 1>} : () -> ()
// CHECK: {a = [memref<?x4xf32, strided<[?, -1]>>, memref<f32, strided<[], offset: ?>>, strided<[2], offset: 7>]}
"tf.Probe"() {a = [memref<?x4xf32, strided<[?, -1], offset: 0>>, memref<f32, strided<[], offset: ?>>, strided<[2], offset: 7>]} : () -> ()
