#include "passes/rules/fold.h"

#include "ir/eval/fold.h"
#include "passes/rules/attempt.h"

static bool try_fold_rule(Attempt *attempt, const Rule *rule, Folded *results) {
  TermList terms;
  if (rule->is_action || !attempt_match(attempt, rule) || !attempt_results(attempt, &terms))
    return false;
  for (size_t i = 0; i < terms.count; i++) {
    Term term = terms.items[i];
    results[i] = term.kind == TERM_ATTR
                     ? (Folded){.constant = term.attr}
                     : (Folded){.value = term.kind == TERM_OP ? term.op->results : term.value};
  }
  return true;
}

bool fold_op(Context *context, RuleLibrary *library, Arena *scratch, const Op *op,
             const Attr *const *operands, Folded *results) {
  if (op_has_trait(op, TRAIT_CONSTANT)) {
    results[0] = (Folded){.constant = value_constant(op->results)};
    return true;
  }
  Attempt attempt;
  attempt.match =
      (Match){context, scratch, (Op *)op, operands, rule_library_settings(library)->is_strict_math};
  attempt.explains = false;
  RuleList rules =
      *rule_group_for_op(rule_library_group(library, FOLD_GROUP), context, op_code(op));
  Sieve sieve = sieve_of_op(op, operands);
  for (size_t i = 0; i < rules.count; i++)
    if (sieves_meet(rules.sieves[i], sieve) && try_fold_rule(&attempt, rules.items[i], results))
      return true;

  const Attr **constants = ARENA_ARRAY(scratch, const Attr *, op->result_count);
  if (!eval_fold(context, op, operands, constants)) return false;
  for (size_t i = 0; i < op->result_count; i++) results[i] = (Folded){.constant = constants[i]};
  return true;
}
