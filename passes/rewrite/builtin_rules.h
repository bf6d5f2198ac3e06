// The tables that the generator makes from the `.rules` files.
#pragma once

#include "passes/rewrite/term.h"

enum { MOST_PARAMETERS = 8 };

typedef struct HelperDef {
  const char *name;
  RuleHelper *function;
  bool is_action;
  size_t parameter_count;
  Parameter parameters[MOST_PARAMETERS];
  const char *declaration, *comment;
} HelperDef;

typedef struct BuiltinRule {
  const char *name, *group;
  bool is_bare;
  const char *text, *comment;
} BuiltinRule;

typedef struct BuiltinFunction {
  const char *name, *text, *comment;
} BuiltinFunction;

extern const BuiltinFunction builtin_functions[];  // ended by a null name
extern const HelperDef builtin_helpers[];          // ended by a null name
extern const BuiltinRule builtin_rules[];
extern const size_t builtin_rule_count;
// Indices into `builtin_rules`, ended by -1; null for an op that starts no rule.
extern const int16_t *const builtin_rules_by_root[OPCODE_COUNT];

// A rule that starts from every op with a trait. The list ends with a zeroed one.
typedef struct TraitRule {
  Trait trait;
  size_t index;
} TraitRule;

extern const TraitRule builtin_trait_rules[];
