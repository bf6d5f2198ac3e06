// The walk, and the rules that hold for all IR: terminators, dominance, isolation and symbols.
#include "ir/dialects/verify.h"

#include "ir/core/dominance.h"
#include "ir/core/parallel.h"
#include "ir/dialects/passed_ops.h"
#include "ir/dialects/verifier.h"

static VerifyHook *const op_hooks[OPCODE_COUNT] = {
#include "generated/verify_table.inc"
};
static VerifyHook *const region_hooks[OPCODE_COUNT] = {
#include "generated/verify_regions_table.inc"
};
static VerifyHook *const symbol_hooks[OPCODE_COUNT] = {
#include "generated/verify_symbols_table.inc"
};

// The check of one isolated op, or of the root.
typedef struct Unit {
  Verifier *verifier;
  const Op *root;
  OpVector symbol_users;  // not yet checked
  Dominance dominance;
  const Use *misplaced_use;  // the first; reported only if nothing else is wrong
} Unit;

bool reject(Verifier *verifier, const Op *op, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_vformat(&verifier->scratch, format, arguments);
  va_end(arguments);
  return op_error(verifier->context, op, "%s", message);
}

static void verifier_release(Verifier *verifier) {
  arena_free(&verifier->scratch);
  symbols_free(&verifier->symbols);
}

OUT_OF_LINE static bool verify_new_outline(Verifier *verifier, const Op *op) {
  return verify_counts(verifier, op) && verify_constraints(verifier, op) &&
         verify_traits(verifier, op);
}

static bool verify_against_tables(Verifier *verifier, const Op *op) {
  OpOutline *passed = outline_slot(verifier->context, op);
  if (passed && outline_matches(passed, op))
    return !op->region_count ||
           (verify_region_shapes(verifier, op) && verify_region_constraints(verifier, op));
  if (!verify_new_outline(verifier, op)) return false;
  if (passed) outline_take(passed, op);
  return true;
}

static bool verify_definition(Verifier *verifier, const Op *op) {
  VerifyHook *hook = op_hooks[op_code(op)];
  if (op_has_trait(op, TRAIT_UNDEFINED)) return true;
  return verify_against_tables(verifier, op) && (!hook || hook(verifier, op));
}

static bool verify_place(Verifier *verifier, const Op *op) {
  if (op_has_trait(op, TRAIT_TERMINATOR) && op->next)
    return reject(verifier, op, "must be the last operation in the parent block");
  if (op->successor_count && op->next)
    return error_at(verifier->context, op->location,
                    "operation with block successors must terminate its parent block");
  const Op *parent = op_has_trait(op, TRAIT_SYMBOL) && symbol_name(op) ? op_parent(op) : NULL;
  if (parent && !op_has_trait(parent, TRAIT_SYMBOL_TABLE | TRAIT_UNDEFINED))
    return reject(verifier, op, "symbol's parent must have the SymbolTable trait");
  return true;
}

static bool is_reachable(Unit *unit, const Block *block) {
  return block == block->region->first || dominance_node(&unit->dominance, block);
}

static bool escapes_unit(const Unit *unit, const Value *value) {
  const Op *owner = block_parent(value_block(value));
  return !owner || !op_contains(unit->root, owner);
}

static void find_misplaced_use(Unit *unit, const Op *op) {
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

static bool report_misplaced_use(const Unit *unit) {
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

static bool verify_block_end(Verifier *verifier, const Op *owner, const Block *block) {
  if (!region_is_ordered(block->region)) return true;
  if (!block->last)
    return error_at(verifier->context, owner->location,
                    "empty block: expect at least a terminator");
  if (op_has_trait(block->last, TRAIT_TERMINATOR | TRAIT_UNDEFINED)) return true;
  return error_at(verifier->context, block->last->location,
                  "block with no terminator, has '%s' last", block->last->def->name);
}

static bool verify_implicit_terminator(Verifier *verifier, const Op *op) {
  const char *expected = op_defs[op->def->implicit_terminator].name;
  for (size_t i = 0; op->def->implicit_terminator && i < op->region_count; i++) {
    const Op *last = op_body(op, i) ? op_body(op, i)->last : NULL;
    if (!last || op_code(last) == op->def->implicit_terminator) continue;
    reject(verifier, op, "expects regions to end with '%s', found '%s'", expected, last->def->name);
    return note_at(verifier->context, op->location,
                   "in custom textual format, the absence of terminator implies '%s'", expected);
  }
  return true;
}

OUT_OF_LINE static bool verify_symbol_table(Unit *unit, const Op *table, size_t first_user) {
  Verifier *verifier = unit->verifier;
  FOR_EACH_OP(op, op_body(table, 0)) {
    const Name *name = symbol_name(op);
    const Op *first = name ? symbols_find(&verifier->symbols, (Op *)table, name) : op;
    if (first == op) continue;
    error_at(verifier->context, op->location, "redefinition of symbol named '%s'", name->data);
    return note_at(verifier->context, first->location, "see existing symbol definition here");
  }
  for (size_t i = first_user; i < unit->symbol_users.count; i++) {
    const Op *user = unit->symbol_users.items[i];
    if (!symbol_hooks[op_code(user)](verifier, user)) return false;
  }
  unit->symbol_users.count = first_user;
  return true;
}

static bool verify_op(Unit *unit, const Op *op);

static bool verify_unit(Verifier *verifier, const Op *root, OpVector *symbol_users) {
  Unit unit = {.verifier = verifier, .root = root};
  bool is_valid = verify_op(&unit, root) && (!unit.misplaced_use || report_misplaced_use(&unit));
  dominance_free(&unit.dominance);
  *symbol_users = unit.symbol_users;
  return is_valid;
}

typedef struct IsolatedOps {
  OpVector ops;
  OpVector *symbol_users;  // of each
} IsolatedOps;

static void *start_verifier(Context *context, void *shared) {
  Verifier *verifier = memory_allocate_zeroed(1, sizeof(Verifier));
  verifier->context = context;
  return verifier;
}

static bool verify_isolated_op(Context *context, void *shared, void *verifier, size_t task) {
  IsolatedOps *isolated = shared;
  arena_reset(&((Verifier *)verifier)->scratch);
  return verify_unit(verifier, isolated->ops.items[task], &isolated->symbol_users[task]);
}

static void finish_verifier(void *verifier) {
  verifier_release(verifier);
  free(verifier);
}

// All are checked even if one fails, so that each function reports its first error.
static bool verify_isolated_ops(Unit *unit, OpVector ops) {
  Context *context = unit->verifier->context;
  IsolatedOps isolated = {ops, memory_allocate_zeroed(ops.count, sizeof(OpVector))};
  bool is_valid = parallel_run(context, &(ParallelJob){.task_count = ops.count,
                                                       .op_count = context_op_estimate(context),
                                                       .shared = &isolated,
                                                       .start = start_verifier,
                                                       .run = verify_isolated_op,
                                                       .finish = finish_verifier});
  for (OpVector *users = isolated.symbol_users; users < isolated.symbol_users + ops.count;
       users++) {
    for (size_t i = 0; i < users->count; i++) vector_push(&unit->symbol_users, users->items[i]);
    vector_free(users);
  }
  free(isolated.symbol_users);
  return is_valid;
}

static bool verify_block(Unit *unit, const Op *owner, const Block *block, OpVector *isolated) {
  if (!block->prev && !value_is_unused(&block->label))
    return error_at(unit->verifier->context, owner->location,
                    "entry block of region may not have predecessors");
  for (Op *op = block->first; op; op = op->next) {
    op_prefetch_later(op);
    find_misplaced_use(unit, op);
    if (op_has_trait(op, TRAIT_ISOLATED))
      vector_push(isolated, op);
    else if (!verify_op(unit, op))
      return false;
  }
  return verify_block_end(unit->verifier, owner, block);
}

OUT_OF_LINE static bool verify_regions(Unit *unit, const Op *op) {
  size_t first_user = unit->symbol_users.count;
  OpVector isolated = {0};
  bool is_valid = true;
  for (size_t i = 0; i < op->region_count; i++)
    for (const Block *block = op_body(op, i); is_valid && block; block = block->next)
      is_valid = verify_block(unit, op, block, &isolated);
  is_valid = is_valid && (!isolated.count || verify_isolated_ops(unit, isolated));
  vector_free(&isolated);
  return is_valid && verify_implicit_terminator(unit->verifier, op) &&
         (!op_has_trait(op, TRAIT_SYMBOL_TABLE) || verify_symbol_table(unit, op, first_user));
}

static bool verify_op(Unit *unit, const Op *op) {
  Verifier *verifier = unit->verifier;
  bool has_plain_attrs =
      (!op->attributes || op->attributes == verifier->plain_attributes) && !op_is(op, OP_func_func);
  if (!verify_place(verifier, op) || !verify_definition(verifier, op) ||
      !(has_plain_attrs || verify_dialect_attrs(verifier, op)))
    return false;
  if (symbol_hooks[op_code(op)]) vector_push(&unit->symbol_users, (Op *)op);
  if (op->region_count && !verify_regions(unit, op)) return false;
  return !region_hooks[op_code(op)] || region_hooks[op_code(op)](verifier, op);
}

bool verify(Context *context, const Op *root) {
  Verifier verifier = {.context = context};
  OpVector unchecked_users;
  bool is_valid = verify_unit(&verifier, root, &unchecked_users);
  vector_free(&unchecked_users);
  verifier_release(&verifier);
  return is_valid;
}

void collect_symbol_users(const Op *root, OpVector *users) {
  FOR_EACH_OP_UNDER(op, root) {
    if (symbol_hooks[op_code(op)]) vector_push(users, op);
  }
}

bool verify_symbol_users(Context *context, const OpVector *users) {
  Verifier verifier = {.context = context};
  bool is_valid = true;
  for (size_t i = 0; is_valid && i < users->count; i++)
    is_valid = symbol_hooks[op_code(users->items[i])](&verifier, users->items[i]);
  verifier_release(&verifier);
  return is_valid;
}

bool verify_op_alone(Context *context, const Op *op) {
  Verifier verifier = {.context = context};
  bool is_valid = verify_definition(&verifier, op);
  verifier_release(&verifier);
  return is_valid;
}
