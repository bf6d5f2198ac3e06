// The walk, and the rules that hold for all IR: terminators and symbols.
#include "ir/dialects/verify.h"

#include "ir/core/parallel.h"
#include "ir/dialects/passed_ops.h"
#include "ir/dialects/verify_unit.h"

static VerifyHook *const op_hooks[OPCODE_COUNT] = {
#include "generated/verify_table.inc"
};
static VerifyHook *const region_hooks[OPCODE_COUNT] = {
#include "generated/verify_regions_table.inc"
};
static VerifyHook *const symbol_hooks[OPCODE_COUNT] = {
#include "generated/verify_symbols_table.inc"
};

// Threads take their work in parts: of these sizes, or a share of the functions.
enum { OPS_PER_PART = 1000, SYMBOL_USERS_PER_PART = 200, MOST_PARTS = 256 };
// Checking a reference to a function takes about as long as checking so many ops.
enum { OPS_PER_SYMBOL_USER = 8 };

bool reject(Verifier *verifier, const Op *op, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_vformat(&verifier->scratch, format, arguments);
  va_end(arguments);
  return op_error(verifier->context, op, "%s", message);
}

void verifier_release(Verifier *verifier) {
  arena_free(&verifier->scratch);
  symbols_free(&verifier->symbols);
}

static bool verify_by_hook(Verifier *verifier, const Op *op) {
  VerifyHook *hook = op_hooks[op_code(op)];
  return !hook || hook(verifier, op);
}

OUT_OF_LINE static bool verify_new_op(Verifier *verifier, const Op *op) {
  return verify_counts(verifier, op) && verify_constraints(verifier, op) &&
         verify_traits(verifier, op) && verify_by_hook(verifier, op);
}

// Most hooks look beyond the fingerprint, but a constant has nothing more to it.
static bool verify_passed_op(Verifier *verifier, const Op *op) {
  if (op->region_count &&
      !(verify_region_shapes(verifier, op) && verify_region_constraints(verifier, op)))
    return false;
  return op_has_trait(op, TRAIT_CONSTANT) || verify_by_hook(verifier, op);
}

static bool verify_definition(Verifier *verifier, const Op *op) {
  if (op_has_trait(op, TRAIT_UNDEFINED)) return true;
  uint64_t fingerprint = op_fingerprint(op);
  if (has_passed(verifier->context, op, fingerprint)) return verify_passed_op(verifier, op);
  if (!verify_new_op(verifier, op)) return false;
  note_passed(verifier->context, op, fingerprint);
  return true;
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

static bool verify_some_references(Unit *unit, OpList users) {
  for (size_t i = 0; i < users.count; i++) {
    if (i + 2 < users.count) {
      op_prefetch(users.items[i + 2]);
      op_prefetch(users.items[i + 1]->properties);
    }
    if (!symbol_hooks[op_code(users.items[i])](unit->verifier, users.items[i])) return false;
  }
  return true;
}

static bool verify_references(Unit *unit, OpList users) {
  return verify_parts(unit, (Parts){users, SYMBOL_USERS_PER_PART, verify_some_references,
                                    .op_count = users.count * OPS_PER_SYMBOL_USER,
                                    .stops_at_failure = true, .reads_symbols = true});
}

static bool verify_symbol_table(Unit *unit, const Op *table, size_t first_user) {
  Verifier *verifier = unit->verifier;
  const Op *second = symbols_find_redefinition(&verifier->symbols, (Op *)table);
  if (second) {
    const Name *name = symbol_name(second);
    const Op *first = symbols_find(&verifier->symbols, (Op *)table, name);
    error_at(verifier->context, second->location, "redefinition of symbol named '%s'", name->data);
    return note_at(verifier->context, first->location, "see existing symbol definition here");
  }
  bool is_valid = verify_references(unit, ops_from(&unit->symbol_users, first_user));
  unit->symbol_users.count = first_user;
  return is_valid;
}

static bool verify_op(Unit *unit, const Op *op);

// The references to symbols that it cannot check are added to those of `outer`.
static bool verify_unit(Unit *outer, const Op *root) {
  Unit unit = {.verifier = outer->verifier, .root = root, .symbol_users = outer->symbol_users};
  bool is_valid = verify_op(&unit, root) && (!unit.misplaced_use || report_misplaced_use(&unit));
  dominance_free(&unit.dominance);
  vector_free(&unit.isolated);
  outer->symbol_users = unit.symbol_users;
  return is_valid;
}

// All are checked even if one fails, so that each function reports its first error.
static bool verify_some_isolated_ops(Unit *unit, OpList ops) {
  bool is_valid = true;
  for (size_t i = 0; i < ops.count; i++) {
    op_prefetch_later(ops.items[i]);
    if (i + 1 < ops.count) op_prefetch_contents(ops.items[i + 1]);
    is_valid &= verify_unit(unit, ops.items[i]);
  }
  return is_valid;
}

static bool verify_isolated_ops(Unit *unit, const Op *owner, OpList ops) {
  return !ops.count ||
         verify_parts(unit, (Parts){ops, 1 + ops.count / MOST_PARTS, verify_some_isolated_ops,
                                    .op_count = context_op_estimate(unit->verifier->context),
                                    .table_to_build =
                                        op_has_trait(owner, TRAIT_SYMBOL_TABLE) ? owner : NULL});
}

static inline bool verify_member(Unit *unit, Op *op) {
  op_prefetch_later(op);
  find_misplaced_use(unit, op);
  if (!op_has_trait(op, TRAIT_ISOLATED)) return verify_op(unit, op);
  vector_push(&unit->isolated, op);
  return true;
}

static bool verify_some_members(Unit *unit, OpList ops) {
  for (size_t i = 0; i < ops.count; i++)
    if (!verify_member(unit, ops.items[i])) return false;
  return true;
}

// Checking a use may number ops and blocks, which threads must not do to each other. So they share
// only a function's one block, or the graph that fills it, and that is numbered beforehand.
static bool may_be_shared(const Unit *unit, const Block *block) {
  const Op *owner = block_parent(block);
  if (!region_has_one_block(block->region)) return false;
  if (owner == unit->root) return op_is(owner, OP_func_func);
  return op_is(owner, OP_tf_executor_graph) && !owner->prev && owner->next == owner->block->last &&
         may_be_shared(unit, owner->block);
}

// Its first part has been checked.
OUT_OF_LINE static bool verify_rest_of_long_block(Unit *unit, const Block *block) {
  OpVector ops = {0};
  if (block_parent(block) != unit->root) block_number(op_body(unit->root, 0), NULL);
  block_number(block, &ops);
  bool is_valid =
      verify_parts(unit, (Parts){ops_from(&ops, OPS_PER_PART), OPS_PER_PART, verify_some_members,
                                 .op_count = ops.count, .stops_at_failure = true});
  vector_free(&ops);
  return is_valid;
}

static bool verify_members(Unit *unit, const Block *block) {
  size_t count = 0;
  for (Op *op = block->first; op; op = op->next) {
    if (count++ == OPS_PER_PART && may_be_shared(unit, block))
      return verify_rest_of_long_block(unit, block);
    if (!verify_member(unit, op)) return false;
  }
  return true;
}

static bool verify_block(Unit *unit, const Op *owner, const Block *block) {
  if (!block->prev && !value_is_unused(&block->label))
    return error_at(unit->verifier->context, owner->location,
                    "entry block of region may not have predecessors");
  return verify_members(unit, block) && verify_block_end(unit->verifier, owner, block);
}

OUT_OF_LINE static bool verify_regions(Unit *unit, const Op *op) {
  size_t first_user = unit->symbol_users.count, first_isolated = unit->isolated.count;
  for (size_t i = 0; i < op->region_count; i++)
    for (const Block *block = op_body(op, i); block; block = block->next)
      if (!verify_block(unit, op, block)) return false;
  if (!verify_isolated_ops(unit, op, ops_from(&unit->isolated, first_isolated))) return false;
  unit->isolated.count = first_isolated;
  return verify_implicit_terminator(unit->verifier, op) &&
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
  Unit outside = {.verifier = &verifier};
  bool is_valid = verify_unit(&outside, root);
  vector_free(&outside.symbol_users);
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
  Op *table = users->count ? symbol_table_around(users->items[0]) : NULL;
  if (table) symbols_build(&verifier.symbols, table);
  bool is_valid = verify_references(&(Unit){.verifier = &verifier}, ops_from(users, 0));
  verifier_release(&verifier);
  return is_valid;
}

bool verify_op_alone(Context *context, const Op *op) {
  Verifier verifier = {.context = context};
  bool is_valid = verify_definition(&verifier, op);
  verifier_release(&verifier);
  return is_valid;
}
