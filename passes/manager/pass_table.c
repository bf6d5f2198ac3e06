#include "passes/manager/pass_table.h"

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

const PassOption *find_pass_option(Text name) {
  for (const Pass *const *pass = all_passes; *pass; pass++)
    if (pass_option(*pass, name)) return pass_option(*pass, name);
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
