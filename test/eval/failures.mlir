// What goes wrong in a run is reported at the op.
// RUN: tfopt-c %s --split-input-file --run=main --verify-diagnostics

func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @below {{'tf.Unknown' op cannot be run: there is no kernel for it}}
  %0 = "tf.Unknown"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @main(%x: tensor<2xi32>) -> tensor<2xi32> {
  %zero = "tf.ZerosLike"(%x) : (tensor<2xi32>) -> tensor<2xi32>
  // expected-error @below {{fails at run time: an integer is divided by zero}}
  %0 = "tf.FloorMod"(%x, %zero) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

func.func @main(%x: tensor<?xf32>) -> tensor<7xf32> {
  // expected-error-re @below {{fails at run time: result #0 is a tensor<{{.}}xf32>, not a tensor<7xf32>}}
  %0 = "tf.Neg"(%x) : (tensor<?xf32>) -> tensor<7xf32>
  return %0 : tensor<7xf32>
}

// -----

// expected-error @below {{cannot be run: calls and regions nest more than 1000 deep}}
func.func @main() {
  func.call @main() : () -> ()
  return
}

// -----

func.func @main() {
  cf.br ^forever
^forever:
  // expected-error @below {{cannot be run: the limit on steps is used up}}
  cf.br ^forever
}

// -----

func.func @main() -> tensor<?xi64> {
  %one = "tf.Const"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>
  %many = "tf.Const"() {value = dense<100000000000> : tensor<i64>} : () -> tensor<i64>
  // expected-error @below {{cannot be run: a tensor would take more than 512 MiB}}
  %0 = "tf.Range"(%one, %many, %one) : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<?xi64>
  return %0 : tensor<?xi64>
}

// -----

func.func @main() -> tensor<*xf32> {
  %v = "tf.VarHandleOp"() {shared_name = "cd2c89b7-88b7-44c8-ad83-06c2a9158347"} : () -> tensor<!tf_type.resource<tensor<f32>>>
  // expected-error @below {{fails at run time: the variable is not initialised}}
  %0 = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @main(%x: tensor<f32>) -> tensor<f32> {
  %0 = tf_executor.graph {
    // expected-error @below {{cannot be run: loops in graphs are not supported}}
    %inside, %control = tf_executor.Enter %x frame "loop" : tensor<f32>
    tf_executor.fetch %inside : tensor<f32>
  }
  return %0 : tensor<f32>
}

// -----

// expected-error @below {{cannot make up argument #0 of type tensor<!tf_type.variant>}}
func.func @main(%list: tensor<!tf_type.variant>) {
  return
}

// -----

func.func @main(%x: tensor<2xf32>) -> tensor<1xf32> {
  %at = "tf.Const"() {value = dense<2> : tensor<1x1xi32>} : () -> tensor<1x1xi32>
  // expected-error @below {{cannot be run: ignoring an index that is out of range is not supported}}
  %0 = "tf.GatherNd"(%x, %at) {bad_indices_policy = "IGNORE"} : (tensor<2xf32>, tensor<1x1xi32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}
