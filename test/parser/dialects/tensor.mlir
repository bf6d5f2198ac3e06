// RUN: tfopt-c %s --split-input-file --verify-diagnostics --verify-roundtrip | FileCheck %s

// CHECK: %extracted = tensor.extract %arg0[%arg1, %arg1] {tf.note} : tensor<2x?xi8>
func.func @corner(%t: tensor<2x?xi8>, %i: index) -> i8 {
  %0 = tensor.extract %t[%i, %i] {tf.note} : tensor<2x?xi8>
  return %0 : i8
}

// -----

func.func @too_few(%t: tensor<2x2xi8>, %i: index) {
  // expected-error @below {{incorrect number of indices}}
  %0 = tensor.extract %t[%i] : tensor<2x2xi8>
  return
}
