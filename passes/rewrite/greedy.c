#include "passes/rewrite/greedy.h"

#include "ir/core/compatibility.h"
#include "ir/core/diagnostic.h"
#include "ir/core/effects.h"
#include "ir/core/weights.h"
#include "ir/eval/fold.h"
#include "passes/rewrite/builder.h"
#include "passes/rewrite/constant_pool.h"
#include "passes/rewrite/simplify_regions.h"
#include "passes/rewrite/worklist.h"

// Rules that make progress fire a few times for each op. Far beyond that, they must be looping.
enum { REWRITES_PER_OP = 64, SPARE_REWRITES = 20000, REMEMBERED_RULES = 32 };

struct GreedyDriver {
  PassRun *run;
  Op *root;
  const GreedyOptions *options;
  RewriteSettings *settings;
  Simplifier *simplify;
  void *data;
  Worklist worklist;
  ConstantPool constants;
  Rewriter rewriter;
  RewriteLog log;
  Arena scratch;
  size_t fired_count, most_fired;  // of rules, in this sweep
  const char *last_fired[REMEMBERED_RULES];
  bool has_simplified_regions;  // which leaves no unreachable block
  bool has_branches;            // some region has several blocks
  Location last_location;
};

static bool is_out_of_budget(const GreedyDriver *driver) {
  return driver->settings->has_limit && !driver->settings->budget;
}

static void begin_rewrite(GreedyDriver *driver, const char *name, Op *const *ops, size_t count) {
  const RewriteObserver *observer = driver->settings->observer;
  driver->last_location = ops[0]->location;
  if (!observer) return;
  driver->log.ops.count = driver->log.replacements.count = 0;
  driver->log.instance = NULL;
  driver->rewriter.log = &driver->log;
  observer->before(observer->data, name, ops, count);
}

static bool end_rewrite(GreedyDriver *driver, const char *name, bool has_fired) {
  const RewriteObserver *observer = driver->settings->observer;
  driver->rewriter.log = NULL;
  if (observer)
    observer->after(observer->data, name, driver->last_location, has_fired ? &driver->log : NULL);
  if (has_fired && driver->settings->has_limit) driver->settings->budget--;
  return has_fired;
}

Rewriter *greedy_begin(GreedyDriver *driver, const char *name, Op *const *ops, size_t count) {
  begin_rewrite(driver, name, ops, count);
  return &driver->rewriter;
}

bool greedy_end(GreedyDriver *driver, const char *name, bool has_fired) {
  if (has_fired) driver->last_fired[driver->fired_count++ % REMEMBERED_RULES] = name;
  return end_rewrite(driver, name, has_fired);
}

static bool try_moving_constants_right(GreedyDriver *driver, Op *op) {
  size_t first_constant = 0, last_other = op->operand_count;
  while (first_constant < op->operand_count && !value_constant(op_operand(op, first_constant)))
    first_constant++;
  while (last_other > 0 && value_constant(op_operand(op, last_other - 1))) last_other--;
  // Reordering a longer sum of floats changes how it rounds.
  bool is_inexact =
      op->operand_count > 2 && type_element(op_result_type(op, 0))->kind != TYPE_INTEGER;
  if (last_other <= first_constant || (is_inexact && driver->settings->is_strict_math))
    return false;

  begin_rewrite(driver, "MoveConstantsRight", &op, 1);
  Value **sorted = ARENA_ARRAY(&driver->scratch, Value *, op->operand_count), **next = sorted;
  for (int wants_constant = 0; wants_constant < 2; wants_constant++)
    for (size_t i = 0; i < op->operand_count; i++)
      if ((value_constant(op_operand(op, i)) != NULL) == wants_constant)
        *next++ = op_operand(op, i);
  rewriter_set_operands(&driver->rewriter, op, (ValueSpan){sorted, op->operand_count});
  return end_rewrite(driver, "MoveConstantsRight", true);
}

static bool replace_by_constants(GreedyDriver *driver, Op *op, const Attr *const *constants) {
  Rewriter *rewriter = &driver->rewriter;
  Value **values = ARENA_ARRAY(&driver->scratch, Value *, op->result_count);
  for (size_t i = 0; i < op->result_count; i++)
    if (!types_are_cast_compatible(rewriter->context, constants[i]->type, op_result_type(op, i)))
      return false;
  rewriter_place_before(rewriter, op);
  for (size_t i = 0; i < op->result_count; i++) {
    if ((values[i] =
             rewriter_materialize(rewriter, op->def->dialect, constants[i], op_result_type(op, i))))
      continue;
    while (i-- > 0) rewriter_erase(rewriter, value_op(values[i]));
    return false;
  }
  return rewriter_replace(rewriter, op, (ValueSpan){values, op->result_count});
}

OUT_OF_LINE static bool try_evaluating(GreedyDriver *driver, Op *op) {
  arena_reset(&driver->scratch);
  const Attr **operands =
      ARENA_ARRAY(&driver->scratch, const Attr *, op->operand_count + op->result_count);
  const Attr **results = operands + op->operand_count;
  for (size_t i = 0; i < op->operand_count; i++) operands[i] = value_constant(op_operand(op, i));
  if (!eval_fold(driver->run->context, op, operands, results)) return false;
  begin_rewrite(driver, "EvaluateConstants", &op, 1);
  return end_rewrite(driver, "EvaluateConstants", replace_by_constants(driver, op, results));
}

bool greedy_fold(GreedyDriver *driver, Op *op) {
  return (op_has_trait(op, TRAIT_COMMUTATIVE) && try_moving_constants_right(driver, op)) ||
         (eval_may_fold(op) && try_evaluating(driver, op));
}

static bool visit(GreedyDriver *driver, Op *op) {
  if (driver->options->only_applies_rules || !op_is_dead(op))
    return driver->simplify(driver, op, driver->data);
  begin_rewrite(driver, "EraseUnused", &op, 1);
  rewriter_erase(&driver->rewriter, op);
  return end_rewrite(driver, "EraseUnused", true);
}

static bool is_skipped(const GreedyDriver *driver, const Op *op) {
  return driver->run->skips_functions && op_is(op, OP_func_func) && op_parent(op) == driver->root;
}

static bool is_sealed(const GreedyDriver *driver, const Op *op) {
  return driver->options->is_sealed && driver->options->is_sealed(op);
}

// Returns whether an unreachable block was erased.
static bool queue_regions(GreedyDriver *driver, Op *parent) {
  bool changed = false, is_top_down = driver->options->is_top_down;
  for (size_t i = 0; i < parent->region_count; i++) {
    changed |= driver->options->regions != REGIONS_KEPT && !driver->has_simplified_regions &&
               erase_unreachable_blocks(&driver->rewriter, op_region(parent, i));
    Trail trail = {0};
    FOR_EACH_BLOCK(block, op_region(parent, i)) {
      driver->has_branches |= block->prev != NULL;
      FOR_EACH_OP(op, block) {
        if (is_skipped(driver, op)) continue;
        if (op_has_trait(op, TRAIT_CONSTANT) && !driver->options->keeps_constants &&
            !constant_pool_add(&driver->constants, &driver->rewriter, op))
          continue;
        trail_add(&trail, op);
        if (is_top_down) worklist_add_alone(&driver->worklist, op);
        if (op->region_count && !is_sealed(driver, op)) changed |= queue_regions(driver, op);
        if (is_top_down) continue;
        worklist_add_alone(&driver->worklist, op);  // even if it is wide
        worklist_add(&driver->worklist, op);
      }
    }
  }
  return changed;
}

static bool refill(GreedyDriver *driver) {
  constant_pool_clear(&driver->constants);
  worklist_clear(&driver->worklist);
  bool changed = queue_regions(driver, driver->root);
  if (driver->options->is_top_down) worklist_reverse(&driver->worklist);
  return changed;
}

static bool is_looping(const GreedyDriver *driver) {
  return driver->fired_count > driver->most_fired;
}

static bool sweep(GreedyDriver *driver) {
  bool changed = refill(driver);
  driver->fired_count = 0;
  driver->most_fired = SPARE_REWRITES + REWRITES_PER_OP * driver->worklist.ops.count;
  size_t weights = weights_mark(driver->run->context);
  int64_t left = driver->options->most_rewrites ? driver->options->most_rewrites : INT64_MAX;
  for (Op *op; left && !is_out_of_budget(driver) && !is_looping(driver) &&
               (op = worklist_pop(&driver->worklist));) {
    bool has_changed = visit(driver, op);
    left -= has_changed;
    changed |= has_changed;
    if (!has_changed) continue;
    arena_reset(&driver->scratch);
    weights_release_since(driver->run->context, weights);
  }
  if (driver->options->regions == REGIONS_KEPT || is_out_of_budget(driver) || is_looping(driver))
    return changed;
  // Without branches, a sweep that changed nothing has already seen that no op is dead.
  if (!changed && !driver->has_branches && !driver->options->only_applies_rules) return false;
  driver->has_simplified_regions = true;
  return simplify_regions(&driver->rewriter, driver->root, driver->options->regions,
                          driver->run->skips_functions) ||
         changed;
}

static void report_loop(GreedyDriver *driver) {
  Map seen = {0};
  const char *names = "";
  for (size_t i = 0; i < REMEMBERED_RULES; i++)
    if (map_add(&seen, driver->last_fired[i]))
      names =
          arena_format(&driver->scratch, "%s%s'%s'", names, i ? ", " : "", driver->last_fired[i]);
  error_at(driver->run->context, driver->last_location,
           "rewriting does not end: the rule%s %s kept firing", seen.count > 1 ? "s" : "", names);
  map_free(&seen);
}

static GreedyOutcome sweep_until_stable(GreedyDriver *driver) {
  int64_t most_sweeps = driver->options->most_sweeps ? driver->options->most_sweeps : 10;
  for (int64_t done = 0; done != most_sweeps; done++) {
    if (is_out_of_budget(driver) || !sweep(driver)) return GREEDY_CONVERGED;
    if (!is_looping(driver)) continue;
    report_loop(driver);
    return GREEDY_FAILED;
  }
  return GREEDY_OUT_OF_SWEEPS;
}

GreedyOutcome greedy_run(PassRun *run, RewriteSettings *settings, Op *root,
                         const GreedyOptions *options, Simplifier *simplify, void *data) {
  GreedyDriver driver = {.run = run,
                         .root = root,
                         .options = options,
                         .settings = settings,
                         .simplify = simplify,
                         .data = data,
                         .worklist.scope = root};
  driver.rewriter = (Rewriter){.context = run->context, .worklist = &driver.worklist};
  GreedyOutcome outcome = sweep_until_stable(&driver);
  vector_free(&driver.worklist.ops);
  constant_pool_free(&driver.constants);
  vector_free(&driver.log.ops);
  vector_free(&driver.log.replacements);
  arena_free(&driver.scratch);
  return outcome;
}
