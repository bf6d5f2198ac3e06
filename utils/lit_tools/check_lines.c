// Each printed line becomes one directive, in which a value is captured where it first appears,
// under the name of its op.
#include "utils/lit_tools/check_lines.h"

#include "ir/core/op_def.h"
#include "ir/support/map.h"
#include "utils/lit_tools/patterns.h"
#include "utils/lit_tools/printed_ir.h"

// FileCheck searches for each line of a CHECK-DAG group from the start of the group.
enum { LARGEST_DAG_GROUP = 100, LONGEST_UNBROKEN_SIGNATURE = 100 };

typedef struct Capture {
  const Name *name;
  size_t directive;  // the one that defines it
} Capture;

typedef struct Writer {
  Context *context;
  const CheckOptions *options;
  PrintedIr ir;
  Checks checks;
  Capture *captures;  // by value
  Map name_counts;
  Buffer spelling;
  size_t directive_count, group_size, margin;
  const char *label_end;  // in the output, where FileCheck starts to look for the next label
  bool follows_line;      // the line before this one has a directive
} Writer;

static void start_directive(Writer *writer, const char *suffix, size_t indent) {
  writer->directive_count++;
  pattern_start(writer->options, suffix, indent > writer->margin ? indent - writer->margin : 0,
                &writer->checks.text);
}

static void break_line(Writer *writer, const PrintedLine *line) {
  Buffer *out = &writer->checks.text;
  while (out->data[out->size - 1] == ' ') out->size--;
  buffer_append_char(out, '\n');
  start_directive(writer, "-SAME", line->indent + 4);
}

// "tf.AddV2" gives ADD_V2.
static void spell_op(Text op, Buffer *out) {
  if (memchr(op.data, '.', op.size)) text_split(&op, '.');
  while (op.size && !is_letter(op.data[0])) op = text_after(op, 1);
  if (!op.size) op = text_of("value");
  for (size_t i = 0; i < op.size; i++) {
    char c = op.data[i];
    if (i && c >= 'A' && c <= 'Z' && op.data[i - 1] >= 'a' && op.data[i - 1] <= 'z')
      buffer_append_char(out, '_');
    buffer_append_char(out, (char)(is_letter(c) ? c & ~0x20 : is_digit(c) ? c : '_'));
  }
}

static const Name *fresh_name(Writer *writer, const Mention *mention) {
  Buffer *spelling = &writer->spelling;
  const PrintedLine *definition =
      &writer->ir.lines.items[writer->ir.definitions.items[mention->value]];
  spelling->size = 0;
  spell_op(text_starts_with(mention->name, "%arg") ? text_after(mention->name, 1)
           : mention->is_argument                  ? text_of("arg")
                                                   : definition->op,
           spelling);
  if (text_starts_with(mention->name, "%control")) buffer_append_string(spelling, "_DONE");
  const Name *stem = name_intern(writer->context, buffer_text(spelling)), *name = stem;
  while (map_get_number(&writer->name_counts, name)) {
    size_t count = map_get_number(&writer->name_counts, stem);
    map_set_number(&writer->name_counts, stem, count + 1);
    spelling->size = stem->size;
    buffer_format(spelling, "_%zu", count);
    name = name_intern(writer->context, buffer_text(spelling));
  }
  map_set_number(&writer->name_counts, name, 1);
  return name;
}

static void write_mention(Writer *writer, const PrintedLine *line, const Mention *mention) {
  Capture *capture = &writer->captures[mention->value];
  if (!capture->name) {
    *capture = (Capture){fresh_name(writer, mention), writer->directive_count};
    buffer_format(&writer->checks.text, "%%[[%s:[^ ]+]]", capture->name->data);
    return;
  }
  // Within one directive it would be a back-reference, of which FileCheck allows only a few.
  if (capture->directive == writer->directive_count) break_line(writer, line);
  buffer_format(&writer->checks.text, "%%[[%s]]", capture->name->data);
}

// Finishes the directive with what follows `from` in the line.
static void write_rest(Writer *writer, const PrintedLine *line, const char *from,
                       bool breaks_at_arguments) {
  Buffer *out = &writer->checks.text;
  const Mention *mentions = line_mentions(&writer->ir, line);
  for (size_t i = 0; i < line->mention_count; i++) {
    pattern_append(writer->options, text_between(from, mentions[i].name.data), out);
    if (i && breaks_at_arguments) break_line(writer, line);
    write_mention(writer, line, &mentions[i]);
    from = mentions[i].name.data + mentions[i].name.size;
  }
  pattern_append(writer->options, text_between(from, line->text.data + line->text.size), out);
  // A bare `return` would also match one with operands. Some ops print a space at the end.
  const char *end = line->text.data + line->text.size;
  if (is_identifier_part(end[-1]) && !text_find(line->text, ": "))
    buffer_append_string(out, *end == ' ' ? "{{ *$}}" : "{{$}}");
  buffer_append_char(out, '\n');
}

static void start_section(Writer *writer, size_t chunk, const Name *function) {
  size_t size = writer->checks.text.size;
  vector_push(&writer->checks.sections, (CheckSection){chunk, function, size, size});
}

static void write_function(Writer *writer, const PrintedLine *line, Text name) {
  Text label = text_between(line->text.data, name.data + name.size + 1);
  if (!line->values_in_scope) map_clear(&writer->name_counts);
  writer->margin = line->indent;
  start_directive(writer, "-LABEL", 0);
  // An op may hold a module as a string, with a function of this name.
  if (memmem(writer->label_end, (size_t)(label.data - writer->label_end), label.data, label.size))
    buffer_append_string(&writer->checks.text, "{{^ *}}");
  pattern_append(writer->options, label, &writer->checks.text);
  writer->label_end = label.data + label.size;
  break_line(writer, line);
  write_rest(writer, line, writer->label_end, line->text.size > LONGEST_UNBROKEN_SIGNATURE);
}

static bool precedes_a_definition(const Writer *writer, const PrintedLine *line) {
  const Mention *mentions = line_mentions(&writer->ir, line);
  for (size_t i = 0; i < line->mention_count; i++)
    if (!mentions[i].is_result && !writer->captures[mentions[i].value].name) return true;
  return false;
}

static bool has_free_place(const Writer *writer, const PrintedLine *line) {
  if (!text_starts_with(line->text, "%") || text_ends_with(line->text, "{") ||
      line->text.size > LONGEST_MATCHED_LINE || precedes_a_definition(writer, line))
    return false;
  const OpDef *def = op_def_find(line->op);
  if (def && (def->traits & TRAIT_CONSTANT)) return true;
  bool is_graph_node = text_find(line->text, " = tf_executor.");
  return writer->options->frees_order &&
         (is_graph_node || (def && (def->traits & (TRAIT_PURE | TRAIT_STATELESS))));
}

static void write_line(Writer *writer, const PrintedLine *line, size_t chunk) {
  Text name = function_named_by(line->text);
  bool is_function = name.size && name.data + name.size + 1 < line->text.data + line->text.size;
  bool is_free = !is_function && writer->follows_line && writer->group_size < LARGEST_DAG_GROUP &&
                 has_free_place(writer, line);
  if (is_function) {
    start_section(writer, chunk, name_intern(writer->context, name));
    write_function(writer, line, name);
  } else {
    if (!writer->checks.sections.count || vector_last(&writer->checks.sections).chunk != chunk)
      start_section(writer, chunk, NULL);
    start_directive(writer, is_free ? "-DAG" : writer->follows_line ? "-NEXT" : "", line->indent);
    write_rest(writer, line, line->text.data, false);
  }
  vector_last(&writer->checks.sections).end = writer->checks.text.size;
  writer->group_size = is_free ? writer->group_size + 1 : 0;
}

// The module that the parser put around a file's functions says nothing.
static bool is_implied(const PrintedIr *ir, size_t index, bool *is_in_implied_module) {
  const PrintedLine *line = &ir->lines.items[index];
  if (line->indent) return false;
  bool closes = *is_in_implied_module;
  *is_in_implied_module = text_is(line->text, "module {") && index + 1 < ir->lines.count &&
                          function_named_by(line[1].text).size;
  return closes || *is_in_implied_module;
}

Checks checks_generate(Context *context, Text output, IntSpan chunk_starts,
                       const CheckOptions *options) {
  Writer writer = {context, options, printed_ir_read(context, output), .label_end = output.data};
  writer.captures = memory_allocate_zeroed(writer.ir.definitions.count, sizeof(Capture));
  bool is_in_implied_module = false;
  for (size_t i = 0, chunk = 0; i < writer.ir.lines.count; i++) {
    const PrintedLine *line = &writer.ir.lines.items[i];
    bool is_checked = line->text.size && (options->checks_implied_module ||
                                          !is_implied(&writer.ir, i, &is_in_implied_module));
    while (is_checked && chunk + 1 < chunk_starts.count &&
           line->text.data - output.data >= chunk_starts.items[chunk + 1])
      chunk++;
    if (is_checked) write_line(&writer, line, chunk);
    writer.follows_line = is_checked;
  }
  free(writer.captures);
  map_free(&writer.name_counts);
  buffer_free(&writer.spelling);
  printed_ir_free(&writer.ir);
  return writer.checks;
}

void checks_write_absence(const Name *function, const CheckOptions *options, Buffer *out) {
  pattern_start(options, "-NOT", 0, out);
  buffer_append_string(out, "func.func {{.*}}");
  pattern_append(options, name_text(function), out);
  buffer_append_string(out, "(\n");
}

void checks_free(Checks *checks) {
  buffer_free(&checks->text);
  vector_free(&checks->sections);
}
