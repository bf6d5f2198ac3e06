// RUN: tfopt-c %s --split-input-file --verify-diagnostics

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  // expected-error @below {{'tf_device.replicate' op expects 'devices' to map each alias to a list of device names}}
  "tf_device.replicate"() ({
    tf_device.return
  }) {n = 2 : i32, devices = {a = [1, 2]}, operandSegmentSizes = array<i32: 0, 0>} : () -> ()
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  // expected-error @below {{'tf_device.replicate' op expects number of devices (1) to be equal to 'n' (2)}}
  "tf_device.replicate"() ({
    tf_device.return
  }) {n = 2 : i32, devices = {a = ["x"]}, operandSegmentSizes = array<i32: 0, 0>} : () -> ()
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  // expected-error @below {{'tf_device.replicate' op expects number of replicated inputs (1) to be evenly divisible by 'n' (2)}}
  "tf_device.replicate"(%x) ({
    tf_device.return
  }) {n = 2 : i32, operandSegmentSizes = array<i32: 1, 0>} : (tensor<6xf32>) -> ()
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  // expected-error @below {{'tf_device.replicate' op expects number of block arguments (0) to be equal to number of replicated inputs (0) / 'n' (2) + number of packed inputs (1)}}
  "tf_device.replicate"(%x) ({
    tf_device.return
  }) {n = 2 : i32, operandSegmentSizes = array<i32: 0, 1>} : (tensor<6xf32>) -> ()
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  // expected-error @below {{'tf_device.replicate' op expects operand 1 ('tensor<i32>') and block argument 0 ('tensor<6xf32>') to have compatible types}}
  "tf_device.replicate"(%x, %i) ({
  ^bb0(%y: tensor<6xf32>):
    tf_device.return
  }) {n = 2 : i32, operandSegmentSizes = array<i32: 2, 0>} : (tensor<6xf32>, tensor<i32>) -> ()
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  // expected-error @below {{'tf_device.replicate' op expects number of results (1) to be equal to 'n' * number of terminator operands (2 * 0)}}
  "tf_device.replicate"() ({
    tf_device.return
  }) {n = 2 : i32, operandSegmentSizes = array<i32: 0, 0>} : () -> tensor<6xf32>
  return
}

// -----

func.func @f(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  // expected-error @below {{'tf_device.replicate' op incompatible types for result 1 and terminator operand 0}}
  "tf_device.replicate"() ({
    tf_device.return %x : tensor<6xf32>
  }) {n = 2 : i32, operandSegmentSizes = array<i32: 0, 0>} : () -> (tensor<6xf32>, tensor<i32>)
  return
}

// -----

func.func @f(%x: tensor<6xf32>) {
  // expected-error @below {{custom op 'tf_device.replicate' expects 'n' attribute}}
  tf_device.replicate {} {}
  return
}

// -----

func.func @f(%x: tensor<6xf32>) {
  // expected-error @below {{custom op 'tf_device.replicate' expects 'n' to be at least 2, got 0}}
  tf_device.replicate {n = 0 : i32} {}
  return
}

// -----

func.func @f(%x: tensor<6xf32>) {
  // expected-error @below {{custom op 'tf_device.replicate' expects number of operands for replicated input 0 to be 'n' (3), got 1}}
  tf_device.replicate([%x] as %y: tensor<6xf32>) {n = 3 : i32} {}
  return
}

// -----

func.func @f(%x: tensor<6xf32>) {
  // expected-error @below {{custom op 'tf_device.replicate' expects at most 1048576 results}}
  tf_device.replicate {n = 2000000000 : i32} { tf_device.return %x : tensor<6xf32> }
  return
}

// -----

func.func @f(%x: tensor<6xf32>) {
  // expected-error @below {{'tf_device.parallel_execute' op must have at least one region.}}
  "tf_device.parallel_execute"() : () -> ()
  return
}

// -----

func.func @f(%x: tensor<6xf32>) {
  // expected-error @below {{'tf_device.parallel_execute' op output types must be a concatenated list of output types for each regions.}}
  "tf_device.parallel_execute"() ({ tf_device.return %x : tensor<6xf32> }) : () -> tensor<i32>
  return
}

// -----

func.func @f(%x: tensor<6xf32>) {
  // expected-error @below {{'tf_device.parallel_execute' op number of output types (0) must match the total number of outputs from all regions (1).}}
  "tf_device.parallel_execute"() ({ tf_device.return %x : tensor<6xf32> }) : () -> ()
  return
}

// -----

func.func @f(%x: tensor<6xf32>) {
  // expected-error @below {{'func' attribute refers to an undefined function: missing}}
  "tf_device.cluster_func"() {func = @missing} : () -> ()
  return
}
