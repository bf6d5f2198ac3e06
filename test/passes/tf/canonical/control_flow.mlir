// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: @if_region(
// CHECK-NEXT: %0 = "tf.Sin"(%arg0) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %1 = "tf.Cast"(%0) <{Truncate = false}> : {{.*}} -> tensor<?xf32>
// CHECK-NEXT: return %1 : tensor<?xf32>
func.func @if_region(%x: tensor<2xf32>) -> tensor<?xf32> {
  %c0 = "tf.Const"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>
  %r = "tf.IfRegion"(%c0) ({
    %a = "tf.Exp"(%x) : (tensor<2xf32>) -> tensor<2xf32>
    "tf.Yield"(%a) : (tensor<2xf32>) -> ()
  }, {
    %b = "tf.Sin"(%x) : (tensor<2xf32>) -> tensor<2xf32>
    "tf.Yield"(%b) : (tensor<2xf32>) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// CHECK-LABEL: @common_results(
// CHECK-NEXT: %0 = "tf.IfRegion"(%arg1) <{is_stateless = true}> ({
// CHECK-NEXT: %1 = "tf.Exp"(%arg0) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: "tf.Yield"(%1) : {{.*}} -> ()
// CHECK-NEXT: }, {
// CHECK-NEXT: "tf.Yield"(%arg0) : {{.*}} -> ()
// CHECK-NEXT: }) {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %arg0, %0 : tensor<2xf32>, tensor<2xf32>
func.func @common_results(%x: tensor<2xf32>, %p: tensor<i1>) -> (tensor<2xf32>, tensor<2xf32>) {
  %r, %s = "tf.IfRegion"(%p) ({
    %a = "tf.Exp"(%x) : (tensor<2xf32>) -> tensor<2xf32>
    "tf.Yield"(%x, %a) : (tensor<2xf32>, tensor<2xf32>) -> ()
  }, {
    "tf.Yield"(%x, %x) : (tensor<2xf32>, tensor<2xf32>) -> ()
  }) {is_stateless = true, device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<i1>) -> (tensor<2xf32>, tensor<2xf32>)
  return %r, %s : tensor<2xf32>, tensor<2xf32>
}

// -----

// CHECK-LABEL: @common_result_needs_cast(
// CHECK-NEXT: %0 = "tf.Cast"(%arg0) <{Truncate = false}> : {{.*}} -> tensor<?xf32>
// CHECK-NEXT: "tf.CaseRegion"(%arg1) <{is_stateless = false}> ({
// CHECK-NEXT: "tf.Yield"()
// CHECK-NEXT: }, {
// CHECK-NEXT: "tf.Yield"()
// CHECK-NEXT: }) : {{.*}} -> ()
// CHECK-NEXT: return %0 : tensor<?xf32>
func.func @common_result_needs_cast(%x: tensor<2xf32>, %i: tensor<i32>) -> tensor<?xf32> {
  %r = "tf.CaseRegion"(%i) ({
    "tf.Yield"(%x) : (tensor<2xf32>) -> ()
  }, {
    "tf.Yield"(%x) : (tensor<2xf32>) -> ()
  }) {is_stateless = false} : (tensor<i32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// CHECK-LABEL: @different_outer_results(
// CHECK-NEXT: %0:2 = "tf.IfRegion"(%arg2) <{is_stateless = true}> ({
// CHECK-NEXT: "tf.Yield"(%arg0, %arg0) : {{.*}} -> ()
// CHECK-NEXT: }, {
// CHECK-NEXT: "tf.Yield"(%arg0, %arg1) : {{.*}} -> ()
// CHECK-NEXT: }) : {{.*}} -> (tensor<2xf32>, tensor<2xf32>)
// CHECK-NEXT: return %0#0, %0#1 : tensor<2xf32>, tensor<2xf32>
func.func @different_outer_results(%x: tensor<2xf32>, %y: tensor<2xf32>, %p: tensor<i1>) -> (tensor<2xf32>, tensor<2xf32>) {
  %r, %s = "tf.IfRegion"(%p) ({
    "tf.Yield"(%x, %x) : (tensor<2xf32>, tensor<2xf32>) -> ()
  }, {
    "tf.Yield"(%x, %y) : (tensor<2xf32>, tensor<2xf32>) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> (tensor<2xf32>, tensor<2xf32>)
  return %r, %s : tensor<2xf32>, tensor<2xf32>
}

// -----

// CHECK-LABEL: @case_region_of_constant(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.CaseRegion"(%cst) <{is_stateless = true}> ({
// CHECK-NEXT: %1 = "tf.Exp"(%arg0) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: "tf.Yield"(%1) : {{.*}} -> ()
// CHECK-NEXT: }, {
// CHECK-NEXT: "tf.Yield"(%arg0) : {{.*}} -> ()
// CHECK-NEXT: }) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %0 : tensor<2xf32>
func.func @case_region_of_constant(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.CaseRegion"(%c0) ({
    %a = "tf.Exp"(%x) : (tensor<2xf32>) -> tensor<2xf32>
    "tf.Yield"(%a) : (tensor<2xf32>) -> ()
  }, {
    "tf.Yield"(%x) : (tensor<2xf32>) -> ()
  }) {is_stateless = true} : (tensor<i32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @loop_invariants(
// CHECK-NEXT: %0 = "tf.WhileRegion"(%arg0) <{is_stateless = true}> ({
// CHECK-NEXT: ^bb0(%arg3: tensor<i32>):
// CHECK-NEXT: %1 = "tf.Less"(%arg3, %arg1) : {{.*}} -> tensor<i1>
// CHECK-NEXT: "tf.Yield"(%1) : {{.*}} -> ()
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0(%arg3: tensor<i32>):
// CHECK-NEXT: %1 = "tf.AddV2"(%arg3, %arg1) : {{.*}} -> tensor<i32>
// CHECK-NEXT: "tf.Yield"(%1) : {{.*}} -> ()
// CHECK-NEXT: }) {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64} : {{.*}} -> tensor<i32>
// CHECK-NEXT: return %0, %arg1 : tensor<i32>, tensor<i32>
func.func @loop_invariants(%n: tensor<i32>, %m: tensor<i32>, %k: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %r, %s, %t = "tf.WhileRegion"(%n, %m, %k) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>, %c: tensor<i32>):
    %p = "tf.Less"(%a, %b) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%p) : (tensor<i1>) -> ()
  }, {
  ^bb0(%a: tensor<i32>, %b: tensor<i32>, %c: tensor<i32>):
    %d = "tf.AddV2"(%a, %b) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %e = "tf.Identity"(%b) : (tensor<i32>) -> tensor<i32>
    "tf.Yield"(%d, %e, %d) : (tensor<i32>, tensor<i32>, tensor<i32>) -> ()
  }) {is_stateless = true, device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<i32>, tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>, tensor<i32>)
  return %r, %s : tensor<i32>, tensor<i32>
}

// -----

// CHECK-LABEL: @loop_operand_cast(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<9> : tensor<i32>}>
// CHECK-NEXT: %0 = "tf.Cast"(%arg0) <{Truncate = false}> : {{.*}} -> tensor<i32>
// CHECK-NEXT: %1 = "tf.WhileRegion"(%0) <{is_stateless = true}> ({
// CHECK-NEXT: ^bb0(%arg1: tensor<i32>):
// CHECK-NEXT: %2 = "tf.Less"(%arg1, %cst) : {{.*}} -> tensor<i1>
// CHECK-NEXT: "tf.Yield"(%2) : {{.*}} -> ()
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0(%arg1: tensor<i32>):
// CHECK-NEXT: %2 = "tf.AddV2"(%arg1, %arg1) : {{.*}} -> tensor<i32>
// CHECK-NEXT: "tf.Yield"(%2) : {{.*}} -> ()
// CHECK-NEXT: }) : {{.*}} -> tensor<i32>
// CHECK-NEXT: return %1 : tensor<i32>
func.func @loop_operand_cast(%n: tensor<*xi32>) -> tensor<i32> {
  %r = "tf.WhileRegion"(%n) ({
  ^bb0(%a: tensor<i32>):
    %c0 = "tf.Const"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>
    %p = "tf.Less"(%a, %c0) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%p) : (tensor<i1>) -> ()
  }, {
  ^bb0(%a: tensor<i32>):
    %d = "tf.AddV2"(%a, %a) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    "tf.Yield"(%d) : (tensor<i32>) -> ()
  }) {is_stateless = true} : (tensor<*xi32>) -> tensor<i32>
  return %r : tensor<i32>
}

// -----

// CHECK-LABEL: @loop_invariant_of_other_type(
// CHECK-NEXT: %0 = "tf.WhileRegion"(%arg0) <{is_stateless = true}> ({
// CHECK-NEXT: ^bb0(%arg1: tensor<*xi32>):
// CHECK-NEXT: %1 = "tf.ToBool"(%arg0) : {{.*}} -> tensor<i1>
// CHECK-NEXT: "tf.Yield"(%1) : {{.*}} -> ()
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0(%arg1: tensor<i32>):
// CHECK-NEXT: "tf.Yield"(%arg1) : {{.*}} -> ()
// CHECK-NEXT: }) : {{.*}} -> tensor<*xi32>
// CHECK-NEXT: return %arg0 : tensor<*xi32>
func.func @loop_invariant_of_other_type(%x: tensor<*xi32>) -> tensor<*xi32> {
  %r = "tf.WhileRegion"(%x) ({
  ^bb0(%a: tensor<*xi32>):
    %p = "tf.ToBool"(%a) : (tensor<*xi32>) -> tensor<i1>
    "tf.Yield"(%p) : (tensor<i1>) -> ()
  }, {
  ^bb0(%a: tensor<i32>):
    "tf.Yield"(%a) : (tensor<i32>) -> ()
  }) {is_stateless = true} : (tensor<*xi32>) -> tensor<*xi32>
  return %r : tensor<*xi32>
}

// -----

// CHECK-LABEL: @condition_forwards(
// CHECK-NEXT: %0 = "tf.WhileRegion"(%arg0) <{is_stateless = true}> ({
// CHECK-NEXT: ^bb0(%arg2: tensor<i32>):
// CHECK-NEXT: %1 = "tf.Less"(%arg2, %arg1) : {{.*}} -> tensor<i1>
// CHECK-NEXT: "tf.Yield"(%1, %arg2) : {{.*}} -> ()
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0(%arg2: tensor<i32>):
// CHECK-NEXT: %1 = "tf.AddV2"(%arg2, %arg1) : {{.*}} -> tensor<i32>
// CHECK-NEXT: "tf.Yield"(%1) : {{.*}} -> ()
// CHECK-NEXT: }) : {{.*}} -> tensor<i32>
// CHECK-NEXT: return %0, %arg1 : tensor<i32>, tensor<i32>
func.func @condition_forwards(%n: tensor<i32>, %m: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %r, %s = "tf.WhileRegion"(%n, %m) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %p = "tf.Less"(%a, %b) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%p, %a, %b) : (tensor<i1>, tensor<i32>, tensor<i32>) -> ()
  }, {
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %d = "tf.AddV2"(%a, %b) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    "tf.Yield"(%d, %b) : (tensor<i32>, tensor<i32>) -> ()
  }) {is_stateless = true} : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>)
  return %r, %s : tensor<i32>, tensor<i32>
}

// -----

// CHECK-LABEL: @if_true(
// CHECK-NEXT: %0 = "tf.PartitionedCall"(%arg0) <{config = "", config_proto = "", executor_type = "", f = @first}> {device = "d"} : {{.*}} -> tensor<f32>
// CHECK-NEXT: return %0 : tensor<f32>
func.func @if_true(%x: tensor<f32>, %n: tensor<i32>) -> tensor<f32> {
  %c = "tf.Const"() {value = dense<true> : tensor<i1>} : () -> tensor<i1>
  %r = "tf.If"(%c, %x) {then_branch = @first, else_branch = @second, is_stateless = true, device = "d", other = 1} : (tensor<i1>, tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}
func.func private @first(tensor<f32>) -> tensor<f32>
func.func private @second(tensor<f32>) -> tensor<f32>

// -----

// CHECK-LABEL: @stateful_if_false(
// CHECK-NEXT: %0 = "tf.StatefulPartitionedCall"(%arg0) <{config = "", config_proto = "", executor_type = "", f = @second}> : {{.*}} -> tensor<f32>
// CHECK-NEXT: return %0 : tensor<f32>
func.func @stateful_if_false(%x: tensor<f32>, %n: tensor<i32>) -> tensor<f32> {
  %c = "tf.Const"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>
  %r = "tf.If"(%c, %x) {then_branch = @first, else_branch = @second, is_stateless = false} : (tensor<i1>, tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}
func.func private @first(tensor<f32>) -> tensor<f32>
func.func private @second(tensor<f32>) -> tensor<f32>

// -----

// A vector is true unless it is empty, but TensorFlow takes the else branch.
// CHECK-LABEL: @if_of_vector(
// CHECK-NEXT: %0 = "tf.PartitionedCall"(%arg0) <{config = "", config_proto = "", executor_type = "", f = @first}> : {{.*}} -> tensor<f32>
// CHECK-NEXT: return %0 : tensor<f32>
func.func @if_of_vector(%x: tensor<f32>, %n: tensor<i32>) -> tensor<f32> {
  %c = "tf.Const"() {value = dense<false> : tensor<1xi1>} : () -> tensor<1xi1>
  %r = "tf.If"(%c, %x) {then_branch = @first, else_branch = @second, is_stateless = true} : (tensor<1xi1>, tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}
func.func private @first(tensor<f32>) -> tensor<f32>
func.func private @second(tensor<f32>) -> tensor<f32>

// -----

// CHECK-LABEL: @if_of_integer(
// CHECK-NEXT: %0 = "tf.PartitionedCall"(%arg0) <{config = "", config_proto = "", executor_type = "", f = @first}> : {{.*}} -> tensor<f32>
// CHECK-NEXT: return %0 : tensor<f32>
func.func @if_of_integer(%x: tensor<f32>, %n: tensor<i32>) -> tensor<f32> {
  %c = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.If"(%c, %x) {then_branch = @first, else_branch = @second, is_stateless = true} : (tensor<i32>, tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}
func.func private @first(tensor<f32>) -> tensor<f32>
func.func private @second(tensor<f32>) -> tensor<f32>

// -----

// CHECK-LABEL: @if_of_pair(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<true> : tensor<2xi1>}>
// CHECK-NEXT: %0 = "tf.If"(%cst, %arg0) <{else_branch = @second, is_stateless = true, then_branch = @first}> : {{.*}} -> tensor<f32>
// CHECK-NEXT: return %0 : tensor<f32>
func.func @if_of_pair(%x: tensor<f32>, %n: tensor<i32>) -> tensor<f32> {
  %c = "tf.Const"() {value = dense<true> : tensor<2xi1>} : () -> tensor<2xi1>
  %r = "tf.If"(%c, %x) {then_branch = @first, else_branch = @second, is_stateless = true} : (tensor<2xi1>, tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}
func.func private @first(tensor<f32>) -> tensor<f32>
func.func private @second(tensor<f32>) -> tensor<f32>

// -----

// CHECK-LABEL: @case(
// CHECK-NEXT: %0 = "tf.PartitionedCall"(%arg0) <{config = "", config_proto = "", executor_type = "", f = @first}> : {{.*}} -> tensor<f32>
// CHECK-NEXT: return %0 : tensor<f32>
func.func @case(%x: tensor<f32>, %n: tensor<i32>) -> tensor<f32> {
  %c = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.Case"(%c, %x) {branches = [@first, @second], is_stateless = true} : (tensor<i32>, tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}
func.func private @first(tensor<f32>) -> tensor<f32>
func.func private @second(tensor<f32>) -> tensor<f32>

// -----

// CHECK-LABEL: @case_out_of_range(
// CHECK-NEXT: %0 = "tf.PartitionedCall"(%arg0) <{config = "", config_proto = "", executor_type = "", f = @second}> : {{.*}} -> tensor<f32>
// CHECK-NEXT: return %0 : tensor<f32>
func.func @case_out_of_range(%x: tensor<f32>, %n: tensor<i32>) -> tensor<f32> {
  %c = "tf.Const"() {value = dense<-2> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.Case"(%c, %x) {branches = [@first, @second], is_stateless = true} : (tensor<i32>, tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}
func.func private @first(tensor<f32>) -> tensor<f32>
func.func private @second(tensor<f32>) -> tensor<f32>

// -----

// TensorFlow makes a stateless call.
// CHECK-LABEL: @stateful_case(
// CHECK-NEXT: %0 = "tf.StatefulPartitionedCall"(%arg0) <{config = "", config_proto = "", executor_type = "", f = @second}> : {{.*}} -> tensor<f32>
// CHECK-NEXT: return %0 : tensor<f32>
func.func @stateful_case(%x: tensor<f32>, %n: tensor<i32>) -> tensor<f32> {
  %c = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.Case"(%c, %x) {branches = [@first, @second], is_stateless = false} : (tensor<i32>, tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}
func.func private @first(tensor<f32>) -> tensor<f32>
func.func private @second(tensor<f32>) -> tensor<f32>

// -----

// CHECK-LABEL: @output_shapes(
// CHECK-NEXT: %0 = "tf.Case"(%arg1, %arg0) <{branches = [@first, @second], is_stateless = true}> : {{.*}} -> tensor<f32>
// CHECK-NEXT: return %0 : tensor<f32>
func.func @output_shapes(%x: tensor<f32>, %n: tensor<i32>) -> tensor<f32> {
  %c = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %r = "tf.Case"(%n, %x) {branches = [@first, @second], is_stateless = true, output_shapes = [#tf_type.shape<>]} : (tensor<i32>, tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}
func.func private @first(tensor<f32>) -> tensor<f32>
func.func private @second(tensor<f32>) -> tensor<f32>

// -----

// CHECK-LABEL: @if_of_float(
// CHECK-NEXT: %cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}>
// CHECK-NEXT: %0 = "tf.If"(%cst, %arg0) <{else_branch = @first, is_stateless = true, then_branch = @first}> : {{.*}} -> tensor<f32>
// CHECK-NEXT: return %0 : tensor<f32>
func.func @if_of_float(%x: tensor<f32>) -> tensor<f32> {
  %c = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %r = "tf.If"(%c, %x) {then_branch = @first, else_branch = @first, is_stateless = true} : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}
func.func private @first(tensor<f32>) -> tensor<f32>
