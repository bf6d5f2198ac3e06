// What governs all rewriting, whatever the pass.
#pragma once

#include "passes/rewrite/rewriter.h"

// Hears of every rewrite, of a rule or of the driver itself. Needs passes to run on one thread.
typedef struct RewriteObserver {
  void *data;
  // `ops` are the ones that matched, the root first. The rewrite may yet decline.
  void (*before)(void *data, const char *rule, Op *const *ops, size_t count);
  // `log` is null if it declined.
  void (*after)(void *data, const char *rule, Location root, const RewriteLog *log);
} RewriteObserver;

typedef struct RewriteSettings {
  bool is_strict_math;
  const RewriteObserver *observer;
  // With a limit, rewriting stops once `budget` has counted down to 0. Needs one thread too.
  bool has_limit;
  size_t budget;
} RewriteSettings;
