// The edits that passes share, on functions and regions alike.
#include "ir/dialects/verify.h"
#include "parser/parser.h"
#include "passes/core/options.h"
#include "passes/rewrite/builder.h"
#include "passes/rewrite/control_edits.h"
#include "printer/printer.h"
#include "unit.h"

static const char program[] =
    "!f = tensor<f32>\n"
    "func.func private @cond(%a: !f) -> tensor<i1> {\n"
    "  %0 = \"tf.IsNan\"(%a) : (!f) -> tensor<i1>\n"
    "  return %0 : tensor<i1> }\n"
    "func.func private @body(%a: !f {x.kept}) -> !f { return %a : !f }\n"
    "func.func private @branch(%a: !f) -> !f { return %a : !f }\n"
    "func.func @main(%x: !f, %n: tensor<3xi32>, %p: tensor<i1>) -> !f {\n"
    "  %0 = \"tf.While\"(%x) {cond = @cond, body = @body, is_stateless = true} : (!f) -> !f\n"
    "  %1 = \"tf.WhileRegion\"(%0) ({\n"
    "    ^bb0(%a: !f): \"tf.Yield\"(%p, %a) : (tensor<i1>, !f) -> () }, {\n"
    "    ^bb0(%a: !f): \"tf.Yield\"(%a) : (!f) -> () }) {is_stateless = true} : (!f) -> !f\n"
    "  %2 = \"tf.If\"(%p, %1) {then_branch = @branch, else_branch = @branch, is_stateless = true}\n"
    "    : (tensor<i1>, !f) -> !f\n"
    "  return %2 : !f }\n";

typedef struct Fixture {
  Op *module;
  Block *main;
  Rewriter rewriter;
  Symbols symbols;
  const char *before;
} Fixture;

static const char *verified_text(Context *context, const Op *module) {
  assert_true(verify(context, module));
  Buffer text = {0};
  print_ir(context, module, &(PrintOptions){0}, &text);
  const char *copy = arena_format(&context->arena, "%s", buffer_text(&text).data);
  buffer_free(&text);
  return copy;
}

static Fixture start(Context *context) {
  printer_attach(context);
  Source *source = source_from_text("program", text_of(program));
  context_add_source(context, source);
  Op *module = parse_module(context, source, source->text);
  assert_non_null(module);
  return (Fixture){module,
                   op_body(op_body(module, 0)->last, 0),
                   {context},
                   .before = verified_text(context, module)};
}

static void loops_gain_and_lose_a_variable(void **state) {
  Fixture fixture = start(*state);
  Op *loops[] = {fixture.main->first, fixture.main->first->next};
  for (size_t i = 0; i < 2; i++)
    loops[i] = loop_add_variables(&fixture.rewriter, &fixture.symbols, loops[i],
                                  VALUES(fixture.main->arguments[1]));
  const char *text = verified_text(*state, fixture.module);
  assert_non_null(strstr(
      text,
      "@body(%arg0: tensor<f32> {x.kept}, %arg1: tensor<3xi32>) -> (tensor<f32>, tensor<3xi32>)"));
  assert_non_null(strstr(text, "\"tf.Yield\"(%arg2, %arg3, %arg4)"));
  for (size_t i = 0; i < 2; i++)
    loop_drop_variables(&fixture.rewriter, &fixture.symbols, loops[i], (bool[]){false, true});
  assert_string_equal(verified_text(*state, fixture.module), fixture.before);
  symbols_free(&fixture.symbols);
}

static void a_function_that_is_both_branches_is_edited_once(void **state) {
  Fixture fixture = start(*state);
  Op *branch = fixture.main->last->prev;
  control_add_inputs(&fixture.rewriter, &fixture.symbols, branch,
                     VALUES(fixture.main->arguments[1]));
  Value *added = control_body(&fixture.symbols, branch, 0)->first->arguments[1];
  branch = control_add_outputs(&fixture.rewriter, &fixture.symbols, branch,
                               (ValueSpan[]){VALUES(added), VALUES(added)});
  assert_non_null(
      strstr(verified_text(*state, fixture.module),
             "@branch(%arg0: tensor<f32>, %arg1: tensor<3xi32>) -> (tensor<f32>, tensor<3xi32>)"));
  branch = control_drop_outputs(&fixture.rewriter, &fixture.symbols, branch, (bool[]){false, true});
  control_drop_inputs(&fixture.rewriter, &fixture.symbols, branch, (bool[]){false, true});
  assert_string_equal(verified_text(*state, fixture.module), fixture.before);
  symbols_free(&fixture.symbols);
}

static void the_builder_infers_types(void **state) {
  Fixture fixture = start(*state);
  Value *numbers = fixture.main->arguments[1];
  rewriter_place_before(&fixture.rewriter, fixture.main->last);
  Value *packed =
      rewriter_build(&fixture.rewriter, OP_tf_Pack, VALUES(numbers, numbers), NULL)->results;
  Value *less =
      rewriter_build(&fixture.rewriter, OP_tf_Less, VALUES(packed, numbers), NULL)->results;
  assert_string_equal(type_text(*state, less->type), "tensor<2x3xi1>");
  rewriter_set_operand(&fixture.rewriter, fixture.main->last, 0, less);
  function_update_type(&fixture.rewriter, block_parent(fixture.main));
  assert_non_null(strstr(verified_text(*state, fixture.module), ") -> tensor<2x3xi1> {"));
}

static void options_have_kinds(void **state) {
  Arena *arena = &((Context *)*state)->arena;
  OptionValue value;
  const PassOption real = {"scale", OPTION_FLOAT},
                   sides = {"sides", OPTION_TEXTS, .choices = "in|out"};
  assert_true(option_parse(&real, text_of("-2.5e-1"), arena, &value) && value.real == -0.25);
  assert_false(option_parse(&real, text_of("1e"), arena, &value));
  assert_true(option_parse(&sides, text_of("in, out"), arena, &value));
  assert_true(value.texts.count == 2 && text_is(value.texts.items[1], "out"));
  assert_false(option_parse(&sides, text_of("in,x"), arena, &value));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(loops_gain_and_lose_a_variable),
      cmocka_unit_test(a_function_that_is_both_branches_is_edited_once),
      cmocka_unit_test(the_builder_infers_types), cmocka_unit_test(options_have_kinds)};
  return cmocka_run_group_tests(tests, create_context, destroy_context);
}
