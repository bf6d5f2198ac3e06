// Parentheses are plain characters, as they are to lit's own shell.
//   line    ::= command {('|' | '&&' | '||' | ';') command}
//   command ::= {NAME '=' word} {word | redirection}
#include "utils/lit_tools/run_lines.h"

#include "utils/lit_tools/directives.h"
#include "utils/lit_tools/script.h"

static const char *take_word(Arena *arena, Text *rest, RunCommand *command) {
  Buffer word = {0};
  for (char quote = 0; rest->size && (quote || !text_starts_with_any(*rest, " \t|&;<>"));
       *rest = text_after(*rest, 1)) {
    char c = rest->data[0];
    if (c == quote || (!quote && (c == '\'' || c == '"'))) {
      quote = (char)(quote ? 0 : c);
      continue;
    }
    command->needs_a_shell |= quote != '\'' && is_among(c, "$`");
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

static void note_flags(RunLines *runs, RunLine *line, const WordVector *words) {
  for (size_t i = 0; i < words->count; i++) {
    const char *word = words->items[i];
    Text value = text_of(word + strspn(word, "-"));
    line->verifies_diagnostics |= text_is(text_split(&value, '='), "verify-diagnostics");
    if (!is_program(word, "FileCheck")) continue;
    file_check_flags_add(&runs->arena, &line->file_check, words->items + i + 1,
                         words->count - i - 1);
    return;
  }
}

// lit's configuration could make anything of it.
static void note_unknown_substitution(RunLines *runs, const RunLine *line, const char *word) {
  Text unknown = unknown_substitution(word);
  if (!unknown.size || runs->problem) return;
  runs->problem = arena_format(
      &runs->arena, "the RUN line has '%.*s', which the test does not define", TEXT_ARGS(unknown));
  runs->problem_position = line->position;
}

static void note_prefixes(RunLines *runs, const RunLine *line) {
  const FileCheckFlags *flags = &line->file_check;
  if (!flags->prefixes.count) return;
  const WordVector *earlier =
      runs->prefixes.count ? &runs->comment_prefixes : &flags->comment_prefixes;
  WordVector common = {0};
  for (size_t i = 0; i < earlier->count; i++)
    if (words_contain(&flags->comment_prefixes, text_of(earlier->items[i])))
      vector_push(&common, earlier->items[i]);
  vector_free(&runs->comment_prefixes);
  runs->comment_prefixes = common;
  for (size_t i = 0; i < flags->prefixes.count; i++) {
    const char *prefix = flags->prefixes.items[i];
    note_unknown_substitution(runs, line, prefix);
    if (!words_contain(&runs->prefixes, text_of(prefix))) vector_push(&runs->prefixes, prefix);
  }
}

static void add_line(RunLines *runs, const char *position, Text rest) {
  RunLine line = {position};
  for (bool is_piped = false; rest.size;) {
    RunCommand command = take_command(&runs->arena, &rest);
    command.is_piped = is_piped;
    note_flags(runs, &line, &command.words);
    if (command.words.count && text_starts_with(text_of(command.words.items[0]), "%{"))
      note_unknown_substitution(runs, &line, command.words.items[0]);
    vector_push(&line.commands, command);
    is_piped = text_starts_with(rest, "|") && !text_starts_with(rest, "||");
    while (text_starts_with_any(rest, "|&;")) rest = text_after(rest, 1);
  }
  note_prefixes(runs, &line);
  vector_push(&runs->lines, line);
}

RunLines run_lines_read(Text test) {
  RunLines runs = {0};
  vector_push(&runs.comment_prefixes, "COM");
  vector_push(&runs.comment_prefixes, "RUN");
  Script script = script_read(&runs.arena, test);
  runs.problem = script.problem;
  runs.problem_position = script.problem_position;
  for (size_t i = 0; i < script.lines.count; i++)
    add_line(&runs, script.lines.items[i].position, script.lines.items[i].command);
  vector_free(&script.lines);
  return runs;
}

void run_lines_free(RunLines *runs) {
  for (size_t i = 0; i < runs->lines.count; i++) {
    RunLine *line = &runs->lines.items[i];
    for (size_t j = 0; j < line->commands.count; j++) vector_free(&line->commands.items[j].words);
    vector_free(&line->commands);
    file_check_flags_free(&line->file_check);
  }
  vector_free(&runs->lines);
  vector_free(&runs->prefixes);
  vector_free(&runs->comment_prefixes);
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
