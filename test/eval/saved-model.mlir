// Bound inputs have their stored values, unless they are given others.
// RUN: tfopt-c %s --run=serve --arg=x=1.0 2>&1 | FileCheck %s
// RUN: echo 'run @serve x=1.0' | tfopt-c -i %s 2>&1 | FileCheck %s
// CHECK-NOT: warning
// CHECK: dense<8.000000e+00>
// CHECK-NEXT: dense<"words.txt">
// RUN: tfopt-c %s --run=serve --arg=x=1.0 --arg=bias=10.0 | grep 'dense<1.300000e+01>'
// RUN: tfopt-c %s --run=serve --arg=x=1.0 --arg=bias=random | not grep 'dense<8.000000e+00>'
// RUN: tfopt-c %s --run=elided 2>&1 | grep 'warning: the value of @lost is not known'

// RUN: not tfopt-c %s --run=serv 2>&1 | grep "did you mean 'serve'"
// RUN: not tfopt-c %s --run=main 2>&1 | grep 'the module has serve, elided'

// The checker uses the stored value of an immutable global, but tries others for a mutable one.
// RUN: echo 'Scale: (tf.Mul x y) => (tf.AddV2 (tf.AddV2 x x) x)' > %t.rules
// RUN: tfopt-c %s --rules=%t.rules --canonicalize --check-equivalence 2>&1 | grep '@__inference_1: identical'
// RUN: sed 's/{sym_name = "scale"/{is_mutable, sym_name = "scale"/' %s > %t.mlir
// RUN: not tfopt-c %t.mlir --rules=%t.rules --canonicalize --check-equivalence 2>&1 | grep "rule 'Scale'"
// RUN: echo 'Wrong: (tf.Mul x y) => (tf.AddV2 x y)' > %t.rules
// RUN: not tfopt-c %s --rules=%t.rules --canonicalize --check-equivalence 2>&1 | grep 'arg1 = dense<3.000000e+00>'

!variable = tensor<!tf_type.resource<tensor<f32>>>
module attributes {tf_saved_model.semantics} {
  "tf_saved_model.global_tensor"() {sym_name = "scale", type = tensor<f32>, value = dense<3.0> : tensor<f32>} : () -> ()
  "tf_saved_model.global_tensor"() {is_mutable, sym_name = "bias", type = tensor<f32>, value = dense<5.0> : tensor<f32>} : () -> ()
  "tf_saved_model.global_tensor"() {sym_name = "lost", type = tensor<f32>, value = dense_resource<__elided__> : tensor<f32>} : () -> ()
  "tf_saved_model.asset"() {sym_name = "words", filename = "words.txt"} : () -> ()

  func.func @__inference_1(%x: tensor<f32> {tf_saved_model.index_path = ["x"]},
      %scale: !variable {tf_saved_model.bound_input = @scale},
      %bias: !variable {tf_saved_model.bound_input = @bias},
      %words: tensor<!tf_type.string> {tf_saved_model.bound_input = @words})
      -> (tensor<f32> {tf_saved_model.index_path = [0]}, tensor<!tf_type.string> {tf_saved_model.index_path = [1]})
      attributes {tf_saved_model.exported_names = ["serve"]} {
    %0 = "tf.ReadVariableOp"(%scale) : (!variable) -> tensor<f32>
    %1 = "tf.ReadVariableOp"(%bias) : (!variable) -> tensor<f32>
    %2 = "tf.Mul"(%x, %0) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %3 = "tf.AddV2"(%2, %1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    return %3, %words : tensor<f32>, tensor<!tf_type.string>
  }

  func.func @__inference_2(%lost: !variable {tf_saved_model.bound_input = @lost})
      -> (tensor<f32> {tf_saved_model.index_path = []}) attributes {tf_saved_model.exported_names = ["elided"]} {
    %0 = "tf.ReadVariableOp"(%lost) : (!variable) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
