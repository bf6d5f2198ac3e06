// Whether an op has as many regions, results, successors and operands as its definition says,
// and the right parent. Later checks rely on these to index safely.
#include "ir/dialects/verifier.h"

// MLIR words the same mistake differently for 0, 1 and more.
typedef struct CountWording {
  const char *none, *one, *noun;
} CountWording;

static bool verify_count(Verifier *verifier, const Op *op, size_t found, size_t least, bool is_open,
                         const CountWording *wording) {
  if (is_open ? found >= least : found == least) return true;
  if (is_open)
    return reject(verifier, op, "expected %zu or more %s, but found %zu", least, wording->noun,
                  found);
  if (least < 2) return reject(verifier, op, "%s", least ? wording->one : wording->none);
  return reject(verifier, op, "expected %zu %s, but found %zu", least, wording->noun, found);
}

static bool verify_value_count(Verifier *verifier, const Op *op, const ValueSpec *specs,
                               size_t spec_count, size_t found, const CountWording *wording) {
  size_t singles = 0;
  for (size_t i = 0; i < spec_count; i++) singles += specs[i].arity == ARITY_ONE;
  return verify_count(verifier, op, found, singles, singles < spec_count, wording);
}

static bool verify_parent(Verifier *verifier, const Op *op) {
  const OpDef *def = op->def;
  for (size_t i = 0; i < def->parent_count; i++)
    if (op_is(op_parent(op), def->parents[i])) return true;
  const char *names = op_defs[def->parents[0]].name;
  for (size_t i = 1; i < def->parent_count; i++)
    names = arena_format(&verifier->scratch, "%s, %s", names, op_defs[def->parents[i]].name);
  return reject(verifier, op, "expects parent op %s'%s'",
                def->parent_count > 1 ? "to be one of " : "", names);
}

bool verify_region_shapes(Verifier *verifier, const Op *op) {
  bool is_single_block = op->def->implicit_terminator || op_has_trait(op, TRAIT_GRAPH_REGIONS);
  for (size_t i = 0; i < op->region_count; i++) {
    const Block *body = op_body(op, i);
    if (body && is_single_block && body->next)
      return reject(verifier, op, "expects region #%zu to have 0 or 1 blocks", i);
    if (body && op->def->implicit_terminator && !body->first)
      return reject(verifier, op, "expects a non-empty block");
  }
  for (size_t i = 0; op_has_trait(op, TRAIT_NO_REGION_ARGUMENTS) && i < op->region_count; i++) {
    if (!op_body(op, i) || !op_body(op, i)->argument_count) continue;
    return op->region_count > 1 ? reject(verifier, op, "region #%zu should have no arguments", i)
                                : reject(verifier, op, "region should have no arguments");
  }
  return true;
}

static bool verify_segments(Verifier *verifier, const Op *op, const char *side, size_t spec_count,
                            size_t found) {
  const char *name = *side == 'o' ? "operandSegmentSizes" : "resultSegmentSizes";
  const Attr *attr = dictionary_get(op->properties, name);
  if (!attr_is(attr, ATTR_DENSE_ARRAY) || attr->type->dtype != DTYPE_I32)
    return reject(verifier, op, "requires dense i32 array attribute '%s'", name);
  if (attr->count != spec_count)
    return reject(verifier, op,
                  "'%s' attribute for specifying %s segments must have %zu elements, but got %zu",
                  name, side, spec_count, attr->count);
  const int32_t *sizes = attr->bytes;
  size_t total = 0;
  for (size_t i = 0; i < spec_count; i++) {
    if (sizes[i] < 0)
      return reject(verifier, op, "'%s' attribute cannot have negative elements", name);
    total += (size_t)sizes[i];
  }
  return total == found ||
         reject(
             verifier, op,
             "%s count (%zu) does not match with the total size (%zu) specified in attribute '%s'",
             side, found, total, name);
}

// Nearly every op has one value for each in its definition, and nothing else to count.
static bool is_plainly_counted(const Op *op) {
  const OpDef *def = op->def;
  return op->operand_count == def->operand_count && op->result_count == def->result_count &&
         !(op->region_count | def->region_count | op->successor_count | def->successor_count |
           def->parent_count) &&
         !op_has_trait(op, TRAIT_OPERAND_SEGMENTS | TRAIT_RESULT_SEGMENTS);
}

bool verify_counts(Verifier *verifier, const Op *op) {
  if (is_plainly_counted(op)) return true;
  static const CountWording regions = {"requires zero regions", "requires one region", "regions"},
                            results = {"requires zero results", "requires one result", "results"},
                            successors = {"requires 0 successors", "requires 1 successor",
                                          "successors"},
                            operands = {"requires zero operands", "requires a single operand",
                                        "operands"};
  const OpDef *def = op->def;
  bool has_open_regions = def->region_count && def->regions[def->region_count - 1].is_variadic;
  return verify_count(verifier, op, op->region_count, def->region_count - has_open_regions,
                      has_open_regions, &regions) &&
         verify_value_count(verifier, op, def->results, def->result_count, op->result_count,
                            &results) &&
         verify_count(verifier, op, op->successor_count, def->successor_count, false,
                      &successors) &&
         verify_value_count(verifier, op, def->operands, def->operand_count, op->operand_count,
                            &operands) &&
         (!def->parent_count || verify_parent(verifier, op)) &&
         (!op->region_count || verify_region_shapes(verifier, op)) &&
         (!op_has_trait(op, TRAIT_OPERAND_SEGMENTS) ||
          verify_segments(verifier, op, "operand", def->operand_count, op->operand_count)) &&
         (!op_has_trait(op, TRAIT_RESULT_SEGMENTS) ||
          verify_segments(verifier, op, "result", def->result_count, op->result_count));
}
