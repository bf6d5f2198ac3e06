// A lit test being rewritten: its old checks go, and new lines are put between those that remain.
#pragma once

#include "utils/lit_tools/check_lines.h"
#include "utils/lit_tools/run_lines.h"
#include "utils/lit_tools/transcript.h"

typedef struct TestFile {
  Context *context;
  const WordVector *prefixes, *comment_prefixes;
  Buffer text;          // what remains, on which the passes are run
  VECTOR(Text) lines;   // of that
  IntVector old_lines;  // the number that each had in the original
  Buffer *insertions;   // what goes before each line, and after the last
} TestFile;

// A comment that marks a test as written by --emit-checks=dag.
#define DAG_STYLE_NOTE "Check style: dag"

// Directives of the prefixes always go.
enum { DROP_EXPECTATIONS = 1, DROP_RUN_LINES = 2 };

TestFile test_file_strip(Context *context, Text text, const RunLines *runs, unsigned dropped);
// Puts the checks of each function above the function of that name, as far as their order allows.
void test_file_add_checks(TestFile *file, const Transcript *transcript,
                          const CheckOptions *options);
// Call this last: an expectation must be next to its line.
void test_file_add_expectations(TestFile *file, const Transcript *transcript,
                                const CheckOptions *options);
void test_file_write(const TestFile *file, Buffer *out);
void test_file_free(TestFile *file);
