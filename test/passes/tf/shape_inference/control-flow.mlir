// Conditionals and loops.
// RUN: tfopt-c %s --tf-shape-inference --verify-diagnostics | FileCheck %s

module attributes {tf.versions = {producer = 1994 : i32}} {
// Only the first result has the same type in both branches.
// CHECK: @branches({{.*}}) -> (tensor<2xf32>, tensor<*xf32>)
func.func @branches(%c: tensor<i1>, %x: tensor<2xf32>, %y: tensor<3xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
  %0:2 = "tf.If"(%c, %x, %y) {then_branch = @both, else_branch = @first_twice, is_stateless = true} : (tensor<i1>, tensor<2xf32>, tensor<3xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  return %0#0, %0#1 : tensor<*xf32>, tensor<*xf32>
}
func.func private @both(%x: tensor<*xf32>, %y: tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>) { return %x, %y : tensor<*xf32>, tensor<*xf32> }
func.func private @first_twice(%x: tensor<*xf32>, %y: tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>) { return %x, %x : tensor<*xf32>, tensor<*xf32> }

func.func @sharing(%i: tensor<i32>, %x: tensor<2xf32>) {
  %0 = "tf.Case"(%i, %x) {branches = [@shared], is_stateless = true} : (tensor<i32>, tensor<2xf32>) -> tensor<*xf32>
  %1 = "tf.Case"(%i, %x) {branches = [@shared], is_stateless = true} : (tensor<i32>, tensor<2xf32>) -> tensor<*xf32>
  return
}
// CHECK: @shared(%arg0: tensor<*xf32>)
// expected-warning @+1 {{expected control flow function @shared to have exactly 1 use, found 2.}}
func.func private @shared(%x: tensor<*xf32>) -> tensor<*xf32> { return %x : tensor<*xf32> }

// CHECK: @steady_loop(%arg0: tensor<2xf32>) -> tensor<2xf32>
// CHECK: @steady_test(%arg0: tensor<2xf32>)
// CHECK: @steady_step(%arg0: tensor<2xf32>) -> tensor<2xf32>
func.func @steady_loop(%x: tensor<2xf32>) -> tensor<*xf32> {
  %0 = "tf.While"(%x) {cond = @steady_test, body = @steady_step, is_stateless = true} : (tensor<2xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
func.func private @steady_test(%x: tensor<*xf32>) -> tensor<i1> {
  %0 = "tf.Opaque"(%x) : (tensor<*xf32>) -> tensor<i1>
  return %0 : tensor<i1>
}
func.func private @steady_step(%x: tensor<*xf32>) -> tensor<*xf32> {
  %0 = "tf.Neg"(%x) : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// The body yields 5x3, but a loop that makes no trip gives the 1x3 that it was given.
// CHECK: @growing_loop({{.*}}) -> (tensor<?x3xf32>, tensor<*x!tf_type.resource<tensor<4xf32>>>)
// CHECK: ^bb0(%{{.*}}: tensor<?x3xf32>, %{{.*}}: tensor<*x!tf_type.resource<tensor<4xf32>>>)
func.func @growing_loop(%x: tensor<1x3xf32>, %v: tensor<!tf_type.resource<tensor<4xf32>>>, %c: tensor<i1>, %big: tensor<5x3xf32>) -> (tensor<?x3xf32>, tensor<*x!tf_type.resource>) {
  %0:2 = "tf.WhileRegion"(%x, %v) ({
  ^bb0(%a: tensor<*xf32>, %b: tensor<*x!tf_type.resource>):
    "tf.Yield"(%c) : (tensor<i1>) -> ()
  }, {
  ^bb0(%a: tensor<*xf32>, %b: tensor<*x!tf_type.resource>):
    "tf.Yield"(%big, %b) : (tensor<5x3xf32>, tensor<*x!tf_type.resource>) -> ()
  }) {is_stateless = false, shape_invariant} : (tensor<1x3xf32>, tensor<!tf_type.resource<tensor<4xf32>>>) -> (tensor<?x3xf32>, tensor<*x!tf_type.resource>)
  return %0#0, %0#1 : tensor<?x3xf32>, tensor<*x!tf_type.resource>
}
}
