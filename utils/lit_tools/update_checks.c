// --update-checks. A RUN line must be `tool %s flags {| tool flags} [| FileCheck %s flags]`.
#include <libgen.h>

#include "utils/batch/dumps.h"
#include "utils/batch/expectations.h"
#include "utils/command/flag_groups.h"
#include "utils/lit_tools/directives.h"
#include "utils/lit_tools/lit_tools.h"
#include "utils/lit_tools/run_lines.h"
#include "utils/lit_tools/script.h"
#include "utils/lit_tools/test_file.h"

static const char *const tool_names[] = {"tfopt-c", "tf-opt", "litert-opt"};

typedef struct Outcome {
  Transcript transcript;  // the first command's chunks and reports, with the last one's output
  const char *split_marker;
} Outcome;

typedef struct Update {
  Context *context;
  Source *source;
  RunLines runs;
  TestFile file;
  Outcome *outcomes;   // by RUN line
  WordVector written;  // the prefixes that have checks
} Update;

static bool refuse(const Update *update, const RunLine *line, const char *reason) {
  return error_at(update->context, (Location){line->position}, "cannot update the checks: %s",
                  reason);
}

static bool is_tool(const RunCommand *command) {
  for (size_t i = 0; i < COUNT_OF(tool_names); i++)
    if (run_command_is(command, tool_names[i])) return true;
  return false;
}

static bool check_substitutions(const Update *update, const RunLine *line,
                                const RunCommand *command) {
  for (size_t i = 0; i < command->words.count; i++) {
    Text unknown = unknown_substitution(command->words.items[i]);
    if (unknown.size)
      return refuse(update, line,
                    arena_format(&update->context->arena,
                                 "the RUN line has '%.*s', which the test does not define",
                                 TEXT_ARGS(unknown)));
  }
  return true;
}

static bool check_form(const Update *update, const RunLine *line) {
  for (size_t i = 0; i < line->commands.count; i++) {
    const RunCommand *command = &line->commands.items[i];
    bool checks = i && i + 1 == line->commands.count && run_command_is(command, "FileCheck") &&
                  words_contain(&command->words, text_of("%s"));
    if (command->needs_a_shell || command->is_piped != (i > 0) || !(checks || is_tool(command)))
      return refuse(update, line,
                    "the RUN line is not of the form 'tfopt-c %s FLAGS | FileCheck %s'");
    if (!checks && !check_substitutions(update, line, command)) return false;
  }
  const char *flag = line->file_check.unhonoured;
  return !flag ||
         refuse(update, line, arena_format(&update->context->arena, "FileCheck is given %s", flag));
}

// The checks then match all of the output but its spaces and split markers.
static bool check_implicit_nots(const Update *update, const RunLine *line, const Outcome *outcome) {
  for (size_t i = 0; i < line->file_check.implicit_nots.count; i++) {
    const char *pattern = line->file_check.implicit_nots.items[i];
    const char *unmatched = outcome->split_marker ? "  " SPLIT_MARKER : "  ";
    if (strstr(pattern, "[[") || pattern_is_found(text_trim(text_of(pattern)), unmatched))
      return refuse(
          update, line,
          arena_format(&update->context->arena,
                       "--implicit-check-not=%s could match between the checks", pattern));
  }
  return true;
}

// lit's %s, %S, %p and %%.
static char *substitute(const Update *update, const char *word) {
  Arena *arena = &update->context->arena;
  const char *path = update->source->name, *folder = dirname(arena_format(arena, "%s", path));
  Buffer out = {0};
  for (; *word; word++) {
    char code = (char)(word[0] == '%' && is_among(word[1], "sSp%") ? *++word : 0);
    if (code && code != '%')
      buffer_append_string(&out, code == 's' ? path : folder);
    else
      buffer_append_char(&out, *word);
  }
  char *copy = arena_copy_string(arena, buffer_text(&out).data, out.size);
  buffer_free(&out);
  return copy;
}

static bool read_flags(const Update *update, const RunLine *line, size_t stage, Flags *flags) {
  Context *context = update->context;
  const RunCommand *command = &line->commands.items[stage];
  char **words = ARENA_ARRAY(&context->arena, char *, command->words.count + 1);
  for (size_t i = 0; i < command->words.count; i++)
    words[i] = substitute(update, command->words.items[i]);
  if (!flags_parse(context, flags, (int)command->words.count, words)) return false;
  if (strcmp(flags->input, stage ? "-" : update->source->name) != 0 ||
      strcmp(flags->output, "-") != 0)
    return refuse(update, line, "the RUN line must read %s and print to its pipe");
  if (flags->verified_diagnostics && !line->verifies_diagnostics)
    return refuse(update, line, "--verify-diagnostics is in a response file");
  const char *other = flag_beyond_printing_ir(flags);
  if (other)
    return refuse(update, line, arena_format(&context->arena, "the RUN line has --%s", other));
  return !command->joins_errors || !dumps_are_wanted(&flags->dumps) ||
         refuse(update, line, "the RUN line checks dumps of the IR");
}

static bool check_reports(const Update *update, const RunLine *line, size_t stage,
                          const Flags *flags, const Transcript *transcript) {
  if (transcript->has_other_output && line->commands.items[stage].joins_errors)
    return refuse(update, line, "the RUN line checks what a pass reports");
  if (flags->verified_diagnostics && !stage) return true;
  if (!transcript->has_failure &&
      !(transcript->reports.count && line->commands.items[stage].joins_errors))
    return true;
  for (size_t i = 0; i < transcript->reports.count; i++) {
    Report report = transcript->reports.items[i];
    Location place = {0};
    if (!stage && report.line && report.line <= update->file.old_lines.count)
      place.position = text_trim(source_line(update->source,
                                             (size_t)update->file.old_lines.items[report.line - 1]))
                           .data;
    diagnose(update->context, report.severity, place, "%s", report.message);
  }
  return refuse(update, line, "the RUN line reports diagnostics, and has no --verify-diagnostics");
}

static bool run_stage(Update *update, const RunLine *line, size_t stage, Outcome *outcome) {
  Flags flags;
  Transcript next = {0}, *kept = &outcome->transcript;
  Text input = buffer_text(stage ? &kept->output : &update->file.text);
  bool succeeded = read_flags(update, line, stage, &flags) &&
                   transcript_record(update->context, &flags, update->source->name, input, &next) &&
                   check_reports(update, line, stage, &flags, &next);
  if (!stage) {
    *outcome = (Outcome){next, flags.reading.split_marker};
  } else {
    Transcript replaced = {kept->output, kept->chunk_starts, next.chunk_lines};
    kept->output = next.output;
    kept->chunk_starts = next.chunk_starts;
    if (kept->chunk_starts.count != kept->chunk_lines.count)
      kept->chunk_starts.count = kept->chunk_lines.count = 1;
    vector_free(&next.reports);
    transcript_free(&replaced);
  }
  flags_free(&flags);
  return succeeded;
}

static bool run_line(Update *update, const RunLine *line, Outcome *outcome) {
  if (!line->file_check.prefixes.count && !line->verifies_diagnostics) return true;
  if (!check_form(update, line)) return false;
  size_t reported = update->context->diagnostics.count;
  for (size_t i = 0; i < line->commands.count && is_tool(&line->commands.items[i]); i++) {
    if (run_stage(update, line, i, outcome)) continue;
    Location *place = &update->context->diagnostics.items[reported].location;
    if (!place->position) place->position = line->position;
    return false;
  }
  return check_implicit_nots(update, line, outcome);
}

// Whether the prefix has no checks yet, and all RUN lines that use it lack checks and agree.
static bool is_available(const Update *update, const char *prefix, Outcome *outcome) {
  for (size_t i = 0; i < update->runs.lines.count; i++) {
    const WordVector *prefixes = &update->runs.lines.items[i].file_check.prefixes;
    if (!words_contain(prefixes, text_of(prefix))) continue;
    if (!text_equal(buffer_text(&outcome->transcript.output),
                    buffer_text(&update->outcomes[i].transcript.output)))
      return false;
    for (size_t j = 0; j < prefixes->count; j++)
      if (words_contain(&update->written, text_of(prefixes->items[j]))) return false;
  }
  return true;
}

static bool has_implicit_nots(const Update *update, const char *prefix) {
  for (size_t i = 0; prefix && i < update->runs.lines.count; i++) {
    const FileCheckFlags *flags = &update->runs.lines.items[i].file_check;
    if (flags->implicit_nots.count && words_contain(&flags->prefixes, text_of(prefix))) return true;
  }
  return false;
}

static CheckOptions options_for(const Update *update, const Outcome *outcome, const char *prefix) {
  return (CheckOptions){prefix,
                        text_find(update->source->text, "// " DAG_STYLE_NOTE) != NULL,
                        &update->runs.prefixes,
                        outcome->split_marker,
                        update->source->name,
                        has_implicit_nots(update, prefix)};
}

static bool add_checks(Update *update, const RunLine *line, Outcome *outcome) {
  const char *unused = NULL;
  bool has_checks = false;
  for (size_t i = 0; i < line->file_check.prefixes.count; i++) {
    const char *prefix = line->file_check.prefixes.items[i];
    if (is_available(update, prefix, outcome)) {
      CheckOptions options = options_for(update, outcome, prefix);
      test_file_add_checks(&update->file, &outcome->transcript, &options);
      vector_push(&update->written, prefix);
    }
    if (words_contain(&update->written, text_of(prefix)))
      has_checks = true;
    else
      unused = prefix;
  }
  if (!unused || (has_checks && line->file_check.allows_unused_prefixes)) return true;
  const char *format =
      has_checks
          ? "prefix '%s' would have no checks; remove it, or give FileCheck --allow-unused-prefixes"
          : "RUN lines with different output share the prefix '%s'";
  return refuse(update, line, arena_format(&update->context->arena, format, unused));
}

// The first RUN line that verifies diagnostics, or the number of lines.
static size_t first_verifying(const RunLines *runs) {
  size_t index = 0;
  while (index < runs->lines.count && !runs->lines.items[index].verifies_diagnostics) index++;
  return index;
}

static bool rewrite(Update *update, Buffer *out) {
  const RunLine *lines = update->runs.lines.items;
  size_t count = update->runs.lines.count, verifying = first_verifying(&update->runs);
  if (update->runs.problem)
    return refuse(update, &(RunLine){update->runs.problem_position}, update->runs.problem);
  if (!update->runs.prefixes.count && verifying == count)
    return error_at(update->context, (Location){update->source->text.data},
                    "cannot update the checks: no RUN line uses FileCheck or --verify-diagnostics");
  for (size_t i = 0; i < count; i++)
    if (!run_line(update, &lines[i], &update->outcomes[i])) return false;
  for (size_t i = 0; i < count; i++)
    if (!add_checks(update, &lines[i], &update->outcomes[i])) return false;
  if (verifying < count) {
    CheckOptions options = options_for(update, &update->outcomes[verifying], NULL);
    test_file_add_expectations(&update->file, &update->outcomes[verifying].transcript, &options);
  }
  test_file_write(&update->file, out);
  return true;
}

bool update_test(Context *context, Source *source, Buffer *out) {
  Update update = {context, source, run_lines_read(source->text)};
  size_t count = update.runs.lines.count;
  update.file = test_file_strip(context, source->text, &update.runs,
                                first_verifying(&update.runs) < count ? DROP_EXPECTATIONS : 0);
  update.outcomes = memory_allocate_zeroed(count + 1, sizeof(Outcome));
  bool succeeded = rewrite(&update, out);
  for (size_t i = 0; i < count; i++) transcript_free(&update.outcomes[i].transcript);
  free(update.outcomes);
  vector_free(&update.written);
  test_file_free(&update.file);
  run_lines_free(&update.runs);
  return succeeded;
}
