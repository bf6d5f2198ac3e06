// Sparse conditional constant propagation. It assumes that no block runs and no value has been
// seen, and gives way only to evidence. A value goes from unseen to one constant to varying.
//
// An op's mark says whether it is waiting to be evaluated.
#include "passes/analysis/constant_flow.h"

#include "ir/dialects/control.h"
#include "ir/dialects/func/func.h"
#include "passes/analysis/call_graph.h"

typedef struct Cell {
  KnownConstant constant;  // first, so that a cell is one for the caller
  bool is_varying;
  const Value *value;    // null for the result of a function
  struct Flow *outflow;  // to the cells that take this one's value as it is
} Cell;

typedef struct Flow {
  Cell *target;
  struct Flow *next;
} Flow;

typedef struct Solver {
  Folder *fold;
  void *fold_data;
  Arena *arena;
  CallGraph graph;
  Map *cells;
  Map results;  // a function's cells
  Map live;     // blocks, and the uses by which branches lead to them
  VECTOR(Cell *) changed;
  BlockVector new_blocks;
  OpVector waiting;
  Arena folding;
} Solver;

// Cells.

static Cell *cell_of(Solver *solver, const Value *value) {
  Cell *cell = map_get(solver->cells, value);
  if (cell) return cell;
  cell = ARENA_NEW(solver->arena, Cell);
  cell->value = value;
  map_set(solver->cells, value, cell);
  return cell;
}

static Cell *function_results(Solver *solver, const Op *func) {
  if (!map_has(&solver->results, func))
    map_set(&solver->results, func,
            ARENA_ARRAY(solver->arena, Cell, type_results(func_type(func)).count));
  return map_get(&solver->results, func);
}

static bool is_unseen(const Cell *cell) { return !cell->is_varying && !cell->constant.value; }

// A null value stands for one that varies.
static void observe(Solver *solver, Cell *cell, KnownConstant seen) {
  if (cell->is_varying || (seen.value && seen.value == cell->constant.value)) return;
  cell->constant = is_unseen(cell) ? seen : (KnownConstant){0};
  cell->is_varying = !cell->constant.value;
  vector_push(&solver->changed, cell);
}

static void connect(Solver *solver, Cell *source, Cell *target) {
  source->outflow = arena_copy(solver->arena, &(Flow){target, source->outflow}, sizeof(Flow));
  if (!is_unseen(source)) observe(solver, target, source->constant);
}

static void give_up_on(Solver *solver, ValueSpan values) {
  for (size_t i = 0; i < values.count; i++)
    observe(solver, cell_of(solver, values.items[i]), (KnownConstant){0});
}

static ValueSpan results_of(Solver *solver, const Op *op) {
  return op_result_values(op, &solver->folding);
}

static void pass_operands(Solver *solver, const Op *op, size_t first, ValueSpan targets) {
  if (first + targets.count > op->operand_count) {
    give_up_on(solver, targets);
    return;
  }
  for (size_t i = 0; i < targets.count; i++)
    connect(solver, cell_of(solver, op_operand(op, first + i)), cell_of(solver, targets.items[i]));
}

// Blocks.

static void reach(Solver *solver, Block *block) {
  if (block && map_add(&solver->live, block)) vector_push(&solver->new_blocks, block);
}

static void reach_from_anywhere(Solver *solver, Block *block) {
  if (block) give_up_on(solver, block_arguments(block));
  reach(solver, block);
}

static void take_branch(Solver *solver, const Op *op, size_t successor) {
  if (!map_add(&solver->live, op_successor_use(op, successor))) return;
  Block *target = op_successor(op, successor);
  pass_operands(solver, op, jump_arguments(op, successor).start, block_arguments(target));
  reach(solver, target);
}

// Ops whose results depend on the values of their operands.

static void evaluate_condition(Solver *solver, const Op *branch) {
  const Cell *condition = cell_of(solver, op_operand(branch, 0));
  const Attr *known = attr_is_bool(condition->constant.value) ? condition->constant.value : NULL;
  if (is_unseen(condition)) return;
  if (!known || attr_int_value(known)) take_branch(solver, branch, 0);
  if (!known || !attr_int_value(known)) take_branch(solver, branch, 1);
}

static void evaluate_by_folding(Solver *solver, const Op *op) {
  const Attr **operands = ARENA_ARRAY(&solver->folding, const Attr *, op->operand_count);
  for (size_t i = 0; i < op->operand_count; i++) {
    const Cell *cell = cell_of(solver, op_operand(op, i));
    if (is_unseen(cell)) return;
    operands[i] = cell->constant.value;
  }
  Folded *folded = ARENA_ARRAY(&solver->folding, Folded, op->result_count);
  bool folds = solver->fold(solver->fold_data, &solver->folding, op, operands, folded);
  for (size_t i = 0; i < op->result_count; i++) {
    Cell *result = cell_of(solver, op_result(op, i));
    if (folds && folded[i].value)
      connect(solver, cell_of(solver, folded[i].value), result);
    else
      observe(solver, result, (KnownConstant){folds ? folded[i].constant : NULL, op->def->dialect});
  }
}

static bool is_conditional_jump(const Op *op) { return op_is_jump(op) && op->successor_count == 2; }

static void await_evaluation(Solver *solver, Op *op) {
  bool is_computed = op->result_count && !op->region_count && !op_has_trait(op, TRAIT_CALL);
  if (op->mark || !(is_computed || is_conditional_jump(op)) || !map_has(&solver->live, op->block))
    return;
  op->mark = true;
  vector_push(&solver->waiting, op);
}

// Ops that hand values on.

static void connect_call(Solver *solver, const Op *call) {
  const CallNode *callee = call_graph_resolve(&solver->graph, call, call_callee(call));
  if (!callee || func_is_external(callee->func) ||
      !call_graph_is_call_of(&solver->graph, call, callee)) {
    give_up_on(solver, results_of(solver, call));
    return;
  }
  Block *entry = op_body(callee->func, 0);
  pass_operands(solver, call, control_inputs(call).start, block_arguments(entry));
  reach(solver, entry);
  Cell *returned = function_results(solver, callee->func);
  for (size_t i = 0; i < call->result_count; i++)
    connect(solver, &returned[i], cell_of(solver, op_result(call, i)));
}

// A terminator that we do not know may return anything.
static void connect_return(Solver *solver, const Op *exit, const Op *func) {
  Cell *returned = function_results(solver, func);
  bool is_return = op_has_trait(exit, TRAIT_RETURNS) &&
                   exit->operand_count == type_results(func_type(func)).count;
  for (size_t i = 0; i < type_results(func_type(func)).count; i++) {
    if (is_return)
      connect(solver, cell_of(solver, op_operand(exit, i)), &returned[i]);
    else
      observe(solver, &returned[i], (KnownConstant){0});
  }
}

// As in MLIR, values get past the condition only if it yields them.
static void connect_loop(Solver *solver, const Op *loop) {
  Block *condition = op_body(loop, LOOP_CONDITION), *body = op_body(loop, LOOP_BODY);
  pass_operands(solver, loop, 0, block_arguments(condition));
  pass_operands(solver, body->last, 0, block_arguments(condition));
  pass_operands(solver, condition->last, 1, block_arguments(body));
  pass_operands(solver, condition->last, 1, results_of(solver, loop));
  reach(solver, condition);
  reach(solver, body);
}

static void connect_regions(Solver *solver, const Op *op) {
  for (size_t i = 0; i < op->region_count; i++) {
    reach_from_anywhere(solver, op_body(op, i));
    if (op_has_trait(op, TRAIT_PASSES_CONSTANTS))
      pass_operands(solver, op_body(op, i)->last, 0, results_of(solver, op));
  }
  if (!op_has_trait(op, TRAIT_PASSES_CONSTANTS)) give_up_on(solver, results_of(solver, op));
}

static void connect_terminator(Solver *solver, const Op *op) {
  if (op_is_jump(op) && !is_conditional_jump(op)) take_branch(solver, op, 0);
  for (size_t i = 0; i < op->successor_count && !op_is_jump(op); i++)
    reach_from_anywhere(solver, op_successor(op, i));
  if (!op->successor_count && map_has(&solver->graph.by_func, op_parent(op)))
    connect_return(solver, op, op_parent(op));
}

static void enter_op(Solver *solver, Op *op) {
  const CallNode *node = op->region_count ? map_get(&solver->graph.by_func, op) : NULL;
  if (node && call_graph_knows_callers(&solver->graph, node)) return;
  if (op_has_trait(op, TRAIT_CALL))
    connect_call(solver, op);
  else if (op_control(op) == CONTROL_LOOP && op_has_trait(op, TRAIT_PASSES_CONSTANTS))
    connect_loop(solver, op);
  else if (op->region_count)
    connect_regions(solver, op);
  if (!op->next) connect_terminator(solver, op);
  await_evaluation(solver, op);
}

// Solving.

static void spread(Solver *solver, const Cell *cell) {
  for (const Flow *flow = cell->outflow; flow; flow = flow->next)
    observe(solver, flow->target, cell->constant);
  if (!cell->value) return;
  FOR_EACH_USE(use, cell->value) await_evaluation(solver, use->user);
}

static void settle(Solver *solver) {
  while (solver->changed.count || solver->new_blocks.count) {
    if (solver->changed.count) {
      spread(solver, vector_pop(&solver->changed));
    } else {
      const Block *block = vector_pop(&solver->new_blocks);
      FOR_EACH_OP(op, block) enter_op(solver, op);
    }
  }
  arena_reset(&solver->folding);
}

// First come, first served: an op with many operands waits until most of them are known.
static void solve(Solver *solver) {
  settle(solver);
  for (size_t i = 0; i < solver->waiting.count; i++) {
    Op *op = solver->waiting.items[i];
    op->mark = false;
    (is_conditional_jump(op) ? evaluate_condition : evaluate_by_folding)(solver, op);
    settle(solver);
  }
}

void find_constants(Op *root, Folder *fold, void *data, Arena *arena, Map *constants) {
  Solver solver = {fold, data, arena, .cells = constants};
  // A function pass may not look at other functions.
  if (op_has_trait(root, TRAIT_SYMBOL_TABLE)) {
    solver.graph = call_graph_build(root, EDGES_OF_CALLS);
    call_graph_find_users(&solver.graph, root);
  }
  FOR_EACH_NESTED_OP(op, root) op->mark = false;
  connect_regions(&solver, root);
  solve(&solver);
  call_graph_free(&solver.graph);
  map_free(&solver.results);
  map_free(&solver.live);
  vector_free(&solver.changed);
  vector_free(&solver.new_blocks);
  vector_free(&solver.waiting);
  arena_free(&solver.folding);
}
