// A small model with a string that is not ASCII.
module {
  func.func @scale(%x: tensor<2xf32>) -> tensor<2xf32> {
    %two = "tf.Const"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>
    %y = "tf.Mul"(%x, %two) {_note = "café 😀 {"} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    return %y : tensor<2xf32>
  }
}
