// --tfl-verify-converted: one error for all the ops that a conversion left, with the reasons that
// their rules give.
#include "ir/core/op_names.h"
#include "ir/dialects/control.h"
#include "ir/dialects/tfl/tfl.h"
#include "ir/dialects/verify.h"
#include "ir/formats/graphdef/registry.h"
#include "passes/core/pass.h"
#include "passes/rules/attempt.h"
#include "passes/rules/rule_library.h"

static bool is_tensorflows(const Op *op) {
  return op_in_dialect(op, DIALECT_tf) && node_spec_find(text_of(op_def_mnemonic(op->def)));
}

// Neither a Flex op nor a custom one can run other code.
static bool can_stay(const PassRun *run, const Op *op) {
  if (op_in_dialect(op, DIALECT_tfl) || op_in_dialect(op, DIALECT_func) ||
      op_in_dialect(op, DIALECT_tf_saved_model) || op_has_trait(op, TRAIT_CONSTANT) ||
      op_has_trait(op, TRAIT_TERMINATOR) || op_is(op, OP_tf_If))
    return true;
  if (!op_in_dialect(op, DIALECT_tf) || op->region_count || op_mentions_symbol(op)) return false;
  return option_bool(run->instance, "allow-custom-ops") ||
         (option_bool(run->instance, "select-tf-ops") && is_tensorflows(op));
}

// Null if the rule finds nothing wrong with the op itself.
static const char *objection_of(PassRun *run, const Rule *rule, Op *op) {
  Attempt attempt = {.match = {run->context, &run->scratch, .root = op,
                               .is_strict_math = rule_library_settings(run->rules)->is_strict_math},
                     .explains = true};
  return attempt_match(&attempt, rule) && attempt_apply(&attempt, NULL) ? NULL
                                                                        : attempt.explanation;
}

static const char *reason_for(PassRun *run, Op *op) {
  RuleList rules = rule_library_for_op(run->rules, run->context, op_code(op));
  const char *reason = NULL;
  for (size_t i = 0; i < rules.count; i++) {
    const Rule *rule = rules.items[i];
    if (!text_list_contains(
            text_of("legalize-tf legalize-variables prepare-layers expand-tf einsum"), ' ',
            name_text(rule->group)))
      continue;
    const char *objection = objection_of(run, rule, op);
    if (!objection) objection = "the runtime has no kernel for these types";
    reason = arena_format(&run->scratch, "%s%srule %s: %s", reason ? reason : "",
                          reason ? "; " : "", rule->name, objection);
  }
  return reason ? reason : "no rule lowers it";
}

static void report(PassRun *run, OpVector left) {
  Context *context = run->context;
  Buffer kinds = {0};
  Map listed = {0};
  OpNames names = {.separator = "_"};
  bool has_flex = true;
  for (size_t i = 0; i < left.count; i++) {
    has_flex &= is_tensorflows(left.items[i]);
    if (map_add(&listed, left.items[i]->def))
      buffer_format(&kinds, "%s%s", kinds.size ? ", " : "", left.items[i]->def->name);
  }
  error_at(context, left.items[0]->location,
           "TensorFlow Lite has no builtin for %s; --tfl-convert=%s", buffer_text(&kinds).data,
           has_flex ? "select-tf-ops writes Flex ops, and allow-custom-ops custom ones"
                    : "allow-custom-ops writes tf ops as custom ones");
  for (size_t i = 0; i < left.count; i++)
    note_at(context, left.items[i]->location, "%s, node '%s': %s", left.items[i]->def->name,
            op_names_take_for(context, &names, left.items[i])->data,
            reason_for(run, left.items[i]));
  op_names_free(&names);
  map_free(&listed);
  buffer_free(&kinds);
}

static bool run_verify_converted(PassRun *run, Op *module) {
  OpVector left = {0};
  bool is_valid = true;
  FOR_EACH_NESTED_OP(op, module) {
    if (!can_stay(run, op)) vector_push(&left, op);
    if (op_in_dialect(op, DIALECT_tfl)) is_valid &= verify_runtime(run->context, op);
  }
  if (left.count) report(run, left);
  is_valid &= !left.count;
  vector_free(&left);
  Rewriter rewriter = {.context = run->context};
  if (option_bool(run->instance, "select-tf-ops"))
    rewriter_set_attr(&rewriter, module, TFL_SELECT_TF_OPS, attr_unit(run->context));
  if (option_bool(run->instance, "allow-custom-ops"))
    rewriter_set_attr(&rewriter, module, TFL_ALLOW_CUSTOM_OPS, attr_unit(run->context));
  return is_valid;
}

const Pass tfl_verify_converted_pass = {
    .name = "tfl-verify-converted",
    .summary = "List the ops that have no builtin, or mark the module so that they are written",
    .anchor = OP_builtin_module,
    .options =
        (const PassOption[]){
            {"select-tf-ops", OPTION_BOOL, "false", "Let TensorFlow's ops stay, as Flex ops"},
            {"allow-custom-ops", OPTION_BOOL, "false", "Let any tf op stay, as a custom op"},
            {0}},
    .run = run_verify_converted,
};
