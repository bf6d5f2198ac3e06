#include "passes/manager/pass_table.h"

#include <assert.h>

#include "ir/support/suggest.h"

const Pass *const all_passes[] = {
#define PASS(identifier) &identifier##_pass,
#include "passes/manager/pass_list.h"
#undef PASS
    NULL};

const Pass *pass_find(Text name) {
  for (const Pass *const *pass = all_passes; *pass; pass++)
    if (text_is(name, (*pass)->name)) return *pass;
  return NULL;
}

bool report_unknown_pass(Context *context, Text name) {
  if (is_upstream_pass(name))
    return error_at(context, NOWHERE, "'%.*s' is a pass of tf-opt that tfopt-c does not implement",
                    TEXT_ARGS(name));
  Suggestion nearest = {.wrong = name};
  for (const Pass *const *pass = all_passes; *pass; pass++)
    suggestion_offer(&nearest, (*pass)->name);
  return error_at(context, NOWHERE, "'%.*s' does not refer to a registered pass or pass pipeline%s",
                  TEXT_ARGS(name), suggestion_hint(&nearest, &context->arena));
}

size_t pass_option_count(const Pass *pass) {
  size_t count = 0;
  while (pass->options && pass->options[count].name) count++;
  return count;
}

const char *option_text(const PassInstance *instance, const char *name) {
  size_t index = 0;
  for (; strcmp(instance->pass->options[index].name, name) != 0; index++)
    assert(instance->pass->options[index + 1].name);
  return instance->values[index];
}

bool option_bool(const PassInstance *instance, const char *name) {
  return strcmp(option_text(instance, name), "true") == 0;
}

int64_t option_int(const PassInstance *instance, const char *name) {
  return strtoll(option_text(instance, name), NULL, 10);
}
