// --tf-test-resource-alias-analysis and --tf-test-side-effect-analysis: the analyses, as remarks.
// Both make TensorFlow's assumptions, unless told not to.
#include "ir/support/sort.h"
#include "passes/analysis/effect_order.h"
#include "passes/core/analyses.h"

static Accesses *analyse(PassRun *run, Op *module) {
  return analysed_accesses(
      run, module,
      option_bool(run->instance, "assume-nothing") ? ASSUME_NOTHING : ASSUME_AS_TENSORFLOW);
}

// Sorts the numbers, and leaves them empty.
static const char *take_numbers(PassRun *run, IntVector *numbers, const char *separator) {
  Buffer text = {0};
  sort_ints(numbers->items, numbers->count);
  for (size_t i = 0; i < numbers->count; i++) {
    if (i && numbers->items[i] == numbers->items[i - 1]) continue;
    if (i) buffer_append_string(&text, separator);
    buffer_append_signed(&text, numbers->items[i]);
  }
  const char *copy = arena_format(&run->scratch, "%s", buffer_text(&text).data);
  buffer_free(&text);
  vector_free(numbers);
  return copy;
}

// Aliases.

static void collect_handles(ValueSpan values, ValueVector *handles) {
  for (size_t i = 0; i < values.count; i++)
    if (value_is_handle(values.items[i])) vector_push(handles, values.items[i]);
}

// The numbers of the handles that may lead to each resource.
typedef struct Holders {
  Map by_resource;
  VECTOR(IntVector) lists;
} Holders;

static IntVector *holders_of(Holders *holders, const Resource *resource) {
  if (!map_has(&holders->by_resource, resource)) {
    map_set_number(&holders->by_resource, resource, holders->lists.count);
    vector_push(&holders->lists, (IntVector){0});
  }
  return &holders->lists.items[map_get_number(&holders->by_resource, resource)];
}

static const char *describe_aliases(PassRun *run, Holders *holders, ResourceSet set) {
  if (resources_are_unknown(set)) return "Unknown";
  IntVector numbers = {0};
  for (size_t i = 0; i <= set.count; i++) {
    const IntVector *list = holders_of(holders, i < set.count ? set.items[i] : &unknown_resource);
    for (size_t j = 0; j < list->count; j++) vector_push(&numbers, list->items[j]);
  }
  return take_numbers(run, &numbers, ", ");
}

static void remark_on_handle(PassRun *run, const Value *handle, size_t number,
                             const char *aliases) {
  const Region *region = handle->is_argument ? value_block(handle)->region : NULL;
  if (region)
    diagnose(run->context, SEVERITY_REMARK, region->parent->location,
             "Region #%td, Arg #%u, ID %zu : %s", region - op_region(region->parent, 0),
             handle->index, number, aliases);
  else
    diagnose(run->context, SEVERITY_REMARK, value_location(handle), "Result #%u, ID %zu : %s",
             handle->index, number, aliases);
}

static void report_aliases(PassRun *run, Aliases *aliases, const Op *func) {
  ValueVector handles = {0};
  FOR_EACH_OP_POSTORDER(op, func) {
    for (size_t i = 0; i < op->region_count; i++)
      if (op_body(op, i)) collect_handles(block_arguments(op_body(op, i)), &handles);
    collect_handles(op_result_values(op, &run->scratch), &handles);
  }
  Holders holders = {0};
  for (size_t i = 0; i < handles.count; i++) {
    ResourceSet set = aliases_of(aliases, handles.items[i]);
    for (size_t j = 0; j < set.count; j++) {
      IntVector *list = holders_of(&holders, set.items[j]);
      vector_push(list, (int64_t)i);
    }
  }
  for (size_t i = 0; i < handles.count; i++)
    remark_on_handle(run, handles.items[i], i,
                     describe_aliases(run, &holders, aliases_of(aliases, handles.items[i])));
  for (size_t i = 0; i < holders.lists.count; i++) vector_free(&holders.lists.items[i]);
  vector_free(&holders.lists);
  map_free(&holders.by_resource);
  vector_free(&handles);
}

static bool run_alias_test(PassRun *run, Op *module) {
  Aliases *aliases = &analyse(run, module)->aliases;
  for (size_t i = 0; i < aliases->graph.nodes.count; i++)
    report_aliases(run, aliases, aliases->graph.nodes.items[i]->func);
  return true;
}

// Effects. An op's mark is its number.

typedef struct Neighbours {
  IntVector predecessors, successors;
  bool has_effects, has_successors;
} Neighbours;

static void order_block(Accesses *accesses, const Block *block, Neighbours *neighbours) {
  EffectOrder order = {0};
  OpVector predecessors = {0};
  FOR_EACH_OP(op, block) {
    AccessSet set = op_is(op, OP_tf_executor_yield) ? accesses_of_effects(MAY_WRITE)
                                                    : op_accesses(accesses, op);
    if (op_is(op, OP_tf_executor_fetch))
      effect_order_add_barrier(&order, op, &predecessors);
    else
      effect_order_add(&order, op, set, &predecessors);
    neighbours[op->mark].has_effects = set.count;
    while (predecessors.count) {
      const Op *earlier = vector_pop(&predecessors);
      vector_push(&neighbours[op->mark].predecessors, earlier->mark);
      vector_push(&neighbours[earlier->mark].successors, op->mark);
      neighbours[earlier->mark].has_successors = true;
    }
  }
  vector_free(&predecessors);
  effect_order_free(&order);
}

// The ops with effects that no other waits for.
static void remark_on_sinks(PassRun *run, const Op *exit, const Neighbours *neighbours) {
  IntVector sinks = {0};
  FOR_EACH_OP(op, exit->block) {
    if (neighbours[op->mark].has_effects && !neighbours[op->mark].has_successors)
      vector_push(&sinks, op->mark);
  }
  diagnose(run->context, SEVERITY_REMARK, exit->location, "Sinks: {%s}",
           take_numbers(run, &sinks, ","));
}

static void report_effects(PassRun *run, Accesses *accesses, const Op *func) {
  uint32_t count = 0;
  FOR_EACH_OP_POSTORDER(op, func) op->mark = count++;
  Neighbours *neighbours = ARENA_ARRAY(&run->scratch, Neighbours, count);
  FOR_EACH_NESTED_OP(op, func) {
    if (!op->prev) order_block(accesses, op->block, neighbours);
  }
  FOR_EACH_OP_POSTORDER(op, func) {
    Neighbours *own = &neighbours[op->mark];
    diagnose(run->context, SEVERITY_REMARK, op->location, "ID: %u", op->mark);
    if (own->predecessors.count)
      diagnose(run->context, SEVERITY_REMARK, op->location, "Predecessors: {%s}",
               take_numbers(run, &own->predecessors, ","));
    if (own->successors.count)
      diagnose(run->context, SEVERITY_REMARK, op->location, "Successors: {%s}",
               take_numbers(run, &own->successors, ","));
    if (op_is(op, OP_func_return)) remark_on_sinks(run, op, neighbours);
  }
}

static bool run_effect_test(PassRun *run, Op *module) {
  Accesses *accesses = analyse(run, module);
  const CallGraph *graph = &accesses->aliases.graph;
  for (size_t i = 0; i < graph->nodes.count; i++)
    report_effects(run, accesses, graph->nodes.items[i]->func);
  return true;
}

static const PassOption options[] = {
    {"assume-nothing", OPTION_BOOL, "false",
     "Let arguments be the same resource, as the passes that change values do"},
    {0}};

const Pass tf_test_resource_alias_analysis_pass = {
    .name = "tf-test-resource-alias-analysis",
    .summary = "Number each handle, and remark on which others it may be",
    .anchor = OP_builtin_module,
    .options = options,
    .run = run_alias_test,
};

const Pass tf_test_side_effect_analysis_pass = {
    .name = "tf-test-side-effect-analysis",
    .summary = "Number each op, and remark on which others its effects must stay in order with",
    .anchor = OP_builtin_module,
    .options = options,
    .run = run_effect_test,
};
