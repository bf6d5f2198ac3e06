// RUN: tfopt-c %s | FileCheck %s --check-prefixes=CHECK,Fast
// RUN tfopt-c %s --cse

// Check that prose passes: CHECKING is fun.
// TODO: so does this.
// CHECK-COUNT-2: fine
// Fast-NEXT{LITERAL}: fine
// COM: CHECK-NXT: turned off

// CHECK tf.Abs
// CHECK-NEXT : tf.Abs
// CHECK-NXT: tf.Abs
// CHECK_SAME: tf.Abs
// check-dag: tf.Abs
// CHEKC: tf.Abs
// SLOW-LABEL: @f
// SLOW: tf.Abs
func.func private @f()  // expected-error {{never verified}}
