// RUN: tfopt-c %s --split-input-file --verify-diagnostics
// A cast may only refine or forget dimensions.

func.func @f(%x: tensor<2xf32>) {
  // expected-error@below {{'tensor.cast' op operand type 'tensor<2xf32>' and result type 'tensor<3xf32>' are cast incompatible}}
  %0 = tensor.cast %x : tensor<2xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%x: tensor<2xf32>) {
  // expected-error@below {{'tensor.cast' op operand type 'tensor<2xf32>' and result type 'tensor<2xi32>' are cast incompatible}}
  %0 = tensor.cast %x : tensor<2xf32> to tensor<2xi32>
  return
}
