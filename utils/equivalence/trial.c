#include "utils/equivalence/trial.h"

#include <inttypes.h>
#include <math.h>

#include "ir/dialects/func/func.h"
#include "ir/eval/containers.h"
#include "ir/eval/number.h"
#include "utils/execute/execute.h"

enum { MOST_STEPS = 100000, STEP_COST = 100, SHOWN_ELEMENTS = 32, SHOWN_ARGUMENTS = 8 };
static const int64_t most_work = 2000000000;

Trial trial_at(TypeSpan types, uint64_t seed, size_t index) {
  static const InputStyle styles[] = {INPUTS_MODERATE, INPUTS_POSITIVE, INPUTS_SPECIAL,
                                      INPUTS_SPECIAL};
  return (Trial){types, random_next(&(Random){seed}) + index, styles[index % COUNT_OF(styles)]};
}

static void watch_floats(void *watcher, const Tensor *tensor) {
  Observation *observation = watcher;
  Domain domain = tensor_domain(tensor);
  if (domain != DOMAIN_REAL && domain != DOMAIN_COMPLEX) return;
  unsigned precision = float_formats[type_real_part(tensor->element)->float_kind].precision;
  if (precision < observation->lowest_precision) observation->lowest_precision = precision;
  for (int64_t i = 0; !observation->has_met_special && i < tensor_stored_count(tensor); i++)
    observation->has_met_special = !isfinite(tensor_get(tensor, i).real);
}

static bool make_arguments(Context *context, const Op *function, Trial trial,
                           Observation *observation) {
  TypeSpan declared = type_inputs(func_type(function));
  Inputs inputs = inputs_create(context, trial.seed, trial.style);
  observation->failure = "the passes changed its arguments";
  if (declared.count != trial.types.count) return false;
  for (size_t i = 0; i < declared.count; i++) {
    Tensor *argument = inputs_next(&inputs, trial.types.items[i]);
    if (!argument)
      observation->failure =
          arena_format(&observation->interpreter.eval.scratch, "no %s can be made up",
                       type_text(context, trial.types.items[i]));
    vector_push(&observation->arguments, argument);
    if (!argument || !tensor_fits(argument, declared.items[i])) return false;
  }
  return true;
}

void observe(Context *context, const Op *function, Trial trial, Observation *observation) {
  *observation = (Observation){.outcome = OUTCOME_UNSUPPORTED,
                               .lowest_precision = float_formats[FLOAT_F32].precision,
                               .interpreter = {.eval = {.context = context, .work_left = most_work},
                                               .steps_left = MOST_STEPS,
                                               .seed = trial.seed,
                                               .watch = watch_floats,
                                               .watcher = observation}};
  Interpreter *interpreter = &observation->interpreter;
  if (!make_arguments(context, function, trial, observation)) return;
  bool succeeded =
      interpret(interpreter, function, TENSORS_IN(observation->arguments), &observation->results);
  observation->outcome = succeeded ? OUTCOME_DONE : interpreter->eval.outcome;
  observation->cost =
      most_work - interpreter->eval.work_left + (MOST_STEPS - interpreter->steps_left) * STEP_COST;
  if (!succeeded)
    observation->failure =
        arena_format(&interpreter->eval.scratch, "%s %s: %s", interpreter->failed_op->def->name,
                     observation->outcome == OUTCOME_ERROR ? "fails" : "cannot be run",
                     interpreter->eval.failure);
}

void observation_free(Observation *observation) {
  tensors_release(&observation->arguments);
  tensors_release(&observation->results);
  interpreter_free(&observation->interpreter);
}

typedef struct Comparison {
  Context *context;
  double tolerance;     // 0 to compare bits
  bool has_evidence;    // something other than NaN agreed
  const char *subject;  // "result #"
  size_t subject_index;
  const Name *variable;  // in place of those two
  Buffer *explanation;
} Comparison;

static bool reals_agree(Comparison *comparison, double a, double b) {
  if (isnan(a) || isnan(b)) return isnan(a) && isnan(b);
  if (!comparison->tolerance) return a == b && !signbit(a) == !signbit(b);
  return a == b || (isfinite(a) && fabs(a - b) <= comparison->tolerance * (1 + fabs(a)));
}

static bool elements_agree(Comparison *comparison, const Tensor *a, const Tensor *b,
                           int64_t index) {
  Domain domain = tensor_domain(a);
  if (domain != DOMAIN_REAL && domain != DOMAIN_COMPLEX) {
    comparison->has_evidence = true;
    return memcmp(tensor_at(a, index), tensor_at(b, index), a->element_size) == 0;
  }
  Number x = tensor_get(a, index), y = tensor_get(b, index);
  comparison->has_evidence |= !isnan(x.real);
  return reals_agree(comparison, x.real, y.real) &&
         (domain == DOMAIN_REAL || reals_agree(comparison, cimag(x.pair), cimag(y.pair)));
}

static void print_element(Context *context, const Tensor *tensor, int64_t index, Buffer *out) {
  const Type *scalar = type_tensor(context, NO_INTS, tensor->element);
  buffer_append_string(out,
                       attr_text(context, dense_splat(context, scalar, tensor_at(tensor, index))));
}

// Of large tensors it shows only the element at `index`, unless that is negative.
static bool explain(const Comparison *comparison, const Tensor *a, const Tensor *b, int64_t index) {
  Buffer *out = comparison->explanation;
  bool shows_one = index >= 0 && a->count > SHOWN_ELEMENTS;
  if (shows_one) buffer_format(out, "element %" PRId64 " of ", index);
  if (comparison->variable)
    buffer_format(out, "variable '%s'", comparison->variable->data);
  else
    buffer_format(out, "%s%zu", comparison->subject, comparison->subject_index);
  for (int side = 0; side < 2; side++) {
    buffer_append_string(out, side ? " and is now " : " was ");
    if (shows_one)
      print_element(comparison->context, side ? b : a, index, out);
    else
      print_tensor(comparison->context, side ? b : a, SHOWN_ELEMENTS, out);
  }
  return false;
}

static bool tensors_agree(Comparison *comparison, const Tensor *a, const Tensor *b) {
  if (!a || !b) return a == b || explain(comparison, a, b, -1);
  if (a->element != b->element || !shape_equal(&a->shape, &b->shape))
    return explain(comparison, a, b, -1);
  if (tensor_is_variable(a)) return tensors_agree(comparison, variable_value(a), variable_value(b));
  if (tensor_is_list(a)) {
    if (list_items(a).count != list_items(b).count) return explain(comparison, a, b, -1);
    for (size_t i = 0; i < list_items(a).count; i++)
      if (!tensors_agree(comparison, list_items(a).items[i], list_items(b).items[i])) return false;
    return true;
  }
  for (int64_t i = 0; i < tensor_stored_count(tensor_is_splat(a) ? b : a); i++)
    if (!elements_agree(comparison, a, b, i)) return explain(comparison, a, b, i);
  return true;
}

// A variable that only one side opened has its initial value on the other.
static bool shared_variables_agree(Comparison *comparison, const Interpreter *before,
                                   const Interpreter *after) {
  for (int side = 0; side < 2; side++) {
    const Interpreter *opener = side ? after : before;
    for (size_t i = 0; i < opener->variables.count; i++) {
      const SharedVariable *opened = &opener->variables.items[i];
      const SharedVariable *a = interpreter_variable(before, opened->name);
      const SharedVariable *b = interpreter_variable(after, opened->name);
      comparison->variable = opened->name;
      if (!tensors_agree(comparison, a ? variable_value(a->variable) : opened->initial_value,
                         b ? variable_value(b->variable) : opened->initial_value))
        return false;
    }
  }
  return true;
}

static bool observations_agree(Comparison *comparison, const Observation *before,
                               const Observation *after) {
  comparison->subject = "result #";
  for (size_t i = 0; i < before->results.count; i++) {
    comparison->subject_index = i;
    if (!tensors_agree(comparison, before->results.items[i], after->results.items[i])) return false;
  }
  // Variables that were only read agree whatever the function computed.
  bool has_evidence = comparison->has_evidence;
  comparison->subject = "the variable %arg";
  for (size_t i = 0; i < before->arguments.count; i++) {
    comparison->subject_index = i;
    if (tensor_is_variable(before->arguments.items[i]) &&
        !tensors_agree(comparison, before->arguments.items[i], after->arguments.items[i]))
      return false;
  }
  if (!shared_variables_agree(comparison, &before->interpreter, &after->interpreter)) return false;
  if (before->results.count) comparison->has_evidence = has_evidence;
  return true;
}

static Verdict unchecked(Buffer *explanation, const char *reason) {
  explanation->size = 0;
  buffer_append_string(explanation, reason);
  return VERDICT_UNCHECKED;
}

// The tolerance leaves half the bits of the narrowest float that took part.
static Verdict judge(const Observation *before, const Observation *after, Strictness strictness,
                     Buffer *explanation) {
  if (after->outcome == OUTCOME_UNSUPPORTED) return unchecked(explanation, after->failure);
  Comparison comparison = {.context = before->interpreter.eval.context, .explanation = explanation};
  if (strictness == COMPARE_WITH_TOLERANCE)
    comparison.tolerance = ldexp(1, -(int)(before->lowest_precision + 1) / 2);
  if (after->outcome == OUTCOME_ERROR)
    buffer_format(explanation, "it used to run, and now %s", after->failure);
  else if (after->results.count != before->results.count)
    return unchecked(explanation, "the passes changed its results");
  else if (observations_agree(&comparison, before, after))
    return comparison.has_evidence ? VERDICT_SAME
                                   : unchecked(explanation, "it gives only NaN, or nothing");
  if (strictness == COMPARE_WITH_TOLERANCE && before->has_met_special)
    return unchecked(explanation, "it meets NaN or infinity, on which inexact rules may differ");
  return VERDICT_DIFFERENT;
}

static size_t count_tflite_ops(const Op *root) {
  size_t count = 0;
  FOR_EACH_NESTED_OP(op, root) count += op_in_dialect(op, DIALECT_tfl);
  return count;
}

bool moves_to_tflite(const Op *before, const Op *after) {
  return count_tflite_ops(after) > count_tflite_ops(before);
}

Verdict trial_compare(const Observation *before, const Op *rewritten, Trial trial,
                      Strictness strictness, Buffer *explanation) {
  explanation->size = 0;
  if (before->outcome != OUTCOME_DONE) return unchecked(explanation, before->failure);
  Observation after;
  observe(before->interpreter.eval.context, rewritten, trial, &after);
  Verdict verdict = judge(before, &after, strictness, explanation);
  observation_free(&after);
  return verdict;
}

static bool has_nan(const Tensor *tensor) {
  for (int64_t i = 0; tensor_domain(tensor) == DOMAIN_REAL && i < tensor->count; i++)
    if (isnan(tensor_get(tensor, i).real)) return true;
  return false;
}

// MLIR spells a NaN as its bits, which few readers know by sight.
void trial_print_inputs(Context *context, Trial trial, Buffer *out) {
  Inputs inputs = inputs_create(context, trial.seed, trial.style);
  if (!trial.types.count) buffer_append_string(out, "no arguments");
  for (size_t i = 0; i < trial.types.count && i < SHOWN_ARGUMENTS; i++) {
    Tensor *argument = inputs_next(&inputs, trial.types.items[i]);
    buffer_format(out, "%s%%arg%zu = ", i ? ", " : "", i);
    print_tensor(context, argument, SHOWN_ELEMENTS, out);
    if (has_nan(argument)) buffer_append_string(out, " (has NaN)");
    tensor_release(argument);
  }
  if (trial.types.count > SHOWN_ARGUMENTS) buffer_append_string(out, ", ...");
}
