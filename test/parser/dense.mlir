// RUN: tfopt-c %s --mlir-print-local-scope --verify-roundtrip | FileCheck %s
// Tensor constants.

// CHECK{LITERAL}: {a = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>}
"tf.Probe"() {a = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> ()
// CHECK: {a = dense<7> : tensor<2x2xui8>}
"tf.Probe"() {a = dense<[[7, 7], [7, 7]]> : tensor<2x2xui8>} : () -> ()
// CHECK: {a = [dense<> : tensor<0xf32>, dense<> : tensor<2x0xi8>, dense<1> : tensor<1000000000000xi64>]}
"tf.Probe"() {a = [dense<> : tensor<0xf32>, dense<[[], []]> : tensor<2x0xi8>, dense<1> : tensor<1000000000000xi64>]} : () -> ()
// CHECK: {a = [dense<1.500000e+00> : tensor<0xf32>, dense<7> : tensor<3x0xi8>]}
"tf.Probe"() {a = [dense<1.5> : tensor<0xf32>, dense<"0x07"> : tensor<3x0xi8>]} : () -> ()
// CHECK: {a = [dense<[true, false]> : tensor<2xi1>, dense<[true, false]> : tensor<2xi1>, dense<[-8, 7]> : tensor<2xi4>]}
"tf.Probe"() {a = [dense<[true, false]> : tensor<2xi1>, dense<[1, 0]> : tensor<2xi1>, dense<[-8, 7]> : tensor<2xi4>]} : () -> ()
// CHECK: {a = [dense<[(1.000000e+00,-2.000000e+00), (5.000000e-01,0.000000e+00)]> : tensor<2xcomplex<f32>>, dense<(1,2)> : tensor<3xcomplex<i16>>]}
"tf.Probe"() {a = [dense<[(1.0, -2.0), (0.5, 0.0)]> : tensor<2xcomplex<f32>>, dense<(1, 2)> : tensor<3xcomplex<i16>>]} : () -> ()
// CHECK: {a = [dense<["a", "b\0A"]> : tensor<2x!tf_type.string>, dense<"0x00"> : tensor<2x!tf_type.string>]}
"tf.Probe"() {a = [dense<["a", "b\n"]> : tensor<2x!tf_type.string>, dense<"0x00"> : tensor<2x!tf_type.string>]} : () -> ()
// CHECK: {a = [dense<[1, 2]> : vector<2xindex>, dense<[18446744073709551616, -1]> : tensor<2xi128>]}
"tf.Probe"() {a = [dense<[1, 2]> : vector<2xindex>, dense<[18446744073709551616, -1]> : tensor<2xi128>]} : () -> ()

// Hex is little-endian; one element is a splat; booleans are packed.
// CHECK: {a = [dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>, dense<10> : tensor<3xi16>]}
"tf.Probe"() {a = [dense<"0x0000803F00000040"> : tensor<2xf32>, dense<"0x0a00"> : tensor<3xi16>]} : () -> ()
// CHECK: {a = [dense<[true, false, true]> : tensor<3xi1>, dense<true> : tensor<20xi1>]}
"tf.Probe"() {a = [dense<"0x05"> : tensor<3xi1>, dense<"0xFF"> : tensor<20xi1>]} : () -> ()
// CHECK{LITERAL}: {a = sparse<[[0, 1], [1, 0]], [1.500000e+00, 2.500000e+00]> : tensor<2x2xf32>}
"tf.Probe"() {a = sparse<[[0, 1], [1, 0]], [1.5, 2.5]> : tensor<2x2xf32>} : () -> ()
// CHECK: {a = [sparse<> : tensor<4xi32>, sparse<[1, 3], 9> : tensor<4xi32>, sparse<1, "a"> : tensor<2x2x!tf_type.string>]}
"tf.Probe"() {a = [sparse<> : tensor<4xi32>, sparse<[1, 3], 9> : tensor<4xi32>, sparse<[[1, 1]], ["a"]> : tensor<2x2x!tf_type.string>]} : () -> ()
// CHECK: {a = dense_resource<__elided__> : tensor<9xf32>}
"tf.Probe"() {a = dense_resource<__elided__> : tensor<9xf32>} : () -> ()
