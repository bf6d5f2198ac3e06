// The tables that the generator makes from the `.rules` files.
#pragma once

#include "passes/core/options.h"
#include "passes/rules/term.h"

enum { MOST_PARAMETERS = 8 };

typedef struct HelperDef {
  const char *name;
  RuleHelper *function;
  bool is_action;
  size_t parameter_count;
  Parameter parameters[MOST_PARAMETERS], result;
  const char *declaration, *comment;
} HelperDef;

typedef struct BuiltinRule {
  const char *name, *group;
  bool is_bare;
  const char *former_names;  // with blanks between
  const char *text, *comment;
} BuiltinRule;

// A `let` or a `set`.
typedef struct BuiltinDefinition {
  const char *name, *text, *comment;
} BuiltinDefinition;

// A rule that starts from every op with a trait.
typedef struct TraitRule {
  TraitSet trait;
  size_t index;
} TraitRule;

// Lists without a count end with a zeroed item.
typedef struct RuleBook {
  const HelperDef *helpers;
  const BuiltinDefinition *functions, *sets;
  const BuiltinRule *rules;
  size_t rule_count;
  // By opcode: indices into `rules`, ended by -1; null for an op that starts no rule.
  const int16_t *const *rules_by_root;
  const TraitRule *trait_rules;
  // The option of this name of any pass, or null.
  const PassOption *(*find_option)(Text name);
} RuleBook;
