// IR cut off at any byte is an error or a smaller module, and never a crash.
#include "parser/input/input.h"
#include "printer/printer.h"
#include "unit.h"

static const char program[] =
    "#map = affine_map<(d0)[s0] -> (d0 * 2 + s0 floordiv 3)>\n"
    "!t = tensor<2x?xf32>\n"
    "module @m attributes {tf.a = [1 : i8, 2.5e0, \"s\\0A\", @f::@g, unit, array<i32: 1, 2>, "
    "#map],\n"
    "    tf.b = sparse<[[0, 1]], [7]> : tensor<2x2xi32>, tf.c = #tf_type.func<@f, {k = "
    "#tf_type.shape<?x3>}>,\n"
    "    tf.d = dense<[(1.0, 0x7F800000)]> : tensor<1xcomplex<f32>>, tf.e = dense<\"0x0102\"> : "
    "vector<2xi8>,\n"
    "    tf.f = tuple<memref<4xf16, 1>, !quant.uniform<i8:f32, 0.5:3>>, tf.g = #other<\"x\" [y]>} "
    "{\n"
    "  func.func private @f(%x: !t {tf.n = true} loc(\"a\":1:2), %b: i1) -> !t {\n"
    "    %g = tf_executor.graph {\n"
    "      %o:2, %c = tf_executor.island wraps \"tf.IdentityN\"(%x, %x) : (!t, !t) -> (!t, !t)\n"
    "      tf_executor.fetch %o#1, %c : !t, !tf_executor.control\n"
    "    } loc(callsite(\"f\" at fused<\"k\">[unknown, \"b\"(\"c\":3:4 to :9)]))\n"
    "    cf.cond_br %b, ^next(%g : !t), ^next(%x : !t) // a comment\n"
    "  ^next(%y: !t):\n"
    "    %k = \"tf.Const\"() <{value = dense_resource<w> : tensor<1xi8>}> : () -> tensor<1xi8>\n"
    "    return %y : !t loc(#last)\n"
    "  }\n"
    "}\n"
    "#last = loc(unknown)\n"
    "{-# dialect_resources: { builtin: { w: \"0x0100000005\" } } #-}";

static bool loads(size_t size, bool is_pasted) {
  Context *context = context_create((ContextOptions){.allows_unregistered_dialects = true});
  printer_attach(context);
  Input input;
  const Op *module = input_start(&input, context, source_from_text("cut", (Text){program, size}),
                                 (InputOptions){.is_pasted = is_pasted})
                         ? input_next(&input)
                         : NULL;
  Buffer out = {0};
  if (module) print_ir(context, module, &(PrintOptions){.prints_locations = true}, &out);
  for (size_t i = 0; i < context->diagnostics.count; i++)
    diagnostic_render(context, &context->diagnostics.items[i], false, &out);
  if (!module && !text_find(buffer_text(&out), is_pasted ? "cut" : "cut:"))
    fail_msg("no located error at %zu bytes: %s", size, out.data);
  buffer_free(&out);
  context_destroy(context);
  return module != NULL;
}

static void every_prefix_is_answered(void **state) {
  assert_true(loads(sizeof program - 1, false));
  for (size_t size = 0; size < sizeof program - 1; size++) {
    loads(size, false);
    loads(size, true);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(every_prefix_is_answered)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
