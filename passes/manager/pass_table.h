// Finding a pass by its name.
#pragma once

#include "passes/core/pass.h"

#define PASS(identifier) extern const Pass identifier##_pass;
#include "passes/manager/pass_list.h"
#include "passes/rules/rule_book.h"
#undef PASS

// The rules and helpers of all passes.
extern const RuleBook builtin_rules;

// Ended by null.
extern const Pass *const all_passes[];

const Pass *pass_find(Text name);
// Of the first pass that has one of this name; null if none has.
const PassOption *find_pass_option(Text name);

// Whether TensorFlow has a pass of this name, whether or not tfopt-c does.
bool is_upstream_pass(Text name);
// Says why `pass_find` found nothing, and returns false.
bool report_unknown_pass(Context *context, Text name);
