// The C behind the `helper` and `action` statements of the `.rules` files: `helper name(...)` is
// the function `rule_name`.
#pragma once

#include "passes/rules/term.h"

// This comes second because it needs RuleHelper.
#include "generated/rule_helpers.h"
