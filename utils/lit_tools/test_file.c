#include "utils/lit_tools/test_file.h"

#include "ir/support/map.h"
#include "utils/batch/expectations.h"
#include "utils/lit_tools/directives.h"
#include "utils/lit_tools/printed_ir.h"
#include "utils/lit_tools/script.h"

// A string that reads like a directive gets an escape, which leaves its value as it was.
static void append_code(TestFile *file, Text code) {
  for (size_t at = 0, string_end = 0; at < code.size; at++) {
    char c = code.data[at];
    if (at >= string_end && c == '"') string_end = at + string_size(text_after(code, at));
    if (at >= string_end || !starts_keyword(code, at, file->prefixes, NULL)) {
      buffer_append_char(&file->text, c);
      continue;
    }
    // The first letter could be the last digit of an escape; the last never is.
    size_t last = at + directive_word(text_after(code, at)).size - 1;
    buffer_format(&file->text, "%.*s\\%02X", (int)(last - at), code.data + at, code.data[last]);
    at = last;
  }
}

static const char *find_dropped(const TestFile *file, Text comment, unsigned dropped) {
  const char *found = find_directive(comment, file->prefixes, file->comment_prefixes);
  if (!found && (dropped & DROP_RUN_LINES)) found = find_script_keyword(comment);
  if (!found && (dropped & DROP_RUN_LINES)) found = text_find(comment, DAG_STYLE_NOTE);
  if (!found && (dropped & DROP_EXPECTATIONS)) found = find_expectation(comment);
  return found;
}

// Returns whether anything of the line is left.
static bool strip_line(TestFile *file, Text line, unsigned dropped) {
  Text code = code_of_line(line), comment = text_after(line, code.size);
  const char *cut = find_dropped(file, comment, dropped);
  if (cut) {
    comment = text_between(comment.data, cut);
    while (comment.size && strchr("/ \t", comment.data[comment.size - 1])) comment.size--;
    while (!comment.size && code.size && is_space(code.data[code.size - 1])) code.size--;
    if (!code.size && !comment.size) return false;
  }
  append_code(file, code);
  buffer_append_text(&file->text, comment);
  buffer_append_string(&file->text, cut && text_ends_with(line, "\r") ? "\r\n" : "\n");
  return true;
}

TestFile test_file_strip(Context *context, Text text, const RunLines *runs, unsigned dropped) {
  TestFile file = {context, &runs->prefixes, &runs->comment_prefixes};
  for (int64_t number = 1; text.size; number++)
    if (strip_line(&file, text_split(&text, '\n'), dropped)) vector_push(&file.old_lines, number);
  for (Text rest = buffer_text(&file.text); rest.size;) {
    Text line = text_split(&rest, '\n');
    vector_push(&file.lines, line);
  }
  file.insertions = memory_allocate_zeroed(file.lines.count + 1, sizeof(Buffer));
  return file;
}

// The placing of one chunk's checks. Lines count from 0.
typedef struct Placement {
  TestFile *file;
  const CheckOptions *options;
  size_t line, end;    // where the last checks went, and the end of the chunk
  size_t searched;     // the functions before this line have their checks
  Map first_lines;     // function name to 1 + the first line that may yet take its checks
  size_t *next_lines;  // for each line, the same for the next function of its name
  Map printed;         // names of the functions in the output
} Placement;

static const Name *function_at(const TestFile *file, size_t line) {
  Text name = function_named_by(file->lines.items[line]);
  return name.size ? name_intern(file->context, name) : NULL;
}

static void start_chunk(Placement *placement, const Transcript *transcript, size_t chunk) {
  const TestFile *file = placement->file;
  const IntVector *starts = &transcript->chunk_lines;
  // A chunk after the first starts at the end of its marker's line.
  size_t begin = chunk ? (size_t)starts->items[chunk] : 0;
  placement->end =
      chunk + 1 < starts->count ? (size_t)starts->items[chunk + 1] - 1 : file->lines.count;
  placement->line = placement->searched = placement->end;
  map_clear(&placement->first_lines);
  map_clear(&placement->printed);
  for (size_t line = placement->end; line-- > begin;) {
    const Name *name = function_at(file, line);
    if (text_trim(code_of_line(file->lines.items[line])).size)
      placement->line = placement->searched = line;
    if (!name) continue;
    placement->next_lines[line] = map_get_number(&placement->first_lines, name);
    map_set_number(&placement->first_lines, name, line + 1);
  }
}

// Passes over the functions before `end`, and requires that those the passes removed stay so.
static void check_absences(Placement *placement, size_t end) {
  for (; placement->searched < end; placement->searched++) {
    const Name *name = function_at(placement->file, placement->searched);
    if (name && !map_has(&placement->printed, name))
      checks_write_absence(name, placement->options,
                           &placement->file->insertions[placement->searched]);
  }
}

static void place_section(Placement *placement, const Checks *checks, CheckSection section) {
  size_t next = section.function ? map_get_number(&placement->first_lines, section.function) : 0;
  while (next && next <= placement->searched) next = placement->next_lines[next - 1];
  if (section.function) map_set_number(&placement->first_lines, section.function, next);
  if (next) {
    placement->line = next - 1;
    check_absences(placement, next);
  }
  buffer_append(&placement->file->insertions[placement->line], checks->text.data + section.begin,
                section.end - section.begin);
}

void test_file_add_checks(TestFile *file, const Transcript *transcript,
                          const CheckOptions *options) {
  Text output = {transcript->output.data, transcript->output.size};
  Checks checks =
      checks_generate(file->context, output, INTS_IN(transcript->chunk_starts), options);
  Placement placement = {file, options};
  placement.next_lines = memory_allocate(file->lines.count + 1, sizeof(size_t));
  const CheckSection *sections = checks.sections.items;
  for (size_t first = 0, end = 0; first < checks.sections.count; first = end) {
    start_chunk(&placement, transcript, sections[first].chunk);
    for (; end < checks.sections.count && sections[end].chunk == sections[first].chunk; end++)
      if (sections[end].function) map_add(&placement.printed, sections[end].function);
    for (size_t i = first; i < end; i++) place_section(&placement, &checks, sections[i]);
    if (placement.printed.count) check_absences(&placement, placement.end);
  }
  free(placement.next_lines);
  map_free(&placement.first_lines);
  map_free(&placement.printed);
  checks_free(&checks);
}

// An expectation matches any part of a message, so it can stop short of what would cause trouble.
static Text quotable_part(const char *message, const CheckOptions *options) {
  Text rest = text_of(message), line = text_split(&rest, '\n');
  size_t size = 0;
  while (size < line.size &&
         !starts_keyword(line, size, options->all_prefixes, options->split_marker) &&
         !text_starts_with(text_after(line, size), options->file_name))
    size++;
  return (Text){line.data, size};
}

void test_file_add_expectations(TestFile *file, const Transcript *transcript,
                                const CheckOptions *options) {
  for (size_t i = 0; i < transcript->reports.count; i++) {
    Report report = transcript->reports.items[i];
    size_t line = report.line    ? report.line - 1
                  : report.chunk ? (size_t)transcript->chunk_lines.items[report.chunk]
                                 : 0;
    if (line > file->lines.count) line = file->lines.count;
    buffer_format(&file->insertions[line], "// expected-%s @%s {{%.*s}}\n",
                  severity_name(report.severity), report.line ? "below" : "unknown",
                  TEXT_ARGS(quotable_part(report.message, options)));
  }
}

void test_file_write(const TestFile *file, Buffer *out) {
  const char *ending =
      file->lines.count && text_ends_with(file->lines.items[0], "\r") ? "\r\n" : "\n";
  for (size_t i = 0; i <= file->lines.count; i++) {
    Text line = i < file->lines.count ? file->lines.items[i] : text_of(""), code = text_trim(line);
    for (Text added = {file->insertions[i].data, file->insertions[i].size}; added.size;) {
      if (code.size) buffer_append_text(out, text_between(line.data, code.data));
      buffer_append_text(out, text_split(&added, '\n'));
      buffer_append_string(out, ending);
    }
    if (i == file->lines.count) break;
    buffer_append_text(out, line);
    buffer_append_char(out, '\n');
  }
}

void test_file_free(TestFile *file) {
  for (size_t i = 0; i <= file->lines.count; i++) buffer_free(&file->insertions[i]);
  free(file->insertions);
  buffer_free(&file->text);
  vector_free(&file->lines);
  vector_free(&file->old_lines);
}
