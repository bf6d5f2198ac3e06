// --emit-checks
#include "utils/lit_tools/command_line.h"
#include "utils/lit_tools/lit_tools.h"
#include "utils/lit_tools/run_lines.h"
#include "utils/lit_tools/test_file.h"

static bool has_chunks(Text text) {
  while (text.size)
    if (text_is(text_trim(text_split(&text, '\n')), SPLIT_MARKER)) return true;
  return false;
}

static bool prints_something(const Transcript *transcript) {
  for (Text rest = {transcript->output.data, transcript->output.size}; rest.size;)
    if (!text_starts_with(text_split(&rest, '\n'), "//")) return true;
  return false;
}

static void write_test(TestFile *file, const Flags *flags, const char *name,
                       const Transcript *transcript, Buffer *out) {
  CheckOptions options = {"CHECK", strcmp(flags->check_style, "dag") == 0, file->prefixes,
                          flags->reading.split_marker, name};
  buffer_append_string(out, "// RUN: tfopt-c %s");
  write_command_flags(flags, flags->output, out);
  if (transcript->reports.count) buffer_append_string(out, " --verify-diagnostics");
  buffer_append_string(out, prints_something(transcript) ? " | FileCheck %s\n" : "\n");
  // --update-checks reads the style from here.
  if (options.frees_order) buffer_append_string(out, "// " DAG_STYLE_NOTE "\n");
  if (file->lines.count && text_trim(file->lines.items[0]).size) buffer_append_char(out, '\n');
  test_file_add_checks(file, transcript, &options);
  test_file_add_expectations(file, transcript, &options);
  test_file_write(file, out);
}

static bool emit_for_text(Context *context, Flags flags, const char *name, Text text, Buffer *out) {
  RunLines old_runs = run_lines_read(text);
  vector_push(&old_runs.prefixes, "CHECK");
  // The new RUN line has only FileCheck's own comment prefixes.
  old_runs.comment_prefixes.count = 0;
  vector_push(&old_runs.comment_prefixes, "COM");
  vector_push(&old_runs.comment_prefixes, "RUN");
  if (!flags.reading.split_marker && has_chunks(text)) flags.reading.split_marker = SPLIT_MARKER;
  flags.output_marker = SPLIT_MARKER;
  TestFile file = test_file_strip(context, text, &old_runs, DROP_EXPECTATIONS | DROP_RUN_LINES);
  Transcript transcript;
  bool succeeded = transcript_record(context, &flags, name, buffer_text(&file.text), &transcript);
  if (succeeded) write_test(&file, &flags, name, &transcript, out);
  transcript_free(&transcript);
  test_file_free(&file);
  run_lines_free(&old_runs);
  return succeeded;
}

// The test holds the IR of a model, or that found in pasted text without what was around it.
static bool emit_for_printed(Context *context, Flags flags, Input *input, Buffer *out) {
  Buffer ir = {0};
  Op *module;
  while ((module = input_next(input))) {
    print_ir(context, module, &(PrintOptions){.prints_locations = flags.print.prints_locations},
             &ir);
    if (!input_has_more(input)) break;
    buffer_append_string(&ir, "\n" SPLIT_MARKER "\n\n");
  }
  flags.reading = (InputOptions){0};
  bool succeeded =
      module && emit_for_text(context, flags, input->source->name, buffer_text(&ir), out);
  buffer_free(&ir);
  return succeeded;
}

bool emit_test(Context *context, const Flags *flags, const Source *source, Buffer *out) {
  Input input;
  if (!input_start(&input, context, source_from_text(source->name, source->text), flags->reading))
    return false;
  return flags->reading.is_pasted || input.format != FILE_MLIR
             ? emit_for_printed(context, *flags, &input, out)
             : emit_for_text(context, *flags, source->name, input.source->text, out);
}
