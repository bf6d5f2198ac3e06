// The options of passes, and their values.
#pragma once

#include "ir/core/context.h"

typedef enum OptionKind {
  OPTION_BOOL,
  OPTION_INT,
  OPTION_FLOAT,
  OPTION_TEXT,
  OPTION_TEXTS,  // with commas between
} OptionKind;

typedef struct PassOption {
  const char *name;
  OptionKind kind;
  const char *fallback;  // as it would be written
  const char *help;
  const char *choices;  // "a|b", for text that has only a few
  bool is_quiet;  // a printed pipeline leaves it out while it has its default, as tf-opt lacks it
} PassOption;

// The option's kind says which field holds the value.
typedef struct OptionValue {
  const char *text;  // every value has this, in the form that reads back
  int64_t integer;   // booleans too
  double real;
  TextSpan texts;
} OptionValue;

// Returns false if the option cannot take the text. The value lives in `arena`.
bool option_parse(const PassOption *option, Text text, Arena *arena, OptionValue *value);
// What the option takes, to follow "takes".
const char *option_expectation(const PassOption *option);

// Removes and returns the text before the first of `stops` that is outside quotes and brackets.
Text take_balanced(Text *rest, const char *stops);
// Without the quotes or braces around it, if it has any.
Text without_wrapping(Text value);
