// RUN: tfopt-c %s --split-input-file --verify-diagnostics

func.func @transpose(%a: tensor<5x6xf32>, %b: tensor<i32>) {
  // expected-error @below {{expected perm to be a 1-D Tensor, got perm of rank 0}}
  "tf.Transpose"(%a, %b) : (tensor<5x6xf32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @transpose(%a: tensor<5x6xf32>, %b: tensor<2xi32>) {
  // expected-error @below {{x should be of the same rank with y, got x of rank 2, and y of rank 1}}
  "tf.Transpose"(%a, %b) : (tensor<5x6xf32>, tensor<2xi32>) -> tensor<30xf32>
  return
}

// -----

func.func @transpose(%a: tensor<5x6xf32>, %b: tensor<1xi32>) {
  // expected-error @below {{expected perm to be a 1-D Tensor of size equal to the rank of x, got perm of size 1, and x of rank 2}}
  "tf.Transpose"(%a, %b) : (tensor<5x6xf32>, tensor<1xi32>) -> tensor<6x5xf32>
  return
}

// -----

func.func @transpose(%a: tensor<5x6xf32>) {
  %k0 = "tf.Const"() {value = dense<[2, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  // expected-error @below {{perm[0]=2 must be in range [-2, 2)}}
  "tf.Transpose"(%a, %k0) : (tensor<5x6xf32>, tensor<2xi32>) -> tensor<6x5xf32>
  return
}

// -----

func.func @transpose(%a: tensor<5x6xf32>) {
  %k0 = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  // expected-error @below {{requires y.shape[0] (5) to be equal to x.shape[perm[1]] (6)}}
  "tf.Transpose"(%a, %k0) : (tensor<5x6xf32>, tensor<2xi32>) -> tensor<5x6xf32>
  return
}

// -----

func.func @transpose_is_accepted(%a: tensor<5x6xf32>) {
  %k0 = "tf.Const"() {value = dense<[-1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  "tf.Transpose"(%a, %k0) : (tensor<5x6xf32>, tensor<2xi32>) -> tensor<6x?xf32>
  return
}

// -----

func.func @tile(%a: tensor<5xf32>, %b: tensor<i32>) {
  // expected-error @below {{expected multiples to be rank 1, got rank = 0}}
  "tf.Tile"(%a, %b) : (tensor<5xf32>, tensor<i32>) -> tensor<*xf32>
  return
}

// -----

func.func @tile(%a: tensor<5xf32>, %b: tensor<2xi32>) {
  // expected-error @below {{expected size of multiples equal to rank of input, got multiples of size 2, and input of rank 1}}
  "tf.Tile"(%a, %b) : (tensor<5xf32>, tensor<2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @tile(%a: tensor<5xf32>, %b: tensor<1xi32>) {
  // expected-error @below {{expected rank of input to equal to rank of output, got input of rank 1, and output of rank 2}}
  "tf.Tile"(%a, %b) : (tensor<5xf32>, tensor<1xi32>) -> tensor<5x5xf32>
  return
}

// -----

func.func @tile(%a: tensor<5xf32>) {
  %k0 = "tf.Const"() {value = dense<[-2]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{expected multiples to be non-negative, got multiples[0] = -2}}
  "tf.Tile"(%a, %k0) : (tensor<5xf32>, tensor<1xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @tile(%a: tensor<5xf32>) {
  %k0 = "tf.Const"() {value = dense<[3]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{requires input.shape[0] (5) * 3 to be equal to output.shape[0] (16)}}
  "tf.Tile"(%a, %k0) : (tensor<5xf32>, tensor<1xi32>) -> tensor<16xf32>
  return
}

// -----

func.func @tile_is_accepted(%a: tensor<4611686018427387904xf32>) {
  %k0 = "tf.Const"() {value = dense<[8]> : tensor<1xi32>} : () -> tensor<1xi32>
  "tf.Tile"(%a, %k0) : (tensor<4611686018427387904xf32>, tensor<1xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @data_format_vec_permute(%a: tensor<i32>) {
  // expected-error @below {{requires input of rank 1 or 2}}
  "tf.DataFormatVecPermute"(%a) : (tensor<i32>) -> tensor<i32>
  return
}

// -----

func.func @data_format_vec_permute(%a: tensor<5xi32>) {
  // expected-error @below {{requires 1D input of size 4 or size 2}}
  "tf.DataFormatVecPermute"(%a) : (tensor<5xi32>) -> tensor<5xi32>
  return
}

// -----

func.func @data_format_vec_permute(%a: tensor<5x2xi32>) {
  // expected-error @below {{requires first dimensions of 2D input to be of size 4}}
  "tf.DataFormatVecPermute"(%a) : (tensor<5x2xi32>) -> tensor<5x2xi32>
  return
}

// -----

func.func @data_format_vec_permute(%a: tensor<4x5xi32>) {
  // expected-error @below {{requires second dimensions of 2D input to be of size 2}}
  "tf.DataFormatVecPermute"(%a) : (tensor<4x5xi32>) -> tensor<4x5xi32>
  return
}

// -----

func.func @batch_to_space(%a: tensor<9xf32>, %b: tensor<2x2xi32>) {
  // expected-error @below {{requires input to be a 4D tensor, but got 'tensor<9xf32>'}}
  "tf.BatchToSpace"(%a, %b) {block_size = 3} : (tensor<9xf32>, tensor<2x2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @batch_to_space(%a: tensor<*xf32>, %b: tensor<2xi32>) {
  // expected-error @below {{requires crops to be a 2D tensor, but got 'tensor<2xi32>'}}
  "tf.BatchToSpace"(%a, %b) {block_size = 3} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @batch_to_space(%a: tensor<*xf32>, %b: tensor<2x5xi32>) {
  // expected-error @below {{requires crops to be a tensor<2x2>, but got 'tensor<2x5xi32>'}}
  "tf.BatchToSpace"(%a, %b) {block_size = 3} : (tensor<*xf32>, tensor<2x5xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @batch_to_space(%a: tensor<*xf32>) {
  %k0 = "tf.Const"() {value = dense<-1> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  // expected-error @below {{requires all crop values to be nonnegative, but got dense<-1> : tensor<2x2xi32>}}
  "tf.BatchToSpace"(%a, %k0) {block_size = 3} : (tensor<*xf32>, tensor<2x2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @batch_to_space(%a: tensor<*xf32>, %b: tensor<2x2xi32>) {
  // expected-error @below {{requires output to be a 4D tensor, but got 'tensor<9xf32>'}}
  "tf.BatchToSpace"(%a, %b) {block_size = 3} : (tensor<*xf32>, tensor<2x2xi32>) -> tensor<9xf32>
  return
}

// -----

func.func @batch_to_space(%a: tensor<6x1x1x1xf32>, %b: tensor<2x2xi32>) {
  // expected-error @below {{requires input batch (dimension 0) to be evenly divisible by (block_size * block_size), but got input batch 6 and block_size 3}}
  "tf.BatchToSpace"(%a, %b) {block_size = 3} : (tensor<6x1x1x1xf32>, tensor<2x2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @batch_to_space(%a: tensor<9x1x1x1xf32>, %b: tensor<2x2xi32>) {
  // expected-error @below {{requires output batch (dimension 0) to be equal to input batch (dimension 0) / (block_size * block_size), but got output batch 2, input batch 9, and block_size 3}}
  "tf.BatchToSpace"(%a, %b) {block_size = 3} : (tensor<9x1x1x1xf32>, tensor<2x2xi32>) -> tensor<2x3x3x1xf32>
  return
}

// -----

func.func @batch_to_space(%a: tensor<9x1x1x1xf32>, %b: tensor<2x2xi32>) {
  // expected-error @below {{requires output depth (dimension 3) to be equal to input depth (dimension 3), but got output depth 2 and input depth 1}}
  "tf.BatchToSpace"(%a, %b) {block_size = 3} : (tensor<9x1x1x1xf32>, tensor<2x2xi32>) -> tensor<1x3x3x2xf32>
  return
}

// -----

func.func @batch_to_space(%a: tensor<9x1x1x1xf32>, %b: tensor<2x2xi32>) {
  // expected-error @below {{requires output height (dimension 1) to be less than or equal to input height (dimension 1) * block_size, but got output height 4, input height 1, and block_size 3}}
  "tf.BatchToSpace"(%a, %b) {block_size = 3} : (tensor<9x1x1x1xf32>, tensor<2x2xi32>) -> tensor<1x4x3x1xf32>
  return
}

// -----

func.func @batch_to_space(%a: tensor<9x1x1x1xf32>) {
  %k0 = "tf.Const"() {value = dense<1> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  // expected-error @below {{requires output width (dimension 2) to be equal to input width (dimension 2) * block_size - crop_left - crop_right, but got output width 2, input width 1, crop_left 1, crop_right 1, and block_size 3}}
  "tf.BatchToSpace"(%a, %k0) {block_size = 3} : (tensor<9x1x1x1xf32>, tensor<2x2xi32>) -> tensor<1x1x2x1xf32>
  return
}

// -----

func.func @batch_to_space_is_accepted(%a: tensor<9x1x1x1xf32>) {
  %k0 = "tf.Const"() {value = dense<1> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  "tf.BatchToSpace"(%a, %k0) {block_size = 3} : (tensor<9x1x1x1xf32>, tensor<2x2xi32>) -> tensor<1x1x1x1xf32>
  return
}

// -----

func.func @batch_to_space_nd(%a: tensor<*xf32>, %b: tensor<1xi32>, %c: tensor<2x2xi32>) {
  // expected-error @below {{crops should have shape [1, 2] instead of 2, 2}}
  "tf.BatchToSpaceND"(%a, %b, %c) : (tensor<*xf32>, tensor<1xi32>, tensor<2x2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @space_to_batch_nd(%a: tensor<*xf32>, %b: tensor<i32>, %c: tensor<*xi32>) {
  // expected-error @below {{requires rank of block_shape = 1; got 0}}
  "tf.SpaceToBatchND"(%a, %b, %c) : (tensor<*xf32>, tensor<i32>, tensor<*xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @space_to_batch_nd(%a: tensor<*xf32>, %b: tensor<*xi32>, %c: tensor<2xi32>) {
  // expected-error @below {{requires rank of paddings = 2; got 1}}
  "tf.SpaceToBatchND"(%a, %b, %c) : (tensor<*xf32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @space_to_batch_nd(%a: tensor<*xf32>, %b: tensor<*xi32>, %c: tensor<1x3xi32>) {
  // expected-error @below {{requires paddings.shape[1] to be 2; got 3}}
  "tf.SpaceToBatchND"(%a, %b, %c) : (tensor<*xf32>, tensor<*xi32>, tensor<1x3xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @space_to_batch_nd(%a: tensor<*xf32>, %b: tensor<2xi32>, %c: tensor<1x2xi32>) {
  // expected-error @below {{requires block_shape.shape[0] must equal paddings.shape[0]}}
  "tf.SpaceToBatchND"(%a, %b, %c) : (tensor<*xf32>, tensor<2xi32>, tensor<1x2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @space_to_batch_nd(%a: tensor<5xf32>, %b: tensor<1xi32>, %c: tensor<1x2xi32>) {
  // expected-error @below {{requires rank of input >= 1 + rank of block}}
  "tf.SpaceToBatchND"(%a, %b, %c) : (tensor<5xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @space_to_batch_nd(%a: tensor<*xf32>, %b: tensor<1x2xi32>) {
  %k0 = "tf.Const"() {value = dense<[0]> : tensor<1xi32>} : () -> tensor<1xi32>
  // expected-error @below {{requires all values of block_shape to be >= 1; failed for dimension 0}}
  "tf.SpaceToBatchND"(%a, %k0, %b) : (tensor<*xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @space_to_batch_nd(%a: tensor<*xf32>) {
  %k0 = "tf.Const"() {value = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k1 = "tf.Const"() {value = dense<-1> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  // expected-error @below {{requires all values of paddings to be >= 0; failed for dimension 0}}
  "tf.SpaceToBatchND"(%a, %k0, %k1) : (tensor<*xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @space_to_batch_nd(%a: tensor<1x5xf32>) {
  %k0 = "tf.Const"() {value = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k1 = "tf.Const"() {value = dense<1> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  // expected-error @below {{requires block_shape[i] divides input_shape[i + 1] + paddings[i, 0] + paddings[i, 1]; failed for i=0}}
  "tf.SpaceToBatchND"(%a, %k0, %k1) : (tensor<1x5xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @space_to_batch_nd_is_accepted(%a: tensor<?x5xf32>) {
  %k0 = "tf.Const"() {value = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k1 = "tf.Const"() {value = dense<1> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  "tf.SpaceToBatchND"(%a, %k0, %k1) : (tensor<?x5xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<*xf32>
  return
}

// -----

func.func @space_to_batch_nd_is_accepted(%a: tensor<1x5xf32>) {
  %k0 = "tf.Const"() {value = dense<[7]> : tensor<1xi32>} : () -> tensor<1xi32>
  %k1 = "tf.Const"() {value = dense<1> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  "tf.SpaceToBatchND"(%a, %k0, %k1) : (tensor<1x5xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<*xf32>
  return
}
