// RUN: tfopt-c %s --canonicalize --check-equivalence | FileCheck %s

// CHECK-LABEL: @clamped_sum(
// CHECK-NEXT: dense<[0, 5, 6]>
// CHECK-NEXT: return
func.func @clamped_sum() -> tensor<3xi32> {
  %a = arith.constant dense<[-9, 2, 5]> : tensor<3xi32>
  %b = arith.constant dense<3> : tensor<i32>
  %0 = "tfl.add"(%a, %b) {fused_activation_function = "RELU6"} : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// CHECK-LABEL: @rectified_product(
// CHECK-NEXT: dense<[0.000000e+00, 4.000000e+00]>
func.func @rectified_product() -> tensor<2xf32> {
  %a = arith.constant dense<[-1.5, 2.0]> : tensor<2xf32>
  %b = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.mul"(%a, %b) {fused_activation_function = "RELU"} : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @unit_difference(
// CHECK-NEXT: dense<[-1, 0, 1]>
func.func @unit_difference() -> tensor<3xi32> {
  %a = arith.constant dense<[-4, 1, 9]> : tensor<3xi32>
  %b = arith.constant dense<1> : tensor<i32>
  %0 = "tfl.sub"(%a, %b) {fused_activation_function = "RELU_N1_TO_1"} : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// CHECK-LABEL: @unknown_activation(
// CHECK: tfl.add
func.func @unknown_activation() -> tensor<f32> {
  %a = arith.constant dense<1.0> : tensor<f32>
  %b = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.add"(%a, %b) {fused_activation_function = "TANH"} : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: @division_by_zero(
// CHECK: tfl.div
func.func @division_by_zero() -> tensor<i32> {
  %a = arith.constant dense<1> : tensor<i32>
  %b = arith.constant dense<0> : tensor<i32>
  %0 = "tfl.div"(%a, %b) {fused_activation_function = "NONE"} : (tensor<i32>, tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}

// CHECK-LABEL: @negative_powers(
// CHECK-NEXT: dense<[-1, 1, 1, 0, 9]>
func.func @negative_powers() -> tensor<5xi32> {
  %a = arith.constant dense<[-1, -1, 1, 3, 3]> : tensor<5xi32>
  %b = arith.constant dense<[-3, -2, -5, -1, 2]> : tensor<5xi32>
  %0 = "tfl.pow"(%a, %b) : (tensor<5xi32>, tensor<5xi32>) -> tensor<5xi32>
  return %0 : tensor<5xi32>
}

// CHECK-LABEL: @saturating_cast(
// CHECK-NEXT: dense<[-2147483648, 2, 2147483647]>
func.func @saturating_cast() -> tensor<3xi32> {
  %a = arith.constant dense<[-1.0e10, 2.9, 1.0e10]> : tensor<3xf32>
  %0 = "tfl.cast"(%a) : (tensor<3xf32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// CHECK-LABEL: @loose_result(
// CHECK-NEXT: "tfl.pseudo_const"() <{value = dense<[2, 5, 8]>
func.func @loose_result() -> tensor<?xi32> {
  %a = arith.constant dense<2> : tensor<i32>
  %b = arith.constant dense<9> : tensor<i32>
  %c = arith.constant dense<3> : tensor<i32>
  %0 = "tfl.range"(%a, %b, %c) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// CHECK-LABEL: @huge_result(
// CHECK: tfl.range
func.func @huge_result() -> tensor<?xi32> {
  %a = arith.constant dense<0> : tensor<i32>
  %b = arith.constant dense<900000> : tensor<i32>
  %c = arith.constant dense<1> : tensor<i32>
  %0 = "tfl.range"(%a, %b, %c) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// CHECK-LABEL: @lookup(
// CHECK-NEXT{LITERAL}: dense<[[8], [8], [7]]>
func.func @lookup() -> tensor<3x1xi8> {
  %a = arith.constant dense<[1, 1, 0]> : tensor<3xi32>
  %b = arith.constant dense<[[7], [8]]> : tensor<2x1xi8>
  %0 = "tfl.embedding_lookup"(%a, %b) : (tensor<3xi32>, tensor<2x1xi8>) -> tensor<3x1xi8>
  return %0 : tensor<3x1xi8>
}

// CHECK-LABEL: @one_row(
// CHECK-NEXT: 1.150000e+01, -6.500000e+00
func.func @one_row() -> tensor<1x2xf32> {
  %a = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %b = arith.constant dense<[[3.0, 4.0], [5.0, -6.0]]> : tensor<2x2xf32>
  %c = arith.constant dense<0.5> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%a, %b, %c) {fused_activation_function = "NONE", weights_format = "DEFAULT", keep_num_dims = false} : (tensor<2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %0 : tensor<1x2xf32>
}

// CHECK-LABEL: @zero_bias(
// CHECK-NEXT: tfl.no_value
// CHECK-NEXT: none) -> tensor<5x3xf32>
func.func @zero_bias(%a: tensor<5x2xf32>, %b: tensor<3x2xf32>) -> tensor<5x3xf32> {
  %c = arith.constant dense<0.0> : tensor<3xf32>
  %0 = "tfl.fully_connected"(%a, %b, %c) {fused_activation_function = "NONE", weights_format = "DEFAULT", keep_num_dims = false} : (tensor<5x2xf32>, tensor<3x2xf32>, tensor<3xf32>) -> tensor<5x3xf32>
  return %0 : tensor<5x3xf32>
}

// CHECK-LABEL: @zero_projection_bias(
// CHECK-NEXT: tfl.no_value
// CHECK-NEXT: tfl.lstm
func.func @zero_projection_bias(%a: tensor<2x5xf32>, %b: none, %c: tensor<3x5xf32>, %d: tensor<3x5xf32>, %e: tensor<3x5xf32>, %f: none, %g: tensor<3x3xf32>, %h: tensor<3x3xf32>, %i: tensor<3x3xf32>, %j: none, %k: none, %l: none, %m: none, %n: tensor<3xf32>, %o: tensor<3xf32>, %p: tensor<3xf32>, %q: tensor<3x3xf32>, %s: tensor<2x3xf32>, %t: tensor<2x3xf32>, %u: none, %v: none, %w: none, %x: none) -> tensor<*xf32> {
  %r = arith.constant dense<0.0> : tensor<3xf32>
  %0 = "tfl.lstm"(%a, %b, %c, %d, %e, %f, %g, %h, %i, %j, %k, %l, %m, %n, %o, %p, %q, %r, %s, %t, %u, %v, %w, %x) ({}) {fused_activation_function = "NONE"} : (tensor<2x5xf32>, none, tensor<3x5xf32>, tensor<3x5xf32>, tensor<3x5xf32>, none, tensor<3x3xf32>, tensor<3x3xf32>, tensor<3x3xf32>, none, none, none, none, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3x3xf32>, tensor<3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, none, none, none, none) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: @plus_zero(
// CHECK-NEXT: return %arg0
func.func @plus_zero(%b: tensor<?x3xi32>) -> tensor<?x3xi32> {
  %a = arith.constant dense<0> : tensor<i32>
  %0 = "tfl.add"(%a, %b) {fused_activation_function = "NONE"} : (tensor<i32>, tensor<?x3xi32>) -> tensor<?x3xi32>
  return %0 : tensor<?x3xi32>
}

// CHECK-LABEL: @plus_zero_clamped(
// CHECK: tfl.add
func.func @plus_zero_clamped(%a: tensor<3xi32>) -> tensor<3xi32> {
  %b = arith.constant dense<0> : tensor<i32>
  %0 = "tfl.add"(%a, %b) {fused_activation_function = "RELU6"} : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// CHECK-LABEL: @plus_wider_zero(
// CHECK: tfl.add
func.func @plus_wider_zero(%a: tensor<?xi32>) -> tensor<?xi32> {
  %b = arith.constant dense<0> : tensor<4xi32>
  %0 = "tfl.add"(%a, %b) {fused_activation_function = "NONE"} : (tensor<?xi32>, tensor<4xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// CHECK-LABEL: @times_zero(
// CHECK-NEXT: dense<0> : tensor<2x3xi32>
func.func @times_zero(%a: tensor<2x1xi32>) -> tensor<2x3xi32> {
  %b = arith.constant dense<0> : tensor<3xi32>
  %0 = "tfl.mul"(%a, %b) {fused_activation_function = "NONE"} : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// CHECK-LABEL: @below_infinity(
// CHECK-NEXT: return %arg0
func.func @below_infinity(%a: tensor<3xf32>) -> tensor<3xf32> {
  %b = arith.constant dense<0x7F800000> : tensor<f32>
  %0 = "tfl.minimum"(%a, %b) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @below_lowest(
// CHECK: tfl.minimum
func.func @below_lowest(%a: tensor<3xf32>) -> tensor<3xf32> {
  %b = arith.constant dense<0xFF800000> : tensor<f32>
  %0 = "tfl.minimum"(%a, %b) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @known_shape(
// CHECK-NEXT: dense<[5, 7]>
func.func @known_shape(%a: tensor<5x7xf32>) -> tensor<2xi64> {
  %0 = "tfl.shape"(%a) : (tensor<5x7xf32>) -> tensor<2xi64>
  return %0 : tensor<2xi64>
}

// CHECK-LABEL: @known_rank(
// CHECK-NEXT: dense<2>
func.func @known_rank(%a: tensor<?x?xf32>) -> tensor<i32> {
  %0 = "tfl.rank"(%a) : (tensor<?x?xf32>) -> tensor<i32>
  return %0 : tensor<i32>
}

// CHECK-LABEL: @same_shape(
// CHECK-NEXT: return %arg0
func.func @same_shape(%a: tensor<2x3xf32>, %b: tensor<2xi32>) -> tensor<2x3xf32> {
  %0 = "tfl.reshape"(%a, %b) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @unknown_shape(
// CHECK-NEXT: tfl.reshape
func.func @unknown_shape(%a: tensor<?x?xf32>, %b: tensor<2xi32>) -> tensor<?x?xf32> {
  %0 = "tfl.reshape"(%a, %b) : (tensor<?x?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: @reversing_slice(
// CHECK: tfl.strided_slice
func.func @reversing_slice(%a: tensor<3xf32>) -> tensor<3xf32> {
  %b = arith.constant dense<2> : tensor<1xi32>
  %c = arith.constant dense<-4> : tensor<1xi32>
  %d = arith.constant dense<-1> : tensor<1xi32>
  %0 = "tfl.strided_slice"(%a, %b, %c, %d) {begin_mask = 0 : i32, end_mask = 0 : i32, ellipsis_mask = 0 : i32, shrink_axis_mask = 0 : i32, offset = false, new_axis_mask = 0 : i32} : (tensor<3xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @no_padding(
// CHECK-NEXT: return %arg0
func.func @no_padding(%a: tensor<?xf32>) -> tensor<?xf32> {
  %b = arith.constant dense<0> : tensor<1x2xi32>
  %0 = "tfl.pad"(%a, %b) : (tensor<?xf32>, tensor<1x2xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @wide_padding(
// CHECK-NEXT: tensor<1x2xi32>
func.func @wide_padding(%a: tensor<?xf32>) -> tensor<?xf32> {
  %b = arith.constant dense<[[1, 2]]> : tensor<1x2xi64>
  %0 = "tfl.pad"(%a, %b) : (tensor<?xf32>, tensor<1x2xi64>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @whole_update(
// CHECK-NEXT: return %arg1
func.func @whole_update(%a: tensor<3xf32>, %b: tensor<3xf32>, %c: tensor<1xi32>) -> tensor<3xf32> {
  %0 = "tfl.dynamic_update_slice"(%a, %b, %c) : (tensor<3xf32>, tensor<3xf32>, tensor<1xi32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @only_part(
// CHECK-NEXT: return %arg1
func.func @only_part(%a: tensor<0xf32>, %b: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "tfl.concatenation"(%a, %b) {axis = 0 : i32, fused_activation_function = "NONE"} : (tensor<0xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @only_part_clamped(
// CHECK-NEXT: "tfl.concatenation"(%arg1)
func.func @only_part_clamped(%a: tensor<0xf32>, %b: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "tfl.concatenation"(%a, %b) {axis = 0 : i32, fused_activation_function = "RELU6"} : (tensor<0xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @pack_of_one(
// CHECK-NEXT: dense<[3, 1]>
// CHECK-NEXT: tfl.reshape
func.func @pack_of_one(%a: tensor<3xf32>) -> tensor<3x1xf32> {
  %0 = "tfl.pack"(%a) {axis = 1 : i32, values_count = 1 : i32} : (tensor<3xf32>) -> tensor<3x1xf32>
  return %0 : tensor<3x1xf32>
}

// CHECK-LABEL: @deep_transpose(
// CHECK: "tfl.transpose"{{.*}} -> tensor<4x2x3xf32>
func.func @deep_transpose(%a: tensor<1x2x1x3x1x4x1xf32>) -> tensor<4x1x2x1x1x3x1xf32> {
  %b = arith.constant dense<[5, 0, 1, 2, -1, 3, 4]> : tensor<7xi32>
  %0 = "tfl.transpose"(%a, %b) : (tensor<1x2x1x3x1x4x1xf32>, tensor<7xi32>) -> tensor<4x1x2x1x1x3x1xf32>
  return %0 : tensor<4x1x2x1x1x3x1xf32>
}

// CHECK-LABEL: @repacked(
// CHECK-NEXT: tfl.unpack
// CHECK-NEXT: %[[SWAPPED:.*]] = "tfl.pack"
// CHECK-NEXT: return %arg0, %[[SWAPPED]]
func.func @repacked(%x: tensor<3x2xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %0:2 = "tfl.unpack"(%x) {axis = 1 : i32, num = 2 : i32} : (tensor<3x2xf32>) -> (tensor<3xf32>, tensor<3xf32>)
  %1 = "tfl.pack"(%0#0, %0#1) {axis = 1 : i32, values_count = 2 : i32} : (tensor<3xf32>, tensor<3xf32>) -> tensor<3x2xf32>
  %2 = "tfl.pack"(%0#1, %0#0) {axis = 1 : i32, values_count = 2 : i32} : (tensor<3xf32>, tensor<3xf32>) -> tensor<3x2xf32>
  return %1, %2 : tensor<3x2xf32>, tensor<3x2xf32>
}
