// RUN: tfopt-c %s --tf-strip-tf-attributes | FileCheck %s --check-prefix=STRIPPED
// RUN: tfopt-c %s --tf-strip-noinline-attribute | FileCheck %s --check-prefix=INLINABLE
// RUN: tfopt-c %s --tf-drop-while-shape-invariant | FileCheck %s --check-prefix=EVERYWHERE --implicit-check-not=shape_invariant
// RUN: tfopt-c %s --tf-drop-while-shape-invariant-in-device-cluster | FileCheck %s --check-prefix=CLUSTER --implicit-check-not=shape_invariant

// STRIPPED: module attributes {my.note} {
// STRIPPED-NEXT: func @f(%arg0: tensor<i1> {my.kept}) -> tensor<i1> attributes {plain} {
// INLINABLE: attributes {plain, shape = #tf_type.shape<2>} {
// EVERYWHERE-COUNT-2: "tf.WhileRegion"
// CLUSTER: shape_invariant
// CLUSTER: "tf_device.cluster"
module attributes {tf.note, my.note} {
  func.func @f(%p: tensor<i1> {tf.name = "p", my.kept}) -> (tensor<i1> {tf.name = "q"}) attributes {plain, shape = #tf_type.shape<2>, tf._noinline = true} {
    "tf.WhileRegion"() ({
      "tf.Yield"(%p) : (tensor<i1>) -> ()
    }, {
      "tf.Yield"() : () -> ()
    }) {is_stateless = true, shape_invariant} : () -> ()
    "tf_device.cluster"() ({
      "tf.WhileRegion"() ({
        "tf.Yield"(%p) : (tensor<i1>) -> ()
      }, {
        "tf.Yield"() : () -> ()
      }) {is_stateless = true, shape_invariant} : () -> ()
      tf_device.return
    }) : () -> ()
    return %p : tensor<i1>
  }
}
