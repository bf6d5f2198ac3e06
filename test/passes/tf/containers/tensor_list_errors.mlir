// RUN: tfopt-c %s --split-input-file --verify-diagnostics --tf-tensor-list-ops-decomposition=entry=start

// expected-warning @+1 {{no tensor list is decomposed, as there is no function @start}}
module {
}

// -----

// expected-warning @+1 {{no tensor list is decomposed in a graph}}
func.func @start() {
  tf_executor.graph {
    tf_executor.fetch
  }
  return
}

// -----

func.func @start(%x: tensor<3x2xf32>, %shape: tensor<1xi32>) -> tensor<!tf_type.variant<tensor<2xf32>>> {
  %list = "tf.TensorListFromTensor"(%x, %shape) : (tensor<3x2xf32>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  // expected-error @+1 {{takes a tensor list, which cannot be decomposed there}}
  return %list : tensor<!tf_type.variant<tensor<2xf32>>>
}

// -----

func.func @start(%shape: tensor<1xi32>) {
  %unlimited = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  // expected-error @+1 {{unknown max element count}}
  %list = "tf.EmptyTensorList"(%shape, %unlimited) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  return
}

// -----

func.func @start(%x: tensor<3x2xf32>, %shape: tensor<1xi32>, %at: tensor<i32>, %item: tensor<2xf32>) {
  %list = "tf.TensorListFromTensor"(%x, %shape) : (tensor<3x2xf32>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  // expected-error @+1 {{cannot set an item that may resize its tensor list}}
  %set = "tf.TensorListSetItem"(%list, %at, %item) {resize_if_index_out_of_bounds = true} : (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<i32>, tensor<2xf32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  return
}

// -----

func.func @start(%x: tensor<3x2xf32>, %y: tensor<4x2xf32>, %shape: tensor<1xi32>, %which: tensor<i1>) {
  %xs = "tf.TensorListFromTensor"(%x, %shape) : (tensor<3x2xf32>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  %ys = "tf.TensorListFromTensor"(%y, %shape) : (tensor<4x2xf32>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  // expected-error @+1 {{result #0 is not a tensor list of the same shape on every path}}
  %chosen = "tf.IfRegion"(%which) ({
    "tf.Yield"(%xs) : (tensor<!tf_type.variant<tensor<2xf32>>>) -> ()
  }, {
    "tf.Yield"(%ys) : (tensor<!tf_type.variant<tensor<2xf32>>>) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  return
}

// -----

func.func @start(%x: tensor<3x2xf32>, %shape: tensor<1xi32>) {
  %list = "tf.TensorListFromTensor"(%x, %shape) : (tensor<3x2xf32>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  func.call @again(%list) : (tensor<!tf_type.variant<tensor<2xf32>>>) -> ()
  return
}
func.func private @again(%list: tensor<!tf_type.variant<tensor<2xf32>>>) {
  // expected-error @+1 {{passes a tensor list in a recursion}}
  func.call @again(%list) : (tensor<!tf_type.variant<tensor<2xf32>>>) -> ()
  return
}
