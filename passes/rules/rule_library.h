// All the rules, built in and the user's, and the settings that govern rewriting.
// Built-in rules are compiled when their root op is first met, so start-up costs nothing.
#pragma once

#include "ir/support/suggest.h"
#include "passes/rewrite/settings.h"
#include "passes/rules/rule.h"

typedef struct RuleList {
  const Rule *const *items;
  size_t count;
  const Sieve *sieves;  // theirs, side by side
} RuleList;

typedef struct RuleLibrary RuleLibrary;

RuleLibrary *rule_library_create(const RuleBook *book);
void rule_library_free(RuleLibrary *library);
const RuleBook *rule_library_book(const RuleLibrary *library);
RewriteSettings *rule_library_settings(RuleLibrary *library);

// Adds the rules of a source that the context owns; or none of them, after reporting a mistake.
// A name may be used once, unless `may_replace` lets a
// rule take the place of an earlier one of the user's.
bool rule_library_load(RuleLibrary *library, Context *context, const Source *source,
                       bool may_replace);

// Forgets the user's rules. The built-in ones stay compiled.
void rule_library_unload(RuleLibrary *library);

// The rules under one `for` heading, by the op that they start from. A rule is compiled only when
// its group meets its op. A null name stands for all groups.
typedef struct RuleGroup RuleGroup;
RuleGroup *rule_library_group(RuleLibrary *library, const char *name);
// In the order in which they are tried.
const RuleList *rule_group_for_op(RuleGroup *group, Context *context, Opcode root);

static inline RuleList rule_library_for_op(RuleLibrary *library, Context *context, Opcode root) {
  return *rule_group_for_op(rule_library_group(library, NULL), context, root);
}

// The user's rules, then the built-in ones. Null only if a built-in rule has a mistake.
size_t rule_library_count(const RuleLibrary *library);
const Rule *rule_library_at(RuleLibrary *library, Context *context, size_t index);
// Needs no compiling.
const char *rule_library_name_at(const RuleLibrary *library, size_t index);
bool rule_library_has(const RuleLibrary *library, Text name);
void rule_library_offer_names(const RuleLibrary *library, Suggestion *nearest);
// Reports an unknown name, with the nearest one, and returns null.
const Rule *rule_library_find(RuleLibrary *library, Context *context, Text name);
