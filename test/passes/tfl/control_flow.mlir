// RUN: tfopt-c %s --tfl-legalize-tf-while --check-equivalence | FileCheck %s --check-prefix=CALLS
// RUN: tfopt-c %s --tfl-legalize-tf-while --inline --check-equivalence \
// RUN:   | FileCheck %s --check-prefix=INLINED
// RUN: tfopt-c %s --tfl-if-outline --tfl-while-loop-outline --check-equivalence -o %t
// RUN: FileCheck %s --check-prefix=OUTLINED < %t
// RUN: tfopt-c %t --tfl-if-outline --tfl-while-loop-outline | diff %t -
// RUN: tfopt-c %s --loop-invariant-code-motion | FileCheck %s --check-prefix=HOISTED

// CALLS-LABEL: @powers
// CALLS: "tfl.while"(%cst, %arg0, %arg0) <{is_stateless = true}>
// CALLS: call @is_early(
// CALLS: call @step(
// CALLS: func private @is_early
// The loop stops carrying the factor.
// INLINED-LABEL: @powers
// INLINED: "tfl.while"(%cst, %arg0) <{is_stateless = true}>
// INLINED: "tf.Mul"(%arg2, %arg0)
// INLINED-NOT: @step
func.func @powers(%x: tensor<3xf32>) -> tensor<3xf32> {
  %zero = arith.constant dense<0> : tensor<i32>
  %0:3 = "tf.While"(%zero, %x, %x) {cond = @is_early, body = @step, is_stateless = true} : (tensor<i32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<i32>, tensor<3xf32>, tensor<3xf32>)
  return %0#1 : tensor<3xf32>
}

func.func private @is_early(%i: tensor<i32>, %power: tensor<3xf32>, %x: tensor<3xf32>) -> tensor<i1> {
  %limit = arith.constant dense<3> : tensor<i32>
  %0 = "tf.Less"(%i, %limit) : (tensor<i32>, tensor<i32>) -> tensor<i1>
  return %0 : tensor<i1>
}

func.func private @step(%i: tensor<i32>, %power: tensor<3xf32>, %x: tensor<3xf32>) -> (tensor<i32>, tensor<3xf32>, tensor<3xf32>) {
  %one = arith.constant dense<1> : tensor<i32>
  %0 = "tf.AddV2"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %1 = "tf.Mul"(%power, %x) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %0, %1, %x : tensor<i32>, tensor<3xf32>, tensor<3xf32>
}

// OUTLINED-LABEL: @nested
// OUTLINED: "tfl.while"(%cst, %arg1, %arg0)
// OUTLINED: call @count_cond(
// OUTLINED: call @count_body(
// OUTLINED: func private @tfl.if_then
// OUTLINED: func private @tfl.if_else
// OUTLINED: func private @count_body(%arg0: tensor<*xi32>, %arg1: tensor<i32>, %arg2: tensor<i1>)
// OUTLINED: "tfl.cast"
// HOISTED-LABEL: @nested
// HOISTED: dense<1>
// HOISTED: tfl.while
func.func @nested(%negates: tensor<i1>, %x: tensor<i32>) -> tensor<i32> {
  %zero = arith.constant dense<0> : tensor<i32>
  %limit = arith.constant dense<3> : tensor<i32>
  %0:2 = "tfl.while"(%zero, %x) ({
  ^bb0(%i: tensor<*xi32>, %y: tensor<i32>):
    %1 = tfl.less(%i, %limit) : (tensor<*xi32>, tensor<i32>) -> tensor<i1>
    "tfl.yield"(%1) : (tensor<i1>) -> ()
  }, {
  ^bb0(%i: tensor<*xi32>, %y: tensor<i32>):
    %one = arith.constant dense<1> : tensor<i32>
    %1 = tfl.add(%i, %one) {fused_activation_function = "NONE"} : (tensor<*xi32>, tensor<i32>) -> tensor<i32>
    %2 = "tfl.if"(%negates) ({
      %3 = "tfl.neg"(%y) : (tensor<i32>) -> tensor<i32>
      "tfl.yield"(%3) : (tensor<i32>) -> ()
    }, {
      "tfl.yield"(%1) : (tensor<i32>) -> ()
    }) : (tensor<i1>) -> tensor<i32>
    "tfl.yield"(%1, %2) : (tensor<i32>, tensor<i32>) -> ()
  }) : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>) loc("count")
  return %0#1 : tensor<i32>
}
