// Each function applies one step to variables that hold 1, 2, 3 and 4, and returns the first. The
// expected values are those of TensorFlow's kernels, to four places.

!var = tensor<!tf_type.resource<tensor<f32>>>
!f = tensor<f32>

// RUN: tfopt-c %s --tf-device-decompose-resource-ops --run=descent | FileCheck %s --check-prefix=DESCENT
// DESCENT: dense<9.3000
func.func @descent() -> !f {
  %var = "tf.VarHandleOp"() {container = "", shared_name = "var"} : () -> !var
  %init0 = arith.constant dense<1.0> : !f
  call @set(%var, %init0) : (!var, !f) -> ()
  %alpha = arith.constant dense<0.1> : !f
  %delta = arith.constant dense<0.7> : !f
  "tf.ResourceApplyGradientDescent"(%var, %alpha, %delta)
      : (!var, !f, !f) -> ()
  %0 = "tf.ReadVariableOp"(%var) : (!var) -> !f
  return %0 : !f
}

// RUN: tfopt-c %s --tf-device-decompose-resource-ops --run=momentum | FileCheck %s --check-prefix=MOMENTUM
// MOMENTUM: dense<0.7050
func.func @momentum() -> !f {
  %var = "tf.VarHandleOp"() {container = "", shared_name = "var"} : () -> !var
  %accum = "tf.VarHandleOp"() {container = "", shared_name = "accum"} : () -> !var
  %init0 = arith.constant dense<1.0> : !f
  call @set(%var, %init0) : (!var, !f) -> ()
  %init1 = arith.constant dense<2.0> : !f
  call @set(%accum, %init1) : (!var, !f) -> ()
  %lr = arith.constant dense<0.1> : !f
  %grad = arith.constant dense<0.7> : !f
  %momentum = arith.constant dense<0.9> : !f
  "tf.ResourceApplyMomentum"(%var, %accum, %lr, %grad, %momentum) {use_nesterov = true}
      : (!var, !var, !f, !f, !f) -> ()
  %0 = "tf.ReadVariableOp"(%var) : (!var) -> !f
  return %0 : !f
}

// RUN: tfopt-c %s --tf-device-decompose-resource-ops --run=keras_momentum | FileCheck %s --check-prefix=KERAS_MOMENTUM
// KERAS_MOMENTUM: dense<2.4870
func.func @keras_momentum() -> !f {
  %var = "tf.VarHandleOp"() {container = "", shared_name = "var"} : () -> !var
  %accum = "tf.VarHandleOp"() {container = "", shared_name = "accum"} : () -> !var
  %init0 = arith.constant dense<1.0> : !f
  call @set(%var, %init0) : (!var, !f) -> ()
  %init1 = arith.constant dense<2.0> : !f
  call @set(%accum, %init1) : (!var, !f) -> ()
  %lr = arith.constant dense<0.1> : !f
  %grad = arith.constant dense<0.7> : !f
  %momentum = arith.constant dense<0.9> : !f
  "tf.ResourceApplyKerasMomentum"(%var, %accum, %lr, %grad, %momentum) {use_nesterov = true}
      : (!var, !var, !f, !f, !f) -> ()
  %0 = "tf.ReadVariableOp"(%var) : (!var) -> !f
  return %0 : !f
}

// RUN: tfopt-c %s --tf-device-decompose-resource-ops --run=adagrad | FileCheck %s --check-prefix=ADAGRAD
// ADAGRAD: dense<0.9556
func.func @adagrad() -> !f {
  %var = "tf.VarHandleOp"() {container = "", shared_name = "var"} : () -> !var
  %accum = "tf.VarHandleOp"() {container = "", shared_name = "accum"} : () -> !var
  %init0 = arith.constant dense<1.0> : !f
  call @set(%var, %init0) : (!var, !f) -> ()
  %init1 = arith.constant dense<2.0> : !f
  call @set(%accum, %init1) : (!var, !f) -> ()
  %lr = arith.constant dense<0.1> : !f
  %grad = arith.constant dense<0.7> : !f
  "tf.ResourceApplyAdagrad"(%var, %accum, %lr, %grad)
      : (!var, !var, !f, !f) -> ()
  %0 = "tf.ReadVariableOp"(%var) : (!var) -> !f
  return %0 : !f
}

// RUN: tfopt-c %s --tf-device-decompose-resource-ops --run=proximal | FileCheck %s --check-prefix=PROXIMAL
// PROXIMAL: dense<0.9253
func.func @proximal() -> !f {
  %var = "tf.VarHandleOp"() {container = "", shared_name = "var"} : () -> !var
  %accum = "tf.VarHandleOp"() {container = "", shared_name = "accum"} : () -> !var
  %init0 = arith.constant dense<1.0> : !f
  call @set(%var, %init0) : (!var, !f) -> ()
  %init1 = arith.constant dense<2.0> : !f
  call @set(%accum, %init1) : (!var, !f) -> ()
  %lr = arith.constant dense<0.1> : !f
  %l1 = arith.constant dense<0.2> : !f
  %l2 = arith.constant dense<0.3> : !f
  %grad = arith.constant dense<0.7> : !f
  "tf.ResourceApplyProximalAdagrad"(%var, %accum, %lr, %l1, %l2, %grad)
      : (!var, !var, !f, !f, !f, !f) -> ()
  %0 = "tf.ReadVariableOp"(%var) : (!var) -> !f
  return %0 : !f
}

// RUN: tfopt-c %s --tf-device-decompose-resource-ops --run=adam | FileCheck %s --check-prefix=ADAM
// ADAM: dense<0.6749
func.func @adam() -> !f {
  %var = "tf.VarHandleOp"() {container = "", shared_name = "var"} : () -> !var
  %m = "tf.VarHandleOp"() {container = "", shared_name = "m"} : () -> !var
  %v = "tf.VarHandleOp"() {container = "", shared_name = "v"} : () -> !var
  %init0 = arith.constant dense<1.0> : !f
  call @set(%var, %init0) : (!var, !f) -> ()
  %init1 = arith.constant dense<2.0> : !f
  call @set(%m, %init1) : (!var, !f) -> ()
  %init2 = arith.constant dense<3.0> : !f
  call @set(%v, %init2) : (!var, !f) -> ()
  %beta1_power = arith.constant dense<0.8> : !f
  %beta2_power = arith.constant dense<0.6> : !f
  %lr = arith.constant dense<0.1> : !f
  %beta1 = arith.constant dense<0.9> : !f
  %beta2 = arith.constant dense<0.95> : !f
  %epsilon = arith.constant dense<0.01> : !f
  %grad = arith.constant dense<0.7> : !f
  "tf.ResourceApplyAdam"(%var, %m, %v, %beta1_power, %beta2_power, %lr, %beta1, %beta2, %epsilon, %grad) {use_nesterov = true}
      : (!var, !var, !var, !f, !f, !f, !f, !f, !f, !f) -> ()
  %0 = "tf.ReadVariableOp"(%var) : (!var) -> !f
  return %0 : !f
}

// RUN: tfopt-c %s --tf-device-decompose-resource-ops --run=rms | FileCheck %s --check-prefix=RMS
// RMS: dense<-1.7535
func.func @rms() -> !f {
  %var = "tf.VarHandleOp"() {container = "", shared_name = "var"} : () -> !var
  %ms = "tf.VarHandleOp"() {container = "", shared_name = "ms"} : () -> !var
  %mom = "tf.VarHandleOp"() {container = "", shared_name = "mom"} : () -> !var
  %init0 = arith.constant dense<1.0> : !f
  call @set(%var, %init0) : (!var, !f) -> ()
  %init1 = arith.constant dense<2.0> : !f
  call @set(%ms, %init1) : (!var, !f) -> ()
  %init2 = arith.constant dense<3.0> : !f
  call @set(%mom, %init2) : (!var, !f) -> ()
  %lr = arith.constant dense<0.1> : !f
  %rho = arith.constant dense<0.8> : !f
  %momentum = arith.constant dense<0.9> : !f
  %epsilon = arith.constant dense<0.01> : !f
  %grad = arith.constant dense<0.7> : !f
  "tf.ResourceApplyRMSProp"(%var, %ms, %mom, %lr, %rho, %momentum, %epsilon, %grad)
      : (!var, !var, !var, !f, !f, !f, !f, !f) -> ()
  %0 = "tf.ReadVariableOp"(%var) : (!var) -> !f
  return %0 : !f
}

// RUN: tfopt-c %s --tf-device-decompose-resource-ops --run=centered_rms | FileCheck %s --check-prefix=CENTERED_RMS
// CENTERED_RMS: dense<-2.8747
func.func @centered_rms() -> !f {
  %var = "tf.VarHandleOp"() {container = "", shared_name = "var"} : () -> !var
  %mg = "tf.VarHandleOp"() {container = "", shared_name = "mg"} : () -> !var
  %ms = "tf.VarHandleOp"() {container = "", shared_name = "ms"} : () -> !var
  %mom = "tf.VarHandleOp"() {container = "", shared_name = "mom"} : () -> !var
  %init0 = arith.constant dense<1.0> : !f
  call @set(%var, %init0) : (!var, !f) -> ()
  %init1 = arith.constant dense<2.0> : !f
  call @set(%mg, %init1) : (!var, !f) -> ()
  %init2 = arith.constant dense<3.0> : !f
  call @set(%ms, %init2) : (!var, !f) -> ()
  %init3 = arith.constant dense<4.0> : !f
  call @set(%mom, %init3) : (!var, !f) -> ()
  %lr = arith.constant dense<0.1> : !f
  %rho = arith.constant dense<0.3> : !f
  %momentum = arith.constant dense<0.9> : !f
  %epsilon = arith.constant dense<0.01> : !f
  %grad = arith.constant dense<0.7> : !f
  "tf.ResourceApplyCenteredRMSProp"(%var, %mg, %ms, %mom, %lr, %rho, %momentum, %epsilon, %grad)
      : (!var, !var, !var, !var, !f, !f, !f, !f, !f) -> ()
  %0 = "tf.ReadVariableOp"(%var) : (!var) -> !f
  return %0 : !f
}

// RUN: tfopt-c %s --tf-device-decompose-resource-ops --run=ftrl | FileCheck %s --check-prefix=FTRL
// FTRL: dense<-0.1137
func.func @ftrl() -> !f {
  %var = "tf.VarHandleOp"() {container = "", shared_name = "var"} : () -> !var
  %accum = "tf.VarHandleOp"() {container = "", shared_name = "accum"} : () -> !var
  %linear = "tf.VarHandleOp"() {container = "", shared_name = "linear"} : () -> !var
  %init0 = arith.constant dense<1.0> : !f
  call @set(%var, %init0) : (!var, !f) -> ()
  %init1 = arith.constant dense<2.0> : !f
  call @set(%accum, %init1) : (!var, !f) -> ()
  %init2 = arith.constant dense<3.0> : !f
  call @set(%linear, %init2) : (!var, !f) -> ()
  %grad = arith.constant dense<0.7> : !f
  %lr = arith.constant dense<0.1> : !f
  %l1 = arith.constant dense<0.2> : !f
  %l2 = arith.constant dense<0.3> : !f
  %lr_power = arith.constant dense<-0.5> : !f
  "tf.ResourceApplyFtrl"(%var, %accum, %linear, %grad, %lr, %l1, %l2, %lr_power)
      : (!var, !var, !var, !f, !f, !f, !f, !f) -> ()
  %0 = "tf.ReadVariableOp"(%var) : (!var) -> !f
  return %0 : !f
}

// RUN: tfopt-c %s --tf-device-decompose-resource-ops --run=scaled_ftrl | FileCheck %s --check-prefix=SCALED_FTRL
// SCALED_FTRL: dense<-1.8109
func.func @scaled_ftrl() -> !f {
  %var = "tf.VarHandleOp"() {container = "", shared_name = "var"} : () -> !var
  %accum = "tf.VarHandleOp"() {container = "", shared_name = "accum"} : () -> !var
  %linear = "tf.VarHandleOp"() {container = "", shared_name = "linear"} : () -> !var
  %init0 = arith.constant dense<1.0> : !f
  call @set(%var, %init0) : (!var, !f) -> ()
  %init1 = arith.constant dense<2.0> : !f
  call @set(%accum, %init1) : (!var, !f) -> ()
  %init2 = arith.constant dense<3.0> : !f
  call @set(%linear, %init2) : (!var, !f) -> ()
  %grad = arith.constant dense<0.7> : !f
  %lr = arith.constant dense<0.1> : !f
  %l1 = arith.constant dense<0.2> : !f
  %l2 = arith.constant dense<0.3> : !f
  %l2_shrinkage = arith.constant dense<0.4> : !f
  %lr_power = arith.constant dense<-0.5> : !f
  "tf.ResourceApplyFtrlV2"(%var, %accum, %linear, %grad, %lr, %l1, %l2, %l2_shrinkage, %lr_power) {multiply_linear_by_lr = true}
      : (!var, !var, !var, !f, !f, !f, !f, !f, !f) -> ()
  %0 = "tf.ReadVariableOp"(%var) : (!var) -> !f
  return %0 : !f
}

func.func private @set(%variable: !var, %value: !f) {
  "tf.AssignVariableOp"(%variable, %value) : (!var, !f) -> ()
  return
}
