// RUN: tfopt-c %s --tf-lower | FileCheck %s
// RUN: tfopt-c %s --tf-lower --check-equivalence -o /dev/null 2>&1 | FileCheck %s --check-prefix=SAME --implicit-check-not=unchecked
// SAME: @add: {{identical|within tolerance}}
// RUN: tfopt-c %s --tf-lower --strict-math | FileCheck %s --check-prefix=STRICT
// STRICT: "tf.Lgamma"

// CHECK-LABEL: @add(
// CHECK: "tf.AddV2"
func.func @add(%arg0: tensor<3x?xf32>, %arg1: tensor<f32>) -> tensor<3x?xf32> {
  %0 = "tf.Add"(%arg0, %arg1) : (tensor<3x?xf32>, tensor<f32>) -> tensor<3x?xf32>
  return %0 : tensor<3x?xf32>
}

// CHECK-LABEL: @add_n(
// CHECK: "tf.AddV2"(%arg4, %arg5)
// CHECK: "tf.AddV2"(%0, %1)
// CHECK: "tf.AddV2"(%3, %2)
func.func @add_n(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>, %arg3: tensor<2xi32>, %arg4: tensor<2xi32>, %arg5: tensor<2xi32>) -> tensor<2xi32> {
  %0 = "tf.AddN"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5)
      : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: @squared_distance(
// CHECK: "tf.Sub"
// CHECK: "tf.Conj"
// CHECK: "tf.Mul"
func.func @squared_distance(%arg0: tensor<2xcomplex<f32>>, %arg1: tensor<complex<f32>>) -> tensor<2xcomplex<f32>> {
  %0 = "tf.SquaredDifference"(%arg0, %arg1)
      : (tensor<2xcomplex<f32>>, tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
  return %0 : tensor<2xcomplex<f32>>
}

// CHECK-LABEL: @reciprocal(
// CHECK: "tf.Div"
func.func @reciprocal(%arg0: tensor<5xf64>) -> tensor<5xf64> {
  %0 = "tf.Inv"(%arg0) : (tensor<5xf64>) -> tensor<5xf64>
  return %0 : tensor<5xf64>
}

// CHECK-LABEL: @truncate_floats(
// CHECK: "tf.Ceil"
// CHECK: "tf.Floor"
// CHECK: "tf.SelectV2"
func.func @truncate_floats(%arg0: tensor<3x?xf32>, %arg1: tensor<f32>) -> tensor<3x?xf32> {
  %0 = "tf.TruncateDiv"(%arg0, %arg1) : (tensor<3x?xf32>, tensor<f32>) -> tensor<3x?xf32>
  return %0 : tensor<3x?xf32>
}

// CHECK-LABEL: @truncate_integers(
// CHECK: "tf.Div"
func.func @truncate_integers(%arg0: tensor<3xi64>) -> tensor<3xi64> {
  %c1 = "tf.Const"() {value = dense<-4> : tensor<i64>} : () -> tensor<i64>
  %0 = "tf.TruncateDiv"(%arg0, %c1) : (tensor<3xi64>, tensor<i64>) -> tensor<3xi64>
  return %0 : tensor<3xi64>
}

// CHECK-LABEL: @no_nan(
// CHECK: "tf.Div"
// CHECK: "tf.SelectV2"
func.func @no_nan(%arg0: tensor<f32>, %arg1: tensor<3x?xf32>) -> tensor<3x?xf32> {
  %0 = "tf.DivNoNan"(%arg0, %arg1) : (tensor<f32>, tensor<3x?xf32>) -> tensor<3x?xf32>
  return %0 : tensor<3x?xf32>
}

// CHECK-LABEL: @xdivy(
// CHECK: "tf.Div"
// CHECK: "tf.SelectV2"
func.func @xdivy(%arg0: tensor<3x?xf32>, %arg1: tensor<f32>) -> tensor<3x?xf32> {
  %0 = "tf.Xdivy"(%arg0, %arg1) : (tensor<3x?xf32>, tensor<f32>) -> tensor<3x?xf32>
  return %0 : tensor<3x?xf32>
}

// CHECK-LABEL: @xlog1py(
// CHECK: "tf.Log1p"
// CHECK: "tf.SelectV2"
func.func @xlog1py(%arg0: tensor<3x?xf32>, %arg1: tensor<f32>) -> tensor<3x?xf32> {
  %0 = "tf.Xlog1py"(%arg0, %arg1) : (tensor<3x?xf32>, tensor<f32>) -> tensor<3x?xf32>
  return %0 : tensor<3x?xf32>
}

// CHECK-LABEL: @is_nan(
// CHECK: "tf.NotEqual"
func.func @is_nan(%arg0: tensor<3x?xf32>) -> tensor<3x?xi1> {
  %0 = "tf.IsNan"(%arg0) : (tensor<3x?xf32>) -> tensor<3x?xi1>
  return %0 : tensor<3x?xi1>
}

// CHECK-LABEL: @is_inf(
// CHECK: "tf.Abs"
// CHECK: "tf.Equal"
func.func @is_inf(%arg0: tensor<3x?xf32>) -> tensor<3x?xi1> {
  %0 = "tf.IsInf"(%arg0) : (tensor<3x?xf32>) -> tensor<3x?xi1>
  return %0 : tensor<3x?xi1>
}

// CHECK-LABEL: @is_finite(
// CHECK: "tf.Sub"
// CHECK: "tf.Equal"
func.func @is_finite(%arg0: tensor<3x?xf32>) -> tensor<3x?xi1> {
  %0 = "tf.IsFinite"(%arg0) : (tensor<3x?xf32>) -> tensor<3x?xi1>
  return %0 : tensor<3x?xi1>
}

// CHECK-LABEL: @round(
// CHECK: "tf.Floor"
// CHECK: "tf.LogicalOr"
func.func @round(%arg0: tensor<9xf64>) -> tensor<9xf64> {
  %0 = "tf.Rint"(%arg0) : (tensor<9xf64>) -> tensor<9xf64>
  return %0 : tensor<9xf64>
}

// CHECK-LABEL: @round_integers(
// CHECK: "tf.Identity"
func.func @round_integers(%arg0: tensor<9xi64>) -> tensor<9xi64> {
  %0 = "tf.Round"(%arg0) : (tensor<9xi64>) -> tensor<9xi64>
  return %0 : tensor<9xi64>
}

// CHECK-LABEL: @sqrt_gradient(
// CHECK: "tf.Conj"(%arg0)
// CHECK: "tf.Div"
func.func @sqrt_gradient(%arg0: tensor<2xcomplex<f32>>, %arg1: tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>> {
  %0 = "tf.SqrtGrad"(%arg0, %arg1)
      : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
  return %0 : tensor<2xcomplex<f32>>
}

// CHECK-LABEL: @rsqrt_gradient(
// CHECK: "tf.Conj"(%arg0)
// CHECK: "tf.Div"
func.func @rsqrt_gradient(%arg0: tensor<2xcomplex<f32>>, %arg1: tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>> {
  %0 = "tf.RsqrtGrad"(%arg0, %arg1)
      : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
  return %0 : tensor<2xcomplex<f32>>
}

// This kernel does not conjugate.
// CHECK-LABEL: @tanh_gradient(
// CHECK: "tf.Mul"(%arg0, %arg0)
func.func @tanh_gradient(%arg0: tensor<2xcomplex<f32>>, %arg1: tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>> {
  %0 = "tf.TanhGrad"(%arg0, %arg1)
      : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
  return %0 : tensor<2xcomplex<f32>>
}

// CHECK-LABEL: @log_gamma(
// CHECK: "tf.Sin"
func.func @log_gamma(%arg0: tensor<20xf64>) -> tensor<20xf64> {
  %0 = "tf.Lgamma"(%arg0) : (tensor<20xf64>) -> tensor<20xf64>
  return %0 : tensor<20xf64>
}

// CHECK-LABEL: @narrow_log_gamma(
// CHECK: -> tensor<20xf32>
// CHECK: "tf.Sin"
// CHECK: -> tensor<20xf16>
func.func @narrow_log_gamma(%arg0: tensor<20xf16>) -> tensor<20xf16> {
  %0 = "tf.Lgamma"(%arg0) : (tensor<20xf16>) -> tensor<20xf16>
  return %0 : tensor<20xf16>
}
