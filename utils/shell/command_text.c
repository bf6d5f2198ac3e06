#include "utils/shell/command_text.h"

#include "passes/manager/pass_table.h"

static Text take_until(Text *rest, const char *stops, const char *openers, const char *closers) {
  *rest = text_trim(*rest);
  size_t size = 0, depth = 0;
  for (char quote = 0; size < rest->size; size++) {
    char c = rest->data[size];
    if (c == '\\' && size + 1 < rest->size)
      size++;
    else if (quote || c == '"' || c == '\'')
      quote = (char)(!quote ? c : c == quote ? 0 : quote);
    else if (!depth && is_among(c, stops))
      break;
    else
      depth += (size_t)(is_among(c, openers) - (depth && is_among(c, closers)));
  }
  Text taken = {rest->data, size};
  *rest = text_trim(text_after(*rest, size));
  return taken;
}

Text take_shell_word(Text *rest) { return take_until(rest, " \t|", "{", "}"); }

Text take_listed_value(Text *rest) {
  Text value = text_trim(take_until(rest, ",", "<[(", ">])"));
  if (rest->size) *rest = text_after(*rest, 1);
  return value;
}

const char *word_as_path(Context *context, Text word) {
  Buffer path = {0};
  const char *home = text_starts_with(word, "~/") ? getenv("HOME") : NULL;
  if (home) buffer_append_string(&path, home);
  char quote = 0;
  for (size_t i = home ? 1 : 0; i < word.size; i++) {
    char c = word.data[i];
    if (quote ? c == quote : c == '"' || c == '\'')
      quote = (char)(quote ? 0 : c);
    else
      buffer_append_char(&path, word.data[c == '\\' && i + 1 < word.size ? ++i : i]);
  }
  const char *copy = arena_copy_string(&context->arena, buffer_text(&path).data, path.size);
  buffer_free(&path);
  return copy;
}

bool word_as_count(Text word, size_t *count) {
  enum { MOST_DIGITS = 9 };
  size_t number = 0;
  for (size_t i = 0; i < word.size; i++) {
    if (!is_digit(word.data[i]) || i == MOST_DIGITS) return false;
    number = number * 10 + (size_t)(word.data[i] - '0');
  }
  if (word.size) *count = number;
  return word.size > 0;
}

Text pass_name_in(Text word) {
  while (text_starts_with(word, "-")) word = text_after(word, 1);
  Text name = text_split(&word, '=');
  return text_split(&name, '{');
}

static Text options_in(Text word) {
  Text name = pass_name_in(word);
  Text options = text_between(name.data + name.size, word.data + word.size);
  text_take_prefix(&options, "=");
  bool is_wrapped =
      options.size >= 2 && is_among(options.data[0], "{'\"") &&
      options.data[options.size - 1] == (options.data[0] == '{' ? '}' : options.data[0]);
  return is_wrapped ? (Text){options.data + 1, options.size - 2} : options;
}

static bool starts_option(Text rest) {
  Text word = take_shell_word(&rest);
  return word.size && !text_starts_with(word, "-") && !pass_find(pass_name_in(word));
}

bool parse_passes(Context *context, Text text, WordVector *passes) {
  for (bool needs_pass = true; needs_pass || text.size;) {
    Text word = take_shell_word(&text), name = pass_name_in(word), first_options = options_in(word);
    if (!name.size) return error_at(context, NOWHERE, "expected the name of a pass");
    const char *start = text.data;
    while (starts_option(text)) take_shell_word(&text);
    Text options = text_trim(text_between(start, text.data));
    vector_push(passes, arena_format(
                            &context->arena, "%.*s%s%.*s%s%.*s", TEXT_ARGS(name),
                            first_options.size || options.size ? "=" : "", TEXT_ARGS(first_options),
                            first_options.size && options.size ? " " : "", TEXT_ARGS(options)));
    needs_pass = text_take_prefix(&text, "|");
  }
  return true;
}
