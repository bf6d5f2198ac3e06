// The walk over a function's ops.
#include "passes/tf/containers/decomposition.h"

#include "ir/core/compatibility.h"

Decomposed *container_add(Decomposition *decomposition, Decomposed container) {
  Decomposed *added = arena_copy(decomposition->arena, &container, sizeof container);
  map_set(&decomposition->containers, container.head, added);
  decomposition->container_count++;
  return added;
}

Decomposed *container_operand(Decomposition *decomposition, const Op *op, size_t index) {
  Decomposed *container = container_find(decomposition, op_operand(op, index));
  if (!container) op_error(decomposition->context, op, "unknown %s", decomposition->kind->noun);
  return container;
}

Lowering replace_by_container(Decomposition *decomposition, Value *result, Decomposed container) {
  rewriter_replace_uses(&decomposition->rewriter, result,
                        container_add(decomposition, container)->head);
  return LOWERING_DONE;
}

Lowering replace_by_value(Decomposition *decomposition, Value *result, Value *value) {
  Context *context = decomposition->context;
  if (!types_are_cast_compatible(context, value->type, result->type))
    return lowering_outcome(op_error(context, value_op(result), "gives '%s' from a %s with '%s'",
                                     type_text(context, result->type), decomposition->kind->noun,
                                     type_text(context, value->type)));
  if (!value_accepts_type(context, result, value->type))
    value = rewriter_create_value(&decomposition->rewriter, OP_tensor_cast, VALUES(value),
                                  result->type, NULL);
  rewriter_replace_uses(&decomposition->rewriter, result, value);
  return LOWERING_DONE;
}

// Appends the values that a use hands its handle on to.
static void follow_use(Decomposition *decomposition, const Use *use, ValueVector *found) {
  const Op *user = use->user;
  size_t index = use_index(use);
  if (index < user->result_count && forwarded_value(op_result(user, index)) == use->value)
    vector_push(found, op_result(user, index));
  if (!op_has_bodies(user) || !control_is_regular(&decomposition->symbols, user) ||
      !segment_contains(control_inputs(user), index))
    return;
  index -= control_inputs(user).start;
  if (op_control(user) == CONTROL_LOOP) vector_push(found, op_result(user, index));
  for (size_t i = 0; i < control_body_count(user); i++)
    vector_push(found, control_body(&decomposition->symbols, user, i)->first->arguments[index]);
}

const Type *find_element_type(Decomposition *decomposition, Value *handle, ElementOf *element_of) {
  ValueVector found = {0};
  Map seen = {0};
  const Type *element = NULL;
  vector_push(&found, handle);
  for (size_t i = 0; !element && i < found.count; i++) {
    if (!map_add(&seen, found.items[i])) continue;
    FOR_EACH_USE(use, found.items[i]) {
      const Type *type = use_index(use) ? NULL : element_of(decomposition->context, use->user);
      if (type && type_has_static_shape(type)) element = type;
      follow_use(decomposition, use, &found);
    }
  }
  vector_free(&found);
  map_free(&seen);
  return element;
}

// Takes the containers out of an op that only hands them on, such as an Identity.
static void bypass(Decomposition *decomposition, Op *op) {
  size_t bypassed = 0;
  for (size_t i = 0; i < op->result_count; i++) {
    Value *result = op_result(op, i), *source = i < op->operand_count ? op_operand(op, i) : NULL;
    if (!source || !container_find(decomposition, source)) continue;
    rewriter_replace_uses(&decomposition->rewriter, result, source);
    rewriter_set_type(&decomposition->rewriter, result, source->type);
    bypassed++;
  }
  if (bypassed == op->result_count) rewriter_erase(&decomposition->rewriter, op);
}

static bool only_forwards(const Op *op) {
  return op_is(op, OP_tf_Identity) || op_is(op, OP_tf_IdentityN) || op_is(op, OP_tf_StopGradient) ||
         op_is(op, OP_tf_Cast) || op_is(op, OP_tensor_cast);
}

bool takes_container(Decomposition *decomposition, const Op *op) {
  for (size_t i = 0; i < op->operand_count; i++)
    if (container_find(decomposition, op_operand(op, i))) return true;
  return false;
}

// What is returned is looked at by the op that runs the body.
static bool is_followed_exit(Decomposition *decomposition, const Op *op) {
  return op_has_trait(op, TRAIT_RETURNS) && map_has(&decomposition->followed, op->block);
}

static bool decompose_op(Decomposition *decomposition, Op *op) {
  rewriter_place_before(&decomposition->rewriter, op);
  Lowering lowering = decomposition->kind->lower(decomposition, op);
  if (lowering == LOWERING_DONE) rewriter_erase(&decomposition->rewriter, op);
  if (lowering != LOWERING_NOT_MINE) return lowering == LOWERING_DONE;
  if (op_has_bodies(op) && control_is_regular(&decomposition->symbols, op))
    return decompose_control(decomposition, op);
  if (takes_container(decomposition, op) && !is_followed_exit(decomposition, op)) {
    if (!only_forwards(op))
      return op_error(decomposition->context, op, "takes a %s, which cannot be decomposed there",
                      decomposition->kind->noun);
    bypass(decomposition, op);
    return true;
  }
  for (size_t i = 0; i < op->region_count; i++)
    if (!decompose_region(decomposition, op_region(op, i))) return false;
  return true;
}

bool decompose_region(Decomposition *decomposition, Region *region) {
  if (decomposition->depth == NESTING_LIMIT)
    return op_error(decomposition->context, region->parent, "is more than %d calls or regions deep",
                    NESTING_LIMIT);
  decomposition->depth++;
  FOR_EACH_BLOCK(block, region) {
    FOR_EACH_OP(op, block) {
      if (!decompose_op(decomposition, op)) return false;
    }
  }
  decomposition->depth--;
  return true;
}

static void bypass_stand_ins(Decomposition *decomposition) {
  while (decomposition->stand_ins.count) {
    Op *identity = vector_pop(&decomposition->stand_ins);
    rewriter_replace(&decomposition->rewriter, identity, VALUES(op_operand(identity, 0)));
  }
  vector_free(&decomposition->stand_ins);
}

const PassOption decomposition_options[] = {
    {"entry", OPTION_TEXT, "main", "The function to start from", .is_quiet = true}, {0}};

// Null, after a warning, if there is none that can be followed.
static Op *find_entry(Decomposition *decomposition, Op *module, const char *name) {
  Context *context = decomposition->context;
  Op *entry = symbols_find(&decomposition->symbols, module, name_of(context, name));
  if (!op_is(entry, OP_func_func)) {
    diagnose(context, SEVERITY_WARNING, module->location,
             "no %s is decomposed, as there is no function @%s; the option 'entry' names another",
             decomposition->kind->noun, name);
    return NULL;
  }
  if (!op_body(entry, 0) || !op_is(op_body(entry, 0)->first, OP_tf_executor_graph)) return entry;
  diagnose(
      context, SEVERITY_WARNING, entry->location,
      "no %s is decomposed in a graph; --tf-executor-to-functional-conversion makes it plain ops",
      decomposition->kind->noun);
  return NULL;
}

bool decompose_containers(PassRun *run, Op *module, const ContainerKind *kind) {
  Decomposition decomposition = {kind, run->context, {run->context}, &run->scratch};
  Op *entry = find_entry(&decomposition, module, option_text(run->instance, "entry"));
  if (entry) map_add(&decomposition.visited, entry);
  bool succeeded = !entry || decompose_region(&decomposition, op_region(entry, 0));
  bypass_stand_ins(&decomposition);
  if (succeeded) settle_copies(&decomposition, module);
  symbols_free(&decomposition.symbols);
  map_free(&decomposition.containers);
  map_free(&decomposition.copies);
  map_free(&decomposition.visited);
  map_free(&decomposition.followed);
  vector_free(&decomposition.copied);
  return succeeded;
}
