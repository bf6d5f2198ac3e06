// The printer never shadows a name, but sibling regions reuse them; indentation tells which.
#include "utils/lit_tools/printed_ir.h"

#include "ir/support/map.h"

#define NOT_YET_DEFINED SIZE_MAX

typedef struct Scoped {
  const Name *name;
  size_t indent;  // of the ops of its region
} Scoped;

typedef struct Reader {
  Context *context;
  PrintedIr ir;
  Map values;  // name to 1 + its value
  VECTOR(Scoped) scope;
} Reader;

size_t string_size(Text text) {
  size_t size = 1;
  while (size < text.size && text.data[size] != '"') size += text.data[size] == '\\' ? 2 : 1;
  return size < text.size ? size + 1 : text.size;
}

static size_t token_size(Text text) { return text.data[0] == '"' ? string_size(text) : 1; }

Text code_of_line(Text line) {
  Text rest = line;
  while (rest.size && !text_starts_with(rest, "//")) rest = text_after(rest, token_size(rest));
  return text_between(line.data, rest.data);
}

Text literal_contents(Text text) {
  if (text_starts_with(text, "\"") && string_size(text) > 1)
    return (Text){text.data + 1, string_size(text) - 2};
  if (!text_starts_with(text, "dense<")) return (Text){0};
  Text contents = text_after(text, strlen("dense<")), rest = contents;
  while (rest.size && rest.data[0] != '>') rest = text_after(rest, token_size(rest));
  return text_between(contents.data, rest.data);
}

// A sigil, then a name.
static Text name_at(Text text) {
  size_t size = 1;
  while (size < text.size && (is_identifier_part(text.data[size]) || text.data[size] == '-'))
    size++;
  return (Text){text.data, size};
}

Text function_named_by(Text line) {
  Text rest = text_trim(line), word = text_split(&rest, ' ');
  if (!text_is(word, "func.func") && !text_is(word, "func")) return (Text){0};
  if (!text_starts_with(rest = text_trim(rest), "@")) text_split(&rest, ' ');
  if (!text_starts_with(rest = text_trim(rest), "@")) return (Text){0};
  if (!text_starts_with(rest, "@\"")) return name_at(rest);
  return (Text){rest.data, 1 + string_size(text_after(rest, 1))};
}

static Text after_results(Text line) {
  const char *equals = text_starts_with(line, "%") ? text_find(line, " = ") : NULL;
  return equals ? text_between(equals + 3, line.data + line.size) : line;
}

static Text op_of_line(Text line) {
  static const char wrapper[] = "tf_executor.island";
  Text rest = after_results(line);
  const char *wraps = text_starts_with(rest, wrapper) ? text_find(rest, " wraps ") : NULL;
  if (wraps) rest = text_between(wraps + strlen(" wraps "), rest.data + rest.size);
  if (text_starts_with(rest, "\"")) return literal_contents(rest);
  return rest.size && is_letter(rest.data[0]) ? name_at(rest) : text_of("");
}

// A use may come before its definition, in a graph or in an earlier block.
static void resolve(Reader *reader, Mention *mention, size_t indent) {
  PrintedIr *ir = &reader->ir;
  const Name *name = name_intern(reader->context, mention->name);
  bool defines = mention->is_result || mention->is_argument;
  size_t known = map_get_number(&reader->values, name);
  if (!known || (defines && ir->definitions.items[known - 1] != NOT_YET_DEFINED)) {
    vector_push(&ir->definitions, NOT_YET_DEFINED);
    map_set_number(&reader->values, name, known = ir->definitions.count);
  }
  mention->value = known - 1;
  if (!defines) return;
  ir->definitions.items[mention->value] = ir->lines.count;
  vector_push(&reader->scope, (Scoped){name, indent + (mention->is_argument ? 2 : 0)});
}

static void read_mentions(Reader *reader, PrintedLine *line) {
  const char *results_end = after_results(line->text).data;
  for (Text rest = line->text; rest.size;) {
    Mention mention = {rest.data[0] == '%' ? name_at(rest) : (Text){0}};
    rest = text_after(rest, mention.name.size ? mention.name.size : token_size(rest));
    if (mention.name.size < 2) continue;
    mention.is_result = rest.data < results_end;
    mention.is_argument = !mention.is_result && text_starts_with(rest, ":");
    resolve(reader, &mention, line->indent);
    vector_push(&reader->ir.mentions, mention);
    line->mention_count++;
  }
}

static void read_line(Reader *reader, Text whole) {
  PrintedLine line = {.text = text_trim(code_of_line(whole)),
                      .first_mention = reader->ir.mentions.count};
  line.indent = line.text.size ? (size_t)(line.text.data - whole.data) : 0;
  line.op = op_of_line(line.text);
  while (!text_starts_with(line.text, "^") && reader->scope.count &&
         vector_last(&reader->scope).indent > line.indent)
    map_remove(&reader->values, vector_pop(&reader->scope).name);
  line.values_in_scope = reader->values.count;
  read_mentions(reader, &line);
  vector_push(&reader->ir.lines, line);
}

PrintedIr printed_ir_read(Context *context, Text text) {
  Reader reader = {context};
  while (text.size) read_line(&reader, text_split(&text, '\n'));
  for (size_t i = 0; i < reader.ir.definitions.count; i++)
    if (reader.ir.definitions.items[i] == NOT_YET_DEFINED) reader.ir.definitions.items[i] = 0;
  map_free(&reader.values);
  vector_free(&reader.scope);
  return reader.ir;
}

void printed_ir_free(PrintedIr *ir) {
  vector_free(&ir->lines);
  vector_free(&ir->mentions);
  vector_free(&ir->definitions);
}
