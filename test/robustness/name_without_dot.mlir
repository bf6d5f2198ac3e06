// An op may be called just as its dialect is.
// RUN: not tfopt-c %s --tfl-convert=select-tf-ops 2>&1 | FileCheck %s --check-prefix=CONVERT
// RUN: tfopt-c %s --emit-custom-ops --emit=tflite | tfopt-c | FileCheck %s --check-prefix=CUSTOM
// RUN: tfopt-c %s --emit=graphdef-text | FileCheck %s --check-prefix=GRAPH

// CONVERT: error:
// CUSTOM: custom_code = "tf"
// GRAPH: op: "tf"
func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "tf"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
