// RUN: tfopt-c %s | tfopt-c --mlir-print-op-generic | tfopt-c | FileCheck %s
// RUN: echo 'module attributes {x.y = #tfl<mirror_pad_attr WRAP>} {}' | not tfopt-c 2>&1 \
// RUN:   | FileCheck %s --check-prefix=CASE
// CASE: expected REFLECT or SYMMETRIC

// CHECK-LABEL: @binary
func.func @binary(%x: tensor<5xf32>, %y: tensor<f32>) {
  // CHECK-NEXT: tfl.pow %arg0, %arg0 {note} : tensor<5xf32>
  %0 = "tfl.pow"(%x, %x) {note} : (tensor<5xf32>, tensor<5xf32>) -> tensor<5xf32>
  // CHECK-NEXT: tfl.div(%arg0, %arg1) <{fused_activation_function = "RELU"}> {note} : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  %1 = tfl.div(%x, %y) {fused_activation_function = "RELU", note} : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  // CHECK-NEXT: tfl.less(%arg1, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<i1>
  %2 = tfl.less(%y, %y) : (tensor<f32>, tensor<f32>) -> tensor<i1>
  return
}

// CHECK-LABEL: @controls
func.func @controls(%x: tensor<5xf32>) {
  // CHECK-NEXT: %outputs, %control = tfl.control_node controls "tfl.neg"(%arg0)
  %y, %first = tfl.control_node() controls "tfl.neg"(%x) : (tensor<5xf32>) -> tensor<5xf32>
  // CHECK-NEXT: tfl.control_node(%control) controls "tfl.custom"(%outputs)
  // CHECK-SAME: #tfl<const_bytes : "0x0AFF">
  %second = tfl.control_node(%first) controls "tfl.custom"(%y) {custom_code = "Log", custom_option = #tfl<const_bytes: "0x0aff">} : (tensor<5xf32>) -> ()
  return
}

// CHECK-LABEL: @sparse
// CHECK-SAME: #tfl.sparsity_parameter<traversal_order = [0], block_map = [], dim_metadata = <format = DENSE, dense_size = 2, segments = [], indices = []>>
func.func private @sparse() attributes {x.layout = #tfl.sparsity_parameter<[0], [], [#tfl.dimension_metadata<#tfl<dimension_type_attr DENSE>, 2, [], []>]>}
