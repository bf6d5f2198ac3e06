func.func private @negate_twice(%x: tensor<2xf32>) -> tensor<2xf32> {
  %a = "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %b = "tf.Neg"(%a) : (tensor<2xf32>) -> tensor<2xf32>
  return %b : tensor<2xf32>
}
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %unused = "tf.Cos"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %a = "tf.Exp"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %b = "tf.Sin"(%a) : (tensor<2xf32>) -> tensor<2xf32>
  %c = "tf.Tanh"(%b) : (tensor<2xf32>) -> tensor<2xf32>
  %d = "tf.Sub"(%c, %a) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %e = call @negate_twice(%d) : (tensor<2xf32>) -> tensor<2xf32>
  return %e : tensor<2xf32>
}
