// RUN: tfopt-c %s --split-input-file --verify-diagnostics

func.func @concat_v2(%a: tensor<2xf32>, %b: tensor<2xf32>, %c: tensor<1x1xi32>) {
  // expected-error @below {{requires axis to be of scalar type (or vector type for older versions)}}
  "tf.ConcatV2"(%a, %b, %c) : (tensor<2xf32>, tensor<2xf32>, tensor<1x1xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @concat(%a: tensor<i32>, %b: tensor<2xf32>, %c: tensor<2x2xf32>) {
  // expected-error @below {{operand type 'tensor<2x2xf32>' is not compatible with preceding operands; expected rank: 1}}
  "tf.Concat"(%a, %b, %c) : (tensor<i32>, tensor<2xf32>, tensor<2x2xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @concat_v2(%a: tensor<2x3xf32>, %b: tensor<5x?xf32>, %c: tensor<2x7xf32>, %d: tensor<i32>) {
  // expected-error @below {{operand type 'tensor<2x7xf32>' is not compatible with preceding operands; expected dimension at index 1: 3}}
  "tf.ConcatV2"(%a, %b, %c, %d) : (tensor<2x3xf32>, tensor<5x?xf32>, tensor<2x7xf32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @concat_v2_is_accepted(%a: tensor<2x3xf32>, %b: tensor<*xf32>, %c: tensor<5x?xf32>, %d: tensor<i32>) {
  "tf.ConcatV2"(%a, %b, %c, %d) : (tensor<2x3xf32>, tensor<*xf32>, tensor<5x?xf32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @pack(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{operand type 'tensor<3xf32>' is not compatible with preceding operands; expected dimension at index 0: 2}}
  "tf.Pack"(%a, %b) : (tensor<2xf32>, tensor<3xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @pack(%a: tensor<2xf32>, %b: tensor<*xf32>) {
  // expected-error @below {{attribute 'axis' should be within range [-2, 2); actual value: 2}}
  "tf.Pack"(%a, %b) {axis = 2} : (tensor<2xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @concat_offset(%a: tensor<i32>, %b: tensor<2xi32>) {
  // expected-error @below {{requires N to be at least 2, got 1}}
  "tf.ConcatOffset"(%a, %b) : (tensor<i32>, tensor<2xi32>) -> tensor<2xi32>
  return
}

// -----

func.func @concat_offset(%a: tensor<i32>, %b: tensor<2xi32>, %c: tensor<2xi32>) {
  // expected-error @below {{requires sizes of shapes and offsets to be the same, got sizes 2 and 1}}
  "tf.ConcatOffset"(%a, %b, %c) : (tensor<i32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return
}

// -----

func.func @concat_offset(%a: tensor<1xi32>, %b: tensor<2xi32>, %c: tensor<2xi32>) {
  // expected-error @below {{requires concat_dim to be a scalar, got tensor of rank 1}}
  "tf.ConcatOffset"(%a, %b, %c) : (tensor<1xi32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>)
  return
}

// -----

func.func @concat_offset(%a: tensor<i32>, %b: tensor<2xi32>, %c: tensor<2xi32>) {
  // expected-error @below {{requires operand and result 0 to have compatible shapes}}
  "tf.ConcatOffset"(%a, %b, %c) : (tensor<i32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<5xi32>, tensor<2xi32>)
  return
}

// -----

func.func @concat_offset(%a: tensor<i32>, %b: tensor<i32>, %c: tensor<2xi32>) {
  // expected-error @below {{requires shape tensor operand 0 to be of rank 1, got tensor of rank 0}}
  "tf.ConcatOffset"(%a, %b, %c) : (tensor<i32>, tensor<i32>, tensor<2xi32>) -> (tensor<i32>, tensor<2xi32>)
  return
}

// -----

func.func @concat_offset(%a: tensor<i32>, %b: tensor<2xi32>, %c: tensor<5xi32>) {
  // expected-error @below {{requires shape tensor (rank 1) operand 1 to be of length 2, got tensor (rank 1) of length 5}}
  "tf.ConcatOffset"(%a, %b, %c) : (tensor<i32>, tensor<2xi32>, tensor<5xi32>) -> (tensor<2xi32>, tensor<5xi32>)
  return
}

// -----

func.func @unpack(%a: tensor<2xf32>) {
  // expected-error @below {{axis attribute must be in the range of [-1, 1)}}
  "tf.Unpack"(%a) {axis = 1} : (tensor<2xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @unpack(%a: tensor<2x3xf32>) {
  // expected-error @below {{result count must be equal to 3}}
  "tf.Unpack"(%a) {axis = -1} : (tensor<2x3xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @split(%a: tensor<1xi32>, %b: tensor<6xf32>) {
  // expected-error @below {{split dimension should be an integer scalar tensor}}
  "tf.Split"(%a, %b) : (tensor<1xi32>, tensor<6xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @split(%a: tensor<i32>, %b: tensor<f32>) {
  // expected-error @below {{cannot split scalar input tensor}}
  "tf.Split"(%a, %b) : (tensor<i32>, tensor<f32>) -> tensor<*xf32>
  return
}

// -----

func.func @split(%a: tensor<6xf32>) {
  %k0 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{split dimension must be in range [-1, 1)}}
  "tf.Split"(%k0, %a) : (tensor<i32>, tensor<6xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @split(%a: tensor<7xf32>) {
  %k0 = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{dimension #0 not divisible by the number of result tensors}}
  "tf.Split"(%k0, %a) : (tensor<i32>, tensor<7xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @split_v(%a: tensor<6xf32>, %b: tensor<3xi32>, %c: tensor<i32>) {
  // expected-error @below {{split sizes should be a 1D tensor of 2 elements}}
  "tf.SplitV"(%a, %b, %c) : (tensor<6xf32>, tensor<3xi32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @split_v(%a: tensor<6xf32>) {
  %k0 = "tf.Const"() {value = dense<[-1, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %k1 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{cannot have more than one dynamic dimension in split sizes}}
  "tf.SplitV"(%a, %k0, %k1) : (tensor<6xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @split_v(%a: tensor<6xf32>) {
  %k0 = "tf.Const"() {value = dense<[-1, 7]> : tensor<2xi32>} : () -> tensor<2xi32>
  %k1 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{split sizes must sum up to be less than or equal to the dimension size along split dimension, found 7 vs 6}}
  "tf.SplitV"(%a, %k0, %k1) : (tensor<6xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @split_v(%a: tensor<6xf32>) {
  %k0 = "tf.Const"() {value = dense<[2, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
  %k1 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  // expected-error @below {{split sizes must sum up to the dimension size along split dimension, found 5 vs 6}}
  "tf.SplitV"(%a, %k0, %k1) : (tensor<6xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @split_v_is_accepted(%a: tensor<6xf32>) {
  %k0 = "tf.Const"() {value = dense<[2, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %k1 = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  "tf.SplitV"(%a, %k0, %k1) : (tensor<6xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>)
  return
}

// -----

func.func @dynamic_stitch() {
  // expected-error @below {{requires attribute N with value >= 1}}
  "tf.DynamicStitch"() : () -> tensor<*xf32>
  return
}

// -----

func.func @dynamic_stitch(%a: tensor<1xi32>, %b: tensor<1xf32>) {
  // expected-error @below {{requires non scalar output}}
  "tf.DynamicStitch"(%a, %b) : (tensor<1xi32>, tensor<1xf32>) -> tensor<f32>
  return
}

// -----

func.func @dynamic_stitch(%a: tensor<1xf32>) {
  %k0 = "tf.Const"() {value = dense<[-7]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{requires non-negative index values; found -7}}
  "tf.DynamicStitch"(%k0, %a) : (tensor<1xi32>, tensor<1xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @dynamic_stitch(%a: tensor<5xi32>, %b: tensor<6xf32>) {
  // expected-error @below {{requires shape of data with type 'tensor<6xf32>' to have prefix matching with shape of the corresponding index type 'tensor<5xi32>'}}
  "tf.DynamicStitch"(%a, %b) : (tensor<5xi32>, tensor<6xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @dynamic_stitch(%a: tensor<1xi32>, %b: tensor<1xi32>, %c: tensor<1x5xf32>, %d: tensor<1x6xf32>) {
  // expected-error @below {{has inconsistent shaped data and index pairs; inferred item shapes [5] and [6] don't match}}
  "tf.DynamicStitch"(%a, %b, %c, %d) : (tensor<1xi32>, tensor<1xi32>, tensor<1x5xf32>, tensor<1x6xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @dynamic_stitch(%a: tensor<3xf32>) {
  %k0 = "tf.Const"() {value = dense<[0, 1, 2000000000]> : tensor<3xi32>} : () -> tensor<3xi32>
  // expected-error @below {{missing index 2}}
  "tf.DynamicStitch"(%k0, %a) : (tensor<3xi32>, tensor<3xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @dynamic_stitch(%a: tensor<1x?xf32>, %b: tensor<1x5xf32>) {
  %k0 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k1 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{has invalid output type; should be compatible with inferred type 'tensor<2x5xf32>'}}
  "tf.DynamicStitch"(%k0, %k1, %a, %b) : (tensor<1xi32>, tensor<1xi32>, tensor<1x?xf32>, tensor<1x5xf32>) -> tensor<2x6xf32>
  return
}

// -----

func.func @dynamic_stitch_is_accepted(%a: tensor<1x?xf32>, %b: tensor<1x5xf32>) {
  %k0 = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k1 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  "tf.DynamicStitch"(%k0, %k1, %a, %b) : (tensor<1xi32>, tensor<1xi32>, tensor<1x?xf32>, tensor<1x5xf32>) -> tensor<2x5xf32>
  return
}
