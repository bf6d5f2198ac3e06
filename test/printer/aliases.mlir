// RUN: tfopt-c %s --verify-roundtrip | FileCheck %s --match-full-lines
// Aliases in the input are forgotten. Those printed sort by depth, then name, then first use.

#swap = affine_map<(i, j) -> (j, i)>
!wide = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
!scalar = tensor<f32>
"tf.Probe"() {a = distinct[4]<[#swap]>, b = affine_set<(i) : (i >= 0)>, c = affine_map<() -> (1)>} : () -> ()
func.func private @f(!wide, !scalar, memref<2x2xf32, #swap>)

// CHECK: !tuple = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
// CHECK-NEXT: #map = affine_map<(d0, d1) -> (d1, d0)>
// CHECK-NEXT: #map1 = affine_map<() -> (1)>
// CHECK-NEXT: #set = affine_set<(d0) : (d0 >= 0)>
// CHECK-NEXT: #distinct = distinct[0]<[#map]>
// CHECK-NEXT: module {
// CHECK-NEXT:   "tf.Probe"() {a = #distinct, b = #set, c = #map1} : () -> ()
// CHECK-NEXT:   func.func private @f(!tuple, tensor<f32>, memref<2x2xf32, #map>)
// CHECK-NEXT: }
