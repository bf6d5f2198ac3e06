#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "unit.h"
#include "utils/library/tfopt.h"

static const char program[] =
    "func.func @f(%x: tensor<2xf32>) -> tensor<2xf32> {\n"
    "  %0 = \"tf.Neg\"(%x) : (tensor<2xf32>) -> tensor<2xf32>\n"
    "  %1 = \"tf.Abs\"(%0) {device = \"/cpu:0\"} : (tensor<2xf32>) -> tensor<2xf32>\n"
    "  return %1 : tensor<2xf32>\n"
    "}\n";
static const char rule[] = "AbsOfNeg: (tf.Abs (tf.Neg x)) => (tf.Abs x)";

static void keep_last(void *text, const TfoptDiagnostic *diagnostic) {
  snprintf(text, 200, "%s:%zu:%zu: %s", diagnostic->file ? diagnostic->file : "", diagnostic->line,
           diagnostic->column, diagnostic->message);
}

static TfoptModule *rewrite(TfoptContext *context) {
  TfoptModule *module = tfopt_parse(context, "program", program, strlen(program));
  return module && tfopt_load_rules(context, "rule", rule, strlen(rule)) &&
                 tfopt_run_pipeline(context, module, "canonicalize")
             ? module
             : NULL;
}

static void walks_what_a_rule_left(void **state) {
  TfoptContext *context = tfopt_context_create(0);
  TfoptModule *module = rewrite(context);
  const TfoptOp *func = tfopt_next_op(module, tfopt_first_op(module)),
                *abs = tfopt_next_op(module, func), *last = tfopt_next_op(module, abs);
  assert_string_equal(tfopt_op_name(abs), "tf.Abs");
  assert_ptr_equal(tfopt_op_parent(abs), func);
  assert_null(tfopt_value_op(tfopt_op_operand(abs, 0)));
  assert_null(tfopt_op_operand(abs, 1));
  assert_ptr_equal(tfopt_op_operand(last, 0), tfopt_op_result(abs, 0));
  assert_null(tfopt_next_op(module, last));
  assert_string_equal(tfopt_value_type(context, tfopt_op_result(abs, 0)), "tensor<2xf32>");
  assert_string_equal(tfopt_op_attribute(context, abs, "device"), "\"/cpu:0\"");
  assert_null(tfopt_op_attribute(context, abs, "absent"));
  assert_non_null(strchr(tfopt_version(), '.'));
  tfopt_context_destroy(context);
}

static void reports_mistakes_and_goes_on(void **state) {
  char last[200] = "";
  TfoptContext *context = tfopt_context_create(TFOPT_LOCATIONS);
  tfopt_set_diagnostic_handler(context, keep_last, last);
  assert_null(tfopt_parse(context, "cut", "func.func @f(", 13));
  assert_string_equal(last, "cut:1:14: expected non-function type");
  assert_false(tfopt_load_rules(context, "bad", "A: (tf.Neg x) => y", 18));
  assert_string_equal(last, "bad:1:18: in rule 'A': unbound name 'y'");
  TfoptModule *module = tfopt_parse(context, "program", program, strlen(program));
  assert_false(tfopt_run_pipeline(context, module, "no-such-pass"));
  assert_non_null(strstr(tfopt_print(context, module), "loc(\"program\":2:8)"));

  assert_false(
      tfopt_run_pipeline(context, module, "canonicalize{max-iterations=0 test-convergence}"));
  assert_false(tfopt_run_pipeline(context, module, "cse"));
  assert_non_null(strstr(last, "an earlier pass failed"));
  assert_non_null(strstr(tfopt_print(context, module), "\"func.func\"()"));
  tfopt_context_destroy(context);
}

static void *rewrite_repeatedly(void *all_agree) {
  for (int i = 0; i < 50; i++) {
    TfoptContext *context = tfopt_context_create(0);
    TfoptModule *module = rewrite(context);
    *(bool *)all_agree &= module && strstr(tfopt_print(context, module), "\"tf.Abs\"(%arg0)");
    tfopt_context_destroy(context);
  }
  return NULL;
}

static void contexts_are_independent(void **state) {
  pthread_t threads[4];
  bool agrees[4] = {true, true, true, true};
  for (int i = 0; i < 4; i++) pthread_create(&threads[i], NULL, rewrite_repeatedly, &agrees[i]);
  for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
  for (int i = 0; i < 4; i++) assert_true(agrees[i]);
}

static void survives_running_out_of_memory(void **state) {
  char last[200] = "";
  TfoptContext *context = tfopt_context_create(0);
  tfopt_set_diagnostic_handler(context, keep_last, last);
  assert_null(tfopt_parse(context, "endless", program, SIZE_MAX / 2));
  assert_string_equal(last, ":0:0: out of memory");
  assert_null(tfopt_parse(context, "program", program, strlen(program)));
  tfopt_context_destroy(context);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(walks_what_a_rule_left), cmocka_unit_test(reports_mistakes_and_goes_on),
      cmocka_unit_test(contexts_are_independent), cmocka_unit_test(survives_running_out_of_memory)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
