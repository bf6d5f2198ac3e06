#include "utils/lit_tools/transcript.h"

#include "ir/dialects/lint.h"
#include "utils/batch/batch.h"
#include "utils/batch/rule_flags.h"

static void take_reports(Context *context, size_t from, const Input *input,
                         Transcript *transcript) {
  for (size_t i = from; i < context->diagnostics.count; i++) {
    Diagnostic diagnostic = context->diagnostics.items[i];
    if (diagnostic.severity == SEVERITY_REPORT) {
      transcript->has_other_output = true;
      continue;
    }
    LineColumn place;
    bool is_placed = location_resolve(context, diagnostic.location, &place) == input->source;
    vector_push(&transcript->reports,
                (Report){diagnostic.severity, is_placed ? place.line : 0,
                         transcript->chunk_lines.count - 1, diagnostic.message});
  }
  context->diagnostics.count = from;
}

static void record_chunk(const Flags *flags, Input *input, const Pipeline *pipeline,
                         const PipelineSettings *settings, Transcript *transcript) {
  Context *context = input->context;
  Buffer *out = &transcript->output;
  size_t reported = context->diagnostics.count;
  if (input->chunks_taken) buffer_format(out, "%s\n", flags->output_marker);
  vector_push(&transcript->chunk_starts, (int64_t)out->size);
  Op *module = input_next(input);
  vector_push(&transcript->chunk_lines,
              (int64_t)source_locate(input->source, input->chunk.data).line);
  if (module && flags->context.lints) lint(context, module);
  if (module && pipeline_run(context, pipeline, module, settings) &&
      !find_unprintable_location(module, &flags->print)) {
    print_ir(context, module, &flags->print, out);
    if (!flags->print.is_local_scope) buffer_append_char(out, '\n');
  } else {
    transcript->has_failure = true;
  }
  take_reports(context, reported, input, transcript);
}

static size_t count_lines(Text text) {
  size_t count = 0;
  for (; text.size; text_split(&text, '\n')) count++;
  return count;
}

// Reading may change what ends a line, and then nothing could be placed by its number.
static bool has_same_lines(const Input *input, Text text) {
  return count_lines(input->source->text) == count_lines(text) ||
         error_at(input->context, (Location){input->source->text.data},
                  "a test must be UTF-8, with a line feed at the end of each line");
}

bool transcript_record(Context *context, const Flags *flags, const char *name, Text text,
                       Transcript *transcript) {
  *transcript = (Transcript){0};
  ContextOptions outer = context->options;
  context->options = flags->context;
  RuleSetup rules;
  bool has_rules = rule_setup_open(&rules, context, flags, false);
  PipelineSettings settings = {.rules = rules.library};
  Pipeline *pipeline = pipeline_create(context);
  Input input;
  bool is_ready = has_rules && add_flagged_passes(context, flags, pipeline) &&
                  pipeline_check(context, pipeline, &settings) &&
                  input_start(&input, context, source_from_text(name, text), flags->reading);
  while (is_ready && input_has_more(&input))
    record_chunk(flags, &input, pipeline, &settings, transcript);
  rule_setup_close(&rules);
  context->options = outer;
  return is_ready && has_same_lines(&input, text);
}

void transcript_free(Transcript *transcript) {
  buffer_free(&transcript->output);
  vector_free(&transcript->chunk_starts);
  vector_free(&transcript->chunk_lines);
  vector_free(&transcript->reports);
}
