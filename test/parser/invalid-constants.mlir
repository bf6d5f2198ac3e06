// RUN: tfopt-c %s --split-input-file --verify-diagnostics
// Malformed tensor constants.

// expected-error@below {{inferred shape of elements literal ([2]) does not match type ([3])}}
"tf.Probe"() {a = dense<[1, 2]> : tensor<3xi32>} : () -> ()

// -----

// expected-error@below {{tensor literal is invalid; ranks are not consistent between elements}}
"tf.Probe"() {a = dense<[[1], 2]> : tensor<2xi32>} : () -> ()

// -----

// expected-error@below {{tensor literal is invalid; ranks are not consistent between elements}}
"tf.Probe"() {a = dense<[[1], [2, 3]]> : tensor<2x1xi32>} : () -> ()

// -----

// expected-error@below {{parsed zero elements, but type ('tensor<1xi32>') expected at least 1}}
"tf.Probe"() {a = dense<> : tensor<1xi32>} : () -> ()

// -----

// expected-error@below {{elements literal must be a shaped type}}
"tf.Probe"() {a = dense<1> : i32} : () -> ()

// -----

// expected-error@below {{elements literal type must have static shape}}
"tf.Probe"() {a = dense<1> : tensor<?xi32>} : () -> ()

// -----

// expected-error@below {{elements literal type has more than 2^63 elements}}
"tf.Probe"() {a = dense<1> : tensor<4294967296x4294967296xi32>} : () -> ()

// -----

// expected-error@below {{expected integer elements, but parsed floating-point}}
"tf.Probe"() {a = dense<1.5> : tensor<i32>} : () -> ()

// -----

// expected-error@below {{expected i1 type for 'true' or 'false' values}}
"tf.Probe"() {a = dense<true> : tensor<i32>} : () -> ()

// -----

// expected-error@below {{expected floating-point elements, but parsed a string}}
"tf.Probe"() {a = dense<["a"]> : tensor<1xf32>} : () -> ()

// -----

// expected-error@below {{expected integer elements, but parsed a complex number}}
"tf.Probe"() {a = dense<(1, 2)> : tensor<i32>} : () -> ()

// -----

// expected-error@below {{expected '(' to start a complex element}}
"tf.Probe"() {a = dense<1.0> : tensor<complex<f32>>} : () -> ()

// -----

// expected-error@below {{expected element literal of primitive type}}
"tf.Probe"() {a = dense<[x]> : tensor<1xi32>} : () -> ()

// -----

// expected-error@below {{expected string containing hex digits starting with `0x`}}
"tf.Probe"() {a = dense<"0xZZ"> : tensor<i8>} : () -> ()

// -----

// expected-error@below {{elements hex data size is invalid for provided type: 'tensor<2xi16>'}}
"tf.Probe"() {a = dense<"0x010203"> : tensor<2xi16>} : () -> ()

// -----

// expected-error@below {{sparse index #0 is not contained within the value shape of 'tensor<2x2xi32>'}}
"tf.Probe"() {a = sparse<[[0, 2]], [1]> : tensor<2x2xi32>} : () -> ()

// -----

// expected-error@below {{expected shape ([2, 2]); inferred shape of indices literal ([1, 1]); inferred shape of values literal ([1])}}
"tf.Probe"() {a = sparse<[[0]], [1]> : tensor<2x2xi32>} : () -> ()

// -----

// expected-error@below {{expected shape ([4]); inferred shape of indices literal ([2, 1]); inferred shape of values literal ([3])}}
"tf.Probe"() {a = sparse<[[0], [1]], [1, 2, 3]> : tensor<4xi32>} : () -> ()
