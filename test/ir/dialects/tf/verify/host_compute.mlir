// RUN: tfopt-c %s --split-input-file --verify-diagnostics

func.func @xla_host_compute_mlir() {
  // expected-error @below {{attribute 'host_mlir_module' can not be deserialized. invalid SSA name}}
  "tf._XlaHostComputeMlir"() {send_key = "", recv_key = "", host_mlir_module = "%"} : () -> ()
  return
}

// -----

func.func @xla_host_compute_mlir() {
  // expected-error @below {{serialized module in attribute 'host_mlir_module' does not contain 'host_func' function.}}
  "tf._XlaHostComputeMlir"() {send_key = "", recv_key = "", host_mlir_module = "module {}"} : () -> ()
  return
}

// -----

func.func @xla_host_compute_mlir(%a: tensor<1xf32>) {
  // expected-error @below {{'host_func' has 0 inputs and '_XlaHostComputeMlir' has 1 operands.  Number of operands/inputs should be the same.}}
  "tf._XlaHostComputeMlir"(%a) {send_key = "", recv_key = "", host_mlir_module = "func.func private @host_func()"} : (tensor<1xf32>) -> ()
  return
}

// -----

func.func @xla_host_compute_mlir() {
  // expected-error @below {{'host_func' has 0 results and '_XlaHostComputeMlir' has 1 results.  Number of results should be the same.}}
  "tf._XlaHostComputeMlir"() {send_key = "", recv_key = "", host_mlir_module = "func.func private @host_func()"} : () -> tensor<1xf32>
  return
}

// -----

func.func @xla_host_compute_mlir_is_accepted() {
  "tf._XlaHostComputeMlir"() {send_key = "", recv_key = "", host_mlir_module = "func.func private @host_func()"} : () -> ()
  return
}
