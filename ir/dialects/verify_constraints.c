// Whether an op's attributes, operands, results and regions meet the constraints of its definition.
#include "ir/dialects/verifier.h"
#include "ir/dialects/verify.h"

static bool verify_attrs(Verifier *verifier, const Op *op) {
  const OpDef *def = op->def;
  // MLIR names the missing attribute that sorts first, or else the first that is wrong.
  const AttrSpec *missing = NULL, *wrong = NULL;
  for (const AttrSpec *spec = def->attrs; spec < def->attrs + def->attr_count; spec++) {
    const Attr *attr = dictionary_get(op->properties, spec->name);
    if (!attr && !spec->is_optional && (!missing || strcmp(spec->name, missing->name) < 0))
      missing = spec;
    if (attr && !wrong && !attr_satisfies(attr, spec->constraint)) wrong = spec;
  }
  if (missing) return reject(verifier, op, "requires attribute '%s'", missing->name);
  return !wrong || reject(verifier, op, "attribute '%s' failed to satisfy constraint: %s",
                          wrong->name, wrong->constraint->phrase);
}

static bool verify_values(Verifier *verifier, const Op *op, bool are_results) {
  const ValueSpec *specs = are_results ? op->def->results : op->def->operands;
  size_t spec_count = are_results ? op->def->result_count : op->def->operand_count;
  const char *side = are_results ? "result" : "operand";
  bool has_segments = op_has_trait(op, TRAIT_OPERAND_SEGMENTS | TRAIT_RESULT_SEGMENTS);
  uint32_t position = 0;
  for (size_t i = 0; i < spec_count; i++) {
    ValueRef ref = {are_results, (uint8_t)i};
    uint32_t count = specs[i].arity == ARITY_ONE && !has_segments ? 1 : op_segment(op, ref).count;
    if (specs[i].arity == ARITY_ONE ? count != 1 : specs[i].arity == ARITY_OPTIONAL && count > 1)
      return reject(verifier, op, "%s group starting at #%u requires %s1 element, but found %u",
                    side, position, specs[i].arity == ARITY_OPTIONAL ? "0 or " : "", count);
    const TypeConstraint *constraint = specs[i].constraint;
    if (verifier->is_for_runtime) constraint = constraint->at_runtime;
    for (uint32_t end = position + count; position < end; position++) {
      const Type *type = op_segment_value(op, ref, position)->type;
      if (!constraint || type_satisfies(type, constraint)) continue;
      return reject(verifier, op, "%s #%u must be %s%s, but got '%s'", side, position,
                    specs[i].arity == ARITY_VARIADIC ? "variadic of " : "", constraint->phrase,
                    type_text(verifier->context, type));
    }
  }
  return true;
}

static bool verify_region(Verifier *verifier, const Op *op, size_t index) {
  const RegionSpec *spec =
      &op->def->regions[index < op->def->region_count ? index : op->def->region_count - 1U];
  if (!spec->is_single_block) return true;
  if (!region_has_one_block(op_region(op, index)))
    return reject(verifier, op,
                  "region #%zu ('%s') failed to verify constraint: region with 1 blocks", index,
                  spec->name);
  return !op->def->implicit_terminator || op_body(op, index)->last ||
         reject(verifier, op, "expects a non-empty block");
}

bool verify_region_constraints(Verifier *verifier, const Op *op) {
  for (size_t i = 0; i < op->region_count; i++)
    if (!verify_region(verifier, op, i)) return false;
  return true;
}

// A quick test for the usual op, which has one value for each in its definition.
static bool values_plainly_fit(const Op *op) {
  const OpDef *def = op->def;
  bool fit = op->operand_count == def->operand_count && op->result_count == def->result_count &&
             !op_has_trait(op, TRAIT_OPERAND_SEGMENTS | TRAIT_RESULT_SEGMENTS);
  for (size_t i = 0; fit && i < op->operand_count; i++)
    fit = type_satisfies(op_operand_type(op, i), def->operands[i].constraint);
  for (size_t i = 0; fit && i < op->result_count; i++)
    fit = type_satisfies(op_result_type(op, i), def->results[i].constraint);
  return fit;
}

bool verify_constraints(Verifier *verifier, const Op *op) {
  if (op->def->attr_count && !verify_attrs(verifier, op)) return false;
  if (!values_plainly_fit(op) &&
      !(verify_values(verifier, op, false) && verify_values(verifier, op, true)))
    return false;
  if (op->def->requirement_count && !verify_requirements(verifier, op)) return false;
  return verify_region_constraints(verifier, op);
}

bool verify_runtime(Context *context, const Op *op) {
  static VerifyHook *const hooks[OPCODE_COUNT] = {
#include "generated/verify_runtime_table.inc"
  };
  if (op_has_trait(op, TRAIT_UNDEFINED)) return true;
  Verifier verifier = {.context = context, .is_for_runtime = true};
  VerifyHook *hook = hooks[op_code(op)];
  bool is_supported = verify_values(&verifier, op, false) && verify_values(&verifier, op, true) &&
                      verify_requirements(&verifier, op) && (!hook || hook(&verifier, op));
  arena_free(&verifier.scratch);
  return is_supported;
}
