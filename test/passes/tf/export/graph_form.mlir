// RUN: split-file %s %t
// RUN: not tfopt-c %t/plain.mlir --tf-executor-break-up-islands 2>&1 | FileCheck %s --check-prefix=ONLY
// RUN: not tfopt-c %t/plain.mlir --tf-executor-split-into-island-per-op 2>&1 | FileCheck %s --check-prefix=ONLY
// RUN: not tfopt-c %t/plain.mlir --tf-verify-for-export 2>&1 | FileCheck %s --check-prefix=FIRST
// RUN: not tfopt-c %t/plain.mlir --tf-executor-check-control-dependencies 2>&1 | FileCheck %s --check-prefixes=FIRST,UNCHECKED
// RUN: not tfopt-c %t/plain.mlir --tf-functional-to-executor-conversion --tf-verify-for-export 2>&1 | FileCheck %s --check-prefix=WRAP
// RUN: tfopt-c %t/plain.mlir --tf-functional-to-executor-conversion --tf-executor-split-into-island-per-op --tf-verify-for-export | FileCheck %s --check-prefix=SPLIT
// RUN: not tfopt-c %t/plain.mlir --tf-dialect-to-executor-v2 --tf-executor-split-into-island-per-op 2>&1 | FileCheck %s --check-prefix=ISLANDS
// RUN: not tfopt-c %t/replicas.mlir --tf-dialect-to-executor-v2 2>&1 | FileCheck %s --check-prefix=REPLICAS

// ONLY: plain.mlir:1:1: error: expected function to contain only a graph_op
// FIRST: plain.mlir:2:3: error: {{.*}} first op in function is not a tf_executor.graph
// UNCHECKED: error: 'builtin.module' op not suitable for checking control dependencies
// WRAP: error: {{.*}} tf_executor.island must perfectly wrap a single op
// SPLIT: tf_executor.island wraps "tf.A"
// SPLIT-NEXT: tf_executor.island wraps "tf.B"
// SPLIT-NEXT: tf_executor.fetch{{$}}
// ISLANDS: error: expected graph op to contain only a single island_op and a single fetch_op
// REPLICAS: replicas.mlir:2:3: error: 'tf_device.replicate' op cannot be exported

//--- plain.mlir
func.func @f() {
  "tf.A"() : () -> ()
  "tf.B"() : () -> ()
  return
}

//--- replicas.mlir
func.func @f() {
  tf_device.replicate {n = 2 : i32} {
    "tf.A"() : () -> ()
    tf_device.return
  }
  return
}
