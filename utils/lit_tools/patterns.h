// Text to FileCheck patterns that match it, and that no tool reads as anything else.
#pragma once

#include "utils/lit_tools/check_lines.h"

// FileCheck takes minutes to match a pattern that has a capture against a huge constant. A line
// longer than this may be continued by a CHECK-SAME of plain text, so it cannot be a CHECK-DAG.
enum { LONGEST_MATCHED_LINE = 2000 };

// Starts a line such as "// CHECK-NEXT:", padded so that patterns line up.
void pattern_start(const CheckOptions *options, const char *suffix, size_t indent, Buffer *out);
// Appends a pattern for `text`, in which long constants and strings keep only their start.
void pattern_append(const CheckOptions *options, Text text, Buffer *out);
