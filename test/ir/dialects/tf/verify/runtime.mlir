// RUN: tfopt-c %s --split-input-file --verify-diagnostics

func.func @var_handle_op() {
  // expected-error @below {{must have exactly one subtype in the result resource type}}
  "tf.VarHandleOp"() : () -> tensor<!tf_type.resource>
  return
}

// -----

func.func @empty_tensor_list(%a: tensor<1xi32>, %b: tensor<i32>) {
  // expected-error @below {{must have exactly one subtype in the result variant type}}
  "tf.EmptyTensorList"(%a, %b) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant>
  return
}

// -----

func.func @empty_tensor_list(%a: tensor<1xi32>, %b: tensor<1xi32>) {
  // expected-error @below {{requires max_num_elements operand to be 0D tensor}}
  "tf.EmptyTensorList"(%a, %b) : (tensor<1xi32>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<f32>>>
  return
}

// -----

func.func @tensor_list_reserve(%a: tensor<1xi32>, %b: tensor<1xi32>) {
  // expected-error @below {{requires num_elements operand to be 0D tensor}}
  "tf.TensorListReserve"(%a, %b) : (tensor<1xi32>, tensor<1xi32>) -> tensor<!tf_type.variant<tensor<f32>>>
  return
}

// -----

func.func @tensor_list_stack(%a: tensor<!tf_type.variant>, %b: tensor<1x1xi32>) {
  // expected-error @below {{requires element_shape operand to be 0D/1D tensor}}
  "tf.TensorListStack"(%a, %b) : (tensor<!tf_type.variant>, tensor<1x1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @parse_example_v2(%a: tensor<!tf_type.string>, %b: tensor<!tf_type.string>, %c: tensor<!tf_type.string>, %d: tensor<!tf_type.string>, %e: tensor<!tf_type.string>, %f: tensor<1xf32>) {
  // expected-error @below {{output 'dense_values' should have same length as attribute 'Tdense'}}
  "tf.ParseExampleV2"(%a, %b, %c, %d, %e, %f) {num_sparse = 0, dense_shapes = [], resultSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0>} : (tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<1xf32>) -> ()
  return
}

// -----

func.func @parse_example_v2(%a: tensor<!tf_type.string>, %b: tensor<!tf_type.string>, %c: tensor<!tf_type.string>, %d: tensor<!tf_type.string>, %e: tensor<!tf_type.string>) {
  // expected-error @below {{attribute 'num_sparse' should be the same as the length of attribute 'sparse_types'}}
  "tf.ParseExampleV2"(%a, %b, %c, %d, %e) {num_sparse = 3, dense_shapes = [], resultSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0>} : (tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>) -> ()
  return
}

// -----

func.func @parse_example_v2(%a: tensor<!tf_type.string>, %b: tensor<!tf_type.string>, %c: tensor<!tf_type.string>, %d: tensor<!tf_type.string>, %e: tensor<!tf_type.string>) {
  // expected-error @below {{output 'sparse_indices' should have same length as attribute 'sparse_types'}}
  "tf.ParseExampleV2"(%a, %b, %c, %d, %e) {num_sparse = 0, dense_shapes = [], resultSegmentSizes = array<i32: 1, 0, 0, 0, 0, 0>} : (tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>) -> tensor<1xi64>
  return
}

// -----

func.func @parse_example_v2(%a: tensor<!tf_type.string>, %b: tensor<!tf_type.string>, %c: tensor<!tf_type.string>, %d: tensor<!tf_type.string>, %e: tensor<!tf_type.string>) {
  // expected-error @below {{output 'sparse_shapes' should have same length as attribute 'sparse_types'}}
  "tf.ParseExampleV2"(%a, %b, %c, %d, %e) {num_sparse = 0, dense_shapes = [], resultSegmentSizes = array<i32: 0, 0, 1, 0, 0, 0>} : (tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>) -> tensor<1xi64>
  return
}

// -----

func.func @parse_example_v2(%a: tensor<!tf_type.string>, %b: tensor<!tf_type.string>, %c: tensor<!tf_type.string>, %d: tensor<!tf_type.string>, %e: tensor<!tf_type.string>) {
  // expected-error @below {{attribute 'ragged_value_types' should have same length as attribute 'ragged_split_types'}}
  "tf.ParseExampleV2"(%a, %b, %c, %d, %e) {num_sparse = 0, dense_shapes = [], resultSegmentSizes = array<i32: 0, 0, 0, 0, 1, 0>} : (tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>) -> tensor<1xi64>
  return
}

// -----

func.func @tpuexecute_and_update_variables(%a: tensor<1xf32>, %b: tensor<3x!tf_type.string>) {
  // expected-error @below {{requires 'device_var_reads_indices' to be the same size as number of resource handles in 'args' (0), but got 1}}
  "tf.TPUExecuteAndUpdateVariables"(%a, %b) {device_var_reads_indices = [0], device_var_updates_indices = []} : (tensor<1xf32>, tensor<3x!tf_type.string>) -> ()
  return
}

// -----

func.func @tpuexecute_and_update_variables(%a: tensor<!tf_type.resource>, %b: tensor<3x!tf_type.string>) {
  // expected-error @below {{requires 'device_var_updates_indices' to contain values of at least -1, but got -5 at index 0}}
  "tf.TPUExecuteAndUpdateVariables"(%a, %b) {device_var_reads_indices = [0], device_var_updates_indices = [-5]} : (tensor<!tf_type.resource>, tensor<3x!tf_type.string>) -> ()
  return
}

// -----

func.func @tpupartitioned_input_v2(%a: tensor<1xf32>, %b: tensor<1xf32>) {
  // expected-error @below {{expected 6 inputs, got 2}}
  "tf.TPUPartitionedInputV2"(%a, %b) {partition_dims = [3, 2]} : (tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @tpupartitioned_input_v2_is_accepted(%a: tensor<1xf32>, %b: tensor<1xf32>) {
  "tf.TPUPartitionedInputV2"(%a, %b) {partition_dims = []} : (tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @ifrt_call(%a: tensor<!tf_type.resource>) {
  // expected-error @below {{does not support passing '!tf.resource' values as arguments}}
  "tf.IfrtCall"(%a) {program_id = 1, variable_arg_indices = []} : (tensor<!tf_type.resource>) -> ()
  return
}

// -----

func.func @ifrt_call(%a: tensor<1xf32>) {
  // expected-error @below {{does not support returning '!tf.resource' values as results}}
  "tf.IfrtCall"(%a) {program_id = 1, variable_arg_indices = []} : (tensor<1xf32>) -> tensor<!tf_type.resource>
  return
}

// -----

func.func @ifrt_call(%a: tensor<1xf32>) {
  // expected-error @below {{variable_arg_indices must be positive}}
  "tf.IfrtCall"(%a) {program_id = 1, variable_arg_indices = [-1 : i32]} : (tensor<1xf32>) -> ()
  return
}

// -----

func.func @ifrt_call(%a: tensor<1xf32>, %b: tensor<1xf32>, %c: tensor<1xf32>) {
  // expected-error @below {{variable_arg_indices must be sorted in ascending order}}
  "tf.IfrtCall"(%a, %b, %c) {program_id = 1, variable_arg_indices = [2 : i32, 1 : i32]} : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> ()
  return
}

// -----

func.func @pw_stream_results(%a: tensor<1xf32>) {
  // expected-error @below {{has a mismatch between the number of arguments and their names (1 vs. 0)}}
  "tf.PwStreamResults"(%a) {names = []} : (tensor<1xf32>) -> ()
  return
}

// -----

func.func @tfrt_get_resource() {
  // expected-error @below {{length of attribute arrays do not match. indices = 1, shared_name = 0, container = 0}}
  "tf._TfrtGetResource"() {indices = [0], shared_name = [], container = []} : () -> tensor<1xf32>
  return
}
