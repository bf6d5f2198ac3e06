// RUN: tfopt-c %s --mlir-print-local-scope --verify-roundtrip | FileCheck %s
// The types and attributes of `tf_type`.

// CHECK: {a = [!tf_type.string, !tf_type.quint8, !tf_type.qint32, !tf_type.f32ref, !tf_type.resourceref]}
"tf.Probe"() {a = [!tf_type.string, !tf_type.quint8, !tf_type<qint32>, !tf_type.f32ref, !tf_type.resourceref]} : () -> ()
// CHECK: {a = [!tf_type.resource, !tf_type.variant<tensor<2xf32>, tensor<*x!tf_type.string>>, !tf_executor.control, !tf_executor.token]}
"tf.Probe"() {a = [!tf_type.resource, !tf_type.variant<tensor<2xf32>, tensor<*x!tf_type.string>>, !tf_executor.control, !tf_executor.token]} : () -> ()
// CHECK: {a = [#tf_type.shape<>, #tf_type.shape<*>, #tf_type.shape<0x?x3>]}
"tf.Probe"() {a = [#tf_type.shape<>, #tf_type.shape<*>, #tf_type.shape<0x?x3>]} : () -> ()
// CHECK: {a = [#tf_type.func<@f, {T = f32}>, #tf_type.func<"", {}>, #tf_type.placeholder<"T">]}
"tf.Probe"() {a = [#tf_type.func<@f, {T = f32}>, #tf_type.func<"", {}>, #tf_type.placeholder<"T">]} : () -> ()
// CHECK: {a = #tf_type<tensor_proto : "0x74AB"> : tensor<2x!tf_type.variant>}
"tf.Probe"() {a = #tf_type<tensor_proto : "0x74ab"> : tensor<2x!tf_type.variant>} : () -> ()
// CHECK: {a = #tf_type.full_type<product<tensor<float>, array<var "T">, literal<int32> 3 : i64, any>>}
"tf.Probe"() {a = #tf_type.full_type<product<tensor<float>,array<var "T">,literal<int32> 3,any<>>>} : () -> ()
// CHECK: {a = [#tf_type.version<producer = 9, min_consumer = 1>, #tf_type.version<producer = 9, min_consumer = 1, bad_consumers = [2, 3]>]}
"tf.Probe"() {a = [#tf_type.version<producer=9,min_consumer=1>, #tf_type.version<producer = 9, min_consumer = 1, bad_consumers=[2,3]>]} : () -> ()
// CHECK: {a = #tf_type.gpu_device_metadata<cc_major = 8, cc_minor = 6>}
"tf.Probe"() {a = #tf_type.gpu_device_metadata<cc_minor = 6, cc_major = 8>} : () -> ()
