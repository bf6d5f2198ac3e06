// RUN: tfopt-c %s --tf-functional-control-flow-to-regions=allow-passthrough-args --verify-diagnostics

func.func @main() {
  // expected-error @below {{failed to convert to region form: it names a function that is not in this module}}
  %d = "tf.GeneratorDataset"() {init_func = @main, next_func = @absent, finalize_func = @main, output_shapes = [#tf_type.shape<4>], output_types = [i8]} : () -> tensor<!tf_type.variant>
  return
}
