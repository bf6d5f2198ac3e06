// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: @same_type(
// CHECK-NEXT: return %arg0 : tensor<2xf32>
func.func @same_type(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = "tensor.cast"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @twice(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<2x3xf32> to tensor<?x3xf32>
// CHECK-NEXT: return %cast : tensor<?x3xf32>
func.func @twice(%x: tensor<2x3xf32>) -> tensor<?x3xf32> {
  %a = "tensor.cast"(%x) : (tensor<2x3xf32>) -> tensor<*xf32>
  %r = "tensor.cast"(%a) : (tensor<*xf32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// -----

// CHECK-LABEL: @middle_asserts_more(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<?x?xf32> to tensor<2x?xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %cast : tensor<2x?xf32> to tensor<?x3xf32>
// CHECK-NEXT: return %cast_0 : tensor<?x3xf32>
func.func @middle_asserts_more(%x: tensor<?x?xf32>) -> tensor<?x3xf32> {
  %a = "tensor.cast"(%x) : (tensor<?x?xf32>) -> tensor<2x?xf32>
  %r = "tensor.cast"(%a) : (tensor<2x?xf32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// -----

// CHECK-LABEL: @ends_disagree(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<2xf32> to tensor<?xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %cast : tensor<?xf32> to tensor<3xf32>
// CHECK-NEXT: return %cast_0 : tensor<3xf32>
func.func @ends_disagree(%x: tensor<2xf32>) -> tensor<3xf32> {
  %a = "tensor.cast"(%x) : (tensor<2xf32>) -> tensor<?xf32>
  %r = "tensor.cast"(%a) : (tensor<?xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}
