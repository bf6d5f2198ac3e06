// Arguments come from text, from .npy files or from a seed, and results may go to .npy files.
// RUN: tfopt-c %s --run=negate --arg='dense<[[1.0, 2.0]]> : tensor<1x2xf32>' --save-results=%t. | FileCheck %s --check-prefix=SAVED
// RUN: FileCheck %s --check-prefix=HEADER < %t.0.npy
// RUN: tfopt-c %s --run=negate --arg=%t.0.npy | FileCheck %s --check-prefix=BACK
// SAVED: {{^}}tensor<1x2xf32>
// HEADER: NUMPY{{.*}}{'descr': '<f4', 'fortran_order': False, 'shape': (1, 2), }
// BACK{LITERAL}: dense<[[1.000000e+00, 2.000000e+00]]> : tensor<1x2xf32>

// RUN: tfopt-c %s --run=negate > %t.first
// RUN: tfopt-c %s --run=negate --arg=random --seed=0 | diff - %t.first
// RUN: tfopt-c %s --run=negate --seed=1 | not diff - %t.first

// RUN: head -c 130 %t.0.npy > %t.cut.npy
// RUN: cp %s %t.text.npy
// RUN: not tfopt-c %s --run=negate --arg=%t.cut.npy 2> %t.errors
// RUN: not tfopt-c %s --run=negate --arg=%t.text.npy 2>> %t.errors
// RUN: not tfopt-c %s --run=negate --arg=%t.missing.npy 2>> %t.errors
// RUN: not tfopt-c %s --run=negate --arg='dense<1> : tensor<1x2xi32>' 2>> %t.errors
// RUN: not tfopt-c %s --run=negate --arg=random --arg=random 2>> %t.errors
// RUN: not tfopt-c %s --run=negat 2>> %t.errors
// RUN: not tfopt-c %s --arg=random 2>> %t.errors
// RUN: not tfopt-c %s --run=words --save-results=%t.words 2>> %t.errors
// RUN: FileCheck %s < %t.errors
// CHECK: error: cannot read '{{.*}}cut.npy': its data do not match its header
// CHECK: error: cannot read '{{.*}}text.npy': it is not a .npy file
// CHECK: error: cannot read '{{.*}}missing.npy': No such file
// CHECK: error: 'dense<1> : tensor<1x2xi32>' is not a value for an argument of type tensor<?x2xf32>
// CHECK: error: the function takes 1 argument, but 2 are given
// CHECK: error: there is no function 'negat'{{.*}}negate
// CHECK: error: --arg and --save-results need --run
// CHECK: error: cannot write '{{.*}}words0.npy': NumPy has no !tf_type.string

func.func @negate(%x: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %0 = "tf.Neg"(%x) : (tensor<?x2xf32>) -> tensor<?x2xf32>
  return %0 : tensor<?x2xf32>
}

func.func @words(%x: tensor<2x!tf_type.string>) -> tensor<2x!tf_type.string> {
  return %x : tensor<2x!tf_type.string>
}
