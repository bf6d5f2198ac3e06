// RUN: tfopt-c %s --tf-decompose-reduce-dataset --tf-name-anonymous-iterators | FileCheck %s

// CHECK-LABEL: @taken_name(
// CHECK-NEXT: shared_name = "_iterator1"
// CHECK-NEXT: tf.AnonymousIteratorV2
func.func @taken_name() -> (tensor<!tf_type.resource>, tensor<!tf_type.variant>) {
  %named = "tf.Iterator"() {shared_name = "_iterator1", container = "", output_types = [f32], output_shapes = [#tf_type.shape<>]} : () -> tensor<!tf_type.resource>
  %handle, %deleter = "tf.AnonymousIteratorV2"() {output_types = [f32], output_shapes = [#tf_type.shape<>]} : () -> (tensor<!tf_type.resource>, tensor<!tf_type.variant>)
  return %named, %deleter : tensor<!tf_type.resource>, tensor<!tf_type.variant>
}

// CHECK-LABEL: @sum(
// CHECK-NEXT: %[[ITERATOR:.*]] = "tf.Iterator"() {{.*}}output_shapes = [#tf_type.shape<2>], output_types = [f32], shared_name = "_iterator2"
// CHECK-NEXT: "tf.MakeIterator"(%arg0, %[[ITERATOR]])
// CHECK: %[[LOOP:.*]]:3 = "tf.WhileRegion"(%cst, %arg1, %arg2)
// CHECK: %[[NEXT:.*]] = "tf.IteratorGetNextAsOptional"(%[[ITERATOR]])
// CHECK: %[[ELEMENT:.*]] = "tf.OptionalGetValue"(%[[NEXT]])
// CHECK-NEXT: func.call @add(%arg4, %[[ELEMENT]], %arg5) {_xla_compile_device_type = "CPU"}
// CHECK: "tf.ReduceDataset"(%arg0, %[[LOOP]]#1, %arg2)
func.func @sum(%dataset: tensor<!tf_type.variant>, %start: tensor<2xf32>, %scale: tensor<f32>) -> tensor<2xf32> {
  %compiled = "tf.ReduceDataset"(%dataset, %start, %scale) {f = @add, Tstate = [f32], Targuments = [f32], output_types = [f32], output_shapes = [#tf_type.shape<2>], _xla_compile_device_type = "CPU"} : (tensor<!tf_type.variant>, tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %plain = "tf.ReduceDataset"(%dataset, %compiled, %scale) {f = @add, Tstate = [f32], Targuments = [f32], output_types = [f32], output_shapes = [#tf_type.shape<2>]} : (tensor<!tf_type.variant>, tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %plain : tensor<2xf32>
}
func.func private @add(%sum: tensor<2xf32>, %element: tensor<2xf32>, %scale: tensor<f32>) -> tensor<2xf32> {
  %scaled = "tf.Mul"(%element, %scale) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %next = "tf.AddV2"(%sum, %scaled) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %next : tensor<2xf32>
}
