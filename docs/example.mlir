// --canonicalize leaves one Log1p and one GreaterEqual.
func.func @main(%x: tensor<4xf32>, %limit: tensor<f32>) -> tensor<4xi1> {
  %one = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %negated = "tf.Neg"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  %same = "tf.Neg"(%negated) : (tensor<4xf32>) -> tensor<4xf32>
  %sum = "tf.Add"(%same, %one) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  %log = "tf.Log"(%sum) : (tensor<4xf32>) -> tensor<4xf32>
  %below = "tf.Less"(%log, %limit) : (tensor<4xf32>, tensor<f32>) -> tensor<4xi1>
  %result = "tf.LogicalNot"(%below) : (tensor<4xi1>) -> tensor<4xi1>
  return %result : tensor<4xi1>
}
