// RUN: tfopt-c %s | FileCheck %s
// A type may follow any attribute of a dialect, and is dropped where it means nothing.
#shape = #tf_type.shape<2> : i8
// CHECK: {a = #mhlo<precision DEFAULT>, b = [#arith.fastmath<fast>], c = #tf_type.func<@f, {}>, d = #tf_type.shape<2>}
func.func private @f() attributes {a = #mhlo<precision DEFAULT> : i32, b = [#arith.fastmath<fast> : i32],
                                   c = #tf_type.func<@f, {}> : tensor<2xi8>, d = #shape}
