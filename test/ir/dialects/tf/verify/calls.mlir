// RUN: tfopt-c %s --split-input-file --verify-diagnostics

func.func @partitioned_call() {
  // expected-error @below {{'f' attribute refers to an undefined function: @missing}}
  "tf.PartitionedCall"() {f = @missing} : () -> tensor<*xf32>
  return
}

// -----

func.func @legacy_call() {
  // expected-error @below {{'f' attribute refers to an undefined function: missing}}
  "tf.LegacyCall"() {f = @missing} : () -> tensor<*xf32>
  return
}

// -----

func.func private @binary(tensor<f32>, tensor<f32>) -> tensor<f32>
func.func @legacy_call(%a: tensor<1xf32>) {
  // expected-error @below {{argument count mismatch: 'args' has 1 argument(s), but 'binary' expects 2}}
  "tf.LegacyCall"(%a) {f = @binary} : (tensor<1xf32>) -> tensor<*xf32>
  return
}

// -----

func.func private @binary(tensor<f32>, tensor<f32>) -> tensor<f32>
func.func @stateful_partitioned_call(%a: tensor<1xf32>) {
  // expected-error @below {{argument count mismatch: 'args' has 1 arguments, but '@binary' expects 2}}
  "tf.StatefulPartitionedCall"(%a) {f = @binary, config = "", config_proto = "", executor_type = ""} : (tensor<1xf32>) -> tensor<*xf32>
  return
}

// -----

func.func private @unary(tensor<f32>) -> tensor<f32>
func.func @tpupartitioned_call_is_accepted(%a: tensor<f32>, %b: tensor<i32>) {
  "tf.TPUPartitionedCall"(%a, %b) {f = @unary} : (tensor<f32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @batch_function(%a: tensor<1xf32>) {
  // expected-error @below {{'f' attribute refers to an undefined function: missing}}
  "tf.BatchFunction"(%a) {f = @missing, num_batch_threads = 1, max_batch_size = 1, batch_timeout_micros = 1, operandSegmentSizes = array<i32: 1, 0>} : (tensor<1xf32>) -> tensor<*xf32>
  return
}

// -----

func.func private @unary(tensor<f32>) -> tensor<f32>
func.func @xla_call_module() {
  // expected-error @below {{refers to an undefined function: @missing}}
  "tf.XlaCallModule"() {Sout = [], function_list = [@unary, @missing], module = "", version = 9} : () -> ()
  return
}
