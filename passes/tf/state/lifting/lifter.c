// --tf-resource-op-lifting, and the walk from inner bodies to outer ones.
#include "ir/core/clone.h"
#include "passes/tf/state/lifting/lifting.h"

// Calls below this depth keep their handles, which keeps the C stack small.
enum { DEEPEST_CALL = 100 };

static void count_mentions(Lifter *lifter, const Op *func) {
  AttrVector references = {0};
  op_collect_nested_symbol_refs(func, &references);
  for (size_t i = 0; i < references.count; i++) {
    const Op *named = symbols_resolve(&lifter->symbols, func, references.items[i]);
    if (named)
      map_set_number(&lifter->mentions, named, map_get_number(&lifter->mentions, named) + 1);
  }
  vector_free(&references);
}

Lifter lifter_create(PassRun *run, Op *module) {
  Lifter lifter = {run->context, {.context = run->context}, &run->scratch};
  FOR_EACH_OP(op, op_body(module, 0)) count_mentions(&lifter, op);
  FOR_EACH_OP(func, op_body(module, 0)) {
    if (!map_has(&lifter.mentions, func)) continue;
    FOR_EACH_NESTED_OP(op, func) {
      if (op_is(op, OP_tf_VarHandleOp))
        map_add(&lifter.named_in_callees, variable_identity(run->context, op_result(op, 0)));
    }
  }
  return lifter;
}

void lifter_free(Lifter *lifter) {
  symbols_free(&lifter->symbols);
  map_free(&lifter->mentions);
  map_free(&lifter->named_in_callees);
  map_free(&lifter->recipes);
  map_free(&lifter->active);
}

static bool only_forwards(const Op *op) {
  for (size_t i = 0; i < op->result_count; i++)
    if (!forwarded_value(op_result(op, i)) || op_operand_type(op, i)->dtype == DTYPE_REF)
      return false;
  return !op_is(op, OP_tf_Cast) || value_is_resource(op_result(op, 0));
}

static void simplify(Lifter *lifter, Op *op) {
  Rewriter *rewriter = &lifter->rewriter;
  rewriter_place_before(rewriter, op);
  if (op_is(op, OP_tf_VarIsInitializedOp) && lifter->is_for_xla) {
    const Type *type =
        type_tensor(lifter->context, NO_INTS, type_scalar(lifter->context, DTYPE_I1));
    const Attr *yes = dense_splat_of_int(lifter->context, type, true);
    forward_result(rewriter, op_result(op, 0),
                   rewriter_create_constant(rewriter, OP_tf_Const, yes, type));
    rewriter_erase(rewriter, op);
  } else if ((op_is(op, OP_tf_Identity) || op_is(op, OP_tf_IdentityN) || op_is(op, OP_tf_Cast)) &&
             only_forwards(op)) {
    for (size_t i = 0; i < op->result_count; i++)
      hand_over(lifter, op_result(op, i), op_operand(op, i));
    rewriter_erase(rewriter, op);
  }
}

void hand_over(Lifter *lifter, Value *result, Value *value) {
  Rewriter *rewriter = &lifter->rewriter;
  // A cast would hide the handle again, so a function's type follows instead.
  const Op *func = block_parent(value_block(result));
  if (value_is_resource(value) && map_has(&lifter->active, func))
    for (Use *use = result->first_use, *next; use; use = next) {
      next = use->next;
      if (op_is(use->user, OP_func_return))
        rewriter_set_operand(rewriter, use->user, use_index(use), value);
    }
  forward_result(rewriter, result, value);
}

// Whether the op's functions could not tell that two of their handles are one variable.
static bool passes_aliases(Lifter *lifter, const Op *op) {
  Map seen = {0};
  bool has_alias = false;
  for (size_t i = 0; i < op->operand_count && !has_alias; i++) {
    if (!value_is_resource(op_operand(op, i))) continue;
    const void *identity = variable_identity(lifter->context, op_operand(op, i));
    has_alias = !map_add(&seen, identity) || has_unknown_origin(op_operand(op, i)) ||
                map_has(&lifter->named_in_callees, identity);
  }
  map_free(&seen);
  return has_alias;
}

static bool carries_handles(const Op *op) {
  for (size_t i = 0; i < op->operand_count; i++)
    if (value_is_resource(op_operand(op, i))) return true;
  return false;
}

static bool is_liftable(Lifter *lifter, const Op *op) {
  bool is_structured = op_is(op, OP_tf_device_cluster) ||
                       (op_in_dialect(op, DIALECT_tf) && op_control(op) != CONTROL_SCOPE &&
                        !op_is(op, OP_tf_RemoteCall));
  if (!is_structured || !control_is_regular(&lifter->symbols, op)) return false;
  for (size_t i = 0; i < control_body_count(op); i++) {
    const Region *body = control_body(&lifter->symbols, op, i);
    if (!region_has_one_block(body) || map_has(&lifter->active, body->parent)) return false;
  }
  return op->region_count || (carries_handles(op) && !passes_aliases(lifter, op) &&
                              lifter->active.count < DEEPEST_CALL);
}

static Op *copy_function(Lifter *lifter, const Op *func) {
  Context *context = lifter->context;
  Rewriter *rewriter = &lifter->rewriter;
  Map mapping = {0};
  Op *copy = op_clone(context, func, &mapping);
  map_free(&mapping);
  Buffer name = {0};
  buffer_format(&name, "%s_resource_lifted", symbol_name(func)->data);
  rewriter_set_attr(rewriter, copy, KEY_sym_name, attr_string(context, buffer_text(&name)));
  buffer_free(&name);
  rewriter_set_visibility(rewriter, copy, "private");
  rewriter_place_in(rewriter, func->block, NULL);
  rewriter_insert_symbol(rewriter, &lifter->symbols, copy);
  count_mentions(lifter, copy);
  return copy;
}

static bool lift_within_function(Lifter *lifter, Op *original, Op *func) {
  map_add(&lifter->active, original);
  map_add(&lifter->active, func);
  bool succeeded = lift_within(lifter, op_body(func, 0));
  map_remove(&lifter->active, func);
  map_remove(&lifter->active, original);
  function_update_type(&lifter->rewriter, func);
  return succeeded;
}

// A function that others run too is copied first. As in TensorFlow, a call's always is at last.
static bool lift_within_functions(Lifter *lifter, Op *op) {
  for (size_t i = 0; i < control_body_count(op); i++) {
    Op *original = control_body(&lifter->symbols, op, i)->parent, *func = original;
    bool is_shared = map_get_number(&lifter->mentions, original) > 1;
    if (is_shared) func = copy_function(lifter, original);
    if (!lift_within_function(lifter, original, func)) return false;
    if (!is_shared && op_has_trait(op, TRAIT_CALL)) func = copy_function(lifter, original);
    if (func != original) control_set_callee(&lifter->rewriter, op, i, symbol_name(func));
  }
  return true;
}

static bool lift_op(Lifter *lifter, Op *op) {
  Recipe *recipe = op_has_trait(op, TRAIT_CALL) ? recipe_for(lifter, op) : NULL;
  if (recipe && recipe->callee) {
    follow_recipe(lifter, op, recipe);
    return true;
  }
  if (op_control(op) == CONTROL_LOOP && op->region_count && carries_handles(op)) {
    // The loop's own handles must become the outer ones before its ops can be told apart.
    op = capture_loop_handles(lifter, op);
    if (!op) return false;
  }
  for (size_t i = 0; i < op->region_count; i++)
    if (!lift_within(lifter, op_body(op, i))) return false;
  if (!op->region_count && !lift_within_functions(lifter, op)) return false;
  op = untie_results(lifter, op, recipe);
  return op && hoist_variables(lifter, op, recipe);
}

bool lift_within(Lifter *lifter, Block *block) {
  FOR_EACH_OP(op, block) {
    if (!is_liftable(lifter, op))
      simplify(lifter, op);
    else if (!lift_op(lifter, op))
      return false;
  }
  return true;
}

static bool run_resource_op_lifting(PassRun *run, Op *module) {
  Lifter lifter = lifter_create(run, module);
  lifter.is_for_xla = true;
  OpVector clusters = {0};
  for (Op *op = op_first_nested(module); op;) {
    bool is_cluster = op_is(op, OP_tf_device_cluster);
    if (is_cluster) vector_push(&clusters, op);
    op = is_cluster ? op_next_skipping(op, module) : op_next_preorder(op, module);
  }
  bool succeeded = true;
  for (size_t i = 0; succeeded && i < clusters.count; i++)
    succeeded = !is_liftable(&lifter, clusters.items[i]) || lift_op(&lifter, clusters.items[i]);
  vector_free(&clusters);
  lifter_free(&lifter);
  return succeeded;
}

const Pass tf_resource_op_lifting_pass = {
    .name = "tf-resource-op-lifting",
    .summary = "Move the reads and assignments of variables out of clusters and their control flow",
    .anchor = OP_builtin_module,
    .run = run_resource_op_lifting,
};
