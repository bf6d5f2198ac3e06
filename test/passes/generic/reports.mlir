// RUN: tfopt-c %s --print-op-stats -o /dev/null 2>&1 | FileCheck %s --check-prefix=TABLE --strict-whitespace
// RUN: tfopt-c %s --print-op-stats=json --verify-diagnostics -o /dev/null 2>&1 | FileCheck %s --check-prefix=JSON
// RUN: tfopt-c %s --view-op-graph=print-control-flow-edges -o /dev/null 2>&1 | FileCheck %s --check-prefix=GRAPH
// RUN: tfopt-c %s --view-op-graph='print-attrs=false print-result-types=false' -o /dev/null 2>&1 | FileCheck %s --check-prefix=BARE
// RUN: tfopt-c %s --tf-print --canonicalize -o /dev/null 2>&1 | FileCheck %s --check-prefix=PRINT
// RUN: tfopt-c %s --strip-debuginfo --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=STRIP --implicit-check-not='loc("'

// TABLE: Operations encountered:
// TABLE: {{^}}    builtin.module , 1
// TABLE: {{^}}         tf.Const  , 2
// JSON: "tf.Const" : 2,
// JSON-NEXT: "tf_device.launch" : 1,

// GRAPH: digraph G {
// GRAPH: [[ARG:v[0-9]+]] [label = "arg0"
// GRAPH: [[BIG:v[0-9]+]] [{{.*}}\nnote: \"\\22]; evil [\"\nvalue: [...] : tensor<17xi8>"
// GRAPH: [[SPLAT:v[0-9]+]] [{{.*}}value: dense<1> : tensor<100x100xi32>"
// GRAPH: [[BIG]] -> [[SPLAT]] [label = "", style = dashed];
// GRAPH: [[ARG]] -> v{{[0-9]+}} [label = "", style = solid];
// GRAPH: [ltail = cluster_{{[0-9]+}}, style = solid];
// BARE: label = "tf.Const", shape

// PRINT: %cst_0 = "tf.Const"
// STRIP: %arg0: tensor<f32> loc(unknown)
func.func @main(%x: tensor<f32> loc("input")) -> tensor<f32> {
  %big = "tf.Const"() {value = dense<[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17]> : tensor<17xi8>, note = "\"]; evil ["} : () -> tensor<17xi8>
  %splat = "tf.Const"() {value = dense<1> : tensor<100x100xi32>} : () -> tensor<100x100xi32>
  %0 = "tf_device.launch"() ({
    tf_device.return %x : tensor<f32>
  }) {device = "/CPU:0"} : () -> tensor<f32>
  return %0 : tensor<f32>
}
