// RUN: tfopt-c %s --split-input-file --verify-diagnostics

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error @below {{unallowed inside a tf_executor.graph region}}
    "tf.NoOp"() : () -> ()
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error @below {{'tf_executor.graph' op unallowed directly inside another tf_executor.graph}}
    tf_executor.graph {}
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  "tf_executor.graph"() ({
    // expected-error @below {{'tf_executor.island' op invalid tf_executor.graph terminator, fetch expected}}
    tf_executor.island {}
  }) : () -> ()
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  "tf_executor.graph"() ({
    // expected-error @below {{'tf_executor.fetch' op does not have enough operands to cover the graph returned values}}
    tf_executor.fetch
  }) : () -> tensor<6xf32>
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  "tf_executor.graph"() ({
    // expected-error @below {{'tf_executor.fetch' op operand #0 does not have a graph results to bind}}
    tf_executor.fetch %x : tensor<6xf32>
  }) : () -> ()
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  "tf_executor.graph"() ({
    // expected-error @below {{'tf_executor.fetch' op operand #0 type mismatch graph results ('tensor<i32>' != 'tensor<6xf32>')}}
    tf_executor.fetch %x : tensor<6xf32>
  }) : () -> tensor<i32>
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  "tf_executor.graph"() ({
    %c = tf_executor.ControlTrigger
    // expected-error @below {{'tf_executor.fetch' op operand #0 is a control type, can't be bound to a graph result}}
    tf_executor.fetch %c : !tf_executor.control
  }) : () -> tensor<6xf32>
  return
}

// -----

func.func @f(%x: tensor<6xf32>) {
  // expected-error @below {{'tf_executor.graph' op expects a non-empty block}}
  "tf_executor.graph"() ({
  ^bb0:
  }) : () -> ()
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    %c = tf_executor.ControlTrigger
    // expected-error @below {{'tf_executor.Merge' op found non-control operand #2 after control operand}}
    // expected-error @below {{'tf_executor.Merge' op failed to verify that all control inputs must appear after any non-control input}}
    tf_executor.Merge %x, %c, %x : (tensor<6xf32>, !tf_executor.control, tensor<6xf32>) -> (tensor<6xf32>, tensor<i32>, !tf_executor.control)
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error @below {{'tf_executor.island' op expects body without any arguments}}
    "tf_executor.island"() ({
      ^bb0(%y: tensor<6xf32>): tf_executor.yield
    }) : () -> !tf_executor.control
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    "tf_executor.island"() ({
      // expected-error @below {{invalid tf_executor.island terminator, yield expected}}
      "tf.NoOp"() : () -> ()
    }) : () -> !tf_executor.control
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    "tf_executor.island"() ({
      // expected-error @below {{'tf_executor.yield' op has 0 operand, but island returns 1}}
      tf_executor.yield
    }) : () -> (tensor<6xf32>, !tf_executor.control)
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    "tf_executor.island"() ({
      // expected-error @below {{'tf_executor.yield' op operand #0 type mismatch island results}}
      tf_executor.yield %i : tensor<i32>
    }) : () -> (tensor<6xf32>, !tf_executor.control)
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    %c = tf_executor.ControlTrigger
    // expected-error @below {{'tf_executor.yield' op unexpected control type for operand #0}}
    tf_executor.island { tf_executor.yield %c : !tf_executor.control }
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error @below {{'tf_executor.Merge' op expects at least one operand}}
    tf_executor.Merge : () -> (tensor<6xf32>, tensor<i32>, !tf_executor.control)
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    %c = tf_executor.ControlTrigger
    // expected-error @below {{'tf_executor.Merge' op expects a non-control input}}
    tf_executor.Merge %c : (!tf_executor.control) -> (tensor<6xf32>, tensor<i32>, !tf_executor.control)
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error @below {{'tf_executor.Merge' op expects all operands to be broadcastable with output type but got 'tensor<i32>' vs 'tensor<6xf32>'}}
    tf_executor.Merge %x, %i : (tensor<6xf32>, tensor<i32>) -> (tensor<6xf32>, tensor<i32>, !tf_executor.control)
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error @below {{'tf_executor.Merge' op expects same operand and output element type but got 'tensor<6xf32>' vs 'tensor<6x!tf_type.f32ref>'}}
    tf_executor.Merge %x : (tensor<6xf32>) -> (tensor<6x!tf_type.f32ref>, tensor<i32>, !tf_executor.control)
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error @below {{'tf_executor._SwitchN' op expect `num_outs` (3) results but got 1}}
    "tf_executor._SwitchN"(%x, %i) {num_outs = 3} : (tensor<6xf32>, tensor<i32>) -> (tensor<6xf32>, !tf_executor.control)
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error @below {{'tf_executor._SwitchN' op expects outputs to have tensor type but got 'f32'}}
    "tf_executor._SwitchN"(%x, %i) {num_outs = 1} : (tensor<6xf32>, tensor<i32>) -> (f32, !tf_executor.control)
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error @below {{'tf_executor._SwitchN' op expects data operand to be broadcastable with all output types but got 'tensor<6xf32>' vs 'tensor<7xf32>'}}
    "tf_executor._SwitchN"(%x, %i) {num_outs = 1} : (tensor<6xf32>, tensor<i32>) -> (tensor<7xf32>, !tf_executor.control)
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error @below {{'tf_executor.NextIteration.Source' op expects a single user for produced token}}
    tf_executor.NextIteration.Source : tensor<6xf32>
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error @below {{'tf_executor.NextIteration.Source' op token should be consumed by a sink op}}
    %s:3 = tf_executor.NextIteration.Source : tensor<6xf32>
    tf_executor.Exit %s#1 : !tf_executor.token
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    %s:3 = tf_executor.NextIteration.Source : tensor<6xf32>
    // expected-error @below {{'tf_executor.NextIteration.Sink' op input type 'tensor<i32>' mismatch the tf_executor.NextIteration.Source output type: 'tensor<6xf32>'}}
    tf_executor.NextIteration.Sink[%s#1] %i : tensor<i32>
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %t: !tf_executor.token) {
  tf_executor.graph {
    // expected-error @below {{'tf_executor.NextIteration.Sink' op expects a token directly produced by a tf_executor.NextIteration.Source op}}
    tf_executor.NextIteration.Sink[%t] %x : tensor<6xf32>
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error @below {{custom op 'tf_executor.Switch'  expects a single data type and a predicate}}
    tf_executor.Switch %x : tensor<6xf32>
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error @below {{custom op 'tf_executor.Switch'  expects only a single data type}}
    tf_executor.Switch %x, %p : tensor<6xf32>, tensor<i1>
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error @below {{custom op 'tf_executor.Merge' expects at least 2 operands}}
    tf_executor.Merge %x : tensor<6xf32>
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error @below {{custom op 'tf_executor._SwitchN' expects between 0 and 1048576 outputs}}
    tf_executor._SwitchN %x, %i of 99999999999 : tensor<6xf32>
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error @below {{expected a string for 'frame_name'}}
    tf_executor.Enter %x frame 3 : tensor<6xf32>
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  // expected-error @below {{custom op 'tf_executor.graph' expects a tf_executor.fetch terminator}}
  tf_executor.graph {
    tf_executor.yield
  }
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  // expected-error @below {{custom op 'tf_executor.graph' expects a single block region}}
  tf_executor.graph {
    tf_executor.fetch
    ^bb1:
    tf_executor.fetch
  }
  return
}

// -----

// expected-error @below {{unknown tf_executor type: edge}}
func.func private @f(!tf_executor.edge)

// -----

// A loop's nodes may drop what a handle holds, and read a reference.
func.func @f(%list: tensor<!tf_type.variant<tensor<*xf32>>>, %ref: tensor<2x!tf_type.f32ref>) {
  tf_executor.graph {
    %a:2 = tf_executor.Enter %list frame "loop" : (tensor<!tf_type.variant<tensor<*xf32>>>) -> (tensor<*x!tf_type.variant>, !tf_executor.control)
    %b:2 = tf_executor.Enter %ref frame "loop" : (tensor<2x!tf_type.f32ref>) -> (tensor<2xf32>, !tf_executor.control)
    tf_executor.fetch
  }
  return
}

// -----

func.func @f(%x: tensor<2xf32>) {
  tf_executor.graph {
    // expected-error @below {{data operand must be broadcastable to result}}
    %a:2 = tf_executor.Enter %x frame "loop" : (tensor<2xf32>) -> (tensor<2xi32>, !tf_executor.control)
    tf_executor.fetch
  }
  return
}
