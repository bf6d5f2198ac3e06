// Finding a pass by its name.
#pragma once

#include "passes/pass.h"

// Ended by null.
extern const Pass *const all_passes[];

const Pass *pass_find(Text name);
size_t pass_option_count(const Pass *pass);

// Whether TensorFlow has a pass of this name, whether or not tfopt-c does.
bool is_upstream_pass(Text name);
// Says why `pass_find` found nothing, and returns false.
bool report_unknown_pass(Context *context, Text name);
