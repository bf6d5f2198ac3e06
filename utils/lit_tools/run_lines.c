//   line    ::= command {('|' | '&&' | '||' | ';') command}
//   command ::= {NAME '=' word} {word | redirection}
#include "utils/lit_tools/run_lines.h"

#include "utils/lit_tools/directives.h"

static const char *take_word(Arena *arena, Text *rest, RunCommand *command) {
  Buffer word = {0};
  for (char quote = 0; rest->size && (quote || !text_starts_with_any(*rest, " \t|&;<>"));
       *rest = text_after(*rest, 1)) {
    char c = rest->data[0];
    if (c == quote || (!quote && (c == '\'' || c == '"'))) {
      quote = (char)(quote ? 0 : c);
      continue;
    }
    command->needs_a_shell |= quote != '\'' && text_starts_with_any(*rest, quote ? "$`" : "$`()");
    if (c == '\\' && rest->size > 1 &&
        (!quote || (quote == '"' && text_starts_with_any(text_after(*rest, 1), "\"\\$`"))))
      *rest = text_after(*rest, 1);
    buffer_append_char(&word, rest->data[0]);
  }
  const char *copy = arena_copy_string(arena, buffer_text(&word).data, word.size);
  buffer_free(&word);
  return copy;
}

static bool is_assignment(const char *word) {
  Text value = text_of(word), name = text_split(&value, '=');
  return word[name.size] == '=' && text_is_identifier(name);
}

static RunCommand take_command(Arena *arena, Text *rest) {
  RunCommand command = {0};
  while ((*rest = text_trim(*rest)).size && !text_starts_with_any(*rest, "|&;")) {
    if (text_starts_with(*rest, "2>&1")) {
      command.joins_errors = true;
      *rest = text_after(*rest, strlen("2>&1"));
    } else if (text_starts_with_any(*rest, "<>")) {
      command.needs_a_shell = true;
      *rest = text_trim(text_after(*rest, 1));
      take_word(arena, rest, &command);
    } else {
      const char *word = take_word(arena, rest, &command);
      if (command.words.count || !is_assignment(word)) vector_push(&command.words, word);
    }
  }
  return command;
}

static bool is_program(const char *word, const char *program) {
  const char *slash = strrchr(word, '/');
  return strcmp(slash ? slash + 1 : word, program) == 0;
}

bool run_command_is(const RunCommand *command, const char *program) {
  return command->words.count && is_program(command->words.items[0], program);
}

static void add_prefixes(RunLines *runs, RunLine *line, Text list) {
  while (list.size) {
    Text name = text_split(&list, ',');
    const char *prefix = arena_copy_string(&runs->arena, name.data, name.size);
    if (name.size && !words_contain(&line->prefixes, name)) vector_push(&line->prefixes, prefix);
    if (name.size && !words_contain(&runs->prefixes, name)) vector_push(&runs->prefixes, prefix);
  }
}

static void note_flags(RunLines *runs, RunLine *line, const WordVector *words) {
  bool checks = false, has_prefix = false;
  for (size_t i = 0; i < words->count; i++) {
    const char *word = words->items[i];
    Text value = text_of(word + strspn(word, "-")), name = text_split(&value, '=');
    checks |= is_program(word, "FileCheck");
    line->verifies_diagnostics |= text_is(name, "verify-diagnostics");
    line->allows_unused_prefixes |= text_is(name, "allow-unused-prefixes");
    if (!checks || !(text_is(name, "check-prefix") || text_is(name, "check-prefixes"))) continue;
    has_prefix = true;
    add_prefixes(runs, line,
                 value.size || i + 1 == words->count ? value : text_of(words->items[++i]));
  }
  if (checks && !has_prefix) add_prefixes(runs, line, text_of("CHECK"));
}

static void add_line(RunLines *runs, const char *position, Text rest) {
  RunLine line = {position};
  for (bool is_piped = false; rest.size;) {
    RunCommand command = take_command(&runs->arena, &rest);
    command.is_piped = is_piped;
    note_flags(runs, &line, &command.words);
    vector_push(&line.commands, command);
    is_piped = text_starts_with(rest, "|") && !text_starts_with(rest, "||");
    while (text_starts_with_any(rest, "|&;")) rest = text_after(rest, 1);
  }
  vector_push(&runs->lines, line);
}

RunLines run_lines_read(Text test) {
  RunLines runs = {0};
  Buffer joined = {0};
  const char *start = NULL;
  while (test.size) {
    Text line = text_split(&test, '\n');
    const char *keyword = text_find(line, "RUN:");
    if (!keyword) continue;
    if (!start) start = keyword;
    line = text_trim(text_between(keyword + strlen("RUN:"), line.data + line.size));
    bool continues = text_ends_with(line, "\\");
    buffer_format(&joined, "%.*s ", (int)(line.size - continues), line.data);
    if (continues) continue;
    add_line(&runs, start, text_trim(buffer_text(&joined)));
    joined.size = 0;
    start = NULL;
  }
  if (start) add_line(&runs, start, text_trim(buffer_text(&joined)));
  buffer_free(&joined);
  return runs;
}

void run_lines_free(RunLines *runs) {
  for (size_t i = 0; i < runs->lines.count; i++) {
    RunLine *line = &runs->lines.items[i];
    for (size_t j = 0; j < line->commands.count; j++) vector_free(&line->commands.items[j].words);
    vector_free(&line->commands);
    vector_free(&line->prefixes);
  }
  vector_free(&runs->lines);
  vector_free(&runs->prefixes);
  arena_free(&runs->arena);
}

void append_shell_word(Buffer *out, Text word) {
  size_t plain = 0, name_size = 0;
  for (; plain < word.size; plain++) {
    Text rest = text_after(word, plain);
    if (!is_letter(rest.data[0]) && !is_digit(rest.data[0]) &&
        !text_starts_with_any(rest, "-_=.,/%+@"))
      break;
    if (rest.data[0] == '=' && !name_size) name_size = plain + 1;
  }
  if (word.size && plain == word.size) {
    buffer_format(out, " %.*s", TEXT_ARGS(word));
    return;
  }
  buffer_format(out, " %.*s'", (int)name_size, word.data);
  for (size_t i = name_size; i < word.size; i++) {
    if (word.data[i] == '\'') buffer_append_string(out, "'\\'");
    buffer_append_char(out, (char)(is_space(word.data[i]) ? ' ' : word.data[i]));
  }
  buffer_append_char(out, '\'');
}
