// RUN: tfopt-c %s --split-input-file --verify-diagnostics

func.func @xla_conv_v2(%a: tensor<*xf32>, %b: tensor<*xf32>) {
  %k0 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %k1 = "tf.Const"() {value = dense<0> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %k2 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k3 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k4 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{expects window_stride to be a vector}}
  "tf.XlaConvV2"(%a, %b, %k0, %k1, %k2, %k3, %k4) {dimension_numbers = "", precision_config = ""} : (tensor<*xf32>, tensor<*xf32>, tensor<i32>, tensor<1x2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @xla_conv_v2(%a: tensor<*xf32>, %b: tensor<*xf32>) {
  %k0 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k1 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k2 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k3 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k4 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{expects padding to be a matrix with minor dimension 2}}
  "tf.XlaConvV2"(%a, %b, %k0, %k1, %k2, %k3, %k4) {dimension_numbers = "", precision_config = ""} : (tensor<*xf32>, tensor<*xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @xla_conv_v2(%a: tensor<*xf32>, %b: tensor<*xf32>) {
  %k0 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k1 = "tf.Const"() {value = dense<0> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %k2 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k3 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %k4 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{expects rhs_dilation to be a vecotr}}
  "tf.XlaConvV2"(%a, %b, %k0, %k1, %k2, %k3, %k4) {dimension_numbers = "", precision_config = ""} : (tensor<*xf32>, tensor<*xf32>, tensor<1xi32>, tensor<1x2xi32>, tensor<1xi32>, tensor<i32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @xla_conv_v2(%a: tensor<*xf32>, %b: tensor<*xf32>) {
  %k0 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k1 = "tf.Const"() {value = dense<0> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %k2 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k3 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k4 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{expects feature_group_count to be a scalar}}
  "tf.XlaConvV2"(%a, %b, %k0, %k1, %k2, %k3, %k4) {dimension_numbers = "", precision_config = ""} : (tensor<*xf32>, tensor<*xf32>, tensor<1xi32>, tensor<1x2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func private @binary(tensor<f32>, tensor<f32>) -> tensor<f32>
func.func @xla_reduce_window(%a: tensor<6xf32>, %b: tensor<f32>, %c: tensor<*xi32>) {
  %k0 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %k1 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k2 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k3 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{expects the rank of window_dimensions to be 1, got 0}}
  "tf.XlaReduceWindow"(%a, %b, %k0, %k1, %k2, %k3, %c) {computation = @binary} : (tensor<6xf32>, tensor<f32>, tensor<i32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<*xi32>) -> tensor<*xf32>
  return
}

// -----

func.func private @binary(tensor<f32>, tensor<f32>) -> tensor<f32>
func.func @xla_reduce_window(%a: tensor<6xf32>, %b: tensor<f32>, %c: tensor<*xi32>) {
  %k0 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k1 = "tf.Const"() {value = dense<[1, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %k2 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k3 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{expects the size of window_strides to be equal to the input rank (2 vs. 1)}}
  "tf.XlaReduceWindow"(%a, %b, %k0, %k1, %k2, %k3, %c) {computation = @binary} : (tensor<6xf32>, tensor<f32>, tensor<1xi32>, tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<*xi32>) -> tensor<*xf32>
  return
}

// -----

func.func private @binary(tensor<f32>, tensor<f32>) -> tensor<f32>
func.func @xla_reduce_window(%a: tensor<6xf32>, %b: tensor<f32>) {
  %k0 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k1 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k2 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k3 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k4 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{expects padding to be a matrix with minor dimension 2, got 1}}
  "tf.XlaReduceWindow"(%a, %b, %k0, %k1, %k2, %k3, %k4) {computation = @binary} : (tensor<6xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @xla_reduce_window(%a: tensor<6xf32>, %b: tensor<f32>, %c: tensor<*xi32>) {
  %k0 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k1 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k2 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k3 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{has no reduction function specified}}
  "tf.XlaReduceWindow"(%a, %b, %k0, %k1, %k2, %k3, %c) {computation = @missing} : (tensor<6xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<*xi32>) -> tensor<*xf32>
  return
}

// -----

func.func private @unary(tensor<f32>) -> tensor<f32>
func.func @xla_reduce_window(%a: tensor<6xf32>, %b: tensor<f32>, %c: tensor<*xi32>) {
  %k0 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k1 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k2 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k3 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{expects reduction function to take 2 parameters, but has 1 parameter(s)}}
  "tf.XlaReduceWindow"(%a, %b, %k0, %k1, %k2, %k3, %c) {computation = @unary} : (tensor<6xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<*xi32>) -> tensor<*xf32>
  return
}

// -----

func.func private @binary(tensor<f32>, tensor<f32>) -> tensor<f32>
func.func @xla_select_and_scatter(%a: tensor<6xf32>, %b: tensor<*xi32>, %c: tensor<6xf32>, %d: tensor<f32>) {
  %k0 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k1 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{expects select function to return a single boolean result but got 'tensor<f32>'}}
  "tf.XlaSelectAndScatter"(%a, %k0, %k1, %b, %c, %d) {select = @binary, scatter = @binary} : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>, tensor<*xi32>, tensor<6xf32>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func private @unary(tensor<f32>) -> tensor<f32>
func.func private @compare(tensor<f32>, tensor<f32>) -> tensor<i1>
func.func @xla_select_and_scatter(%a: tensor<6xf32>, %b: tensor<*xi32>, %c: tensor<6xf32>, %d: tensor<f32>) {
  %k0 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k1 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{expects scatter function to take 2 parameters, but has 1 parameter(s)}}
  "tf.XlaSelectAndScatter"(%a, %k0, %k1, %b, %c, %d) {select = @compare, scatter = @unary} : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>, tensor<*xi32>, tensor<6xf32>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func private @binary(tensor<f32>, tensor<f32>) -> tensor<f32>
func.func @xla_variadic_reduce() {
  // expected-error @below {{No input}}
  "tf.XlaVariadicReduce"() {dimensions_to_reduce = [], reducer = @binary} : () -> ()
  return
}

// -----

func.func private @binary(tensor<f32>, tensor<f32>) -> tensor<f32>
func.func @xla_variadic_reduce_v2(%a: tensor<6xf32>, %b: tensor<6xf32>, %c: tensor<f32>) {
  // expected-error @below {{Number of inputs (2) is different than number of init_values (1)}}
  "tf.XlaVariadicReduceV2"(%a, %b, %c) {dimensions_to_reduce = [], reducer = @binary, operandSegmentSizes = array<i32: 2, 1>} : (tensor<6xf32>, tensor<6xf32>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func private @binary(tensor<f32>, tensor<f32>) -> tensor<f32>
func.func @xla_variadic_reduce_v2(%a: tensor<6xf32>, %b: tensor<6xf32>) {
  // expected-error @below {{init_values[0] must be a scalar but got [6]}}
  "tf.XlaVariadicReduceV2"(%a, %b) {dimensions_to_reduce = [], reducer = @binary, operandSegmentSizes = array<i32: 1, 1>} : (tensor<6xf32>, tensor<6xf32>) -> tensor<*xf32>
  return
}

// -----

func.func private @binary(tensor<f32>, tensor<f32>) -> tensor<f32>
func.func @xla_variadic_reduce_v2(%a: tensor<6xf32>, %b: tensor<f32>) {
  // expected-error @below {{Invalid dimensions_to_reduce argument to XlaVariadicReduceV2}}
  "tf.XlaVariadicReduceV2"(%a, %b) {dimensions_to_reduce = [0, 1], reducer = @binary, operandSegmentSizes = array<i32: 1, 1>} : (tensor<6xf32>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func private @compare(tensor<f32>, tensor<f32>) -> tensor<i1>
func.func @xla_variadic_sort(%a: tensor<6xf32>, %b: tensor<7xf32>) {
  %k0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{inputs[1] has shape [7] different than the shape of inputs[0]: 6}}
  "tf.XlaVariadicSort"(%a, %b, %k0) {comparator = @compare, is_stable = true} : (tensor<6xf32>, tensor<7xf32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func private @compare(tensor<f32>, tensor<f32>) -> tensor<i1>
func.func @xla_variadic_sort(%a: tensor<6xf32>) {
  %k0 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{dimension must be a scalar}}
  "tf.XlaVariadicSort"(%a, %k0) {comparator = @compare, is_stable = true} : (tensor<6xf32>, tensor<1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @xla_variadic_sort(%a: tensor<6xf32>) {
  %k0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{No comparator}}
  "tf.XlaVariadicSort"(%a, %k0) {comparator = @missing, is_stable = true} : (tensor<6xf32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func private @compare(tensor<f32>, tensor<f32>) -> tensor<i1>
func.func @xla_variadic_sort(%a: tensor<6xf32>) {
  %k0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{comparator has more than one block}}
  "tf.XlaVariadicSort"(%a, %k0) {comparator = @compare, is_stable = true} : (tensor<6xf32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @xla_broadcast_helper(%a: tensor<6xf32>, %b: tensor<6x7xf32>) {
  %k0 = "tf.Const"() {value = dense<[0, 1]> : tensor<2xi32>} : () -> tensor<2xi32>
  // expected-error @below {{broadcast_dims must have size equal to the smaller argument rank}}
  // expected-error @below {{failed to infer returned types}}
  "tf.XlaBroadcastHelper"(%a, %b, %k0) : (tensor<6xf32>, tensor<6x7xf32>, tensor<2xi32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @xla_broadcast_helper(%a: tensor<6xf32>, %b: tensor<6x7xf32>) {
  %k0 = "tf.Const"() {value = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{out of range broadcast dim}}
  // expected-error @below {{failed to infer returned types}}
  "tf.XlaBroadcastHelper"(%a, %b, %k0) : (tensor<6xf32>, tensor<6x7xf32>, tensor<1xi32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @xla_broadcast_helper(%a: tensor<6x6x7xf32>, %b: tensor<6x6xf32>) {
  %k0 = "tf.Const"() {value = dense<[0, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  // expected-error @below {{broadcast_dims has duplicates}}
  // expected-error @below {{failed to infer returned types}}
  "tf.XlaBroadcastHelper"(%a, %b, %k0) : (tensor<6x6x7xf32>, tensor<6x6xf32>, tensor<2xi32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @xla_broadcast_helper(%a: tensor<6xf32>, %b: tensor<6x7xf32>) {
  %k0 = "tf.Const"() {value = dense<> : tensor<0xi32>} : () -> tensor<0xi32>
  // expected-error @below {{if broadcast_dims is empty, both arguments must have equal rank or at least one argument must be a scalar}}
  // expected-error @below {{failed to infer returned types}}
  "tf.XlaBroadcastHelper"(%a, %b, %k0) : (tensor<6xf32>, tensor<6x7xf32>, tensor<0xi32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @xla_broadcast_helper(%a: tensor<6xf32>, %b: tensor<6x7xf32>) {
  %k0 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{inferred type(s) 'tensor<6x1xf32>', 'tensor<6x7xf32>' are incompatible with return type(s) of operation 'tensor<1x6xf32>', 'tensor<*xf32>'}}
  // expected-error @below {{failed to infer returned types}}
  "tf.XlaBroadcastHelper"(%a, %b, %k0) : (tensor<6xf32>, tensor<6x7xf32>, tensor<1xi32>) -> (tensor<1x6xf32>, tensor<*xf32>)
  return
}

// -----

func.func @xla_broadcast_helper_is_accepted(%a: tensor<*xf32>, %b: tensor<6x7xf32>) {
  %k0 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  "tf.XlaBroadcastHelper"(%a, %b, %k0) : (tensor<*xf32>, tensor<6x7xf32>, tensor<1xi32>) -> (tensor<*xf32>, tensor<6x7xf32>)
  return
}

// -----

func.func @xla_set_dynamic_dimension_size(%a: tensor<6xf32>, %b: tensor<i32>) {
  %k0 = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{dim_index (3) is out of range [0, 1)}}
  // expected-error @below {{failed to infer returned types}}
  "tf.XlaSetDynamicDimensionSize"(%a, %k0, %b) : (tensor<6xf32>, tensor<i32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @xla_set_dynamic_dimension_size(%a: tensor<6x7xf32>, %b: tensor<i32>) {
  %k0 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{inferred type(s) 'tensor<?x7xf32>' are incompatible with return type(s) of operation 'tensor<6x8xf32>'}}
  // expected-error @below {{failed to infer returned types}}
  "tf.XlaSetDynamicDimensionSize"(%a, %k0, %b) : (tensor<6x7xf32>, tensor<i32>, tensor<i32>) -> tensor<6x8xf32>
  return
}
