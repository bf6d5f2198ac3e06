#include "utils/lit_tools/script.h"

#include "ir/support/buffer.h"

// Definitions can double each other.
enum { LONGEST_COMMAND = 1 << 20 };

typedef struct Definition {
  const char *name;  // with its `%{` and `}`
  Text value;
} Definition;

typedef struct Reader {
  Arena *arena;
  Script script;
  VECTOR(Definition) definitions;
} Reader;

static const char *const keywords[] = {"RUN:", "DEFINE:", "REDEFINE:"};

const char *find_script_keyword(Text line) {
  const char *first = NULL;
  for (size_t i = 0; i < COUNT_OF(keywords); i++) {
    const char *found = text_find(line, keywords[i]);
    if (found && (!first || found < first)) first = found;
  }
  return first;
}

static void reject(Reader *reader, const char *position, const char *problem) {
  if (reader->script.problem) return;
  reader->script.problem = problem;
  reader->script.problem_position = position;
}

static Text keep(Reader *reader, Text text) {
  return (Text){arena_copy_string(reader->arena, text.data, text.size), text.size};
}

static void substitute(Text text, Definition definition, Buffer *out) {
  while (text.size && out->size <= LONGEST_COMMAND) {
    if (text_take_prefix(&text, definition.name)) {
      buffer_append_text(out, definition.value);
      continue;
    }
    size_t size = text_starts_with(text, "%%") ? 2 : 1;
    buffer_append(out, text.data, size);
    text = text_after(text, size);
  }
}

// As in lit, each definition is put in once, the latest first. So it may use the earlier ones.
static void add_command(Reader *reader, const char *position, Text command) {
  Buffer turns[2] = {0}, *out = turns;
  for (size_t i = reader->definitions.count; i-- > 0 && command.size <= LONGEST_COMMAND;) {
    if (!text_find(command, reader->definitions.items[i].name)) continue;
    out = out == turns ? turns + 1 : turns;
    out->size = 0;
    substitute(command, reader->definitions.items[i], out);
    command = buffer_text(out);
  }
  if (command.size > LONGEST_COMMAND)
    reject(reader, position, "the RUN line is too long");
  else
    vector_push(&reader->script.lines, (ScriptLine){position, keep(reader, command)});
  buffer_free(&turns[0]);
  buffer_free(&turns[1]);
}

static void define(Reader *reader, const char *position, Text rest, bool is_new) {
  bool has_equals = text_find(rest, "=");
  Text name = text_trim(text_split(&rest, '='));
  if (!has_equals || !text_starts_with(name, "%{") || !text_ends_with(name, "}")) {
    reject(reader, position, "a definition must have the form '%{NAME} = VALUE'");
    return;
  }
  Definition definition = {keep(reader, name).data, keep(reader, text_trim(rest))};
  for (size_t i = 0; i < reader->definitions.count; i++) {
    if (!text_is(name, reader->definitions.items[i].name)) continue;
    if (is_new)
      reject(reader, position,
             arena_format(reader->arena, "'%s' is defined twice", definition.name));
    reader->definitions.items[i] = definition;
    return;
  }
  // A REDEFINE may be of something that lit's configuration defines.
  vector_push(&reader->definitions, definition);
}

static void add_line(Reader *reader, const char *keyword, Buffer *joined) {
  Text text = text_trim(buffer_text(joined));
  if (strncmp(keyword, "RUN:", strlen("RUN:")) == 0)
    add_command(reader, keyword, text);
  else
    define(reader, keyword, text, keyword[0] == 'D');
  joined->size = 0;
}

Script script_read(Arena *arena, Text test) {
  Reader reader = {arena};
  Buffer joined = {0};
  const char *start = NULL;
  while (test.size) {
    Text line = text_split(&test, '\n');
    const char *keyword = find_script_keyword(line);
    if (!keyword && text_ends_with(text_trim(line), " END.")) break;
    if (!keyword) continue;
    if (!start) start = keyword;
    line = text_between(keyword, line.data + line.size);
    text_split(&line, ':');
    line = text_trim(line);
    bool continues = text_ends_with(line, "\\");
    buffer_format(&joined, "%.*s ", (int)(line.size - continues), line.data);
    if (continues) continue;
    add_line(&reader, start, &joined);
    start = NULL;
  }
  if (start) add_line(&reader, start, &joined);
  buffer_free(&joined);
  vector_free(&reader.definitions);
  return reader.script;
}

Text unknown_substitution(const char *word) {
  for (; (word = strchr(word, '%')) && word[1]; word += 2) {
    if (is_among(word[1], "sSp%")) continue;
    const char *end = word + 1;
    if (is_among(*end, "{(")) end += strcspn(end, "})");
    while (is_letter(*end) || *end == '_') end++;
    return text_between(word, end + is_among(*end, "})"));
  }
  return (Text){0};
}
