#include "passes/analysis/aliases.h"

#include "ir/dialects/accessors.h"
#include "ir/dialects/func/func.h"

// Each round moves a resource on by one variable of a loop. Real loops need two.
enum { MOST_LOOP_ROUNDS = 16 };

static Resource *new_resource(Aliases *aliases) {
  Resource *resource = ARENA_NEW(&aliases->arena, Resource);
  resource->id = ++aliases->resource_count;
  return resource;
}

static Resource *resource_named(Aliases *aliases, const void *key) {
  if (!map_has(&aliases->named, key)) map_set(&aliases->named, key, new_resource(aliases));
  return map_get(&aliases->named, key);
}

// A handle's device is no part of its name, since two spellings may turn out to be one device.
const Resource *aliases_resource_of_effect(Aliases *aliases, const Op *op, const Effect *effect) {
  Context *context = aliases->context;
  const Attr *name[3] = {attr_i64(context, effect->resource)};
  size_t count = 1;
  for (size_t i = 0; i < COUNT_OF(effect->keys) && effect->keys[i]; i++) {
    const Attr *part = op_attr_or_default(context, op, effect->keys[i]);
    name[count++] = part ? part : attr_string(context, text_of(""));
  }
  Resource *resource =
      resource_named(aliases, effect->is_own ? (const void *)op : attr_array(context, name, count));
  resource->order = resource_orders[effect->resource];
  return resource;
}

static void record(Aliases *aliases, const void *key, ResourceSet set) {
  map_set(&aliases->sets, key, arena_copy(&aliases->arena, &set, sizeof set));
}

ResourceSet aliases_within_body(const Aliases *aliases, const Value *handle) {
  const ResourceSet *set = map_get(&aliases->sets, handle);
  return set ? *set : unknown_resources;
}

// A loop's result has all that its variable ever holds.
static ResourceSet passed_by(const Aliases *aliases, const Op *op, size_t index) {
  return aliases_within_body(aliases, op_control(op) == CONTROL_LOOP
                                          ? op_result(op, index)
                                          : op_operand(op, control_inputs(op).start + index));
}

ResourceSet aliases_outside_body(Aliases *aliases, const Resource *resource, const Op *op,
                                 const Region *body, bool is_regular) {
  if (!resource->argument || value_block(resource->argument)->region != body)
    return resources_of_one(&aliases->arena, resource);
  return is_regular ? passed_by(aliases, op, resource->argument->index) : unknown_resources;
}

static ResourceSet without_stand_ins(Aliases *aliases, ResourceSet set) {
  ResourceSet resolved = {0};
  for (size_t i = 0; i < set.count; i++)
    resolved = resources_unite(
        &aliases->arena, resolved,
        set.items[i]->argument ? set.items[i]->passed : (ResourceSet){&set.items[i], 1});
  return resolved;
}

ResourceSet aliases_resolve(Aliases *aliases, ResourceSet set) {
  return aliases->assumptions == ASSUME_NOTHING ? without_stand_ins(aliases, set) : set;
}

ResourceSet aliases_of(Aliases *aliases, const Value *handle) {
  return aliases_resolve(aliases, aliases_within_body(aliases, handle));
}

// From the inside out: what each handle is, in terms of stand-ins.

// What the exits of a body give as one of their operands.
static ResourceSet returned_by(Aliases *aliases, const Region *body, size_t index) {
  const ResourceSet *summary = map_get(&aliases->sets, body->parent);
  if (op_has_trait(body->parent, TRAIT_FUNCTION))
    return summary ? summary[index] : unknown_resources;
  ResourceSet set = {0};
  FOR_EACH_BLOCK(block, body) {
    if (block_exit(block))
      set = resources_unite(&aliases->arena, set,
                            aliases_within_body(aliases, op_operand(block->last, index)));
  }
  return set;
}

static ResourceSet received_from(Aliases *aliases, const Op *op, size_t body_index, size_t index) {
  const Region *body = control_body(aliases_symbols(aliases), op, body_index);
  ResourceSet inner = returned_by(aliases, body, index), outer = {0};
  for (size_t i = 0; i < inner.count; i++)
    outer = resources_unite(&aliases->arena, outer,
                            aliases_outside_body(aliases, inner.items[i], op, body, true));
  return outer;
}

static bool grow_loop_variable(Aliases *aliases, const Op *loop, size_t index) {
  ResourceSet old = aliases_within_body(aliases, op_result(loop, index));
  ResourceSet grown =
      resources_unite(&aliases->arena, old, received_from(aliases, loop, LOOP_BODY, index));
  if (loop->region_count && condition_forwards(op_body(loop, LOOP_CONDITION)->last))
    grown = resources_unite(&aliases->arena, grown,
                            received_from(aliases, loop, LOOP_CONDITION, index + 1));
  record(aliases, op_result(loop, index), grown);
  return grown.count != old.count || resources_are_unknown(grown) != resources_are_unknown(old);
}

static void analyse_loop(Aliases *aliases, const Op *loop) {
  for (size_t i = 0; i < loop->result_count; i++)
    if (value_is_handle(op_result(loop, i)))
      record(aliases, op_result(loop, i), aliases_within_body(aliases, op_operand(loop, i)));
  for (size_t round = 0; round < MOST_LOOP_ROUNDS; round++) {
    bool has_grown = false;
    for (size_t i = 0; i < loop->result_count; i++)
      if (value_is_handle(op_result(loop, i))) has_grown |= grow_loop_variable(aliases, loop, i);
    if (!has_grown) return;
  }
  for (size_t i = 0; i < loop->result_count; i++)
    record(aliases, op_result(loop, i), unknown_resources);
}

static ResourceSet analyse_result(Aliases *aliases, const Op *op, size_t index, bool is_regular) {
  ResourceSet set = {0};
  for (size_t i = 0; is_regular && i < control_body_count(op); i++)
    set = resources_unite(&aliases->arena, set, received_from(aliases, op, i, index));
  Segment sources = forwarded_operands(op_result(op, index));
  for (size_t i = 0; i < sources.count; i++)
    set = resources_unite(&aliases->arena, set,
                          aliases_within_body(aliases, op_operand(op, sources.start + i)));
  for (size_t i = 0; i < op->def->effect_count; i++) {
    const Effect *effect = &op->def->effects[i];
    if (effect->kind == EFFECT_ALLOCATES && segment_contains(op_segment(op, effect->target), index))
      set = resources_of_one(&aliases->arena, aliases_resource_of_effect(aliases, op, effect));
  }
  return set.count ? set : unknown_resources;
}

static void analyse_results(Aliases *aliases, const Op *op) {
  size_t first = 0;
  while (first < op->result_count && !value_is_handle(op_result(op, first))) first++;
  if (first == op->result_count) return;
  bool is_regular = control_is_regular(aliases_symbols(aliases), op);
  if (is_regular && op_control(op) == CONTROL_LOOP) {
    analyse_loop(aliases, op);
    return;
  }
  for (size_t i = first; i < op->result_count; i++)
    if (value_is_handle(op_result(op, i)))
      record(aliases, op_result(op, i), analyse_result(aliases, op, i, is_regular));
}

static const Attr *argument_attr(const Value *argument, const char *name) {
  const Op *owner = block_parent(value_block(argument));
  return op_has_trait(owner, TRAIT_FUNCTION)
             ? dictionary_get(func_argument_attrs(owner, argument->index), name)
             : NULL;
}

static void add_stand_ins(Aliases *aliases, const Block *entry) {
  Map by_unique_id = {0};
  for (size_t i = 0; i < entry->argument_count; i++) {
    const Value *argument = entry->arguments[i];
    if (!value_is_handle(argument)) continue;
    const Attr *id = aliases->assumptions == ASSUME_NOTHING
                         ? NULL
                         : argument_attr(argument, KEY_tf__resource_arg_unique_id);
    Resource *stand_in = id ? map_get(&by_unique_id, id) : NULL;
    if (!stand_in) {
      stand_in = new_resource(aliases);
      *stand_in = (Resource){stand_in->id, .argument = argument, .passed = unknown_resources};
      vector_push(&aliases->stand_ins, stand_in);
    }
    if (id) map_set(&by_unique_id, id, stand_in);
    record(aliases, argument, resources_of_one(&aliases->arena, stand_in));
  }
  map_free(&by_unique_id);
}

static void analyse_regions(Aliases *aliases, const Op *parent) {
  for (size_t i = 0; i < parent->region_count; i++) {
    if (op_body(parent, i)) add_stand_ins(aliases, op_body(parent, i));
    FOR_EACH_BLOCK(block, op_region(parent, i)) {
      FOR_EACH_OP(op, block) {
        analyse_regions(aliases, op);
        analyse_results(aliases, op);
      }
    }
  }
}

// As in TensorFlow, a caller knows a returned handle only if it passed that handle in.
static void summarize_results(Aliases *aliases, const Op *func) {
  size_t count = type_results(func_type(func)).count;
  ResourceSet *summary = ARENA_ARRAY(&aliases->arena, ResourceSet, count);
  FOR_EACH_BLOCK(block, op_region(func, 0)) {
    for (size_t i = 0;
         op_has_trait(block->last, TRAIT_RETURNS) && i < count && i < block->last->operand_count;
         i++) {
      ResourceSet returned = aliases_within_body(aliases, op_operand(block->last, i));
      for (size_t j = 0; j < returned.count; j++)
        if (!returned.items[j]->argument) returned = unknown_resources;
      summary[i] = resources_unite(&aliases->arena, summary[i], returned);
    }
  }
  map_set(&aliases->sets, func, summary);
}

// From the outside in: what each stand-in may be.

// The ops that run the body; none unless all of them are known and regular.
static OpVector runners_of(Aliases *aliases, Op *const *owner) {
  const CallNode *node = map_get(&aliases->graph.by_func, *owner);
  if (op_has_trait(*owner, TRAIT_FUNCTION))
    return node && call_graph_knows_runners(&aliases->graph, node) ? node->users : (OpVector){0};
  return control_is_regular(NULL, *owner) ? (OpVector){(Op **)owner, 1} : (OpVector){0};
}

static void bind_stand_in(Aliases *aliases, Resource *stand_in, OpVector runners) {
  const Attr *global = argument_attr(stand_in->argument, KEY_tf_saved_model_bound_input);
  ResourceSet passed = global ? resources_of_one(&aliases->arena, resource_named(aliases, global))
                              : (ResourceSet){0};
  for (size_t i = 0; i < runners.count; i++)
    passed = resources_unite(&aliases->arena, passed,
                             without_stand_ins(aliases, passed_by(aliases, runners.items[i],
                                                                  stand_in->argument->index)));
  if (passed.count) stand_in->passed = passed;
}

// A stand-in that is not bound yet is unknown, which settles recursion.
static void bind_stand_ins(Aliases *aliases, size_t from, size_t to) {
  Op *owner = NULL;
  OpVector runners = {0};
  for (size_t i = from; i < to; i++) {
    Op *next = block_parent(value_block(aliases->stand_ins.items[i]->argument));
    if (next != owner) {
      owner = next;
      runners = runners_of(aliases, &owner);
    }
    bind_stand_in(aliases, aliases->stand_ins.items[i], runners);
  }
}

void aliases_build(Aliases *aliases, Context *context, Op *root, Assumptions assumptions) {
  *aliases = (Aliases){context, assumptions};
  IntVector starts = {0};  // of each function's stand-ins
  if (op_has_trait(root, TRAIT_SYMBOL_TABLE)) {
    aliases->graph = call_graph_build(root, EDGES_OF_REFERENCES);
    call_graph_find_users(&aliases->graph, root);
  } else {
    vector_push(&starts, 0);
    analyse_regions(aliases, root);
  }
  for (size_t i = 0; i < aliases->graph.components.count; i++) {
    CallComponent component = aliases->graph.components.items[i];
    for (size_t j = 0; j < component.count; j++) {
      vector_push(&starts, (int64_t)aliases->stand_ins.count);
      analyse_regions(aliases, component.nodes[j]->func);
      summarize_results(aliases, component.nodes[j]->func);
    }
  }
  for (size_t end = aliases->stand_ins.count; starts.count; end = (size_t)vector_pop(&starts))
    bind_stand_ins(aliases, (size_t)vector_last(&starts), end);
  vector_free(&starts);
}

void aliases_free(Aliases *aliases) {
  call_graph_free(&aliases->graph);
  map_free(&aliases->sets);
  map_free(&aliases->named);
  vector_free(&aliases->stand_ins);
  arena_free(&aliases->arena);
}
