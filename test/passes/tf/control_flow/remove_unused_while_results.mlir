// RUN: tfopt-c %s --tf-remove-unused-while-results | FileCheck %s --implicit-check-not=tf.Cos

// CHECK: %0:3 = "tf.WhileRegion"(%arg0, %arg0, %arg0)
// CHECK-DAG: tf.Sin
// CHECK-DAG: tf.Stateful
// CHECK-DAG: tf.Tan
// CHECK: return %0#0
func.func @f(%x: tensor<f32>) -> tensor<f32> {
  %0:4 = "tf.WhileRegion"(%x, %x, %x, %x) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>, %c: tensor<f32>, %tested: tensor<f32>):
    %1 = "tf.IsFinite"(%tested) : (tensor<f32>) -> tensor<i1>
    "tf.Yield"(%1) : (tensor<i1>) -> ()
  }, {
  ^bb0(%unused: tensor<f32>, %returned: tensor<f32>, %c: tensor<f32>, %tested: tensor<f32>):
    %1 = "tf.Cos"(%unused) : (tensor<f32>) -> tensor<f32>
    %2 = "tf.Sin"(%returned) : (tensor<f32>) -> tensor<f32>
    %3 = "tf.Stateful"(%c) : (tensor<f32>) -> tensor<f32>
    %4 = "tf.Tan"(%tested) : (tensor<f32>) -> tensor<f32>
    "tf.Yield"(%1, %2, %3, %4) : (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> ()
  }) {is_stateless = false} : (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>)
  return %0#1 : tensor<f32>
}

// CHECK-LABEL: @redundant_block_argument(
// CHECK: ^bb2(%[[CHOSEN:[0-9]+]]: tensor<f32>):
// CHECK-NEXT: "tf.Sub"(%arg1, %[[CHOSEN]])
func.func @redundant_block_argument(%c: i1, %x: tensor<f32>, %y: tensor<f32>) -> tensor<f32> {
  cf.cond_br %c, ^other, ^join(%x, %x : tensor<f32>, tensor<f32>)
^other:
  cf.br ^join(%x, %y : tensor<f32>, tensor<f32>)
^join(%same: tensor<f32>, %chosen: tensor<f32>):
  %0 = "tf.Sub"(%same, %chosen) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
