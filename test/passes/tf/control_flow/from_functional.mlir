// RUN: tfopt-c %s --tf-functional-control-flow-to-regions | FileCheck %s
// RUN: tfopt-c %s --tf-functional-control-flow-to-regions=allow-passthrough-args | FileCheck %s --check-prefix=THROUGH
// RUN: tfopt-c %s --tf-functional-control-flow-to-regions --tf-region-control-flow-to-functional | FileCheck %s --check-prefix=BACK
// RUN: tfopt-c %s --tf-functional-control-flow-to-cfg | FileCheck %s --check-prefix=CFG

!any = tensor<*xf32>
!t = tensor<2xf32>
func.func private @f(!any) -> !any
func.func private @g(!any) -> !any
func.func private @more(!any) -> tensor<i32>

// CHECK-LABEL: @main
// CHECK-NEXT: %[[P:.*]] = "tf.ToBool"(%arg0) {device = "/cpu:0"}
// CHECK-NEXT: "tf.IfRegion"(%[[P]]) <{_else_func_name = "g", _then_func_name = "f", is_stateless = true}>
// CHECK-NEXT: %[[X:.*]] = "tf.Cast"(%arg1)
// CHECK-NEXT: func.call @f(%[[X]])
// CHECK: "tf.WhileRegion"
// CHECK: %[[N:.*]] = func.call @more
// CHECK-NEXT: %[[GO:.*]] = "tf.ToBool"(%[[N]])
// CHECK-NEXT: "tf.Yield"(%[[GO]]) :
// CHECK: "tf.CaseRegion"(%arg0)
// CHECK: "tf.GeneratorDataset"

// THROUGH: "tf.Yield"(%{{.*}}, %arg2) : (tensor<i1>, tensor<*xf32>)
// THROUGH: "tf.GeneratorDatasetRegion"

// BACK-LABEL: @main
// BACK-NEXT: "tf.If"(%arg0, %arg1) <{else_branch = @g, is_stateless = true, then_branch = @f}>
// BACK-NEXT: "tf.While"(%0) <{body = @f, cond = @more,
// BACK-NEXT: "tf.Case"(%arg0, %1) <{branches = [@tf.CaseRegion_branch0, @tf.CaseRegion_branch1],

// CFG-LABEL: @main
// CFG: %[[E:.*]] = tensor.extract %{{.*}}[] : tensor<i1>
// CFG-NEXT: cf.cond_br %[[E]], ^bb1, ^bb2
// CFG: ^bb1:
// CFG: call @f
// CFG: ^bb2:
// CFG: call @g
// CFG: ^bb3(%{{.*}}: tensor<2xf32>):  // 2 preds: ^bb1, ^bb2
// CFG: ^bb4(%[[V:.*]]: tensor<*xf32>):  // 2 preds: ^bb3, ^bb5
// CFG: cf.cond_br %{{.*}}, ^bb5(%[[V]] : tensor<*xf32>), ^bb6(%[[V]] : tensor<*xf32>)
// CFG: ^bb6(%[[OUT:.*]]: tensor<*xf32>):
// CFG-NEXT: "tf.Cast"(%[[OUT]]) {{.*}} -> tensor<2xf32>
func.func @main(%n: tensor<i32>, %x: !t) -> !t {
  %0 = "tf.If"(%n, %x) {then_branch = @f, else_branch = @g, is_stateless = true, device = "/cpu:0"} : (tensor<i32>, !t) -> !t
  %1 = "tf.While"(%0) {cond = @more, body = @f, is_stateless = true} : (!t) -> !t
  %2 = "tf.Case"(%n, %1) {branches = [@f, @g], is_stateless = true} : (tensor<i32>, !t) -> !t
  %3 = "tf.GeneratorDataset"(%2) {init_func = @f, next_func = @g, finalize_func = @f, operandSegmentSizes = array<i32: 1, 0, 0>, output_shapes = [#tf_type.shape<2>], output_types = [f32]} : (!t) -> tensor<!tf_type.variant>
  return %2 : !t
}
