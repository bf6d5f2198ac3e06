#include "passes/analysis/accesses.h"

#include "ir/dialects/accessors.h"

// Each caller copies a function's summary, so one that names more resources than this, besides its
// arguments, names the unknown one instead.
enum { MOST_NAMED_IN_SUMMARY = 256 };

typedef VECTOR(Access) AccessVector;

typedef struct Summary {
  AccessSet set;
  bool only_checks;  // nothing in it has another effect than that it may fail
} Summary;

static void add(AccessVector *all, ResourceSet resources, bool writes) {
  for (size_t i = 0; i < resources.count; i++)
    vector_push(all, (Access){resources.items[i], writes});
}

static int compare_accesses(const void *first, const void *second) {
  const Access *a = first, *b = second;
  return a->resource != b->resource ? (a->resource->id > b->resource->id ? 1 : -1)
                                    : b->writes - a->writes;
}

// Frees the vector.
static AccessSet finish(Accesses *accesses, AccessVector *all) {
  if (!all->count) {
    vector_free(all);
    return (AccessSet){0};
  }
  qsort(all->items, all->count, sizeof(Access), compare_accesses);
  size_t count = 1;
  for (size_t i = 1; i < all->count; i++)
    if (all->items[i].resource != all->items[count - 1].resource)
      all->items[count++] = all->items[i];
  AccessSet set = {arena_copy(&accesses->aliases.arena, all->items, count * sizeof(Access)), count};
  vector_free(all);
  return set;
}

static bool has_target(const Op *op, const Effect *effect, const Value *value, size_t index) {
  return effect->has_target && effect->target.is_result == (value_op(value) == op) &&
         segment_contains(op_segment(op, effect->target), index);
}

static bool takes_handles(const Op *op) {
  for (size_t i = 0; i < op->operand_count; i++)
    if (value_is_handle(op_operand(op, i))) return true;
  return false;
}

static void add_effect(Accesses *accesses, const Op *op, const Effect *effect, AccessVector *all) {
  Aliases *aliases = &accesses->aliases;
  if (effect->kind == EFFECT_ALLOCATES || resource_orders[effect->resource] == ORDERED_NEVER ||
      !effect_applies(op, effect) || (effect->yields_to_handles && takes_handles(op)))
    return;
  bool writes = effect->kind != EFFECT_READS;
  Segment targets = effect->has_target ? op_segment(op, effect->target) : (Segment){0};
  bool concerns_kind = !effect->has_target;
  for (size_t i = 0; i < targets.count; i++) {
    const Value *target = op_segment_value(op, effect->target, targets.start + i);
    // Old ops name their resource by a string.
    if (value_is_handle(target) ||
        (target->type->dtype == DTYPE_STRING && aliases->assumptions == ASSUME_NOTHING))
      add(all, aliases_within_body(aliases, target), writes);
    else
      concerns_kind |= op->def->operands[effect->target.index].arity == ARITY_ONE;
  }
  if (concerns_kind)
    vector_push(all, (Access){aliases_resource_of_effect(aliases, op, effect), writes});
}

// An op may do anything with a handle that its definition says nothing of.
static void add_undeclared(Accesses *accesses, const Op *op, AccessVector *all) {
  for (size_t i = 0; i < op->operand_count; i++) {
    bool is_declared = !value_is_handle(op_operand(op, i));
    for (size_t j = 0; !is_declared && j < op->def->effect_count; j++)
      is_declared = has_target(op, &op->def->effects[j], op_operand(op, i), i);
    if (!is_declared) add(all, aliases_within_body(&accesses->aliases, op_operand(op, i)), true);
  }
}

// An op that claims to have no state still reads the references that it takes. If it names a
// function, as a dataset does, that function may write what it is handed.
static void add_stateless(Accesses *accesses, const Op *op, AccessVector *all) {
  bool hands_on = accesses->aliases.assumptions == ASSUME_NOTHING && op_mentions_symbol(op);
  for (size_t i = 0; i < op->operand_count; i++) {
    const Value *operand = op_operand(op, i);
    if (hands_on ? value_is_handle(operand) : operand->type->dtype == DTYPE_REF)
      add(all, aliases_within_body(&accesses->aliases, operand), hands_on);
  }
}

static bool claims_no_state(const Op *op) {
  const Attr *claim = op_in_dialect(op, DIALECT_tf) ? op_attr(op, KEY_is_stateless) : NULL;
  return attr_is_bool(claim) && !op_has_trait(op, TRAIT_PURE)
             ? attr_int_value(claim)
             : op_has_trait(op, TRAIT_PURE | TRAIT_STATELESS);
}

static const Summary *summary_of(Accesses *accesses, const Region *body);

// Returns whether the body only checks.
static bool add_body(Accesses *accesses, const Op *op, const Region *body, bool is_regular,
                     AccessVector *all) {
  const Summary *summary = summary_of(accesses, body);
  for (size_t i = 0; i < summary->set.count; i++)
    add(all,
        aliases_outside_body(&accesses->aliases, summary->set.items[i].resource, op, body,
                             is_regular),
        summary->set.items[i].writes);
  return summary->only_checks;
}

static bool add_regular_control(Accesses *accesses, const Op *op, AccessVector *all) {
  size_t earlier = all->count;
  bool only_checks = true;
  for (size_t i = 0; i < control_body_count(op); i++)
    only_checks &=
        add_body(accesses, op, control_body(aliases_symbols(&accesses->aliases), op, i), true, all);
  if (accesses->aliases.assumptions == ASSUME_NOTHING || !control_names_functions(op))
    return only_checks;
  // TensorFlow lets a call that only checks run at any time, and takes any other to write each
  // handle that it is given.
  if (only_checks && op_has_trait(op, TRAIT_CALL))
    all->count = earlier;
  else if (!claims_no_state(op))
    add_undeclared(accesses, op, all);
  return only_checks;
}

// Returns whether the op only checks.
static bool add_op(Accesses *accesses, const Op *op, AccessVector *all) {
  size_t earlier = all->count;
  if (op_has_trait(op, TRAIT_TERMINATOR)) return true;
  if (control_is_regular(aliases_symbols(&accesses->aliases), op))
    return add_regular_control(accesses, op, all);
  if (op_has_trait(op, TRAIT_RECURSIVE_EFFECTS)) {
    for (size_t i = 0; i < op->region_count; i++)
      add_body(accesses, op, op_region(op, i), false, all);
  } else if (claims_no_state(op)) {
    add_stateless(accesses, op, all);
  } else if (op->def->effect_count) {
    for (size_t i = 0; i < op->def->effect_count; i++)
      add_effect(accesses, op, &op->def->effects[i], all);
    add_undeclared(accesses, op, all);
  } else {
    add(all, unknown_resources, true);
  }
  return all->count == earlier || op_has_trait(op, TRAIT_ONLY_CHECKS);
}

static void limit_named_resources(AccessSet set, AccessVector *limited) {
  size_t named_count = 0;
  for (size_t i = 0; i < set.count; i++) {
    Access access = set.items[i];
    if (!access.resource->argument && ++named_count > MOST_NAMED_IN_SUMMARY)
      access.resource = &unknown_resource;
    vector_push(limited, access);
  }
}

static const Summary *summarize(Accesses *accesses, const Region *body) {
  AccessVector all = {0};
  Summary *summary = ARENA_NEW(&accesses->aliases.arena, Summary);
  summary->only_checks = true;
  FOR_EACH_BLOCK(block, body) {
    FOR_EACH_OP(op, block) summary->only_checks &= add_op(accesses, op, &all);
  }
  summary->set = finish(accesses, &all);
  if (op_has_trait(body->parent, TRAIT_FUNCTION)) {
    limit_named_resources(summary->set, &all);
    summary->set = finish(accesses, &all);
  }
  map_set(&accesses->summaries, body, summary);
  return summary;
}

// Callees are summarized first, so a function that has no summary yet is part of a recursion.
static const Summary *summary_of(Accesses *accesses, const Region *body) {
  static const Access anything = {&unknown_resource, true};
  static const Summary unknown = {{&anything, 1}};
  const Summary *summary = map_get(&accesses->summaries, body);
  if (summary) return summary;
  return op_has_trait(body->parent, TRAIT_FUNCTION) ? &unknown : summarize(accesses, body);
}

void accesses_build(Accesses *accesses, Context *context, Op *root, Assumptions assumptions) {
  *accesses = (Accesses){0};
  aliases_build(&accesses->aliases, context, root, assumptions);
  const CallGraph *graph = &accesses->aliases.graph;
  for (size_t i = 0; i < graph->components.count; i++)
    for (size_t j = 0; j < graph->components.items[i].count; j++)
      summarize(accesses, op_region(graph->components.items[i].nodes[j]->func, 0));
}

void accesses_free(Accesses *accesses) {
  aliases_free(&accesses->aliases);
  map_free(&accesses->summaries);
}

AccessSet op_accesses(Accesses *accesses, const Op *op) {
  AccessVector own = {0}, resolved = {0};
  add_op(accesses, op, &own);
  for (size_t i = 0; i < own.count; i++)
    add(&resolved, aliases_resolve(&accesses->aliases, (ResourceSet){&own.items[i].resource, 1}),
        own.items[i].writes);
  vector_free(&own);
  return finish(accesses, &resolved);
}

AccessSet accesses_of_effects(EffectSet effects) {
  static const Access read = {&unknown_resource, false}, write = {&unknown_resource, true};
  return effects & (MAY_WRITE | MAY_FREE) ? (AccessSet){&write, 1}
                                          : (AccessSet){&read, effects & MAY_READ ? 1 : 0};
}

static bool writes_resource(AccessSet set, const Resource *resource) {
  return set.count &&
         bsearch(&(Access){resource, true}, set.items, set.count, sizeof(Access), compare_accesses);
}

bool accesses_write(AccessSet set, ResourceSet resources) {
  for (size_t i = 0; resources_are_unknown(resources) && i < set.count; i++)
    if (set.items[i].writes) return true;
  for (size_t i = 0; i < resources.count; i++)
    if (writes_resource(set, resources.items[i])) return true;
  return writes_resource(set, &unknown_resource);
}
