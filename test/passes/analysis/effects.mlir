// RUN: tfopt-c %s --tf-test-side-effect-analysis=assume-nothing --verify-diagnostics=only-expected

!h = tensor<!tf_type.resource<tensor<f32>>>

// It reaches the variable by name, without being given a handle.
func.func private @set_u(%x: tensor<f32>) {
  %u = "tf.VarHandleOp"() {shared_name = "u"} : () -> !h
  "tf.AssignVariableOp"(%u, %x) : (!h, tensor<f32>) -> ()
  return
}

func.func private @peek(%a: !h) -> tensor<f32> {
  %0 = "tf.ReadVariableOp"(%a) : (!h) -> tensor<f32>
  return %0 : tensor<f32>
}

func.func @calls(%x: tensor<f32>) {
  %u = "tf.VarHandleOp"() {shared_name = "u"} : () -> !h
  %v = "tf.VarHandleOp"() {shared_name = "v"} : () -> !h
  // expected-remark@below {{Successors: {4}}}
  %0 = "tf.ReadVariableOp"(%u) : (!h) -> tensor<f32>
  // expected-remark@below {{Successors: {6}}}
  %1 = "tf.ReadVariableOp"(%v) : (!h) -> tensor<f32>
  // That the call claims to be pure does not make it so.
  // expected-remark@below {{Predecessors: {2}}}
  "tf.PartitionedCall"(%x) {f = @set_u} : (tensor<f32>) -> ()
  %2 = func.call @peek(%v) : (!h) -> tensor<f32>
  // expected-remark@below {{Predecessors: {3,5}}}
  "tf.AssignVariableOp"(%v, %x) : (!h, tensor<f32>) -> ()
  // expected-remark@below {{Sinks: {4,6}}}
  return
}

func.func @arguments(%a: !h, %b: !h, %x: tensor<f32>) {
  "tf.AssignVariableOp"(%a, %x) : (!h, tensor<f32>) -> ()
  // expected-remark@below {{Predecessors: {0}}}
  %0 = "tf.ReadVariableOp"(%b) : (!h) -> tensor<f32>
  return
}

// The loop writes its variable through an argument of its body.
func.func @loop(%p: tensor<i1>, %x: tensor<f32>) {
  %u = "tf.VarHandleOp"() {shared_name = "u"} : () -> !h
  %v = "tf.VarHandleOp"() {shared_name = "v"} : () -> !h
  // expected-remark@below {{Successors: {6}}}
  %0 = "tf.WhileRegion"(%u) ({
  ^bb0(%a: !h):
    "tf.Yield"(%p) : (tensor<i1>) -> ()
  }, {
  ^bb0(%a: !h):
    "tf.AssignVariableOp"(%a, %x) : (!h, tensor<f32>) -> ()
    "tf.Yield"(%a) : (!h) -> ()
  }) {is_stateless = false} : (!h) -> !h
  %1 = "tf.ReadVariableOp"(%u) : (!h) -> tensor<f32>
  %2 = "tf.ReadVariableOp"(%v) : (!h) -> tensor<f32>
  // expected-remark@below {{Sinks: {6,7}}}
  return
}
