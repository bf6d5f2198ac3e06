// The passes that tidy up after --tfl-quantize.
#include "passes/rules/apply.h"
#include "passes/tfl/quantize/boundary.h"
#include "passes/tfl/quantize/pairs.h"
#include "passes/tfl/quantize/roles.h"
#include "passes/tfl/quantize/scales.h"

// These have effects only on their own state, or have been said to have none.
static bool is_prunable(const PassRun *run, const Op *op) {
  if (op_is(op, OP_tfl_custom))
    return text_is(custom_op_setting(op, option_texts(run->instance, "enable-no-side-effect")),
                   "true");
  return op->result_count && op_is_quantizable(op);
}

static void prune(PassRun *run, Rewriter *rewriter, Op *func) {
  OpVector ops = {0};
  FOR_EACH_OP_POSTORDER(op, func) {
    if (is_prunable(run, op) || op_is(op, OP_tfl_quantize) || op_is(op, OP_tfl_dequantize))
      vector_push(&ops, op);
  }
  while (ops.count) {
    Op *op = vector_pop(&ops);
    if (op_results_are_unused(op) && !op_enclosing(op, OP_tfl_custom_tf))
      rewriter_erase(rewriter, op);
  }
  vector_free(&ops);
}

static bool differ_only_in_scale(const Type *a, const Type *b) {
  return type_has_scales(a) && type_has_scales(b) && has_one_scale(b->element) &&
         a->element->width == b->element->width && a->element->signedness == b->element->signedness;
}

// An op that can give any scale may as well give the one that its only user converts it to.
static void merge_conversion(Rewriter *rewriter, Op *conversion) {
  Value *stored = op_operand(conversion, 0);
  const Op *source = value_op(stored);
  if (!source || !value_has_one_use(stored) || !(quant_spec(source)->flags & QUANTIZES_INT8) ||
      op_shares_scales(source) || op_has_fixed_range(source) ||
      !differ_only_in_scale(stored->type, conversion->results->type))
    return;
  rewriter_set_type(rewriter, stored, conversion->results->type);
  rewriter_replace_uses(rewriter, conversion->results, stored);
  rewriter_erase(rewriter, conversion);
}

// The pairs at the boundary stay, for --tfl-modify-io-nodes.
static bool is_inner_pair(PassRun *run, const Rule *rule, const Op *op) {
  if (!name_is(rule->group, "tfl-unused-pairs")) return true;
  const Op *quantize = value_op(op_operand(op, 0));
  return op_is(quantize, OP_tfl_quantize) && !op_operand(quantize, 0)->is_argument &&
         !(value_has_one_use(op->results) &&
           op_has_trait(op->results->first_use->user, TRAIT_TERMINATOR));
}

static bool run_post_quantize(PassRun *run, Op *func) {
  Rewriter rewriter = {.context = run->context};
  prune(run, &rewriter, func);
  FOR_EACH_OP_POSTORDER(op, func) {
    if (op_is(op, OP_tfl_quantize) && !rule_library_settings(run->rules)->is_strict_math)
      merge_conversion(&rewriter, op);
  }
  if (!option_bool(run->instance, "emit-quant-adaptor-ops"))
    move_boundary(&rewriter, func, BOUNDARY_STORED, BOUNDARY_STORED);
  RuleSelection rules = {RULE_GROUPS("tfl-unused-pairs", "tfl-stored-layout"),
                         .admits = is_inner_pair};
  return apply_rules(run, func, &rules, &(GreedyOptions){0}) != GREEDY_FAILED;
}

const Pass tfl_post_quantize_pass = {
    .name = "tfl-post-quantize",
    .summary = "Drop the conversions that quantized ops do not need, at the boundary too",
    .anchor = OP_func_func,
    .options = (const PassOption[]){{"emit-quant-adaptor-ops", OPTION_BOOL, "false",
                                     "Keep the arguments and results in floats"},
                                    {"enable-no-side-effect", OPTION_TEXTS, "",
                                     "`Code=true` lets that custom op be erased if it is unused"},
                                    {0}},
    .run = run_post_quantize,
};

static bool run_remove_qdq(PassRun *run, Op *func) {
  RuleSelection rules = {RULE_GROUPS("tfl-unused-pairs", "tfl-unused-storage")};
  return apply_rules(run, func, &rules, &(GreedyOptions){0}) != GREEDY_FAILED;
}

const Pass tfl_post_quantize_remove_qdq_pass = {
    .name = "tfl-post-quantize-remove-qdq",
    .summary = "Drop each volatile pair of tfl.quantize and tfl.dequantize",
    .anchor = OP_func_func,
    .run = run_remove_qdq,
};
