#include "passes/rewrite/edits.h"

#include "ir/core/compatibility.h"

bool values_fit_results(Context *context, const Op *op, ValueSpan values) {
  if (values.count != op->result_count) return false;
  for (size_t i = 0; i < values.count; i++) {
    const Type *given = values.items[i]->type, *wanted = op_result_type(op, i);
    if (value_op(values.items[i]) == op ||
        (given != wanted &&
         !(type_is_tensor(given) && types_are_cast_compatible(context, given, wanted))))
      return false;
  }
  return true;
}

void forward_result(Rewriter *rewriter, Value *result, Value *value) {
  if (!value_accepts_type(rewriter->context, result, value->type))
    value = rewriter_cast(rewriter, value, result->type);
  rewriter_replace_uses(rewriter, result, value);
}

void hoist_body(Rewriter *rewriter, Block *block) {
  while (block->first != block->last) rewriter_move(rewriter, block->first);
}

static void set_segment_sizes(Rewriter *rewriter, Op *op, IntVector *sizes) {
  if (sizes->count)
    rewriter_set_attr(rewriter, op, KEY_operandSegmentSizes,
                      attr_dense_i32_array(rewriter->context, INTS_IN(*sizes)));
  vector_free(sizes);
}

// Empty if the op needs none.
static IntVector segment_sizes(const Op *op) {
  IntVector sizes = {0};
  if (op_has_trait(op, TRAIT_OPERAND_SEGMENTS))
    attr_read_ints(op_attr(op, KEY_operandSegmentSizes), &sizes);
  return sizes;
}

void drop_operands(Rewriter *rewriter, Op *op, Segment range, const bool *is_dropped) {
  ValueVector kept = {0};
  IntVector sizes = segment_sizes(op);
  for (size_t i = 0; i < op->operand_count; i++) {
    if (!segment_contains(range, i) || !is_dropped[i - range.start]) {
      vector_push(&kept, op_operand(op, i));
      continue;
    }
    for (size_t group = 0; group < sizes.count; group++)
      sizes.items[group] -= segment_contains(op_segment(op, (ValueRef){false, (uint8_t)group}), i);
  }
  rewriter_set_operands(rewriter, op, VALUES_IN(kept));
  set_segment_sizes(rewriter, op, &sizes);
  vector_free(&kept);
}

void append_operands(Rewriter *rewriter, Op *op, ValueRef group, ValueSpan values) {
  Segment old = op_segment(op, group);
  ValueVector operands = {0};
  for (size_t i = 0; i <= op->operand_count; i++) {
    for (size_t j = 0; i == old.start + old.count && j < values.count; j++)
      vector_push(&operands, values.items[j]);
    if (i < op->operand_count) vector_push(&operands, op_operand(op, i));
  }
  IntVector sizes = segment_sizes(op);
  if (sizes.count) sizes.items[group.index] += (int64_t)values.count;
  rewriter_set_operands(rewriter, op, VALUES_IN(operands));
  set_segment_sizes(rewriter, op, &sizes);
  vector_free(&operands);
}

// `sources` has the old result behind each new one, or null. Both vectors are freed.
static Op *rebuild(Rewriter *rewriter, Op *op, TypeVector *types, ValueVector *sources) {
  Arena scratch = {0};
  OpSpec spec = {op->def,          op->location,   op_operand_values(op, &scratch),
                 TYPES_IN(*types), op->properties, op->attributes,
                 op->region_count};
  rewriter_place_before(rewriter, op);
  Op *rebuilt = rewriter_insert(rewriter, op_create(rewriter->context, &spec));
  for (size_t i = 0; i < op->region_count; i++)
    rewriter_take_blocks(rewriter, op_region(rebuilt, i), op_region(op, i));
  for (size_t i = 0; i < sources->count; i++)
    if (sources->items[i])
      rewriter_replace_uses(rewriter, sources->items[i], op_result(rebuilt, i));
  rewriter_erase(rewriter, op);
  vector_free(types);
  vector_free(sources);
  arena_free(&scratch);
  return rebuilt;
}

Op *drop_results(Rewriter *rewriter, Op *op, const bool *is_dropped) {
  TypeVector types = {0};
  ValueVector sources = {0};
  for (size_t i = 0; i < op->result_count; i++) {
    if (is_dropped[i]) continue;
    vector_push(&types, op_result_type(op, i));
    vector_push(&sources, op_result(op, i));
  }
  return rebuild(rewriter, op, &types, &sources);
}

Op *insert_results(Rewriter *rewriter, Op *op, size_t position, TypeSpan added) {
  TypeVector types = {0};
  ValueVector sources = {0};
  for (size_t i = 0; i < op->result_count + added.count; i++) {
    bool is_added = i - position < added.count;
    Value *source = is_added ? NULL : op_result(op, i < position ? i : i - added.count);
    vector_push(&types, source ? source->type : added.items[i - position]);
    vector_push(&sources, source);
  }
  return rebuild(rewriter, op, &types, &sources);
}

static bool is_outside(const Use *use, const void *region) {
  return !region_contains(region, use->user->block);
}

static bool is_used_outside(const Value *value, const Region *region) {
  FOR_EACH_USE(use, value) {
    if (is_outside(use, region)) return true;
  }
  return false;
}

Op *wrap_ops(Rewriter *rewriter, OpVector ops, Opcode wrapper, const Attr *attrs,
             TypeSpan extra_results) {
  Region gathered = {0};
  Rewriter inner = {rewriter->context, .location = rewriter->location};
  Block *body = rewriter_add_block(&inner, &gathered, NULL, NO_TYPES);
  for (size_t i = 0; i < ops.count; i++) {
    if (rewriter->before == ops.items[i]) rewriter->before = ops.items[i]->next;
    rewriter_move(&inner, ops.items[i]);
  }
  ValueVector outputs = {0};
  TypeVector types = {0};
  FOR_EACH_OP(op, body) {
    for (size_t i = 0; i < op->result_count; i++) {
      if (!is_used_outside(op_result(op, i), &gathered)) continue;
      vector_push(&outputs, op_result(op, i));
      vector_push(&types, op_result_type(op, i));
    }
  }
  for (size_t i = 0; i < extra_results.count; i++) vector_push(&types, extra_results.items[i]);
  rewriter_create(&inner, op_defs[wrapper].implicit_terminator, VALUES_IN(outputs), NO_TYPES, NULL);
  Op *op = rewriter_create_with_regions(rewriter, wrapper, NO_VALUES, TYPES_IN(types), attrs, 1);
  rewriter_take_blocks(rewriter, op_region(op, 0), &gathered);
  for (size_t i = 0; i < outputs.count; i++)
    rewriter_replace_some_uses(rewriter, outputs.items[i], op_result(op, i), is_outside,
                               op_region(op, 0));
  vector_free(&outputs);
  vector_free(&types);
  return op;
}
