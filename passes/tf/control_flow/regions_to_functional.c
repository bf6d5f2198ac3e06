// --tf-region-control-flow-to-functional: IfRegion to If, and its kin likewise. Functions are
// converted on threads. What they outline is named afterwards, in TensorFlow's order.
#include "ir/core/op_names.h"
#include "ir/core/parallel.h"
#include "passes/core/pass.h"
#include "passes/tf/control_flow/functional_forms.h"

typedef struct Task {
  const Op *func;
  FunctionalForms forms;
} Task;

static void *start_scratch(Context *context, void *tasks) {
  return memory_allocate_zeroed(1, sizeof(Arena));
}

static bool convert_function(Context *context, void *tasks, void *scratch, size_t index) {
  Task *task = (Task *)tasks + index;
  task->forms = make_functional_forms(context, scratch, task->func);
  return true;
}

static void finish_scratch(void *scratch) {
  arena_free(scratch);
  free(scratch);
}

typedef struct Namer {
  Context *context;
  Rewriter rewriter;
  Symbols symbols;
  OpNames names;
  const Name *base_name;  // of the op at hand; null until a callee needs it
  Buffer name;
  AttrVector references;
} Namer;

static Text choose_name(Namer *namer, const FunctionalOp *op, const Callee *callee, size_t index) {
  if (callee->given_name.size)
    return name_text(op_names_take(namer->context, &namer->names, callee->given_name));
  if (!namer->base_name)
    namer->base_name = op_names_take(namer->context, &namer->names, name_text(op->wanted_name));
  namer->name.size = 0;
  buffer_append_text(&namer->name, name_text(namer->base_name));
  buffer_append_string(&namer->name, callee->suffix ? callee->suffix : "_branch");
  if (!callee->suffix) buffer_append_unsigned(&namer->name, index);
  return buffer_text(&namer->name);
}

static const Attr *reference_to(Namer *namer, const FunctionalOp *op, const Callee *callee,
                                size_t index) {
  if (callee->existing) return callee->existing;
  const Op *func = make_function_of(&namer->rewriter, &namer->symbols, &callee->body,
                                    choose_name(namer, op, callee, index));
  return attr_symbol_ref(namer->context, symbol_name(func));
}

static const Attr *callee_attrs(Context *context, const Op *op, const Callee *callees,
                                const AttrVector *references) {
  if (op_is(op, OP_tf_Case))
    return DICTIONARY(context,
                      {KEY_branches, attr_array(context, references->items, references->count)});
  DictionaryEntry entries[MOST_NAMED_CALLEES];
  for (size_t i = 0; i < references->count; i++)
    entries[i] = (DictionaryEntry){callees[i].key, references->items[i]};
  return dictionary_of(context, entries, references->count);
}

static void name_callees(Namer *namer, const FunctionalOp *op, const Callee *callees) {
  op_prefetch(op->op);
  namer->base_name = NULL;
  namer->references.count = 0;
  for (size_t i = 0; i < op->callee_count; i++)
    vector_push(&namer->references, reference_to(namer, op, &callees[i], i));
  rewriter_add_properties(&namer->rewriter, op->op,
                          callee_attrs(namer->context, op->op, callees, &namer->references));
}

static void name_all_callees(Namer *namer, FunctionalForms *forms) {
  for (size_t i = 0, first = 0; i < forms->ops.count; first += forms->ops.items[i++].callee_count)
    name_callees(namer, &forms->ops.items[i], forms->callees.items + first);
  vector_free(&forms->ops);
  vector_free(&forms->callees);
}

static bool run_regions_to_functional(PassRun *run, Op *module) {
  Context *context = run->context;
  VECTOR(Task) tasks = {0};
  FOR_EACH_OP(op, op_body(module, 0))
    if (op_is(op, OP_func_func)) vector_push(&tasks, (Task){op});
  parallel_run(context, &(ParallelJob){tasks.count, context_op_estimate(context), tasks.items,
                                       start_scratch, convert_function, finish_scratch});

  // TensorFlow takes functions last first, which decides the numbers in names.
  Namer namer = {context, .rewriter.context = context};
  while (tasks.count) name_all_callees(&namer, &vector_pop(&tasks).forms);
  vector_free(&tasks);
  symbols_free(&namer.symbols);
  op_names_free(&namer.names);
  buffer_free(&namer.name);
  vector_free(&namer.references);
  return true;
}

const Pass tf_regions_to_functional_pass = {
    .name = "tf-region-control-flow-to-functional",
    .summary = "Outline the regions of IfRegion, CaseRegion and WhileRegion into functions",
    .anchor = OP_builtin_module,
    .run = run_regions_to_functional,
};
