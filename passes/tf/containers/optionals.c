// --tf-decompose-optionals: an optional becomes the value that it holds.
//
// Variants that flow into one another form a group. A group is replaced only if nothing can tell:
// it is made by OptionalFromValue and OptionalNone alone, and read by OptionalGetValue alone.
#include "ir/core/compatibility.h"
#include "passes/core/analyses.h"
#include "passes/rewrite/control_edits.h"
#include "passes/rules/apply.h"

typedef struct Group {
  struct Group *parent;  // null at the root, which has the group's facts
  const Type *payload;   // null until something shows it
  bool has_source, is_observed;
} Group;

typedef struct Optionals {
  Context *context;
  Arena *arena;
  CallGraph *calls;
  Map groups;          // by value
  ValueVector values;  // all that have one
} Optionals;

// Null for a value that is no variant.
static Group *group_of(Optionals *optionals, Value *value) {
  if (value->type->dtype != DTYPE_VARIANT) return NULL;
  Group *group = map_get(&optionals->groups, value);
  if (!group) {
    group = ARENA_NEW(optionals->arena, Group);
    map_set(&optionals->groups, value, group);
    vector_push(&optionals->values, value);
  }
  for (; group->parent; group = group->parent)
    if (group->parent->parent) group->parent = group->parent->parent;
  return group;
}

static void observe(Optionals *optionals, Value *value) {
  Group *group = group_of(optionals, value);
  if (group) group->is_observed = true;
}

static void admit_payload(Context *context, Group *group, const Type *type) {
  if (!type || type == group->payload) return;
  if (!type_is_tensor(type) || type->dtype == DTYPE_OTHER || type->dtype > DTYPE_C128 ||
      (group->payload && group->payload->element != type->element))
    group->is_observed = true;
  else
    group->payload = group->payload ? type_unranked_tensor(context, type->element) : type;
}

static void join(Optionals *optionals, Value *a, Value *b) {
  Group *kept = group_of(optionals, a), *merged = group_of(optionals, b);
  if (!kept || !merged) {
    observe(optionals, a);
    observe(optionals, b);
  } else if (kept != merged) {
    merged->parent = kept;
    kept->has_source |= merged->has_source;
    kept->is_observed |= merged->is_observed;
    admit_payload(optionals->context, kept, merged->payload);
  }
}

static bool passes_values(Optionals *optionals, const Op *op) {
  Symbols *symbols = &optionals->calls->symbols;
  if (!op_has_bodies(op) || !control_is_regular(symbols, op)) return false;
  for (size_t i = 0; i < control_body_count(op); i++)
    if (!region_has_one_block(control_body(symbols, op, i))) return false;
  return true;
}

static void join_bodies(Optionals *optionals, const Op *op) {
  Segment inputs = control_inputs(op);
  bool is_loop = op_control(op) == CONTROL_LOOP;
  for (size_t i = 0; i < op->operand_count; i++)
    if (!segment_contains(inputs, i)) observe(optionals, op_operand(op, i));
  for (size_t i = 0; is_loop && i < inputs.count; i++)
    join(optionals, op_operand(op, inputs.start + i), op_result(op, i));
  for (size_t index = 0; index < control_body_count(op); index++) {
    const Block *body = control_body(&optionals->calls->symbols, op, index)->first;
    for (size_t i = 0; i < inputs.count; i++)
      join(optionals, op_operand(op, inputs.start + i), body->arguments[i]);
    size_t first = is_loop && index == LOOP_CONDITION;
    if (first) observe(optionals, op_operand(body->last, 0));
    for (size_t i = 0; i < control_output_count(op) && first + i < body->last->operand_count; i++)
      join(optionals, op_result(op, i), op_operand(body->last, first + i));
  }
}

static bool is_only_run(Optionals *optionals, const Op *func) {
  const CallNode *node = map_get(&optionals->calls->by_func, func);
  for (size_t i = 0; node && i < node->users.count; i++)
    if (!passes_values(optionals, node->users.items[i])) return false;
  return node && region_has_one_block(op_region(func, 0));
}

// Observes what enters and leaves the op's regions, where that is not followed.
static void observe_regions(Optionals *optionals, const Op *op) {
  bool is_function = op_is(op, OP_func_func) && is_only_run(optionals, op);
  for (size_t index = 0; index < op->region_count; index++) {
    FOR_EACH_BLOCK(block, op_region(op, index)) {
      for (size_t i = 0; (!is_function || symbol_is_public(op)) && i < block->argument_count; i++)
        observe(optionals, block->arguments[i]);
      for (size_t i = 0; !is_function && block->last && i < block->last->operand_count; i++)
        observe(optionals, op_operand(block->last, i));
    }
  }
}

static void note_source(Optionals *optionals, const Op *op) {
  Group *group = group_of(optionals, op_result(op, 0));
  const Type *variant = op_result_type(op, 0)->element;
  if (!group) return;
  group->has_source = true;
  if (op->operand_count)
    admit_payload(optionals->context, group, op_operand_type(op, 0));
  else if (variant->member_count == 1)
    admit_payload(optionals->context, group, variant->members[0]);
}

static void note_op(Optionals *optionals, const Op *op) {
  if (op_is(op, OP_tf_OptionalNone) ||
      (op_is(op, OP_tf_OptionalFromValue) && op->operand_count == 1)) {
    note_source(optionals, op);
    if (op->operand_count) observe(optionals, op_operand(op, 0));
  } else if (op_is(op, OP_tf_Identity) || op_is(op, OP_tf_IdentityN)) {
    for (size_t i = 0; i < op->result_count; i++)
      join(optionals, op_operand(op, i), op_result(op, i));
  } else if (passes_values(optionals, op)) {
    join_bodies(optionals, op);
  } else if (!op_has_trait(op, TRAIT_RETURNS)) {
    bool is_read = op_is(op, OP_tf_OptionalGetValue) && op->result_count == 1;
    for (size_t i = 0; !is_read && i < op->operand_count; i++)
      observe(optionals, op_operand(op, i));
    for (size_t i = 0; i < op->result_count; i++) observe(optionals, op_result(op, i));
    observe_regions(optionals, op);
  }
}

// A read of another type would fail, and must go on doing so.
static void check_read(Optionals *optionals, const Op *op) {
  Group *group = group_of(optionals, op_operand(op, 0));
  if (group && group->payload && op->result_count == 1 &&
      !types_are_cast_compatible(optionals->context, group->payload, op_result_type(op, 0)))
    group->is_observed = true;
}

// Stands for the value of an empty optional, which no valid program reads.
static Value *create_blank(Rewriter *rewriter, const Type *type, Arena *arena) {
  IntSpan dims = type_dims(type);
  int64_t *sizes = ARENA_ARRAY(arena, int64_t, dims.count);
  for (size_t i = 0; i < dims.count; i++) sizes[i] = dims.items[i] == DYNAMIC ? 0 : dims.items[i];
  const Type *exact = type_tensor(rewriter->context, (IntSpan){sizes, dims.count}, type->element);
  return rewriter_create_constant(rewriter, OP_tf_Const,
                                  dense_splat_of_int(rewriter->context, exact, 0), type);
}

static void replace_optional_op(Rewriter *rewriter, Op *op, Arena *arena) {
  const Type *type = op_result_type(op, 0);
  rewriter_place_before(rewriter, op);
  if (op_is(op, OP_tf_OptionalGetValue))
    forward_result(rewriter, op_result(op, 0), op_operand(op, 0));
  else if (op->operand_count)
    rewriter_replace_uses(
        rewriter, op_result(op, 0),
        rewriter_create_value(rewriter, OP_tf_Identity, VALUES(op_operand(op, 0)), type, NULL));
  else
    rewriter_replace_uses(rewriter, op_result(op, 0), create_blank(rewriter, type, arena));
  rewriter_erase(rewriter, op);
}

static bool is_unwrapped(const Op *op) {
  if (op_is(op, OP_tf_OptionalGetValue)) return op_operand_type(op, 0)->dtype != DTYPE_VARIANT;
  return (op_is(op, OP_tf_OptionalNone) || op_is(op, OP_tf_OptionalFromValue)) &&
         op_result_type(op, 0)->dtype != DTYPE_VARIANT;
}

static void unwrap_groups(Optionals *optionals, Op *module) {
  Rewriter rewriter = {optionals->context};
  Map changed = {0};  // a set of functions
  for (size_t i = 0; i < optionals->values.count; i++) {
    Value *value = optionals->values.items[i];
    const Group *group = group_of(optionals, value);
    if (group->is_observed || !group->has_source || !group->payload) continue;
    rewriter_set_type(&rewriter, value, group->payload);
    map_add(&changed, block_parent(value_block(value)));
  }
  FOR_EACH_OP_POSTORDER(op, module) {
    if (is_unwrapped(op))
      replace_optional_op(&rewriter, op, optionals->arena);
    else if (op_is(op, OP_func_func) && map_has(&changed, op))
      function_update_type(&rewriter, op);
  }
  map_free(&changed);
}

static bool run_decompose_optionals(PassRun *run, Op *module) {
  Optionals optionals = {run->context, &run->scratch,
                         analysed_calls(run, module, EDGES_OF_REFERENCES)};
  FOR_EACH_NESTED_OP(op, module) note_op(&optionals, op);
  FOR_EACH_NESTED_OP(op, module) {
    if (op_is(op, OP_tf_OptionalGetValue)) check_read(&optionals, op);
  }
  unwrap_groups(&optionals, module);
  map_free(&optionals.groups);
  vector_free(&optionals.values);
  return apply_rules(run, module, &(RuleSelection){0}, &(GreedyOptions){0}) != GREEDY_FAILED;
}

const Pass tf_decompose_optionals_pass = {
    .name = "tf-decompose-optionals",
    .summary = "Replace optionals by the values that they hold",
    .anchor = OP_builtin_module,
    .run = run_decompose_optionals,
};
