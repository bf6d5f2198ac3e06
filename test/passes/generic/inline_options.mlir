// RUN: tfopt-c %s --inline | FileCheck %s --check-prefix=FOLDED
// RUN: tfopt-c %s --inline=max-iterations=1 | FileCheck %s --check-prefix=UNFOLDED
// RUN: tfopt-c %s --inline='op-pipelines=func.func(cse)' | FileCheck %s --check-prefix=UNFOLDED
// RUN: tfopt-c %s --inline=inlining-threshold=50 | FileCheck %s --check-prefix=CALLED
// RUN: tfopt-c %s --inline=inlining-threshold=70 | FileCheck %s --check-prefix=FOLDED
// RUN: tfopt-c %s --inline=default-pipeline= --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=LOCATED
// RUN: not tfopt-c %s --inline=default-pipeline=symbol-dce 2>&1 | FileCheck %s --check-prefix=REFUSED

// FOLDED: dense<9>
// UNFOLDED-NOT: call
// UNFOLDED: "tf.Mul"(%cst, %cst)
// CALLED: call @square
// LOCATED: "tf.Mul"{{.*}} loc(callsite("product" at "use"))
// REFUSED: error: can't add pass 'symbol-dce'
func.func @main() -> tensor<i32> {
  %three = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = call @square(%three) : (tensor<i32>) -> tensor<i32> loc("use")
  return %0 : tensor<i32>
}
func.func private @square(%x: tensor<i32>) -> tensor<i32> {
  %0 = "tf.Mul"(%x, %x) : (tensor<i32>, tensor<i32>) -> tensor<i32> loc("product")
  return %0 : tensor<i32>
}
