#include "ir/core/op.h"

#include "ir/core/block.h"
#include "ir/core/context.h"
#include "ir/core/dictionary.h"
#include "ir/core/walk.h"
#include "ir/core/weights.h"

#if defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(address, size) ((void)0)
#endif

static size_t size_without_operands(size_t results, size_t regions, size_t successors) {
  return sizeof(Op) + results * sizeof(Value) + regions * sizeof(Region) + successors * sizeof(Use);
}

static Op *allocate_op(Context *context, size_t size) {
  size_t words = size / sizeof(void *);
  Op *recycled = words < OP_SIZE_CLASSES ? context->erased_ops[words] : NULL;
  if (!recycled) return arena_allocate(&context->arena, size);
  ASAN_UNPOISON_MEMORY_REGION(recycled, size);
  context->erased_ops[words] = recycled->next;
  return recycled;
}

static void hold_weights(const Attr *dictionary) {
  if (dictionary && dictionary->nesting.has_weight) weights_hold(dictionary);
}

static void let_go_of_weights(Context *context, const Attr *dictionary) {
  if (dictionary && dictionary->nesting.has_weight) weights_hand_to_context(context, dictionary);
}

void op_set_dictionaries(Context *context, Op *op, const Attr *properties, const Attr *attributes) {
  hold_weights(properties);
  hold_weights(attributes);
  let_go_of_weights(context, op->properties);
  let_go_of_weights(context, op->attributes);
  op->properties = properties;
  op->attributes = attributes;
}

static void recycle_op(Context *context, Op *op) {
  op_set_dictionaries(context, op, NULL, NULL);
  size_t size = size_without_operands(op->result_count, op->region_count, op->successor_count);
  if ((char *)op->operands == (char *)op + size) size += op->operand_count * sizeof(Use);
  size_t words = size / sizeof(void *);
  if (words < OP_SIZE_CLASSES) {
    op->next = context->erased_ops[words];
    context->erased_ops[words] = op;
  }
  ASAN_POISON_MEMORY_REGION(op, size);
}

static void attach_operands(Op *op, ValueSpan operands) {
  op->operand_count = (uint32_t)operands.count;
  for (size_t i = 0; i < operands.count; i++) {
    op->operands[i].user = op;
    use_attach(&op->operands[i], operands.items[i]);
  }
}

Op *op_create(Context *context, const OpSpec *spec) {
  size_t fixed =
      size_without_operands(spec->result_types.count, spec->region_count, spec->successor_count);
  Op *op = allocate_op(context, fixed + spec->operands.count * sizeof(Use));
  // Every field is named, since GCC is slow to clear a struct of this size.
  *op = (Op){.prev = NULL,
             .next = NULL,
             .block = NULL,
             .order = 0,
             .mark = 0,
             .ahead = USUAL_DISTANCE,
             .passed_as = 0,
             .def = spec->def,
             .location = spec->location,
             .properties = spec->properties,
             .attributes = spec->attributes,
             .operands = (Use *)((char *)op + fixed),
             .operand_count = (uint32_t)spec->operands.count,
             .result_count = (uint32_t)spec->result_types.count,
             .region_count = (uint32_t)spec->region_count,
             .successor_count = (uint32_t)spec->successor_count};
  for (uint32_t i = 0; i < op->result_count; i++)
    op->results[i] = (Value){.type = spec->result_types.items[i], .index = i & INT32_MAX};
  for (size_t i = 0; i < spec->region_count; i++) *op_region(op, i) = (Region){.parent = op};
  for (size_t i = 0; i < spec->successor_count; i++) {
    op_successor_use(op, i)->user = op;
    use_attach(op_successor_use(op, i), &spec->successors[i]->label);
  }
  attach_operands(op, spec->operands);
  hold_weights(op->properties);
  hold_weights(op->attributes);
  return op;
}

static inline void drop_own_references(Op *op) {
  for (size_t i = 0; i < op->operand_count; i++) use_detach(&op->operands[i]);
  for (size_t i = 0; i < op->successor_count; i++) use_detach(op_successor_use(op, i));
}

void op_drop_references(Op *op) {
  FOR_EACH_OP_UNDER(inner, op) drop_own_references(inner);
}

void op_erase(Context *context, Op *op) {
  if (op->block) op_unlink(op);
  if (!op->region_count) {
    drop_own_references(op);
    recycle_op(context, op);
    return;
  }
  op_drop_references(op);
  FOR_EACH_OP_POSTORDER(inner, op) recycle_op(context, inner);
}

const Attr *constant_op_value(const Op *constant) {
  const Attr *properties = constant->properties;
  bool is_alone = properties && properties->count == 1 && constant->def->attr_count == 1;
  return is_alone ? properties->entries[0].value : dictionary_get(properties, "value");
}

bool op_uses_own_result(const Op *op) {
  FOR_EACH_OP_UNDER(user, op) {
    for (size_t i = 0; i < user->operand_count; i++)
      if (value_op(op_operand(user, i)) == op) return true;
  }
  return false;
}

void op_set_operands(Context *context, Op *op, ValueSpan operands) {
  for (size_t i = 0; i < op->operand_count; i++) use_detach(&op->operands[i]);
  if (operands.count > op->operand_count)
    op->operands = ARENA_ARRAY(&context->arena, Use, operands.count);
  attach_operands(op, operands);
}

ValueSpan op_operands_in(const Op *op, Segment segment, Arena *arena) {
  Value **values = ARENA_ARRAY(arena, Value *, segment.count);
  for (size_t i = 0; i < segment.count; i++) values[i] = op_operand(op, segment.start + i);
  return (ValueSpan){values, segment.count};
}

ValueSpan op_operand_values(const Op *op, Arena *arena) {
  return op_operands_in(op, (Segment){0, op->operand_count}, arena);
}

ValueSpan op_result_values(const Op *op, Arena *arena) {
  Value **values = ARENA_ARRAY(arena, Value *, op->result_count);
  for (size_t i = 0; i < op->result_count; i++) values[i] = op_result(op, i);
  return (ValueSpan){values, op->result_count};
}

TypeSpan values_types(ValueSpan values, Arena *arena) {
  const Type **types = ARENA_ARRAY(arena, const Type *, values.count);
  for (size_t i = 0; i < values.count; i++) types[i] = values.items[i]->type;
  return (TypeSpan){types, values.count};
}

TypeSpan op_operand_types(const Op *op, Arena *arena) {
  return values_types(op_operand_values(op, arena), arena);
}

TypeSpan op_result_types(const Op *op, Arena *arena) {
  return values_types(op_result_values(op, arena), arena);
}

static Segment listed_segment(const Op *op, ValueRef spec) {
  const char *name = spec.is_result ? "resultSegmentSizes" : "operandSegmentSizes";
  const uint32_t *sizes = dictionary_get(op->properties, name)->bytes;
  Segment segment = {0, sizes[spec.index]};
  for (size_t i = 0; i < spec.index; i++) segment.start += sizes[i];
  return segment;
}

Segment op_segment(const Op *op, ValueRef spec) {
  if (op_has_trait(op, spec.is_result ? TRAIT_RESULT_SEGMENTS : TRAIT_OPERAND_SEGMENTS))
    return listed_segment(op, spec);
  const ValueSpec *specs = spec.is_result ? op->def->results : op->def->operands;
  uint32_t spec_count = spec.is_result ? op->def->result_count : op->def->operand_count;
  uint32_t value_count = spec.is_result ? op->result_count : op->operand_count;
  // Variadic specs share equally what the single ones leave.
  uint32_t variadic = 0, variadic_before = 0;
  for (uint32_t i = 0; i < spec_count; i++) {
    variadic += specs[i].arity != ARITY_ONE;
    variadic_before += specs[i].arity != ARITY_ONE && i < spec.index;
  }
  uint32_t share = variadic ? (value_count - (spec_count - variadic)) / variadic : 0;
  return (Segment){spec.index - variadic_before + variadic_before * share,
                   specs[spec.index].arity == ARITY_ONE ? 1 : share};
}
