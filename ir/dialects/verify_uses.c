// Whether each value is defined where its uses can see it: dominance and isolation.
#include "ir/dialects/verify_unit.h"

static bool is_reachable(Unit *unit, const Block *block) {
  return block == block->region->first || dominance_node(&unit->dominance, block);
}

static bool escapes_unit(const Unit *unit, const Value *value) {
  const Op *owner = block_parent(value_block(value));
  return !owner || !op_contains(unit->root, owner);
}

void find_misplaced_use(Unit *unit, const Op *op) {
  for (const Use *use = op->operands; use < op->operands + op->operand_count; use++) {
    const Value *value = use->value;
    bool is_local = value_block(value) == op->block;
    if (is_local && (value->is_argument || op_is_before(value_op(value), (Op *)op))) continue;
    bool is_misplaced =
        !is_local && escapes_unit(unit, value)
            ? op_has_trait(unit->root, TRAIT_ISOLATED)
            : !value_dominates(&unit->dominance, value, op) && is_reachable(unit, op->block);
    if (is_misplaced && !unit->misplaced_use) unit->misplaced_use = use;
  }
}

static const char *relation_of(const Block *home, const Block *user) {
  if (home == user) return "in the same block";
  if (home->region == user->region) return "in the same region";
  if (region_contains(home->region, user)) return "in a parent region";
  return region_contains(user->region, home) ? "in a child region"
                                             : "neither in a parent nor in a child region";
}

bool report_misplaced_use(const Unit *unit) {
  Context *context = unit->verifier->context;
  const Value *value = unit->misplaced_use->value;
  const Op *user = unit->misplaced_use->user;
  if (escapes_unit(unit, value)) {
    op_error(context, user, "using value defined outside the region");
    return note_at(context, unit->root->location, "required by region isolation constraints");
  }
  error_at(context, user->location, "operand #%zu does not dominate this use",
           use_index(unit->misplaced_use));
  return note_at(context, value_location(value), "operand defined %s %s)",
                 value->is_argument ? "as a block argument (block" : "here (op",
                 relation_of(value_block(value), user->block));
}
