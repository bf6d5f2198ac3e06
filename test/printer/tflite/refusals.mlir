// RUN: rm -f %t.tflite
// RUN: not tfopt-c %s -o %t.tflite 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: test ! -e %t.tflite
// An earlier file is left as it was.
// RUN: echo earlier > %t.tflite
// RUN: not tfopt-c %s -o %t.tflite 2>/dev/null
// RUN: grep earlier %t.tflite

func.func @main(%x: tensor<2xf32>, %steps: tensor<3x1x2xf32>, %w: tensor<2x2xf32>) -> (tensor<2xf32>, tensor<3x1x2xf32>) {
  // CHECK: refusals.mlir:[[@LINE+1]]:8: error: 'tf.Erf' op is not a builtin of TensorFlow Lite; --emit-select-tf-ops writes it as a Flex op
  %0 = "tf.Erf"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  // CHECK: refusals.mlir:[[@LINE+1]]:8: error: 'tf.Erf' op is not a builtin
  %1 = "tf.Erf"(%0) : (tensor<2xf32>) -> tensor<2xf32>
  // CHECK: error: 'arith.addf' op is not an operator of TensorFlow Lite
  %2 = arith.addf %0, %1 : tensor<2xf32>
  // CHECK: error: 'tfl.pseudo_const' op is an elided constant, whose value is not known
  %elided = "tfl.pseudo_const"() {value = dense_resource<__elided__> : tensor<2xf32>} : () -> tensor<2xf32>
  %3 = tfl.add %2, %elided {fused_activation_function = "NONE"} : tensor<2xf32>
  // CHECK: error: 'tfl.pseudo_const' op has a value whose shape is not that of its result
  %short = "tfl.pseudo_const"() {value = dense<1.0> : tensor<1xf32>} : () -> tensor<2xf32>
  %used = tfl.add %3, %short {fused_activation_function = "NONE"} : tensor<2xf32>
  // CHECK: error: 'tfl.external_const' op stands for a constant whose value is not known
  %external = "tfl.external_const"() {buffer_index = 1 : i32} : () -> tensor<2xf32>
  // CHECK: error: 'arith.constant' op is the state of a recurrent layer, which the runtime starts at zero
  %state = arith.constant dense<1.0> : tensor<1x2xf32>
  %4 = "tfl.unidirectional_sequence_rnn"(%steps, %w, %w, %external, %state) {fused_activation_function = "TANH", time_major = true} : (tensor<3x1x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2xf32>, tensor<1x2xf32>) -> tensor<3x1x2xf32>
  return %used, %4 : tensor<2xf32>, tensor<3x1x2xf32>
}

// CHECK: error: 'func.func' op has a value of type 'tensor<2xi7>', which no tensor of the runtime has
func.func @odd_type(%x: tensor<2xi7>) -> tensor<2xi7> { return %x : tensor<2xi7> }

// CHECK: error: 'func.func' op has a dimension of 4294967296, which is too large
func.func @long(%x: tensor<4294967296xi8>) -> tensor<4294967296xi8> { return %x : tensor<4294967296xi8> }

// CHECK: error: 'func.func' op must be one block that ends in a return
func.func @blocks() {
  cf.br ^end
^end:
  return
}

// CHECK: error: a .tflite file cannot hold: tf.Erf, arith.addf, elided constants, misshapen constants, tfl.external_const, state that does not start at zero, i7, dimensions beyond 32 bits, branches between blocks
