// RUN: tfopt-c %s --verify-diagnostics
// An expectation counts even if the same word comes earlier on its line.
unexpected  // Not an unexpected-op, nor an expected-note: expected-error {{is unknown}}
