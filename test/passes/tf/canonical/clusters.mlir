// RUN: tfopt-c %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: @empty_launch(
// CHECK-NEXT: return %arg0 : tensor<2xf32>
func.func @empty_launch(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = "tf_device.launch"() ({
    "tf_device.return"(%x) : (tensor<2xf32>) -> ()
  }) {device = "d"} : () -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK-LABEL: @busy_launch(
// CHECK-NEXT: %0:2 = "tf_device.launch"() <{device = "d"}> ({
// CHECK-NEXT: %1 = "tf.Exp"(%arg0) : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: tf_device.return %1, %arg0 : tensor<2xf32>, tensor<2xf32>
// CHECK-NEXT: })
// CHECK-NEXT: return %0#0, %0#1 : tensor<2xf32>, tensor<2xf32>
func.func @busy_launch(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %r, %s = "tf_device.launch"() ({
    %a = "tf.Exp"(%x) : (tensor<2xf32>) -> tensor<2xf32>
    "tf_device.return"(%a, %x) : (tensor<2xf32>, tensor<2xf32>) -> ()
  }) {device = "d"} : () -> (tensor<2xf32>, tensor<2xf32>)
  return %r, %s : tensor<2xf32>, tensor<2xf32>
}

// -----

// CHECK-LABEL: @cluster(
// CHECK-NEXT: %0:3 = "tf_device.cluster"() ({
// CHECK-NEXT: %1 = "tf.Identity"(%arg0) : {{.*}} -> tensor<!tf_type.string>
// CHECK-NEXT: tf_device.return %arg1, %1, %arg2 : tensor<f32>, tensor<!tf_type.string>, tensor<i64>
// CHECK-NEXT: }) {_tag = 1 : i64, device = "/device:CPU:0", other = 2 : i64}
// CHECK-NEXT: return %arg0, %0#0, %0#1, %0#2 : tensor<!tf_type.string>, tensor<f32>, tensor<!tf_type.string>, tensor<i64>
func.func @cluster(%s: tensor<!tf_type.string>, %x: tensor<f32>, %n: tensor<i64>) -> (tensor<!tf_type.string>, tensor<f32>, tensor<!tf_type.string>, tensor<i64>) {
  %a, %b, %c, %d = "tf_device.cluster"() ({
    %t = "tf.Identity"(%s) : (tensor<!tf_type.string>) -> tensor<!tf_type.string>
    "tf_device.return"(%s, %x, %t, %n) : (tensor<!tf_type.string>, tensor<f32>, tensor<!tf_type.string>, tensor<i64>) -> ()
  }) {device = "/device:CPU:0", _tag = 1, other = 2} : () -> (tensor<!tf_type.string>, tensor<f32>, tensor<!tf_type.string>, tensor<i64>)
  return %a, %b, %c, %d : tensor<!tf_type.string>, tensor<f32>, tensor<!tf_type.string>, tensor<i64>
}

// -----

// CHECK-LABEL: @assigned_string(
// CHECK-NEXT: %0 = "tf_device.cluster"() ({
// CHECK-NEXT: tf_device.return %arg0 : tensor<!tf_type.string>
// CHECK-NEXT: })
// CHECK-NEXT: "tf.AssignVariableOp"(%arg1, %0) : {{.*}} -> ()
// CHECK-NEXT: return
func.func @assigned_string(%s: tensor<!tf_type.string>, %v: tensor<!tf_type.resource>) {
  %a = "tf_device.cluster"() ({
    "tf_device.return"(%s) : (tensor<!tf_type.string>) -> ()
  }) : () -> tensor<!tf_type.string>
  "tf.AssignVariableOp"(%v, %a) : (tensor<!tf_type.resource>, tensor<!tf_type.string>) -> ()
  return
}
