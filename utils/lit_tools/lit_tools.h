// Writing, updating and linting lit tests. These accept any text, and return false after reporting
// an error.
#pragma once

#include "utils/command/flags.h"
#include "utils/command/output_file.h"

// A whole test of `flags` on the IR in `source`, to be stored at `flags->output`.
bool emit_test(Context *context, const Flags *flags, const Source *source, Buffer *out);
// The test in `source`, with the checks that its RUN lines now call for.
bool update_test(Context *context, Source *source, Buffer *out);
// Reports each directive that checks nothing, and returns whether there were none.
bool lint_test(Context *context, const Source *source);

// --emit-checks, --update-checks or --lint-checks, on the files of the command line.
bool run_lit_tool(Context *context, const Flags *flags, OutputFile *output);
