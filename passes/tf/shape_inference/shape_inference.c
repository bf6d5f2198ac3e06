// --tf-shape-inference: the options, and the queue of functions.
#include <inttypes.h>

#include "ir/core/parallel.h"
#include "ir/dialects/tf/versions.h"
#include "passes/analysis/symbol_groups.h"
#include "passes/tf/shape_inference/refiner.h"

// A function returns to the queue when a callee's results are refined, which can happen only so
// often. This bound is for types that would go back and forth.
enum { MOST_TURNS_PER_FUNCTION = 64 };

static void refiner_free(Refiner *refiner) {
  for (size_t i = 0; i < refiner->all_functions.count; i++) {
    vector_free(&refiner->all_functions.items[i]->users);
    map_free(&refiner->all_functions.items[i]->variables);
  }
  vector_free(&refiner->all_functions);
  vector_free(&refiner->queue);
  map_free(&refiner->functions);
  map_free(&refiner->constants);
  map_free(&refiner->loops);
  vector_free(&refiner->changes);
  map_free(&refiner->refused);
  symbols_free(&refiner->symbols);
  arena_free(&refiner->scratch);
  arena_free(&refiner->arena);
}

static bool drain_queue(Refiner *refiner, const Op *module) {
  for (size_t turn = 0; turn < refiner->queue.count; turn++) {
    Function *function = refiner->queue.items[turn];
    // A callee may change after its call has been swept, and then puts the function back.
    function->is_queued = false;
    if (turn / MOST_TURNS_PER_FUNCTION > refiner->all_functions.count ||
        !function_refine(refiner, function))
      return error_at(refiner->context, module->location,
                      "shape inference pass did not reach convergence after %" PRId64,
                      refiner->max_iterations);
  }
  refiner->queue.count = 0;
  return true;
}

// size ::= digits | '?' | '-1'
static bool parse_size(Text text, int64_t *size) {
  *size = text_is(text, "?") || text_is(text, "-1") ? DYNAMIC : 0;
  for (size_t i = 0; *size != DYNAMIC && i < text.size; i++)
    if (!is_digit(text.data[i]) || !checked_multiply(*size, 10, size) ||
        !checked_add(*size, text.data[i] - '0', size))
      return false;
  return text.size > 0;
}

// shape ::= [size {',' size}]
static bool parse_shape(PassRun *run, Location location, Text text, Shape *shape) {
  if (text_is(text, "*")) return error_at(run->context, location, "Missing input argument shapes");
  int64_t *dims = ARENA_ARRAY(&run->scratch, int64_t, text.size);
  for (*shape = (Shape){0, dims}; text.size; shape->rank++) {
    Text size = text_trim(text_split(&text, ','));
    if (!parse_size(size, &dims[shape->rank]))
      return error_at(run->context, location, "input-arg-shapes: '%.*s' is not a size",
                      TEXT_ARGS(size));
  }
  return true;
}

typedef struct ShapeList {
  Shape *items;
  size_t count;
} ShapeList;

// shapes ::= shape {':' shape}
static bool parse_shapes(PassRun *run, Location location, Text text, ShapeList *shapes) {
  shapes->count = text.size > 0;
  for (size_t i = 0; i < text.size; i++) shapes->count += text.data[i] == ':';
  shapes->items = ARENA_ARRAY(&run->scratch, Shape, shapes->count);
  for (size_t i = 0; i < shapes->count; i++)
    if (!parse_shape(run, location, text_split(&text, ':'), &shapes->items[i])) return false;
  return true;
}

static bool specialize(Refiner *refiner, Function *entry, ShapeList shapes) {
  Context *context = refiner->context;
  TypeSpan declared = type_inputs(func_type(entry->op));
  if (shapes.count != declared.count || func_is_external(entry->op))
    return op_error(context, entry->op,
                    "needs a body and as many arguments as input-arg-shapes has shapes (%zu)",
                    shapes.count);
  const Type **types = ARENA_ARRAY(&refiner->arena, const Type *, declared.count);
  for (size_t i = 0; i < declared.count; i++) {
    const Type *type = declared.items[i];
    if (!type_is_tensor(type) || (type_is_ranked(type) && type->rank != shapes.items[i].rank))
      return op_error(context, entry->op,
                      "argument #%zu of type '%s' cannot take a shape of rank %" PRId64, i,
                      type_text(context, type), shapes.items[i].rank);
    types[i] = shape_tensor_type(context, shapes.items[i], type->element);
  }
  if (type_spans_equal(declared, (TypeSpan){types, declared.count})) return true;
  function_set_arguments(refiner, entry, (TypeSpan){types, declared.count});
  refiner->copies_constants = true;
  function_refine(refiner, entry);
  refiner->copies_constants = false;
  for (size_t i = 0; i < refiner->all_functions.count; i++)
    refiner->all_functions.items[i]->is_settled = false;
  return true;
}

typedef struct Refinement {
  const PassRun *run;
  const Op *module;
  Op *entry;  // @main, in the first group; may be null
  ShapeList entry_shapes;
  Symbols symbols;
  SymbolGroups groups;
} Refinement;

static bool refine_group(Context *context, void *shared, void *local, size_t index) {
  const Refinement *refinement = shared;
  const PassInstance *instance = refinement->run->instance;
  const SymbolGroup *group = &refinement->groups.items[index];
  Refiner refiner = {.context = context,
                     .rewriter.context = context,
                     .rules = refinement->run->rules,
                     .max_iterations = option_int(instance, "max-iterations"),
                     .keeps_public_arguments = option_bool(instance, "keep-public-arguments"),
                     .symbols.shared = &refinement->symbols,
                     .revision = 1,
                     .epoch = 1};
  for (size_t i = 0; i < group->users.count; i++) index_user(&refiner, group->users.items[i]);
  Function *entry =
      index == 0 && refinement->entry ? function_add(&refiner, refinement->entry) : NULL;
  function_enqueue(&refiner, entry);
  for (size_t i = 0; i < group->members.count; i++)
    if (op_is(group->members.items[i], OP_func_func))
      function_enqueue(&refiner, function_add(&refiner, group->members.items[i]));
  bool succeeded = (!entry || !refinement->entry_shapes.count ||
                    specialize(&refiner, entry, refinement->entry_shapes)) &&
                   drain_queue(&refiner, refinement->module);
  refiner_free(&refiner);
  return succeeded;
}

static bool refine_module(Context *context, Refinement *refinement, Op *module) {
  Op *entry = symbols_find(&refinement->symbols, module, name_of(context, "main"));
  if (op_is(entry, OP_func_func)) refinement->entry = entry;
  if (refinement->entry_shapes.count && !refinement->entry)
    return error_at(context, module->location,
                    "Input shapes provided but no `main` function found.");
  refinement->groups = symbol_groups_find(context, &refinement->symbols, module, refinement->entry);
  return parallel_run(
      context, &(ParallelJob){refinement->groups.count, context_op_estimate(context), refinement,
                              .run = refine_group, .stops_at_failure = true});
}

static bool refuse_stablehlo(Context *context, const Op *module) {
  FOR_EACH_NESTED_OP(op, module)
    if (op_is(op, OP_tf_XlaCallModule))
      return op_error(context, op,
                      "holds StableHLO, which tfopt-c cannot rewrite as "
                      "enable-stablehlo-propagation asks");
  return true;
}

static bool run_shape_inference(PassRun *run, Op *module) {
  if (option_bool(run->instance, "enable-stablehlo-propagation") &&
      !refuse_stablehlo(run->context, module))
    return false;
  Refinement refinement = {run, module};
  Text shapes = text_of(option_text(run->instance, "input-arg-shapes"));
  if (!parse_shapes(run, module->location, shapes, &refinement.entry_shapes)) return false;
  // TensorFlow's shape functions depend on the version, so it leaves such a module alone.
  if (!module_producer_version(module)) return true;
  bool succeeded = refine_module(run->context, &refinement, module);
  symbol_groups_free(&refinement.groups);
  symbols_free(&refinement.symbols);
  return succeeded;
}

const Pass tf_shape_inference_pass = {
    .name = "tf-shape-inference",
    .summary = "Refine tensor types, through calls and control flow",
    .anchor = OP_builtin_module,
    .options =
        (const PassOption[]){
            {"max-iterations", OPTION_INT, "10", "The most sweeps over one function", NULL},
            {"input-arg-shapes", OPTION_TEXT, "",
             "Shapes for the arguments of @main, as in 1,?,3:8", NULL},
            {"enable-stablehlo-propagation", OPTION_BOOL, "false",
             "Refuse a tf.XlaCallModule, whose StableHLO cannot be refined", NULL},
            {"keep-public-arguments", OPTION_BOOL, "false",
             "Never narrow a public function to the types that its callers pass", NULL},
            {0}},
    .run = run_shape_inference,
};
