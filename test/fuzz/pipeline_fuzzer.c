// The text of a pipeline, which is run on a small module if it parses.
#include "fuzzing.h"
#include "passes/manager/pass_table.h"

static const char program[] =
    "func.func private @g(%x: tensor<?xf32>) -> tensor<?xf32> { return %x : tensor<?xf32> }\n"
    "func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {\n"
    "  %0 = call @g(%x) : (tensor<?xf32>) -> tensor<?xf32>\n"
    "  return %0 : tensor<?xf32>\n"
    "}\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Context *context = new_context();
  PipelineSettings settings = {.rules = rule_library_create(&builtin_rules)};
  Pipeline *pipeline = pipeline_create(context);
  if (pipeline_add_text(context, pipeline, (Text){(const char *)data, size}) &&
      pipeline_check(context, pipeline, &settings)) {
    Buffer printed = {0};
    pipeline_print(pipeline, &printed);
    buffer_free(&printed);
    pipeline_run(context, pipeline, read_module(context, text_of(program), false), &settings);
  }
  rule_library_free(settings.rules);
  context_destroy(context);
  return 0;
}
