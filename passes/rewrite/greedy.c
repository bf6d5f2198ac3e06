#include "passes/rewrite/greedy.h"

#include "ir/core/effects.h"
#include "ir/eval/fold.h"
#include "passes/rewrite/attempt.h"
#include "passes/rewrite/constant_pool.h"
#include "passes/rewrite/rule_library.h"
#include "passes/rewrite/simplify_regions.h"
#include "passes/rewrite/worklist.h"

// Rules that make progress fire a few times for each op. Far beyond that, they must be looping.
enum { REWRITES_PER_OP = 64, SPARE_REWRITES = 20000, REMEMBERED_RULES = 32, MOST_GROUPS = 8 };

typedef struct Driver {
  PassRun *run;
  Op *root;
  const GreedyOptions *options;
  RewriteSettings *settings;
  const Name *fold_group, *groups[MOST_GROUPS + 1];
  Worklist worklist;
  Rewriter rewriter;
  RewriteLog log;
  Arena scratch;
  size_t fired_count, most_fired;  // of rules, in this sweep
  const Rule *last_fired[REMEMBERED_RULES];
  bool has_branches;  // some region has several blocks
  Location last_location;
  Attempt attempt;
} Driver;

static bool is_out_of_budget(const Driver *driver) {
  return driver->settings->has_limit && !driver->settings->budget;
}

static void begin_rewrite(Driver *driver, const char *name, Op *const *ops, size_t count) {
  const RewriteObserver *observer = driver->settings->observer;
  driver->last_location = ops[0]->location;
  if (!observer) return;
  driver->log.ops.count = driver->log.replacements.count = 0;
  driver->rewriter.log = &driver->log;
  observer->before(observer->data, name, ops, count);
}

static bool end_rewrite(Driver *driver, const char *name, bool has_fired) {
  const RewriteObserver *observer = driver->settings->observer;
  driver->rewriter.log = NULL;
  if (observer)
    observer->after(observer->data, name, driver->last_location, has_fired ? &driver->log : NULL);
  if (has_fired && driver->settings->has_limit) driver->settings->budget--;
  return has_fired;
}

OUT_OF_LINE static bool try_rule(Driver *driver, const Rule *rule) {
  Attempt *attempt = &driver->attempt;
  if (!attempt_match(attempt, rule)) return false;
  begin_rewrite(driver, rule->name, attempt->matched, attempt->matched_count);
  if (!end_rewrite(driver, rule->name, attempt_apply(attempt, &driver->rewriter))) return false;
  driver->last_fired[driver->fired_count++ % REMEMBERED_RULES] = rule;
  return true;
}

static bool is_enabled(const Driver *driver, const Rule *rule) {
  const GreedyOptions *options = driver->options;
  if (options->disabled && map_has(options->disabled, rule)) return false;
  return !options->enabled || rule->group == driver->fold_group || map_has(options->enabled, rule);
}

static inline bool try_group(Driver *driver, RuleList rules, Sieve sieve, const Name *group) {
  for (const Rule *const *rule = rules.items; rules.count--; rule++)
    if ((*rule)->group == group && sieves_meet((*rule)->sieve, sieve) &&
        is_enabled(driver, *rule) && try_rule(driver, *rule))
      return true;
  return false;
}

static bool try_moving_constants_right(Driver *driver, Op *op) {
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

static bool replace_by_constants(Driver *driver, Op *op, const Attr *const *constants) {
  Rewriter *rewriter = &driver->rewriter;
  Value **values = ARENA_ARRAY(&driver->scratch, Value *, op->result_count);
  for (size_t i = 0; i < op->result_count; i++)
    if (!types_are_cast_compatible(rewriter->context, constants[i]->type, op_result_type(op, i)))
      return false;
  rewriter_place_before(rewriter, op);
  for (size_t i = 0; i < op->result_count; i++) {
    if ((values[i] =
             build_constant(rewriter, op->def->dialect, constants[i], op_result_type(op, i))))
      continue;
    while (i-- > 0) rewriter_erase(rewriter, value_op(values[i]));
    return false;
  }
  return rewriter_replace(rewriter, op, (ValueSpan){values, op->result_count});
}

OUT_OF_LINE static bool try_evaluating(Driver *driver, Op *op) {
  const Attr **operands =
      ARENA_ARRAY(&driver->scratch, const Attr *, op->operand_count + op->result_count);
  const Attr **results = operands + op->operand_count;
  for (size_t i = 0; i < op->operand_count; i++) operands[i] = value_constant(op_operand(op, i));
  if (!eval_fold(driver->run->context, op, operands, results)) return false;
  begin_rewrite(driver, "EvaluateConstants", &op, 1);
  return end_rewrite(driver, "EvaluateConstants", replace_by_constants(driver, op, results));
}

static bool simplify(Driver *driver, Op *op) {
  bool tidies = !driver->options->only_applies_rules;
  if (tidies && op_is_dead(op)) {
    begin_rewrite(driver, "EraseUnused", &op, 1);
    rewriter_erase(&driver->rewriter, op);
    return end_rewrite(driver, "EraseUnused", true);
  }
  RuleList rules = rule_library_for_op(driver->run->rules, driver->run->context, op_code(op));
  Sieve sieve = rules.count ? sieve_of_op(op, NULL) : (Sieve){0};
  driver->attempt.match.root = op;
  if (tidies && !op_has_trait(op, TRAIT_CONSTANT) &&
      (try_group(driver, rules, sieve, driver->fold_group) ||
       (op_has_trait(op, TRAIT_COMMUTATIVE) && try_moving_constants_right(driver, op)) ||
       (eval_may_fold(op) && try_evaluating(driver, op))))
    return true;
  for (const Name *const *group = driver->groups; *group; group++)
    if (try_group(driver, rules, sieve, *group)) return true;
  return false;
}

static bool is_skipped(const Driver *driver, const Op *op) {
  return driver->run->skips_functions && op_is(op, OP_func_func) && op_parent(op) == driver->root;
}

static bool is_sealed(const Driver *driver, const Op *op) {
  return driver->options->is_sealed && driver->options->is_sealed(op);
}

// Returns whether an unreachable block was erased.
static bool queue_regions(Driver *driver, ConstantPool *pool, Op *parent) {
  bool changed = false, is_top_down = driver->options->is_top_down;
  for (size_t i = 0; i < parent->region_count; i++) {
    changed |= !driver->options->keeps_regions &&
               erase_unreachable_blocks(&driver->rewriter, op_region(parent, i));
    FOR_EACH_BLOCK(block, op_region(parent, i)) {
      driver->has_branches |= block->prev != NULL;
      FOR_EACH_OP(op, block) {
        if (is_skipped(driver, op)) continue;
        if (op_has_trait(op, TRAIT_CONSTANT) && !driver->options->keeps_constants &&
            !constant_pool_add(pool, &driver->rewriter, op))
          continue;
        if (is_top_down) worklist_add_alone(&driver->worklist, op);
        if (op->region_count && !is_sealed(driver, op)) changed |= queue_regions(driver, pool, op);
        if (!is_top_down) worklist_add(&driver->worklist, op);
      }
    }
  }
  return changed;
}

static bool refill(Driver *driver) {
  ConstantPool pool = {0};
  driver->worklist.ops.count = 0;
  bool changed = queue_regions(driver, &pool, driver->root);
  if (driver->options->is_top_down) worklist_reverse(&driver->worklist);
  constant_pool_free(&pool);
  return changed;
}

static bool is_looping(const Driver *driver) { return driver->fired_count > driver->most_fired; }

static bool sweep(Driver *driver) {
  bool changed = refill(driver);
  driver->fired_count = 0;
  driver->most_fired = SPARE_REWRITES + REWRITES_PER_OP * driver->worklist.ops.count;
  int64_t left = driver->options->most_rewrites ? driver->options->most_rewrites : INT64_MAX;
  for (Op *op; left && !is_out_of_budget(driver) && !is_looping(driver) &&
               (op = worklist_pop(&driver->worklist));) {
    bool has_changed = simplify(driver, op);
    left -= has_changed;
    changed |= has_changed;
    arena_reset(&driver->scratch);
  }
  if (driver->options->keeps_regions || is_out_of_budget(driver) || is_looping(driver))
    return changed;
  // Without branches, a sweep that changed nothing has already seen that no op is dead.
  if (!changed && !driver->has_branches && !driver->options->only_applies_rules) return false;
  return simplify_regions(&driver->rewriter, driver->root, driver->run->skips_functions) || changed;
}

static void report_loop(Driver *driver) {
  Map seen = {0};
  const char *names = "";
  for (size_t i = 0; i < REMEMBERED_RULES; i++)
    if (map_add(&seen, driver->last_fired[i]))
      names = arena_format(&driver->scratch, "%s%s'%s'", names, i ? ", " : "",
                           driver->last_fired[i]->name);
  error_at(driver->run->context, driver->last_location,
           "rewriting does not end: the rule%s %s kept firing", seen.count > 1 ? "s" : "", names);
  map_free(&seen);
}

static GreedyOutcome sweep_until_stable(Driver *driver) {
  int64_t most_sweeps = driver->options->most_sweeps ? driver->options->most_sweeps : 10;
  for (int64_t done = 0; done != most_sweeps; done++) {
    if (is_out_of_budget(driver) || !sweep(driver)) return GREEDY_CONVERGED;
    if (!is_looping(driver)) continue;
    report_loop(driver);
    return GREEDY_FAILED;
  }
  return GREEDY_OUT_OF_SWEEPS;
}

GreedyOutcome apply_greedily(PassRun *run, Op *root, const GreedyOptions *options) {
  Driver driver = {.run = run,
                   .root = root,
                   .options = options,
                   .settings = rule_library_settings(run->rules),
                   .fold_group = name_of(run->context, FOLD_GROUP),
                   .worklist.scope = root};
  for (size_t i = 0; options->groups && options->groups[i] && i < MOST_GROUPS; i++)
    driver.groups[i] = name_of(run->context, options->groups[i]);
  driver.rewriter = (Rewriter){.context = run->context, .worklist = &driver.worklist};
  driver.attempt.match = (Match){.context = run->context,
                                 .scratch = &driver.scratch,
                                 .is_strict_math = driver.settings->is_strict_math};
  driver.attempt.match.obeys_runtime = options->obeys_runtime;
  GreedyOutcome outcome = sweep_until_stable(&driver);
  vector_free(&driver.worklist.ops);
  vector_free(&driver.log.ops);
  vector_free(&driver.log.replacements);
  arena_free(&driver.scratch);
  return outcome;
}

bool apply_rule_group(PassRun *run, Op *root, const char *group) {
  return apply_greedily(run, root, &(GreedyOptions){.groups = (const char *[]){group, NULL}}) !=
         GREEDY_FAILED;
}

bool canonicalize(PassRun *run, Op *root) {
  GreedyOptions options = {.groups = (const char *[]){"canonicalize", NULL}, .is_top_down = true};
  return apply_greedily(run, root, &options) != GREEDY_FAILED;
}
