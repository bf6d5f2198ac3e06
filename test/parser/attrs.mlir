// RUN: tfopt-c %s --mlir-print-local-scope --verify-roundtrip | FileCheck %s
// The builtin attributes, but for numbers and tensor constants.

// CHECK{LITERAL}: {a = [unit, true, false, [], [[1], [2.000000e+00, "x"]]]}
"tf.Probe"() {a = [unit, true, false, [], [[1], [2.0, "x"]]]} : () -> ()
// CHECK: {a = ["", "tab\09\22q\22\\\0A", "\C3\A9", "typed" : i32, "plain"]}
"tf.Probe"() {a = ["", "tab\t\"q\"\\\0a", "é", "typed" : i32, "plain" : none]} : () -> ()
// CHECK: {a = {a, b = {}, "two words" = 1 : i64, z}}
"tf.Probe"() {a = {z, "two words" = 1, b = {}, a = unit}} : () -> ()
// CHECK: {a = [@f, @"with space", @outer::@"in ner"::@leaf]}
"tf.Probe"() {a = [@f, @"with space", @outer::@"in ner"::@leaf]} : () -> ()
// CHECK: {a = [array<i64>, array<i1: true, false>, array<i8: -1, 2>, array<f32: 1.500000e+00, 0x7F800000>]}
"tf.Probe"() {a = [array<i64>, array<i1: true, false>, array<i8: -1, 2>, array<f32: 1.5, 0x7F800000>]} : () -> ()

// The numbers of distinct attributes follow the order of printing.
// CHECK: {a = [distinct[0]<>, distinct[1]<>, distinct[0]<>]}
"tf.Probe"() {a = [distinct[7]<>, distinct[2]<unit>, distinct[7]<>]} : () -> ()
