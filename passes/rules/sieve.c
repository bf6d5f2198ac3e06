#include "passes/rules/sieve.h"

#include "passes/rules/rule.h"

// A helper has no answer for an argument that cannot be converted.
static bool call_needs_constant(const Expr *call, size_t slot) {
  const Parameter *parameter = call->helper->parameters;
  for (const Expr *argument = call->first; argument; argument = argument->next, parameter++)
    if (*parameter == PARAMETER_CONSTANT && argument->kind == EXPR_NAME && argument->slot == slot)
      return true;
  return false;
}

static uint64_t accepted_sources(const Rule *rule, const Pattern *operand) {
  uint64_t sources = 0;
  for (size_t i = 0; operand->kind == PATTERN_OP && i < operand->op.count; i++)
    sources |= opcode_source(operand->op.defs[i]->opcode);
  if (sources) return sources;
  for (const Expr *guard = rule->guards; guard; guard = guard->next)
    if (guard->kind == EXPR_CALL && call_needs_constant(guard, operand->slot))
      return SOURCE_IS_CONSTANT;
  return SOURCE_IS_ANYTHING;
}

static const Pattern *searched_operand(const Pattern *op) {
  const Pattern *operand = op->first_operand;
  while (operand->kind != PATTERN_REST) operand = operand->next;
  return operand->next;
}

Sieve sieve_of_rule(const Rule *rule) {
  Sieve sieve = {{SOURCE_IS_ANYTHING, SOURCE_IS_ANYTHING}, SOURCE_IS_ANYTHING};
  const Pattern *operand = rule->pattern->first_operand;
  if (rule->pattern->searches)
    sieve.anywhere = accepted_sources(rule, searched_operand(rule->pattern));
  for (size_t i = 0; i < SIEVED_OPERANDS && operand && operand->kind != PATTERN_REST; i++) {
    sieve.sources[i] = accepted_sources(rule, operand);
    operand = operand->next;
  }
  return sieve;
}
