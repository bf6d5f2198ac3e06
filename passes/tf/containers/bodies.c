// Containers that pass through calls, branches, loops and scopes.
//
// A function that takes or gives containers is copied, once for each way in which it is used.
#include "ir/dialects/func/func.h"
#include "passes/tf/containers/decomposition.h"

// An argument that was added for the gradient of an input, which may be such an argument too.
typedef struct GradientInput {
  size_t input;
  const Attr *source;
  struct GradientInput *next;
} GradientInput;

// The decomposed bodies of an op.
struct Bodies {
  Region **regions;
  size_t count;
  GradientInput *gradients, *last_gradient;
  bool is_finished;
  // For each output that is a list, that list in one of the bodies.
  Decomposed **lists;
  // For each output that is a handle, the argument that it always is, counting from 1.
  size_t *passed_through;
};

static Op *body_exit(const Bodies *bodies, size_t index) {
  return bodies->regions[index]->last->last;
}

static Value *argument_of(const Bodies *bodies, size_t body, size_t index) {
  return bodies->regions[body]->first->arguments[index];
}

static Decomposed *input_container(Decomposition *decomposition, const Op *op, size_t index) {
  return container_find(decomposition, op_operand(op, control_inputs(op).start + index));
}

Value *bodies_add_gradient(Decomposition *decomposition, const Decomposed *array,
                           const Attr *source) {
  Bodies *bodies = array->passed_to;
  GradientInput *input = ARENA_NEW(decomposition->arena, GradientInput);
  *input = (GradientInput){array->head->index, source};
  *(bodies->gradients ? &bodies->last_gradient->next : &bodies->gradients) = input;
  bodies->last_gradient = input;
  for (size_t i = 0; i < bodies->count; i++) {
    Value *variable =
        body_add_arguments(&decomposition->rewriter, bodies->regions[i], TYPES(array->head->type))
            .items[0];
    container_add(decomposition, (Decomposed){variable, .accumulates = true, .passed_to = bodies});
    Decomposed *owner = container_find(decomposition, argument_of(bodies, i, input->input));
    Gradient gradient = {source, variable, .next = owner->gradients};
    owner->gradients = arena_copy(decomposition->arena, &gradient, sizeof gradient);
  }
  return array->gradients->variable;
}

// The sizes of the op's inputs that have one.
static ValueSpan input_sizes(Decomposition *decomposition, const Op *op) {
  Value **sizes = ARENA_ARRAY(decomposition->arena, Value *, control_inputs(op).count);
  size_t count = 0;
  for (size_t i = 0; i < control_inputs(op).count; i++) {
    const Decomposed *input = input_container(decomposition, op, i);
    if (input && input->size) sizes[count++] = input->size;
  }
  return (ValueSpan){sizes, count};
}

static void receive_containers(Decomposition *decomposition, const Op *op, Bodies *bodies) {
  TypeSpan size_types = values_types(input_sizes(decomposition, op), decomposition->arena);
  for (size_t body = 0; body < bodies->count; body++) {
    Value *const *size =
        body_add_arguments(&decomposition->rewriter, bodies->regions[body], size_types).items;
    for (size_t i = 0; i < control_inputs(op).count; i++) {
      const Decomposed *input = input_container(decomposition, op, i);
      if (!input) continue;
      Value *head = argument_of(bodies, body, i);
      rewriter_set_type(&decomposition->rewriter, head, input->head->type);
      container_add(decomposition, (Decomposed){head, input->size ? *size++ : NULL, input->is_full,
                                                input->accumulates, .passed_to = bodies});
    }
  }
}

// The container that a body gives for an output. A loop's condition gives it after its flag.
static Decomposed *given_container(Decomposition *decomposition, const Op *op, const Bodies *bodies,
                                   size_t body, size_t output) {
  const Op *exit = body_exit(bodies, body);
  if (op_control(op) != CONTROL_LOOP || body != LOOP_CONDITION)
    return container_find(decomposition, op_operand(exit, output));
  return container_find(decomposition, condition_forwards(exit)
                                           ? op_operand(exit, output + 1)
                                           : argument_of(bodies, body, output));
}

static bool gives_values(const Op *op, const Bodies *bodies, size_t body) {
  return op_control(op) != CONTROL_LOOP || body != LOOP_CONDITION ||
         condition_forwards(body_exit(bodies, body));
}

// Every path must give a list of one type, or none.
static bool find_output_list(Decomposition *decomposition, const Op *op, Bodies *bodies,
                             size_t output) {
  const Decomposed *first = op_control(op) == CONTROL_LOOP
                                ? input_container(decomposition, op, output)
                                : given_container(decomposition, op, bodies, 0, output);
  Decomposed *chosen = NULL;
  for (size_t body = 0; body < bodies->count; body++) {
    Decomposed *list = given_container(decomposition, op, bodies, body, output);
    if (!list && !first) continue;
    if (!list || !first || list->head->type != first->head->type ||
        (op_control(op) == CONTROL_LOOP && first->is_full && !list->is_full))
      return op_error(decomposition->context, op,
                      "result #%zu is not a tensor list of the same shape on every path", output);
    if (!chosen || !list->is_full) chosen = list;
  }
  bodies->lists[output] = chosen;
  return true;
}

static bool return_lists(Decomposition *decomposition, const Op *op, Bodies *bodies) {
  size_t count = control_output_count(op);
  for (size_t i = 0; i < count; i++)
    if (!find_output_list(decomposition, op, bodies, i)) return false;
  for (size_t body = 0; body < bodies->count; body++) {
    if (!gives_values(op, bodies, body)) continue;
    ValueVector sizes = {0};
    for (size_t i = 0; i < count; i++)
      if (bodies->lists[i])
        vector_push(&sizes, given_container(decomposition, op, bodies, body, i)->size);
    if (sizes.count)
      body_add_results(&decomposition->rewriter, bodies->regions[body], VALUES_IN(sizes));
    vector_free(&sizes);
  }
  return true;
}

// The argument that all bodies give for an output, counting from 1; or 0.
static size_t find_passed_handle(Decomposition *decomposition, const Op *op, const Bodies *bodies,
                                 size_t output) {
  size_t found = 0;
  for (size_t body = 0; body < bodies->count; body++) {
    const Decomposed *given = given_container(decomposition, op, bodies, body, output);
    if (!given || given->passed_to != bodies || (body && found != given->head->index + 1U))
      return 0;
    found = given->head->index + 1U;
  }
  return found;
}

static bool refuse_handle(Decomposition *decomposition, const Op *op, const Value *value,
                          const char *role, size_t index) {
  return op_error(decomposition->context, op,
                  "found unexpected type '%s' of %s #%zu, resource type %ss are expected to have "
                  "been canonicalized away for region based control flow ops",
                  type_text(decomposition->context, value->type), role, index, role);
}

static bool return_handles(Decomposition *decomposition, const Op *op, Bodies *bodies) {
  bool is_loop = op_control(op) == CONTROL_LOOP;
  for (size_t i = 0; i < control_output_count(op); i++) {
    bodies->passed_through[i] = find_passed_handle(decomposition, op, bodies, i);
    for (size_t body = 0; body < bodies->count; body++) {
      if (!given_container(decomposition, op, bodies, body, i)) continue;
      if (op->region_count) return refuse_handle(decomposition, op, op_result(op, i), "result", i);
      if (is_loop && bodies->passed_through[i] != i + 1)
        return op_error(decomposition->context, op, "must hand on the %s #%zu unchanged",
                        decomposition->kind->noun, i);
    }
  }
  if (!is_loop) return true;
  const Block *entry = bodies->regions[LOOP_BODY]->first;
  size_t count = control_inputs(op).count;
  if (entry->argument_count > count)
    body_add_results(&decomposition->rewriter, bodies->regions[LOOP_BODY],
                     (ValueSpan){entry->arguments + count, entry->argument_count - count});
  return true;
}

static bool decompose_bodies(Decomposition *decomposition, const Op *op, Bodies *bodies) {
  receive_containers(decomposition, op, bodies);
  for (size_t i = 0; i < bodies->count; i++) {
    map_add(&decomposition->followed, bodies->regions[i]->first);
    if (!decompose_region(decomposition, bodies->regions[i])) return false;
  }
  if (!(decomposition->kind->is_value ? return_lists : return_handles)(decomposition, op, bodies))
    return false;
  for (size_t i = 0; !op->region_count && i < bodies->count; i++) {
    Op *copy = bodies->regions[i]->parent;
    function_update_type(&decomposition->rewriter, copy);
    Op *original = control_body(&decomposition->symbols, op, i)->parent;
    FunctionCopy record = {
        original, copy, op_control(op) == CONTROL_CALL,
        func_type(copy) == func_type(original) && !takes_container(decomposition, op)};
    vector_push(&decomposition->copied, record);
  }
  bodies->is_finished = true;
  return true;
}

static Bodies *bodies_create(Decomposition *decomposition, const Op *op) {
  Arena *arena = decomposition->arena;
  Bodies *bodies = ARENA_NEW(arena, Bodies);
  bodies->count = control_body_count(op);
  bodies->regions = ARENA_ARRAY(arena, Region *, bodies->count);
  bodies->lists = ARENA_ARRAY(arena, Decomposed *, op->result_count);
  bodies->passed_through = ARENA_ARRAY(arena, size_t, op->result_count);
  for (size_t i = 0; i < bodies->count; i++) {
    Region *body = control_body(&decomposition->symbols, op, i);
    bodies->regions[i] = op->region_count ? body : copy_function(decomposition, body->parent);
  }
  return bodies;
}

// Equal for ops that can share their decomposed functions.
static const Attr *usage_key(Decomposition *decomposition, const Op *op) {
  Context *context = decomposition->context;
  AttrVector parts = {0};
  vector_push(&parts, attr_i64(context, op_control(op)));
  for (size_t i = 0; i < control_body_count(op); i++) vector_push(&parts, control_callee(op, i));
  for (size_t i = 0; i < control_inputs(op).count; i++) {
    const Decomposed *input = input_container(decomposition, op, i);
    vector_push(&parts, input ? attr_type(context, input->head->type) : attr_unit(context));
    vector_push(&parts, attr_bool(context, input && (input->is_full || input->accumulates)));
  }
  const Attr *key = attr_array(context, parts.items, parts.count);
  vector_free(&parts);
  return key;
}

// Null after an error.
static Bodies *decomposed_bodies(Decomposition *decomposition, const Op *op) {
  const Attr *key = op->region_count ? NULL : usage_key(decomposition, op);
  Bodies *bodies = key ? map_get(&decomposition->copies, key) : NULL;
  if (bodies && !bodies->is_finished) {
    op_error(decomposition->context, op, "passes a %s in a recursion", decomposition->kind->noun);
    return NULL;
  }
  if (bodies) return bodies;
  bodies = bodies_create(decomposition, op);
  if (key) map_set(&decomposition->copies, key, bodies);
  return decompose_bodies(decomposition, op, bodies) ? bodies : NULL;
}

static void name_bodies(Decomposition *decomposition, Op *op, const Bodies *bodies) {
  Context *context = decomposition->context;
  const Attr **references = ARENA_ARRAY(decomposition->arena, const Attr *, bodies->count);
  for (size_t i = 0; i < bodies->count; i++)
    references[i] = attr_symbol_ref(context, symbol_name(bodies->regions[i]->parent));
  for (size_t i = 0; i < op->def->control->callee_count; i++) {
    const char *name = op->def->control->callees[i];
    bool is_list = attr_is(op_attr(op, name), ATTR_ARRAY);
    rewriter_set_attr(&decomposition->rewriter, op, name,
                      is_list ? attr_array(context, references, bodies->count) : references[i]);
  }
}

// Returns the inputs that were added.
static ValueSpan pass_containers(Decomposition *decomposition, Op *op, const Bodies *bodies) {
  size_t count = control_inputs(op).count;
  ValueSpan sizes = input_sizes(decomposition, op);
  ValueVector inputs = {0};
  for (size_t i = 0; i < count; i++)
    vector_push(&inputs, op_operand(op, control_inputs(op).start + i));
  for (size_t i = 0; i < sizes.count; i++) vector_push(&inputs, sizes.items[i]);
  for (const GradientInput *input = bodies->gradients; input; input = input->next) {
    Value *gradient = decomposition->kind->gradient(
        decomposition, container_find(decomposition, inputs.items[input->input]), input->source,
        op);
    vector_push(&inputs, gradient);
  }
  ValueSpan added = NO_VALUES;
  if (inputs.count > count) {
    added.count = inputs.count - count;
    added.items = arena_copy(decomposition->arena, (const void *)(inputs.items + count),
                             added.count * sizeof(Value *));
    call_add_inputs(&decomposition->rewriter, op, added);
  }
  vector_free(&inputs);
  return added;
}

static void take_lists(Decomposition *decomposition, Op *op, const Bodies *bodies) {
  size_t count = control_output_count(op), next_size = count;
  TypeVector sizes = {0};
  for (size_t i = 0; i < count; i++)
    if (bodies->lists[i]) vector_push(&sizes, bodies->lists[i]->size->type);
  if (sizes.count) op = call_add_outputs(&decomposition->rewriter, op, TYPES_IN(sizes));
  for (size_t i = 0; i < count; i++) {
    const Decomposed *list = bodies->lists[i];
    if (!list) continue;
    rewriter_set_type(&decomposition->rewriter, op_result(op, i), list->head->type);
    container_add(decomposition,
                  (Decomposed){op_result(op, i), op_result(op, next_size++), list->is_full});
  }
  vector_free(&sizes);
}

static void take_handles(Decomposition *decomposition, Op *op, const Bodies *bodies,
                         ValueSpan added) {
  for (size_t i = 0; i < control_output_count(op); i++) {
    if (!bodies->passed_through[i]) continue;
    Value *input = op_operand(op, control_inputs(op).start + bodies->passed_through[i] - 1);
    rewriter_replace_uses(&decomposition->rewriter, op_result(op, i), input);
    rewriter_set_type(&decomposition->rewriter, op_result(op, i), input->type);
  }
  if (op_control(op) == CONTROL_LOOP && added.count)
    call_add_outputs(&decomposition->rewriter, op, values_types(added, decomposition->arena));
}

static bool may_pass_containers(Decomposition *decomposition, const Op *op) {
  if (takes_container(decomposition, op)) return true;
  for (size_t i = 0; i < op->result_count; i++)
    if (op_result_type(op, i)->dtype ==
        (decomposition->kind->is_value ? DTYPE_VARIANT : DTYPE_RESOURCE))
      return true;
  return false;
}

static bool decompose_in_place(Decomposition *decomposition, const Op *op) {
  for (size_t i = 0; i < control_body_count(op); i++) {
    Region *body = control_body(&decomposition->symbols, op, i);
    if (!op->region_count && !map_add(&decomposition->visited, body->parent)) continue;
    size_t earlier_count = decomposition->container_count;
    if (!decompose_region(decomposition, body)) return false;
    if (decomposition->kind->hides_callees && op_control(op) == CONTROL_CALL &&
        decomposition->container_count > earlier_count && symbol_is_public(body->parent))
      rewriter_set_visibility(&decomposition->rewriter, body->parent, "private");
  }
  return true;
}

static bool check_passing(Decomposition *decomposition, const Op *op) {
  for (size_t i = 0; i < op->operand_count; i++) {
    if (!container_find(decomposition, op_operand(op, i))) continue;
    if (op->region_count && !decomposition->kind->is_value)
      return refuse_handle(decomposition, op, op_operand(op, i), "operand", i);
    if (!segment_contains(control_inputs(op), i))
      return op_error(decomposition->context, op, "takes a %s as its condition",
                      decomposition->kind->noun);
  }
  return true;
}

static bool has_plain_bodies(Decomposition *decomposition, const Op *op) {
  for (size_t i = 0; i < control_body_count(op); i++)
    if (!region_has_one_block(control_body(&decomposition->symbols, op, i))) return false;
  return true;
}

bool decompose_control(Decomposition *decomposition, Op *op) {
  if (!may_pass_containers(decomposition, op)) return decompose_in_place(decomposition, op);
  if (!check_passing(decomposition, op)) return false;
  if (!has_plain_bodies(decomposition, op))
    return op_error(decomposition->context, op, "may pass a %s to a body of several blocks",
                    decomposition->kind->noun);
  const Bodies *bodies = decomposed_bodies(decomposition, op);
  if (!bodies) return false;
  if (!op->region_count) name_bodies(decomposition, op, bodies);
  ValueSpan added = pass_containers(decomposition, op, bodies);
  if (decomposition->kind->is_value)
    take_lists(decomposition, op, bodies);
  else
    take_handles(decomposition, op, bodies, added);
  return true;
}
