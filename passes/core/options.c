#include "passes/core/options.h"

#include <errno.h>

#include "ir/support/floats.h"

Text take_balanced(Text *rest, const char *stops) {
  size_t size = 0, depth = 0;
  for (char quote = 0; size < rest->size; size++) {
    char c = rest->data[size];
    if (quote) {
      if (c == quote) quote = 0;
    } else if (!depth && strchr(stops, c)) {
      break;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else {
      depth += (size_t)((c == '{' || c == '(') - (depth && (c == '}' || c == ')')));
    }
  }
  Text taken = {rest->data, size};
  *rest = text_after(*rest, size);
  return taken;
}

Text without_wrapping(Text value) {
  bool is_wrapped = value.size >= 2 && strchr("\"'{", value.data[0]) &&
                    value.data[value.size - 1] == (value.data[0] == '{' ? '}' : value.data[0]);
  return is_wrapped ? (Text){value.data + 1, value.size - 2} : value;
}

static bool is_one_of(Text value, const char *choices) {
  return text_list_contains(text_of(choices), '|', value);
}

static bool parse_bool(Text text, OptionValue *value) {
  value->integer = !text.size || is_one_of(text, "true|True|TRUE|1");
  value->text = value->integer ? "true" : "false";
  return value->integer || is_one_of(text, "false|False|FALSE|0");
}

static bool parse_int(const char *text, int64_t *integer) {
  char *end;
  errno = 0;
  *integer = strtoll(text, &end, 10);
  return *text && !*end && !errno;
}

// Not by strtod, whose decimal point depends on the locale of a program that embeds us.
// float ::= ['-'] digits ['.' [digits]] [('e' | 'E') ['-' | '+'] digits]
static bool parse_float(const char *text, double *real) {
  static const char digits[] = "0123456789";
  const char *start = text + (*text == '-'), *end = start + strspn(start, digits);
  if (end == start) return false;
  if (*end == '.') end += 1 + strspn(end + 1, digits);
  const char *exponent = is_among(*end, "eE") ? end + 1 + is_among(end[1], "+-") : NULL;
  if (exponent && is_digit(*exponent)) end = exponent + strspn(exponent, digits);
  *real = (*text == '-' ? -1 : 1) * float_parse_decimal(text_between(start, end));
  return !*end;
}

static bool parse_list(const PassOption *option, Text rest, Arena *arena, OptionValue *value) {
  Text *texts = ARENA_ARRAY(arena, Text, rest.size);
  size_t count = 0;
  for (; rest.size; count++) {
    Text item = texts[count] = without_wrapping(text_trim(take_balanced(&rest, ",")));
    text_take_prefix(&rest, ",");
    if (option->choices && !is_one_of(item, option->choices)) return false;
  }
  value->texts = (TextSpan){texts, count};
  return true;
}

bool option_parse(const PassOption *option, Text text, Arena *arena, OptionValue *value) {
  *value = (OptionValue){.text = arena_copy_string(arena, text.data, text.size)};
  switch (option->kind) {
    case OPTION_BOOL: return parse_bool(text, value);
    case OPTION_INT: return parse_int(value->text, &value->integer);
    case OPTION_FLOAT: return parse_float(value->text, &value->real);
    case OPTION_TEXT: return !option->choices || is_one_of(text, option->choices);
    default: return parse_list(option, text_of(value->text), arena, value);
  }
}

const char *option_expectation(const PassOption *option) {
  switch (option->kind) {
    case OPTION_BOOL: return "true|false";
    case OPTION_INT: return "an integer";
    case OPTION_FLOAT: return "a number";
    default: return option->choices;
  }
}
