// RUN: tfopt-c %s --canonicalize --cse --check-equivalence -o /dev/null 2>&1 | FileCheck %s
// RUN: tfopt-c %s --loop-invariant-code-motion --check-equivalence -o /dev/null 2>&1 | FileCheck %s
// RUN: tfopt-c %s --tf-region-control-flow-to-functional --check-equivalence -o /dev/null 2>&1 | FileCheck %s
// RUN: tfopt-c %s --tf-lower --check-equivalence -o /dev/null 2>&1 | FileCheck %s
// RUN: tfopt-c %s --cse | FileCheck %s --check-prefix=MERGED
// An op reads a reference when it runs, so no pass may move that past an assignment.
// CHECK-COUNT-8: identical on
!ref = tensor<2x!tf_type.int32ref>
!v = tensor<2xi32>

// MERGED-LABEL: func @equal_reads(
// MERGED-NEXT: "tf.Neg"
// MERGED-NEXT: "tf.AssignAdd"
// MERGED-NEXT: "tf.Neg"
func.func @equal_reads(%r: !ref, %d: !v) -> (!v, !v, !v) {
  %a = "tf.Neg"(%r) : (!ref) -> !v
  %b = "tf.Neg"(%r) : (!ref) -> !v
  %w = "tf.AssignAdd"(%r, %d) : (!ref, !v) -> !ref
  %c = "tf.Neg"(%r) : (!ref) -> !v
  return %a, %b, %c : !v, !v, !v
}

func.func @folded_to_operand(%r: !ref, %d: !v) -> !v {
  %one = "tf.Const"() {value = dense<1> : !v} : () -> !v
  %a = "tf.Mul"(%r, %one) : (!ref, !v) -> !v
  %w = "tf.AssignAdd"(%r, %d) : (!ref, !v) -> !ref
  %b = "tf.Sub"(%a, %d) : (!v, !v) -> !v
  return %b : !v
}

func.func @inside_a_pattern(%r: !ref, %d: !v) -> !v {
  %a = "tf.Neg"(%r) : (!ref) -> !v
  %w = "tf.AssignAdd"(%r, %d) : (!ref, !v) -> !ref
  %b = "tf.AddV2"(%d, %a) : (!v, !v) -> !v
  return %b : !v
}

func.func @before_a_concat(%r: !ref, %d: !v) -> tensor<4xi32> {
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.Neg"(%d) : (!v) -> !v
  %b = "tf.Neg"(%r) : (!ref) -> !v
  %w = "tf.AssignAdd"(%r, %d) : (!ref, !v) -> !ref
  %c = "tf.ConcatV2"(%a, %b, %axis) : (!v, !v, tensor<i32>) -> tensor<4xi32>
  return %c : tensor<4xi32>
}

func.func @lowered(%r: !ref) -> tensor<2x2xi32> {
  %a = "tf.Pack"(%r, %r) : (!ref, !ref) -> tensor<2x2xi32>
  return %a : tensor<2x2xi32>
}

func.func @as_a_condition(%r: tensor<!tf_type.int32ref>, %d: tensor<i32>) -> tensor<i32> {
  %p = "tf.ToBool"(%r) : (tensor<!tf_type.int32ref>) -> tensor<i1>
  %w = "tf.Assign"(%r, %d) : (tensor<!tf_type.int32ref>, tensor<i32>) -> tensor<!tf_type.int32ref>
  %a = "tf.IfRegion"(%p) ({
    "tf.Yield"(%d) : (tensor<i32>) -> ()
  }, {
    %n = "tf.Invert"(%d) : (tensor<i32>) -> tensor<i32>
    "tf.Yield"(%n) : (tensor<i32>) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> tensor<i32>
  return %a : tensor<i32>
}

func.func @in_a_loop(%r: !ref, %d: !v) -> !v {
  %true = "tf.Const"() {value = dense<true> : tensor<i1>} : () -> tensor<i1>
  %false = "tf.Const"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>
  %l:2 = "tf.WhileRegion"(%true, %d) ({
  ^bb0(%goes_on: tensor<i1>, %x: !v):
    "tf.Yield"(%goes_on) : (tensor<i1>) -> ()
  }, {
  ^bb0(%goes_on: tensor<i1>, %x: !v):
    %w = "tf.AssignAdd"(%r, %x) : (!ref, !v) -> !ref
    %a = "tf.Neg"(%r) : (!ref) -> !v
    "tf.Yield"(%false, %a) : (tensor<i1>, !v) -> ()
  }) {is_stateless = false} : (tensor<i1>, !v) -> (tensor<i1>, !v)
  return %l#1 : !v
}

func.func @snapshot(%r: !ref, %d: !v) -> !v {
  %a = "tf.Identity"(%r) : (!ref) -> !v
  %w = "tf.AssignAdd"(%r, %d) : (!ref, !v) -> !ref
  %b = "tf.Abs"(%a) : (!v) -> !v
  return %b : !v
}
