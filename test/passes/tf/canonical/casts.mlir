// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: @cast(
// CHECK-NEXT: %0 = "tf.Cast"(%arg0) : {{.*}} -> tensor<?xf32>
// CHECK-NEXT: return %arg0, %0 : tensor<2xf32>, tensor<?xf32>
func.func @cast(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<?xf32>) {
  %r = "tf.Cast"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %s = "tf.Cast"(%x) : (tensor<2xf32>) -> tensor<?xf32>
  return %r, %s : tensor<2xf32>, tensor<?xf32>
}

// -----

// CHECK-LABEL: @ensure_shape(
// CHECK-NEXT: %0 = "tf.EnsureShape"(%arg0) <{shape = #tf_type.shape<2x3>}> : {{.*}} -> tensor<2x?xf32>
// CHECK-NEXT: %1 = "tf.EnsureShape"(%arg1) <{shape = #tf_type.shape<2>}> : {{.*}} -> tensor<*xf32>
// CHECK-NEXT: return %arg0, %0, %1 : tensor<2x?xf32>, tensor<2x?xf32>, tensor<*xf32>
func.func @ensure_shape(%x: tensor<2x?xf32>, %u: tensor<*xf32>) -> (tensor<2x?xf32>, tensor<2x?xf32>, tensor<*xf32>) {
  %r = "tf.EnsureShape"(%x) {shape = #tf_type.shape<?x?>} : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %s = "tf.EnsureShape"(%x) {shape = #tf_type.shape<2x3>} : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %t = "tf.EnsureShape"(%u) {shape = #tf_type.shape<2>} : (tensor<*xf32>) -> tensor<*xf32>
  return %r, %s, %t : tensor<2x?xf32>, tensor<2x?xf32>, tensor<*xf32>
}

// -----

// CHECK-LABEL: @ensure_any_shape(
// CHECK-NEXT: %0 = "tf.EnsureShape"(%arg0) <{shape = #tf_type.shape<*>}> : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %1 = "tf.EnsureShape"(%arg1) <{shape = #tf_type.shape<*>}> : {{.*}} -> tensor<*xf32>
// CHECK-NEXT: %2 = "tf.EnsureShape"(%arg2) <{shape = #tf_type.shape<*>}> : {{.*}} -> tensor<f32>
// CHECK-NEXT: return %0, %1, %2 : tensor<2xf32>, tensor<*xf32>, tensor<f32>
func.func @ensure_any_shape(%x: tensor<2xf32>, %u: tensor<*xf32>, %s: tensor<f32>) -> (tensor<2xf32>, tensor<*xf32>, tensor<f32>) {
  %r = "tf.EnsureShape"(%x) {shape = #tf_type.shape<*>} : (tensor<2xf32>) -> tensor<2xf32>
  %t = "tf.EnsureShape"(%u) {shape = #tf_type.shape<*>} : (tensor<*xf32>) -> tensor<*xf32>
  %v = "tf.EnsureShape"(%s) {shape = #tf_type.shape<*>} : (tensor<f32>) -> tensor<f32>
  return %r, %t, %v : tensor<2xf32>, tensor<*xf32>, tensor<f32>
}

// -----

// CHECK-LABEL: @ensure_shape_with_looser_type(
// CHECK-NEXT: %0 = "tf.EnsureShape"(%arg0) <{shape = #tf_type.shape<2>}> : {{.*}} -> tensor<*xf32>
// CHECK-NEXT: %1 = "tf.Exp"(%0) : {{.*}} -> tensor<*xf32>
// CHECK-NEXT: return %1 : tensor<*xf32>
func.func @ensure_shape_with_looser_type(%x: tensor<2xf32>) -> tensor<*xf32> {
  %a = "tf.EnsureShape"(%x) {shape = #tf_type.shape<2>} : (tensor<2xf32>) -> tensor<*xf32>
  %r = "tf.Exp"(%a) : (tensor<*xf32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}

// -----

// CHECK-LABEL: @bitcast(
// CHECK-NEXT: %0 = "tf.Bitcast"(%arg0) : {{.*}} -> tensor<?xf32>
// CHECK-NEXT: return %arg0, %0 : tensor<2xf32>, tensor<?xf32>
func.func @bitcast(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<?xf32>) {
  %r = "tf.Bitcast"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %s = "tf.Bitcast"(%x) : (tensor<2xf32>) -> tensor<?xf32>
  return %r, %s : tensor<2xf32>, tensor<?xf32>
}

// -----

// CHECK-LABEL: @bitcast_twice(
// CHECK-NEXT: %0 = "tf.Bitcast"(%arg0) {_tag = 1 : i64, device = "/device:CPU:0"} : {{.*}} -> tensor<2x4xi8>
// CHECK-NEXT: return %0, %arg0 : tensor<2x4xi8>, tensor<2xf32>
func.func @bitcast_twice(%x: tensor<2xf32>) -> (tensor<2x4xi8>, tensor<2xf32>) {
  %a = "tf.Bitcast"(%x) : (tensor<2xf32>) -> tensor<2xi32>
  %r = "tf.Bitcast"(%a) {device = "/device:CPU:0", _tag = 1, other = 2} : (tensor<2xi32>) -> tensor<2x4xi8>
  %b = "tf.Bitcast"(%x) : (tensor<2xf32>) -> tensor<2x4xi8>
  %s = "tf.Bitcast"(%b) : (tensor<2x4xi8>) -> tensor<2xf32>
  return %r, %s : tensor<2x4xi8>, tensor<2xf32>
}

// -----

// TensorFlow changes the shape.
// CHECK-LABEL: @bitcast_across_three_widths(
// CHECK-NEXT: %0 = "tf.Bitcast"(%arg0) : {{.*}} -> tensor<*xi32>
// CHECK-NEXT: %1 = "tf.Bitcast"(%0) : {{.*}} -> tensor<*xi8>
// CHECK-NEXT: return %1 : tensor<*xi8>
func.func @bitcast_across_three_widths(%x: tensor<*xi16>) -> tensor<*xi8> {
  %a = "tf.Bitcast"(%x) : (tensor<*xi16>) -> tensor<*xi32>
  %r = "tf.Bitcast"(%a) : (tensor<*xi32>) -> tensor<*xi8>
  return %r : tensor<*xi8>
}

// -----

// Only the elements need be the same.
// CHECK-LABEL: @bitcast_that_forgets_shape(
// CHECK-NEXT: "tf.Identity"(%arg0)
func.func @bitcast_that_forgets_shape(%x: tensor<2xf32>) -> tensor<*xf32> {
  %r = "tf.Bitcast"(%x) : (tensor<2xf32>) -> tensor<*xf32>
  %user = "tf.Identity"(%r) : (tensor<*xf32>) -> tensor<*xf32>
  return %user : tensor<*xf32>
}

// -----

// A quote, a newline and a backslash are escaped by name, and other odd bytes in octal.
// CHECK-LABEL: @cast_to_quantized_integers(
// CHECK-NEXT: tensor_proto : "0x746674656E736F722464747970653A2044545F51494E5438{{.*}}225C275C6E5C5C22"> : tensor<3x!tf_type.qint8>
// CHECK-NEXT: tensor_proto : "0x{{.*}}225C3030315C3030305C3030305C3030305C3337365C3337375C3337375C33373722"> : tensor<2x!tf_type.qint32>
// CHECK-NEXT: return
func.func @cast_to_quantized_integers() -> (tensor<3x!tf_type.qint8>, tensor<2x!tf_type.qint32>) {
  %a = "tf.Const"() {value = dense<[39, 10, 348]> : tensor<3xi32>} : () -> tensor<3xi32>
  %b = "tf.Const"() {value = dense<[1.5, -2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %r = "tf.Cast"(%a) : (tensor<3xi32>) -> tensor<3x!tf_type.qint8>
  %s = "tf.Cast"(%b) : (tensor<2xf32>) -> tensor<2x!tf_type.qint32>
  return %r, %s : tensor<3x!tf_type.qint8>, tensor<2x!tf_type.qint32>
}

// -----

// Spelling out every element would make the file far larger.
// CHECK-LABEL: @large_splat_to_quantized_integers(
// CHECK: "tf.Cast"
func.func @large_splat_to_quantized_integers() -> tensor<100000x!tf_type.qint8> {
  %a = "tf.Const"() {value = dense<1> : tensor<100000xi8>} : () -> tensor<100000xi8>
  %r = "tf.Cast"(%a) : (tensor<100000xi8>) -> tensor<100000x!tf_type.qint8>
  return %r : tensor<100000x!tf_type.qint8>
}
