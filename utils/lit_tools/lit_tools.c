// The files that the lit tools read and write.
#include "utils/lit_tools/lit_tools.h"

#include <errno.h>

#include "utils/batch/batch.h"

static bool process(Context *context, const Flags *flags, Source *source, OutputFile *output) {
  if (flags->lints_checks) return lint_test(context, source);
  Buffer test = {0};
  bool succeeded = flags->updates_checks ? update_test(context, source, &test)
                                         : emit_test(context, flags, source, &test);
  bool is_current = flags->updates_checks && text_equal(buffer_text(&test), source->text);
  if (succeeded && !is_current)
    succeeded = output_write_whole(
        context, output, flags->updates_checks ? source->name : flags->output, buffer_text(&test));
  buffer_free(&test);
  return succeeded;
}

// Each file has a context of its own, so that a whole suite takes no more memory than one test.
static bool process_file(const Flags *flags, const char *path, OutputFile *output) {
  Context *context = context_create(flags->context);
  printer_attach(context);
  Source *source = source_read_file(path);
  if (source) context_add_source(context, source);
  bool succeeded =
      source ? process(context, flags, source, output)
             : error_at(context, NOWHERE, "cannot open input file '%s': %s", path, strerror(errno));
  show_diagnostics(context);
  context_destroy(context);
  return succeeded;
}

bool run_lit_tool(Context *context, const Flags *flags, OutputFile *output) {
  if (flags->updates_checks && strcmp(flags->input, "-") == 0)
    return error_at(context, NOWHERE, "--update-checks needs the files to update");
  bool succeeded = process_file(flags, flags->input, output);
  for (size_t i = 0; i < flags->more_inputs.count; i++)
    succeeded &= process_file(flags, flags->more_inputs.items[i], output);
  return succeeded;
}
