// RUN: tfopt-c %s --allow-unregistered-dialect --mlir-print-local-scope --verify-roundtrip | FileCheck %s
// Types and attributes of unknown dialects keep their text, in the dotted form where it can hold it.

// CHECK: {a = [!toy.box, !toy.box, !toy.box<3 x "a>">, !toy<"quoted">, !toy<two words>, !toy<a-b>, !toy.a-]}
"tf.Probe"() {a = [!toy.box, !toy<box>, !toy<box<3 x "a>">>, !toy<"quoted">, !toy<two words>, !toy.a-b, !toy.a-]} : () -> ()
// CHECK: {a = [#toy.mode<(a) -> [b], {c}>, #toy.mode, #toy<1> : i32, #toy.x]}
"tf.Probe"() {a = [#toy.mode<(a) -> [b], {c}>, #toy<mode>, #toy<1> : i32, #toy.x : none]} : () -> ()
