// RUN: tfopt-c %s --split-input-file --verify-diagnostics

func.func @missing_else(%c: tensor<i1>) {
  // expected-error @below {{region #1 yields 0 values, but the op has 1 results}}
  %0 = "tfl.if"(%c) ({
    "tfl.yield"(%c) : (tensor<i1>) -> ()
  }, {}) : (tensor<i1>) -> tensor<i1>
  return
}

// -----

func.func @other_state(%c: tensor<i1>) {
  // expected-error @below {{condition function's argument type does not match}}
  %0 = "tfl.while"(%c) ({
  ^bb0(%x: tensor<i1>):
    "tfl.yield"(%x) : (tensor<i1>) -> ()
  }, {
  ^bb0(%x: tensor<2xi1>):
    "tfl.yield"(%c) : (tensor<i1>) -> ()
  }) : (tensor<i1>) -> tensor<i1>
  return
}

// -----

func.func @nothing_controlled() {
  // expected-error @below {{expects one op, whose results it yields}}
  %0 = "tfl.control_node"() ({
    "tfl.yield"() : () -> ()
  }) : () -> !tfl.control
  return
}
