// RUN: tfopt-c %s --tf-test-resource-alias-analysis=assume-nothing 2>&1 >/dev/null | grep -o 'remark.*' | FileCheck %s --match-full-lines
// RUN: tfopt-c %s --tf-test-resource-alias-analysis 2>&1 >/dev/null | grep -o 'remark.*' | FileCheck %s --match-full-lines --check-prefix=ASSUMED

!h = tensor<!tf_type.resource<tensor<f32>>>

// A caller outside the module may pass one variable twice.
// CHECK: remark: Region #0, Arg #0, ID 0 : Unknown
// CHECK-NEXT: remark: Region #0, Arg #1, ID 1 : Unknown
// ASSUMED: remark: Region #0, Arg #0, ID 0 : 0
// ASSUMED-NEXT: remark: Region #0, Arg #1, ID 1 : 1
func.func @exported(%a: !h, %b: !h) { return }

// What the callers pass is all that the arguments can be.
// CHECK-NEXT: remark: Region #0, Arg #0, ID 0 : 0, 1
// CHECK-NEXT: remark: Region #0, Arg #1, ID 1 : 0, 1
// CHECK-NEXT: remark: Region #0, Arg #2, ID 2 : 2
func.func private @third(%a: !h, %b: !h, %c: !h) -> !h { return %c : !h }

// CHECK-NEXT: remark: Result #0, ID 0 : 0
// CHECK-NEXT: remark: Result #0, ID 1 : 1, 2
// CHECK-NEXT: remark: Result #0, ID 2 : 1, 2
func.func @caller() {
  %u = "tf.VarHandleOp"() {shared_name = "u"} : () -> !h
  %v = "tf.VarHandleOp"() {shared_name = "v"} : () -> !h
  %0 = func.call @third(%u, %u, %v) : (!h, !h, !h) -> !h
  return
}

// The first two variables of the loop swap, and the third stays itself.
// CHECK-NEXT: remark: Result #0, ID 0 : 0, 3, 4, 6, 7, 9, 10
// CHECK-NEXT: remark: Result #0, ID 1 : 1, 3, 4, 6, 7, 9, 10
// CHECK-NEXT: remark: Result #0, ID 2 : 2, 5, 8, 11
func.func @swapping(%p: tensor<i1>) {
  %u = "tf.VarHandleOp"() {shared_name = "u"} : () -> !h
  %v = "tf.VarHandleOp"() {shared_name = "v"} : () -> !h
  %w = "tf.VarHandleOp"() {shared_name = "w"} : () -> !h
  %0:3 = "tf.WhileRegion"(%u, %v, %w) ({
  ^bb0(%a: !h, %b: !h, %c: !h):
    "tf.Yield"(%p) : (tensor<i1>) -> ()
  }, {
  ^bb0(%a: !h, %b: !h, %c: !h):
    "tf.Yield"(%b, %a, %c) : (!h, !h, !h) -> ()
  }) {is_stateless = true} : (!h, !h, !h) -> (!h, !h, !h)
  return
}

// CHECK: remark: Result #2, ID 11 : 2, 5, 8, 11
// CHECK-NEXT: remark: Result #0, ID 0 : Unknown
// CHECK-NEXT: remark: Region #0, Arg #0, ID 1 : Unknown
func.func private @recursive(%a: !h) -> !h {
  %0 = func.call @recursive(%a) : (!h) -> !h
  return %0 : !h
}
