// RUN: tfopt-c %s --tf-merge-control-flow --check-equivalence 2>%t | FileCheck %s
// RUN: FileCheck %s --check-prefix=SAME < %t
// SAME-COUNT-3: identical

// What uses the first branch moves behind the merged one.
// CHECK-LABEL: @merges(
// CHECK: %[[BOTH:.*]]:2 = "tf.IfRegion"(%arg0)
// CHECK-NEXT: %[[FIRST:.*]] = "tf.Neg"(%arg2)
// CHECK-NEXT: %[[SECOND:.*]] = "tf.Neg"(%[[FIRST]])
// CHECK-NEXT: "tf.Yield"(%[[FIRST]], %[[SECOND]])
// CHECK: "tf.Yield"(%arg2, %arg2)
// CHECK: "tf.IfRegion"(%arg1)
// CHECK-NOT: tf.IfRegion
func.func @merges(%p: tensor<i1>, %q: tensor<i1>, %x: tensor<2xf32>) -> tensor<2xf32> {
  %result = "tf_device.cluster"() ({
    %a = "tf.IfRegion"(%p) ({
      %t = "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
      "tf.Yield"(%t) : (tensor<2xf32>) -> ()
    }, {
      "tf.Yield"(%x) : (tensor<2xf32>) -> ()
    }) {is_stateless = true} : (tensor<i1>) -> tensor<2xf32>
    %b = "tf.IfRegion"(%q) ({
      %t = "tf.Neg"(%a) : (tensor<2xf32>) -> tensor<2xf32>
      "tf.Yield"(%t) : (tensor<2xf32>) -> ()
    }, {
      "tf.Yield"(%x) : (tensor<2xf32>) -> ()
    }) {is_stateless = true} : (tensor<i1>) -> tensor<2xf32>
    %c = "tf.IfRegion"(%p) ({
      %t = "tf.Neg"(%a) : (tensor<2xf32>) -> tensor<2xf32>
      "tf.Yield"(%t) : (tensor<2xf32>) -> ()
    }, {
      "tf.Yield"(%a) : (tensor<2xf32>) -> ()
    }) {is_stateless = true} : (tensor<i1>) -> tensor<2xf32>
    %last = "tf.Sub"(%b, %c) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    tf_device.return %last : tensor<2xf32>
  }) : () -> tensor<2xf32>
  return %result : tensor<2xf32>
}

// CHECK-LABEL: @value_between(
// CHECK-COUNT-2: "tf.IfRegion"(%arg0)
func.func @value_between(%p: tensor<i1>, %q: tensor<i1>, %x: tensor<2xf32>) -> tensor<2xf32> {
  %result = "tf_device.cluster"() ({
    %a = "tf.IfRegion"(%p) ({
      %t = "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
      "tf.Yield"(%t) : (tensor<2xf32>) -> ()
    }, {
      "tf.Yield"(%x) : (tensor<2xf32>) -> ()
    }) {is_stateless = true} : (tensor<i1>) -> tensor<2xf32>
    %b = "tf.Neg"(%a) : (tensor<2xf32>) -> tensor<2xf32>
    %last = "tf.IfRegion"(%p) ({
      %t = "tf.Neg"(%b) : (tensor<2xf32>) -> tensor<2xf32>
      "tf.Yield"(%t) : (tensor<2xf32>) -> ()
    }, {
      "tf.Yield"(%x) : (tensor<2xf32>) -> ()
    }) {is_stateless = true} : (tensor<i1>) -> tensor<2xf32>
    tf_device.return %last : tensor<2xf32>
  }) : () -> tensor<2xf32>
  return %result : tensor<2xf32>
}

// The second read must see the write, whatever its branch claims.
// CHECK-LABEL: @write_between(
// CHECK: "tf.IfRegion"(%arg0)
// CHECK: tf.AssignVariableOp
// CHECK-NEXT: "tf.IfRegion"(%arg0)
func.func @write_between(%p: tensor<i1>, %q: tensor<i1>, %x: tensor<2xf32>, %variable: tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<2xf32> {
  %result = "tf_device.cluster"() ({
    %a = "tf.IfRegion"(%p) ({
      %t = "tf.ReadVariableOp"(%variable) : (tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<2xf32>
      "tf.Yield"(%t) : (tensor<2xf32>) -> ()
    }, {
      "tf.Yield"(%x) : (tensor<2xf32>) -> ()
    }) {is_stateless = true} : (tensor<i1>) -> tensor<2xf32>
    "tf.AssignVariableOp"(%variable, %x) : (tensor<!tf_type.resource<tensor<2xf32>>>, tensor<2xf32>) -> ()
    %last = "tf.IfRegion"(%p) ({
      %t = "tf.ReadVariableOp"(%variable) : (tensor<!tf_type.resource<tensor<2xf32>>>) -> tensor<2xf32>
      "tf.Yield"(%t) : (tensor<2xf32>) -> ()
    }, {
      "tf.Yield"(%a) : (tensor<2xf32>) -> ()
    }) {is_stateless = true} : (tensor<i1>) -> tensor<2xf32>
    tf_device.return %last : tensor<2xf32>
  }) : () -> tensor<2xf32>
  return %result : tensor<2xf32>
}
