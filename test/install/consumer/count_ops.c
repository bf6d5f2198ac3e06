// Canonicalizes a function, lists what is left and prints it.
#include <stdio.h>
#include <string.h>
#include <tfopt.h>

static void report(void *data, const TfoptDiagnostic *diagnostic) {
  fprintf(stderr, "%zu: %s\n", diagnostic->line, diagnostic->message);
}

int main(void) {
  const char *text =
      "func.func @f(%x: tensor<f32>) -> tensor<f32> {\n"
      "  %0 = \"tf.Neg\"(%x) : (tensor<f32>) -> tensor<f32>\n"
      "  %1 = \"tf.Neg\"(%0) : (tensor<f32>) -> tensor<f32>\n"
      "  return %1 : tensor<f32>\n"
      "}\n";
  TfoptContext *context = tfopt_context_create(0);
  tfopt_set_diagnostic_handler(context, report, NULL);
  TfoptModule *module = tfopt_parse(context, "example", text, strlen(text));
  bool succeeded = module && tfopt_run_pipeline(context, module, "canonicalize,cse");
  if (succeeded) {
    int count = 0;
    for (const TfoptOp *op = tfopt_first_op(module); op; op = tfopt_next_op(module, op)) count++;
    printf("%d ops\n%s", count, tfopt_print(context, module));
  }
  tfopt_context_destroy(context);
  return !succeeded;
}
