#include "utils/driver/batch.h"

#include <errno.h>
#include <unistd.h>

#include "ir/dialects/verify.h"
#include "parser/parser.h"
#include "passes/manager/pipeline.h"
#include "passes/rewrite/rule_library.h"
#include "utils/driver/chunks.h"
#include "utils/driver/expectations.h"

typedef struct Batch {
  Context *context;
  const Flags *flags;
  Pipeline *pipeline;
  PipelineSettings settings;
  Source *source;
  Buffer *out;
} Batch;

void show_diagnostics(Context *context) {
  if (!context->diagnostics.count) return;
  const char *terminal = getenv("TERM"), *no_color = getenv("NO_COLOR");
  bool uses_color = isatty(STDERR_FILENO) && terminal && strcmp(terminal, "dumb") != 0 &&
                    !(no_color && *no_color);
  diagnostics_flush(context, stderr, uses_color);
}

static bool build_pipeline(Batch *batch) {
  const Flags *flags = batch->flags;
  batch->pipeline = pipeline_create(batch->context);
  if (flags->pass_pipeline)
    return pipeline_add_text(batch->context, batch->pipeline, text_of(flags->pass_pipeline));
  for (size_t i = 0; i < flags->passes.count; i++) {
    Text options = text_of(flags->passes.items[i]), name = text_split(&options, '=');
    if (!pipeline_add_pass(batch->context, batch->pipeline, name, options)) return false;
  }
  return true;
}

static bool read_input(Batch *batch) {
  batch->source = source_map_file(batch->flags->input);
  if (!batch->source)
    return error_at(batch->context, (Location){0}, "cannot open input file '%s': %s",
                    batch->flags->input, strerror(errno));
  context_add_source(batch->context, batch->source);
  return true;
}

static bool process_chunk(Batch *batch, Text chunk) {
  Context *context = batch->context;
  Op *module = parse_module(context, batch->source, chunk);
  bool is_valid = module && verify(context, module) &&
                  pipeline_run(context, batch->pipeline, module, &batch->settings);
  bool succeeded = batch->flags->verifies_diagnostics
                       ? expectations_check(context, batch->source, chunk)
                       : is_valid;
  if (context->diagnostics.count) buffer_flush(batch->out);
  show_diagnostics(context);
  if (is_valid) {
    print_ir(context, module, &batch->flags->print, batch->out);
    buffer_append_char(batch->out, '\n');
  }
  return succeeded;
}

static bool process_chunks(Batch *batch) {
  if (!batch->flags->splits_input) return process_chunk(batch, batch->source->text);
  bool succeeded = true;
  for (Text rest = batch->source->text; rest.data;) {
    succeeded &= process_chunk(batch, chunk_take(&rest));
    if (rest.data) buffer_append_string(batch->out, SPLIT_MARKER "\n");
  }
  return succeeded;
}

static bool load_rules(Batch *batch) {
  rule_library_settings(batch->settings.rules)->is_strict_math = batch->flags->is_strict_math;
  for (size_t i = 0; i < batch->flags->rule_files.count; i++) {
    const char *path = batch->flags->rule_files.items[i];
    Source *source = source_read_file(path);
    if (!source)
      return error_at(batch->context, (Location){0}, "cannot open rule file '%s': %s", path,
                      strerror(errno));
    context_add_source(batch->context, source);
    if (!rule_library_load(batch->settings.rules, batch->context, source, false)) return false;
  }
  return true;
}

static bool process_file(Batch *batch, OutputFile *output) {
  Context *context = batch->context;
  if (!load_rules(batch) || !build_pipeline(batch) ||
      !pipeline_check(context, batch->pipeline, &batch->settings) || !read_input(batch) ||
      !output_open(context, output, batch->flags->output))
    return false;
  bool succeeded = process_chunks(batch);
  return output_close(context, output, succeeded) && succeeded;
}

bool run_batch(Context *context, const Flags *flags, OutputFile *output) {
  Batch batch = {.context = context,
                 .flags = flags,
                 .settings.rules = rule_library_create(),
                 .out = &output->buffer};
  bool succeeded = process_file(&batch, output);
  rule_library_free(batch.settings.rules);
  return succeeded;
}
