// A comment of the user's.
func.func private @removed() {
  return
}

func.func @outlined(%x: tensor<2x2xf32>) -> (tensor<1x2xf32>, tensor<2x2xf32>) {
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %matrix = "tf.Const"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %parts:2 = "tf.Split"(%axis, %x) : (tensor<i32>, tensor<2x2xf32>) -> (tensor<1x2xf32>, tensor<1x2xf32>)
  %sum = "tf_device.cluster"() ({
    %0 = "tf.AddV2"(%x, %matrix) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    tf_device.return %0 : tensor<2x2xf32>
  }) : () -> tensor<2x2xf32>
  return %parts#1, %sum : tensor<1x2xf32>, tensor<2x2xf32>
}

// -----

func.func @fails(%x: tensor<f32>) -> tensor<i32> {
  return %x : tensor<f32>
}

// -----

func.func @text() attributes {a = "{{x}} [[Y]] {{{ %0 RUN: false", b = "CHECK: no // -\2D--- expected-error {{z}}", c = "func.func @graph("} {
  return
}

func.func @graph(%x: tensor<f32>) -> tensor<f32> {
  %0 = tf_executor.graph {
    %a, %done = tf_executor.island wraps "tf.Abs"(%x) : (tensor<f32>) -> tensor<f32>
    %b, %done_too = tf_executor.island(%done) wraps "tf.Sub"(%a, %x) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %trigger = tf_executor.ControlTrigger
    tf_executor.fetch %b : tensor<f32>
  }
  return %0 : tensor<f32>
}

func.func @used_before_defined(%x: tensor<f32>) -> tensor<f32> {
  cf.br ^first
^second:
  %twice = "tf.Mul"(%once, %once) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %twice : tensor<f32>
^first:
  %once = "tf.Exp"(%x) : (tensor<f32>) -> tensor<f32>
  cf.br ^second
}
