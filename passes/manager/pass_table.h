#pragma once

#include "passes/pass.h"

// Ended by null.
extern const Pass *const all_passes[];

const Pass *pass_find(Text name);
size_t pass_option_count(const Pass *pass);
