// RUN: tfopt-c %s --symbol-dce | FileCheck %s --implicit-check-not=dead
// RUN: tfopt-c %s --symbol-privatize=exclude=main --symbol-dce | FileCheck %s --check-prefix=PRIVATE --implicit-check-not=@other

// CHECK: func @main
// PRIVATE: func @main
func.func @main() {
  "tf.Custom"() {hooks = [{f = #tf_type.func<@named_deeply, {}>}], g = @inner::@reached} : () -> ()
  return
}
// CHECK: func @other
func.func @other() {
  return
}
// CHECK: func private @named_deeply
// CHECK: func private @called
// PRIVATE: func private @called
func.func private @named_deeply() {
  call @called() : () -> ()
  return
}
func.func private @called()
func.func private @dead_cycle() {
  call @dead_cycle() : () -> ()
  return
}
// CHECK: module @inner
// CHECK-NEXT: func nested @reached
module @inner {
  func.func nested @reached()
  func.func private @dead_inside()
}
