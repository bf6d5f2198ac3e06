// `--check-rules`: a search for instances that a rule rewrites, and trials of each one found.
#include <math.h>

#include "ir/core/clone.h"
#include "ir/dialects/verify.h"
#include "ir/support/table.h"
#include "passes/rules/attempt.h"
#include "passes/rules/rule_library.h"
#include "printer/printer.h"
#include "utils/equivalence/comparison.h"
#include "utils/equivalence/equivalence.h"
#include "utils/equivalence/instance.h"

enum {
  WANTED_INSTANCES = 40,    // for each alternative of a rule
  MOST_STEPS = 5000,        // of the search, for the whole rule
  STEPS_PER_INSTANCE = 40,  // that each instance found adds to those
  STEPS_PER_CLIMB = 300,
  INSTANCES_PER_CLIMB = 4,
  TRIALS_PER_INSTANCE = 4,
  FIRES = 1 << 16,  // a score above that of any instance that the rule declines
};

typedef struct RuleCheck {
  Context *context;
  const Rule *rule;
  bool is_strict_math;
  Random random;
  Arena scratch;
  Table tried;  // by fingerprint alone
  size_t fired_count, held_count;
  const OpDef *obstacle;
  Buffer explanation, counterexample, inexactness;
  size_t illustrated;  // the alternative in `inexactness`; an earlier one takes its place
} RuleCheck;

static Match match_at(RuleCheck *check, Op *root, bool is_strict_math) {
  arena_reset(&check->scratch);
  return (Match){check->context, &check->scratch, root, .is_strict_math = is_strict_math};
}

// How near the rule comes to firing: the ops that could be built, and then the guards that hold.
static size_t score(RuleCheck *check, const Instance *instance) {
  Rule unguarded = *check->rule;
  unguarded.guards = NULL;
  Attempt attempt;
  attempt.match = match_at(check, instance->root, check->is_strict_math);
  attempt.explains = false;
  size_t points = instance->op_count;
  if (!instance->root || !attempt_match(&attempt, &unguarded)) return points;
  for (const Expr *guard = check->rule->guards; guard; guard = guard->next, points++) {
    Term answer = evaluate(&attempt, guard);
    if (guard->kind == EXPR_BIND ? answer.kind == TERM_UNKNOWN : !term_holds(answer)) return points;
  }
  return FIRES;
}

// A copy of the instance's function with the rule applied, or null if it declines.
static Op *rewritten_copy(RuleCheck *check, const Instance *instance, bool is_strict_math) {
  Map mapping = {0};
  Op *copy = op_clone(check->context, instance->function, &mapping);
  Op *root = op_body(copy, 0)->first;
  for (const Op *earlier = instance->root->prev; earlier; earlier = earlier->prev)
    root = root->next;
  Attempt attempt;
  attempt.match = match_at(check, root, is_strict_math);
  attempt.explains = false;
  map_free(&mapping);
  if (attempt_match(&attempt, check->rule) &&
      attempt_apply(&attempt, &(Rewriter){.context = check->context}))
    return copy;
  op_erase(check->context, copy);
  return NULL;
}

static void print_indented(Context *context, const Op *function, Buffer *out) {
  Buffer text = {0};
  print_ir(context, function, &(PrintOptions){0}, &text);
  for (Text rest = text_trim(buffer_text(&text)); rest.size;) {
    Text line = text_split(&rest, '\n');
    buffer_format(out, "    %.*s\n", TEXT_ARGS(line));
  }
  buffer_free(&text);
}

static void record_difference(RuleCheck *check, const Instance *instance, Trial trial,
                              Buffer *example) {
  example->size = 0;
  check->illustrated = instance->alternative;
  print_indented(check->context, instance->function, example);
  buffer_append_string(example, "    with ");
  trial_print_inputs(check->context, trial, example);
  buffer_format(example, "\n    %s\n", buffer_text(&check->explanation).data);
}

static bool check_valid(RuleCheck *check, const Instance *instance, const Op *rewritten) {
  Context *context = check->context;
  size_t diagnostic_count = context->diagnostics.count;
  bool is_valid = verify(context, rewritten);
  if (!is_valid) {
    print_indented(context, instance->function, &check->counterexample);
    buffer_format(&check->counterexample, "    becomes invalid: %s\n",
                  context->diagnostics.items[diagnostic_count].message);
  }
  context->diagnostics.count = diagnostic_count;
  return is_valid;
}

static bool has_special_element(const Attr *constant) {
  for (int64_t i = 0; dense_is_float(constant) && i < dense_count(constant); i++)
    if (!isnormal(dense_float_at(constant, i))) return true;
  return false;
}

// Whether a constant holds a zero, NaN or infinity that the rule would also fire without. Such a
// constant is no moderate input.
static bool has_incidental_special(RuleCheck *check, const Instance *instance) {
  FOR_EACH_NESTED_OP(op, instance->function) {
    const Attr *constant = op_has_trait(op, TRAIT_CONSTANT) ? op_attr(op, "value") : NULL;
    if (!has_special_element(constant)) continue;
    op_set_attr(check->context, op, "value",
                dense_splat_of_float(check->context, constant->type, 1.5));
    Op *rewritten = rewritten_copy(check, instance, false);
    op_set_attr(check->context, op, "value", constant);
    if (!rewritten) continue;
    op_erase(check->context, rewritten);
    return true;
  }
  return false;
}

// An inexact rewrite must stay close on moderate inputs. Its special ones only illustrate it.
static bool run_trial(RuleCheck *check, const Instance *instance, const Op *rewritten, Trial trial,
                      bool is_exact) {
  bool only_illustrates = !is_exact && trial.style == INPUTS_SPECIAL;
  if (only_illustrates && check->inexactness.size && check->illustrated <= instance->alternative)
    return false;
  Observation before;
  observe(check->context, instance->function, trial, &before);
  Strictness strictness = is_exact || only_illustrates ? COMPARE_EXACTLY : COMPARE_WITH_TOLERANCE;
  Verdict verdict = compare_runs(&before, rewritten, trial, strictness, &check->explanation);
  observation_free(&before);
  if (verdict == VERDICT_DIFFERENT && (is_exact || !has_incidental_special(check, instance)))
    record_difference(check, instance, trial,
                      only_illustrates ? &check->inexactness : &check->counterexample);
  return verdict == VERDICT_SAME;
}

static bool matches_anything(const void *entry, const void *key) { return true; }

static bool is_new(RuleCheck *check, const Instance *instance) {
  if (table_find(&check->tried, instance->fingerprint, matches_anything, NULL)) return false;
  table_insert(&check->tried, instance->fingerprint, check);
  return true;
}

// Returns whether the rule rewrote it.
static bool check_instance(RuleCheck *check, const Instance *instance) {
  Op *rewritten = rewritten_copy(check, instance, true);
  bool is_exact = rewritten != NULL;
  if (!is_exact && !check->is_strict_math) rewritten = rewritten_copy(check, instance, false);
  if (!rewritten) return false;
  if (is_new(check, instance) && check_valid(check, instance, rewritten)) {
    bool has_held = false;
    uint64_t seed = random_next(&check->random);
    for (size_t i = 0; i < TRIALS_PER_INSTANCE && !check->counterexample.size; i++)
      has_held |= run_trial(check, instance, rewritten,
                            trial_at(TYPES_IN(instance->argument_types), seed, i), is_exact);
    check->fired_count++;
    check->held_count += has_held;
  }
  op_erase(check->context, rewritten);
  return true;
}

static size_t assess(RuleCheck *check, Genome *genome) {
  Instance instance = instance_build(check->context, check->rule, genome);
  if (instance.obstacle) check->obstacle = instance.obstacle;
  size_t points = score(check, &instance);
  if (points == FIRES && !check_instance(check, &instance)) points--;
  instance_free(check->context, &instance);
  return instance.obstacle ? SIZE_MAX : points;
}

// From a random genome, keeps each mutation that is no worse. Returns the steps that it took.
static size_t climb(RuleCheck *check) {
  Genome best, mutant;
  for (size_t i = 0; i < GENE_COUNT; i++) best.genes[i] = (uint8_t)random_next(&check->random);
  size_t enough = check->fired_count + INSTANCES_PER_CLIMB, best_score = assess(check, &best),
         steps = 1;
  if (best_score == SIZE_MAX) return STEPS_PER_CLIMB;
  for (; steps < STEPS_PER_CLIMB && check->fired_count < enough && !check->counterexample.size;
       steps++) {
    mutant = best;
    for (int64_t changes = 1 + random_below(&check->random, 3); changes; changes--)
      mutant.genes[best.consulted[random_below(&check->random, (int64_t)best.consulted_count)]] =
          (uint8_t)random_next(&check->random);
    size_t points = assess(check, &mutant);
    if (points < best_score || points == SIZE_MAX) continue;
    best = mutant;
    best_score = points;
  }
  return steps;
}

static void report_rule(RuleCheck *check, Buffer *report) {
  buffer_format(report, "%s: ", check->rule->name);
  if (check->counterexample.size) {
    buffer_format(report, "wrong\n%s", buffer_text(&check->counterexample).data);
  } else if (check->held_count) {
    buffer_format(report, "holds on %zu instance%s\n", check->held_count,
                  plural_ending(check->held_count));
    if (check->inexactness.size)
      buffer_format(report, "  known to be inexact:\n%s", buffer_text(&check->inexactness).data);
  } else if (check->fired_count) {
    buffer_format(report, "unchecked: %s\n", buffer_text(&check->explanation).data);
  } else if (check->obstacle) {
    buffer_format(report, "unchecked: %s cannot be run on its own\n", check->obstacle->name);
  } else {
    buffer_append_string(report, "unchecked: found no instance that it rewrites\n");
  }
}

typedef struct Totals {
  size_t held, wrong, unchecked;
} Totals;

static void check_rule(RuleCheck check, Totals *totals, Buffer *report) {
  size_t alternatives = rule_instance_count(check.rule);
  for (size_t steps = 0; steps < MOST_STEPS + STEPS_PER_INSTANCE * check.fired_count &&
                         check.fired_count < WANTED_INSTANCES * alternatives &&
                         !check.counterexample.size;)
    steps += climb(&check);
  report_rule(&check, report);
  ++*(check.counterexample.size ? &totals->wrong
      : check.held_count        ? &totals->held
                                : &totals->unchecked);
  if (check.counterexample.size)
    error_at(check.context, (Location){.position = check.rule->text.data},
             "rule '%s' changes what a program computes", check.rule->name);
  arena_free(&check.scratch);
  table_free(&check.tried);
  buffer_free(&check.explanation);
  buffer_free(&check.counterexample);
  buffer_free(&check.inexactness);
}

bool check_rules(Context *context, RuleLibrary *library, Text name, uint64_t seed, Buffer *report) {
  Totals totals = {0};
  for (size_t i = 0; i < (name.size ? 1 : rule_library_count(library)); i++) {
    const Rule *rule = name.size ? rule_library_find(library, context, name)
                                 : rule_library_at(library, context, i);
    if (!rule) return false;
    check_rule((RuleCheck){context, rule, rule_library_settings(library)->is_strict_math, {seed}},
               &totals, report);
  }
  buffer_format(report, "%zu held, %zu wrong, %zu unchecked\n", totals.held, totals.wrong,
                totals.unchecked);
  return !totals.wrong;
}
