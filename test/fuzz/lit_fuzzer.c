// A lit test, which is linted, updated, and made into a new test.
#include "fuzzing.h"
#include "utils/lit_tools/lit_tools.h"

static Source *source_of(Context *context, Text text) {
  Source *source = source_from_text("fuzzed.mlir", text);
  context_add_source(context, source);
  return source;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Text text = {(const char *)data, size};
  if (text_find(text, "rules")) return -1;  // It would read files.
  Context *context = new_context();
  Source *source = source_of(context, text);
  lint_test(context, source);
  Buffer test = {0};
  update_test(context, source, &test);
  test.size = 0;
  emit_test(context, &(Flags){.output = "-", .check_style = size % 2 ? "dag" : "next"}, source,
            &test);
  buffer_free(&test);
  context_destroy(context);
  return 0;
}
