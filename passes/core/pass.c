#include "passes/core/pass.h"

#include <assert.h>

size_t pass_option_count(const Pass *pass) {
  size_t count = 0;
  while (pass->options && pass->options[count].name) count++;
  return count;
}

const PassOption *pass_option(const Pass *pass, Text name) {
  for (const PassOption *option = pass->options; option && option->name; option++)
    if (text_is(name, option->name)) return option;
  return NULL;
}

static const OptionValue *value_of(const PassInstance *instance, const char *name,
                                   OptionKind kind) {
  const PassOption *option = pass_option(instance->pass, text_of(name));
  assert(option && (option->kind == kind || kind == OPTION_TEXT));
  return &instance->values[option - instance->pass->options];
}

const char *option_text(const PassInstance *instance, const char *name) {
  return value_of(instance, name, OPTION_TEXT)->text;
}

bool option_bool(const PassInstance *instance, const char *name) {
  return value_of(instance, name, OPTION_BOOL)->integer;
}

int64_t option_int(const PassInstance *instance, const char *name) {
  return value_of(instance, name, OPTION_INT)->integer;
}

double option_float(const PassInstance *instance, const char *name) {
  return value_of(instance, name, OPTION_FLOAT)->real;
}

TextSpan option_texts(const PassInstance *instance, const char *name) {
  return value_of(instance, name, OPTION_TEXTS)->texts;
}
