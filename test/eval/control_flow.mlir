// RUN: tfopt-c %s --run=functional --arg='dense<4> : tensor<i32>' | FileCheck %s --check-prefix=FOUR
// RUN: tfopt-c %s --run=functional --arg='dense<0> : tensor<i32>' | FileCheck %s --check-prefix=ZERO
// RUN: tfopt-c %s --run=regions --arg='dense<4> : tensor<i32>' | FileCheck %s --check-prefix=FOUR
// RUN: tfopt-c %s --run=@regions --arg='0 : i32' | FileCheck %s --check-prefix=ZERO
// RUN: tfopt-c %s --run=branches --arg=true --arg='7 : i32' | FileCheck %s --check-prefix=TAKEN
// RUN: tfopt-c %s --run=branches --arg=false --arg='7 : i32' | FileCheck %s --check-prefix=UNTAKEN
// RUN: tfopt-c %s --run=graph --arg=true --arg='7 : i32' | FileCheck %s --check-prefixes=TAKEN,SECOND
// RUN: tfopt-c %s --run=graph --arg=false --arg='7 : i32' | FileCheck %s --check-prefixes=UNTAKEN,FIRST

// The sum from n down to 1; twice n if n is not 0; and the last branch for an index out of range.
// FOUR: dense<10>
// FOUR-NEXT: dense<8>
// FOUR-NEXT: dense<16>
// ZERO: dense<0>
// ZERO-NEXT: dense<-1>
// ZERO-NEXT: dense<-1>
// TAKEN: dense<14> : tensor<i32>
// UNTAKEN: dense<7> : tensor<i32>
// FIRST-NEXT: dense<0>
// SECOND-NEXT: dense<1>
!int = tensor<i32>

func.func @functional(%n: !int) -> (!int, !int, !int) {
  %zero = "tf.Const"() {value = dense<0> : !int} : () -> !int
  %0:2 = "tf.While"(%n, %zero) {cond = @is_left, body = @add_one_term, is_stateless = true} : (!int, !int) -> (!int, !int)
  %1 = "tf.If"(%n, %n) {then_branch = @double, else_branch = @decrement, is_stateless = true} : (!int, !int) -> !int
  %2 = "tf.Case"(%n, %n) {branches = [@decrement, @square], is_stateless = true} : (!int, !int) -> !int
  return %0#1, %1, %2 : !int, !int, !int
}

func.func @regions(%n: !int) -> (!int, !int, !int) {
  %zero = "tf.Const"() {value = dense<0> : !int} : () -> !int
  %0:2 = "tf.WhileRegion"(%n, %zero) ({
  ^bb0(%i: !int, %sum: !int):
    %more = "tf.ToBool"(%i) : (!int) -> tensor<i1>
    "tf.Yield"(%more, %i, %sum) : (tensor<i1>, !int, !int) -> ()
  }, {
  ^bb0(%i: !int, %sum: !int):
    %next:2 = func.call @add_one_term(%i, %sum) : (!int, !int) -> (!int, !int)
    "tf.Yield"(%next#0, %next#1) : (!int, !int) -> ()
  }) {is_stateless = true} : (!int, !int) -> (!int, !int)
  %some = "tf.ToBool"(%n) : (!int) -> tensor<i1>
  %1 = "tf.IfRegion"(%some) ({
    %r = "tf.PartitionedCall"(%n) {f = @double} : (!int) -> !int
    "tf.Yield"(%r) : (!int) -> ()
  }, {
    %r = "tf_device.launch_func"(%n) {func = @decrement, device = "CPU"} : (!int) -> !int
    "tf.Yield"(%r) : (!int) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> !int
  %2 = "tf.CaseRegion"(%n) ({
    "tf.Yield"(%1) : (!int) -> ()
  }, {
    %r = "tf_device.cluster"() ({
      %square = func.call @square(%n) : (!int) -> !int
      tf_device.return %square : !int
    }) : () -> !int
    "tf.Yield"(%r) : (!int) -> ()
  }) {is_stateless = true} : (!int) -> !int
  return %0#1, %1, %2 : !int, !int, !int
}

func.func @branches(%doubles: i1, %n: i32) -> i32 {
  cf.cond_br %doubles, ^double, ^exit(%n : i32)
^double:
  %two = arith.constant 2 : i32
  %0 = arith.muli %n, %two : i32
  cf.br ^exit(%0 : i32)
^exit(%result: i32):
  return %result : i32
}

// The island that nothing fetches would fail.
func.func @graph(%doubles: tensor<i1>, %n: !int) -> (!int, !int) {
  %0:2 = tf_executor.graph {
    %kept, %doubled, %c0 = tf_executor.Switch %n, %doubles : tensor<i32>
    %twice, %c1 = tf_executor.island wraps "tf.AddV2"(%doubled, %doubled) : (!int, !int) -> !int
    %c2 = tf_executor.island wraps "tf.Unknown"() : () -> ()
    %c3 = tf_executor.ControlTrigger %c1
    %value, %index, %c4 = tf_executor.Merge %kept, %twice : tensor<i32>
    tf_executor.fetch %value, %index, %c3 : !int, !int, !tf_executor.control
  }
  return %0#0, %0#1 : !int, !int
}

func.func private @is_left(%i: !int, %sum: !int) -> !int {
  return %i : !int
}
func.func private @add_one_term(%i: !int, %sum: !int) -> (!int, !int) {
  %0 = func.call @decrement(%i) : (!int) -> !int
  %1 = "tf.AddV2"(%sum, %i) : (!int, !int) -> !int
  return %0, %1 : !int, !int
}
func.func private @decrement(%n: !int) -> !int {
  %one = "tf.Const"() {value = dense<1> : !int} : () -> !int
  %0 = "tf.Sub"(%n, %one) : (!int, !int) -> !int
  return %0 : !int
}
func.func private @double(%n: !int) -> !int {
  %0 = "tf.AddV2"(%n, %n) : (!int, !int) -> !int
  return %0 : !int
}
func.func private @square(%n: !int) -> !int {
  %0 = "tf.Square"(%n) : (!int) -> !int
  return %0 : !int
}
