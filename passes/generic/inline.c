// --inline: simplifies each function and inlines its calls, callees before their callers.
//
// MLIR's way takes quadratic time on a long chain of calls and exponential space on a deep tree of
// them. Two budgets, far beyond what real programs use, bound each.
#include "passes/analysis/call_graph.h"
#include "passes/generic/inline_call.h"
#include "passes/manager/pipeline.h"

enum { BUDGET_PER_OP = 16, SPARE_BUDGET = 400000, LONGEST_HISTORY = 64 };

typedef struct Function {
  CallNode *node;
  int64_t use_count;
  bool is_discardable;  // unseen from outside, so it goes with its last use
  bool is_dead;
  size_t op_count;  // kept up to date while its calls are inlined
  bool has_summary;
  BodySummary summary;
} Function;

// The copies through which a call came to be, innermost first.
typedef struct History {
  const Function *copied;
  const struct History *outer;
} History;

typedef struct Call {
  Op *op;
  Function *caller;
  const History *history;
} Call;

typedef struct Inliner {
  PassRun *run;
  Rewriter rewriter;
  CallGraph graph;
  Function *functions;
  const Pipeline *simplification;
  int64_t threshold;
  int64_t copying_budget, handling_budget;  // in ops
  VECTOR(Call) calls;
  OpVector new_calls;
  AttrVector references;
} Inliner;

static Function *resolve(Inliner *inliner, const Op *from, const Attr *reference) {
  const CallNode *node = call_graph_resolve(&inliner->graph, from, reference);
  return node && op_body(node->func, 0) ? &inliner->functions[node->index] : NULL;
}

static const BodySummary *summary_of(Function *function) {
  if (!function->has_summary) function->summary = summarize_body(function->node->func);
  function->has_summary = true;
  return &function->summary;
}

// Counting uses.

static void count_references(Inliner *inliner, const Op *from, int change) {
  while (inliner->references.count) {
    Function *used = resolve(inliner, from, vector_pop(&inliner->references));
    if (used) used->use_count += change;
  }
}

static void count_own_uses(Inliner *inliner, const Op *op, int change) {
  op_collect_symbol_refs(op, &inliner->references);
  count_references(inliner, op, change);
}

static void count_nested_uses(Inliner *inliner, const Op *op, int change) {
  op_collect_nested_symbol_refs(op, &inliner->references);
  count_references(inliner, op, change);
}

static void count_uses_in_table(Inliner *inliner, const Op *table) {
  count_own_uses(inliner, table, 1);
  FOR_EACH_OP(op, op_body(table, 0)) {
    if (op_has_trait(op, TRAIT_SYMBOL_TABLE))
      count_uses_in_table(inliner, op);
    else
      count_nested_uses(inliner, op, 1);
  }
}

static bool has_last_use(const Function *function) {
  return function->is_discardable && function->use_count == 1;
}

// Once the budget is spent, a function with one caller waits for that caller to take it in whole.
static bool waits_for_caller(const Inliner *inliner, const Function *function) {
  return inliner->handling_budget < 0 && has_last_use(function);
}

// Inlining.

static bool would_recurse(const Call *call, const Function *callee) {
  if (callee == call->caller || node_calls(callee->node, callee->node) ||
      node_calls(callee->node, call->caller->node))
    return true;
  // Copies nest only in a cycle of calls, and a long one is not worth unrolling.
  size_t length = 0;
  for (const History *history = call->history; history; history = history->outer)
    if (history->copied == callee || ++length == LONGEST_HISTORY) return true;
  return false;
}

static bool is_worthwhile(const Inliner *inliner, const Call *call, Function *callee) {
  if (inliner->threshold <= 0) return inliner->threshold < 0;
  return summary_of(callee)->op_count * 100 / call->caller->op_count <= (size_t)inliner->threshold;
}

static bool pay_for_copy(Inliner *inliner, const Op *call, Function *callee) {
  if (inliner->copying_budget < 0) return false;
  inliner->copying_budget -= (int64_t)summary_of(callee)->op_count;
  if (inliner->copying_budget < 0)
    diagnose(inliner->run->context, SEVERITY_WARNING, call->location,
             "inlining would make the module too large; from here on, a function is inlined only "
             "at its last call");
  return inliner->copying_budget >= 0;
}

static void queue_new_calls(Inliner *inliner, Call origin, const Function *copied) {
  if (copied && inliner->new_calls.count)
    origin.history =
        arena_copy(&inliner->run->scratch, &(History){copied, origin.history}, sizeof(History));
  for (size_t i = 0; i < inliner->new_calls.count; i++)
    vector_push(&inliner->calls,
                (Call){inliner->new_calls.items[i], origin.caller, origin.history});
  inliner->new_calls.count = 0;
}

static bool try_inlining(Inliner *inliner, Call call) {
  Function *callee = call.caller->is_dead ? NULL : resolve(inliner, call.op, call_callee(call.op));
  if (!callee || callee->is_dead || !is_worthwhile(inliner, &call, callee)) return false;
  Op *func = callee->node->func;
  bool moves = has_last_use(callee);
  if (op_parent(func) != op_parent(call.caller->node->func) ||
      (!moves && inliner->copying_budget < 0) || would_recurse(&call, callee) ||
      !can_inline(inliner->run->context, call.op, func, summary_of(callee), moves) ||
      (!moves && !pay_for_copy(inliner, call.op, callee)))
    return false;

  if (!moves) count_nested_uses(inliner, func, 1);
  count_own_uses(inliner, func, -1);
  count_own_uses(inliner, call.op, -1);
  inline_call(&inliner->rewriter, call.op, func, moves, &inliner->new_calls);
  callee->is_dead = moves;
  inliner->handling_budget -= (int64_t)callee->summary.op_count;
  call.caller->has_summary = false;
  call.caller->op_count += callee->summary.op_count - 2;  // less the call and the return
  queue_new_calls(inliner, call, moves ? NULL : callee);
  return true;
}

static bool inline_calls(Inliner *inliner, CallComponent component) {
  inliner->calls.count = 0;
  for (size_t i = 0; i < component.count; i++) {
    Function *caller = &inliner->functions[component.nodes[i]->index];
    caller->is_dead |= caller->is_discardable && !caller->use_count;
    if (caller->is_dead) continue;
    caller->op_count = 0;
    FOR_EACH_NESTED_OP(op, caller->node->func) {
      caller->op_count++;
      if (op_has_trait(op, TRAIT_CALL)) vector_push(&inliner->calls, (Call){op, caller});
    }
    inliner->handling_budget -= (int64_t)caller->op_count;
  }
  bool has_inlined = false;
  for (size_t i = 0; i < inliner->calls.count; i++)
    if (component.count == 1 || !waits_for_caller(inliner, inliner->calls.items[i].caller))
      has_inlined |= try_inlining(inliner, inliner->calls.items[i]);
  return has_inlined;
}

static bool simplify(Inliner *inliner, Function *function) {
  Op *func = function->node->func;
  if (function->is_dead || !inliner->simplification->first || !op_is(func, OP_func_func))
    return true;
  count_nested_uses(inliner, func, -1);
  bool succeeded =
      pipeline_run(inliner->run->context, inliner->simplification, func,
                   &(PipelineSettings){.rules = inliner->run->rules, .skips_verifying = true});
  count_nested_uses(inliner, func, 1);
  function->has_summary = false;
  return succeeded;
}

static bool process(Inliner *inliner, CallComponent component) {
  int64_t rounds = option_int(inliner->run->instance, "max-iterations");
  do {
    for (size_t i = 0; i < component.count; i++)
      if (!simplify(inliner, &inliner->functions[component.nodes[i]->index])) return false;
  } while (inline_calls(inliner, component) && --rounds > 0);
  return true;
}

// A function that waited in vain has its turn at the end.
static bool process_components(Inliner *inliner) {
  const CallComponent *components = inliner->graph.components.items;
  size_t count = inliner->graph.components.count;
  bool *is_deferred = ARENA_ARRAY(&inliner->run->scratch, bool, count);
  for (size_t i = 0; i < count; i++) {
    is_deferred[i] = components[i].count == 1 &&
                     waits_for_caller(inliner, &inliner->functions[components[i].nodes[0]->index]);
    if (!is_deferred[i] && !process(inliner, components[i])) return false;
  }
  for (size_t i = count; i-- > 0;)
    if (is_deferred[i] && !process(inliner, components[i])) return false;
  return true;
}

// Setting up.

// What `op-pipelines` has for functions, or else `default-pipeline`. Null after an error.
static const Pipeline *read_simplification(const PassRun *run) {
  Pipeline *by_op = pipeline_create(run->context), *fallback = pipeline_create(run->context);
  fallback->anchor = OP_func_func;
  if (!pipeline_add_text(run->context, by_op,
                         text_of(option_text(run->instance, "op-pipelines"))) ||
      !pipeline_add_text(run->context, fallback,
                         text_of(option_text(run->instance, "default-pipeline"))))
    return NULL;
  for (const Step *step = by_op->first; step; step = step->next)
    if (step->nested && step->nested->anchor == OP_func_func) return step->nested;
  return fallback;
}

static bool check_pipelines(PassRun *run) {
  const Pipeline *simplification = read_simplification(run);
  return simplification &&
         pipeline_check(run->context, simplification, &(PipelineSettings){.rules = run->rules});
}

static void survey(Inliner *inliner, const Op *module) {
  inliner->functions = ARENA_ARRAY(&inliner->run->scratch, Function, inliner->graph.nodes.count);
  int64_t budget = SPARE_BUDGET;
  for (size_t i = 0; i < inliner->graph.nodes.count; i++) {
    Function *function = &inliner->functions[i];
    CallNode *node = function->node = inliner->graph.nodes.items[i];
    function->is_discardable =
        op_body(node->func, 0) &&
        (module->block ? symbol_is_private(node->func) : !symbol_is_public(node->func));
    budget += BUDGET_PER_OP * (int64_t)summary_of(function)->op_count;
  }
  inliner->copying_budget = inliner->handling_budget = budget;
  count_uses_in_table(inliner, module);
}

static bool run_inline(PassRun *run, Op *module) {
  Inliner inliner = {.run = run,
                     .rewriter.context = run->context,
                     .graph = call_graph_build(module, EDGES_OF_CALLS),
                     .simplification = read_simplification(run),
                     .threshold = option_int(run->instance, "inlining-threshold")};
  survey(&inliner, module);
  bool succeeded = inliner.simplification && process_components(&inliner);
  for (size_t i = 0; i < inliner.graph.nodes.count; i++)
    if (inliner.functions[i].is_dead)
      rewriter_erase(&inliner.rewriter, inliner.functions[i].node->func);
  call_graph_free(&inliner.graph);
  vector_free(&inliner.calls);
  vector_free(&inliner.new_calls);
  vector_free(&inliner.references);
  return succeeded;
}

const Pass inline_pass = {
    .name = "inline",
    .summary = "Replace calls by the bodies of their functions",
    .anchor = OP_builtin_module,
    .options =
        (const PassOption[]){{"default-pipeline", OPTION_TEXT, "canonicalize",
                              "Passes that simplify a function before each round"},
                             {"op-pipelines", OPTION_TEXTS, "",
                              "The same by op, as in func.func(cse); overrides the default"},
                             {"max-iterations", OPTION_INT, "4", "Most rounds for each function"},
                             {"inlining-threshold", OPTION_INT, "-1",
                              "Largest callee, as a percentage of its caller; -1 for no limit"},
                             {0}},
    .check = check_pipelines,
    .run = run_inline,
};
