// RUN: tfopt-c %s '--tf-shape-inference=input-arg-shapes=6,?:' | FileCheck %s
// RUN: not tfopt-c %s --tf-shape-inference=input-arg-shapes=6,2 2>&1 | FileCheck %s --check-prefix=COUNT
// RUN: not tfopt-c %s --tf-shape-inference=input-arg-shapes=6: 2>&1 | FileCheck %s --check-prefix=RANK
// RUN: not tfopt-c %s --tf-shape-inference=input-arg-shapes=6,x: 2>&1 | FileCheck %s --check-prefix=SIZE
// RUN: not tfopt-c %s --tf-shape-inference=max-iterations=1 2>&1 | FileCheck %s --check-prefix=LIMIT
// RUN: not tfopt-c %s --tf-shape-inference=enable-stablehlo-propagation=true 2>&1 | FileCheck %s --check-prefix=HLO
// RUN: sed s/tf.versions/tf.other/ %s | tfopt-c --tf-shape-inference | FileCheck %s --check-prefix=UNVERSIONED

// CHECK: @main(%arg0: tensor<6x?xf32>, %arg1: tensor<f32>) -> tensor<?x6xf32>
// CHECK: @flip(
// CHECK-NEXT: "tf.Const"
// COUNT: error: 'func.func' op needs a body and as many arguments as input-arg-shapes has shapes (1)
// RANK: error: 'func.func' op argument #0 of type 'tensor<?x?xf32>' cannot take a shape of rank 1
// SIZE: error: input-arg-shapes: 'x' is not a size
// LIMIT: error: shape inference pass did not reach convergence after 1
// HLO: error: 'tf.XlaCallModule' op holds StableHLO
// UNVERSIONED: @main({{.*}}) -> tensor<*xf32>

module attributes {tf.versions = {producer = 1994 : i32}} {
func.func @main(%x: tensor<?x?xf32>, %y: tensor<*xf32>) -> tensor<*xf32> {
  %order = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.PartitionedCall"(%x, %order) {f = @flip} : (tensor<?x?xf32>, tensor<2xi32>) -> tensor<*xf32>
  %1 = "tf.XlaCallModule"(%y) {Sout = [#tf_type.shape<*>], module = "", version = 9} : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
func.func private @flip(%x: tensor<*xf32>, %order: tensor<2xi32>) -> tensor<*xf32> {
  %0 = "tf.Transpose"(%x, %order) : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
}
