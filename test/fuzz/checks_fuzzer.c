// A lit test: its RUN lines and directives are linted, and its checks written anew.
#include "fuzzing.h"
#include "utils/lit_tools/lit_tools.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Context *context = new_context();
  Source *source = source_from_text("fuzzed.mlir", (Text){(const char *)data, size});
  context_add_source(context, source);
  lint_test(context, source);
  Buffer updated = {0};
  // A RUN line that names a rule file would have it read.
  if (!text_find(source->text, "rules")) update_test(context, source, &updated);
  buffer_free(&updated);
  context_destroy(context);
  return 0;
}
