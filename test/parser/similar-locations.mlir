// RUN: tfopt-c %s --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s
// The parser recalls the last file that a location named, and hashes nearby columns alike.

// CHECK: loc("a.py":1:2)
// CHECK-NEXT: loc("a.py":1:3)
// CHECK-NEXT: loc("a.pyx":1:3)
// CHECK-NEXT: loc("a.pyx"("a.py":1:3 to :9))
// CHECK-NEXT: loc("\\41":1:1)
// CHECK-NEXT: loc("A":1:1)
"tf.A"() : () -> () loc("a.py":1:2)
"tf.A"() : () -> () loc("a.py":1:3)
"tf.A"() : () -> () loc("a.pyx":1:3)
"tf.A"() : () -> () loc("a.pyx"("a.py":1:3 to :9))
"tf.A"() : () -> () loc("\\41":1:1)
"tf.A"() : () -> () loc("\41":1:1)
