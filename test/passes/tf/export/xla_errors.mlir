// RUN: tfopt-c %s --split-input-file --verify-diagnostics --tf-canonicalize-compile-and-replicate-attributes --tf-xla-validate-inputs --tf-xla-rewrite --tf-xla-inline-device-ops

// expected-error@+1 {{expects no nested calls of entry functions}}
func.func @outer() attributes {tf.entry_function = {}} {
  call @between() : () -> ()
  return
}
func.func private @between() {
  call @inner() : () -> ()
  return
}
func.func @inner() attributes {tf.entry_function = {}} {
  return
}

// -----

// expected-error@+1 {{does not support top-level compilation marker}}
func.func @main() attributes {tf.entry_function = {}, _XlaMustCompile = true} {
  return
}

// -----

func.func @main() {
  // expected-error@+1 {{'device' has invalid value}}
  "tf.NoOp"() {_XlaMustCompile = true, device = "/device:ABACUS:0"} : () -> ()
  return
}

// -----

func.func @main() {
  // expected-error@+1 {{contradicts}}
  "tf.NoOp"() {_XlaMustCompile = false, _tpu_replicate = "c"} : () -> ()
  return
}

// -----

func.func @main(%x: tensor<i32>) {
  // expected-error@+1 {{with as many arguments and results}}
  "tf_device.cluster_func"() {func = @main} : () -> ()
  return
}
